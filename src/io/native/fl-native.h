/* The .flowline format, which docs/file-format.md describes. */
#pragma once

#include "fl-format.h"

#define FL_NATIVE_VERSION 1

/* Writes the document as it is, with whatever routes it has. Needs no scenes and cannot fail.
 * Returns: (transfer full): the file's content */
GBytes *fl_native_serialize (FlDocument *document);

/* The row in the table of formats. To read, call fl_format_read(), which also checks the limits. Writing fails
 * rather than make a file that would not open again, and needs no scenes. */
gboolean fl_native_sniff (GBytes *bytes);
FlDocument *fl_native_read (const FlSource *source, GError **error);
GBytes *fl_native_write (const FlExport *job, GError **error);
