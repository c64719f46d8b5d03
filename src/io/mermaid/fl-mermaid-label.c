/* The text of labels, in and out. */
#include <glib/gi18n.h>

#include "fl-mermaid-private.h"

#define LETTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS
#define MAX_ENTITY_LENGTH 32

/* Anything else between angle brackets, as in List<String>, is kept as text. */
static const char html_tags[] = " a abbr b big blockquote br center code del div em font h1 h2 h3 h4 h5 h6 hr i img "
                                "ins kbd li mark ol p pre s small span "
                                "strike strong sub sup table tbody td th thead tr tt u ul ";

static gsize
tag_length (const char *text)
{
  const char *name = text + 1 + (text[1] == '/');
  gsize length = strspn (name, LETTERS), rest = strcspn (name, "<>");
  g_autofree char *word = g_strdup_printf (" %.*s ", (int) length, name), *lower = g_ascii_strdown (word, -1);

  return name[rest] == '>' && strchr (" /\n>", name[length]) && strstr (html_tags, lower)
             ? (gsize) (name - text) + rest + 1
             : 0;
}

/* Font Awesome's icons are written like fa:fa-car. */
static gsize
icon_length (const char *text)
{
  const char *colon = strncmp (text, "fa", 2) == 0 ? text + 2 + (text[2] && strchr ("bklrs", text[2])) : NULL;

  return colon && strncmp (colon, ":fa-", 4) == 0 ? (gsize) (colon - text) + 1 + strspn (colon + 1, LETTERS "-_") : 0;
}

static gsize
append_entity (GString *html, const char *text)
{
  gsize length = strspn (text + 1, LETTERS);

  if (length == 0 || length > MAX_ENTITY_LENGTH || text[length + 1] != ';'
      || (html->len && html->str[html->len - 1] == '&'))
    return 0;
  g_string_append (html, g_ascii_isdigit (text[1]) ? "&#" : "&");
  g_string_append_len (html, text + 1, length + 1);
  return length + 2;
}

/* Turns a Markdown mark into a tag, if it closes an emphasis or opens one that will close. @open holds the mark
 * that opened italics, and bold. */
static gsize
append_emphasis (GString *html, const char *start, const char *c, char open[2])
{
  gboolean bold = c[1] == c[0] && !(open[0] == *c && c[2] == *c && !open[1]);
  char mark[] = { *c, bold ? *c : 0, 0 }, before = c > start ? c[-1] : ' ', after = c[1 + bold];

  if (open[bold] == *c && !g_ascii_isspace (before) && (*c == '*' || !g_ascii_isalnum (after)))
    {
      open[bold] = 0;
      g_string_append (html, bold ? "</b>" : "</i>");
    }
  else if (!open[bold] && after && !g_ascii_isspace (after) && (*c == '*' || !g_ascii_isalnum (before))
           && strstr (c + 2 + bold, mark))
    {
      open[bold] = *c;
      g_string_append (html, bold ? "<b>" : "<i>");
    }
  else
    return 0;
  return 1 + bold;
}

/* Returns: (transfer full): the label without the quotes round its start */
static char *
unquote (const char *label, gboolean *is_markdown)
{
  const char *close = label[0] == '"' ? strchr (label + 1, '"') : NULL;

  *is_markdown = close && close > label + 2 && label[1] == '`' && close[-1] == '`';
  if (!close)
    return g_strdup (label);
  return g_strstrip (
      g_strdup_printf ("%.*s%s", (int) (close - label) - 1 - 2 * *is_markdown, label + 1 + *is_markdown, close + 1));
}

