#include "fl-html-text.h"

#include <libxml/HTMLparser.h>
#include <string.h>

#include "fl-xml.h"

#define MAX_DEPTH 200
#define BLOCK_FIELDS (FL_STYLE_ALIGN | FL_STYLE_TEXT_BACKGROUND)

typedef enum
{
  TAG_INLINE,
  TAG_BLOCK,
  TAG_BREAK,
  TAG_NUMBERED,
  TAG_BULLETED,
  TAG_ITEM,
  TAG_CELL,
  TAG_PREFORMATTED,
  TAG_IMAGE,
  TAG_HIDDEN
} TagKind;

typedef struct
{
  const char *name;
  TagKind kind;
  const char *css;
  double margin; /* in font sizes */
} Tag;

static const Tag tags[] = {
  { "br", TAG_BREAK },
  { "div", TAG_BLOCK },
  { "p", TAG_BLOCK, .margin = 1 },
  { "hr", TAG_BLOCK },
  { "tr", TAG_BLOCK },
  { "table", TAG_BLOCK },
  { "blockquote", TAG_BLOCK },
  { "dt", TAG_BLOCK },
  { "dd", TAG_BLOCK },
  { "center", TAG_BLOCK, "text-align:center" },
  { "b", TAG_INLINE, "font-weight:bold" },
  { "strong", TAG_INLINE, "font-weight:bold" },
  { "i", TAG_INLINE, "font-style:italic" },
  { "em", TAG_INLINE, "font-style:italic" },
  { "u", TAG_INLINE, "text-decoration:underline" },
  { "ins", TAG_INLINE, "text-decoration:underline" },
  { "s", TAG_INLINE, "text-decoration:line-through" },
  { "strike", TAG_INLINE, "text-decoration:line-through" },
  { "del", TAG_INLINE, "text-decoration:line-through" },
  { "a", TAG_INLINE, "text-decoration:underline;color:#0000ee" },
  { "code", TAG_INLINE, "font-family:monospace" },
  { "tt", TAG_INLINE, "font-family:monospace" },
  { "pre", TAG_PREFORMATTED, "font-family:monospace" },
  { "big", TAG_INLINE, "font-size:larger" },
  { "small", TAG_INLINE, "font-size:smaller" },
  { "sub", TAG_INLINE, "font-size:smaller" },
  { "sup", TAG_INLINE, "font-size:smaller" },
  { "h1", TAG_BLOCK, "font-weight:bold;font-size:2em", 0.67 },
  { "h2", TAG_BLOCK, "font-weight:bold;font-size:1.5em", 0.83 },
  { "h3", TAG_BLOCK, "font-weight:bold;font-size:1.17em", 1 },
  { "h4", TAG_BLOCK, "font-weight:bold", 1.33 },
  { "h5", TAG_BLOCK, "font-weight:bold;font-size:0.83em" },
  { "h6", TAG_BLOCK, "font-weight:bold;font-size:0.67em" },
  { "ol", TAG_NUMBERED, .margin = 1 },
  { "ul", TAG_BULLETED, .margin = 1 },
  { "li", TAG_ITEM },
  { "td", TAG_CELL },
  { "th", TAG_CELL, "font-weight:bold" },
  { "img", TAG_IMAGE },
  { "script", TAG_HIDDEN },
  { "style", TAG_HIDDEN },
  { "title", TAG_HIDDEN },
};

/* An open element. */
typedef struct
{
  TagKind kind;
  FlStyle style;
  gboolean hidden, keeps_spaces, has_own_margin;
  guint n_items;
} Frame;

typedef struct
{
  FlHtmlText *text;
  htmlParserCtxt *context;
  GArray *frames;
  gboolean too_deep;
  gboolean owes_space, owes_line; /* neither is written unless more text follows */
  gboolean after_marker;          /* a list item's first block stays on the bullet's line */
  gboolean has_ink;
} Reader;

static Frame *
top (Reader *self)
{
  return &g_array_index (self->frames, Frame, self->frames->len - 1);
}

static gboolean
at_line_start (Reader *self)
{
  const GString *string = self->text->string;

  return self->owes_line || self->after_marker || string->len == 0 || string->str[string->len - 1] == '\n';
}

static void
append (Reader *self, const char *bytes, gsize length)
{
  GArray *spans = self->text->spans;
  FlSpan span = { self->text->string->len, self->text->string->len + length, top (self)->style };
  FlSpan *last = spans->len ? &g_array_index (spans, FlSpan, spans->len - 1) : NULL;

  g_string_append_len (self->text->string, bytes, length);
  span.style.set &= FL_STYLE_SPAN_FIELDS;
  if (last && last->end == span.start && !fl_style_differences (&last->style, &span.style))
    last->end = span.end;
  else if (span.style.set)
    g_array_append_val (spans, span);
}

