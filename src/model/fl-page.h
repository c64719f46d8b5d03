/* The items of one page. Its document owns it, and records each change made inside a transaction. */
#pragma once

#include "fl-item.h"

typedef struct _FlDocument FlDocument;
typedef struct _FlPage FlPage;

FlId fl_page_get_id (const FlPage *self);
FlDocument *fl_page_get_document (const FlPage *self);

/* Items that these calls return are borrowed: each lasts until it is replaced or removed. */

/* Returns: (nullable): the item with this id, or with this key */
const FlItem *fl_page_get (const FlPage *self, FlId id);
const FlItem *fl_page_find (FlPage *self, const char *key);

guint fl_page_count (const FlPage *self);

/* Returns: (transfer full): a reference to every item: the boxes and then the connectors, each from back to front */
GPtrArray *fl_page_list (const FlPage *self);

/* Returns: (transfer full): references to the connectors that end on @box, or to the boxes directly inside it,
 * from back to front. Their cost does not grow with the page. */
GPtrArray *fl_page_connectors_of (FlPage *self, FlId box);
GPtrArray *fl_page_children_of (FlPage *self, FlId box);

/* Whether @ancestor holds @id, at any depth. */
gboolean fl_page_is_inside (const FlPage *self, FlId id, FlId ancestor);

/* A z above, or below, that of every item the page has held. */
double fl_page_front_z (const FlPage *self);
double fl_page_back_z (const FlPage *self);

/**
 * fl_page_put:
 *
 * Stores a copy of @draft in place of the item with its id. A new item goes to the front. It gets a fresh id if it
 * has none, and a fresh key if it has none or its key is taken.
 *
 * Returns: (transfer none): the stored item
 */
const FlItem *fl_page_put (FlPage *self, const FlItem *draft);

/* Removes an item, if it is there. A box takes its connectors and its children with it. */
void fl_page_remove (FlPage *self, FlId id);

/* Returns: (transfer full) (nullable): the first broken rule, for tests: a reference to nothing, a cycle of
 * parents, a repeated key or a position out of range */
char *fl_page_check (FlPage *self);
