/* The CSS of `style`, `classDef` and `linkStyle`, and theme variables. */
#include <glib/gi18n.h>

#include "fl-mermaid-private.h"

#define MAX_STROKE_WIDTH 100
#define MAX_RADIUS 1000
#define LONGEST_DOT 2.0
#define DEFAULT_FONT_SIZE 14
#define MAX_SETTING_LENGTH 200

static void
set_color (FlStyle *style, FlStyleFields field, FlColor *member, const char *value, FlNotes *notes)
{
  if (fl_css_color_parse (value, member))
    style->set |= field;
  else
    fl_notes_add (notes, _ ("Unknown colours were left out"), value);
}

static void
apply_property (FlStyle *style, const char *name, const char *value, FlNotes *notes)
{
  double number = fmax (g_ascii_strtod (value, NULL), 0);

  if (g_str_equal (name, "fill"))
    set_color (style, FL_STYLE_FILL, &style->fill, value, notes);
  else if (g_str_equal (name, "stroke"))
    set_color (style, FL_STYLE_STROKE, &style->stroke, value, notes);
  else if (g_str_equal (name, "stroke-width"))
    fl_style_merge (style, &(FlStyle){ FL_STYLE_STROKE_WIDTH, .stroke_width = MIN (number, MAX_STROKE_WIDTH) });
  else if (g_str_equal (name, "stroke-dasharray"))
    fl_style_merge (style, &(FlStyle){ FL_STYLE_DASH, .dash = number == 0             ? FL_DASH_SOLID
                                                              : number <= LONGEST_DOT ? FL_DASH_DOTTED
                                                                                      : FL_DASH_DASHED });
  else if (g_str_equal (name, "rx") || g_str_equal (name, "ry"))
    fl_style_merge (style, &(FlStyle){ FL_STYLE_RADIUS, .radius = MIN (number, MAX_RADIUS) });
  else if (g_str_equal (name, "fill-opacity"))
    style->fill = fl_css_color_fade (style->fill, number);
  else if (g_str_equal (name, "stroke-opacity"))
    style->stroke = fl_css_color_fade (style->stroke, number);
  else if (g_str_equal (name, "opacity"))
    {
      style->fill = fl_css_color_fade (style->fill, number);
      style->stroke = fl_css_color_fade (style->stroke, number);
    }
  else if (g_str_has_prefix (name, "animation"))
    fl_notes_add (notes, _ ("Animations were left out"), NULL);
  else if (g_str_equal (name, "color") || g_str_has_prefix (name, "font-") || g_str_has_prefix (name, "text-"))
    fl_css_apply_property (name, value, style);
  else
    fl_notes_add (notes, _ ("Style properties were left out"), name);
}

void
fl_mermaid_style_parse (const char *declarations, FlStyle *style, FlNotes *notes)
{
  g_autofree char *copy = g_strdup (declarations);
  char *rest = copy;
  gboolean in_function = FALSE;

  for (char *c = copy; *c; c++)
    {
      in_function = *c == '(' || (in_function && *c != ')');
      if (*c == '\\')
        *c = ' ';
      if (*c == ',' && !in_function)
        *c = ';';
    }
  style->font_size = DEFAULT_FONT_SIZE;
  for (char *value = strsep (&rest, ";"); value; value = strsep (&rest, ";"))
    {
      g_autofree char *name = g_ascii_strdown (strsep (&value, ":"), -1);

      if (value)
        apply_property (style, g_strstrip (name), g_strstrip (strsep (&value, "!")), notes);
    }
}

static void
append_color (GString *css, const char *name, FlColor color)
{
  char buffer[FL_COLOR_TEXT_SIZE];

  g_string_append_printf (css, ",%s:%s", name, fl_color_format (color, buffer));
}

static void
append_pixels (GString *css, const char *name, double pixels)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (css, ",%s:%spx", name,
                          g_ascii_formatd (buffer, sizeof buffer, "%g", round (pixels * 100) / 100));
}

char *
fl_mermaid_style_format (const FlStyle *style)
{
  g_autoptr (GString) css = g_string_new (NULL);

  if (style->set & FL_STYLE_FILL)
    append_color (css, "fill", style->fill);
  if (style->set & FL_STYLE_STROKE)
    append_color (css, "stroke", style->stroke);
  if (style->set & FL_STYLE_STROKE_WIDTH)
    append_pixels (css, "stroke-width", style->stroke_width);
  if ((style->set & FL_STYLE_DASH) && style->dash)
    g_string_append (css, style->dash == FL_DASH_DOTTED ? ",stroke-dasharray:2 3" : ",stroke-dasharray:6 4");
  if (style->set & FL_STYLE_TEXT_COLOR)
    append_color (css, "color", style->text_color);
  if (style->set & FL_STYLE_FONT_SIZE)
    append_pixels (css, "font-size", style->font_size);
  if ((style->set & FL_STYLE_BOLD) && style->bold)
    g_string_append (css, ",font-weight:bold");
  if ((style->set & FL_STYLE_ITALIC) && style->italic)
    g_string_append (css, ",font-style:italic");
  if ((style->set & FL_STYLE_UNDERLINE) && style->underline)
    g_string_append (css, ",text-decoration:underline");
  return g_strdup (css->str + (css->len > 0));
}

/* Finds a key whether the settings are YAML or JSON. Returns: (transfer full) (nullable): its value */
static char *
find_setting (const char *settings, const char *key)
{
  for (const char *at = strstr (settings, key); at; at = strstr (at + 1, key))
    {
      const char *value = at + strlen (key) + strspn (at + strlen (key), "\"' ");

      if (*value != ':' || (at > settings && g_ascii_isalnum (at[-1])))
        continue;
      value += 1 + strspn (value + 1, " ");

      gboolean quoted = *value == '"' || *value == '\'';
      gsize length = strcspn (value + quoted, quoted ? "\"'\n" : ",}\n");

      return length <= MAX_SETTING_LENGTH ? g_strstrip (g_strndup (value + quoted, length)) : NULL;
    }
  return NULL;
}

FlMermaidTheme
fl_mermaid_theme_parse (const char *settings, FlNotes *notes)
{
  FlMermaidTheme theme = { .node.font_size = DEFAULT_FONT_SIZE };
  const struct
  {
    const char *key, *property;
    FlStyle *style;
  } variables[] = {
    { "primaryColor", "fill", &theme.node },          { "mainBkg", "fill", &theme.node },
    { "primaryBorderColor", "stroke", &theme.node },  { "nodeBorder", "stroke", &theme.node },
    { "primaryTextColor", "color", &theme.node },     { "nodeTextColor", "color", &theme.node },
    { "fontSize", "font-size", &theme.node },         { "fontFamily", "font-family", &theme.node },
    { "fontFamily", "font-family", &theme.subgraph }, { "fontFamily", "font-family", &theme.link },
    { "tertiaryColor", "fill", &theme.subgraph },     { "clusterBkg", "fill", &theme.subgraph },
    { "clusterBorder", "stroke", &theme.subgraph },   { "lineColor", "stroke", &theme.link },
  };
  g_autofree char *name = find_setting (settings, "theme");

  if (name && !g_str_equal (name, "base") && !g_str_equal (name, "default"))
    fl_notes_add (notes, _ ("The theme was replaced by Flowline’s own"), name);
  for (guint i = 0; i < G_N_ELEMENTS (variables); i++)
    {
      g_autofree char *value = find_setting (settings, variables[i].key);

      if (value)
        apply_property (variables[i].style, variables[i].property, value, notes);
    }
  return theme;
}
