#include "fl-css.h"

#include <math.h>
#include <pango/pango.h>
#include <string.h>

#define LIGHT_DARK "light-dark("
#define LEAST_BOLD_WEIGHT 600
#define MAX_FONT_SIZE 1000

gboolean
fl_css_color_parse (const char *text, FlColor *color)
{
  g_autofree char *light = NULL;
  PangoColor named;

  if (g_str_has_prefix (text, LIGHT_DARK))
    {
      text += strlen (LIGHT_DARK);
      text = light = g_strstrip (g_strndup (text, strcspn (text, text[strcspn (text, "(,")] == '(' ? ")" : ",") + 1));
      if (g_str_has_suffix (light, ","))
        *strrchr (light, ',') = '\0';
    }
  if (fl_color_parse (text, color))
    return TRUE;
  if (!g_ascii_isalpha (text[0]) || !pango_color_parse (&named, text))
    return FALSE;
  *color = (FlColor) (named.red >> 8) << 24 | (named.green >> 8) << 16 | (named.blue >> 8) << 8 | 0xff;
  return TRUE;
}

FlColor
fl_css_color_fade (FlColor color, double opacity)
{
  guint alpha = lround (fl_color_alpha (color) * CLAMP (opacity, 0, 1));

  return alpha ? (color & ~0xffU) | alpha : FL_COLOR_NONE;
}

static void
apply_font_size (const char *value, FlStyle *style)
{
  const struct
  {
    const char *unit;
    double pixels;
  } units[] = {
    { "", 1 },
    { "px", 1 },
    { "pt", 4.0 / 3 },
    { "rem", 16 },
    { "em", style->font_size },
    { "%", style->font_size / 100 },
    { "xx-small", 9 },
    { "x-small", 10 },
    { "small", 13 },
    { "medium", 16 },
    { "large", 18 },
    { "x-large", 24 },
    { "xx-large", 32 },
    { "xxx-large", 48 },
    { "smaller", style->font_size / 1.2 },
    { "larger", style->font_size * 1.2 },
  };
  char *unit;
  double count = g_ascii_strtod (value, &unit);

  if (unit == value && *value)
    count = 1;
  for (guint i = 0; count > 0 && i < G_N_ELEMENTS (units); i++)
    if (g_ascii_strcasecmp (unit, units[i].unit) == 0)
      {
        style->font_size = round (CLAMP (count * units[i].pixels, 1, MAX_FONT_SIZE) * 100) / 100;
        style->set |= FL_STYLE_FONT_SIZE;
        return;
      }
}

static void
apply_font_family (const char *value, FlStyle *style)
{
  g_autofree char *first = g_strndup (value, strcspn (value, ","));

  if (!*g_strstrip (g_strdelimit (first, "\"'", ' ')))
    return;
  style->font = g_intern_string (first);
  style->set |= FL_STYLE_FONT;
}

static void
apply_decoration (const char *value, FlStyle *style)
{
  if (strstr (value, "underline"))
    {
      style->underline = TRUE;
      style->set |= FL_STYLE_UNDERLINE;
    }
  if (strstr (value, "line-through"))
    {
      style->strike = TRUE;
      style->set |= FL_STYLE_STRIKE;
    }
}

static void
apply_alignment (const char *value, FlStyle *style)
{
  if (g_str_equal (value, "left") || g_str_equal (value, "start") || g_str_equal (value, "justify"))
    style->align = FL_ALIGN_LEFT;
  else if (g_str_equal (value, "right") || g_str_equal (value, "end"))
    style->align = FL_ALIGN_RIGHT;
  else if (g_str_equal (value, "center"))
    style->align = FL_ALIGN_CENTRE;
  else
    return;
  style->set |= FL_STYLE_ALIGN;
}

void
fl_css_apply_property (const char *name, const char *value, FlStyle *style)
{
  if (g_str_equal (value, "inherit") || g_str_equal (value, "initial") || g_str_equal (value, "unset"))
    return;
  if (g_str_equal (name, "color") && fl_css_color_parse (value, &style->text_color))
    style->set |= FL_STYLE_TEXT_COLOR;
  else if (g_str_equal (name, "background-color") && fl_css_color_parse (value, &style->text_background)
           && style->text_background)
    style->set |= FL_STYLE_TEXT_BACKGROUND;
  else if (g_str_equal (name, "font-size"))
    apply_font_size (value, style);
  else if (g_str_equal (name, "font-family"))
    apply_font_family (value, style);
  else if (g_str_equal (name, "text-decoration") || g_str_equal (name, "text-decoration-line"))
    apply_decoration (value, style);
  else if (g_str_equal (name, "text-align"))
    apply_alignment (value, style);
  else if (g_str_equal (name, "font-weight"))
    {
      style->bold = g_str_has_prefix (value, "bold") || g_ascii_strtod (value, NULL) >= LEAST_BOLD_WEIGHT;
      style->set |= FL_STYLE_BOLD;
    }
  else if (g_str_equal (name, "font-style"))
    {
      style->italic = !g_str_equal (value, "normal");
      style->set |= FL_STYLE_ITALIC;
    }
}

void
fl_css_apply (const char *declarations, FlStyle *style)
{
  g_autofree char *copy = g_strdup (declarations);
  char *rest = copy;

  for (char *value = strsep (&rest, ";"); value; value = strsep (&rest, ";"))
    {
      g_autofree char *name = g_ascii_strdown (strsep (&value, ":"), -1);

      if (value)
        fl_css_apply_property (g_strstrip (name), g_strstrip (strsep (&value, "!")), style);
    }
}