FlHtmlText *
fl_mermaid_label_parse (const char *label, double font_size, FlNotes *notes)
{
  gboolean is_markdown;
  g_autofree char *text = unquote (label, &is_markdown);
  g_autoptr (GString) html = g_string_new (NULL);
  char open[2] = { 0 };
  gsize used;

  for (const char *c = text; *c; c += used)
    {
      used = *c == '<' ? tag_length (c) : 0;
      g_string_append_len (html, c, used);
      /* A line that ends in a break does not break twice. */
      if (used && c[used + strspn (c + used, " \t")] == '\n')
        used += strspn (c + used, " \t") + 1;
      if (!used && *c == '#')
        used = append_entity (html, c);
      if (!used && is_markdown && (*c == '*' || *c == '_'))
        used = append_emphasis (html, text, c, open);
      if (!used && *c == 'f' && icon_length (c) && (c > text || c[icon_length (c)]))
        {
          used = icon_length (c);
          fl_unplaced_note_image (notes);
        }
      if (used)
        continue;
      used = 1 + (*c == '\\' && c[1] && strchr (is_markdown ? "n*_" : "n", c[1]));
      if (*c == '<')
        g_string_append (html, "&lt;");
      else
        g_string_append_c (html, used == 2 && c[1] == 'n' ? '\n' : c[used - 1]);
    }
  if (strstr (text, "$$"))
    fl_notes_add (notes, _ ("Formulas are shown as their source"), NULL);
  if (strstr (text, "href="))
    fl_unplaced_note_hyperlink (notes);
  return fl_html_text_parse (html->str, font_size);
}

/* Mermaid looks for some of its keywords even inside quotes, and marks entities with rare letters of its own. */
static gboolean
needs_entity (const char *string, const char *c, gboolean names_style)
{
  gunichar character = g_utf8_get_char (c);

  if (character == 0xfb02 || character == 0xb6 || (character < 0x80 && strchr ("\"#&<>`*\\", *c)))
    return TRUE;
  if (g_unichar_isspace (character) || character == 0xfeff)
    return character != ' '
           || (c >= string + strlen ("direction") && g_str_has_prefix (c - strlen ("direction"), "direction "));
  if (*c == '_')
    return c == string || !g_ascii_isalnum (c[-1]) || !g_ascii_isalnum (c[1]);
  if (*c == ':')
    return names_style || g_str_has_prefix (c, ":fa-");
  return (*c == '%' || *c == '$') && c[1] == *c;
}

static void
switch_tags (GString *out, FlStyleFields before, FlStyleFields after)
{
  static const struct
  {
    FlStyleFields field;
    char tag;
  } tags[] = {
    { FL_STYLE_BOLD, 'b' }, { FL_STYLE_ITALIC, 'i' }, { FL_STYLE_UNDERLINE, 'u' }, { FL_STYLE_STRIKE, 's' }
  };

  for (guint i = G_N_ELEMENTS (tags); before != after && i-- > 0;)
    if (before & tags[i].field)
      g_string_append_printf (out, "</%c>", tags[i].tag);
  for (guint i = 0; before != after && i < G_N_ELEMENTS (tags); i++)
    if (after & tags[i].field)
      g_string_append_printf (out, "<%c>", tags[i].tag);
}

/* Returns: (transfer full): for each byte of @text, the emphases that are on */
static FlStyleFields *
spread_spans (const FlText *text)
{
  gsize length = strlen (text->string);
  FlStyleFields *marks = g_new0 (FlStyleFields, length + 1);

  for (guint i = 0; i < text->n_spans; i++)
    {
      const FlStyle *style = &text->spans[i].style;
      FlStyleFields on = (style->bold ? FL_STYLE_BOLD : 0) | (style->italic ? FL_STYLE_ITALIC : 0)
                         | (style->underline ? FL_STYLE_UNDERLINE : 0) | (style->strike ? FL_STYLE_STRIKE : 0);

      for (gsize k = text->spans[i].start; k < MIN (text->spans[i].end, length); k++)
        marks[k] = (marks[k] & ~style->set) | (on & style->set);
    }
  return marks;
}

void
fl_mermaid_label_append (GString *out, const FlText *text)
{
  const char *string = text->string;
  g_autofree FlStyleFields *marks = spread_spans (text);
  FlStyleFields current = 0;
  gboolean names_style = strstr (string, "style") || strstr (string, "classDef");

  g_string_append (out, *string ? "\"" : "\" ");
  for (const char *c = string; *c; c = g_utf8_next_char (c))
    {
      switch_tags (out, current, marks[c - string]);
      current = marks[c - string];
      if (*c == '\n')
        g_string_append (out, "<br>");
      else if (*c == '"')
        g_string_append (out, "#quot;");
      else if (g_ascii_iscntrl (*c))
        g_string_append (out, "#32;");
      else if (needs_entity (string, c, names_style))
        g_string_append_printf (out, "#%u;", g_utf8_get_char (c));
      else
        g_string_append_unichar (out, g_utf8_get_char (c));
    }
  switch_tags (out, current, 0);
  g_string_append_c (out, '"');
}
