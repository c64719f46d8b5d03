/* The strip of shapes beside the canvas. */
#pragma once

#include "fl-window.h"

/* Fills @strip with the commonest shapes, drawn in the document's theme, and has @more offer all the rest. */
void fl_palette_fill (FlWindow *window, GtkBox *strip, GtkMenuButton *more);
