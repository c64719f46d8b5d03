/* Floods over stations in eight directions. A state is a station, the bearing on arrival and the pins passed. */
#include "fl-diagonal-private.h"

#define WINDOW_MARGIN 70.0
#define WIDE_WINDOW_MARGIN 400.0
/* A step to a corner goes no further than this, which keeps a long line's flood linear in its length. */
#define CORNER_REACH 320.0
/* A segment shorter than this reads as a kink. */
#define SHORTEST_LEG 6.0
#define KINK_COST (40.0 * FL_STRAIGHT_COST)
/* A route must be this much cheaper to replace one that still fits. */
#define CLEARLY_CHEAPER (30.0 * FL_STRAIGHT_COST)
/* Overrating what remains keeps the flood narrow, for routes at most this much dearer than the best. */
#define HASTE 1.3
/* A long line has many more ways to choose from, and settles for less. */
#define GREAT_HASTE 1.6
#define MANY_WALLS 12
#define MAX_SETTLED 4000
#define NO_STATE G_MAXUINT

typedef enum
{
  STRAIGHT_FIRST,
  SLANT_FIRST,
  LEVEL_FIRST,
  UPRIGHT_FIRST,
} Opening;

/* A way from one point to another goes @share of the distance in one direction, all of it in a second, and then the
 * rest in the first. Of equal ways the earliest is taken, so those with the slant in the middle lead. */
static const struct
{
  Opening opening;
  double share;
} ways[] = {
  { STRAIGHT_FIRST, 0.5 },  { STRAIGHT_FIRST, 1 },    { STRAIGHT_FIRST, 0 }, { SLANT_FIRST, 0.5 },
  { STRAIGHT_FIRST, 0.25 }, { STRAIGHT_FIRST, 0.75 }, { SLANT_FIRST, 0.25 }, { SLANT_FIRST, 0.75 },
  { LEVEL_FIRST, 1 },       { UPRIGHT_FIRST, 1 },
};

typedef struct
{
  Leg legs[3];
  guint n_legs;
} Way;

static Way
make_way (FlPoint from, FlPoint to, guint number)
{
  Opening opening = ways[number].opening;
  FlPoint whole = { to.x - from.x, to.y - from.y };
  double slant = MIN (fabs (whole.x), fabs (whole.y));
  FlPoint first = { copysign (slant, whole.x), copysign (slant, whole.y) };

  if (opening == STRAIGHT_FIRST)
    first = (FlPoint){ whole.x - first.x, whole.y - first.y };
  else if (opening != SLANT_FIRST)
    first = opening == LEVEL_FIRST ? (FlPoint){ whole.x, 0 } : (FlPoint){ 0, whole.y };

  /* Whole pixels keep the slant exact once the corners are stored. */
  FlPoint lead = ways[number].share == 1
                     ? first
                     : (FlPoint){ (int) (first.x * ways[number].share), (int) (first.y * ways[number].share) };
  const FlPoint corners[] = { { from.x + lead.x, from.y + lead.y },
                              { to.x - first.x + lead.x, to.y - first.y + lead.y },
                              to };
  Way way;

  way.n_legs = 0;
  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      if (fl_point_equal (from, corners[i]))
        continue;
      way.legs[way.n_legs++] = fl_leg_between (from, corners[i]);
      from = corners[i];
    }
  return way;
}

static double
bend_cost (FlBearing from, FlBearing to)
{
  static const double costs[FL_N_BEARINGS] = { 0,        DIAGONAL_BEND_COST, SQUARE_BEND_COST, INFINITY,
                                               INFINITY, INFINITY,           SQUARE_BEND_COST, DIAGONAL_BEND_COST };

  return costs[(to - from) % FL_N_BEARINGS];
}

static double
distance_cost (FlPoint from, FlPoint to)
{
  return fl_compass_cost (to.x - from.x, to.y - from.y);
}

