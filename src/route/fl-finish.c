/* Stage 4: one axis at a time, works out how far each unfinished segment can move and where it wants to be, and
 * has the segments spread. None passes another, so the crossings stay those that the flood chose. */
#include "fl-spread-private.h"
#include "fl-surroundings-private.h"

/* How far beyond its line's bounds a segment may be pushed: this, and a gap for each end beside its own. */
#define REACH 28.0
#define MAX_REACH 400.0
/* A wall that comes this near to a corner is in the way of the segments on both sides of it. */
#define CORNER_CLEARANCE 7.0
/* A lone end stays in the middle of its side until a box comes this near to it. */
#define ANCHOR_CLEARANCE 5.0
/* A loop stands this much further off its box than other lines do. */
#define LOOP_ROOM 8.0
/* In a larger crowd than this, lines are finished without regard to those that stay as they are. */
#define MAX_NEIGHBOURS 256
/* A line with larger bounds looks round each of its segments in turn. */
#define LARGE_AREA 400000.0

struct _Finisher
{
  FlRouter *router;
  Spread spread;
  SCRATCH (Line *) lines; /* those with strands */
  Surroundings *surroundings;
};

Finisher *
fl_finisher_new (FlRouter *router)
{
  Finisher *self = g_new0 (Finisher, 1);

  self->router = router;
  self->surroundings = g_new (Surroundings, 1);
  self->surroundings->router = router;
  return self;
}

void
fl_finisher_free (Finisher *self)
{
  g_free (self->spread.strands.data);
  g_free (self->spread.order.data);
  g_free (self->spread.links.data);
  g_free (self->spread.skyline.data);
  g_free (self->lines.data);
  g_free (self->surroundings);
  g_free (self);
}

static gboolean
is_unfinished (const Line *line, guint index)
{
  return area_meets (line_segment (line, index), line->unfinished);
}

static void
mark_unfinished (FlRouter *router, Line *line, guint index)
{
  FlPoint middle = fl_point_lerp (line->points[index], line->points[index + 1], 0.5);

  if (!line_may_move (router, line))
    return;
  fl_line_touch (router, line, 0);
  line->unfinished = area_union (line->unfinished, area_between (middle, middle));
}

static void
recruit_side (FlRouter *router, const End *end)
{
  guint n_seen = 0;

  if (!end->box || box_count_ends (end->box, end->side) < 2)
    return;
  for (const End *other = end->box->ends; other && n_seen++ < MAX_NEIGHBOURS; other = other->next)
    if (other->side == end->side && other->line != end->line && other->line->square)
      mark_unfinished (router, other->line, end_number (other) ? other->line->n_points - 2 : 0);
}

static void
recruit_channel (FlRouter *router, const Line *line, Area segment)
{
  int across = segment.low[0] != segment.high[0];
  Area channel = segment;

  channel.low[across] -= SPACING + 1;
  channel.high[across] += SPACING + 1;
  fl_router_find (router, router->line_index, channel, MAX_NEIGHBOURS);
  for (guint i = 0; i < router->found->len; i++)
    {
      Line *other = router->found->pdata[i];

      for (guint k = 0; other != line && other->square && k + 1 < other->n_points; k++)
        {
          Area beside = line_segment (other, k);

          if (beside.low[across] == beside.high[across] && area_meets (beside, channel))
            mark_unfinished (router, other, k);
        }
    }
}

void
fl_finisher_recruit (Finisher *self, const Line *line)
{
  for (guint i = 0; line->square && i + 1 < line->n_points; i++)
    {
      if (!is_unfinished (line, i))
        continue;
      recruit_channel (self->router, line, line_segment (line, i));
      if (i == 0)
        recruit_side (self->router, &line->ends[0]);
      if (i + 2 == line->n_points)
        recruit_side (self->router, &line->ends[1]);
    }
}

/* Sets out the segment that starts at point @index, which moves along @axis, as one that stays where it is. */
static Strand *
add_strand (Finisher *self, Line *line, guint index, int axis)
{
  const FlPoint *a = &line->points[index], *b = a + 1;
  double at = coordinate (*a, axis), start = coordinate (*a, !axis), end = coordinate (*b, !axis);
  gboolean backward = start > end;
  Strand *strand =
      scratch_reserve (self->spread.strands, self->spread.strands.length + 1) + self->spread.strands.length;

  self->spread.strands.length++;
  *strand = (Strand){ line,
                      index,
                      RANK_FIXED,
                      at,
                      MIN (start, end),
                      MAX (start, end),
                      .walls = { -INFINITY, INFINITY },
                      .limits = { at, at },
                      .overflow = { at, at },
                      .want = at };
  strand->turns[backward] = index == 0 ? 0 : coordinate (a[-1], axis) > at ? 1 : -1;
  strand->turns[!backward] = index + 2 == line->n_points ? 0 : coordinate (b[1], axis) > at ? 1 : -1;
  return strand;
}

