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

static inline guint32
lower_bound (const Search *self, State state)
{
  const Bearing *column = &self->flood.bearings[0].data[state.place[0]],
                *row = &self->flood.bearings[1].data[state.place[1]];
  const guint32 *bends = self->flood.bends[state.heading];
  guint32 least = FL_UNREACHED;

  for (guint k = 0; k < self->terminals[1].n_gates; k++)
    {
      guint32 bound = column->distance[k] + row->distance[k] + bends[column->zone[k] + row->zone[k]];

      least = MIN (least, bound);
    }
  return least;
}

static inline void
reach (Search *self, State state, guint32 cost, guint way)
{
  Flood *flood = &self->flood;
  guint number = state_number (&self->grid, state);

  if (cost == flood->frontier.costs[number])
    flood->ways.data[number] |= way;
  else if (cost < flood->frontier.costs[number] && !flood->frontier.settled[number]
           && fl_frontier_offer (&flood->frontier, number, cost, lower_bound (self, state)))
    flood->ways.data[number] = way;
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
try_ports (Search *self, State state, guint number, guint point)
{
  const Grid *grid = &self->grid;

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
escape (Search *self, State state, guint number, gboolean to_horizon)
{
  Flood *flood = &self->flood;
  Heading side = state.heading;
  guint64 total = (guint64) flood->frontier.costs[number] + lower_bound (self, state);
  double beyond = area_edge (self->terminals[1].area, heading_reverse (side)) - area_edge (self->grid.window, side);

  flood->escapes[side] = MIN (flood->escapes[side], total);
  if (to_horizon && beyond * heading_sign (side) > 0)
    end_here (flood, number, NULL, total);
}

static inline void
spread (Search *self, guint number, gboolean to_horizon)
{
  const Grid *grid = &self->grid;
  State from = state_of (grid, number), to;
  guint point = from.place[1] * grid->size[0] + from.place[0];
  guint32 cost = self->flood.frontier.costs[number];

  if (self->flood.exits.data[point])
    try_ports (self, from, number, point);
  for (int turn = -1; turn <= 1; turn++)
    {
      Heading heading = (from.heading + turn) & 3;
      int axis = heading_axis (heading);

      if (!state_step (grid, from, heading, &to))
        {
          if (turn == 0)
            escape (self, from, number, to_horizon);
          continue;
        }

      guint low = axis ? MIN (from.place[1], to.place[1]) : MIN (from.place[0], to.place[0]);
      guint32 charge = grid->steps.data[2 * MIN (point, to.place[1] * grid->size[0] + to.place[0]) + axis];
      guint64 total = (guint64) cost + charge + (grid->units[axis].data[low + 1] - grid->units[axis].data[low])
                      + (turn ? BEND_UNITS : 0);

      if (total < STEP_BLOCKED)
        reach (self, to, total, state_way (from, to));
    }
}

gboolean
fl_flood_run (Search *self, double limit, gboolean to_horizon)
{
  const Grid *grid = &self->grid;
  Flood *flood = &self->flood;
  guint n_points = grid->size[0] * grid->size[1], n_states = n_points * N_HEADINGS * (grid->n_pins + 1), number;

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
  for (const Port *port = grid->ports[0].data; port < grid->ports[0].data + grid->ports[0].length; port++)
    reach (self, state_at_port (grid, port), port->cost, 0);

  while (fl_frontier_next (&flood->frontier, &number))
    spread (self, number, to_horizon);
  return flood->cost != FL_UNREACHED;
}
