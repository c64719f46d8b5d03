/* Has Graphviz parse a file. */
#include <glib/gi18n.h>

#include "fl-dot-private.h"
#include "fl-graphviz.h"
#include "fl-input.h"

#define SNIFF_BYTES 65536
#define BASE_SECONDS 1.2
#define SECONDS_PER_BYTE 2e-5
/* Defaults repeat in the listing for each node and edge, so it may be much longer than the file. */
#define BASE_LISTING_BYTES (8 << 20)
#define LISTING_GROWTH 64
/* An edge between two sets of nodes multiplies. A graph may have this many more than it has edge operators and
 * other words. */
#define MAX_MULTIPLIED_EDGES 10000

/* Returns: what follows the comment or the string at @c, or else the next character */
static const char *
skip_token (const char *c)
{
  if (*c == '"')
    {
      for (c++; *c && *c != '"'; c++)
        c += *c == '\\' && c[1];
      return c + (*c == '"');
    }
  if (*c == '<')
    {
      guint depth = 0;

      do
        depth += (*c == '<') - (*c == '>');
      while (*++c && depth > 0);
      return c;
    }
  if (c[0] == '/' && c[1] == '*')
    {
      for (c += 2; *c && (c[0] != '*' || c[1] != '/');)
        c++;
      return *c ? c + 2 : c;
    }
  return *c == '#' || (c[0] == '/' && c[1] == '/') ? c + strcspn (c, "\r\n") : c + 1;
}

gboolean
fl_dot_sniff (GBytes *bytes)
{
  gsize size;
  const char *start = fl_input_start (bytes, &size);
  g_autofree char *text = g_strndup (size ? start : "", MIN (size, SNIFF_BYTES));
  const char *c = text;

  while (g_ascii_isspace (*c) || *c == '#' || *c == '/')
    c = skip_token (c);
  return g_regex_match_simple ("(strict\\s+)?(di)?graph\\b\\s*(\"[^\"]*\"|[^\\s{\"]+)?\\s*(//[^\n]*\\s*)*\\{", c,
                               G_REGEX_CASELESS | G_REGEX_RAW, G_REGEX_MATCH_ANCHORED);
}

/* A pair of braces. */
typedef struct
{
  guint64 n_words;
  guint64 last_set;   /* the words in the braces that closed just before this place */
  guint64 multiplier; /* those in the braces before the edge operator that was just passed */
} Level;

/* Follows the braces, to refuse at once and with a place what would keep Graphviz busy. */
typedef struct
{
  Level levels[FL_MAX_NESTING + 2];
  guint depth;
  gboolean in_attributes, in_word;
  guint64 n_multiplied;
} Survey;

static void
survey_token (Survey *self, const char *c)
{
  Level *level = &self->levels[self->depth];
  gboolean is_word = g_ascii_isalnum (*c) || *c == '_' || *c == '"' || (guchar) *c > 0x7f;

  if (is_word && !self->in_word && !self->in_attributes)
    *level = (Level){ level->n_words + 1 };
  self->in_word = is_word;
  self->in_attributes = *c == '[' || (self->in_attributes && *c != ']');
  if (c[0] == '-' && (c[1] == '>' || c[1] == '-'))
    level->multiplier = level->last_set;
  if (*c == '{')
    self->levels[++self->depth] = (Level){ 0 };
  if (*c != '}' || self->depth == 0)
    return;

  Level *outer = &self->levels[--self->depth];

  if (outer->multiplier > 1 && level->n_words > 1)
    self->n_multiplied += (outer->multiplier - 1) * (level->n_words - 1);
  *outer = (Level){ outer->n_words + level->n_words, level->n_words };
}

static char *
describe_multiplication (void)
{
  return g_strdup_printf (_ ("edges between sets of nodes, as in “{a b} -> {c d}”, multiply past the limit of %d"),
                          MAX_MULTIPLIED_EDGES);
}

