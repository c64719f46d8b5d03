/* Every key, bound and listed from the same tables. The keys of editing commands are in fl_commands(). */
#pragma once

#include "fl-window.h"

/* Binds the keys that work wherever the focus is. */
void fl_keys_install_for_application (GtkApplication *application);

/* Binds the keys that work only when the focused widget, such as a text field, has no use for them. */
void fl_keys_install_for_window (FlWindow *window);

/* Presents the window that lists them all. */
void fl_keys_present_list (GtkWindow *parent);
