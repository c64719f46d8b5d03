/* The side panel. It shows the controls that apply to the selection, and builds each when it first applies. */
#pragma once

#include "fl-window.h"

#define FL_TYPE_INSPECTOR (fl_inspector_get_type ())
G_DECLARE_FINAL_TYPE (FlInspector, fl_inspector, FL, INSPECTOR, GtkBox)

/* Call it when the actions of @window are up to date. */
void fl_inspector_refresh (FlInspector *self, FlWindow *window);