/* The cost of the way's length and bends, entered at @bearing, which becomes the bearing at its end. */
static double
shape_cost (const Way *way, FlBearing *bearing)
{
  double cost = 0;

  for (const Leg *leg = way->legs; leg < way->legs + way->n_legs; leg++)
    {
      double length = distance_cost (leg->from, leg->to);

      cost += length + bend_cost (*bearing, leg->bearing)
              + (length < SHORTEST_LEG * FL_STRAIGHT_COST && leg->bearing != *bearing ? KINK_COST : 0);
      *bearing = leg->bearing;
    }
  return cost;
}

static double
surroundings_cost (const Diagonal *self, const Way *way)
{
  double cost = 0;

  for (guint i = 0; i < way->n_legs; i++)
    if (!fl_diagonal_is_clear (self, way->legs[i], 0))
      return INFINITY;
  for (guint i = 0; i < way->n_legs; i++)
    cost += fl_diagonal_track_cost (self, way->legs[i]);
  return cost;
}

static guint
state_number (const Diagonal *self, guint layer, guint station, FlBearing bearing)
{
  return (layer * self->stations.length + station) * FL_N_BEARINGS + bearing;
}

static const Station *
station_of (const Diagonal *self, guint state)
{
  return &self->stations.data[state / FL_N_BEARINGS % self->stations.length];
}

static gboolean
is_goal (const Diagonal *self, guint station)
{
  return station >= self->n_starts && station < self->first_pin;
}

/* The least that can remain from @at, when @layer pins are passed. */
static double
remaining_cost (const Diagonal *self, FlPoint at, guint layer)
{
  double cost = 0, least = INFINITY;

  for (guint pin = self->first_pin + layer; pin < self->first_corner; at = self->stations.data[pin++].at)
    cost += distance_cost (at, self->stations.data[pin].at);
  for (guint goal = self->n_starts; goal < self->first_pin; goal++)
    least = fmin (least, distance_cost (at, self->stations.data[goal].at) + self->stations.data[goal].charge);
  return cost + least;
}

static double
haste (const Diagonal *self)
{
  return self->surroundings.n_walls > MANY_WALLS && !router_is_thorough (self->router) ? GREAT_HASTE : HASTE;
}

/* Offers each way from @state to @station. The flood's limit falls with each route that is completed. */
static void
step_to (Diagonal *self, guint state, guint layer, guint station, guint *best)
{
  FlFrontier *frontier = &self->frontier;
  const Station *target = &self->stations.data[station];
  FlPoint from = station_of (self, state)->at;
  gboolean goal = is_goal (self, station);
  double so_far = frontier->costs[state] + target->charge,
         remaining = goal ? 0 : haste (self) * remaining_cost (self, target->at, layer);

  if (so_far + distance_cost (from, target->at) + remaining >= frontier->limit)
    return;
  /* The later ways only dodge other lines, which is worth the time on the last step alone. */
  for (guint number = 0; number < (goal ? G_N_ELEMENTS (ways) : 3); number++)
    {
      Way way = make_way (from, target->at, number);
      FlBearing bearing = state % FL_N_BEARINGS;
      double cost = so_far + shape_cost (&way, &bearing);
      guint next = state_number (self, layer, station, bearing);
      double most = fmin (frontier->limit - remaining, frontier->settled[next] ? 0 : frontier->costs[next]);

      cost += goal ? bend_cost (bearing, fl_bearing_turn (target->outward, 4)) : 0;
      if (cost < most)
        cost += surroundings_cost (self, &way);
      if (!(cost < most) || !fl_frontier_offer (frontier, next, (guint32) cost, (guint32) remaining))
        continue;
      self->arrivals.data[next] = (Arrival){ state, number };
      if (goal)
        {
          frontier->limit = (guint32) cost;
          *best = next;
        }
    }
}

static void
spread_from (Diagonal *self, guint state, guint *best)
{
  guint layer = state / FL_N_BEARINGS / self->stations.length;
  FlPoint at = station_of (self, state)->at;
  Area reach = area_inflate (area_between (at, at), CORNER_REACH);

  if (layer < self->line->n_pins)
    step_to (self, state, layer + 1, self->first_pin + layer, best);
  for (guint goal = self->n_starts; layer == self->line->n_pins && goal < self->first_pin; goal++)
    step_to (self, state, layer, goal, best);
  for (guint corner = self->first_corner; corner < self->stations.length; corner++)
    {
      FlPoint next = self->stations.data[corner].at;

      /* From a start any corner may be next, as the first wall can be far off. */
      if (self->arrivals.data[state].from == NO_STATE || area_meets (reach, area_between (next, next)))
        step_to (self, state, layer, corner, best);
    }
}

