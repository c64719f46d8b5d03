/* Graphviz's three kinds of label: plain, record and HTML-like. All become cells of HTML. */
#include "fl-dot-private.h"

#define MAX_DEPTH 40
#define MAX_SPAN 100
#define ROOT_TAG "label"

typedef struct
{
  const FlDotObject *owner;
  const FlDotGraph *graph;
} Context;

static FlDotCell *
cell_new (FlDotCell *table)
{
  FlDotCell *cell = g_new (FlDotCell, 1);

  *cell = (FlDotCell){ g_string_new (NULL), g_ptr_array_new_with_free_func ((GDestroyNotify) fl_dot_cell_free),
                       .row_span = 1, .column_span = 1 };
  if (table)
    g_ptr_array_add (table->cells, cell);
  return cell;
}

void
fl_dot_cell_free (FlDotCell *self)
{
  g_string_free (self->html, TRUE);
  g_ptr_array_unref (self->cells);
  g_clear_pointer (&self->text, fl_html_text_free);
  g_free (self->port);
  g_free (self);
}

static void
append_name (GString *html, const FlDotObject *object)
{
  /* Graphviz numbers the graphs that have no name. */
  for (const char *c = object && object->name[0] != '%' ? object->name : ""; *c && html->len <= FL_MAX_TEXT_BYTES; c++)
    if (*c == '<')
      g_string_append (html, "&lt;");
    else
      g_string_append_c (html, *c);
}

/* Returns: whether the letter after a backslash stands for a name */
static gboolean
append_named (GString *html, char letter, const Context *context)
{
  const FlDotObject *owner = context->owner;

  if (letter == 'N')
    append_name (html, owner);
  if (letter == 'G')
    append_name (html, owner->members ? owner : context->graph->subgraphs->pdata[0]);
  if (letter == 'T' || letter == 'E')
    append_name (html, owner->ends[FL_FROM]);
  if (letter == 'E' && owner->ends[FL_TO])
    g_string_append (html, context->graph->directed ? "->" : "--");
  if (letter == 'H' || letter == 'E')
    append_name (html, owner->ends[FL_TO]);
  return letter && strchr ("NGTHE", letter);
}

/* A label has one alignment here, so that of most lines counts. */
static void
align_by_votes (FlStyle *style, const guint votes[FL_ALIGN_RIGHT + 1])
{
  FlAlign align = votes[FL_ALIGN_LEFT] >= votes[FL_ALIGN_RIGHT] ? FL_ALIGN_LEFT : FL_ALIGN_RIGHT;

  if (votes[align] > 0 && votes[align] >= votes[FL_ALIGN_CENTRE])
    fl_style_merge (style, &(FlStyle){ FL_STYLE_ALIGN, .align = align });
}

static FlAlign
align_of (char letter)
{
  return g_ascii_tolower (letter) == 'l'   ? FL_ALIGN_LEFT
         : g_ascii_tolower (letter) == 'r' ? FL_ALIGN_RIGHT
                                           : FL_ALIGN_CENTRE;
}

static void
set_plain_text (FlDotCell *cell, const char *text, const Context *context)
{
  guint votes[FL_ALIGN_RIGHT + 1] = { 0 };

  for (const char *c = text; *c; c++)
    {
      gboolean escaped = c[0] == '\\' && c[1];

      c += escaped;
      if (escaped && strchr ("nlr", *c))
        {
          votes[align_of (*c)]++;
          g_string_append_c (cell->html, '\n');
        }
      else if (*c == '<')
        g_string_append (cell->html, "&lt;");
      else if (!escaped || !append_named (cell->html, *c, context))
        g_string_append_c (cell->html, *c);
    }
  align_by_votes (&cell->style, votes);
  if (cell->style.align == FL_ALIGN_LEFT)
    g_string_append (g_string_prepend (cell->html, "<span style=\"white-space:pre\">"), "</span>");
}

/* Returns: (transfer full): the text up to the first of @enders that has no backslash before it */
static char *
take_until (const char **text, const char *enders)
{
  const char *start = *text;

  for (; **text && !strchr (enders, **text); ++*text)
    *text += **text == '\\' && (*text)[1];
  return g_strstrip (g_strndup (start, *text - start));
}

