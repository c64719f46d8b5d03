#pragma once

#include "fl-format.h"
#include "fl-html-text.h"
#include "fl-image-import.h"
#include "fl-mx-cells.h"
#include "fl-notes.h"

/* The field of an item in a .flowline file that keeps a cell's link, tooltip and other data. */
#define FL_MX_DATA_FIELD "drawio_data"

/* The reading of one file. */
typedef struct
{
  FlNotes *notes;
  FlImageImport *images;
  guint n_items, n_style_entries, n_tags;
  GError *error; /* the first fault, after which nothing more is read */

  FlPage *page;
  FlMxCells *cells;
} FlMxReader;

/* Fills the reader's page. @model may be NULL. */
void fl_mx_read_model (FlMxReader *self, const FlXmlNode *model);

/* A coordinate or size, or 0 if it is absent. Anything else is a fault. */
double fl_mx_read_number (FlMxReader *self, const FlXmlNode *node, const char *attribute);
FlPoint fl_mx_read_point (FlMxReader *self, const FlXmlNode *node);

/* Gives @draft the label of @cell, over the style that it has. Returns: (transfer full): what the draft borrows */
FlHtmlText *fl_mx_read_label (FlMxReader *self, const FlMxCell *cell, FlItem *draft);

/* Puts @draft in the page as the item for @cell. */
void fl_mx_store (FlMxReader *self, FlMxCell *cell, FlItem *draft);

/* Reads a vertex whose bounds are set. */
void fl_mx_read_box (FlMxReader *self, FlMxCell *cell);

/* Reads every edge, once the boxes are in the page. */
void fl_mx_read_edges (FlMxReader *self);
