/* Places parallel segments side by side: in order, apart, within their limits, and near where each wants to be. */
#pragma once

#include "fl-router-private.h"

/* Who chooses first. */
typedef enum
{
  RANK_STRAIGHT, /* a whole line */
  RANK_CENTRED,  /* an end, or the middle of a Z */
  RANK_LOW,      /* the middle of a U, which hugs what it goes round */
  RANK_HIGH,
  RANK_FIXED,
} Rank;

/* A segment that may move across its length. */
typedef struct
{
  Line *line;
  guint index; /* of its first point */
  Rank rank;
  double at;          /* where it is */
  double from, to;    /* its extent */
  gint8 turns[2];     /* which way the line goes on from each of those: -1, 1, or 0 at a tip */
  guint8 anchored;    /* it leaves the place it wants only to keep off another line */
  guint8 squeeze;     /* how far its gaps and margins have had to shrink */
  double walls[2];    /* the nearest on either side, which it keeps a margin from */
  double limits[2];   /* which it may reach */
  double overflow[2]; /* the same, when ends have to crowd toward the corners of their side */
  double want;

  guint first_link, n_links;
  double lowest, highest, pushed_up, pushed_down;
} Strand;

/* Strand number @before must stay before the one that has the link. */
typedef struct
{
  guint before;
  enum
  {
    LINK_CHANNEL,
    LINK_SIDE,
    LINK_MERGED,
    LINK_JOG
  } kind;
} Link;

/* One part of what is seen when looking back across the strands linked so far. */
typedef struct
{
  double from;
  int strand; /* or -1 */
} Sight;

typedef struct
{
  double at;
  Strand *strand;
} Place;

typedef struct
{
  SCRATCH (Strand) strands;
  SCRATCH (Place) order;
  SCRATCH (Link) links;
  SCRATCH (Sight) skyline;
} Spread;

/* Orders the strands, and sets where each one is. Lines that are left too close get FOUND_CLASH. */
void fl_spread_solve (Spread *self, FlRouter *router);

/* The end that the strand is the last stretch to, on the side of its extent numbered @which, or NULL. */
static inline const End *
strand_end (const Strand *strand, int which)
{
  const Line *line = strand->line;
  FlPoint a = line->points[strand->index], b = line->points[strand->index + 1];

  return strand->turns[which] ? NULL : &line->ends[which ^ (a.x + a.y > b.x + b.y)];
}
