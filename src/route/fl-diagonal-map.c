/* What a diagonal line finds in its window: walls, other lines' tracks, and the points where it may turn. */
#include <stdlib.h>

#include "fl-diagonal-private.h"

#define STUB 16.0
#define CLEARANCE 8.0
#define CROSSING_COST (70.0 * FL_STRAIGHT_COST)
#define MAX_TRACKS 600
#define MAX_PINS 24
#define MAX_SLOTS 6
/* For an end that leaves the middle of its side, besides the distance; more where the middle is a tip. */
#define SLIDE_COST (20.0 * FL_STRAIGHT_COST)
#define OFF_TIP_COST (150.0 * FL_STRAIGHT_COST)
/* A line leaves the side it is on only for one that is clearly better. */
#define NEW_SIDE_COST (20.0 * FL_STRAIGHT_COST)

Leg
fl_leg_between (FlPoint from, FlPoint to)
{
  static const FlBearing bearings[3][3] = { { 7, 0, 1 }, { 6, 0, 2 }, { 5, 4, 3 } };
  double dx = to.x - from.x, dy = to.y - from.y;

  return (Leg){ from, to,
                bearings[1 + (dy > FL_EPSILON) - (dy < -FL_EPSILON)][1 + (dx > FL_EPSILON) - (dx < -FL_EPSILON)] };
}

gboolean
fl_diagonal_is_clear (const Diagonal *self, Leg leg, guint owners)
{
  Area near = area_inflate (area_between (leg.from, leg.to), self->clearance);
  gboolean slanted = fl_bearing_is_diagonal (leg.bearing);

  for (const Wall *wall = self->surroundings.walls; wall < self->surroundings.walls + self->surroundings.n_walls;
       wall++)
    {
      if (!area_meets (wall->area, near) || (wall->owners & owners))
        continue;
      if (slanted
              ? wall->stops == BOTH_AXES
                    && fl_segment_meets_rect (leg.from, leg.to, area_rect (area_inflate (wall->area, self->clearance)))
              : wall->stops >> (fl_bearing_dx (leg.bearing) == 0) & 1)
        return FALSE;
    }
  return TRUE;
}

/* How far @point is along the leg's line and to one side of it, in pixels. */
static FlPoint
relative_to (const Leg *leg, FlPoint point)
{
  double scale = fl_bearing_is_diagonal (leg->bearing) ? 1 / G_SQRT2 : 1;
  double ux = fl_bearing_dx (leg->bearing) * scale, uy = fl_bearing_dy (leg->bearing) * scale;
  double dx = point.x - leg->from.x, dy = point.y - leg->from.y;

  return (FlPoint){ dx * ux + dy * uy, dx * uy - dy * ux };
}

double
fl_diagonal_track_cost (const Diagonal *self, Leg leg)
{
  Area span = area_between (leg.from, leg.to);
  double length = relative_to (&leg, leg.to).x, cost = 0;

  for (const Track *track = self->tracks.data; track < self->tracks.data + self->tracks.length; track++)
    {
      if (!area_meets (track->near, span))
        continue;

      FlPoint a = relative_to (&leg, track->leg.from), b = relative_to (&leg, track->leg.to);

      if (track->leg.bearing % 4 == leg.bearing % 4)
        {
          double shared = MIN (length, MAX (a.x, b.x)) - MAX (0, MIN (a.x, b.x));

          if (fabs (a.y) < CLEARANCE && shared > -MIN_SPACING)
            cost += SHARED_TRACK_COST + 2 * FL_STRAIGHT_COST * MAX (shared, 0);
        }
      else if ((a.y < 0) != (b.y < 0))
        {
          double along = a.x + (b.x - a.x) * a.y / (a.y - b.y);

          cost += along >= 0 && along < length ? CROSSING_COST : 0;
        }
    }
  return cost;
}

static void
gather_tracks (Diagonal *self, Area window)
{
  GPtrArray *found = self->router->found;

  self->tracks.length = 0;
  scratch_reserve (self->tracks, 1);
  fl_router_find (self->router, self->router->line_index, window, MAX_TRACKS);
  for (guint i = 0; i < found->len; i++)
    {
      const Line *other = found->pdata[i];

      for (guint k = 0; other != self->line && other->routing != FL_ROUTING_STRAIGHT && k + 1 < other->n_points; k++)
        {
          Track track = { fl_leg_between (other->points[k], other->points[k + 1]),
                          area_inflate (line_segment (other, k), CLEARANCE) };

          if (area_meets (track.near, window))
            scratch_add (self->tracks, track);
        }
    }
}

/* Offers the place @across on a side. Returns whether no other line is on its track; if one is, the place is offered
 * only as a @last_resort. */
static gboolean
add_stub (Diagonal *self, const End *end, Heading side, double across, double charge, gboolean last_resort)
{
  int axis = heading_axis (side);
  FlPoint tip = fl_end_tip (self->router, end, side, across);
  FlPoint at = point_on (axis, area_edge (end_area (end), side) + heading_sign (side) * self->stub, across);
  Leg leg = fl_leg_between (tip, at);
  double cost = fl_diagonal_track_cost (self, leg);

  if ((last_resort || cost < SHARED_TRACK_COST) && fl_diagonal_is_clear (self, leg, 1 << end_number (end)))
    scratch_add (self->stations,
                 (Station){ at, tip, leg.bearing, charge + cost + fl_compass_cost (at.x - tip.x, at.y - tip.y) });
  return cost < SHARED_TRACK_COST;
}

