#include "fl-stroke.h"

#define HOP_RADIUS 5.0
#define HEAD_ASPECT 0.42
#define CURVE_CLEARANCE 3.0
#define CURVE_SHRINK 0.7

static gboolean
hops (const FlItem *connector)
{
  return (connector->style.set & FL_STYLE_HOPS) && connector->style.hops
         && connector->connector.routing != FL_ROUTING_CURVED;
}

gboolean
fl_stroke_needs_neighbours (const FlItem *connector)
{
  return hops (connector) || connector->connector.routing == FL_ROUTING_CURVED;
}

static double
head_length (const FlStyle *style)
{
  return style->arrow_size > 0 ? style->arrow_size : 6 + 2 * style->stroke_width;
}

double
fl_stroke_reach (const FlStyle *style)
{
  return MAX (1.5 * head_length (style), 3 * HOP_RADIUS) + style->stroke_width;
}

/* The point @distance from @from on the way to @to. */
static FlPoint
toward (FlPoint from, FlPoint to, double distance)
{
  double length = fl_point_distance (from, to);

  return length > 0 ? fl_point_lerp (from, to, distance / length) : from;
}

/* A place on a line with a direction, from which points are given as so far along and so far to the left. */
typedef struct
{
  FlPoint origin, unit;
} Axis;

static Axis
axis_from (FlPoint from, FlPoint to)
{
  FlPoint next = toward (from, to, 1);

  return (Axis){ from, { next.x - from.x, next.y - from.y } };
}

static FlPoint
on_axis (Axis axis, double along, double aside)
{
  return (FlPoint){ axis.origin.x + axis.unit.x * along + axis.unit.y * aside,
                    axis.origin.y + axis.unit.y * along - axis.unit.x * aside };
}

static void
add_bar (FlPath *path, FlPoint from, FlPoint to)
{
  fl_path_move (path, from);
  fl_path_line (path, to);
}

/* Adds a head whose tip is at the origin of @axis. Returns how much of the line it replaces. */
static double
add_head (FlStroke *self, FlArrow arrow, Axis axis, const FlStyle *style)
{
  double length = head_length (style), half = length * HEAD_ASPECT;
  gboolean solid = arrow == FL_ARROW_SOLID || arrow == FL_ARROW_DIAMOND || arrow == FL_ARROW_DOT;
  FlPath *path = solid ? &self->solid_heads : &self->open_heads;
  /* A stroked head stands back, so that its outer edge is what touches the box. */
  double back = solid ? 0 : style->stroke_width;
  /* The line runs a little way under a solid head, to leave no seam. */
  double under = solid ? 1 : 0;
  const FlPoint triangle[] = { on_axis (axis, back + length, half), on_axis (axis, back, 0),
                               on_axis (axis, back + length, -half) };
  const FlPoint diamond[] = { on_axis (axis, back, 0), on_axis (axis, back + 0.7 * length, half),
                              on_axis (axis, back + 1.4 * length, 0), on_axis (axis, back + 0.7 * length, -half) };

  switch (arrow)
    {
    case FL_ARROW_SOLID:
    case FL_ARROW_HOLLOW:
      fl_path_polygon (path, (FlPolyline){ triangle, G_N_ELEMENTS (triangle) }, 0);
      return back + length - under;
    case FL_ARROW_OPEN:
      add_bar (path, triangle[0], triangle[1]);
      fl_path_line (path, triangle[2]);
      return back;
    case FL_ARROW_DIAMOND:
    case FL_ARROW_HOLLOW_DIAMOND:
      fl_path_polygon (path, (FlPolyline){ diamond, G_N_ELEMENTS (diamond) }, 0);
      return solid ? length : back + 1.4 * length;
    case FL_ARROW_DOT:
    case FL_ARROW_CIRCLE:
      fl_path_ellipse (path, fl_rect_around (on_axis (axis, back + half, 0), 2 * half, 2 * half));
      return back + 2 * half - under;
    case FL_ARROW_CROSS:
      add_bar (path, on_axis (axis, 2 * back, half), on_axis (axis, 2 * back + 2 * half, -half));
      add_bar (path, on_axis (axis, 2 * back, -half), on_axis (axis, 2 * back + 2 * half, half));
      return 2 * back + half;
    case FL_ARROW_BAR:
      add_bar (path, on_axis (axis, length / 2, half), on_axis (axis, length / 2, -half));
      return 0;
    case FL_ARROW_NONE:
    default:
      return 0;
    }
}

