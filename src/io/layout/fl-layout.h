/* Automatic layout: Graphviz places the boxes, and leaves the lines to the router. Any thread may call these. */
#pragma once

#include <gio/gio.h>

#include "fl-document.h"
#include "fl-notes.h"

typedef enum
{
  FL_LAYER_ANY,
  FL_LAYER_FIRST,
  FL_LAYER_LAST,
} FlLayer;

/* What a file says of an item's place, beyond what the model holds. Zero asks for nothing. */
typedef struct
{
  FlSide flow;      /* of a container: the side that its content flows toward, if no line crosses its border */
  guint row;        /* boxes with the same number stand abreast */
  FlLayer layer;    /* of a box in such a row */
  int extra_length; /* of a connector, in rows; -1 lets its ends stand abreast */
  double weight;    /* of a connector: how much it matters that it is short and straight, 1 being usual */
  gboolean loose;   /* the connector has no say in which end comes first */
} FlLayoutHint;

typedef struct
{
  FlSide flow;       /* the side of the page that the chart flows toward */
  const FlId *boxes; /* what to arrange, with all that it holds; none means the whole page */
  guint n_boxes;
  GHashTable *hints;   /* nullable: from fl_layout_hints_new() */
  gboolean keep_sides; /* of connectors' ends; otherwise the router chooses them anew */
  const char *engine;  /* nullable: the Graphviz layout to use, if it is one that places boxes without rows */
  FlNotes *notes;      /* nullable: is told if the chart was beyond Graphviz */
} FlLayoutOptions;

/* Returns: (transfer full): an empty table of #FlLayoutHint by item id */
GHashTable *fl_layout_hints_new (void);

/* Returns: (transfer none): the hint for @id, which is added if there was none */
FlLayoutHint *fl_layout_hint (GHashTable *hints, FlId id);

/**
 * fl_layout_page:
 *
 * Moves boxes, resizes containers and lanes, and clears the routes and bends of their connectors. The result has
 * its top left corner where the boxes had theirs. Groups move whole, and locked boxes stay unless their holder moves.
 * It blocks for a bounded time: a chart that Graphviz cannot finish is put in plain rows.
 *
 * Returns: %FALSE if it was cancelled, Graphviz is missing or the result is too large; @page may then be part done
 */
gboolean fl_layout_page (FlPage *page, const FlLayoutOptions *options, GCancellable *cancellable, GError **error);

/* Gives a box that comes without a size one that suits its shape and text. Lines of text longer than @line_width
 * pixels wrap. Both sides are an even number of grid steps, so that centres can line up on the grid. */
void fl_layout_size_box (const FlTheme *theme, FlItem *draft, double line_width);

/* The size of a box's text, wrapped at @line_width pixels. */
FlPoint fl_layout_measure_text (const FlTheme *theme, const FlItem *box, double line_width);