/* Such a line may be anywhere on the side, and the best place may be beyond it. */
static gboolean
shares_with_orthogonal (const End *end, Heading side)
{
  guint n_seen = 0;

  for (const End *other = end->box ? end->box->ends : NULL; other && n_seen++ < MAX_TRACKS; other = other->next)
    if (other->side == side && other->line->square && other->line != end->line)
      return TRUE;
  return FALSE;
}

static void
add_side (Diagonal *self, const End *end, Heading side)
{
  const Line *line = self->line;
  gboolean moves = line->n_points > 0 && fl_end_side_for (end, line_route (line)) != side;
  double home = fl_end_home (end, side), play = fl_end_play (end, side, ARROW_ROOM), charge = moves ? NEW_SIDE_COST : 0;
  double slid = charge + (end_box_has (end, FL_ROUTE_BOX_TIPPED) ? OFF_TIP_COST : SLIDE_COST);
  double facing = fl_end_home (end_other (end), heading_reverse (side));

  if (facing != home && fabs (facing - home) <= play)
    add_stub (self, end, side, facing, slid + FL_STRAIGHT_COST * fabs (facing - home), FALSE);
  if (add_stub (self, end, side, home, charge, TRUE) && !shares_with_orthogonal (end, side))
    return;
  for (int sign = -1; sign <= 1; sign += 2)
    for (int slot = 1; slot <= MAX_SLOTS && slot * SPACING <= play; slot++)
      if (add_stub (self, end, side, home + sign * slot * SPACING, slid + FL_STRAIGHT_COST * slot * SPACING, FALSE)
          && !shares_with_orthogonal (end, side))
        break;
}

static void
add_end (Diagonal *self, const End *end)
{
  for (Heading side = 0; side < N_HEADINGS; side++)
    if (end->pinned == NO_HEADING || end->pinned == side)
      add_side (self, end, side);
}

/* Takes the nearest place off the corner that no other line passes. */
static void
add_corner (Diagonal *self, Area wall, int corner, Area window)
{
  for (int ring = 0; ring < MAX_SLOTS; ring++)
    {
      Area padded = area_inflate (wall, self->stub + ring * SPACING);
      FlPoint at = { tidy (corner & 1 ? padded.high[0] : padded.low[0]),
                     tidy (corner & 2 ? padded.high[1] : padded.low[1]) };
      Area spot = area_between (at, at);
      gboolean taken = FALSE;

      if (!area_holds (window, spot) || !fl_diagonal_is_clear (self, (Leg){ at, at, 1 }, 0))
        return;
      for (const Track *track = self->tracks.data; !taken && track < self->tracks.data + self->tracks.length; track++)
        taken = area_meets (track->near, spot) && fabs (relative_to (&track->leg, at).y) < CLEARANCE;
      if (!taken)
        {
          scratch_add (self->stations, (Station){ at });
          return;
        }
    }
}

static int
compare_stations (const void *first, const void *second)
{
  FlPoint a = ((const Station *) first)->at, b = ((const Station *) second)->at;

  return a.y != b.y ? (a.y > b.y) - (a.y < b.y) : (a.x > b.x) - (a.x < b.x);
}

void
fl_diagonal_add_corners (Diagonal *self, Area window)
{
  for (guint i = 0; i < self->surroundings.n_walls; i++)
    for (int corner = 0; corner < 4 && self->surroundings.walls[i].stops == BOTH_AXES; corner++)
      add_corner (self, self->surroundings.walls[i].area, corner, window);
  /* The index gives walls in an order that depends on its history, and ties must not. */
  qsort (self->stations.data + self->first_corner, self->stations.length - self->first_corner, sizeof (Station),
         compare_stations);
}

gboolean
fl_diagonal_survey (Diagonal *self, Area window)
{
  const Line *line = self->line;
  Area from = end_area (&line->ends[0]), to = end_area (&line->ends[1]);
  double gap = 0;

  for (int axis = 0; axis < 2; axis++)
    gap = fmax (gap, fmax (from.low[axis] - to.high[axis], to.low[axis] - from.high[axis]));
  self->stub = fmin (STUB, floor (gap / 2));
  self->clearance = fmin (CLEARANCE, self->stub / 2);
  fl_surroundings_begin (&self->surroundings, line);
  if (self->stub < 2 || line->n_pins > MAX_PINS
      || !fl_surroundings_gather_walls (&self->surroundings, area_inflate (window, CLEARANCE)))
    return FALSE;
  gather_tracks (self, window);
  self->stations.length = 0;
  add_end (self, &line->ends[0]);
  self->n_starts = self->stations.length;
  add_end (self, &line->ends[1]);
  self->first_pin = self->stations.length;
  for (guint i = 0; i < line->n_pins; i++)
    scratch_add (self->stations, (Station){ { tidy (line->pins[i].at.x), tidy (line->pins[i].at.y) } });
  self->first_corner = self->stations.length;
  return self->n_starts > 0 && self->first_pin > self->n_starts;
}
