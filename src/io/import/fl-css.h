/* The part of CSS that styles a label. */
#pragma once

#include "fl-style.h"

/* Reads what fl_color_parse() does, and CSS colour names. Of light-dark() it takes the light colour. */
gboolean fl_css_color_parse (const char *text, FlColor *color);

/* Returns: @color with its alpha multiplied by @opacity, which counts from 0 to 1 */
FlColor fl_css_color_fade (FlColor color, double opacity);

/* Sets in @style the font, colour and alignment that CSS @declarations give. A relative font size starts from the
 * value in @style, set or not. */
void fl_css_apply (const char *declarations, FlStyle *style);

/* The same for one property, named in lower case. */
void fl_css_apply_property (const char *name, const char *value, FlStyle *style);
