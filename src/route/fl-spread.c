#include <stdlib.h>
#include <string.h>

#include "fl-spread-private.h"

/* Corners that come this near to each other, end to end, count as lying side by side. */
#define CORNER_ROOM 4.0
/* An end gives way to a box sooner than the middle of a line does. */
#define END_MARGIN 10.0

/* What a strand gives up, step by step, until it fits between its neighbours. */
static const struct
{
  double side, channel, margin;
  double overflow; /* the share of the room by the corners that an end uses */
  gboolean anchors;
} squeezes[] = {
  { 20, SPACING, FL_ROUTE_MARGIN, 0, TRUE },
  { 14, SPACING, 14, 0, TRUE },
  { 10, 10, 12, 0, TRUE },
  { 8, 8, 10, 0, TRUE },
  { MIN_SPACING, MIN_SPACING, ARROW_ROOM, 0, TRUE },
  { MIN_SPACING, MIN_SPACING, ARROW_ROOM, 0, FALSE },
  { MIN_SPACING, MIN_SPACING, 5, 0, FALSE },
  { MIN_SPACING, MIN_SPACING, 5, 0.7, FALSE },
  { 4, 4, 4, 0.7, FALSE },
  { 3.05, 3.05, 2, 1, FALSE },
  { 2, 2, 1, 1, FALSE },
  { 1, 1, 1, 1, FALSE },
  { 0, 0, 1, 1, FALSE },
};

#define LAST_SQUEEZE (G_N_ELEMENTS (squeezes) - 1)
/* From this step on, a jog is no longer made any wider. */
#define JOG_SQUEEZE 3
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* How far the segment that follows the strand at one end of its extent goes. */
static double
onward_length (const Strand *strand, int which)
{
  const FlPoint *a = &strand->line->points[strand->index], *b = a + 1;

  if (!strand->turns[which])
    return 0;
  return which ^ (a->x + a->y > b->x + b->y) ? fl_point_distance (b[0], b[1]) : fl_point_distance (a[0], a[-1]);
}

/* Lines that take the same course keep to the same hand all the way. */
static double
handedness (const Strand *strand)
{
  const Line *line = strand->line;
  Heading heading = heading_between (line->points[strand->index], line->points[strand->index + 1]);
  FlPoint first = line->points[0], last = line->points[line->n_points - 1];
  gboolean reversed = first.x != last.x ? first.x > last.x : first.y > last.y;

  return ((heading == SOUTH || heading == WEST) != reversed ? 1.0 : -1.0) * line->id;
}

/* On one track, a line goes to the side where it parts from the others, and the first to part goes furthest. */
static int
compare_places (const void *first, const void *second)
{
  const Place *p = first, *q = second;

  if (p->at != q->at)
    return p->at < q->at ? -1 : 1;

  const Strand *a = p->strand, *b = q->strand;
  int order = COMPARE (a->turns[0] + a->turns[1], b->turns[0] + b->turns[1]);

  if (!order)
    order = COMPARE (a->turns[0] * (a->from - b->from) - a->turns[1] * (a->to - b->to),
                     b->turns[1] * (a->to - b->to) - b->turns[0] * (a->from - b->from));
  if (!order)
    order = COMPARE (a->turns[0] * onward_length (a, 0) + a->turns[1] * onward_length (a, 1),
                     b->turns[0] * onward_length (b, 0) + b->turns[1] * onward_length (b, 1));
  if (!order)
    order = COMPARE (handedness (a), handedness (b));
  return order ? order : COMPARE (a->index, b->index);
}

/* Whether the two branch off one trunk in opposite directions. */
static gboolean
fork_from_trunk (const Strand *a, const Strand *b)
{
  for (int number = 0; number < 2; number++)
    {
      FlPolyline p = line_route (a->line), q = line_route (b->line);

      if (a->index == (number ? p.n_points - 3 : 1) && b->index == (number ? q.n_points - 3 : 1)
          && (a->to == b->from || b->to == a->from)
          && fl_point_equal (route_point (p, number, 0), route_point (q, number, 0))
          && fl_ends_may_merge (&a->line->ends[number], &b->line->ends[number]))
        return TRUE;
    }
  return FALSE;
}

