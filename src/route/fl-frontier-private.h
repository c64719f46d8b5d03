/* The core of a flood over numbered states, in order of cost plus a lower bound on what remains.
 * The caller takes each next state and offers its neighbours. The memory is kept from one flood to the next. */
#pragma once

#include <string.h>

#include "fl-queue-private.h"

#define FL_UNREACHED G_MAXUINT32
#define FL_FRONTIER_TIES 32

typedef struct
{
  guint32 *costs;  /* the least found for each state */
  guint8 *settled; /* whether that is final */
  guint capacity;
  guint32 limit; /* a state whose cost plus bound reaches this is of no use; the caller may lower it at any time */
  guint32 level; /* the cost plus bound of the state last taken */
  FlQueue queue;
  guint ties[FL_FRONTIER_TIES], n_ties; /* states at that same level, which skip the queue */
} FlFrontier;

static inline void
fl_frontier_clear (FlFrontier *self)
{
  g_free (self->costs);
  g_free (self->settled);
  fl_queue_clear (&self->queue);
  *self = (FlFrontier){ 0 };
}

static inline void
fl_frontier_reset (FlFrontier *self, guint n_states, guint32 limit)
{
  if (n_states > self->capacity || !self->costs)
    {
      self->capacity = MAX (n_states, 2 * self->capacity + 1);
      self->costs = g_renew (guint32, self->costs, self->capacity);
      self->settled = g_renew (guint8, self->settled, self->capacity);
    }
  memset (self->costs, 0xff, n_states * sizeof (guint32));
  memset (self->settled, 0, n_states);
  self->queue.length = self->n_ties = self->level = 0;
  self->limit = limit;
}

/* Records a way to @state, which must be cheaper than costs[state]. @bound must never drop by more than a step costs.
 * Returns FALSE if the way is of no use. */
static inline gboolean
fl_frontier_offer (FlFrontier *self, guint state, guint32 cost, guint32 bound)
{
  guint64 total = (guint64) cost + bound;

  if (total >= self->limit)
    return FALSE;
  self->costs[state] = cost;
  if (total == self->level && self->n_ties < FL_FRONTIER_TIES)
    self->ties[self->n_ties++] = state;
  else
    fl_queue_push (&self->queue, total << 32 | state);
  return TRUE;
}

/* Settles the most promising state. Returns FALSE when none is left under the limit. */
static inline gboolean
fl_frontier_next (FlFrontier *self, guint *state)
{
  do
    {
      if (self->n_ties > 0)
        *state = self->ties[--self->n_ties];
      else if (self->queue.length > 0)
        {
          guint64 key = fl_queue_pop (&self->queue);

          self->level = key >> 32;
          *state = (guint32) key;
        }
      else
        return FALSE;
    }
  while (self->settled[*state]);
  self->settled[*state] = self->level < self->limit;
  return self->settled[*state];
}
