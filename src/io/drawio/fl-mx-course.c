#include "fl-mx-course.h"

#include <string.h>

/* How far a line runs straight from a box before it may turn back. */
#define JETTY 20.0
#define ENTITY_STUB 30.0
/* draw.io takes coordinates this close as the same. */
#define TOLERANCE 1.0

static const struct
{
  const char *x, *y, *dx, *dy, *perimeter, *sides;
} keys[] = {
  [FL_FROM] = { "exitX", "exitY", "exitDx", "exitDy", "exitPerimeter", "sourcePortConstraint" },
  [FL_TO] = { "entryX", "entryY", "entryDx", "entryDy", "entryPerimeter", "targetPortConstraint" },
};

typedef struct
{
  FlPoint point;  /* the pinned or free end, or the middle of the box */
  FlRect extents; /* of the box, or only the point */
  FlRect room;    /* where the line may start: the extents, or only the point if that is fixed */
} Terminal;

static double
direction_angle (const FlMxStyle *style)
{
  if (fl_mx_style_is (style, "anchorPointDirection", "0"))
    return 0;
  return fl_mx_style_is (style, "direction", "south")   ? 90
         : fl_mx_style_is (style, "direction", "west")  ? 180
         : fl_mx_style_is (style, "direction", "north") ? 270
                                                        : 0;
}

static FlPoint
flip (FlPoint point, FlPoint centre, const FlMxStyle *style)
{
  return (FlPoint){ fl_mx_style_flag (style, "flipH") ? 2 * centre.x - point.x : point.x,
                    fl_mx_style_flag (style, "flipV") ? 2 * centre.y - point.y : point.y };
}

/* Where the ray from the middle of the unturned @box through @point leaves its perimeter. */
static FlPoint
onto_perimeter (const FlItem *box, const FlMxStyle *style, FlPoint point)
{
  g_auto (FlFigure) figure = FL_FIGURE_INIT;
  FlRect bounds = box->box.bounds;
  FlPoint centre = fl_rect_centre (bounds);
  double reach = 2 * MAX (fabs (point.x - centre.x) / bounds.width, fabs (point.y - centre.y) / bounds.height);
  FlItem unturned = *box;

  if (fl_shape_is (box->box.shape, "lifeline"))
    return (FlPoint){ centre.x, point.y };
  if (reach < FL_EPSILON)
    return point;

  FlPoint edge = fl_point_lerp (centre, point, 1 / reach);

  if (fl_mx_style_is (style, "perimeter", "ellipsePerimeter"))
    return fl_point_lerp (centre, point,
                          0.5 / hypot ((point.x - centre.x) / bounds.width, (point.y - centre.y) / bounds.height));
  if (fl_item_shape_has (box, FL_SHAPE_RECTANGULAR) || !fl_mx_style_get (style, "perimeter", NULL))
    return edge;
  unturned.box.rotation = 0;
  fl_box_figure (&unturned, &figure);

  FlPoint outside = fl_point_lerp (centre, edge, 2);
  double hit = fl_path_first_hit (&figure.outline, outside, centre);

  return hit < 0 ? edge : fl_point_lerp (outside, centre, hit);
}

static gboolean
find_pin (const FlMxEdge *edge, guint end, FlPoint *point)
{
  const FlItem *box = edge->boxes[end];
  const FlMxStyle *style = edge->box_styles[end];
  FlPoint share = { fl_mx_style_number (edge->style, keys[end].x, NAN),
                    fl_mx_style_number (edge->style, keys[end].y, NAN) };
  FlPoint centre = fl_rect_centre (box->box.bounds);

  if (isnan (share.x) || isnan (share.y))
    return FALSE;

  double angle = direction_angle (style);
  FlRect frame = fl_rect_rotate (box->box.bounds, centre, angle);
  FlPoint pin = { frame.x + share.x * frame.width + fl_mx_style_number (edge->style, keys[end].dx, 0),
                  frame.y + share.y * frame.height + fl_mx_style_number (edge->style, keys[end].dy, 0) };

  pin = fl_point_rotate (pin, centre, angle);
  pin = fl_mx_style_is (edge->style, keys[end].perimeter, "0") ? flip (pin, centre, style)
                                                               : onto_perimeter (box, style, pin);
  *point = fl_point_rotate (pin, centre, box->box.rotation);
  return TRUE;
}