static void
add_word (Reader *self, const char *word, gsize length)
{
  if (self->owes_line)
    g_string_append_c (self->text->string, '\n');
  else if (self->owes_space)
    append (self, " ", 1);
  self->owes_line = self->owes_space = self->after_marker = FALSE;
  append (self, word, length);
}

/* A label has one alignment and one background, which count if all its words share them. */
static void
note_block_style (Reader *self)
{
  FlStyle *block = &self->text->block;

  if (!self->has_ink)
    *block = top (self)->style;
  block->set &= BLOCK_FIELDS & ~fl_style_differences (block, &top (self)->style);
  self->has_ink = TRUE;
}

/* The break that ends a line is owed, so that one before the end of a block adds no empty line. */
static void
break_line (Reader *self)
{
  if (self->owes_line)
    g_string_append_c (self->text->string, '\n');
  self->owes_line = TRUE;
}

static void
on_text (void *data, const xmlChar *bytes, int length)
{
  Reader *self = data;
  const char *text = (const char *) bytes, *end = text + length;

  while (text < end && !top (self)->hidden)
    {
      gsize word = 0;

      while (text + word < end && !g_ascii_isspace (text[word]))
        word++;
      if (word)
        {
          add_word (self, text, word);
          note_block_style (self);
        }
      else if (*text == '\n')
        break_line (self);
      else if (top (self)->keeps_spaces && *text != '\r')
        add_word (self, text, 1);
      else if (!at_line_start (self) && !g_ascii_isspace (self->text->string->str[self->text->string->len - 1]))
        self->owes_space = TRUE;
      text += MAX (word, 1);
    }
}

static void
apply_attribute (Frame *frame, const char *tag, const char *name, const char *value)
{
  static const char *const sizes[] = { "x-small", "small", "medium", "large", "x-large", "xx-large", "xxx-large" };
  const int normal_size = 3;

  if (g_str_equal (name, "align") && !g_str_equal (tag, "table"))
    fl_css_apply_property ("text-align", value, &frame->style);
  if (!g_str_equal (tag, "font"))
    return;
  if (g_str_equal (name, "color"))
    fl_css_apply_property ("color", value, &frame->style);
  else if (g_str_equal (name, "face"))
    fl_css_apply_property ("font-family", value, &frame->style);
  else if (g_str_equal (name, "size"))
    {
      double size = (double) g_ascii_strtoll (value, NULL, 10) + (*value == '+' || *value == '-' ? normal_size : 0);

      fl_css_apply_property ("font-size", sizes[(int) CLAMP (size, 1, G_N_ELEMENTS (sizes)) - 1], &frame->style);
    }
}

static void
apply_attributes (Frame *frame, const char *tag, const char **attributes)
{
  const char *css = "";

  for (; attributes && attributes[0]; attributes += 2)
    if (attributes[1] && g_str_equal (attributes[0], "style"))
      css = attributes[1];
    else if (attributes[1])
      apply_attribute (frame, tag, attributes[0], attributes[1]);
  fl_css_apply (css, &frame->style);
  frame->has_own_margin = strstr (css, "margin:") || strstr (css, "margin-top");
  frame->keeps_spaces |= strstr (css, "white-space: pre") || strstr (css, "white-space:pre");
}

static void
add_marker (Reader *self, Frame *list)
{
  char marker[16] = "• ";

  if (list->kind == TAG_NUMBERED)
    g_snprintf (marker, sizeof marker, "%u. ", ++list->n_items);
  add_word (self, marker, strlen (marker));
  self->after_marker = TRUE;
}

static void
cross_boundary (Reader *self, TagKind kind)
{
  if (at_line_start (self) || kind == TAG_INLINE || kind == TAG_BREAK || kind == TAG_IMAGE || kind == TAG_HIDDEN)
    return;
  if (kind == TAG_CELL)
    self->owes_space = TRUE;
  else
    self->owes_line = TRUE;
}

