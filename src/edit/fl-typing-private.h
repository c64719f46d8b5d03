#pragma once

#include "fl-editor-private.h"
#include "fl-typing.h"

/* Selects the item and starts typing over its text. Called within a command, the typing joins that undo entry. */
void fl_typing_start (FlEditor *self, FlId id);
void fl_typing_finish (FlEditor *self);

/* Whether the text has just been typed up to its end, and runs toward @side. */
gboolean fl_typing_is_at_edge (FlEditor *self, FlSide side);

/* Styles the selected part of the text, or all of the item where that is not possible. */
void fl_typing_restyle (FlEditor *self, const FlStyle *style, FlStyleFields unset);

/* Turns bold, italic or underline on or off for the selected part, or for what is typed next. */
void fl_typing_toggle (FlEditor *self, FlStyleFields field);

/* Gives an item that is not being typed in another text. */
void fl_typing_put_text (FlEditor *self, FlId id, FlText text);
