#pragma once

#include "fl-editor-private.h"

/* It may change items and the selection but not the pages, and makes at most one undo entry. */
typedef void (*FlBulkFunc) (FlEditor *editor, gconstpointer data);

/* Whether an edit to so many items would be made on another thread. */
gboolean fl_bulk_takes (FlEditor *editor, guint n_items);

/* Runs @func, at once or on another thread. In that case a gesture may be started to show the result roughly, and
 * is cancelled when the edit ends. @free_data is nullable. */
void fl_bulk_perform (FlEditor *editor, guint n_items, FlBulkFunc func, gpointer data, GDestroyNotify free_data);

/* Ends the edit that is under way, if any. */
void fl_bulk_finish (FlEditor *editor);
