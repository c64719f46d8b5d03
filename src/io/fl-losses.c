#include "fl-losses.h"

#include <glib/gi18n.h>

#define MAX_EXAMPLES 5
#define MAX_EXAMPLE_LENGTH 48

typedef struct
{
  const char *kind;
  guint count;
  char *examples[MAX_EXAMPLES + 2]; /* then an ellipsis if there are more, and NULL */
} Loss;

struct _FlLosses
{
  GArray *kinds;
};

FlLosses *
fl_losses_new (void)
{
  FlLosses *self = g_new (FlLosses, 1);

  self->kinds = g_array_new (FALSE, TRUE, sizeof (Loss));
  return self;
}

void
fl_losses_free (FlLosses *self)
{
  for (guint i = 0; i < self->kinds->len; i++)
    for (char **example = g_array_index (self->kinds, Loss, i).examples; *example; example++)
      g_free (*example);
  g_array_unref (self->kinds);
  g_free (self);
}

static char *
shorten (const char *example)
{
  const char *end = example;

  for (guint i = 0; *end && i < MAX_EXAMPLE_LENGTH; i++)
    end = g_utf8_next_char (end);

  char *text = g_strdup_printf ("%.*s%s", (int) (end - example), example, *end ? "…" : "");

  for (char *c = text; *c; c++)
    if (g_ascii_iscntrl (*c))
      *c = ' ';
  return text;
}

void
fl_losses_add (FlLosses *self, const char *kind, const char *example)
{
  guint i = 0;

  while (i < self->kinds->len && g_array_index (self->kinds, Loss, i).kind != kind)
    i++;
  g_array_set_size (self->kinds, MAX (self->kinds->len, i + 1));

  Loss *loss = &g_array_index (self->kinds, Loss, i);
  guint n_examples = g_strv_length (loss->examples);

  loss->kind = kind;
  loss->count++;
  if (!example || !*example || n_examples > MAX_EXAMPLES)
    return;

  g_autofree char *text = shorten (example);

  if (!g_strv_contains ((const char *const *) loss->examples, text))
    loss->examples[n_examples] = g_strdup (n_examples < MAX_EXAMPLES ? text : "…");
}

void
fl_losses_report (const FlLosses *self, GPtrArray *notes)
{
  for (guint i = 0; notes && i < self->kinds->len; i++)
    {
      Loss *loss = &g_array_index (self->kinds, Loss, i);
      g_autofree char *examples = g_strjoinv (", ", loss->examples);

      /* Translators: what an import left out or changed, how many times, and some examples. */
      g_ptr_array_add (notes, *examples ? g_strdup_printf (_ ("%s (%u): %s"), loss->kind, loss->count, examples)
                                        : g_strdup_printf ("%s (%u)", loss->kind, loss->count));
    }
}
