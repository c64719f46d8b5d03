#pragma once

#include "fl-editor-private.h"

/* Selects @id alone, or nothing. */
void fl_selection_set (FlEditor *self, FlId id);

/* Selects those of @ids, an array of #FlId, that are on the page. */
void fl_selection_set_ids (FlEditor *self, const GArray *ids);
void fl_selection_set_items (FlEditor *self, const GPtrArray *items);
void fl_selection_toggle (FlEditor *self, FlId id);
void fl_selection_all (FlEditor *self, int wanted);

/* Returns: (transfer full): the selected #FlId */
GArray *fl_selection_ids (FlEditor *self);

/* Returns: (transfer full): the selected items of @kind that are not locked, from back to front */
GPtrArray *fl_selection_list (FlEditor *self, FlItemKind kind);

/* Returns: (transfer full): the selected items that are neither locked nor inside another of them */
GPtrArray *fl_selection_roots (FlEditor *self);
GPtrArray *fl_selection_root_boxes (FlEditor *self);

/* Returns: (transfer full): the selection as a document */
FlDocument *fl_selection_excerpt (FlEditor *self);

const FlTally *fl_selection_tally (FlEditor *self);

/* Returns: (nullable): the selected item, if it is alone and of @kind */
const FlItem *fl_selection_only (FlEditor *self, FlItemKind kind);

/* What a click on @item selects: the outermost group that it is in, short of one that has been entered. */
const FlItem *fl_selection_unit (FlEditor *self, const FlItem *item);

/* Whether @item is selected or is in a group that is. */
gboolean fl_selection_covers (FlEditor *self, const FlItem *item);

FlRect fl_items_extents (const GPtrArray *items);
