/* Changes how items look. */
#pragma once

#include "fl-editor-private.h"
#include "fl-spans-private.h"

/* Styles all of @draft, whose text is @text: what is set for the whole no longer differs along it. */
void fl_restyle_draft (FlItem *draft, FlTextDraft *text, const FlStyle *style, FlStyleFields unset);

/* Stores an item whose text or style has changed. A box grows to fit, and makes room for itself. */
void fl_restyle_put (FlEditor *self, FlItem *draft);

/* A style that sets only the flag @field, to the opposite of what it is in @style. */
FlStyle fl_restyle_toggled (const FlStyle *style, FlStyleFields field);

void fl_restyle_shape (FlEditor *self, FlId id, const FlShape *shape);

/* Commands. */
void fl_restyle_toggle (FlEditor *self, int field);
void fl_restyle_copy (FlEditor *self, int unused);
gboolean fl_restyle_can_paste (FlEditor *self);
void fl_restyle_paste (FlEditor *self, int unused);
void fl_restyle_reset (FlEditor *self, int unused);