/* Only `dot` gives nodes their name as a label. Without that default, an empty label would look like none. */
GString *
fl_dot_prepare (const char *text, GError **error)
{
  g_autoptr (GString) prepared = g_string_new (NULL);
  Survey survey = { 0 };

  for (const char *c = text, *next; *c; c = next)
    {
      next = skip_token (c);
      for (const char *byte = c; byte < next; byte++)
        if (byte[0] != '\r' || byte[1] != '\n')
          g_string_append_c (prepared, *byte == '\r' ? '\n' : *byte);
      if (*c == '{' && survey.depth == 0)
        g_string_append (prepared, "node[label=\"\\N\"];");
      survey_token (&survey, c);
      if (survey.depth > FL_MAX_NESTING || survey.n_multiplied > MAX_MULTIPLIED_EDGES)
        {
          g_autofree char *cause = survey.depth > FL_MAX_NESTING
                                       ? g_strdup_printf (_ ("subgraphs are nested more than %d deep"), FL_MAX_NESTING)
                                       : describe_multiplication ();

          fl_input_error_at (error, FL_IO_ERROR_TOO_LARGE, text, 1, c, cause);
          return NULL;
        }
    }
  return g_steal_pointer (&prepared);
}

/* A DOT file is UTF-8 unless it says that it is Latin-1. */
static char *
decode (GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *raw = g_utf8_validate_len (data, size, NULL) ? NULL : g_strndup (data, size);

  if (raw
      && g_regex_match_simple ("charset\\s*=\\s*\"?(latin-?1|l1|iso[-_]?8859-1|iso-ir-100)", raw,
                               G_REGEX_CASELESS | G_REGEX_RAW, 0))
    return g_convert (data, size, "UTF-8", "ISO-8859-1", NULL, NULL, error);
  return fl_input_text (bytes, error);
}

/* Graphviz reports a syntax error, and still succeeds. */
static gboolean
check_messages (const char *messages, GError **error)
{
  const char *cause = strstr (messages, "Error: ");

  if (!cause)
    return TRUE;
  cause += strlen ("Error: ");
  cause += g_str_has_prefix (cause, "<stdin>: ") ? strlen ("<stdin>: ") : 0;
  g_set_error (error, FL_IO_ERROR, FL_IO_ERROR_INVALID, _ ("Graphviz reports: %.*s"), (int) strcspn (cause, "\n"),
               cause);
  return FALSE;
}

static GBytes *
list_graphs (const GString *input, GCancellable *cancellable, GError **error)
{
  const char *const argv[] = { "gvpr", fl_dot_listing_program (), NULL };
  FlGraphvizCall call = { argv, input, BASE_SECONDS + SECONDS_PER_BYTE * input->len,
                          MIN (BASE_LISTING_BYTES + LISTING_GROWTH * input->len, FL_MAX_FILE_BYTES) };
  g_autofree char *messages = NULL;
  g_autoptr (GBytes) listing = fl_graphviz_run (&call, &messages, cancellable, error);

  return listing && check_messages (messages, error) ? g_steal_pointer (&listing) : NULL;
}

/* Named subgraphs and lists multiply edges too, which shows only once Graphviz has read them. */
static gboolean
check_multiplication (const GString *input, GBytes *listing, GError **error)
{
  gsize size, n_edges = 0, n_words = 0;
  const char *text = g_bytes_get_data (listing, &size);

  for (gsize i = 2; i < size; i++)
    n_edges += memcmp (text + i - 2, "\nE ", 3) == 0;
  for (const char *c = input->str; *c; c++)
    n_words += strchr (" \t\n,;>-", *c) != NULL;
  if (n_edges <= n_words + MAX_MULTIPLIED_EDGES)
    return TRUE;

  g_autofree char *cause = describe_multiplication ();

  g_set_error_literal (error, FL_IO_ERROR, FL_IO_ERROR_TOO_LARGE, cause);
  return FALSE;
}

FlDocument *
fl_dot_read (const FlSource *source, GError **error)
{
  g_autofree char *text = decode (source->bytes, error);
  g_autoptr (GString) input = text ? fl_dot_prepare (text, error) : NULL;
  g_autoptr (GBytes) listing = input ? list_graphs (input, source->cancellable, error) : NULL;
  g_autoptr (FlUnplaced) target = fl_unplaced_new (source->notes);

  if (!listing || !check_multiplication (input, listing, error) || !fl_dot_convert (listing, target, error))
    return NULL;
  return fl_unplaced_finish (target, source->cancellable, error);
}
