/* Lines that run from outline to outline and avoid nothing. */
#include "fl-router-private.h"

/* No more of a box's ends than this are searched for lines that join the same two boxes. */
#define MAX_SIBLINGS 64

static gboolean
has_point_pin (const Line *line)
{
  for (guint i = 0; i < line->n_pins; i++)
    if (line->pins[i].kind == FL_WAYPOINT_POINT)
      return TRUE;
  return FALSE;
}

gboolean
fl_line_is_direct (const Line *line)
{
  if (line->routing == FL_ROUTING_CURVED)
    return has_point_pin (line);
  return line->routing == FL_ROUTING_STRAIGHT
         && (!line->ends[0].box || line->ends[0].box != line->ends[1].box || has_point_pin (line));
}

/* How far to its left the line runs, so that those between the same two boxes lie side by side. */
static double
sibling_offset (const Line *line)
{
  const Box *from = line->ends[0].box, *to = line->ends[1].box;
  guint n_seen = 0, n_siblings = 0, rank = 0;

  if (!from || !to)
    return 0;
  for (const End *end = from->ends; end; end = end->next)
    {
      const Line *other = end->line;

      if (++n_seen > MAX_SIBLINGS)
        return 0;
      if (end_other (end)->box == to && other->routing == FL_ROUTING_STRAIGHT && other->n_pins == 0)
        {
          n_siblings++;
          rank += other->id < line->id;
        }
    }

  double room = MIN (MIN (area_size (from->area, 0), area_size (from->area, 1)),
                     MIN (area_size (to->area, 0), area_size (to->area, 1)))
                / 2;

  return (rank - (n_siblings - 1.0) / 2) * MIN (FL_ROUTE_MARGIN, room / MAX (n_siblings, 1))
         * (from->id < to->id ? 1 : -1);
}

/* The point that the line heads for at this end. */
static FlPoint
aim (FlRouter *router, const End *end)
{
  if (end->box && end->pinned != NO_HEADING)
    return fl_end_tip (router, end, end->pinned, fl_end_home (end, end->pinned));
  return area_centre (end_area (end));
}

/* Where the line from @target to @toward, or on beyond it, leaves the end's outline. */
static FlPoint
cut_at_outline (FlRouter *router, const End *end, FlPoint target, FlPoint toward)
{
  g_auto (FlPath) outline = FL_PATH_INIT;

  if (!end->box || end->pinned != NO_HEADING)
    return target;
  if (fl_point_equal (target, toward))
    toward.y += end_number (end) ? -1 : 1;

  double reach = area_size (end->box->area, 0) + area_size (end->box->area, 1);
  FlPoint outside = fl_point_lerp (target, toward, reach / fl_point_distance (target, toward));

  router->host->outline (end->box->id, &outline, router->host_data);

  double hit = fl_path_first_hit (&outline, outside, target);

  return hit < 0 ? target : fl_point_lerp (outside, target, hit);
}

void
fl_straight_route (FlRouter *router, const Line *line)
{
  Points *course = &router->course;

  course->length = 0;
  scratch_add (*course, aim (router, &line->ends[0]));
  for (guint i = 0; i < line->n_pins; i++)
    if (line->pins[i].kind == FL_WAYPOINT_POINT)
      scratch_add (*course, line->pins[i].at);
  scratch_add (*course, aim (router, &line->ends[1]));

  FlPoint *first = course->data, *last = first + course->length - 1;

  if (line->n_pins == 0 && line->ends[0].pinned == NO_HEADING && line->ends[1].pinned == NO_HEADING
      && !fl_point_equal (*first, *last))
    {
      double share = sibling_offset (line) / fl_point_distance (*first, *last);
      FlPoint aside = { (last->y - first->y) * share, (first->x - last->x) * share };

      *first = (FlPoint){ first->x + aside.x, first->y + aside.y };
      *last = (FlPoint){ last->x + aside.x, last->y + aside.y };
    }

  FlPoint start = cut_at_outline (router, &line->ends[0], first[0], first[1]);

  *last = cut_at_outline (router, &line->ends[1], last[0], last[-1]);
  *first = start;
  for (FlPoint *point = first; point <= last; point++)
    *point = (FlPoint){ tidy (point->x), tidy (point->y) };
}
