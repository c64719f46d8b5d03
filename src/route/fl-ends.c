/* Where an end may be on its box, and whether a route's ends are there. */
#include "fl-router-private.h"

/* On a curved or slanted side, ends stay within this part of the side's length from its middle. */
#define CURVED_PLAY 0.3
/* Even in a crowd, they keep this part of it from each corner. */
#define CURVED_CORNER 0.08
/* A corner this round is nearer than TOUCH to a sharp one. */
#define SLIGHT_RADIUS 4.0
/* More ends than this on a side may have been crowded toward its corners. */
#define FEW_ENDS 2

void
fl_end_count (End *end, Heading side)
{
  if (end->box && end->side != NO_HEADING)
    end->box->n_ends[end->side][end->traffic]--;
  end->side = side;
  if (end->box && end->side != NO_HEADING)
    end->box->n_ends[end->side][end->traffic]++;
}

gboolean
fl_end_is_inward (const End *end)
{
  const Box *other = end_other (end)->box;

  return end->box && other && area_holds (end->box->area, other->area) && !area_holds (other->area, end->box->area);
}

Heading
fl_end_side_for (const End *end, FlPolyline route)
{
  FlPoint tip = route_point (route, end_number (end), 0);
  Heading heading = heading_between (tip, route_point (route, end_number (end), 1));
  int axis = heading_axis (heading);

  if (fl_end_is_inward (end)
      && (coordinate (tip, axis) - area_middle (end->box->area, axis)) * heading_sign (heading) < 0)
    return heading_reverse (heading);
  return heading;
}

double
fl_end_home (const End *end, Heading side)
{
  Area area = end_area (end);
  int across = !heading_axis (side);

  return tidy (area.low[across] + area_size (area, across) * (end->at < 0 ? 0.5 : end->at));
}

double
fl_end_play (const End *end, Heading side, double inset)
{
  if (!end->box || end->at >= 0)
    return 0;

  double length = area_size (end->box->area, !heading_axis (side));
  double play = length / 2 - MAX (inset, end->box->radius);

  if (!end_box_has (end, FL_ROUTE_BOX_PLAIN))
    play = MIN (play, length * CURVED_PLAY + ARROW_ROOM - inset);
  return MAX (play, 0);
}

double
fl_end_utmost_play (const End *end)
{
  double length = area_size (end_area (end), !heading_axis (end->side));

  return end->at >= 0
             ? 0
             : MAX (length / 2 - MAX (TOUCH, end_box_has (end, FL_ROUTE_BOX_PLAIN) ? 0 : length * CURVED_CORNER), 0);
}

void
fl_end_narrow (const End *end, double play, double range[2])
{
  double home = fl_end_home (end, end->side);

  range[0] = MAX (range[0], home - play);
  range[1] = MIN (range[1], home + play);
}

FlPoint
fl_end_tip (FlRouter *router, const End *end, Heading side, double across)
{
  int axis = heading_axis (side);
  Box *box = end->box;

  if (!box)
    return point_on (axis, coordinate (end->point, axis), across);

  double length = area_size (box->area, !axis), aside = fabs (across - area_middle (box->area, !axis));

  if ((box->flags & FL_ROUTE_BOX_PLAIN) && (box->radius <= SLIGHT_RADIUS || aside <= length / 2 - box->radius))
    return point_on (axis, area_edge (box->area, side), across);

  gboolean central = aside < 0.01;

  if (central && !isnan (box->tips[side]))
    return point_on (axis, box->tips[side], across);

  double fraction = central ? 0.5 : (across - box->area.low[!axis]) / MAX (length, FL_EPSILON);
  double along = tidy (coordinate (
      router->host->port (box->id, side_of_heading (side), CLAMP (fraction, 0, 1), router->host_data), axis));

  if (central)
    box->tips[side] = along;
  return point_on (axis, along, across);
}

gboolean
fl_ends_may_merge (const End *a, const End *b)
{
  if (!a->box || a->box != b->box || a->line->id == b->line->id || end_number (a) != end_number (b))
    return FALSE;
  if (a->at >= 0 && b->at >= 0)
    return a->at == b->at;
  /* Two lines between the same boxes would merge from end to end, and read as one. */
  return end_box_has (a, FL_ROUTE_BOX_TIPPED) && a->traffic == b->traffic && a->traffic != LEAVING_LABELLED
         && end_other (a)->box != end_other (b)->box;
}