static void
add_wall (Strand *strand, double at)
{
  if (at <= strand->at)
    strand->walls[0] = MAX (strand->walls[0], at);
  else
    strand->walls[1] = MIN (strand->walls[1], at);
}

static void
find_walls (Strand *strand, const Surroundings *near, int axis)
{
  guint owners = (strand->index == 0) | (strand->index + 2 == strand->line->n_points) << 1;
  double from = strand->from - (strand->turns[0] ? CORNER_CLEARANCE : 0),
         to = strand->to + (strand->turns[1] ? CORNER_CLEARANCE : 0);

  for (const Wall *wall = near->walls; wall < near->walls + near->n_walls; wall++)
    {
      if (!((wall->area.low[!axis] < to) & (from < wall->area.high[!axis]) & (wall->stops >> !axis & 1))
          || (wall->owners & owners))
        continue;
      if (wall->area.high[axis] <= strand->at)
        strand->walls[0] = MAX (strand->walls[0], wall->area.high[axis]);
      else if (wall->area.low[axis] >= strand->at)
        strand->walls[1] = MIN (strand->walls[1], wall->area.low[axis]);
    }
}

/* Whether the end has its side to itself, or shares it only with those that it merges with. */
static gboolean
is_alone (const End *end)
{
  if (!end->box || box_count_ends (end->box, end->side) == 1)
    return TRUE;
  return end_box_has (end, FL_ROUTE_BOX_TIPPED) && end->traffic != LEAVING_LABELLED
         && end->box->n_ends[end->side][end->traffic] == box_count_ends (end->box, end->side);
}

static void
limit_to_side (Strand *strand, const End *end)
{
  fl_end_narrow (end, fl_end_play (end, end->side, ARROW_ROOM), strand->limits);
  fl_end_narrow (end, fl_end_utmost_play (end), strand->overflow);
}

/* A straight line wants a tip, or else the middle of what its two sides have in common. */
static void
aim_straight (Strand *strand)
{
  const End *ends = strand->line->ends;
  gboolean tipped[2] = { end_box_has (&ends[0], FL_ROUTE_BOX_TIPPED), end_box_has (&ends[1], FL_ROUTE_BOX_TIPPED) };
  gboolean curved[2] = { !end_box_has (&ends[0], FL_ROUTE_BOX_PLAIN), !end_box_has (&ends[1], FL_ROUTE_BOX_PLAIN) };
  const End *leader = tipped[0] || tipped[1] ? &ends[tipped[1]] : curved[0] != curved[1] ? &ends[curved[1]] : NULL;

  limit_to_side (strand, &ends[0]);
  limit_to_side (strand, &ends[1]);
  strand->rank = RANK_STRAIGHT;
  strand->want = leader ? fl_end_home (leader, leader->side) : tidy ((strand->limits[0] + strand->limits[1]) / 2);
  strand->anchored = (tipped[0] || tipped[1]) && is_alone (leader);
}

static void
aim_end (Strand *strand, const End *end)
{
  limit_to_side (strand, end);
  strand->rank = RANK_CENTRED;
  strand->want = fl_end_home (end, end->side);
  strand->anchored = is_alone (end);
}

/* Keeps an arrowhead's room, and a loop large enough to read as one. */
static void
keep_stub (Strand *strand, const End *end)
{
  double base = area_edge (end_area (end), end->side);

  /* A route that was drawn by hand, or whose box has grown, may turn between the outline and the extents. */
  FlPoint tip = route_point (line_route (strand->line), end_number (end), 0);
  double start = coordinate (tip, heading_axis (end->side));

  if ((strand->at - base) * (strand->at - start) <= 0)
    base = start;
  else if (end->box == end_other (end)->box && fabs (strand->at - base) > LOOP_ROOM)
    base += LOOP_ROOM * heading_sign (end->side);
  add_wall (strand, base);
}

/* The middle of a Z moves away from a pinned segment, to leave that as long as it can be. The line goes @onward. */
static int
lean_from_pin (const Strand *strand, int onward)
{
  const FlPoint *a = &strand->line->points[strand->index], *b = a + 1;

  return onward * (fl_pins_lie_on (strand->line, a[-1], *a) - fl_pins_lie_on (strand->line, *b, b[1]));
}

