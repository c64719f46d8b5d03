/* Runs stages 1 to 3 for one line: prices its present route, tries a straight one, and floods a window that widens
 * while a better route could lie outside it. Where space is short, it does so again under easier rules. */
#include "fl-search-private.h"

/* A route keeps its course until another is cheaper by this much, and by this part of its cost. */
#define LOYALTY 24.0
#define LOYAL_SHARE 0.01
/* And it may come this much closer to a box than a new one would. */
#define LENIENCE 1.0

#define FIRST_PAD (3 * FL_ROUTE_MARGIN)
#define MAX_WIDENINGS 6
/* A detour to save crossings stays this near to the first window. */
#define MAX_DETOUR 160.0
/* With more candidates than this, a way round the outside seldom crosses less. */
#define BUSY_POINTS 90

/* A line whose window is too full is routed a leg at a time. */
#define LEG 640.0
#define LEG_PAD 160.0
#define MAX_LEGS 400

static const Rules all_rules[] = {
  { FL_ROUTE_CLEAR, 6, ARROW_ROOM, 0 },        { FL_ROUTE_TIGHT, 1.5, 1.5, 150 },
  { FL_ROUTE_CROWDED, 1.5, ARROW_ROOM, 2000 }, { FL_ROUTE_BLOCKED, 1.5, ARROW_ROOM, 20000 },
  { FL_ROUTE_LOST, 1.5, ARROW_ROOM, 200000 },
};

Search *
fl_search_new (FlRouter *router)
{
  Search *self = g_new (Search, 1);

  /* The surroundings are large, and each search writes only as much of them as it reads. */
  memset (self, 0, G_STRUCT_OFFSET (Search, surroundings));
  self->router = self->surroundings.router = router;
  fl_flood_init (&self->flood);
  return self;
}

void
fl_search_free (Search *self)
{
  for (int i = 0; i < 2; i++)
    {
      g_free (self->grid.lines[i].data);
      g_free (self->grid.units[i].data);
      g_free (self->grid.ports[i].data);
      g_free (self->flood.bearings[i].data);
    }
  g_free (self->grid.steps.data);
  g_free (self->grid.lanes.data);
  g_free (self->grid.barriers.data);
  fl_frontier_clear (&self->flood.frontier);
  g_free (self->flood.ways.data);
  g_free (self->flood.exits.data);
  g_free (self->flood.trail.data);
  g_free (self->course.data);
  g_free (self->best.data);
  g_free (self);
}

/* Takes the course as the best route so far. */
static void
take_course (Search *self, double cost, FlRouteStatus status)
{
  Points spare = self->best;

  self->best = self->course;
  self->course = spare;
  self->best_cost = cost;
  self->best_status = status;
}

static gboolean
gather (Search *self, Area area)
{
  area = area_inflate (area, ARROW_ROOM);
  fl_surroundings_gather_runs (&self->surroundings, area);
  return fl_surroundings_gather_walls (&self->surroundings, area);
}

/* What the present route costs, under the strictest rules that it keeps. */
static double
price_present (Search *self, FlRouteStatus *status)
{
  const Line *line = self->line;
  guint n_segments = line->n_points - 1;
  double cost = fl_terminals_charge (self->terminals, line_route (line)) + (n_segments - 1) * FL_ROUTE_BEND_CHARGE;
  gboolean piecemeal = area_size (line->bounds, 0) * area_size (line->bounds, 1) > LEG * LEG;

  *status = FL_ROUTE_CLEAR;
  if (!piecemeal)
    gather (self, line->bounds);
  for (guint i = 0; i < n_segments; i++)
    {
      Area area = line_segment (line, i);
      int axis = area.low[0] == area.high[0];
      Stretch stretch = { axis, area.low[!axis], area.low[axis], area.high[axis],
                          (i == 0) | (i + 1 == n_segments) << 1 };
      double charge;

      if (piecemeal)
        gather (self, area);
      for (;; ++*status)
        {
          Rules rules = { *status, all_rules[*status].clearance - LENIENCE,
                          all_rules[*status].own_clearance - LENIENCE };

          charge = fl_surroundings_wall_charge (&self->surroundings, stretch, &rules);
          if (!isinf (charge))
            break;
        }
      if (stretch.owners && stretch.high - stretch.low < ARROW_ROOM - LENIENCE)
        *status = MAX (*status, FL_ROUTE_TIGHT);
      cost += stretch.high - stretch.low + charge + fl_surroundings_line_charge (&self->surroundings, stretch);
    }
  return cost + all_rules[*status].charge;
}

