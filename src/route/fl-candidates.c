/* Stage 1: the candidate points, and what each step between two of them charges.
 *
 * A route can always be slid until each segment lies beside a wall, beside another line, or in line with an end.
 * So each of those asks for a candidate line somewhere in a lane beside it. Where lanes overlap, one line serves
 * them all, which keeps the grid small. */
#include "fl-search-private.h"

#define MAX_STATES (1 << 20)
/* How far from another line its lanes reach. */
#define RUN_LANE 48.0
/* With a pinned segment, the line pays this part of its length extra beside it, so it joins the pin early. */
#define OFF_PIN_TOLL 0.25
#define N_BUCKETS 64
/* Comparing this many barriers takes as long as flooding a point. */
#define PAIRS_PER_POINT 16

static inline void
add_lane (Grid *grid, int axis, double low, double high)
{
  Lane lane = { MAX (low, grid->window.low[axis]), MIN (high, grid->window.high[axis]) };

  if (lane.low <= lane.high)
    scratch_add (grid->lanes, lane);
}

static inline void
add_barrier (Grid *grid, double low, double high, double from, double to, double reach)
{
  scratch_add (grid->barriers, (Barrier){ low, high, from, to, low - reach, high + reach });
}

/* Keeps an end's neighbours within its side, so that there is a port between any two of them. */
static void
clip_to_side (Barrier *barrier, const Search *self, const End *end)
{
  for (const Terminal *terminal = self->terminals; terminal < self->terminals + 2; terminal++)
    for (const Gate *gate = terminal->gates; gate < terminal->gates + terminal->n_gates; gate++)
      if (terminal->end && terminal->end->box == end->box && gate->side == end->side && gate->play > 0)
        {
          if (gate->home - gate->play <= barrier->low)
            barrier->before = MAX (barrier->before, gate->home - gate->play);
          if (gate->home + gate->play >= barrier->high)
            barrier->after = MIN (barrier->after, gate->home + gate->play);
        }
}

static void
list_barriers (Search *self, int axis)
{
  const Surroundings *near = &self->surroundings;
  Grid *grid = &self->grid;

  grid->barriers.length = 0;
  for (const Wall *wall = near->walls; wall < near->walls + near->n_walls; wall++)
    {
      double clearance = wall_clearance (wall, self->rules);
      Area area = area_inflate (wall->area, clearance);

      if (wall->stops >> !axis & 1)
        add_barrier (grid, area.low[axis], area.high[axis], area.low[!axis], area.high[!axis],
                     2 * (FL_ROUTE_MARGIN - clearance));
    }
  grid->n_wall_barriers = grid->barriers.length;
  for (const Run *run = near->runs[!axis]; run < near->runs[!axis] + near->n_runs[!axis]; run++)
    {
      add_barrier (grid, run->at - near->track * 1.2, run->at + near->track * 1.2, run->low - near->track,
                   run->high + near->track, RUN_LANE);
      if (run->end)
        clip_to_side (&grid->barriers.data[grid->barriers.length - 1], self, run->end);
    }
}

/* Each barrier has a lane on either side, which ends where another barrier faces it. */
static void
add_barrier_lanes (Grid *grid, int axis)
{
  Barrier *first = scratch_reserve (grid->barriers, grid->barriers.length), *end = first + grid->barriers.length,
          *walls_end = first + grid->n_wall_barriers;

  for (Barrier *a = first; a < end; a++)
    {
      for (Barrier *b = a + 1; b < end; b++)
        {
          if (!((a->from < b->to) & (b->from < a->to) & (a->before < b->high) & (b->low < a->after)))
            continue;

          Barrier *left = a->low < b->low ? a : b, *right = left == a ? b : a;

          if (left->high <= right->low)
            {
              left->after = MIN (left->after, right->low);
              right->before = MAX (right->before, left->high);
            }
          else if (b < walls_end && left->high - right->low < 2 * ARROW_ROOM)
            grid->narrow = TRUE;
        }
      add_lane (grid, axis, a->before, a->low);
      add_lane (grid, axis, a->high, a->after);
    }
}

static void
add_end_lanes (Grid *grid, const Terminal *terminal, int axis)
{
  double margin = terminal->end ? FL_ROUTE_MARGIN : 0;

  for (const Gate *gate = terminal->gates; gate < terminal->gates + terminal->n_gates; gate++)
    {
      double beyond = gate->base + margin * heading_sign (gate->heading);

      if (heading_axis (gate->heading) != axis)
        add_lane (grid, axis, gate->home, gate->home);
      else if (!terminal->end || !terminal->end->box || gate->heading != gate->side)
        add_lane (grid, axis, beyond - margin / 2, beyond + margin / 2);
    }
}

