/* The popovers for choosing a shape, a box to link to and a font. */
#pragma once

#include "fl-window.h"

/* @name is as for fl_editor_add_shape(). Returns: (nullable): the shape's translated title */
const char *fl_shape_title (const char *name);

/* Lets @widget be dragged to the canvas, to add the shape with this @name. */
void fl_shape_offer_drag (GtkWidget *widget, const char *name);

/* Every shape, to click or drag. Activates `win.add-shape`. */
GtkWidget *fl_picker_new_for_adding (FlWindow *window);

/* The shapes that the selection can become. Activates `win.shape`. */
GtkWidget *fl_picker_new_for_changing (FlWindow *window);

/* The shapes that a connector can end in. Activates `win.choose-shape`. */
GtkWidget *fl_picker_new_for_ending (FlWindow *window);

/* Activates `win.link-to`. */
GtkWidget *fl_picker_new_for_linking (FlWindow *window);

/* Activates `win.font`. */
GtkWidget *fl_picker_new_for_fonts (FlWindow *window);
