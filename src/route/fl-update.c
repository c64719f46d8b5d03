/* One update: finds the lines that the changes affect, routes them, finishes them and places their labels. */
#include <stdlib.h>

#include "fl-router-private.h"

/* A line this near to a box that came or went may have been keeping its margin from it. */
#define NEAR (FL_ROUTE_MARGIN + 2)
/* A line with larger bounds than this is reviewed only for room that is freed right beside it. */
#define LOCAL 1600.0

#define MAX_SEARCHES 2

#define CHALLENGED_SPAN 800.0
#define MAX_REPAIRS 200
/* An edit that has flooded this many points, which takes a few milliseconds, reroutes no more lines than it must. */
#define MAX_EFFORT 30000
/* These bound the work where boxes and lines are piled up. */
#define MAX_DISTURBED 2000000
#define MAX_CROSSED 64

static double
line_span (const Line *line)
{
  return area_size (line->bounds, 0) + area_size (line->bounds, 1);
}

/* Whether only the part of the line that is near the edit may change. */
static gboolean
is_patched (const Line *line)
{
  return line->square && line->n_pins == 0 && !area_is_none (line->disturbed) && line_span (line) > LONG_LINE;
}

/* Leaves to be finished all of the line that may change. */
static void
unfinish (Line *line)
{
  line->unfinished = is_patched (line) ? area_inflate (line->disturbed, 2 * PATCH_REACH) : AREA_ALL;
}

/* The one place where a line's kind of routing chooses its search. */
static Finding
find_route (FlRouter *self, Line *line, SearchMode mode)
{
  if (fl_line_is_diagonal (line))
    return fl_diagonal_run (self->diagonal, line, mode);
  if (!fl_line_is_direct (line))
    return is_patched (line) ? fl_patch_run (self, line, mode, line->disturbed)
                             : fl_search_run (self->search, line, mode);
  fl_straight_route (self, line);
  return (Finding){ points_view (&self->course), FL_ROUTE_CLEAR, TRUE, FALSE };
}

static void
note_disturbance (FlRouter *self, Line *line, const Disturbance *disturbance)
{
  Area near = area_inflate (disturbance->area, NEAR);

  if (area_meets (line->label_area, near))
    fl_line_touch (self, line, OWED_LABEL);
  if (fl_line_is_direct (line) || !area_meets (line_scope (line), near))
    return;

  gboolean beside = fl_route_meets (line_route (line), near);

  if (beside)
    line->disturbed = area_union (line->disturbed, near);
  if (beside && !(line->flags & GIVEN_ROUTE))
    line->unfinished = area_union (line->unfinished, near);
  if (disturbance->taken && beside)
    fl_line_touch (self, line, OWED_SEARCH);
  else if (!disturbance->taken && (beside || line_span (line) < LOCAL))
    {
      fl_line_touch (self, line, OWED_REVIEW);
      line->freed = area_union (line->freed, near);
    }
}

static void
note_disturbances (FlRouter *self)
{
  guint n_noted = 0;

  for (guint i = 0; i < self->disturbances->len && n_noted < MAX_DISTURBED; i++)
    {
      const Disturbance *disturbance = &g_array_index (self->disturbances, Disturbance, i);

      fl_router_find (self, self->line_index, area_inflate (disturbance->area, NEAR), G_MAXUINT);
      n_noted += self->found->len;
      for (guint k = 0; k < self->found->len; k++)
        note_disturbance (self, self->found->pdata[k], disturbance);
    }
  g_array_set_size (self->disturbances, 0);
}

/* Keeps a route that came with its boxes, and makes any other follow its ends. */
static void
check_line (FlRouter *self, Line *line, gboolean everything)
{
  gboolean carried =
      (line->flags & GIVEN_ROUTE)
      && (!(line->flags & EDITED_LINE) || ((line->flags & EDITED_BOX) && fl_pins_are_met (line, line_route (line))));

  if ((carried || !(line->flags & (EDITED_BOX | EDITED_LINE))) && fl_line_fits (self, line))
    return;
  for (const End *end = line->ends; end < line->ends + 2; end++)
    if (end->moved && line->n_points > 0)
      line->disturbed = area_union (line->disturbed, end_area (end));
  unfinish (line);
  if (!everything)
    fl_finisher_recruit (self->finisher, line);
  if (line->n_points > 0 && !fl_line_is_diagonal (line))
    fl_line_stretch (self, line);
  line->flags = (line->flags & ~GIVEN_ROUTE) | OWED_SEARCH | OWED_REPORT | OWED_LABEL;
}

/* A straight line seldom does, and a long one is dear to search. */
static gboolean
may_gain_by_a_second_look (const FlRouter *self, const Line *line)
{
  return router_is_thorough (self) || (line->n_points > 2 && line_span (line) < CHALLENGED_SPAN);
}

