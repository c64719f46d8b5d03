/* A document being read from a format that gives no positions. Its reader adds pages and items, and then has them
 * all laid out. */
#pragma once

#include "fl-html-text.h"
#include "fl-layout.h"
#include "fl-notes.h"

/* The key of the text box that shows a chart's title. */
#define FL_TITLE_KEY "chart-title"

typedef struct
{
  FlDocument *document;
  FlPage *page; /* the latest */
  const FlTheme *theme;
  GHashTable *hints; /* for fl_layout_hint() */
  GArray *hidden;    /* of #FlId: items that shape the layout and are then removed */
  FlNotes *notes;    /* borrowed */
  GArray *plans;     /* private */
} FlUnplaced;

FlUnplaced *fl_unplaced_new (FlNotes *notes);
void fl_unplaced_free (FlUnplaced *self);

/* @title and @engine are nullable. The title names the page, and stands above the chart. */
void fl_unplaced_add_page (FlUnplaced *self, const FlText *title, FlSide flow, const char *engine);

/* Puts a box or a connector with @label (nullable) as its text in the latest page. A box grows to suit its text,
 * which wraps at @line_width pixels. */
const FlItem *fl_unplaced_put (FlUnplaced *self, FlItem draft, FlHtmlText *label, double line_width);

/* Returns: (transfer full) (nullable): the document, laid out */
FlDocument *fl_unplaced_finish (FlUnplaced *self, GCancellable *cancellable, GError **error);

/* The notes that several formats need. */
void fl_unplaced_note_image (FlNotes *notes);
void fl_unplaced_note_hyperlink (FlNotes *notes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlUnplaced, fl_unplaced_free)
