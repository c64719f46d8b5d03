#pragma once

#include <pango/pangocairo.h>

#include "fl-style.h"

/* Draws @layout with its origin at @cr's origin, if it is small, upright and bound for an image.
 * Returns: whether it did */
gboolean fl_small_text_draw (cairo_t *cr, PangoLayout *layout, FlColor color);