static Link
link_between (const Strand *a, const Strand *b, guint before)
{
  Link link = { before, a->line == b->line ? LINK_JOG : LINK_CHANNEL };

  for (int which = 0; which < 2; which++)
    {
      const End *p = strand_end (a, which), *q = strand_end (b, which);

      if (!p || !q || !p->box || p->box != q->box)
        continue;
      if (fl_ends_may_merge (p, q))
        return (Link){ before, LINK_MERGED };
      link.kind = LINK_SIDE;
    }
  if (link.kind == LINK_CHANNEL && fork_from_trunk (a, b))
    link.kind = LINK_MERGED;
  return link;
}

/* Links a strand to those that it sees when it looks back, and puts it in front of them. The rest follows from that. */
static void
link_strand (Spread *self, Strand *strand)
{
  Sight *sights = scratch_reserve (self->skyline, self->skyline.length + 2);
  double from = strand->from - (strand->turns[0] ? CORNER_ROOM : 0),
         to = strand->to + (strand->turns[1] ? CORNER_ROOM : 0);
  guint first = 0, end;

  for (guint n = self->skyline.length; n > 1; n -= n / 2)
    first += sights[first + n / 2].from <= from ? n / 2 : 0;
  strand->first_link = self->links.length;
  for (end = first; end < self->skyline.length && (end == first || sights[end].from < to); end++)
    {
      const Strand *other = sights[end].strand < 0 ? NULL : &self->strands.data[sights[end].strand];

      if (other
          && MIN (other->overflow[1], other->walls[1]) + squeezes[0].side > MAX (strand->overflow[0], strand->walls[0])
          && (other->rank != RANK_FIXED || strand->rank != RANK_FIXED))
        scratch_add (self->links, link_between (other, strand, sights[end].strand));
    }
  strand->n_links = self->links.length - strand->first_link;

  Sight rest = { to, sights[end - 1].strand };
  guint n_new = end < self->skyline.length && sights[end].from == to ? 1 : 2;

  first += sights[first].from < from;
  memmove (&sights[first + n_new], &sights[end], (self->skyline.length - end) * sizeof (Sight));
  self->skyline.length += first + n_new - end;
  sights[first] = (Sight){ from, (int) (strand - self->strands.data) };
  if (n_new == 2)
    sights[first + 1] = rest;
}

static double
link_gap (const Link *link, const Strand *before, const Strand *after)
{
  guint squeeze = MAX (before->squeeze, after->squeeze);

  switch (link->kind)
    {
    case LINK_MERGED:
      return 0;
    case LINK_SIDE:
      return squeezes[squeeze].side;
    case LINK_JOG:
      /* A jog may stay as small as it is, but must not vanish or turn over. */
      return MIN (MAX (squeezes[squeeze].channel, 1), squeeze < JOG_SQUEEZE ? INFINITY : after->at - before->at);
    default:
      return squeezes[squeeze].channel;
    }
}

static void
set_own_limits (Strand *strand)
{
  gboolean is_end = !strand->turns[0] || !strand->turns[1];
  double margin = MIN (squeezes[strand->squeeze].margin, is_end ? END_MARGIN : INFINITY),
         share = squeezes[strand->squeeze].overflow;

  strand->lowest =
      MAX (strand->limits[0] + (strand->overflow[0] - strand->limits[0]) * share, strand->walls[0] + margin);
  strand->highest =
      MIN (strand->limits[1] + (strand->overflow[1] - strand->limits[1]) * share, strand->walls[1] - margin);
  if (strand->anchored && squeezes[strand->squeeze].anchors)
    strand->lowest = strand->highest = strand->want;
  if (strand->squeeze == LAST_SQUEEZE)
    {
      strand->lowest = MIN (strand->lowest, strand->at);
      strand->highest = MAX (strand->highest, strand->at);
    }
  if (strand->rank == RANK_FIXED)
    strand->lowest = strand->highest = strand->at;
}

#define FIELD(strand, offset) G_STRUCT_MEMBER (double, strand, offset)

/* Raises one field of each strand to keep its gaps from those before it, and lowers another likewise. */
static void
propagate (Spread *self, gsize rising, gsize falling)
{
  const Place *order = self->order.data;

  for (guint i = 0; i < self->order.length; i++)
    {
      Strand *up = order[i].strand, *down = order[self->order.length - 1 - i].strand;

      for (const Link *link = self->links.data + up->first_link; link < self->links.data + up->first_link + up->n_links;
           link++)
        {
          Strand *before = &self->strands.data[link->before];
          double least = FIELD (before, rising) + link_gap (link, before, up);

          FIELD (up, rising) = MAX (FIELD (up, rising), least);
        }
      for (const Link *link = self->links.data + down->first_link;
           link < self->links.data + down->first_link + down->n_links; link++)
        {
          Strand *before = &self->strands.data[link->before];
          double most = FIELD (down, falling) - link_gap (link, before, down);

          FIELD (before, falling) = MIN (FIELD (before, falling), most);
        }
    }
}