/* Puts a head at @tip and returns where the line now ends, which is never past @limit of the way to @next. */
static FlPoint
cap_end (FlStroke *self, FlArrow arrow, FlPoint tip, FlPoint next, double limit, const FlStyle *style)
{
  double replaced = add_head (self, arrow, axis_from (tip, next), style), room = limit * fl_point_distance (tip, next);

  return toward (tip, next, MIN (replaced, room));
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
find_crossings (Axis axis, double length, const FlItem *other, GArray *distances)
{
  FlPolyline route = other->connector.route;

  for (guint i = 0; i + 1 < route.n_points; i++)
    {
      Axis crossed = axis_from (route.points[i], route.points[i + 1]);
      double sine = axis.unit.x * crossed.unit.y - axis.unit.y * crossed.unit.x;
      FlPoint away = { crossed.origin.x - axis.origin.x, crossed.origin.y - axis.origin.y };

      /* Of two lines that both hop, the more level one does. */
      if (fabs (sine) < 0.2 || (hops (other) && fabs (crossed.unit.x) > fabs (axis.unit.x)))
        continue;

      double along = (away.x * crossed.unit.y - away.y * crossed.unit.x) / sine;
      double along_other = (away.x * axis.unit.y - away.y * axis.unit.x) / sine;

      if (along >= HOP_RADIUS && along <= length - HOP_RADIUS && along_other > 1
          && along_other < fl_point_distance (route.points[i], route.points[i + 1]) - 1)
        g_array_append_val (distances, along);
    }
}

/* Draws the hops between @from, where @path ends, and @to. Crossings close together share one bridge. */
static void
add_hops (FlPath *path, FlPoint from, FlPoint to, const FlItem *connector, const GPtrArray *neighbours)
{
  g_autoptr (GArray) distances = g_array_new (FALSE, FALSE, sizeof (double));
  Axis axis = axis_from (from, to);
  double rise = axis.unit.x > FL_EPSILON || (axis.unit.x > -FL_EPSILON && axis.unit.y > 0) ? HOP_RADIUS : -HOP_RADIUS;

  for (guint i = 0; i < neighbours->len; i++)
    {
      const FlItem *other = neighbours->pdata[i];

      if (!fl_item_is_box (other) && other->id != connector->id && other->connector.routing != FL_ROUTING_CURVED)
        find_crossings (axis, fl_point_distance (from, to), other, distances);
    }
  g_array_sort (distances, compare_doubles);
  for (guint i = 0; i < distances->len; i++)
    {
      double first = g_array_index (distances, double, i), last = first;

      while (i + 1 < distances->len && g_array_index (distances, double, i + 1) - last < 2 * HOP_RADIUS)
        last = g_array_index (distances, double, ++i);
      fl_path_line (path, on_axis (axis, first - HOP_RADIUS, 0));
      fl_path_turn (path, on_axis (axis, first - HOP_RADIUS, rise), on_axis (axis, first, rise));
      fl_path_line (path, on_axis (axis, last, rise));
      fl_path_turn (path, on_axis (axis, last + HOP_RADIUS, rise), on_axis (axis, last + HOP_RADIUS, 0));
    }
}

typedef struct
{
  FlPoint entry, corner, exit;
} Bend;

typedef struct
{
  FlRect box;
  gboolean met;
} Collision;

static void
collide (FlPoint a, FlPoint b, gpointer data)
{
  Collision *collision = data;

  collision->met |= fl_segment_meets_rect (a, b, collision->box);
}

/* Whether the curve runs into a box that the square corner kept clear of. */
static gboolean
cuts_a_box (Bend bend, const GPtrArray *neighbours)
{
  g_auto (FlPath) curve = FL_PATH_INIT;
  FlRect span = fl_rect_union (fl_rect_between (bend.entry, bend.corner), fl_rect_between (bend.corner, bend.exit));

  fl_path_move (&curve, bend.entry);
  fl_path_turn (&curve, bend.corner, bend.exit);
  for (guint i = 0; neighbours && i < neighbours->len; i++)
    {
      const FlItem *item = neighbours->pdata[i];

      if (!fl_item_is_box (item) || fl_item_shape_has (item, FL_SHAPE_HOLDS))
        continue;

      Collision collision = { fl_rect_inflate (fl_box_extents (item), CURVE_CLEARANCE) };

      if (!fl_rect_meets (span, collision.box) || fl_segment_meets_rect (bend.entry, bend.corner, collision.box)
          || fl_segment_meets_rect (bend.corner, bend.exit, collision.box))
        continue;
      fl_path_flatten (&curve, collide, &collision);
      if (collision.met)
        return TRUE;
    }
  return FALSE;
}

static Bend
bend_at (FlPolyline line, guint i, const FlItem *connector, const FlStyle *style, const GPtrArray *neighbours)
{
  FlPoint before = line.points[i - 1], corner = line.points[i], after = line.points[i + 1];
  /* A bend shares a segment with the next one, but has the first or the last to itself. */
  double room_before = fl_point_distance (before, corner) / (i == 1 ? 1 : 2);
  double room_after = fl_point_distance (after, corner) / (i + 2 == line.n_points ? 1 : 2);

  if (connector->connector.routing != FL_ROUTING_CURVED)
    {
      double radius = MIN (style->radius, MIN (room_before, room_after));

      return (Bend){ toward (corner, before, radius), corner, toward (corner, after, radius) };
    }

  Bend bend = { toward (corner, before, room_before), corner, toward (corner, after, room_after) };

  for (double most = MAX (room_before, room_after); most > CURVE_CLEARANCE && cuts_a_box (bend, neighbours);)
    {
      most *= CURVE_SHRINK;
      bend = (Bend){ toward (corner, before, MIN (most, room_before)), corner,
                     toward (corner, after, MIN (most, room_after)) };
    }
  return bend;
}

static void
add_line (FlPath *path, FlPolyline line, const FlItem *connector, const FlStyle *style, const GPtrArray *neighbours)
{
  FlPoint at = line.points[0];

  fl_path_move (path, at);
  for (guint i = 1; i < line.n_points; i++)
    {
      FlPoint corner = line.points[i];
      Bend bend =
          i + 1 < line.n_points ? bend_at (line, i, connector, style, neighbours) : (Bend){ corner, corner, corner };

      if (neighbours && hops (connector))
        add_hops (path, at, bend.entry, connector, neighbours);
      if (!fl_point_equal (at, bend.entry))
        fl_path_line (path, bend.entry);
      if (!fl_point_equal (bend.entry, bend.exit))
        fl_path_turn (path, bend.corner, bend.exit);
      at = bend.exit;
    }
}

void
fl_stroke_build (FlStroke *self, const FlItem *connector, const FlStyle *style, const GPtrArray *neighbours, FlRect gap)
{
  FlPolyline route = connector->connector.route;

  fl_stroke_clear (self);
  if (route.n_points < 2)
    return;

  g_autofree FlPoint *points = g_memdup2 (route.points, route.n_points * sizeof (FlPoint));
  guint last = route.n_points - 1;
  double limit = last == 1 && style->start_arrow && style->end_arrow ? 0.5 : 1;

  points[0] = cap_end (self, style->start_arrow, route.points[0], route.points[1], limit, style);
  points[last] = cap_end (self, style->end_arrow, route.points[last], route.points[last - 1], limit, style);
  add_line (&self->line, (FlPolyline){ points, route.n_points }, connector, style, neighbours);
  fl_path_cut (&self->line, gap);
}

void
fl_stroke_clear (FlStroke *self)
{
  fl_path_clear (&self->line);
  fl_path_clear (&self->solid_heads);
  fl_path_clear (&self->open_heads);
}
