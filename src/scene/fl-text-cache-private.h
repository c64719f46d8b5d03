/* Keeps the layouts of recently drawn texts, as shaping costs three times as much as drawing. */
#pragma once

#include "fl-text.h"

typedef struct _FlTextCache FlTextCache;

FlTextCache *fl_text_cache_new (void);
void fl_text_cache_free (FlTextCache *self);

/* Lays out the text of @items' boxes ahead of need. Another thread may do this while the cache is not in use. */
void fl_text_cache_prepare (FlTextCache *self, const FlTheme *theme, const GPtrArray *items);

/* Returns: (transfer none): the layout for @item in its resolved @style, valid until the next call */
PangoLayout *fl_text_cache_get (FlTextCache *self, const FlItem *item, const FlStyle *style);
