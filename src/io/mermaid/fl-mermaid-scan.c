/* The parts of a statement: names, labels in brackets, properties and links. */
#include <glib/gi18n.h>

#include "fl-input.h"
#include "fl-mermaid-private.h"

#define SPACES " \t\n"
#define MAX_LINK_LENGTH 10

gboolean
fl_mermaid_fail (FlMermaidScanner *self, const char *at, FlIoError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *cause = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  fl_input_error_at (self->error, code, self->chart->block->text, self->chart->block->first_line, at, cause);
  return FALSE;
}

gboolean
fl_mermaid_keep_label (FlMermaidScanner *self, const char *start, const char *end, const char **label)
{
  if (end - start > FL_MAX_TEXT_BYTES)
    return fl_mermaid_fail (self, start, FL_IO_ERROR_TOO_LARGE, _ ("this text is longer than %d bytes"),
                            FL_MAX_TEXT_BYTES);
  *label = g_strstrip (g_string_chunk_insert_len (self->chart->strings, start, end - start));
  return TRUE;
}

gsize
fl_mermaid_name_length (const char *text)
{
  const char *c = text;

  while (g_ascii_isalnum (*c) || (guchar) *c > 0x7f || (*c && strchr ("!#$&'*+.`?\\_/,", *c)) || (*c == '"' && c > text)
         || (*c == '%' && c[1] != '%') || (*c == '-' && !strchr (">-.", c[1]))
         || (*c == ':' && strncmp (c, ":::", 3) != 0))
    c++;
  return c - text;
}

/* Returns: (nullable): what follows a quoted string if one starts after @leaders, else @text; NULL if it has no end */
static const char *
skip_string (FlMermaidScanner *self, const char *text, const char *leaders)
{
  const char *quote = text + strspn (text, leaders), *close = *quote == '"' ? strchr (quote + 1, '"') : NULL;

  if (*quote != '"')
    return text;
  if (!close)
    fl_mermaid_fail (self, quote, FL_IO_ERROR_INVALID, _ ("this quotation mark is never closed"));
  return close ? close + 1 : NULL;
}

/* Brackets inside a label are allowed if they pair up, although Mermaid wants quotes round them. */
gboolean
fl_mermaid_scan_brackets (FlMermaidScanner *self, FlMermaidNode *node)
{
  const char *start = self->at, *end = start + 1, *string_end = skip_string (self, end, SPACES "([{/\\-");
  const char *pair = *start == '(' ? "()" : *start == '{' ? "{}" : "[]";

  if (!string_end)
    return FALSE;
  for (guint depth = 1; depth > 0; end++)
    {
      if (*end == '"' && end < string_end)
        end = string_end;
      if (!*end)
        return fl_mermaid_fail (self, start, FL_IO_ERROR_INVALID, _ ("this “%c” has no closing “%c”"), *start, pair[1]);
      depth += (*end == pair[0]) - (*end == pair[1]);
    }
  self->at = end;
  node->shape = fl_mermaid_shape_bracketed (start, end - start);
  start += strlen (node->shape->open);
  end -= strlen (node->shape->close);

  /* An old form puts a property between bars. */
  const char *bar = *start == '|' ? memchr (start + 1, '|', end - start - 1) : NULL;

  return fl_mermaid_keep_label (self, bar && memchr (start, ':', bar - start) ? bar + 1 : start, end,
                                &node->look.label);
}

static void
set_property (FlMermaidScanner *self, FlMermaidNode *node, const char *key, const char *value)
{
  g_autofree char *bare = g_strstrip (g_strdelimit (g_strdup (value), "\"", ' '));
  FlNotes *notes = self->chart->notes;

  if (!node && g_str_has_prefix (key, "animat"))
    fl_notes_add (notes, _ ("Animations were left out"), NULL);
  else if (node && g_str_equal (key, "label"))
    node->look.label = value;
  else if (node && (g_str_equal (key, "icon") || g_str_equal (key, "img")))
    fl_unplaced_note_image (notes);
  else if (node && g_str_equal (key, "shape"))
    {
      node->shape = fl_mermaid_shape_named (bare);
      if (!node->shape || (node->shape->flags & FL_MERMAID_INEXACT))
        fl_notes_add (notes, _ ("Shapes were replaced by simpler ones"), bare);
    }
}

/* Rewrites a YAML string as a label of Mermaid's own kind. */
static const char *
requote (FlMermaidScanner *self, const char *value)
{
  g_autofree char *plain = fl_mermaid_yaml_string (value);
  g_autoptr (GString) label = g_string_new (plain);

  g_string_replace (label, "\"", "#quot;", 0);
  return g_string_chunk_insert (self->chart->strings, g_string_append_c (g_string_prepend_c (label, '"'), '"')->str);
}

/* Returns: the end of the lines after @text that are indented more than the key at @key */
static const char *
skip_indented (const char *text, const char *key)
{
  gsize indent = 0;

  while (key[-1 - (gssize) indent] == ' ')
    indent++;
  while (*text == '\n' && strspn (text + 1, " ") > indent)
    text += 1 + strcspn (text + 1, "\n");
  return text;
}

