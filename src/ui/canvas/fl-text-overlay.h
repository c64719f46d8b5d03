/* The text view that lies over an item while its text is typed. The editor owns the text and its styles; this hands
 * it each change and shows what it then holds. */
#pragma once

#include "fl-editor.h"
#include "fl-viewport.h"

#define FL_TYPE_TEXT_OVERLAY (fl_text_overlay_get_type ())
G_DECLARE_FINAL_TYPE (FlTextOverlay, fl_text_overlay, FL, TEXT_OVERLAY, GtkTextView)

/* Starts on what @editor is typing, with all of it selected. With NULL it lets go. */
void fl_text_overlay_attach (FlTextOverlay *self, FlEditor *editor);

gboolean fl_text_overlay_is_attached (FlTextOverlay *self);

/* Follows the item's styles. Call it before each frame. */
void fl_text_overlay_update (FlTextOverlay *self, const FlViewport *viewport, gboolean dark);

/* Allocates the widget so that its text lies where the item's is drawn. */
void fl_text_overlay_place (FlTextOverlay *self, const FlViewport *viewport);
