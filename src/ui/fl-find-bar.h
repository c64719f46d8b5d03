/* Finds and replaces text on every page. */
#pragma once

#include "fl-canvas.h"

#include <adwaita.h>

#define FL_TYPE_FIND_BAR (fl_find_bar_get_type ())
G_DECLARE_FINAL_TYPE (FlFindBar, fl_find_bar, FL, FIND_BAR, AdwBin)

/* @canvas must outlive the bar. */
GtkWidget *fl_find_bar_new (FlCanvas *canvas);

/* Shows the bar and gives it the focus. */
void fl_find_bar_open (FlFindBar *self, gboolean replacing);