/* The ends may slide to make a line straight, which the flood's ports do not. */
typedef struct
{
  const Gate *from, *to;
  double low, high; /* the places that both gates allow */
  double ideal;
} Shot;

static void
try_straight_at (Search *self, const Shot *shot, double at)
{
  const Gate *from = shot->from, *to = shot->to;
  Stretch stretch = { heading_axis (from->heading), tidy (at), MIN (from->base, to->base), MAX (from->base, to->base),
                      BOTH_ENDS };
  double cost = stretch.high - stretch.low + from->charge + to->charge + self->rules->charge;

  /* Of equal places, the one nearest to the ideal wins, whatever order they come in. */
  cost += (at < shot->ideal ? 2 * (shot->ideal - at) : at - shot->ideal) * FL_EPSILON;
  if (at < shot->low || at > shot->high || cost >= self->best_cost)
    return;
  cost += fl_surroundings_wall_charge (&self->surroundings, stretch, self->rules)
          + fl_surroundings_line_charge (&self->surroundings, stretch);
  if (cost >= self->best_cost)
    return;
  self->course.length = 0;
  scratch_add (self->course, fl_end_tip (self->router, self->terminals[0].end, from->side, stretch.at));
  scratch_add (self->course, fl_end_tip (self->router, self->terminals[1].end, to->side, stretch.at));

  double run = coordinate (self->course.data[1], stretch.axis) - coordinate (self->course.data[0], stretch.axis);

  /* A box within another's extents may yet reach past its outline, and the line would then run backward. */
  if (run * heading_sign (from->heading) > 0 && fl_pins_are_met (self->line, points_view (&self->course)))
    take_course (self, cost, self->rules->status);
}

/* Tries the ideal place, and each one beside something that is in the way. */
static void
try_straight_between (Search *self, const Gate *from, const Gate *to)
{
  const Surroundings *near = &self->surroundings;
  int axis = heading_axis (from->heading);
  Shot shot = { from, to, MAX (from->home - from->straight_play, to->home - to->straight_play),
                MIN (from->home + from->straight_play, to->home + to->straight_play) };
  double length = (to->base - from->base) * heading_sign (from->heading);
  double least = length + from->charge + to->charge + self->rules->charge;
  double home = from->straight_play < to->straight_play ? from->home : to->home;

  if (shot.low > shot.high || length < self->rules->own_clearance || least >= self->best_cost
      || !gather (self, area_between (point_on (axis, from->base, shot.low), point_on (axis, to->base, shot.high))))
    return;
  shot.ideal = CLAMP (home, shot.low, shot.high);
  try_straight_at (self, &shot, shot.ideal);
  if (self->best_cost <= least)
    return;
  for (const Wall *wall = near->walls; wall < near->walls + near->n_walls; wall++)
    {
      try_straight_at (self, &shot, wall->area.low[!axis] - self->rules->clearance - SAME_TRACK);
      try_straight_at (self, &shot, wall->area.high[!axis] + self->rules->clearance + SAME_TRACK);
    }
  for (const Run *run = near->runs[axis]; run < near->runs[axis] + near->n_runs[axis]; run++)
    {
      try_straight_at (self, &shot, run->at - near->track - 2 * SAME_TRACK);
      try_straight_at (self, &shot, run->at + near->track + 2 * SAME_TRACK);
    }
  for (guint i = 0; i < MIN (self->line->n_pins, MAX_PINS); i++)
    try_straight_at (self, &shot, coordinate (self->line->pins[i].at, !axis));
}

static void
try_straight (Search *self)
{
  const Terminal *start = &self->terminals[0], *goal = &self->terminals[1];

  for (const Gate *from = start->gates; from < start->gates + start->n_gates; from++)
    for (const Gate *to = goal->gates; to < goal->gates + goal->n_gates; to++)
      if (to->heading == heading_reverse (from->heading))
        try_straight_between (self, from, to);
}

