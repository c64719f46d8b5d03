#include "fl-surroundings-private.h"

/* A box this close to an end's box may leave no way out. */
#define CROWDING 5.99
#define CROWDED_TOLL 4.0
#define BLOCKED_TOLL 40.0
#define WALLS_OF_A_BOX 5
/* For crossing the edge of a frame that the line has no business leaving, or entering. */
#define FRAME_FARE 100
/* A line that was steered by hand does not go out of its way to save a crossing. */
#define PINNED_SHARE 0.1
/* While an update has done more work than these allow, lines ignore each other, which is far quicker. So a hopeless
 * tangle takes time in proportion to its size. */
#define FREE_EFFORT 400000
#define EFFORT_PER_SEARCH 1500
/* At twice that, boxes are piled up, and a line among more than this many gives up sooner. */
#define FEW_WALLS 80

void
fl_surroundings_begin (Surroundings *self, const Line *line)
{
  guint64 allowance = FREE_EFFORT + (guint64) EFFORT_PER_SEARCH * self->router->n_searches;

  self->line = line;
  self->track = SAME_TRACK;
  self->crossing_charge = self->router->crossing_charge * (line->n_pins > 0 ? PINNED_SHARE : 1);
  self->max_walls = self->router->effort > 2 * allowance ? FEW_WALLS : MAX_WALLS;
  if (self->router->effort > allowance)
    self->crossing_charge = 0;
  for (int number = 0; number < 2; number++)
    self->crowds[number] = area_inflate (end_area (&line->ends[number]), CROWDING);
}

static void
add_wall (Surroundings *self, Area area, guint stops, guint owners, gboolean crowding)
{
  self->walls[self->n_walls++] = (Wall){ area, stops, owners, crowding };
}

static void
add_edges (Surroundings *self, const Box *frame, Area near)
{
  const End *ends = self->line->ends;
  guint n_inside = area_meets (frame->area, end_area (&ends[0])) + area_meets (frame->area, end_area (&ends[1]));
  gboolean needless = n_inside == 2 || (n_inside == 0 && !(frame->flags & FL_ROUTE_BOX_LANE));

  for (Heading side = 0; side < N_HEADINGS; side++)
    {
      Area edge = area_side (frame->area, side);

      if (area_meets (edge, near))
        self->walls[self->n_walls++] =
            (Wall){ edge, 1 << !heading_axis (side), 0, TRUE,
                    needless && frame != ends[0].box && frame != ends[1].box ? FRAME_FARE : 0 };
    }
}

static void
add_box (Surroundings *self, const Box *box, Area near)
{
  guint owners = 0;
  gboolean holds_an_end = FALSE, crowding = FALSE, text_is_crossed = FALSE;

  if (!(box->flags & FL_ROUTE_BOX_FRAME) && area_is_none (box->text) && !area_meets (box->area, self->crowds[0])
      && !area_meets (box->area, self->crowds[1]))
    {
      add_wall (self, box->area, BOTH_AXES, 0, FALSE);
      return;
    }

  for (int number = 0; number < 2; number++)
    {
      const End *end = &self->line->ends[number];
      Area area = end_area (end);

      if (end->box == box)
        {
          owners |= 1 << number;
          holds_an_end |= fl_end_is_inward (end);
          text_is_crossed |= end->pinned != NO_HEADING;
        }
      else if (end_other (end)->box != box && !end->is_cut)
        {
          holds_an_end |= area_holds (box->area, area);
          text_is_crossed |= area_meets (box->text, area);
        }
      crowding |= end->box != box && area_meets (box->area, self->crowds[number]);
    }
  if (holds_an_end || (!owners && (box->flags & FL_ROUTE_BOX_FRAME)))
    add_edges (self, box, near);
  else if (!(box->flags & FL_ROUTE_BOX_FRAME) || !area_holds (box->area, end_area (&self->line->ends[owners == 1]))
           || owners == BOTH_ENDS)
    add_wall (self, box->area, BOTH_AXES, owners, crowding);
  /* An end may cross its own box's text if it is pinned there, or if that is a title on its way out. */
  if (area_meets (box->text, near) && (owners || !text_is_crossed))
    add_wall (self, box->text, BOTH_AXES,
              text_is_crossed || (!holds_an_end && (box->flags & FL_ROUTE_BOX_FRAME)) ? owners : 0, TRUE);
}

void
fl_surroundings_keep_own_walls (Surroundings *self)
{
  const End *ends = self->line->ends;

  self->n_walls = 0;
  for (int number = 0; number < 2; number++)
    if (ends[number].box && (number == 0 || ends[0].box != ends[1].box))
      add_box (self, ends[number].box, ends[number].box->area);
}

