/* Parts of a document as documents of their own, for exports and the clipboard. */
#pragma once

#include "fl-document.h"

/* Returns: (transfer full): a document of @page alone. It shares the items, as fl_document_copy() does. */
FlDocument *fl_excerpt_page (const FlPage *page);

/**
 * fl_excerpt_items:
 *
 * Makes a one-page document of the items named, the boxes inside them, and the connectors between all those boxes.
 * Where a connector's box is left behind, that end becomes free. Items keep their ids and keys.
 *
 * Returns: (transfer full): the document
 */
FlDocument *fl_excerpt_items (FlPage *page, const FlId *ids, guint n_ids);