/* Gathers and lays out @window. Returns FALSE if there is too much in it. */
static gboolean
survey (Search *self, Area window)
{
  self->grid.window = window;
  if (self->rules->status == FL_ROUTE_LOST)
    {
      self->surroundings.n_runs[0] = self->surroundings.n_runs[1] = 0;
      fl_surroundings_keep_own_walls (&self->surroundings);
    }
  else if (!gather (self, window))
    return FALSE;
  return fl_candidates_build (self);
}

/* Widens @window on each side through which a route under @cost could leave. Returns whether there was one. */
static gboolean
widen (const Search *self, Area *window, double cost, double most)
{
  gboolean widened = FALSE;

  for (Heading side = 0; side < N_HEADINGS; side++)
    {
      /* Going out and coming back, a route spends twice the distance. */
      double room = (cost - (double) self->flood.escapes[side] / UNITS_PER_PIXEL) / 2;
      int axis = heading_axis (side);

      if (self->flood.escapes[side] == FL_UNREACHED || room <= 0)
        continue;
      *(heading_sign (side) > 0 ? &window->high[axis] : &window->low[axis]) +=
          heading_sign (side) * ceil (MIN (room, most) / FL_ROUTE_MARGIN) * FL_ROUTE_MARGIN;
      widened = TRUE;
    }
  return widened;
}

static Area
first_window (const Search *self)
{
  Area window = area_union (self->terminals[0].area, self->terminals[1].area);

  for (guint i = 0; i < self->line->n_pins; i++)
    window = area_union (window, area_between (self->line->pins[i].at, self->line->pins[i].at));
  return area_inflate (window, FIRST_PAD);
}

/* Whether the window has so much in it that a better route is not worth looking for outside. */
static gboolean
is_busy (const Search *self, guint n_widenings)
{
  if (self->surroundings.n_runs[0] + self->surroundings.n_runs[1] == 0)
    return FALSE;
  return n_widenings > 0
         || (self->grid.size[0] * self->grid.size[1] > BUSY_POINTS && !router_is_thorough (self->router));
}

/* Returns FALSE if the first window is too full to search at once. */
static gboolean
flood_whole (Search *self)
{
  Area window = first_window (self);
  double most = MAX_DETOUR, toll = self->rules->charge;

  /* With a rim, the lines round the ends' boxes are the outermost, and a route may cost a few pixels more. */
  self->grid.rim =
      self->surroundings.crossing_charge > 0 && !router_is_thorough (self->router) ? FIRST_PAD - FL_ROUTE_MARGIN : 0;

  if (!survey (self, window)
      || (self->surroundings.blind && self->line->n_pins == 0 && self->surroundings.n_walls > MAX_WALLS / 8))
    return FALSE;
  for (guint n_widenings = 0;; n_widenings++)
    {
      if (fl_flood_run (self, self->best_cost - toll, FALSE))
        {
          self->course.length = 0;
          fl_walk (self);
          take_course (self, (double) self->flood.cost / UNITS_PER_PIXEL + toll, self->rules->status);
        }

      gboolean has_route = self->best_status <= self->rules->status;

      if (n_widenings == MAX_WIDENINGS || self->rules->status >= FL_ROUTE_BLOCKED
          || (has_route && is_busy (self, n_widenings)) || !widen (self, &window, self->best_cost - toll, most)
          || !survey (self, window))
        return TRUE;
      /* A window too full to see the other lines would make every crossing look free. */
      if (has_route && self->surroundings.blind)
        return TRUE;
      most *= 4;
    }
}

/* A window from @start that reaches @length toward the goal, and takes all of it in once it is that near. */
static Area
leg_window (Area start, Area goal, double length)
{
  Area window = start;

  for (int axis = 0; axis < 2; axis++)
    {
      window.low[axis] = goal.high[axis] >= start.low[axis] - length - LEG_PAD ? MIN (start.low[axis], goal.low[axis])
                                                                               : start.low[axis] - length;
      window.high[axis] = goal.low[axis] <= start.high[axis] + length + LEG_PAD
                              ? MAX (start.high[axis], goal.high[axis])
                              : start.high[axis] + length;
    }
  return area_inflate (window, MIN (LEG_PAD, length / 4));
}

