/* Stage 2: spreads from the start in order of cost, with a lower bound on what remains. Nothing steps backward. */
#include "fl-search-private.h"

#define BEND_UNITS ((guint32) (FL_ROUTE_BEND_CHARGE * UNITS_PER_PIXEL))
#define FAR (1U << 29)

/* How a point lies to a gate of the goal on one axis. */
enum
{
  BEFORE,
  LEVEL,
  PAST,
  N_ZONES,
};

static guint
fewest_bends (Heading heading, Heading arrival, const int zones[2])
{
  int axis = heading_axis (arrival), aside = zones[!axis];
  gboolean overshot = zones[axis] == (heading_sign (arrival) > 0 ? PAST : BEFORE);

  if (heading == arrival)
    return overshot ? 4 : aside == LEVEL ? 0 : 2;
  if (heading == heading_reverse (arrival))
    return 2;
  return overshot || aside == (heading_sign (heading) > 0 ? PAST : BEFORE) ? 3 : 1;
}

void
fl_flood_init (Flood *self)
{
  for (Heading heading = 0; heading < N_HEADINGS; heading++)
    for (Heading arrival = 0; arrival < N_HEADINGS; arrival++)
      for (int zones = 0; zones < N_ZONES * N_ZONES; zones++)
        self->bends[heading][arrival * N_ZONES * N_ZONES + zones] =
            BEND_UNITS * fewest_bends (heading, arrival, (int[]){ zones % N_ZONES, zones / N_ZONES });
}

/* The bound on what remains splits into a part for each axis, which is worked out once for each line. */
static void
take_bearings (Search *self, int axis)
{
  const Grid *grid = &self->grid;
  const Terminal *goal = &self->terminals[1];
  const double *lines = grid->lines[axis].data;
  Bearing *bearings = scratch_reserve (self->flood.bearings[axis], grid->size[axis]);

  for (guint k = 0; k < goal->n_gates; k++)
    {
      const Gate *gate = &goal->gates[k];
      gboolean along = heading_axis (gate->heading) == axis;
      double at = along ? gate->base : gate->home, play = FL_EPSILON
                                                          + (along          ? 0
                                                             : grid->n_pins ? gate->slide
                                                                            : gate->play);
      gint64 units = (gint64) floor ((at - lines[0]) * UNITS_PER_PIXEL + 0.5);
      guint32 charge = axis ? 0 : to_units (gate->charge);
      guint row = axis ? 0 : heading_reverse (gate->heading) * N_ZONES * N_ZONES;

      for (guint i = 0; i < grid->size[axis]; i++)
        {
          gint64 distance = ABS (grid->units[axis].data[i] - units);

          bearings[i].distance[k] = MIN (distance, FAR) + charge;
          bearings[i].zone[k] = row + ((lines[i] >= at - play) + (lines[i] > at + play)) * (axis ? N_ZONES : 1);
        }
    }
}

/* What the inner loop reads, copied so that the compiler can tell that no store changes it. */
typedef struct
{
  const Grid *grid;
  Flood *flood;
  guint columns, rows, n_gates, n_pins;
  gboolean may_return; /* whether a route may have to come back to a point that it has been to */
  const guint32 *units[2], *steps;
  const Bearing *bearings[2];
  guint32 *costs;
  guint8 *ways;
} Tide;

G_ALWAYS_INLINE static inline guint32
lower_bound (const Tide *tide, guint x, guint y, Heading heading)
{
  const Bearing *column = &tide->bearings[0][x], *row = &tide->bearings[1][y];
  const guint32 *bends = tide->flood->bends[heading];
  guint32 least = FL_UNREACHED;

  for (guint k = 0; k < tide->n_gates; k++)
    {
      guint32 bound = column->distance[k] + row->distance[k] + bends[column->zone[k] + row->zone[k]];

      least = MIN (least, bound);
    }
  return least;
}

/* Whether another heading is at the same point for so much less that it could turn and still be cheaper. */
G_ALWAYS_INLINE static inline gboolean
is_outdone (const Tide *tide, guint number, guint32 cost)
{
  const guint32 *costs = &tide->costs[number - number % N_HEADINGS];

  return cost > (guint64) MIN (costs[(number + 1) % N_HEADINGS], costs[(number + 3) % N_HEADINGS]) + BEND_UNITS;
}

G_ALWAYS_INLINE static inline void
reach (const Tide *tide, guint number, guint x, guint y, Heading heading, guint32 cost, guint way)
{
  FlFrontier *frontier = &tide->flood->frontier;

  if (cost == tide->costs[number])
    tide->ways[number] |= way;
  else if (cost < tide->costs[number] && !frontier->settled[number]
           && (tide->may_return || !is_outdone (tide, number, cost))
           && fl_frontier_offer (frontier, number, cost, lower_bound (tide, x, y, heading)))
    tide->ways[number] = way;
}

static void
end_here (Flood *flood, guint number, const Port *port, guint64 cost)
{
  if (cost >= flood->frontier.limit)
    return;
  flood->last = number;
  flood->port = port;
  flood->cost = flood->frontier.limit = cost;
}

