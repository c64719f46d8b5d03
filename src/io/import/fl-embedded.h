/* Opens the chart that an SVG or PNG picture carries: our own document, or draw.io's. */
#pragma once

#include "fl-format.h"

gboolean fl_embedded_sniff_svg (GBytes *bytes);
gboolean fl_embedded_sniff_png (GBytes *bytes);

FlDocument *fl_embedded_read_svg (const FlSource *source, GError **error);
FlDocument *fl_embedded_read_png (const FlSource *source, GError **error);
