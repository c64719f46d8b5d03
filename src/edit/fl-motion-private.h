/* Items that move as one: boxes, all that is inside them, and the connectors between those, routes and pins included.
 */
#pragma once

#include "fl-editor-private.h"

typedef struct
{
  GPtrArray *items; /* as they were at the start */
  GHashTable *ids;
  GPtrArray *tethers; /* the other connectors of the boxes, as they were at the start */
} FlMotion;

/* A connector among @roots takes its free ends along. */
FlMotion *fl_motion_new (FlPage *page, const GPtrArray *roots);
void fl_motion_free (FlMotion *self);

/* Puts the items at @offset from where they started. */
void fl_motion_apply (const FlMotion *self, FlPage *page, FlPoint offset);

/* Draws each tether as a plain line to where its box now is, until it is routed again. */
void fl_motion_stretch (const FlMotion *self, FlPage *page, FlPoint offset);

/* Gives each tether back the route that it started with, for the router to go on from. */
void fl_motion_slacken (const FlMotion *self, FlPage *page);

/* One-off motions. */
void fl_move_items (FlPage *page, const GPtrArray *roots, FlPoint offset);
void fl_move_item (FlPage *page, FlId id, FlPoint offset);

/* Stores @draft with all its geometry moved by @offset. */
const FlItem *fl_put_shifted (FlPage *page, const FlItem *draft, FlPoint offset);

/* Stores the box @id with new bounds, kept within what a file can hold. */
void fl_put_bounds (FlPage *page, FlId id, FlRect bounds);

/* Returns: (transfer full): @roots and all the boxes inside them, from back to front */
GPtrArray *fl_list_with_contents (FlPage *page, const GPtrArray *roots);

/* Returns: (transfer full): an array of @item alone */
GPtrArray *fl_list_of (const FlItem *item);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlMotion, fl_motion_free)
