/* Writes a styled text as HTML. */
#include <string.h>

#include "fl-html-text.h"

static void
append_css (GString *html, const FlStyle *style)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  gboolean underline = (style->set & FL_STYLE_UNDERLINE) && style->underline,
           strike = (style->set & FL_STYLE_STRIKE) && style->strike;

  if (style->set & FL_STYLE_FONT)
    {
      g_autofree char *plain = g_strdelimit (g_strdup (style->font), "\"'\\;<>&", ' ');

      g_string_append_printf (html, "font-family:'%s';", plain);
    }
  if (style->set & FL_STYLE_FONT_SIZE)
    g_string_append_printf (html, "font-size:%spx;", g_ascii_formatd (buffer, sizeof buffer, "%g", style->font_size));
  if (style->set & FL_STYLE_TEXT_COLOR)
    g_string_append_printf (html, "color:%s;",
                            style->text_color ? fl_color_format (style->text_color, buffer) : "transparent");
  if (style->set & FL_STYLE_BOLD)
    g_string_append_printf (html, "font-weight:%s;", style->bold ? "bold" : "normal");
  if (style->set & FL_STYLE_ITALIC)
    g_string_append_printf (html, "font-style:%s;", style->italic ? "italic" : "normal");
  if (underline || strike)
    g_string_append_printf (html, "text-decoration:%s%s;", underline ? " underline" : "",
                            strike ? " line-through" : "");
}

static void
append_escaped (GString *html, const char *string, guint start, guint end)
{
  for (const char *c = string + start; c < string + end; c++)
    if (*c == '\n')
      g_string_append (html, c[1] ? "<br>" : "<br><br>");
    else if (*c == '<')
      g_string_append (html, "&lt;");
    else if (*c == '>')
      g_string_append (html, "&gt;");
    else if (*c == '&')
      g_string_append (html, "&amp;");
    else if (*c == '"')
      g_string_append (html, "&quot;");
    /* A browser would drop or merge these spaces. */
    else if (*c == ' ' && (c == string || c[-1] == ' ' || c[-1] == '\n' || c[1] == '\n' || !c[1]))
      g_string_append (html, "&nbsp;");
    else
      g_string_append_c (html, *c);
}

char *
fl_html_text_format (const FlText *text)
{
  GString *html = g_string_new (NULL);

  for (guint start = 0, length = strlen (text->string), end; start < length; start = end)
    {
      FlStyle style = { 0 };

      end = length;
      for (const FlSpan *span = text->spans; span != NULL && span < text->spans + text->n_spans; span++)
        if (span->start > start)
          end = MIN (end, span->start);
        else if (span->end > start)
          {
            end = MIN (end, span->end);
            fl_style_merge (&style, &span->style);
          }
      if (style.set)
        {
          g_string_append (html, "<span style=\"");
          append_css (html, &style);
          g_string_append (html, "\">");
        }
      append_escaped (html, text->string, start, end);
      if (style.set)
        g_string_append (html, "</span>");
    }
  return g_string_free (html, FALSE);
}
