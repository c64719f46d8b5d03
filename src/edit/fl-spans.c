#include <string.h>

#include "fl-spans-private.h"

FlTextDraft
fl_text_draft_init (const FlText *text)
{
  FlTextDraft self = { g_string_new (text->string), g_array_new (FALSE, FALSE, sizeof (FlSpan)) };

  g_array_append_vals (self.spans, text->spans, text->n_spans);
  return self;
}

void
fl_text_draft_clear (FlTextDraft *self)
{
  g_string_free (self->string, TRUE);
  g_array_unref (self->spans);
}

FlText
fl_text_draft_view (const FlTextDraft *self)
{
  return (FlText){ self->string->str, (const FlSpan *) (void *) self->spans->data, self->spans->len };
}

void
fl_text_draft_splice (FlTextDraft *self, guint start, guint end, const char *text)
{
  guint length = strlen (text), model = start < end || start == 0 ? start : start - 1;

  g_string_erase (self->string, start, end - start);
  g_string_insert (self->string, start, text);
  for (guint i = self->spans->len; i-- > 0;)
    {
      FlSpan *span = &g_array_index (self->spans, FlSpan, i);

      /* An edge that is past the byte the new text takes after ends up past the new text. */
      if (span->start > model)
        span->start = MAX (span->start, end) - end + start + length;
      if (span->end > model)
        span->end = MAX (span->end, end) - end + start + length;
      if (span->start >= span->end)
        g_array_remove_index (self->spans, i);
    }
}

FlStyle
fl_text_style_at (const FlText *text, guint offset)
{
  FlStyle style = { 0 };

  for (guint i = 0; i < text->n_spans; i++)
    if (text->spans[i].start <= offset && offset < text->spans[i].end)
      fl_style_merge (&style, &text->spans[i].style);
  return style;
}

static guint
nearer_edge (guint best, guint offset, guint start, guint end)
{
  guint edge = start > offset ? start : end;

  return edge > offset ? MIN (best, edge) : best;
}

void
fl_text_draft_restyle (FlTextDraft *self, guint start, guint end, const FlStyle *style, FlStyleFields unset)
{
  FlText text = fl_text_draft_view (self);
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (FlSpan));

  for (guint offset = 0; offset < self->string->len;)
    {
      FlSpan run = { offset, nearer_edge (self->string->len, offset, start, end), fl_text_style_at (&text, offset) };
      FlSpan *last = runs->len > 0 ? &g_array_index (runs, FlSpan, runs->len - 1) : NULL;

      for (guint i = 0; i < text.n_spans; i++)
        run.end = nearer_edge (run.end, offset, text.spans[i].start, text.spans[i].end);
      if (start <= offset && offset < end)
        {
          run.style.set &= ~unset;
          fl_style_merge (&run.style, style);
        }
      if (last && last->end == offset && !fl_style_differences (&last->style, &run.style))
        last->end = run.end;
      else if (run.style.set)
        g_array_append_val (runs, run);
      offset = run.end;
    }
  g_array_unref (self->spans);
  self->spans = runs;
}

void
fl_text_draft_prune (FlTextDraft *self, const FlStyle *whole)
{
  for (guint i = 0; i < self->spans->len; i++)
    {
      FlStyle *style = &g_array_index (self->spans, FlSpan, i).style;

      style->set &= fl_style_differences (style, whole);
    }
  fl_text_draft_restyle (self, 0, 0, &(FlStyle){ 0 }, 0);
}