void
fl_mx_course_pin (FlMxStyle *mx, guint end, const FlItem *box, const FlMxStyle *box_style, FlPoint point)
{
  const char *const all[] = { keys[end].x, keys[end].y, keys[end].dx, keys[end].dy, keys[end].perimeter };

  for (guint i = 0; i < G_N_ELEMENTS (all); i++)
    fl_mx_style_set (mx, all[i], NULL);
  if (!box)
    return;

  FlPoint centre = fl_rect_centre (box->box.bounds);
  double angle = direction_angle (box_style);
  FlRect frame = fl_rect_rotate (box->box.bounds, centre, angle);
  FlPoint pin =
      fl_point_rotate (flip (fl_point_rotate (point, centre, -box->box.rotation), centre, box_style), centre, -angle);

  fl_mx_style_set_number (mx, keys[end].x, (pin.x - frame.x) / frame.width);
  fl_mx_style_set_number (mx, keys[end].y, (pin.y - frame.y) / frame.height);
  fl_mx_style_set (mx, keys[end].perimeter, "0");
}

static void
add (GArray *points, double x, double y)
{
  g_array_append_val (points, ((FlPoint){ x, y }));
}

static gboolean
level_with (FlRect room, FlPoint point)
{
  return point.y > room.y - TOLERANCE && point.y < fl_rect_bottom (room) + TOLERANCE;
}

static gboolean
plumb_with (FlRect room, FlPoint point)
{
  return point.x > room.x - TOLERANCE && point.x < fl_rect_right (room) + TOLERANCE;
}

/* The hints give y and x by turns. Which comes first follows from how the outer ones line up with the ends. */
static void
trace_segments (const Terminal *from, const Terminal *to, FlPolyline hints, GArray *points)
{
  FlPoint hint = hints.points[0], last = hints.points[hints.n_points - 1], at = from->point;
  gboolean level = level_with (from->room, hint), plumb = plumb_with (from->room, hint);

  if (level && plumb && from->room.width == 0)
    hints = (FlPolyline){ hints.points + 1, hints.n_points - 1 };
  if (level == plumb && (level_with (to->room, last) || plumb_with (to->room, last)))
    level = hints.n_points % 2 == 0 ? level_with (to->room, last) : plumb_with (to->room, last);
  else if (level == plumb)
    level = TRUE;

  for (guint i = 0; i <= hints.n_points; i++, level = !level)
    {
      hint = i == 0 ? hint : hints.points[i - 1];
      at = level ? (FlPoint){ at.x, hint.y } : (FlPoint){ hint.x, at.y };
      g_array_append_val (points, at);
    }
  add (points, level ? at.x : to->point.x, level ? to->point.y : at.y);
}

/* The middle of the gap between two ranges, or of their overlap. */
static double
between (double a, double a_length, double b, double b_length)
{
  return (MAX (a, b) + MIN (a + a_length, b + b_length)) / 2;
}

static gboolean
elbow_is_vertical (const FlMxEdge *edge, FlRect a, FlRect b)
{
  gboolean vertical = FALSE, horizontal = FALSE;

  if (!fl_mx_style_is (edge->style, "edgeStyle", "elbowEdgeStyle"))
    return fl_mx_style_is (edge->style, "edgeStyle", "topToBottomEdgeStyle");
  if (edge->boxes[FL_FROM] && edge->boxes[FL_TO] && edge->hints.n_points > 0)
    {
      FlRect both = fl_rect_union (a, b);
      FlPoint hint = edge->hints.points[0];

      vertical = hint.y < both.y || hint.y > fl_rect_bottom (both);
      horizontal = hint.x < both.x || hint.x > fl_rect_right (both);
    }
  else if (edge->boxes[FL_FROM] && edge->boxes[FL_TO])
    {
      vertical = MAX (a.x, b.x) == MIN (fl_rect_right (a), fl_rect_right (b));
      horizontal = !vertical && MAX (a.y, b.y) == MIN (fl_rect_bottom (a), fl_rect_bottom (b));
    }
  return !horizontal && (vertical || fl_mx_style_is (edge->style, "elbow", "vertical"));
}

/* An elbow has one middle segment, which goes through the hint or else halfway. */
static void
trace_elbow (const FlMxEdge *edge, const Terminal *ends, GArray *points)
{
  FlRect a = ends[FL_FROM].room, b = ends[FL_TO].room;
  gboolean vertical = elbow_is_vertical (edge, ends[FL_FROM].extents, ends[FL_TO].extents),
           hinted = edge->hints.n_points > 0;
  FlPoint middle = hinted ? edge->hints.points[0]
                          : (FlPoint){ between (a.x, a.width, b.x, b.width), between (a.y, a.height, b.y, b.height) };
  FlPoint starts[FL_N_ENDS];

  for (guint end = 0; end < FL_N_ENDS; end++)
    {
      gboolean slides = hinted && ends[end].room.width > 0;

      starts[end] = ends[end].point;
      if (slides && vertical && plumb_with (ends[end].room, middle))
        starts[end].x = middle.x;
      if (slides && !vertical && level_with (ends[end].room, middle))
        starts[end].y = middle.y;
    }
  g_array_append_val (points, starts[FL_FROM]);
  for (guint end = 0; end < FL_N_ENDS; end++)
    add (points, vertical ? starts[end].x : middle.x, vertical ? middle.y : starts[end].y);
  g_array_append_val (points, starts[FL_TO]);
}