static gboolean
pin_has_line (FlWaypoint pin, int axis)
{
  return pin.kind != (axis ? FL_WAYPOINT_VERTICAL : FL_WAYPOINT_HORIZONTAL);
}

/* Of very many waypoints, an even sample. */
static FlWaypoint
sample_pin (const Line *line, guint number)
{
  return line->pins[line->n_pins > MAX_PINS ? (guint64) number * line->n_pins / MAX_PINS : number];
}

/* By where they end. They are dealt into buckets first, which leaves little for the insertions to do. */
static Lane *
sort_lanes (Grid *grid, int axis)
{
  guint n_lanes = grid->lanes.length, starts[N_BUCKETS + 2] = { 0 };
  Lane *lanes = scratch_reserve (grid->lanes, 2 * n_lanes), *sorted = lanes + n_lanes;
  double origin = grid->window.low[axis], scale = (N_BUCKETS - 1) / MAX (area_size (grid->window, axis), 1);

  for (guint i = 0; i < n_lanes; i++)
    starts[(int) ((lanes[i].high - origin) * scale) + 1]++;
  for (guint i = 1; i < N_BUCKETS; i++)
    starts[i] += starts[i - 1];
  for (guint i = 0; i < n_lanes; i++)
    sorted[starts[(int) ((lanes[i].high - origin) * scale)]++] = lanes[i];
  for (guint i = 1; i < n_lanes; i++)
    {
      Lane lane = sorted[i];
      guint k = i;

      for (; k > 0 && sorted[k - 1].high > lane.high; k--)
        sorted[k] = sorted[k - 1];
      sorted[k] = lane;
    }
  return sorted;
}

/* The fewest lines that put one in every lane, each in the middle of what its lanes have in common. */
static void
choose_lines (Grid *grid, int axis)
{
  Lane *lanes = sort_lanes (grid, axis);
  double *lines = scratch_reserve (grid->lines[axis], grid->lanes.length);
  guint32 *units = scratch_reserve (grid->units[axis], grid->lanes.length);
  guint n_groups = 0, n_lines = 0;

  for (guint i = 0; i < grid->lanes.length; i++)
    {
      if (n_groups == 0 || lanes[i].low > lanes[n_groups - 1].high)
        lanes[n_groups++] = lanes[i];
      else
        lanes[n_groups - 1].low = MAX (lanes[n_groups - 1].low, lanes[i].low);
    }
  for (guint i = 0; i < n_groups; i++)
    {
      lines[n_lines] = tidy ((lanes[i].low + lanes[i].high) / 2);
      units[n_lines] = to_units (lines[n_lines] - lines[0]);
      n_lines += n_lines == 0 || lines[n_lines] > lines[n_lines - 1];
    }
  grid->size[axis] = n_lines;
}

static void
lay_lines (Search *self, int axis)
{
  Grid *grid = &self->grid;

  grid->lanes.length = 0;
  add_lane (grid, axis, grid->window.low[axis], grid->window.low[axis] + grid->rim);
  add_lane (grid, axis, grid->window.high[axis] - grid->rim, grid->window.high[axis]);
  add_end_lanes (grid, &self->terminals[0], axis);
  add_end_lanes (grid, &self->terminals[1], axis);
  for (guint i = 0; i < MIN (self->line->n_pins, MAX_PINS); i++)
    {
      FlWaypoint pin = sample_pin (self->line, i);
      double at = tidy (coordinate (pin.at, axis));

      if (pin_has_line (pin, axis))
        add_lane (grid, axis, at, at);
    }
  list_barriers (self, axis);
  add_barrier_lanes (grid, axis);
  choose_lines (grid, axis);
}

/* The number of lines before @at. */
static guint
lines_before (const Grid *grid, int axis, double at)
{
  const double *lines = grid->lines[axis].data, *base = lines;

  for (guint n = grid->size[axis]; n > 1; n -= n / 2)
    base += base[n / 2] < at ? n / 2 : 0;
  return (guint) (base - lines) + (*base < at);
}

/* The lines strictly between two coordinates. */
typedef struct
{
  guint first, end;
} Range;

static Range
lines_within (const Grid *grid, int axis, double low, double high)
{
  return (Range){ lines_before (grid, axis, low + FL_EPSILON), lines_before (grid, axis, high - FL_EPSILON) };
}