static void
on_start (void *data, const xmlChar *name, const xmlChar **attributes)
{
  Reader *self = data;
  Frame frame = *top (self);
  FlStyle outer = frame.style;
  Tag tag = { (const char *) name, TAG_INLINE };

  for (guint i = 0; i < G_N_ELEMENTS (tags); i++)
    if (g_str_equal (tags[i].name, (const char *) name))
      tag = tags[i];
  frame.kind = tag.kind;
  frame.n_items = 0;
  frame.hidden |= tag.kind == TAG_HIDDEN;
  frame.keeps_spaces |= tag.kind == TAG_PREFORMATTED;
  fl_css_apply (tag.css ? tag.css : "", &frame.style);
  apply_attributes (&frame, tag.name, (const char **) attributes);
  if (self->text->string->len == 0 && !self->owes_line && !frame.has_own_margin)
    self->text->top_margin = MAX (self->text->top_margin, tag.margin * frame.style.font_size);
  if (tag.kind == TAG_INLINE)
    {
      frame.style.align = outer.align;
      frame.style.set = (frame.style.set & ~FL_STYLE_ALIGN) | (outer.set & FL_STYLE_ALIGN);
    }

  /* A space before the element keeps the style that it was written in. */
  if (tag.kind == TAG_INLINE && self->owes_space && !self->owes_line)
    add_word (self, "", 0);
  cross_boundary (self, tag.kind);
  if (tag.kind == TAG_BREAK)
    break_line (self);
  if (tag.kind == TAG_ITEM)
    add_marker (self, top (self));
  self->text->had_image |= tag.kind == TAG_IMAGE;
  g_array_append_val (self->frames, frame);
  if (self->frames->len > MAX_DEPTH)
    {
      self->too_deep = TRUE;
      xmlStopParser (self->context);
    }
}

static void
on_end (void *data, const xmlChar *name)
{
  Reader *self = data;

  if (self->frames->len == 1)
    return;
  self->after_marker &= top (self)->kind != TAG_ITEM;
  cross_boundary (self, top (self)->kind);
  g_array_set_size (self->frames, self->frames->len - 1);
}

/* Returns: whether the markup was within bounds */
static gboolean
read_markup (Reader *self, const char *html)
{
  if (fl_xml_find_crowded_tag (html, strlen (html)))
    return FALSE;

  /* In a block, the parser adds no paragraph round loose text. */
  g_autofree char *page = g_strconcat ("<div>", html, NULL);

  xmlInitParser ();
  self->context = htmlNewParserCtxt ();
  *self->context->sax = (xmlSAXHandler){
    .startElement = on_start, .endElement = on_end, .characters = on_text, .ignorableWhitespace = on_text
  };
  self->context->userData = self;
  htmlCtxtReadMemory (self->context, page, strlen (page), NULL, "UTF-8",
                      HTML_PARSE_RECOVER | HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING
                          | HTML_PARSE_NOIMPLIED | HTML_PARSE_IGNORE_ENC);
  htmlFreeParserCtxt (self->context);
  return !self->too_deep;
}

FlHtmlText *
fl_html_text_parse (const char *html, double font_size)
{
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (Frame));
  FlHtmlText *text = g_new0 (FlHtmlText, 1);
  Reader reader = { text, .frames = frames };
  Frame outermost = { .style.font_size = font_size };

  text->string = g_string_new (NULL);
  text->spans = g_array_new (FALSE, FALSE, sizeof (FlSpan));
  g_array_append_val (frames, outermost);
  if (!strpbrk (html, "<&"))
    on_text (&reader, (const xmlChar *) html, strlen (html));
  else if (!read_markup (&reader, html) || !g_utf8_validate (text->string->str, text->string->len, NULL))
    {
      /* Shown as it was written, so that none of it is lost. */
      g_string_assign (text->string, html);
      g_array_set_size (text->spans, 0);
    }
  return text;
}

void
fl_html_text_free (FlHtmlText *self)
{
  g_string_free (self->string, TRUE);
  g_array_unref (self->spans);
  g_free (self);
}

static gboolean
is_blank (const GString *string, guint start, guint end)
{
  return strspn (string->str + start, " \n") >= end - start;
}

static FlStyle
common_style (const FlHtmlText *self)
{
  FlStyle common = { 0 };
  guint covered = 0;

  for (guint i = 0; i < self->spans->len; i++)
    {
      const FlSpan *span = &g_array_index (self->spans, FlSpan, i);

      if (i == 0)
        common = span->style;
      common.set &= is_blank (self->string, covered, span->start) ? ~fl_style_differences (&common, &span->style) : 0;
      covered = span->end;
    }
  return is_blank (self->string, covered, self->string->len) ? common : (FlStyle){ 0 };
}

void
fl_html_text_lift (FlHtmlText *self, FlStyle *style)
{
  FlStyle common = common_style (self);
  guint kept = 0;

  fl_style_merge (style, &self->block);
  fl_style_merge (style, &common);
  for (guint i = 0; i < self->spans->len; i++)
    {
      FlSpan span = g_array_index (self->spans, FlSpan, i);

      span.style.set &= fl_style_differences (&span.style, style);
      if (span.style.set)
        g_array_index (self->spans, FlSpan, kept++) = span;
    }
  g_array_set_size (self->spans, kept);
}

FlText
fl_html_text_view (const FlHtmlText *self)
{
  return (FlText){ self->string->str, (const FlSpan *) (void *) self->spans->data, self->spans->len };
}
