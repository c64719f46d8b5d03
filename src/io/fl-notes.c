#include "fl-notes.h"

#include <glib/gi18n.h>

#define MAX_EXAMPLES 5
#define MAX_EXAMPLE_LENGTH 48

typedef struct
{
  char *kind;
  guint count;
  char *examples[MAX_EXAMPLES + 2]; /* then an ellipsis if there are more, and NULL */
} Note;

struct _FlNotes
{
  GArray *notes;
};

static void
note_clear (gpointer data)
{
  Note *note = data;

  g_free (note->kind);
  for (char **example = note->examples; *example; example++)
    g_free (*example);
}

FlNotes *
fl_notes_new (void)
{
  FlNotes *self = g_new (FlNotes, 1);

  self->notes = g_array_new (FALSE, FALSE, sizeof (Note));
  g_array_set_clear_func (self->notes, note_clear);
  return self;
}

void
fl_notes_free (FlNotes *self)
{
  g_array_unref (self->notes);
  g_free (self);
}

static Note *
note_of_kind (FlNotes *self, const char *kind)
{
  guint i = 0;

  while (i < self->notes->len && !g_str_equal (g_array_index (self->notes, Note, i).kind, kind))
    i++;
  if (i == self->notes->len)
    g_array_append_val (self->notes, ((Note){ g_strdup (kind) }));
  return &g_array_index (self->notes, Note, i);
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
fl_notes_add (FlNotes *self, const char *kind, const char *example)
{
  if (!self)
    return;

  Note *note = note_of_kind (self, kind);
  guint n_examples = g_strv_length (note->examples);

  note->count++;
  if (!example || !*example || n_examples > MAX_EXAMPLES)
    return;

  g_autofree char *text = shorten (example);

  if (!g_strv_contains ((const char *const *) note->examples, text))
    note->examples[n_examples] = g_strdup (n_examples < MAX_EXAMPLES ? text : "…");
}

GStrv
fl_notes_list (const FlNotes *self)
{
  GStrv lines = g_new0 (char *, self->notes->len + 1);

  for (guint i = 0; i < self->notes->len; i++)
    {
      Note *note = &g_array_index (self->notes, Note, i);
      g_autofree char *examples = g_strjoinv (", ", note->examples);
      g_autofree char *counted =
          note->count > 1 ? g_strdup_printf ("%s (%u)", note->kind, note->count) : g_strdup (note->kind);

      /* Translators: what an import left out or changed, and then some examples. */
      lines[i] = *examples ? g_strdup_printf (_ ("%s: %s"), counted, examples) : g_steal_pointer (&counted);
    }
  return lines;
}