/* The steps that touch any of the gaps around those lines. */
static Range
steps_around (const Grid *grid, int axis, Range lines)
{
  return (Range){ MAX (lines.first, 1) - 1, MIN (lines.end, grid->size[axis] - 1) };
}

static guint32 *
step_at (const Grid *grid, int axis, guint along, guint across)
{
  return &grid->steps.data[2 * (axis ? along * grid->size[0] + across : across * grid->size[0] + along) + axis];
}

static inline void
charge_steps (Grid *grid, int axis, Range along, Range across, guint32 charge)
{
  gsize stride = 2 * (axis ? 1 : (gsize) grid->size[0]);

  for (guint i = along.first; i < along.end; i++)
    {
      guint32 *step = step_at (grid, axis, i, across.first);

      for (guint k = across.first; k < across.end; k++, step += stride)
        *step = charge == STEP_BLOCKED ? STEP_BLOCKED : MIN (*step + charge, STEP_BLOCKED);
    }
}

/* Charges each step that crosses a segment along @axis. */
static void
charge_crossings (Grid *grid, int axis, Range along, guint next, double charge)
{
  if (next > 0 && next < grid->size[!axis])
    charge_steps (grid, !axis, (Range){ next - 1, next }, along, to_units (charge));
}

/* Charges @toll for each pixel from @low to @high. */
static void
toll_steps (Grid *grid, int axis, Range along, Range across, double low, double high, double toll)
{
  const double *lines = grid->lines[axis].data;

  for (guint i = along.first; i < along.end; i++)
    charge_steps (grid, axis, (Range){ i, i + 1 }, across,
                  to_units (toll * MAX (MIN (high, lines[i + 1]) - MAX (low, lines[i]), 0)));
}

static void
mark_wall (Search *self, const Wall *wall)
{
  Grid *grid = &self->grid;
  Area area = area_inflate (wall->area, wall_clearance (wall, self->rules));
  Range inside[2] = { lines_within (grid, 0, area.low[0], area.high[0]),
                      lines_within (grid, 1, area.low[1], area.high[1]) };
  double toll = fl_wall_toll (wall, self->rules);

  for (int axis = 0; axis < 2; axis++)
    {
      if (!(wall->stops >> axis & 1))
        continue;
      if (wall->fare > 0)
        charge_crossings (grid, axis, lines_within (grid, axis, wall->area.low[axis], wall->area.high[axis]),
                          lines_before (grid, !axis, wall->area.low[!axis]), wall->fare);
      if (isinf (toll))
        charge_steps (grid, axis, steps_around (grid, axis, inside[axis]), inside[!axis], STEP_BLOCKED);
      else
        toll_steps (grid, axis, steps_around (grid, axis, inside[axis]), inside[!axis], area.low[axis], area.high[axis],
                    toll);
    }
}

static void
mark_run (Search *self, int axis, const Run *run)
{
  Grid *grid = &self->grid;
  double track = self->surroundings.track;
  Range along = lines_within (grid, axis, run->low, run->high);
  guint next = lines_before (grid, !axis, run->at);
  Range beside = { next, next };
  const double *lines = grid->lines[!axis].data;

  charge_crossings (grid, axis, along, next, self->surroundings.crossing_charge);
  while (beside.first > 0 && lines[beside.first - 1] > run->at - track)
    beside.first--;
  while (beside.end < grid->size[!axis] && lines[beside.end] < run->at + track)
    beside.end++;
  if (beside.first < beside.end)
    charge_steps (grid, axis, steps_around (grid, axis, along), beside,
                  to_units (surroundings_overlap_charge (&self->surroundings)));
}

static gboolean
is_walled (const Search *self, FlPoint point)
{
  for (guint i = 0; i < self->surroundings.n_walls; i++)
    {
      const Wall *wall = &self->surroundings.walls[i];

      if (wall->stops == BOTH_AXES
          && area_meets (area_inflate (wall->area, wall_clearance (wall, self->rules)), area_between (point, point)))
        return TRUE;
    }
  return FALSE;
}

/* A point that a box has covered is passed over until the box leaves. */
static void
place_pins (Search *self)
{
  Grid *grid = &self->grid;

  grid->n_pins = 0;
  for (guint i = 0; i < MIN (self->line->n_pins, MAX_PINS); i++)
    {
      FlWaypoint pin = sample_pin (self->line, i);

      if (pin.kind == FL_WAYPOINT_POINT && is_walled (self, pin.at))
        continue;
      for (int axis = 0; axis < 2; axis++)
        grid->pins[grid->n_pins].line[axis] =
            pin_has_line (pin, axis) ? (int) lines_before (grid, axis, tidy (coordinate (pin.at, axis)) - FL_EPSILON)
                                     : -1;
      grid->n_pins++;
    }
}