static gboolean
square_end_fits (FlRouter *router, const End *end)
{
  FlPoint tip = route_point (line_route (end->line), end_number (end), 0);
  int across = !heading_axis (end->side);
  double place = coordinate (tip, across), play = end->at < 0 ? area_size (end_area (end), across) / 2 : 0;

  return (end->pinned == NO_HEADING || end->pinned == end->side)
         && fabs (place - fl_end_home (end, end->side)) <= play + (end->box ? TOUCH : TOUCH / 3)
         && fl_point_distance (tip, fl_end_tip (router, end, end->side, place)) <= (end->box ? TOUCH : TOUCH / 3);
}

static gboolean
slanted_end_fits (FlRouter *router, const End *end)
{
  FlPoint tip = route_point (line_route (end->line), end_number (end), 0);
  g_auto (FlPath) outline = FL_PATH_INIT;

  if (!end->box)
    return fl_point_distance (tip, end->point) <= TOUCH;
  if (end->pinned != NO_HEADING)
    {
      double place = end->at < 0 ? coordinate (tip, !heading_axis (end->pinned)) : fl_end_home (end, end->pinned);

      return area_meets (area_inflate (end->box->area, TOUCH), area_between (tip, tip))
             && fl_point_distance (tip, fl_end_tip (router, end, end->pinned, place)) <= TOUCH;
    }
  router->host->outline (end->box->id, &outline, router->host_data);
  return fl_path_distance (&outline, tip) <= TOUCH;
}

gboolean
fl_line_fits (FlRouter *router, const Line *line)
{
  if (line->n_points == 0)
    return FALSE;
  if (line->square && square_end_fits (router, &line->ends[0]) && square_end_fits (router, &line->ends[1]))
    return TRUE;
  return line->routing != FL_ROUTING_ORTHOGONAL && slanted_end_fits (router, &line->ends[0])
         && slanted_end_fits (router, &line->ends[1]);
}

static FlPoint
shift_of (const End *end)
{
  return end->box && (end->line->flags & (EDITED_BOX | GIVEN_ROUTE)) == EDITED_BOX ? end->box->shift : (FlPoint){ 0 };
}

/* Moves end number @number of @points, and the corner after it. Returns whether the segments kept their headings. */
static gboolean
stretch_end (FlRouter *router, const Line *line, int number, FlPoint *points, FlPoint shift)
{
  const End *end = &line->ends[number];
  FlPoint *tip = &points[number ? line->n_points - 1 : 0], *corner = tip + (number ? -1 : 1);
  int across = !heading_axis (end->side);
  double range[2] = { -INFINITY, INFINITY }, place = coordinate (*tip, across);

  for (const End *own = line->ends; own < line->ends + 2; own++)
    if (own == end || line->n_points == 2)
      fl_end_narrow (own,
                     own->box && box_count_ends (own->box, own->side) > FEW_ENDS
                         ? fl_end_utmost_play (own)
                         : fl_end_play (own, own->side, ARROW_ROOM),
                     range);
  if (line->n_points > 2 && !fl_pins_lie_on (line, *tip, *corner))
    place += coordinate (shift, across);
  place = tidy (CLAMP (place, range[0], range[1]));
  *tip = fl_end_tip (router, end, end->side, place);
  set_coordinate (corner, across, place);
  return range[0] <= range[1] + 2 * POINT_PLAY && (end->pinned == NO_HEADING || end->pinned == end->side);
}

gboolean
fl_line_keeps_headings (const Line *line, const FlPoint *points)
{
  for (guint i = 1; i < line->n_points; i++)
    if (fl_point_equal (points[i - 1], points[i])
        || heading_between (points[i - 1], points[i]) != heading_between (line->points[i - 1], line->points[i]))
      return FALSE;
  return TRUE;
}

void
fl_line_stretch (FlRouter *router, Line *line)
{
  FlPoint shifts[2] = { shift_of (&line->ends[0]), shift_of (&line->ends[1]) }, common = { 0 };
  FlPoint *points = scratch_reserve (router->course, line->n_points);
  gboolean kept = line->square && line->n_points >= 2;

  if (fl_point_equal (shifts[0], shifts[1]))
    {
      common = shifts[0];
      shifts[0] = shifts[1] = (FlPoint){ 0 };
    }
  for (guint i = 0; i < line->n_points; i++)
    points[i] = (FlPoint){ tidy (line->points[i].x + common.x), tidy (line->points[i].y + common.y) };
  for (int number = 0; number < 2; number++)
    kept = kept && stretch_end (router, line, number, points, shifts[number]);
  kept = kept && fl_line_keeps_headings (line, points);
  fl_line_set_route (router, line, (FlPolyline){ points, kept ? line->n_points : 0 });
  if (kept && !fl_line_fits (router, line))
    fl_line_set_route (router, line, (FlPolyline){ 0 });
}
