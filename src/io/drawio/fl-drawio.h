/* draw.io files: mxGraph models, one to a page, plain or compressed. */
#pragma once

#include "fl-format.h"

gboolean fl_drawio_sniff (GBytes *bytes);
FlDocument *fl_drawio_read (const FlSource *source, GError **error);
GBytes *fl_drawio_write (const FlExport *job, GError **error);

/* Reads the copy of a file that draw.io puts in a picture: XML, which may be URL-encoded or compressed. */
FlDocument *fl_drawio_read_embedded (const FlSource *source, const char *text, GError **error);
