#include "fl-drawn-route.h"

/* Other editors round their coordinates, so a step smaller than this was meant to be none. */
#define SLACK 1.0
#define SHORTEST_STUB 3.0
#define PIXEL_STEPS 1e4
#define FRACTION_STEPS 1e9

/* The point @steps in from one end. */
static FlPoint *
from_end (GArray *points, guint end, guint steps)
{
  return &g_array_index (points, FlPoint, end == FL_FROM ? steps : points->len - 1 - steps);
}

static void
drop_points (GArray *points, guint end, guint count)
{
  g_array_remove_range (points, end == FL_FROM ? 0 : points->len - count, count);
}

static gboolean
in_line (FlPoint a, FlPoint b, FlPoint c)
{
  return (fabs (a.x - b.x) < FL_EPSILON && fabs (b.x - c.x) < FL_EPSILON)
         || (fabs (a.y - b.y) < FL_EPSILON && fabs (b.y - c.y) < FL_EPSILON);
}

static void
simplify (FlDrawnRoute *self)
{
  FlPoint *points = from_end (self->points, FL_FROM, 0);
  guint n = 1;

  for (guint i = 1; i < self->points->len; i++)
    {
      if (self->square && n > 1 && in_line (points[n - 2], points[n - 1], points[i]))
        n--;
      if (!fl_point_equal (points[n - 1], points[i]))
        points[n++] = points[i];
    }
  if (n == 1)
    points[n++] = points[0];
  g_array_set_size (self->points, n);
}

/* Straightens each step too small to have been meant, by moving what follows it, or else what precedes it. */
static void
remove_jogs (FlDrawnRoute *self)
{
  FlPoint *points = from_end (self->points, FL_FROM, 0);
  guint n = self->points->len;

  for (guint i = 0; n > 2 && i + 1 < n; i++)
    {
      FlPoint step = { points[i + 1].x - points[i].x, points[i + 1].y - points[i].y };
      gboolean backward =
          i + 2 == n || (i + 3 == n && self->pinned[FL_TO] && (i > 1 || !self->pinned[FL_FROM]) && i > 0);
      FlPoint *moved = backward ? &points[i - 1] : &points[i + 1];

      if (fabs (step.x) + fabs (step.y) >= SLACK)
        continue;
      for (guint k = 0; k < 2; k++)
        {
          moved[k].x += backward ? step.x : -step.x;
          moved[k].y += backward ? step.y : -step.y;
        }
    }
}

static FlEnd
end_on_side (const FlItem *box, FlSide side, FlPoint point)
{
  FlRect extents = fl_box_extents (box);
  double at =
      fl_side_is_horizontal (side) ? (point.x - extents.x) / extents.width : (point.y - extents.y) / extents.height;

  return (FlEnd){ box->id, side, TRUE, round (CLAMP (at, 0, 1) * FRACTION_STEPS) / FRACTION_STEPS };
}

FlEnd
fl_drawn_route_pin (const FlItem *box, FlPoint point)
{
  FlRect extents = fl_box_extents (box);
  FlPoint centre = fl_rect_centre (extents);
  FlPoint scaled = { (point.x - centre.x) / extents.width, (point.y - centre.y) / extents.height };
  FlEnd best = end_on_side (box, fl_side_toward ((FlPoint){ 0 }, scaled), point);
  double least = fl_point_distance (fl_box_port (box, best.side, best.at), point);

  for (FlSide side = FL_SIDE_TOP; least > SLACK && side <= FL_SIDE_LEFT; side++)
    {
      FlEnd end = end_on_side (box, side, point);
      double distance = fl_point_distance (fl_box_port (box, side, end.at), point);

      if (distance < least - SLACK)
        {
          best = end;
          least = distance;
        }
    }
  return best;
}

/* Drops the corners that a line makes before it leaves its box. */
static void
trim (FlDrawnRoute *self, guint end)
{
  FlRect inside = fl_rect_inflate (fl_box_extents (self->boxes[end]), FL_EPSILON);
  guint count = 0;

  while (count + 1 < self->points->len && fl_rect_contains (inside, *from_end (self->points, end, count + 1)))
    count++;
  /* A line to something within the box never leaves it. */
  if (count + 1 < self->points->len)
    drop_points (self->points, end, count);
}

/* Drops a first step that a pinned end takes along its own outline, or within it. */
static void
skip_outline (FlDrawnRoute *self, guint end)
{
  g_auto (FlFigure) figure = FL_FIGURE_INIT;

  if (self->points->len < 3)
    return;
  fl_box_figure (self->boxes[end], &figure);
  if (fl_point_distance (*from_end (self->points, end, 0), *from_end (self->points, end, 1)) < SHORTEST_STUB
      || (!fl_item_shape_has (self->boxes[end], FL_SHAPE_HOLDS)
          && fl_path_contains (&figure.outline, *from_end (self->points, end, 1))
          && !fl_path_contains (&figure.outline, *from_end (self->points, end, 2)))
      || fl_path_distance (&figure.outline, *from_end (self->points, end, 1)) < SLACK)
    drop_points (self->points, end, 1);
}

