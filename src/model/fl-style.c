#include "fl-style.h"

#include <math.h>
#include <string.h>

static const char *const dashes[] = { "solid", "dashed", "dotted", "dash-dot", NULL };
static const char *const arrows[] = { "none", "solid",  "open",  "hollow", "diamond", "hollow-diamond",
                                      "dot",  "circle", "cross", "bar",    NULL };
static const char *const aligns[] = { "centre", "left", "right", NULL };
static const char *const valigns[] = { "middle", "top", "bottom", NULL };
static const char *const text_places[] = { "inside", "above", "right", "below", "left", NULL };

#define FIELD(bit, member, type) FL_STYLE_##bit, #member, FL_FIELD_##type, G_STRUCT_OFFSET (FlStyle, member)

static const FlStyleField fields[] = {
  { FIELD (FILL, fill, COLOR) },
  { FIELD (BODY_FILL, body_fill, COLOR) },
  { FIELD (GRADIENT, gradient, COLOR) },
  { FIELD (SHADOW, shadow, FLAG) },
  { FIELD (STROKE, stroke, COLOR) },
  { FIELD (STROKE_WIDTH, stroke_width, NUMBER), .max = 100 },
  { FIELD (DASH, dash, CHOICE), dashes },
  { FIELD (RADIUS, radius, NUMBER), .max = 1000 },
  { FIELD (START_ARROW, start_arrow, CHOICE), arrows },
  { FIELD (END_ARROW, end_arrow, CHOICE), arrows },
  { FIELD (ARROW_SIZE, arrow_size, NUMBER), .max = 200 },
  { FIELD (HOPS, hops, FLAG) },
  { FIELD (FONT, font, FONT) },
  { FIELD (FONT_SIZE, font_size, NUMBER), .min = 1, .max = 1000 },
  { FIELD (TEXT_COLOR, text_color, COLOR) },
  { FIELD (TEXT_BACKGROUND, text_background, COLOR) },
  { FIELD (BOLD, bold, FLAG) },
  { FIELD (ITALIC, italic, FLAG) },
  { FIELD (UNDERLINE, underline, FLAG) },
  { FIELD (STRIKE, strike, FLAG) },
  { FIELD (ALIGN, align, CHOICE), aligns },
  { FIELD (VALIGN, valign, CHOICE), valigns },
  { FIELD (TEXT_PLACE, text_place, CHOICE), text_places },
  { FIELD (WRAP, wrap, FLAG) },
  { FIELD (PADDING, padding, NUMBER), .max = 1000 },
  { FIELD (UPRIGHT, upright, FLAG) },
  { FIELD (WIDE_TEXT, wide_text, FLAG) },
  { FIELD (TEXT_DX, text_dx, NUMBER), .min = -FL_MAX_TEXT_SHIFT, .max = FL_MAX_TEXT_SHIFT },
  { FIELD (TEXT_DY, text_dy, NUMBER), .min = -FL_MAX_TEXT_SHIFT, .max = FL_MAX_TEXT_SHIFT },
};

static const gsize field_sizes[] = {
  [FL_FIELD_COLOR] = sizeof (FlColor), [FL_FIELD_NUMBER] = sizeof (double), [FL_FIELD_FLAG] = sizeof (gboolean),
  [FL_FIELD_CHOICE] = sizeof (int),    [FL_FIELD_FONT] = sizeof (char *),
};

const FlStyleField *
fl_style_fields (guint *n_fields)
{
  *n_fields = G_N_ELEMENTS (fields);
  return fields;
}

void
fl_style_merge (FlStyle *self, const FlStyle *over)
{
  for (guint i = 0; over->set && i < G_N_ELEMENTS (fields); i++)
    if (over->set & fields[i].bit)
      memcpy (G_STRUCT_MEMBER_P (self, fields[i].offset), G_STRUCT_MEMBER_P (over, fields[i].offset),
              field_sizes[fields[i].type]);
  self->set |= over->set;
}

FlStyleFields
fl_style_differences (const FlStyle *a, const FlStyle *b)
{
  FlStyleFields differences = a->set ^ b->set, shared = a->set & b->set;

  for (guint i = 0; shared && i < G_N_ELEMENTS (fields); i++)
    if ((shared & fields[i].bit)
        && memcmp (G_STRUCT_MEMBER_P (a, fields[i].offset), G_STRUCT_MEMBER_P (b, fields[i].offset),
                   field_sizes[fields[i].type])
               != 0)
      differences |= fields[i].bit;
  return differences;
}

static gboolean
parse_hex (const char *digits, FlColor *color)
{
  gsize length = strlen (digits);
  gboolean is_short = length == 3 || length == 4;
  FlColor value = 0;

  if ((!is_short && length != 6 && length != 8) || strspn (digits, "0123456789abcdefABCDEF") != length)
    return FALSE;
  for (gsize i = 0; i < length; i++)
    {
      guint digit = g_ascii_xdigit_value (digits[i]);

      value = is_short ? value << 8 | digit * 0x11 : value << 4 | digit;
    }
  *color = length % 3 == 0 ? value << 8 | 0xff : value;
  return TRUE;
}

static gboolean
parse_channels (const char *text, FlColor *color)
{
  double channels[] = { 0, 0, 0, 255 };
  guint n = 0;

  for (; n < G_N_ELEMENTS (channels) && *text != ')'; n++)
    {
      char *end;
      double value = g_ascii_strtod (text, &end);

      if (end == text || !isfinite (value))
        return FALSE;
      channels[n] = value * (*end == '%' ? 2.55 : n == 3 ? 255 : 1);
      text = end + strspn (end, "%, /");
    }
  if (n < 3 || *text != ')')
    return FALSE;
  *color = 0;
  for (guint i = 0; i < G_N_ELEMENTS (channels); i++)
    *color = *color << 8 | (guint) lround (CLAMP (channels[i], 0, 255));
  return TRUE;
}

gboolean
fl_color_parse (const char *text, FlColor *color)
{
  if (text[0] == '#')
    return parse_hex (text + 1, color);
  if (g_ascii_strncasecmp (text, "rgb(", 4) == 0 || g_ascii_strncasecmp (text, "rgba(", 5) == 0)
    return parse_channels (strchr (text, '(') + 1, color);
  if (g_ascii_strcasecmp (text, "none") != 0 && g_ascii_strcasecmp (text, "transparent") != 0)
    return FALSE;
  *color = FL_COLOR_NONE;
  return TRUE;
}

const char *
fl_color_format (FlColor color, char buffer[FL_COLOR_TEXT_SIZE])
{
  if (fl_color_alpha (color) == 0)
    {
      g_strlcpy (buffer, "none", FL_COLOR_TEXT_SIZE);
      return buffer;
    }
  buffer[0] = '#';
  for (guint i = 0; i < 8; i++)
    buffer[i + 1] = "0123456789abcdef"[color >> (28 - 4 * i) & 0xf];
  buffer[fl_color_alpha (color) == 0xff ? 7 : 9] = '\0';
  return buffer;
}