/* Braces turn the direction of the fields inside them. */
static void
parse_fields (FlDotCell *table, const char **text, gboolean across, guint depth, const Context *context)
{
  FlDotCell *field = cell_new (table);
  g_autoptr (GString) words = g_string_new (NULL);

  for (gboolean more = TRUE; more;)
    {
      g_autofree char *part = take_until (text, "{}|<");
      char mark = **text;

      g_string_append (words, part);
      *text += mark != 0;
      if (mark == '{' && depth < MAX_DEPTH)
        parse_fields (field, text, !across, depth + 1, context);
      if (mark == '<')
        {
          g_free (field->port);
          field->port = take_until (text, ">");
          *text += **text != 0;
        }
      if (mark == '{' || mark == '<')
        continue;
      field->has_border = TRUE;
      field->row = across ? 0 : table->cells->len - 1;
      set_plain_text (field->cells->len && words->len ? cell_new (field) : field, g_strdelimit (words->str, "\n", ' '),
                      context);
      g_string_truncate (words, 0);
      more = mark == '|' || (mark == '}' && depth == 0);
      field = more ? cell_new (table) : NULL;
    }
}

/* An open table or cell. */
typedef struct
{
  FlDotCell *cell;
  guint n_rows;
  guint votes[FL_ALIGN_RIGHT + 1];
} Frame;

typedef struct
{
  const Context *context;
  Frame frames[MAX_DEPTH];
  guint depth;
} HtmlReader;

static const char *
attribute (const char **names, const char **values, const char *name)
{
  for (guint i = 0; names[i]; i++)
    if (g_ascii_strcasecmp (names[i], name) == 0)
      return values[i];
  return NULL;
}

static gboolean
is_tag (const char *tag, const char *name)
{
  return g_ascii_strcasecmp (tag, name) == 0;
}

static guint
read_count (const char *value, guint otherwise)
{
  return value ? (guint) MIN (g_ascii_strtoull (value, NULL, 10), MAX_SPAN) : otherwise;
}

static void
read_cell_attributes (FlDotCell *cell, const FlDotCell *outer, const char **names, const char **values)
{
  const char *fill = attribute (names, values, "bgcolor"), *stroke = attribute (names, values, "color"),
             *align = attribute (names, values, "align");
  g_autofree char *first_fill = fill ? g_strndup (fill, strcspn (fill, ":;")) : NULL;

  cell->port = g_strdup (attribute (names, values, "port"));
  cell->row_span = MAX (1, read_count (attribute (names, values, "rowspan"), 1));
  cell->column_span = MAX (1, read_count (attribute (names, values, "colspan"), 1));
  cell->has_border = read_count (attribute (names, values, "border"), outer ? outer->cells_have_borders : 1) > 0;
  cell->cells_have_borders = read_count (attribute (names, values, "cellborder"), cell->has_border) > 0;
  if (fill && fl_css_color_parse (first_fill, &cell->style.fill))
    cell->style.set |= FL_STYLE_FILL;
  if (stroke && fl_css_color_parse (stroke, &cell->style.stroke))
    cell->style.set |= FL_STYLE_STROKE;
  if (align && outer)
    fl_style_merge (&cell->style, &(FlStyle){ FL_STYLE_ALIGN, .align = align_of (*align) });
}

static void
append_tag (GString *html, const char *tag, const char **names, const char **values)
{
  g_string_append_printf (html, "<%s", tag);
  for (guint i = 0; names[i] && is_tag (tag, "font"); i++)
    {
      g_autofree char *value = g_strdelimit (g_strdup (values[i]), "\"", '\'');

      if (is_tag (names[i], "point-size"))
        g_string_append_printf (html, " style=\"font-size:%s\"", value);
      else
        g_string_append_printf (html, " %s=\"%s\"", names[i], value);
    }
  g_string_append_c (html, '>');
}

