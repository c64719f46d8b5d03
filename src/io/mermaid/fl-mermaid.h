/* Mermaid flowcharts, on their own or in the fences of a Markdown file. */
#pragma once

#include "fl-format.h"
#include "fl-unplaced.h"

/* Also true of Mermaid's other kinds of diagram, so that reading can say what they are. */
gboolean fl_mermaid_sniff (GBytes *bytes);
FlDocument *fl_mermaid_read (const FlSource *source, GError **error);
GBytes *fl_mermaid_write (const FlExport *job, GError **error);

/* All of reading but the layout: adds a page to @target for each flowchart in @text, which is valid UTF-8. */
gboolean fl_mermaid_parse (const char *text, FlUnplaced *target, GError **error);
