/* A priority queue of numbers, the least first: a binary heap. */
#pragma once

#include <glib.h>

typedef struct
{
  guint64 *keys; /* from index 1 */
  guint length, capacity;
} FlQueue;

static inline void
fl_queue_clear (FlQueue *self)
{
  g_free (self->keys);
  *self = (FlQueue){ 0 };
}

static inline void
fl_queue_push (FlQueue *self, guint64 key)
{
  guint place = ++self->length;

  if (G_UNLIKELY (place >= self->capacity))
    {
      self->capacity = MAX (256, 2 * self->capacity);
      self->keys = g_renew (guint64, self->keys, self->capacity);
    }

  guint64 *keys = self->keys;

  for (; place > 1 && key < keys[place / 2]; place /= 2)
    keys[place] = keys[place / 2];
  keys[place] = key;
}

/* The queue must not be empty. */
static inline guint64
fl_queue_pop (FlQueue *self)
{
  guint64 *keys = self->keys, least = keys[1], last = keys[self->length];
  guint length = --self->length, place = 1;

  for (guint child = 2; child <= length; place = child, child *= 2)
    {
      child += keys[child + 1] < keys[child];
      if (last <= keys[child])
        break;
      keys[place] = keys[child];
    }
  keys[place] = last;
  return least;
}
