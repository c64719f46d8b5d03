/* Reroutes the part of a long line that is near an edit, as if it were a line of its own with free ends at the cuts. */
#include "fl-router-private.h"

/* A cut leaves this much of its segment on the near side, so that the part can go on as it did. */
#define CUT_ROOM (2 * FL_ROUTE_MARGIN)

/* Where the part begins or ends. */
typedef struct
{
  guint n_kept; /* of the route's points, counted from that end; 0 if the part runs to the end itself */
  FlPoint point;
  Heading heading; /* into the part */
} Cut;

/* The last good place before the route, followed from end number @number, comes into @window. */
static Cut
find_cut (FlPolyline route, int number, Area window)
{
  Cut cut = { 0 };

  for (guint i = 0; i + 1 < route.n_points; i++)
    {
      FlPoint a = route_point (route, number, i), b = route_point (route, number, i + 1);
      Heading heading = heading_between (a, b);
      int axis = heading_axis (heading), sign = heading_sign (heading);
      gboolean enters = area_meets (area_between (a, b), window);
      double distance = fl_point_distance (a, b) - CUT_ROOM;

      if (enters)
        distance = MIN (distance, (area_edge (window, heading_reverse (heading)) - coordinate (a, axis)) * sign);
      if (distance > 0)
        cut = (Cut){ i + 1, point_on (axis, tidy (coordinate (a, axis) + sign * distance), coordinate (a, !axis)),
                     heading };
      if (enters)
        break;
    }
  return cut;
}

static void
add_points (Points *course, const FlPoint *points, guint n_points)
{
  for (guint i = 0; i < n_points; i++)
    scratch_add (*course, points[i]);
}

Finding
fl_patch_run (FlRouter *router, Line *line, SearchMode mode, Area area)
{
  Area window = area_inflate (area, PATCH_REACH);
  Cut cuts[2] = { find_cut (line_route (line), 0, window), find_cut (line_route (line), 1, window) };
  Points *course = &router->course;
  Line part = *line;

  if (!fl_route_meets (line_route (line), window) || cuts[0].n_kept + cuts[1].n_kept > line->n_points)
    return fl_search_run (router->search, line, mode);

  course->length = 0;
  add_points (course, &cuts[0].point, cuts[0].n_kept > 0);
  add_points (course, line->points + cuts[0].n_kept, line->n_points - cuts[0].n_kept - cuts[1].n_kept);
  add_points (course, &cuts[1].point, cuts[1].n_kept > 0);
  part.points = course->data;
  part.n_points = course->length;
  part.bounds = area_of_rect (fl_polyline_bounds (points_view (course)));
  for (int number = 0; number < 2; number++)
    {
      if (cuts[number].n_kept > 0)
        part.ends[number] = (End){ .point = cuts[number].point,
                                   .at = -1,
                                   .pinned = cuts[number].heading,
                                   .side = cuts[number].heading,
                                   .is_cut = TRUE };
      part.ends[number].line = &part;
    }

  Finding finding = fl_search_run (router->search, &part, mode);

  if (finding.route.n_points == 0)
    return finding;
  course->length = 0;
  add_points (course, line->points, cuts[0].n_kept);
  add_points (course, finding.route.points, finding.route.n_points);
  add_points (course, line->points + line->n_points - cuts[1].n_kept, cuts[1].n_kept);
  finding.route = points_view (course);
  return finding;
}
