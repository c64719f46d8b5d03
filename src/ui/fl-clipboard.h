/* Cut, copy and paste, between windows and with other programs. */
#pragma once

#include "fl-window.h"

/* Adds the actions `cut`, `copy` and `paste`. */
void fl_clipboard_install (FlWindow *window);

void fl_clipboard_refresh (FlWindow *window);
