/* Typing in an item's text. Each keystroke is in the document at once, and all of them make one undo entry. */
#pragma once

#include "fl-editor.h"

/* Returns: (nullable): the item whose text is being typed */
const FlItem *fl_editor_get_typing (FlEditor *self);

/* Replaces the bytes from @start up to @end. Returns %FALSE, and changes nothing, if the text would be too long. */
gboolean fl_editor_type (FlEditor *self, guint start, guint end, const char *text);

/* Tells which bytes are selected, or where the cursor is. */
void fl_editor_set_typing_range (FlEditor *self, guint start, guint end);
