/* The window's menus. Each is built when it is first opened. */
#pragma once

#include "fl-window.h"

/* Gives the three buttons their menus, and the canvas its context menus. */
void fl_menus_install (FlWindow *window, GtkMenuButton *primary, GtkMenuButton *recent, GtkMenuButton *zoom);

/* Shows the menu with this @id in fl-menus.ui at a point of @parent. */
void fl_menus_show_context (GtkWidget *parent, const char *id, double x, double y);
