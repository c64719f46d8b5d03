/* The Arrange command. */
#pragma once

#include "fl-window.h"

/* Adds win.arrange, whose target is "down", "right", "up" or "left". */
void fl_arrange_install (FlWindow *window);
