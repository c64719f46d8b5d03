/* A tab for each page. Tabs are renamed by a double click and reordered by dragging. */
#pragma once

#include "fl-window.h"

#define FL_TYPE_PAGE_BAR (fl_page_bar_get_type ())
G_DECLARE_FINAL_TYPE (FlPageBar, fl_page_bar, FL, PAGE_BAR, AdwBin)

/* Adds the actions `page`, `rename-page`, `move-page-earlier` and `move-page-later` to @window, which holds the bar. */
void fl_page_bar_install (FlPageBar *self, FlWindow *window);

void fl_page_bar_refresh (FlPageBar *self);