gboolean
fl_mermaid_scan_properties (FlMermaidScanner *self, FlMermaidNode *node)
{
  const char *start = self->at, *c = start + strlen ("@{");
  /* On one line commas part the properties; on several, the lines do. */
  const char *enders = c[strspn (c, " \t")] == '\n' ? "}\n" : ",}\n";

  for (c += strspn (c, SPACES ","); *c != '}'; c += strspn (c, SPACES ","))
    {
      const char *colon = c + strcspn (c, ":,}\n"), *key = "", *value = "";

      if (!*colon)
        return fl_mermaid_fail (self, start, FL_IO_ERROR_INVALID, _ ("this “%c” has no closing “%c”"), '{', '}');
      if (*colon != ':')
        return fl_mermaid_fail (self, c, FL_IO_ERROR_INVALID, _ ("a property needs the form “name: value”"));

      const char *first = colon + 1 + strspn (colon + 1, " \t"), *end = skip_string (self, first, "");

      while (end && *first == '\'' && *end == '\'' && end[1 + strcspn (end + 1, "'\n")] == '\'')
        end += strcspn (end + 1, "'") + 2;
      if (!end)
        return FALSE;
      end += strcspn (end, enders);
      if ((*first == '|' || *first == '>') && *end == '\n' && end <= first + 2)
        {
          first = end;
          end = skip_indented (end, c);
        }
      if (!fl_mermaid_keep_label (self, c, colon, &key)
          || !fl_mermaid_keep_label (self, first, end - (end > first && end[-1] == ','), &value))
        return FALSE;

      g_autofree char *name = fl_mermaid_yaml_string (key);

      set_property (self, node, name, requote (self, value));
      c = end;
    }
  self->at = c + 1;
  return TRUE;
}

static FlArrow
head_of (char mark)
{
  return mark == '>' || mark == '<' ? FL_ARROW_SOLID
         : mark == 'x'              ? FL_ARROW_CROSS
         : mark == 'o'              ? FL_ARROW_DOT
                                    : FL_ARROW_NONE;
}

/* Reads a whole line with its head, such as `-->`, `===` or `-.-x`. Returns: (nullable): what follows */
static const char *
match_line (const char *text, FlMermaidLink *link)
{
  const char *dots = text + (*text == '-');
  gsize n_dots = strspn (dots, "."), run = *text && strchr ("-=~", *text) ? strspn (text, (char[]){ *text, 0 }) : 0;
  gboolean dotted = n_dots > 0 && dots[n_dots] == '-';
  const char *end = dotted ? dots + n_dots + 1 : text + run;
  FlArrow head = *end == '<' || *text == '~' ? FL_ARROW_NONE : head_of (*end);
  gsize least = head ? 2 : 3;

  if (!dotted && run < least)
    return NULL;
  link->stroke = dotted         ? FL_MERMAID_DOTTED
                 : *text == '=' ? FL_MERMAID_THICK
                 : *text == '~' ? FL_MERMAID_INVISIBLE
                                : FL_MERMAID_NORMAL;
  link->length = MIN (dotted ? n_dots : run - least + 1, MAX_LINK_LENGTH);
  link->head = head;
  return end + (head != FL_ARROW_NONE);
}

/* Reads the rest of `-- label -->` and its kin, from the first two characters. */
static gboolean
scan_split_line (FlMermaidScanner *self, const char *opening, FlMermaidLink *link)
{
  const char *start = opening + 2, *c = skip_string (self, start, SPACES);
  char mark = opening[1];

  if (!c)
    return FALSE;
  for (c += strcspn (c, (char[]){ mark, 0 }); *c; c += strcspn (c, (char[]){ mark, 0 }))
    {
      FlMermaidLink closing = *link;
      const char *end = match_line (c, &closing);

      if (end && (closing.stroke == FL_MERMAID_DOTTED) == (mark == '.'))
        {
          *link = closing;
          self->at = end;
          return fl_mermaid_keep_label (self, start, c - (mark == '.' && c > start && c[-1] == '-'), &link->look.label);
        }
      c += strspn (c, (char[]){ mark, 0 });
    }
  return fl_mermaid_fail (self, opening, FL_IO_ERROR_INVALID,
                          _ ("this link is never finished; an arrow is written “-->”"));
}

static gboolean
scan_bar_label (FlMermaidScanner *self, FlMermaidLink *link)
{
  const char *bar = self->at + strspn (self->at, SPACES);

  if (*bar != '|')
    return TRUE;

  const char *end = skip_string (self, bar + 1, SPACES);

  if (!end)
    return FALSE;
  end = strchr (end, '|');
  if (!end)
    return fl_mermaid_fail (self, bar, FL_IO_ERROR_INVALID, _ ("this “%c” has no closing “%c”"), '|', '|');
  self->at = end + 1;
  return fl_mermaid_keep_label (self, bar + 1, end, &link->look.label);
}

gboolean
fl_mermaid_scan_link (FlMermaidScanner *self, FlMermaidLink *link)
{
  const char *c = self->at + strspn (self->at, " \t");
  gsize name = fl_mermaid_name_length (c);

  if (name > 0 && c[name] == '@' && c[name + 1] != '{')
    {
      link->name = g_string_chunk_insert_len (self->chart->strings, c, name);
      c += name + 1;
    }

  /* A link may start on a later line, but there an "o" or an "x" is a node. */
  gboolean same_line = *c != '\n';

  c += strspn (c, SPACES);

  FlArrow tail = *c == '<' || (same_line && *c != '>') ? head_of (*c) : FL_ARROW_NONE;
  const char *line = c + (tail != FL_ARROW_NONE), *end = match_line (line, link);

  if (end)
    self->at = end;
  else if (strncmp (line, "--", 2) != 0 && strncmp (line, "==", 2) != 0 && strncmp (line, "-.", 2) != 0)
    return TRUE;
  else if (!scan_split_line (self, line, link))
    return FALSE;
  link->both_ways = tail && tail == link->head;
  return scan_bar_label (self, link);
}