static FlSide
pinned_side (const Terminal *end)
{
  if (end->room.width > 0 || end->extents.width == 0)
    return FL_SIDE_AUTO;
  if (fabs (end->point.y - end->extents.y) <= TOLERANCE)
    return FL_SIDE_TOP;
  if (fabs (end->point.y - fl_rect_bottom (end->extents)) <= TOLERANCE)
    return FL_SIDE_BOTTOM;
  if (fabs (end->point.x - end->extents.x) <= TOLERANCE)
    return FL_SIDE_LEFT;
  return fabs (end->point.x - fl_rect_right (end->extents)) <= TOLERANCE ? FL_SIDE_RIGHT : FL_SIDE_AUTO;
}

/* Between boxes that are apart both ways, a line leaves sideways and arrives from above or below. */
static FlSide
choose_side (const FlMxEdge *edge, const Terminal *ends, guint end)
{
  static const char *const compass[] = { "", "north", "east", "south", "west" };
  FlRect own = ends[end].extents, other = ends[!end].extents;
  double left = own.x - fl_rect_right (other), right = other.x - fl_rect_right (own);
  double above = own.y - fl_rect_bottom (other), below = other.y - fl_rect_bottom (own);
  gboolean apart_x = MAX (left, right) > 0, apart_y = MAX (above, below) > 0;
  gboolean level = apart_x && (!apart_y || end == FL_FROM);
  FlSide across = left >= right ? FL_SIDE_LEFT : FL_SIDE_RIGHT, down = above >= below ? FL_SIDE_TOP : FL_SIDE_BOTTOM;
  const FlSide choices[] = { level ? across : down, level ? down : across, fl_side_opposite (across),
                             fl_side_opposite (down) };
  const char *allowed = edge->boxes[end] ? fl_mx_style_get (edge->box_styles[end], "portConstraint",
                                                            fl_mx_style_get (edge->style, keys[end].sides, NULL))
                                         : NULL;

  if (pinned_side (&ends[end]) || (!apart_x && !apart_y))
    return pinned_side (&ends[end]);
  for (guint i = 0; allowed && i < G_N_ELEMENTS (choices); i++)
    if (strstr (allowed, compass[choices[i]]))
      return choices[i];
  return choices[0];
}

static double
ahead (FlPoint from, FlSide side, FlPoint to)
{
  return (to.x - from.x) * fl_side_outward (side).x + (to.y - from.y) * fl_side_outward (side).y;
}

/* Traces the lines of up to three segments. */
static gboolean
trace_orthogonal (const FlMxEdge *edge, const Terminal *ends, GArray *points)
{
  FlSide leave = choose_side (edge, ends, FL_FROM), enter = choose_side (edge, ends, FL_TO);

  if (!leave || !enter)
    return FALSE;

  FlPoint a = fl_rect_side_point (ends[FL_FROM].room, leave, 0.5),
          b = fl_rect_side_point (ends[FL_TO].room, enter, 0.5), out = fl_side_outward (leave);
  gboolean upright = fl_side_is_horizontal (leave);
  FlPoint corner = upright ? (FlPoint){ a.x, b.y } : (FlPoint){ b.x, a.y };
  double gap = ahead (a, leave, b), run = leave == enter ? MAX (gap, 0) + JETTY : gap / 2;

  /* draw.io leaves no room to turn between two fixed ends this close. */
  if (ends[FL_FROM].room.width == 0 && ends[FL_TO].room.width == 0 && fl_point_distance (a, b) < 2 * JETTY
      && enter != fl_side_opposite (leave))
    return FALSE;
  if (upright != fl_side_is_horizontal (enter))
    {
      if (gap <= 0 || ahead (b, enter, corner) <= 0)
        return FALSE;
      g_array_append_val (points, corner);
      return TRUE;
    }

  FlPoint first = { a.x + out.x * run, a.y + out.y * run },
          second = upright ? (FlPoint){ b.x, first.y } : (FlPoint){ first.x, b.y };

  if (leave == enter ? fl_segment_meets_rect (a, first, ends[FL_TO].extents)
                           || fl_segment_meets_rect (second, b, ends[FL_FROM].extents)
                     : gap <= 0)
    return FALSE;
  g_array_append_val (points, first);
  g_array_append_val (points, second);
  return TRUE;
}

/* Leaves each box sideways, then goes straight. */
static void
trace_entity_relation (const Terminal *ends, GArray *points)
{
  for (guint end = 0; end < FL_N_ENDS; end++)
    {
      FlRect own = ends[end].extents;
      FlSide pinned = pinned_side (&ends[end]);
      gboolean leftward =
          pinned == FL_SIDE_LEFT || (pinned != FL_SIDE_RIGHT && fl_rect_right (ends[!end].extents) < own.x);

      add (points, leftward ? own.x - ENTITY_STUB : fl_rect_right (own) + ENTITY_STUB, ends[end].point.y);
    }
}

