/* An edit to thousands of items, made on a copy of the document in another thread.
 *
 * An editor does this only while something handles its `bulk-edit` signal, and that must end each one. A command or a
 * press that comes sooner waits a moment for the edit, so that the two keep their order, and otherwise cancels it. */
#pragma once

#include "fl-editor.h"

typedef struct _FlBulk FlBulk;

FlBulk *fl_bulk_ref (FlBulk *self);
void fl_bulk_unref (FlBulk *self);

/* Blocks until the result is ready or no longer wanted. Any thread may call it. */
void fl_bulk_wait (FlBulk *self);

/* Makes the result one undo entry if it is ready and @wanted, and else drops it. Does nothing a second time. */
void fl_editor_end_bulk (FlEditor *editor, FlBulk *bulk, gboolean wanted);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlBulk, fl_bulk_unref)
