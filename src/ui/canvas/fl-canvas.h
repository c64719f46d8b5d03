/* Shows an editor's current page, and turns pointer and key events into its gestures and commands.
 *
 * While it has the focus it binds the keys of fl_commands() itself; other keys go on to its ancestors. It takes drops
 * of a string that fl_editor_add_shape() knows. A popover may be parented to it.
 *
 * Properties: `editor`, `zoom` (1 is 100%), `show-grid`, `snap-to-grid`, `show-minimap`.
 *
 * Signals, with points in the widget's coordinates:
 *   context-menu (double x, double y)  what lies there is selected already
 *   choose-shape (double x, double y)  answer with fl_editor_choose_shape(), also when the choice is dismissed
 *   message (const char *text)         the editor's, passed on
 */
#pragma once

#include <gtk/gtk.h>

#include "fl-editor.h"

#define FL_MIN_ZOOM 0.01
#define FL_MAX_ZOOM 8.0

#define FL_TYPE_CANVAS (fl_canvas_get_type ())
G_DECLARE_FINAL_TYPE (FlCanvas, fl_canvas, FL, CANVAS, GtkWidget)

/* A canvas starts with an editor of an empty document. A new editor's page is brought into view. */
FlEditor *fl_canvas_get_editor (FlCanvas *self);
void fl_canvas_set_editor (FlCanvas *self, FlEditor *editor);

double fl_canvas_get_zoom (FlCanvas *self);
void fl_canvas_set_zoom (FlCanvas *self, double zoom);

/* Goes to the next usual zoom above (1) or below (-1). */
void fl_canvas_zoom_step (FlCanvas *self, int direction);
void fl_canvas_zoom_to_fit (FlCanvas *self);

/* Where a popover about the selection should point, in the widget's coordinates. It is always within the widget. */
GdkRectangle fl_canvas_get_selection_area (FlCanvas *self);

/* Gives the place on the page that the pointer is over, or that the open context menu is about.
 * Returns: whether there is one */
gboolean fl_canvas_get_pointer (FlCanvas *self, FlPoint *point);

/* Whether the focus is in the text being typed, so that the clipboard keys and Select All belong to it. */
gboolean fl_canvas_is_typing (FlCanvas *self);