static void
on_start (GMarkupParseContext *parser, const char *tag, const char **names, const char **values, gpointer data,
          GError **error)
{
  HtmlReader *self = data;
  Frame *frame = &self->frames[self->depth];
  const char *align = attribute (names, values, "align");

  if (is_tag (tag, "tr"))
    frame->n_rows++;
  else if (!is_tag (tag, "table") && !is_tag (tag, "td"))
    {
      append_tag (frame->cell->html, tag, names, values);
      if (is_tag (tag, "br"))
        frame->votes[align_of (align ? *align : 0)]++;
    }
  else if (self->depth + 1 == MAX_DEPTH)
    g_set_error_literal (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, tag);
  else
    {
      FlDotCell *cell = cell_new (frame->cell);

      cell->row = MAX (frame->n_rows, 1) - 1;
      read_cell_attributes (cell, is_tag (tag, "td") ? frame->cell : NULL, names, values);
      self->frames[++self->depth] = (Frame){ cell };
    }
}

static void
on_end (GMarkupParseContext *parser, const char *tag, gpointer data, GError **error)
{
  HtmlReader *self = data;
  Frame *frame = &self->frames[self->depth];

  if (is_tag (tag, "table") || is_tag (tag, "td") || is_tag (tag, ROOT_TAG))
    align_by_votes (&frame->cell->style, frame->votes);
  if (is_tag (tag, "table") || is_tag (tag, "td"))
    self->depth--;
  else if (!is_tag (tag, "tr") && !is_tag (tag, "br"))
    g_string_append_printf (frame->cell->html, "</%s>", tag);
}

static void
on_text (GMarkupParseContext *parser, const char *text, gsize length, gpointer data, GError **error)
{
  HtmlReader *self = data;
  GString *html = self->frames[self->depth].cell->html;

  for (gsize i = 0; i < length; i++)
    if (text[i] == '\\' && i + 1 < length && append_named (html, text[i + 1], self->context))
      i++;
    else
      g_string_append_c (html, text[i] == '\n' ? ' ' : text[i]);
}

/* Entities pass through unread, as HTML has more of them than the parser knows. */
static gboolean
parse_html (FlDotCell *root, const char *label, const Context *context)
{
  static const GMarkupParser callbacks = { on_start, on_end, on_text };
  HtmlReader reader = { context, { { root } } };
  g_autoptr (GMarkupParseContext) parser = g_markup_parse_context_new (&callbacks, 0, &reader, NULL);
  g_autoptr (GString) markup = g_string_new ("<" ROOT_TAG ">");

  for (const char *c = label; *c; c++)
    if (*c == '&')
      g_string_append (markup, "&amp;");
    else
      g_string_append_c (markup, *c);
  g_string_append (markup, "</" ROOT_TAG ">");
  return g_markup_parse_context_parse (parser, markup->str, markup->len, NULL)
         && g_markup_parse_context_end_parse (parser, NULL);
}

FlDotCell *
fl_dot_label_parse (const FlDotAttribute *label, FlDotLabelKind kind, const FlDotObject *owner, const FlDotGraph *graph)
{
  FlDotCell *root = cell_new (NULL);
  Context context = { owner, graph };
  gboolean is_name = g_str_equal (label->value, "\\N");
  const char *text = is_name ? owner->name : label->value;

  if (label->is_html && !parse_html (root, text, &context))
    {
      g_ptr_array_set_size (root->cells, 0);
      g_strdelimit (g_string_assign (root->html, text)->str, "\n", ' ');
    }
  else if (!label->is_html && kind != FL_DOT_PLAIN)
    parse_fields (root, &text, kind == FL_DOT_FIELDS_ACROSS, 0, &context);
  else if (!label->is_html)
    set_plain_text (root, text, &context);
  return root;
}

void
fl_dot_cell_flatten (const FlDotCell *self, GString *html)
{
  static const char *const aligns[] = {
    [FL_ALIGN_CENTRE] = "center", [FL_ALIGN_LEFT] = "left", [FL_ALIGN_RIGHT] = "right"
  };
  gboolean aligned = (self->style.set & FL_STYLE_ALIGN) != 0;

  if (aligned)
    g_string_append_printf (html, "<div align=\"%s\">", aligns[self->style.align]);
  g_string_append (html, self->html->str);
  for (guint i = 0; i < self->cells->len; i++)
    {
      const FlDotCell *cell = self->cells->pdata[i];

      if (i > 0)
        g_string_append (html, cell->row == ((const FlDotCell *) self->cells->pdata[i - 1])->row ? " " : "<div></div>");
      fl_dot_cell_flatten (cell, html);
    }
  if (aligned)
    g_string_append (html, "</div>");
}
