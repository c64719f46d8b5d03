#pragma once

#include "fl-editor-private.h"

/* Adds copies of all that is on @source, moved by @offset, to the current page, and selects them. They join no holder.
 */
void fl_paste_page (FlEditor *self, const FlPage *source, FlPoint offset);

/* The same for the selection, in place. */
void fl_paste_selection (FlEditor *self);

void fl_paste_duplicate (FlEditor *self, int unused);