static void
walk_back (Diagonal *self, guint last)
{
  Points *course = &self->router->course;

  self->trail.length = 0;
  for (guint state = last; state != NO_STATE; state = self->arrivals.data[state].from)
    scratch_add (self->trail, state);

  const Station *start = station_of (self, self->trail.data[self->trail.length - 1]), *goal = station_of (self, last);
  FlBearing bearing = start->outward;

  course->length = 0;
  scratch_add (*course, start->tip);
  for (guint i = self->trail.length - 1; i-- > 0;)
    {
      guint state = self->trail.data[i];
      Way way = make_way (station_of (self, self->trail.data[i + 1])->at, station_of (self, state)->at,
                          self->arrivals.data[state].way);

      for (const Leg *leg = way.legs; leg < way.legs + way.n_legs; bearing = leg++->bearing)
        if (leg->bearing != bearing)
          scratch_add (*course, (FlPoint){ tidy (leg->from.x), tidy (leg->from.y) });
    }
  if (bearing != fl_bearing_turn (goal->outward, 4))
    scratch_add (*course, goal->at);
  scratch_add (*course, goal->tip);
}

/* If some route costs less than @limit, puts it in the router's course and lowers @limit to its cost. */
static gboolean
flood (Diagonal *self, double *limit)
{
  guint n_states = state_number (self, self->line->n_pins + 1, 0, 0), best = NO_STATE, state;

  fl_frontier_reset (&self->frontier, n_states, (guint32) fmax (0, fmin (*limit, G_MAXINT32)));
  scratch_reserve (self->arrivals, n_states);
  for (guint i = 0; i < self->n_starts; i++)
    {
      const Station *start = &self->stations.data[i];

      state = state_number (self, 0, i, start->outward);
      self->arrivals.data[state].from = NO_STATE;
      fl_frontier_offer (&self->frontier, state, (guint32) start->charge,
                         (guint32) remaining_cost (self, start->at, 0));
    }
  for (guint n = 0; n < MAX_SETTLED && fl_frontier_next (&self->frontier, &state); n++)
    spread_from (self, state, &best);
  if (best == NO_STATE)
    return FALSE;
  *limit = self->frontier.costs[best];
  walk_back (self, best);
  return TRUE;
}

static double
present_cost (const Diagonal *self)
{
  const Line *line = self->line;
  FlBearing bearing = fl_leg_between (line->points[0], line->points[1]).bearing;
  double cost = 0;

  for (guint i = 0; i + 1 < line->n_points; i++)
    {
      Way way = { { fl_leg_between (line->points[i], line->points[i + 1]) }, 1 };

      if (!fl_diagonal_is_clear (self, way.legs[0], (i == 0) | (i + 2 == line->n_points) << 1))
        return INFINITY;
      cost += shape_cost (&way, &bearing) + fl_diagonal_track_cost (self, way.legs[0]);
    }
  return cost;
}

Diagonal *
fl_diagonal_new (FlRouter *router)
{
  Diagonal *self = g_new0 (Diagonal, 1);

  self->router = self->surroundings.router = router;
  return self;
}

void
fl_diagonal_free (Diagonal *self)
{
  fl_frontier_clear (&self->frontier);
  g_free (self->tracks.data);
  g_free (self->stations.data);
  g_free (self->arrivals.data);
  g_free (self->trail.data);
  g_free (self);
}

