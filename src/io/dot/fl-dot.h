/* Graphviz's DOT language. Graphviz parses it with `gvpr`, which unlike `dot` opens no file that a graph names. */
#pragma once

#include "fl-format.h"
#include "fl-unplaced.h"

gboolean fl_dot_sniff (GBytes *bytes);
FlDocument *fl_dot_read (const FlSource *source, GError **error);

/* Returns: (transfer full) (nullable): @text as it is given to Graphviz, or NULL if it nests too deep */
GString *fl_dot_prepare (const char *text, GError **error);

/* Adds a page to @target for each graph in @listing, which is what Graphviz answered. */
gboolean fl_dot_convert (GBytes *listing, FlUnplaced *target, GError **error);