static FlEnd
fit_square_end (FlDrawnRoute *self, guint end)
{
  const FlItem *box = self->boxes[end];
  FlPoint *tip = from_end (self->points, end, 0), *next = from_end (self->points, end, 1);
  FlSide heading = fl_side_toward (*tip, *next);
  FlPoint outward = fl_side_outward (heading);
  FlEnd ahead = end_on_side (box, heading, *tip), behind = end_on_side (box, fl_side_opposite (heading), *tip);
  FlPoint port = fl_box_port (box, ahead.side, ahead.at);
  gboolean stays_inside = (next->x - port.x) * outward.x + (next->y - port.y) * outward.y < FL_EPSILON;

  *tip = stays_inside ? fl_box_port (box, behind.side, behind.at) : port;
  if (fl_side_is_horizontal (heading))
    next->x = tip->x;
  else
    next->y = tip->y;
  return stays_inside ? behind : ahead;
}

static FlEnd
fit_slanted_end (FlDrawnRoute *self, guint end)
{
  g_auto (FlFigure) figure = FL_FIGURE_INIT;
  const FlItem *box = self->boxes[end];
  FlPoint *tip = from_end (self->points, end, 0), next = *from_end (self->points, end, 1);

  fl_box_figure (box, &figure);
  if (!self->pinned[end] || fl_path_distance (&figure.outline, *tip) > SHORTEST_STUB)
    {
      /* The outline may lie a little beyond the tip, or, for a line from inside the box, well beyond it. */
      FlRect extents = fl_box_extents (box);
      FlPoint beyond = fl_point_lerp (
          next, *tip, 1 + (extents.width + extents.height) / MAX (fl_point_distance (next, *tip), SLACK));
      gboolean from_inside = fl_path_contains (&figure.outline, next) && !self->pinned[end];
      FlPoint far = from_inside ? fl_point_lerp (next, beyond, -1) : beyond;
      double hit = fl_path_first_hit (&figure.outline, next, far);

      if (hit >= 0)
        *tip = fl_point_lerp (next, far, hit);
    }

  FlEnd pin = fl_drawn_route_pin (box, *tip);

  *tip = fl_box_port (box, pin.side, pin.at);
  return pin;
}

gboolean
fl_drawn_route_fit (FlDrawnRoute *self, FlEnd ends[FL_N_ENDS])
{
  for (guint end = 0; self->square && end < FL_N_ENDS; end++)
    if (self->boxes[end] && !self->pinned[end])
      trim (self, end);
  simplify (self);
  if (self->square)
    {
      remove_jogs (self);
      simplify (self);
    }
  for (guint end = 0; self->square && end < FL_N_ENDS; end++)
    if (self->boxes[end] && self->pinned[end])
      skip_outline (self, end);
  for (guint end = 0; end < FL_N_ENDS; end++)
    if (self->boxes[end])
      ends[end] = self->square ? fit_square_end (self, end) : fit_slanted_end (self, end);
  for (guint end = 0; end < FL_N_ENDS; end++)
    if (!self->boxes[end])
      ends[end] = (FlEnd){ .point = *from_end (self->points, end, 0) };
    else if (!self->pinned[end] && !(self->square && self->hand_set && self->points->len == 2))
      ends[end] = (FlEnd){ self->boxes[end]->id };
  return fl_polyline_length (fl_polyline_of (self->points)) > FL_EPSILON;
}

/* A square line is held by its inner segments, so that it still adapts when a box moves. */
static void
list_waypoints (const FlDrawnRoute *self, GArray *waypoints)
{
  FlPolyline line = fl_polyline_of (self->points);
  gboolean by_segments = self->square && line.n_points > 3;

  for (guint i = 1; i + 1 + by_segments < line.n_points; i++)
    {
      FlPoint a = line.points[i], b = line.points[i + 1];
      FlWaypoint waypoint = { a, FL_WAYPOINT_POINT };

      if (by_segments)
        waypoint = (FlWaypoint){ fl_point_lerp (a, b, 0.5),
                                 fabs (a.y - b.y) < FL_EPSILON ? FL_WAYPOINT_HORIZONTAL : FL_WAYPOINT_VERTICAL };
      g_array_append_val (waypoints, waypoint);
    }
}

/* Our square lines go into a box only to reach a box that it wholly holds. */
static gboolean
runs_inward (const FlDrawnRoute *self, guint end)
{
  if (!self->boxes[end])
    return FALSE;

  FlRect extents = fl_box_extents (self->boxes[end]);
  FlPoint tip = *from_end (self->points, end, 0);
  FlSide heading = fl_side_toward (tip, *from_end (self->points, end, 1));
  FlEnd ahead = end_on_side (self->boxes[end], heading, tip);

  return fl_point_distance (tip, fl_box_port (self->boxes[end], heading, ahead.at)) > SLACK
         && !(self->boxes[!end] && self->boxes[!end] != self->boxes[end]
              && fl_rect_holds (extents, fl_box_extents (self->boxes[!end])));
}

void
fl_drawn_route_apply (FlDrawnRoute *self, FlConnector *connector, GArray *waypoints)
{
  if (!fl_drawn_route_fit (self, connector->ends))
    return;
  for (FlPoint *point = from_end (self->points, FL_FROM, 0); point <= from_end (self->points, FL_TO, 0); point++)
    *point = (FlPoint){ round (point->x * PIXEL_STEPS) / PIXEL_STEPS, round (point->y * PIXEL_STEPS) / PIXEL_STEPS };
  if (self->square && (runs_inward (self, FL_FROM) || runs_inward (self, FL_TO)))
    {
      self->square = FALSE;
      self->hand_set = TRUE;
    }
  if (self->hand_set)
    list_waypoints (self, waypoints);
  connector->route = fl_polyline_of (self->points);
  connector->waypoints = (const FlWaypoint *) (void *) waypoints->data;
  connector->n_waypoints = waypoints->len;
}
