/* The window's actions that edit the chart or move the view: one for each of fl_commands(), and those that ask first.
 */
#pragma once

#include "fl-window.h"

/* Call it after fl_properties_install(), which has its own actions for bold and its kin. */
void fl_actions_install (FlWindow *window);

/* Enables those that apply now. */
void fl_actions_refresh (FlWindow *window);

void fl_action_set_enabled (FlWindow *window, const char *name, gboolean enabled);