static gboolean
search (Diagonal *self, Line *line, gboolean fits, SearchMode mode, Finding *finding)
{
  static const double margins[] = { WINDOW_MARGIN, WIDE_WINDOW_MARGIN };
  Area span = area_union (end_area (&line->ends[0]), end_area (&line->ends[1]));

  self->line = line;
  for (guint i = 0; i < line->n_pins; i++)
    span = area_union (span, area_between (line->pins[i].at, line->pins[i].at));
  for (guint i = 0; i < G_N_ELEMENTS (margins); i++)
    {
      Area window = area_union (area_inflate (span, margins[i]), fits ? line->bounds : AREA_NONE);

      if (!fl_diagonal_survey (self, window))
        return FALSE;

      double present = fits ? present_cost (self) : INFINITY,
             limit = mode == SEARCH_IF_BLOCKED && !isinf (present) ? 0 : present - CLEARLY_CHEAPER;
      gboolean found = flood (self, &limit);

      /* A way round a corner has at least two more bends, so a cheap direct one needs no second look. */
      if (limit > HASTE * FL_STRAIGHT_COST * area_distance (end_area (&line->ends[0]), end_area (&line->ends[1]))
                      + 4 * DIAGONAL_BEND_COST)
        {
          fl_diagonal_add_corners (self, window);
          found |= flood (self, &limit);
        }
      *finding =
          (Finding){ found ? points_view (&self->router->course) : (FlPolyline){ 0 }, FL_ROUTE_CLEAR, isinf (present) };
      if (found || !isinf (present))
        return TRUE;
    }
  return FALSE;
}

gboolean
fl_line_is_diagonal (const Line *line)
{
  const End *ends = line->ends;

  return line->routing == FL_ROUTING_DIAGONAL && (!ends[0].box || ends[0].box != ends[1].box)
         && !fl_end_is_inward (&ends[0]) && !fl_end_is_inward (&ends[1]);
}

/* Makes the route follow its boxes with the same bends, each corner sliding along the segment after it.
 * Returns whether it can. */
static gboolean
stretch (Diagonal *self, Line *line)
{
  guint n = line->n_points;
  FlPoint *points = memcpy (scratch_reserve (self->router->course, n), line->points, n * sizeof (FlPoint));

  for (const End *end = line->ends; end < line->ends + 2; end++)
    {
      int inward = end_number (end) ? -1 : 1;
      FlPoint *tip = &points[end_number (end) ? n - 1 : 0], *corner = tip + inward;
      Heading side = fl_end_side_for (end, line_route (line));
      int across = !heading_axis (side);
      double shift = end->box && n > 2 ? coordinate (end->box->shift, across) : 0;

      if (shift != 0)
        {
          double room = coordinate (corner[inward], across) - coordinate (*corner, across);
          FlPoint slid = fl_point_lerp (*corner, corner[inward], room != 0 ? shift / room : 0);

          *corner = (FlPoint){ tidy (slid.x), tidy (slid.y) };
        }
      *tip = fl_end_tip (self->router, end, side, coordinate (*corner, across));
    }
  for (guint i = 1; i < n; i++)
    if (fl_point_equal (points[i - 1], points[i])
        || fl_leg_between (points[i - 1], points[i]).bearing
               != fl_leg_between (line->points[i - 1], line->points[i]).bearing)
      return FALSE;
  fl_line_set_route (self->router, line, (FlPolyline){ points, n });
  return TRUE;
}

/* Whether the line has a route that could stay. One whose box moved is made anew, unless the hand only trembled. */
static gboolean
has_course (Diagonal *self, Line *line, SearchMode mode)
{
  gboolean edited = !(line->flags & GIVEN_ROUTE) && (line->flags & (EDITED_BOX | EDITED_LINE)) && line->n_searches == 1;

  if (line->n_points == 0
      || (edited
          && (mode != SEARCH_IF_BLOCKED || (line->flags & EDITED_LINE) || line->n_pins > 0 || !stretch (self, line))))
    return FALSE;
  return fl_line_fits (self->router, line);
}

Finding
fl_diagonal_run (Diagonal *self, Line *line, SearchMode mode)
{
  Finding finding;

  if (search (self, line, has_course (self, line, mode), mode, &finding))
    return finding;
  fl_line_set_route (self->router, line, (FlPolyline){ 0 });
  return fl_search_run (self->router->search, line, SEARCH_STRICT);
}
