/* Draws items with Cairo or as SVG. Both follow one description of the drawing, in fl-render.c. */
#pragma once

#include <cairo.h>

#include "fl-scene.h"

typedef struct
{
  gboolean dark;    /* recolour for a dark screen; never for an export */
  FlId hidden_text; /* leave out this item's text, while an editor shows it */
  double zoom;      /* screen pixels to a unit: detail drops when it is small. 0 draws everything */
} FlRenderOptions;

/* Draws @items, given from back to front, in page coordinates. There is no background. */
void fl_render_cairo (FlScene *scene, const GPtrArray *items, const FlRenderOptions *options, cairo_t *cr);

/* Draws an item that is on no page, such as a palette icon or a ghost. */
void fl_render_cairo_loose (const FlTheme *theme, const FlItem *item, const FlRenderOptions *options, cairo_t *cr);

/* Appends the SVG elements that draw @items. */
void fl_render_svg (FlScene *scene, const GPtrArray *items, GString *svg);

/* For handles and highlights that follow an outline. */
void fl_render_append_path (cairo_t *cr, const FlPath *path);
void fl_render_set_color (cairo_t *cr, FlColor color);

/* What @color becomes on a dark screen. White becomes the canvas's background. */
FlColor fl_render_darken (FlColor color);

/* Append a number to two decimals whatever the locale, and text that stays text in XML. */
void fl_svg_append_number (GString *svg, double number);
void fl_svg_append_text (GString *svg, const char *text, gssize length);
