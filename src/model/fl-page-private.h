#pragma once

#include "fl-page.h"

FlPage *fl_page_new (FlDocument *document, FlId id);
void fl_page_free (FlPage *self);

/* Shares every item of @source with the empty page @self. */
void fl_page_share (FlPage *self, const FlPage *source);

/* Makes @item, which may be NULL, the one with @id. Nothing is recorded and nobody is told. */
void fl_page_store (FlPage *self, FlId id, const FlItem *item);

/* Stores @item, records the change and tells the observers. */
void fl_document_change_item (FlDocument *self, FlPage *page, FlId id, const FlItem *item);