/* Floods a window at a time, each from where the cheapest way toward the goal left the last. */
static void
flood_in_legs (Search *self)
{
  Terminal start = self->terminals[0];
  double length = LEG, cost = self->rules->charge, growth = 0;

  self->course.length = 0;
  self->grid.rim = 0;
  for (guint n_legs = 0; n_legs < MAX_LEGS && length >= FIRST_PAD && growth < LONG_LINE; n_legs++)
    {
      if (!survey (self, area_inflate (leg_window (self->terminals[0].area, self->terminals[1].area, length), growth)))
        {
          length /= 2;
          continue;
        }
      if (!fl_flood_run (self, INFINITY, TRUE))
        {
          growth = 2 * growth + LEG_PAD;
          continue;
        }
      fl_walk (self);
      cost += (double) (self->flood.port ? self->flood.cost : self->flood.frontier.costs[self->flood.last])
              / UNITS_PER_PIXEL;
      if (self->flood.port)
        {
          if (cost < self->best_cost)
            take_course (self, cost, self->rules->status);
          break;
        }

      FlPoint point = self->course.data[self->course.length - 1];
      Heading heading = self->flood.last % N_HEADINGS;
      Gate onward = { heading, heading, coordinate (point, heading_axis (heading)),
                      coordinate (point, !heading_axis (heading)) };

      self->terminals[0] = (Terminal){ NULL, area_between (point, point), { onward }, 1 };
      length *= self->surroundings.n_walls < 4                               ? 2
                : self->surroundings.n_walls > MAX_WALLS / 8 && length > LEG ? 0.25
                                                                             : 1;
      growth = 0;
    }
  self->terminals[0] = start;
}

static gboolean
is_long (Search *self)
{
  Area window = first_window (self);

  return self->line->n_pins == 0 && self->rules->status != FL_ROUTE_LOST
         && MAX (area_size (window, 0), area_size (window, 1)) > LONG_LINE
         && !fl_router_find (self->router, self->router->box_index, window, MAX_WALLS / 4);
}

static void
search_by_rules (Search *self)
{
  double bound = fl_terminals_bent_bound (self->terminals);

  self->grid.narrow = FALSE;
  for (self->rules = all_rules; self->rules < all_rules + G_N_ELEMENTS (all_rules); self->rules++)
    {
      if (self->rules->status <= FL_ROUTE_TIGHT)
        try_straight (self);
      if (bound + self->rules->charge < self->best_cost && (is_long (self) || !flood_whole (self))
          && self->line->n_pins == 0)
        flood_in_legs (self);
      /* A squeeze through a narrow gap may beat a long way round. */
      if (self->best_status <= self->rules->status && !(self->rules->status == FL_ROUTE_CLEAR && self->grid.narrow))
        return;
    }
}

Finding
fl_search_run (Search *self, Line *line, SearchMode mode)
{
  Heading sides[2] = { line->ends[0].side, line->ends[1].side };
  FlRouteStatus present = FL_ROUTE_LOST;

  self->line = line;
  fl_surroundings_begin (&self->surroundings, line);
  if (mode == SEARCH_STRICT)
    self->surroundings.track = MIN_SPACING - SAME_TRACK;
  self->best.length = 0;
  self->best_cost = INFINITY;
  fl_end_count (&line->ends[0], NO_HEADING);
  fl_end_count (&line->ends[1], NO_HEADING);
  fl_terminals_open (self->terminals, line);

  if (line->square && fl_pins_are_met (line, line_route (line)))
    {
      double cost = price_present (self, &present);

      if (isinf (cost))
        present = FL_ROUTE_LOST;
      self->best_cost = cost * (1 - LOYAL_SHARE) - LOYALTY;
    }
  self->best_status = present;
  if (mode != SEARCH_IF_BLOCKED || present > FL_ROUTE_TIGHT)
    search_by_rules (self);
  if (isinf (self->best_cost))
    {
      /* Only waypoints that lead further than the flood can count leave no route at all. */
      guint n_pins = line->n_pins;

      line->n_pins = 0;
      search_by_rules (self);
      line->n_pins = n_pins;
    }

  fl_end_count (&line->ends[0], sides[0]);
  fl_end_count (&line->ends[1], sides[1]);
  return (Finding){ points_view (&self->best), self->best_status,
                    present > self->best_status || present == FL_ROUTE_LOST,
                    self->best_cost >= fl_polyline_length (points_view (&self->best)) + self->router->crossing_charge };
}