static gboolean
trace_middle (const FlMxEdge *edge, const Terminal *ends, FlDrawnRoute *route)
{
  static const char *const elbows[] = { "elbowEdgeStyle", "sideToSideEdgeStyle", "topToBottomEdgeStyle", NULL };
  const char *kind =
      fl_mx_style_flag (edge->style, "noEdgeStyle") ? "none" : fl_mx_style_get (edge->style, "edgeStyle", "none");
  gboolean is_loop = edge->boxes[FL_FROM] && edge->boxes[FL_FROM] == edge->boxes[FL_TO],
           is_orthogonal = g_str_equal (kind, "orthogonalEdgeStyle");
  gboolean is_pinned = route->pinned[FL_FROM] || route->pinned[FL_TO];

  route->square = TRUE;
  route->hand_set = edge->hints.n_points > 0;
  if (is_loop && !(route->pinned[FL_FROM] && route->pinned[FL_TO]) && edge->hints.n_points < (is_pinned ? 1 : 2))
    return FALSE;
  if (g_strv_contains (elbows, kind))
    trace_elbow (edge, ends, route->points);
  else if (is_orthogonal && !route->hand_set)
    return trace_orthogonal (edge, ends, route->points);
  else if ((is_orthogonal || g_str_equal (kind, "segmentEdgeStyle")) && route->hand_set)
    trace_segments (&ends[FL_FROM], &ends[FL_TO], edge->hints, route->points);
  else if (g_str_equal (kind, "segmentEdgeStyle"))
    add (route->points, ends[FL_TO].point.x, ends[FL_FROM].point.y);
  else if (g_str_equal (kind, "entityRelationEdgeStyle"))
    {
      trace_entity_relation (ends, route->points);
      route->square = FALSE;
      route->hand_set = TRUE;
    }
  else
    {
      g_array_append_vals (route->points, edge->hints.points, edge->hints.n_points);
      route->square = FALSE;
    }
  return TRUE;
}

/* A line meets a lifeline, an activation bar or a bus at a right angle, instead of aiming at its middle. */
static void
meet_squarely (const FlMxEdge *edge, FlDrawnRoute *route, guint end)
{
  if (route->pinned[end])
    return;

  FlPoint *tip = &g_array_index (route->points, FlPoint, end == FL_FROM ? 0 : route->points->len - 1),
          next = tip[end == FL_FROM ? 1 : -1];
  FlRect bounds = fl_box_extents (route->boxes[end]);
  const char *perimeter = fl_mx_style_get (edge->box_styles[end], "perimeter", "");

  if (fl_shape_is (route->boxes[end]->box.shape, "lifeline"))
    tip->y = next.y;
  else if ((g_str_equal (perimeter, "orthogonalPerimeter") || g_str_equal (perimeter, "backbonePerimeter")
            || fl_mx_style_flag (edge->style, "orthogonal"))
           && !fl_rect_contains (bounds, next))
    *tip = (FlPoint){ CLAMP (next.x, bounds.x, fl_rect_right (bounds)),
                      CLAMP (next.y, bounds.y, fl_rect_bottom (bounds)) };
  else
    return;
  route->pinned[end] = TRUE;
}

gboolean
fl_mx_course_trace (const FlMxEdge *edge, FlDrawnRoute *route)
{
  Terminal ends[FL_N_ENDS];

  for (guint end = 0; end < FL_N_ENDS; end++)
    {
      const FlItem *box = edge->boxes[end];
      FlPoint point = box ? fl_rect_centre (box->box.bounds) : edge->loose[end];

      route->boxes[end] = box;
      route->pinned[end] = !box || find_pin (edge, end, &point);
      ends[end] =
          (Terminal){ point, box ? fl_box_extents (box) : fl_rect_around (point, 0, 0), fl_rect_around (point, 0, 0) };
      if (!route->pinned[end])
        ends[end].room = ends[end].extents;
    }
  /* A loop with both ends on one spot has no length, so one of them has to give. */
  if (edge->boxes[FL_FROM] && edge->boxes[FL_FROM] == edge->boxes[FL_TO] && edge->hints.n_points == 0
      && route->pinned[FL_FROM] && fl_point_equal (ends[FL_FROM].point, ends[FL_TO].point))
    route->pinned[FL_TO] = FALSE;
  g_array_append_val (route->points, ends[FL_FROM].point);

  gboolean traced = trace_middle (edge, ends, route);

  g_array_append_val (route->points, ends[FL_TO].point);
  if (!route->square)
    {
      meet_squarely (edge, route, FL_TO);
      meet_squarely (edge, route, FL_FROM);
    }
  return traced;
}
