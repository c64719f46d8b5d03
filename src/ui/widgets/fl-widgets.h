/* Small helpers for building controls. */
#pragma once

#include <adwaita.h>

/* Gives a control its name for screen readers. */
void fl_widget_set_spoken_name (GtkWidget *widget, const char *name);

/* A button for a detailed action name. A click leaves the focus where it is, so that the chart keeps the keys. */
GtkWidget *fl_button_new (GType type, GtkWidget *child, const char *name, const char *detailed_action);

typedef GtkWidget *(*FlPopoverFunc) (gpointer data);

/* Has @build make the popover when it is first wanted. When it closes, the focus returns to where it was. */
void fl_menu_button_set_builder (GtkMenuButton *button, FlPopoverFunc build, gpointer data);

/* Shows @popover over @area of @parent, or all of it with NULL. When it closes, it gives back the focus and is
 * destroyed. */
void fl_popover_show_once (GtkWidget *popover, GtkWidget *parent, const GdkRectangle *area);

/* Closes the popover that holds @widget, if one does. */
void fl_popover_close_around (GtkWidget *widget);