/* The lines that a new route crosses chose theirs without it, so each gets another look. */
static void
challenge_crossed (FlRouter *self, const Line *line)
{
  for (guint i = 0; i + 1 < line->n_points; i++)
    {
      Area segment = line_segment (line, i);

      fl_router_find (self, self->line_index, segment, MAX_CROSSED);
      for (guint k = 0; k < self->found->len; k++)
        {
          Line *other = self->found->pdata[k];

          if (other != line && other->n_searches > 0 && other->square && may_gain_by_a_second_look (self, other)
              && fl_route_meets (line_route (other), segment))
            other->flags |= OWED_SEARCH;
        }
    }
}

/* A branch that took a decision's tip before this line had to share it may now do better at another. */
static void
challenge_sharers (FlRouter *self, const Line *line)
{
  for (const End *end = line->ends; end < line->ends + 2; end++)
    {
      guint n_seen = 0;

      if (!end_box_has (end, FL_ROUTE_BOX_BRANCHING) || !line->square)
        continue;
      for (const End *other = end->box->ends; other && n_seen++ < MAX_CROSSED; other = other->next)
        if (other->line != line && other->side == end->side && line_may_move (self, other->line)
            && !fl_ends_may_merge (end, other))
          fl_line_touch (self, other->line, OWED_SEARCH);
    }
}

static void
reroute (FlRouter *self, Line *line, SearchMode mode, gboolean everything)
{
  gboolean reviewing = !(line->flags & OWED_SEARCH), had_route = line->n_points > 0 || (line->flags & EDITED_BOX);

  if (mode == SEARCH_PLAIN
      && ((line->flags & GIVEN_ROUTE) || line_is_trembling (self, line) || (!everything && self->effort > MAX_EFFORT)))
    mode = SEARCH_IF_BLOCKED;
  line->flags &= ~(OWED_SEARCH | OWED_REVIEW);
  line->n_searches++;
  self->n_searches++;

  Finding finding = find_route (self, line, mode);

  if (reviewing && finding.route.n_points > 0 && !fl_route_meets (finding.route, line->freed))
    return;
  line->status = finding.status;
  if (finding.route.n_points == 0)
    return;
  unfinish (line);
  if (!everything)
    fl_finisher_recruit (self->finisher, line);
  fl_line_set_route (self, line, finding.route);
  line->flags = (line->flags & ~GIVEN_ROUTE) | OWED_REPORT | OWED_LABEL;
  if (had_route && !everything)
    line->flags |= HAS_SWITCHED;
  if (finding.crosses)
    challenge_crossed (self, line);
  challenge_sharers (self, line);
  if (fl_pins_drop_reversal (line))
    {
      fl_line_set_route (self, line, (FlPolyline){ 0 });
      line->flags |= OWED_SEARCH;
      reroute (self, line, mode, everything);
    }
}

typedef struct
{
  double span;
  Line *line;
} Turn;

static int
compare_turns (const void *first, const void *second)
{
  const Turn *a = first, *b = second;

  if (a->span != b->span)
    return a->span < b->span ? -1 : 1;
  if (a->line->order != b->line->order)
    return a->line->order < b->line->order ? -1 : 1;
  return a->line->id < b->line->id ? -1 : 1;
}

static double
least_cost (const Line *line)
{
  Area a = end_area (&line->ends[0]), b = end_area (&line->ends[1]);
  gboolean in_line = FALSE;

  for (int axis = 0; axis < 2; axis++)
    in_line |= a.low[axis] < b.high[axis] && b.low[axis] < a.high[axis];
  return area_distance (a, b) + (in_line ? 0 : 2 * FL_ROUTE_BEND_CHARGE);
}

/* Short and straight lines go first, as they have the fewest good routes to choose from. */
static void
sort_touched (FlRouter *self)
{
  g_autofree Turn *turns = g_new (Turn, self->touched->len + 1);

  for (guint i = 0; i < self->touched->len; i++)
    {
      Line *line = self->touched->pdata[i];

      turns[i] = (Turn){ least_cost (line), line };
    }
  qsort (turns, self->touched->len, sizeof (Turn), compare_turns);
  for (guint i = 0; i < self->touched->len; i++)
    self->touched->pdata[i] = turns[i].line;
}

static void
finish (FlRouter *self, gboolean everything)
{
  guint n_lines = self->touched->len;

  for (guint i = 0; !everything && i < n_lines; i++)
    {
      const Line *line = self->touched->pdata[i];

      if (line->flags & OWED_REPORT)
        fl_finisher_recruit (self->finisher, line);
    }
  fl_finisher_run (self->finisher);
}