static void
try_ports (Search *self, guint number, guint point)
{
  const Grid *grid = &self->grid;
  State state = state_of (grid, number);

  for (const Port *port = grid->ports[1].data; port < grid->ports[1].data + grid->ports[1].length; port++)
    {
      State arrival = { state.layer, { state.place[0], state.place[1] }, heading_reverse (port->gate->heading) };

      if (port->point == point && state.heading != port->gate->heading && state_layer (grid, arrival) == grid->n_pins)
        end_here (&self->flood, number, port,
                  (guint64) self->flood.frontier.costs[number] + port->cost
                      + (state.heading == arrival.heading ? 0 : BEND_UNITS));
    }
}

/* The line has come to the edge of the window, heading out. */
static void
escape (Search *self, guint number, gboolean to_horizon)
{
  Flood *flood = &self->flood;
  Heading side = number % N_HEADINGS;
  double beyond = area_edge (self->terminals[1].area, heading_reverse (side)) - area_edge (self->grid.window, side);

  flood->escapes[side] = MIN (flood->escapes[side], flood->frontier.level);
  if (to_horizon && beyond * heading_sign (side) > 0)
    end_here (flood, number, NULL, flood->frontier.level);
}

/* Offers the step with @heading from state @number, which is at @x and @y. Returns FALSE if that leaves the grid. */
G_ALWAYS_INLINE static inline gboolean
step (const Tide *tide, guint number, guint x, guint y, Heading from, Heading heading)
{
  int axis = heading_axis (heading), sign = heading_sign (heading), stride = sign * (int) (axis ? tide->columns : 1);
  guint place = axis ? y : x, point = y * tide->columns + x, way = 1U << from;

  if (place + sign >= (axis ? tide->rows : tide->columns))
    return FALSE;

  const guint32 *units = &tide->units[axis][place - (sign < 0)];
  guint64 cost = (guint64) tide->costs[number] + tide->steps[2 * (sign < 0 ? point + stride : point) + axis]
                 + (units[1] - units[0]) + (from == heading ? 0 : BEND_UNITS);
  guint next = number - from + heading + stride * N_HEADINGS;

  if (cost >= STEP_BLOCKED)
    return TRUE;
  if (G_UNLIKELY (tide->n_pins))
    {
      State before = state_of (tide->grid, number), after;

      state_step (tide->grid, before, heading, &after);
      next = state_number (tide->grid, after);
      way = state_way (before, after);
    }
  reach (tide, next, axis ? x : x + sign, axis ? y + sign : y, heading, cost, way);
  return TRUE;
}

/* Straight on comes last, so that of equal states it is taken first. Returns FALSE if there is no straight on. */
G_ALWAYS_INLINE static inline gboolean
spread (const Tide *tide, guint number, guint x, guint y, Heading heading)
{
  step (tide, number, x, y, heading, (heading + 1) % N_HEADINGS);
  step (tide, number, x, y, heading, (heading + 3) % N_HEADINGS);
  return step (tide, number, x, y, heading, heading);
}

static void
flow (Search *self, gboolean to_horizon)
{
  const Grid *grid = &self->grid;
  Flood *flood = &self->flood;
  gboolean may_return =
      grid->n_pins > 0 || area_distance (self->terminals[0].area, self->terminals[1].area) < FL_ROUTE_MARGIN;
  const Tide tide = { grid,
                      flood,
                      grid->size[0],
                      grid->size[1],
                      self->terminals[1].n_gates,
                      grid->n_pins,
                      may_return,
                      { grid->units[0].data, grid->units[1].data },
                      grid->steps.data,
                      { flood->bearings[0].data, flood->bearings[1].data },
                      flood->frontier.costs,
                      flood->ways.data };
  guint number;

  for (const Port *port = grid->ports[0].data; port < grid->ports[0].data + grid->ports[0].length; port++)
    {
      State state = state_at_port (grid, port);

      reach (&tide, state_number (grid, state), state.place[0], state.place[1], state.heading, port->cost, 0);
    }
  while (fl_frontier_next (&flood->frontier, &number))
    {
      State state = state_of (grid, number);
      guint x = state.place[0], y = state.place[1];

      if (flood->exits.data[y * tide.columns + x])
        try_ports (self, number, y * tide.columns + x);
      /* Each heading gets its own copy of the steps, with the axis and the sign worked out. */
      if (!(state.heading == EAST    ? spread (&tide, number, x, y, EAST)
            : state.heading == SOUTH ? spread (&tide, number, x, y, SOUTH)
            : state.heading == WEST  ? spread (&tide, number, x, y, WEST)
                                     : spread (&tide, number, x, y, NORTH)))
        escape (self, number, to_horizon);
    }
}

gboolean
fl_flood_run (Search *self, double limit, gboolean to_horizon)
{
  const Grid *grid = &self->grid;
  Flood *flood = &self->flood;
  guint n_points = grid->size[0] * grid->size[1], n_states = n_points * N_HEADINGS * (grid->n_pins + 1);

  flood->cost = FL_UNREACHED;
  memset (flood->escapes, 0xff, sizeof flood->escapes);
  if (limit <= 0 || grid->ports[0].length == 0 || (grid->ports[1].length == 0 && !to_horizon))
    return FALSE;

  fl_frontier_reset (&flood->frontier, n_states, to_units (limit));

  scratch_reserve (flood->ways, n_states);
  memset (scratch_reserve (flood->exits, n_points), 0, n_points);
  take_bearings (self, 0);
  take_bearings (self, 1);
  for (guint i = 0; i < grid->ports[1].length; i++)
    flood->exits.data[grid->ports[1].data[i].point] = TRUE;
  flow (self, to_horizon);
  return flood->cost != FL_UNREACHED;
}