static void
propagate_limits (Spread *self)
{
  propagate (self, G_STRUCT_OFFSET (Strand, lowest), G_STRUCT_OFFSET (Strand, highest));
}

/* Shrinks the gaps of each group of strands until it fits. */
static void
squeeze_to_fit (Spread *self)
{
  Strand *first = self->strands.data, *end = first + self->strands.length;

  for (gboolean squeezed = TRUE; squeezed;)
    {
      squeezed = FALSE;
      for (Strand *strand = first; strand < end; strand++)
        set_own_limits (strand);
      propagate_limits (self);
      for (Strand *strand = first; strand < end; strand++)
        if (strand->lowest > strand->highest + FL_EPSILON && strand->squeeze < LAST_SQUEEZE)
          {
            strand->squeeze++;
            squeezed = TRUE;
          }
    }
}

/* Pushing the strands apart upward gives one legal placing and downward another, so halfway between is legal too,
 * and centres each group on the place that it wants. */
static void
place_rank (Spread *self, Rank rank)
{
  Strand *first = self->strands.data, *end = first + self->strands.length;

  for (Strand *strand = first; strand < end; strand++)
    {
      double want = CLAMP (strand->want, strand->lowest, strand->highest);

      strand->pushed_up = strand->rank == rank ? want : strand->lowest;
      strand->pushed_down = strand->rank == rank ? want : strand->highest;
    }
  propagate (self, G_STRUCT_OFFSET (Strand, pushed_up), G_STRUCT_OFFSET (Strand, pushed_down));
  for (Strand *strand = first; strand < end; strand++)
    {
      double at = (strand->pushed_up + strand->pushed_down) / 2;

      if (strand->rank != rank)
        continue;
      if ((at != strand->want || (strand->turns[0] && strand->turns[1])) && squeezes[strand->squeeze].overflow < 1)
        at = floor (at + 0.5);
      strand->lowest = strand->highest = strand->want = CLAMP (at, strand->lowest, strand->highest);
    }
  propagate_limits (self);
}

static void
note_clash (FlRouter *router, const Strand *strand)
{
  fl_line_touch (router, strand->line, FOUND_CLASH);
  strand->line->disturbed = area_union (strand->line->disturbed, line_segment (strand->line, strand->index));
}

static void
note_clashes (Spread *self, FlRouter *router, Strand *strand)
{
  for (guint i = 0; strand->squeeze > 0 && i < strand->n_links; i++)
    {
      const Link *link = &self->links.data[strand->first_link + i];
      Strand *before = &self->strands.data[link->before];

      if (link->kind != LINK_MERGED && before->line != strand->line && strand->at - before->at < MIN_SPACING - 0.02
          && MIN (strand->to, before->to) > MAX (strand->from, before->from))
        {
          note_clash (router, strand);
          note_clash (router, before);
        }
    }
}

void
fl_spread_solve (Spread *self, FlRouter *router)
{
  Strand *first = self->strands.data, *end = first + self->strands.length;
  Place *order = scratch_reserve (self->order, self->strands.length);

  self->order.length = self->links.length = self->skyline.length = 0;
  for (Strand *strand = first; strand < end; strand++)
    order[self->order.length++] = (Place){ strand->at, strand };
  qsort (order, self->order.length, sizeof (Place), compare_places);
  scratch_reserve (self->links, 1);
  scratch_add (self->skyline, (Sight){ -INFINITY, -1 });
  for (guint i = 0; i < self->order.length; i++)
    link_strand (self, order[i].strand);

  squeeze_to_fit (self);
  for (Rank rank = 0; rank < RANK_FIXED; rank++)
    place_rank (self, rank);
  for (Strand *strand = first; strand < end; strand++)
    if (strand->rank != RANK_FIXED)
      strand->at = tidy (strand->want);
  for (Strand *strand = first; strand < end; strand++)
    note_clashes (self, router, strand);
}
