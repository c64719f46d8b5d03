/* A popover for choosing one thing: type to narrow the choices, move with the arrows, and press Enter.
 *
 * Signal: dismissed (), when it closes with no choice made. */
#pragma once

#include <adwaita.h>

#define FL_TYPE_PICKER (fl_picker_get_type ())
G_DECLARE_FINAL_TYPE (FlPicker, fl_picker, FL, PICKER, GtkPopover)

/* Calls fl_picker_add() for each choice that fits @query, the likeliest first. */
typedef void (*FlPickerFill) (FlPicker *picker, const char *query, gpointer data);

/* A choice closes the popover and then activates @action, which must be a static string. */
GtkWidget *fl_picker_new (const char *prompt, guint n_columns, const char *action, FlPickerFill fill, gpointer data);

/* @content shows the choice, @name says it, and @target is given to the action. */
void fl_picker_add (FlPicker *self, GtkWidget *content, const char *name, GVariant *target);
