/* The window of one document. */
#pragma once

#include <adwaita.h>

#include "fl-canvas.h"

#define FL_TYPE_WINDOW (fl_window_get_type ())
G_DECLARE_FINAL_TYPE (FlWindow, fl_window, FL, WINDOW, AdwApplicationWindow)

/* @document is nullable, for an empty chart. Returns: (transfer none): a window that is not yet presented */
FlWindow *fl_window_new (GtkApplication *application, FlDocument *document);

/* The canvas lasts as long as the window. The editor is the canvas's, and the window follows when that changes. */
FlEditor *fl_window_get_editor (FlWindow *self);
FlCanvas *fl_window_get_canvas (FlWindow *self);

/* Sets the title. @folder is nullable. */
void fl_window_set_heading (FlWindow *self, const char *name, const char *folder, gboolean modified);

/* Shows @text, which is not markup. Returns: (transfer none): the toast, which may be given a button at once */
AdwToast *fl_window_toast (FlWindow *self, const char *text);

/* A strip under the header bar. Append a banner to it, and remove the banner when its news is over. */
GtkBox *fl_window_get_banners (FlWindow *self);

/* Shows a busy bar whose button cancels @cancellable. Returns: (transfer full): a handle for fl_window_end_progress(),
 * which may be called after the window has gone */
GtkWidget *fl_window_begin_progress (FlWindow *self, const char *label, GCancellable *cancellable);
void fl_window_end_progress (GtkWidget *progress);
