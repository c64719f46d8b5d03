/* A text and its styled parts, while they are changed. */
#pragma once

#include "fl-item.h"

typedef struct
{
  GString *string;
  GArray *spans; /* of #FlSpan */
} FlTextDraft;

FlTextDraft fl_text_draft_init (const FlText *text);
void fl_text_draft_clear (FlTextDraft *self);

/* A view that lasts until the draft changes. */
FlText fl_text_draft_view (const FlTextDraft *self);

/* The new text is styled like the first byte it replaces or, if it replaces none, like the one before. */
void fl_text_draft_splice (FlTextDraft *self, guint start, guint end, const char *text);

/* Leaves spans that are in order and do not overlap. */
void fl_text_draft_restyle (FlTextDraft *self, guint start, guint end, const FlStyle *style, FlStyleFields unset);

/* Drops from the spans what only repeats @whole, a resolved style. */
void fl_text_draft_prune (FlTextDraft *self, const FlStyle *whole);

/* What the spans of @text set for the byte at @offset. */
FlStyle fl_text_style_at (const FlText *text, guint offset);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlTextDraft, fl_text_draft_clear)