gboolean
fl_surroundings_gather_walls (Surroundings *self, Area area)
{
  GPtrArray *found = self->router->found;
  gboolean fits = fl_router_find (self->router, self->router->box_index, area, self->max_walls);

  self->n_walls = 0;
  for (guint i = 0; fits && i < found->len; i++)
    {
      const Box *box = found->pdata[i];

      if (!(box->flags & FL_ROUTE_BOX_UNSEEN) || box == self->line->ends[0].box || box == self->line->ends[1].box)
        add_box (self, box, area);
      fits = self->n_walls + WALLS_OF_A_BOX <= self->max_walls;
    }
  if (!fits)
    fl_surroundings_keep_own_walls (self);
  return fits;
}

/* Notes whether the run is the last stretch to @end, on a box that this line uses too. */
static void
note_shared_box (const Surroundings *self, Run *run, const End *end)
{
  const End *ends = self->line->ends, *own = &ends[end_number (end)];

  if (!end->box || (end->box != ends[0].box && end->box != ends[1].box))
    return;
  run->end = end;
  run->trunk |= fl_ends_may_merge (own, end) && (own->pinned == NO_HEADING || own->pinned == end->side)
                && fabs (run->at - fl_end_home (own, end->side)) < SAME_TRACK;
}

void
fl_surroundings_gather_runs (Surroundings *self, Area area)
{
  GPtrArray *found = self->router->found;

  self->n_runs[0] = self->n_runs[1] = 0;
  self->blind = self->crossing_charge > 0 && !fl_router_find (self->router, self->router->line_index, area, MAX_RUNS);
  for (guint i = 0; self->crossing_charge > 0 && i < found->len; i++)
    {
      const Line *line = found->pdata[i];

      for (guint k = 0; line->id != self->line->id && line->square && k + 1 < line->n_points; k++)
        {
          Area segment = line_segment (line, k);
          int axis = segment.low[0] == segment.high[0];

          if (!area_meets (segment, area))
            continue;
          if (self->n_runs[0] + self->n_runs[1] == MAX_RUNS)
            {
              self->n_runs[0] = self->n_runs[1] = 0;
              self->blind = TRUE;
              return;
            }

          Run *run = &self->runs[axis][self->n_runs[axis]++];

          *run = (Run){ segment.low[!axis], segment.low[axis], segment.high[axis] };
          run->trunk = self->line->n_pins > 0 && fl_pins_lie_on (self->line, line->points[k], line->points[k + 1]);
          if (k == 0)
            note_shared_box (self, run, &line->ends[0]);
          if (k + 2 == line->n_points)
            note_shared_box (self, run, &line->ends[1]);
        }
    }
}

double
fl_wall_toll (const Wall *wall, const Rules *rules)
{
  if (rules->status < FL_ROUTE_CROWDED)
    return INFINITY;
  if (wall->crowding)
    return CROWDED_TOLL;
  return rules->status == FL_ROUTE_CROWDED ? INFINITY : BLOCKED_TOLL;
}

double
fl_surroundings_wall_charge (const Surroundings *self, Stretch stretch, const Rules *rules)
{
  int axis = stretch.axis;
  double charge = 0;

  for (const Wall *wall = self->walls; wall < self->walls + self->n_walls; wall++)
    {
      Area area = area_inflate (wall->area, wall_clearance (wall, rules));
      double inside = MIN (stretch.high, area.high[axis]) - MAX (stretch.low, area.low[axis]);

      if ((inside > 0) & (area.low[!axis] < stretch.at) & (stretch.at < area.high[!axis]) && (wall->stops >> axis & 1)
          && !(wall->owners & stretch.owners))
        charge += inside * fl_wall_toll (wall, rules);
      if (wall->fare && !(wall->stops >> axis & 1) && stretch.low < wall->area.low[axis]
          && wall->area.low[axis] <= stretch.high && wall->area.low[!axis] < stretch.at
          && stretch.at < wall->area.high[!axis])
        charge += wall->fare;
    }
  return charge;
}

double
fl_surroundings_line_charge (const Surroundings *self, Stretch stretch)
{
  const Run *along = self->runs[stretch.axis], *across = self->runs[!stretch.axis];
  guint n_crossings = 0;
  gboolean overlaps = FALSE;

  for (const Run *run = across; run < across + self->n_runs[!stretch.axis]; run++)
    n_crossings += (stretch.low < run->at) & (run->at <= stretch.high) & (run->low < stretch.at)
                   & (stretch.at < run->high) & !run->trunk;
  for (const Run *run = along; run < along + self->n_runs[stretch.axis]; run++)
    overlaps |= (fabs (run->at - stretch.at) < self->track) & (run->low < stretch.high) & (stretch.low < run->high)
                & !run->trunk;
  return n_crossings * self->crossing_charge + overlaps * surroundings_overlap_charge (self);
}