static gboolean
is_pinned_line (const Grid *grid, int axis, int line)
{
  for (guint i = 0; i < grid->n_pins; i++)
    if (grid->pins[i].line[axis] < 0 && (line < 0 || grid->pins[i].line[!axis] == line))
      return TRUE;
  return FALSE;
}

static void
favour_pinned_lines (Grid *grid, int axis)
{
  for (guint line = 0; is_pinned_line (grid, axis, -1) && line < grid->size[!axis]; line++)
    if (!is_pinned_line (grid, axis, (int) line))
      toll_steps (grid, axis, (Range){ 0, grid->size[axis] - 1 }, (Range){ line, line + 1 }, -INFINITY, INFINITY,
                  OFF_PIN_TOLL);
}

/* Returns whether the stub from the gate along line number @across is open. */
static gboolean
add_port (Search *self, int number, const Gate *gate, guint across, double charge)
{
  Grid *grid = &self->grid;
  const End *end = self->terminals[number].end;
  int axis = heading_axis (gate->heading), sign = heading_sign (gate->heading);
  double stub = end ? self->rules->own_clearance : 0, at = grid->lines[!axis].data[across];
  guint along = lines_before (grid, axis, gate->base + sign * (stub - FL_EPSILON)) - (sign < 0);

  if (along >= grid->size[axis] || gate->base < grid->window.low[axis] || gate->base > grid->window.high[axis])
    return FALSE;

  double reach = grid->lines[axis].data[along];
  Stretch stretch = { axis, at, MIN (gate->base, reach), MAX (gate->base, reach), end ? 1U << number : 0 };

  charge += fl_surroundings_wall_charge (&self->surroundings, stretch, self->rules);
  if (isinf (charge))
    return FALSE;
  charge += fl_surroundings_line_charge (&self->surroundings, stretch) + gate->charge + stretch.high - stretch.low;
  scratch_add (grid->ports[number], (Port){ axis ? along * grid->size[0] + across : across * grid->size[0] + along,
                                            to_units (charge + fabs (at - gate->home)), gate });
  return TRUE;
}

static void
add_ports (Search *self, int number, const Gate *gate)
{
  Grid *grid = &self->grid;
  int axis = heading_axis (gate->heading);
  guint home = lines_before (grid, !axis, gate->home - FL_EPSILON);

  if (home == grid->size[!axis] || gate->home < grid->window.low[!axis])
    return;

  gboolean open = add_port (self, number, gate, home, 0);
  gboolean slides = !open || self->rules->status > FL_ROUTE_CLEAR || self->surroundings.track > SAME_TRACK;

  grid->narrow |= !open;
  if (!slides && gate->play == 0 && grid->n_pins == 0)
    return;

  Range range =
      lines_within (grid, !axis, gate->home - gate->slide - SAME_TRACK, gate->home + gate->slide + SAME_TRACK);

  for (guint line = range.first; line < range.end; line++)
    {
      gboolean free = gate->play > 0 || is_pinned_line (grid, axis, (int) line);

      if (line != home && (free || slides))
        add_port (self, number, gate, line, free ? 0 : SLIDE_CHARGE);
    }
}

gboolean
fl_candidates_build (Search *self)
{
  const Surroundings *near = &self->surroundings;
  Grid *grid = &self->grid;

  lay_lines (self, 0);
  lay_lines (self, 1);
  place_pins (self);

  guint n_steps = 2 * grid->size[0] * grid->size[1];

  self->router->effort += n_steps / 2 + grid->barriers.length * grid->barriers.length / PAIRS_PER_POINT;
  if (2 * n_steps * (grid->n_pins + 1) > MAX_STATES)
    return FALSE;
  memset (scratch_reserve (grid->steps, n_steps), 0, n_steps * sizeof (guint32));
  for (int axis = 0; axis < 2; axis++)
    {
      for (const Run *run = near->runs[axis]; run < near->runs[axis] + near->n_runs[axis]; run++)
        if (!run->trunk)
          mark_run (self, axis, run);
      favour_pinned_lines (grid, axis);
    }
  for (guint i = 0; i < near->n_walls; i++)
    mark_wall (self, &near->walls[i]);
  for (int number = 0; number < 2; number++)
    {
      grid->ports[number].length = 0;
      for (guint i = 0; i < self->terminals[number].n_gates; i++)
        add_ports (self, number, &self->terminals[number].gates[i]);
    }
  return TRUE;
}
