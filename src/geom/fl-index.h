/* A spatial index of rectangles. Each call costs by what lies near its area, not by the size of the index. */
#pragma once

#include "fl-geom.h"

typedef struct _FlIndex FlIndex;

FlIndex *fl_index_new (void);
void fl_index_free (FlIndex *self);

/* The index neither owns nor reads @value. */
void fl_index_insert (FlIndex *self, FlRect bounds, gpointer value);

/* @bounds must be those that @value was inserted with. */
void fl_index_remove (FlIndex *self, FlRect bounds, gpointer value);

/* Appends to @found each value whose bounds meet @area, edges included. */
void fl_index_query (const FlIndex *self, FlRect area, GPtrArray *found);

/* The same, but gives up and returns %FALSE once @found would hold more than @limit. */
gboolean fl_index_query_some (const FlIndex *self, FlRect area, GPtrArray *found, guint limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlIndex, fl_index_free)
