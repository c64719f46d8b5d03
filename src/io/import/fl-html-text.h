/* Labels written in HTML, as draw.io and Mermaid have them. Nothing is fetched or run. Any thread may call these. */
#pragma once

#include "fl-css.h"
#include "fl-item.h"

/* A text and its spans, which are in order and do not overlap. */
typedef struct
{
  GString *string;
  GArray *spans;      /* of #FlSpan */
  FlStyle block;      /* what can only hold for a whole label: its alignment and background */
  double top_margin;  /* that a first heading, paragraph or list leaves, in pixels */
  gboolean had_image; /* which was left out */
} FlHtmlText;

/**
 * fl_html_text_parse:
 * @html: valid UTF-8, however bad as HTML. A newline in its text breaks the line.
 * @font_size: in pixels, for relative sizes to start from
 *
 * Returns: (transfer full): the text as a browser would show it. A list item gets a bullet or a number, and a table
 *   row becomes a line.
 */
FlHtmlText *fl_html_text_parse (const char *html, double font_size);
void fl_html_text_free (FlHtmlText *self);

/* Moves into @style the block's fields and whatever all the spans agree on, so that the label is easy to restyle. */
void fl_html_text_lift (FlHtmlText *self, FlStyle *style);

/* Borrows from @self. */
FlText fl_html_text_view (const FlHtmlText *self);

/* Returns: (transfer full): HTML that shows @text and its spans */
char *fl_html_text_format (const FlText *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlHtmlText, fl_html_text_free)