static void
aim_middle (Strand *strand, int axis)
{
  const Line *line = strand->line;
  double before = coordinate (line->points[strand->index - 1], axis),
         after = coordinate (line->points[strand->index + 2], axis);

  if (strand->index == 1)
    keep_stub (strand, &line->ends[0]);
  if (strand->index + 3 == line->n_points)
    keep_stub (strand, &line->ends[1]);
  /* It must not slide past a point that the segments beside it go through. */
  for (guint i = 0; i < line->n_pins; i++)
    {
      double at = coordinate (line->pins[i].at, axis), along = coordinate (line->pins[i].at, !axis);

      if (line->pins[i].kind == FL_WAYPOINT_POINT
          && MIN (fabs (along - strand->from), fabs (along - strand->to)) < SAME_TRACK)
        strand->limits[at > strand->at] = strand->overflow[at > strand->at] =
            at > strand->at ? MIN (strand->limits[1], at) : MAX (strand->limits[0], at);
    }

  int lean = strand->turns[0] == strand->turns[1] ? strand->turns[0] : lean_from_pin (strand, after > before ? 1 : -1);

  if (lean)
    {
      strand->rank = lean < 0 ? RANK_LOW : RANK_HIGH;
      strand->want = lean * INFINITY;
    }
  else
    {
      strand->rank = RANK_CENTRED;
      strand->want = (MAX (strand->walls[0], MIN (before, after)) + MIN (strand->walls[1], MAX (before, after))) / 2;
    }
}

/* Lets the strand move within @reach. */
static void
loosen (Strand *strand, const Surroundings *near, Area reach, int axis)
{
  const Line *line = strand->line;

  strand->limits[0] = strand->overflow[0] = reach.low[axis];
  strand->limits[1] = strand->overflow[1] = reach.high[axis];
  find_walls (strand, near, axis);
  if (line->n_points == 2)
    aim_straight (strand);
  else if (strand->index == 0 || strand->index + 2 == line->n_points)
    aim_end (strand, &line->ends[strand->index > 0]);
  else
    aim_middle (strand, axis);
  if (strand->overflow[0] >= strand->overflow[1])
    strand->rank = RANK_FIXED;
  strand->anchored &= strand->want >= MAX (strand->limits[0], strand->walls[0] + ANCHOR_CLEARANCE)
                      && strand->want <= MIN (strand->limits[1], strand->walls[1] - ANCHOR_CLEARANCE);
}

static guint
first_segment (const Line *line, int axis)
{
  return coordinate (line->points[0], axis) != coordinate (line->points[1], axis);
}

static void
enlist (Finisher *self, Line *line)
{
  if (line->visit == self->router->visit || !line->square)
    return;
  line->visit = self->router->visit;
  scratch_add (self->lines, line);
}

/* The area in which the segments from point @first to point @last may move along @axis. */
static Area
reach_of (const Line *line, guint first, guint last, int axis)
{
  Area reach = AREA_NONE;
  guint n_beside = 0;

  for (guint i = MAX (first, 1) - 1; i <= MIN (last + 1, line->n_points - 1); i++)
    reach = area_union (reach, area_between (line->points[i], line->points[i]));
  for (const End *end = line->ends; end < line->ends + 2; end++)
    {
      guint n_ends = end->box ? box_count_ends (end->box, end->side) : 0;

      n_beside = MAX (n_beside, n_ends);
      if (heading_axis (end->side) != axis && (end_number (end) ? last + 1 == line->n_points : first == 0))
        {
          reach.low[axis] = MIN (reach.low[axis], end_area (end).low[axis] + REACH);
          reach.high[axis] = MAX (reach.high[axis], end_area (end).high[axis] - REACH);
        }
    }
  reach.low[axis] -= MIN (REACH + n_beside * SPACING, MAX_REACH);
  reach.high[axis] += MIN (REACH + n_beside * SPACING, MAX_REACH);
  return reach;
}

/* Gathers the walls round @reach and, unless every line is unfinished, enlists the lines there. */
static gboolean
look_round (Finisher *self, const Line *line, Area reach, gboolean everything)
{
  FlRouter *router = self->router;

  reach = area_inflate (reach, FL_ROUTE_MARGIN);
  if (!everything)
    {
      fl_router_find (router, router->line_index, reach, MAX_NEIGHBOURS);
      for (guint i = 0; i < router->found->len; i++)
        enlist (self, router->found->pdata[i]);
    }
  fl_surroundings_begin (self->surroundings, line);
  return fl_surroundings_gather_walls (self->surroundings, reach) || line->status == FL_ROUTE_LOST;
}

