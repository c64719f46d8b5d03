/* Commands on the current page. */
#pragma once

#include "fl-editor-private.h"

gboolean fl_pages_can_add (FlEditor *self);

/* An empty page goes last, and a copy after the current one. */
void fl_pages_add (FlEditor *self, int duplicate);
void fl_pages_delete (FlEditor *self, int unused);
void fl_pages_turn (FlEditor *self, int step);