/* Where finishing found no room to part two lines, one of them looks for another way. */
static void
repair_clashes (FlRouter *self)
{
  guint n_repairs = 0;

  for (guint i = self->touched->len; i-- > 0 && n_repairs < MAX_REPAIRS;)
    {
      Line *line = self->touched->pdata[i];

      if (!(line->flags & FOUND_CLASH) || line->n_pins > 0 || !line_may_move (self, line)
          || line_is_trembling (self, line))
        continue;
      line->flags |= OWED_SEARCH;
      reroute (self, line, SEARCH_STRICT, FALSE);
      n_repairs++;
    }
  if (n_repairs > 0)
    finish (self, FALSE);
}

/* Orthogonal lines are routed and finished blind to diagonal ones, which then keep off their tracks. */
static void
displace_diagonals (FlRouter *self)
{
  if (!self->has_diagonals)
    return;
  for (guint i = 0; i < self->touched->len; i++)
    {
      const Line *line = self->touched->pdata[i];

      fl_router_find (self, self->line_index, line->square && (line->flags & OWED_REPORT) ? line->bounds : AREA_NONE,
                      MAX_CROSSED * 4);
      for (guint k = 0; k < self->found->len; k++)
        if (fl_line_is_diagonal (self->found->pdata[k]))
          fl_line_touch (self, self->found->pdata[k], OWED_SEARCH);
    }
  sort_touched (self);
  for (guint i = 0; i < self->touched->len; i++)
    {
      Line *line = self->touched->pdata[i];

      if ((line->flags & OWED_SEARCH) && fl_line_is_diagonal (line))
        reroute (self, line, SEARCH_PLAIN, FALSE);
    }
}

/* A label that a changed line now strikes through looks for another place. */
static void
displace_labels (FlRouter *self, const Line *line)
{
  fl_router_find (self, self->line_index, line->bounds, MAX_CROSSED * 4);
  for (guint i = 0; i < self->found->len; i++)
    {
      Line *other = self->found->pdata[i];

      if (other != line && line_may_move (self, other) && !area_is_none (other->label_area)
          && fl_route_meets (line_route (line), other->label_area))
        fl_line_touch (self, other, OWED_LABEL);
    }
}

static void
place_labels (FlRouter *self, gboolean everything)
{
  guint n_lines = self->touched->len;

  for (guint i = 0; !everything && i < n_lines; i++)
    if (((Line *) self->touched->pdata[i])->flags & OWED_REPORT)
      displace_labels (self, self->touched->pdata[i]);
  if (!everything)
    sort_touched (self);
  for (guint i = 0; i < self->touched->len; i++)
    if (((Line *) self->touched->pdata[i])->flags & OWED_LABEL)
      fl_label_place (self, self->touched->pdata[i]);
}

static void
report (FlRouter *self)
{
  for (guint i = 0; i < self->touched->len; i++)
    {
      Line *line = self->touched->pdata[i];
      FlRouteResult result = { line->id, line_route (line), line->status, line->pins, line->n_pins, line->label };

      if (line->flags & OWED_REPORT)
        self->host->routed (&result, self->host_data);
      for (End *end = line->ends; end < line->ends + 2; end++)
        {
          end->moved = FALSE;
          if (end->box)
            end->box->shift = (FlPoint){ 0 };
        }
      if (line->flags & (HAS_SWITCHED | WAS_FLUNG))
        {
          line->switched_in = self->gesture;
          line->switched_at = self->focus;
        }
      line->flags = line->n_searches = 0;
      line->freed = line->disturbed = line->unfinished = AREA_NONE;
    }
  g_ptr_array_set_size (self->touched, 0);
  self->edited = FALSE;
  self->effort = self->n_searches = 0;
  self->last_focus = self->focus;
}

static gboolean
routes_everything (const FlRouter *self)
{
  for (guint i = 0; i < self->touched->len; i++)
    if (((Line *) self->touched->pdata[i])->n_points > 0)
      return FALSE;
  return self->touched->len == g_hash_table_size (self->lines);
}

void
fl_router_update (FlRouter *self)
{
  fl_router_sweep (self);

  gboolean everything = routes_everything (self);

  for (guint i = 0; i < self->touched->len; i++)
    if (((Line *) self->touched->pdata[i])->flags & OWED_CHECK)
      check_line (self, self->touched->pdata[i], everything);
  note_disturbances (self);
  sort_touched (self);
  for (guint pass = 0; pass < MAX_SEARCHES; pass++)
    for (guint i = 0; i < self->touched->len; i++)
      if (((Line *) self->touched->pdata[i])->flags & (OWED_SEARCH | OWED_REVIEW))
        reroute (self, self->touched->pdata[i], SEARCH_PLAIN, everything);
  finish (self, everything);
  repair_clashes (self);
  displace_diagonals (self);
  place_labels (self, everything);
  report (self);
}
