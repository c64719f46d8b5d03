/* Writers of pictures. They ignore the screen's theme, and frame all that a page paints with a margin. */
#pragma once

#include "fl-format.h"
#include "fl-render.h"

/* Where an editable picture keeps its document: base64 in this SVG element, or UTF-8 in this PNG text chunk. */
#define FL_SVG_DOCUMENT_NAMESPACE "https://flowline.github.io/ns/1"
#define FL_PNG_DOCUMENT_KEYWORD "flowline"

#define FL_MAX_PNG_SIDE 32767
#define FL_MAX_PNG_PIXELS 500e6

/* The part of the page that a picture shows, in whole units. */
FlRect fl_picture_frame (FlScene *scene);

/* Draws @area of the page in page coordinates, on white unless @transparent. */
void fl_picture_draw (FlScene *scene, FlRect area, gboolean transparent, cairo_t *cr);

double fl_picture_scale (const FlExport *job, FlRect frame);

GBytes *fl_svg_write (const FlExport *job, GError **error);
GBytes *fl_png_write (const FlExport *job, GError **error);
GBytes *fl_pdf_write (const FlExport *job, GError **error);