/* A straight line from the middle of one side to the middle of another, with both to itself, cannot be bettered. */
static gboolean
is_at_rest (const Line *line)
{
  for (const End *end = line->ends; line->n_points == 2 && end < line->ends + 2; end++)
    if (!is_alone (end) || coordinate (line->points[0], !heading_axis (end->side)) != fl_end_home (end, end->side))
      return FALSE;
  return line->n_points == 2 && line->status == FL_ROUTE_CLEAR;
}

static void
add_strands (Finisher *self, Line *line, int axis, gboolean everything)
{
  gboolean large = area_size (line->bounds, 0) * area_size (line->bounds, 1) > LARGE_AREA, seen = FALSE;
  Area reach = AREA_NONE;

  for (guint i = first_segment (line, axis); i + 1 < line->n_points; i += 2)
    {
      Strand *strand = add_strand (self, line, i, axis);

      if (!is_unfinished (line, i) || is_at_rest (line) || fl_pins_lie_on (line, line->points[i], line->points[i + 1]))
        continue;
      if (large || area_is_none (reach))
        {
          reach = large ? reach_of (line, i, i + 1, axis) : reach_of (line, 0, line->n_points - 1, axis);
          seen = look_round (self, line, reach, everything);
        }
      if (!seen)
        continue;
      loosen (strand, self->surroundings, reach, axis);
      if (strand->turns[0] && strand->turns[1] && strand->rank != RANK_FIXED && line_is_trembling (self->router, line))
        {
          strand->rank = RANK_CENTRED;
          strand->want = strand->at;
        }
    }
}

static void
move_strand (FlRouter *router, const Strand *strand, int axis, FlPoint *points)
{
  const Line *line = strand->line;

  set_coordinate (&points[strand->index], axis, strand->at);
  set_coordinate (&points[strand->index + 1], axis, strand->at);
  if (strand->index == 0)
    points[0] = fl_end_tip (router, &line->ends[0], line->ends[0].side, strand->at);
  if (strand->index + 2 == line->n_points)
    points[line->n_points - 1] = fl_end_tip (router, &line->ends[1], line->ends[1].side, strand->at);
}

/* Moves one line's strands, unless a segment would vanish or turn over, as may happen in a crowd or on a curved
 * outline. */
static void
move_line (FlRouter *router, const Strand *first, const Strand *end, int axis)
{
  Line *line = first->line;
  FlPoint *points = NULL;
  double furthest = 0;

  for (const Strand *strand = first; strand < end; strand++)
    {
      double distance = fabs (strand->at - coordinate (line->points[strand->index], axis));

      if (distance == 0)
        continue;
      if (!points)
        points =
            memcpy (scratch_reserve (router->course, line->n_points), line->points, line->n_points * sizeof (FlPoint));
      move_strand (router, strand, axis, points);
      furthest = MAX (furthest, distance);
    }
  if (!points || !fl_line_keeps_headings (line, points))
    return;
  for (const Strand *strand = first; strand < end; strand++)
    if (strand->at != coordinate (line->points[strand->index], axis))
      {
        FlPoint middle = fl_point_lerp (points[strand->index], points[strand->index + 1], 0.5);

        line->unfinished = area_union (line->unfinished, area_between (middle, middle));
      }
  fl_line_touch (router, line, OWED_REPORT | OWED_LABEL);
  if (router->edited && furthest > TREMBLE + fl_point_distance (router->focus, router->last_focus))
    line->flags |= WAS_FLUNG;
  fl_line_set_route (router, line, (FlPolyline){ points, line->n_points });
}

static void
finish_axis (Finisher *self, int axis)
{
  FlRouter *router = self->router;
  guint n_whole = 0;

  router->visit++;
  self->lines.length = self->spread.strands.length = 0;
  for (guint i = 0; i < router->touched->len; i++)
    {
      Line *line = router->touched->pdata[i];

      if (!area_is_none (line->unfinished))
        {
          enlist (self, line);
          n_whole++;
        }
    }

  gboolean everything = n_whole == g_hash_table_size (router->lines);

  for (guint i = 0; i < self->lines.length; i++)
    add_strands (self, self->lines.data[i], axis, everything);
  if (self->spread.strands.length == 0)
    return;
  fl_spread_solve (&self->spread, router);

  const Strand *first = self->spread.strands.data, *last = first + self->spread.strands.length;

  for (const Strand *next = first; first < last; first = next)
    {
      while (next < last && next->line == first->line)
        next++;
      move_line (router, first, next, axis);
    }
}

void
fl_finisher_run (Finisher *self)
{
  finish_axis (self, 0);
  finish_axis (self, 1);
  for (guint i = 0; i < self->router->touched->len; i++)
    ((Line *) self->router->touched->pdata[i])->unfinished = AREA_NONE;
}
