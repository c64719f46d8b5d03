/* The typed properties of Dia objects, and their text. */
#include <glib/gi18n.h>
#include <string.h>

#include "fl-css.h"
#include "fl-dia-private.h"
#include "fl-text.h"

#define MAX_CM (FL_MAX_COORDINATE / FL_DIA_PIXELS_PER_CM)
#define DEFAULT_LINE_CM 0.1
#define DEFAULT_TEXT_CM 0.8
/* As shares of a line's height. */
#define FONT_SIZE 0.8
#define ASCENT 0.75

/* A font's style packs its slant and its weight. */
#define SLANT_BITS 0x0c
#define WEIGHT_BITS 0x70
#define LEAST_BOLD 0x40

enum
{
  ANCHOR_TOP,
  ANCHOR_BOTTOM,
  ANCHOR_CENTRE,
  ANCHOR_BASELINE
};

static gboolean
is_listed (const char *name, const char *names)
{
  for (gsize length = 0; name && *names; names += length + (names[length] == ' '))
    {
      length = strcspn (names, " ");
      if (strncmp (name, names, length) == 0 && name[length] == '\0')
        return TRUE;
    }
  return FALSE;
}

const FlXmlNode *
fl_dia_value (const FlXmlNode *object, const char *names)
{
  for (const FlXmlNode *property = object ? object->children : NULL; property; property = property->next)
    if (is_listed (fl_xml_get (property, "name"), names))
      return property->children;
  return NULL;
}

double
fl_dia_length (FlDiaReader *self, const FlXmlNode *object, const char *names, double fallback_cm)
{
  const FlXmlNode *value = fl_dia_value (object, names);

  return FL_DIA_PIXELS_PER_CM
         * (value ? fl_xml_number (value, fl_xml_get (value, "val"), MAX_CM, &self->error) : fallback_cm);
}

int
fl_dia_choice (const FlXmlNode *object, const char *names, int fallback)
{
  const char *text = fl_xml_get (fl_dia_value (object, names), "val");
  gint64 number;

  return text && g_ascii_string_to_signed (text, 10, 0, G_MAXINT, &number, NULL) ? (int) number : fallback;
}

gboolean
fl_dia_flag (const FlXmlNode *object, const char *names, gboolean fallback)
{
  const char *text = fl_xml_get (fl_dia_value (object, names), "val");

  return text ? g_str_equal (text, "true") : fallback;
}

FlColor
fl_dia_color (const FlXmlNode *object, const char *names, FlColor fallback)
{
  const char *text = fl_xml_get (fl_dia_value (object, names), "val");
  FlColor color;

  return text && fl_color_parse (text, &color) ? color : fallback;
}

GArray *
fl_dia_points (FlDiaReader *self, const FlXmlNode *object, const char *names)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (FlPoint));

  for (const FlXmlNode *value = fl_dia_value (object, names); value && !self->error; value = value->next)
    {
      g_autofree char *copy = g_strdup (fl_xml_get (value, "val"));
      char *rest = copy;

      while (rest && !self->error)
        {
          double x = fl_xml_number (value, strsep (&rest, ","), MAX_CM, &self->error),
                 y = fl_xml_number (value, strsep (&rest, ";"), MAX_CM, &self->error);

          g_array_append_val (points, ((FlPoint){ x * FL_DIA_PIXELS_PER_CM, y * FL_DIA_PIXELS_PER_CM }));
          if (points->len > FL_MAX_WAYPOINTS)
            fl_xml_fail (value, &self->error, _ ("a connector has more than the limit of %d points"), FL_MAX_WAYPOINTS);
        }
    }
  return points;
}

gboolean
fl_dia_append_string (GString *text, const FlXmlNode *value)
{
  gsize length = fl_xml_is (value, "string") ? strlen (value->text) : 0;

  /* A string stands between two hash signs. */
  if (length <= 2 || value->text[0] != '#' || value->text[length - 1] != '#')
    return FALSE;
  g_string_append_len (text, value->text + 1, length - 2);
  return TRUE;
}

const char *
fl_dia_type (const FlXmlNode *object)
{
  const char *type = fl_xml_get (object, "type");

  return type ? type : "";
}

FlStyle
fl_dia_line_style (FlDiaReader *self, const FlXmlNode *object)
{
  static const FlDash dashes[] = { FL_DASH_SOLID, FL_DASH_DASHED, FL_DASH_DASH_DOT, FL_DASH_DASH_DOT, FL_DASH_DOTTED };
  double width = fl_dia_length (self, object, "line_width border_width", DEFAULT_LINE_CM);

  /* A width of nothing is a hairline. */
  return (FlStyle){ FL_STYLE_STROKE | FL_STYLE_STROKE_WIDTH | FL_STYLE_DASH,
                    .stroke = fl_dia_color (object, "line_color line_colour border_color arc_color foreground_color",
                                            FL_COLOR_BLACK),
                    .stroke_width = round (CLAMP (width, 1, 100) * 100) / 100,
                    .dash = dashes[fl_dia_choice (object, "line_style", 0) % G_N_ELEMENTS (dashes)] };
}

const FlXmlNode *
fl_dia_attachment (FlDiaReader *self, const FlXmlNode *object, guint handle)
{
  g_autofree char *number = g_strdup_printf ("%u", handle);
  const char *id = fl_xml_get (fl_xml_child_with (fl_xml_child (object, "connections"), "handle", number), "to");

  return id ? g_hash_table_lookup (self->objects, id) : NULL;
}

/* Objects name their strings in many ways, so every one counts but those that Dia never shows. */
static void
gather_strings (const FlXmlNode *node, GString *text)
{
  gsize start = text->len;

  if (is_listed (fl_xml_get (node, "name"), "meta file comment"))
    return;
  if (fl_dia_append_string (text, node) && start > 0)
    g_string_insert_c (text, start, '\n');
  for (const FlXmlNode *child = node->children; child; child = child->next)
    gather_strings (child, text);
}

gboolean
fl_dia_has_text (const FlXmlNode *object)
{
  g_autoptr (GString) text = g_string_new (NULL);

  gather_strings (object, text);
  return text->len > 0;
}

double
fl_dia_read_font (FlDiaReader *self, const FlXmlNode *object, const char *font_names, const char *height_names,
                  FlStyle *style)
{
  const FlXmlNode *font = fl_dia_value (object, font_names);
  const char *family = fl_xml_get (font, "family"), *packed = fl_xml_get (font, "style");
  guint64 bits = packed ? g_ascii_strtoull (packed, NULL, 10) : 0;
  double height = fl_dia_length (self, object, height_names, DEFAULT_TEXT_CM);

  fl_css_apply_property ("font-family", !family || g_ascii_strcasecmp (family, "sans") == 0 ? "sans-serif" : family,
                         style);
  style->font_size = round (CLAMP (height * FONT_SIZE, 1, 1000) * 100) / 100;
  style->bold = (bits & WEIGHT_BITS) >= LEAST_BOLD;
  style->italic = (bits & SLANT_BITS) != 0;
  style->wrap = FALSE;
  style->set |= FL_STYLE_FONT_SIZE | FL_STYLE_BOLD | FL_STYLE_ITALIC | FL_STYLE_WRAP;
  return height;
}

static FlRect
text_room (FlDiaReader *self, const FlXmlNode *object, const FlXmlNode *composite, const FlItem *draft,
           double line_height)
{
  static const double lefts[] = { [FL_ALIGN_CENTRE] = 0.5, [FL_ALIGN_RIGHT] = 1 };
  int anchor = fl_dia_choice (object, "valign", ANCHOR_BASELINE);
  g_autoptr (GArray) at = composite
                              ? fl_dia_points (self, anchor == ANCHOR_BASELINE ? composite : object, "pos obj_pos")
                              : fl_dia_points (self, object, "text_pos");
  double height = line_height;

  if (at->len == 0 || self->error)
    return FL_RECT_NONE;
  for (const char *c = draft->text.string; *c; c++)
    height += *c == '\n' ? line_height : 0;

  FlPoint point = g_array_index (at, FlPoint, 0);
  double width = MAX (fl_text_measure (fl_theme_default (), draft).width, FL_MIN_BOX_SIZE);
  double above = anchor == ANCHOR_TOP      ? 0
                 : anchor == ANCHOR_BOTTOM ? height
                 : anchor == ANCHOR_CENTRE ? height / 2
                                           : line_height * ASCENT;

  return (FlRect){ point.x - width * lefts[draft->style.align], point.y - above, width, MAX (height, FL_MIN_BOX_SIZE) };
}

FlRect
fl_dia_read_label (FlDiaReader *self, const FlXmlNode *object, FlItem *draft, GString *text)
{
  static const FlAlign aligns[] = { FL_ALIGN_LEFT, FL_ALIGN_CENTRE, FL_ALIGN_RIGHT };
  const FlXmlNode *attached = g_hash_table_lookup (self->labels, object), *owner = attached ? attached : object;
  const FlXmlNode *value = fl_dia_value (owner, "text name"),
                  *composite = fl_xml_is (value, "composite") ? value : NULL;
  const FlXmlNode *styled = composite ? composite : owner;
  double line_height =
      fl_dia_read_font (self, styled, "font text_font", "height text_height font_height font_size", &draft->style);

  gather_strings (owner, text);
  if (text->len > FL_MAX_TEXT_BYTES)
    fl_xml_fail (owner, &self->error, _ ("a label is longer than the limit of %d bytes"), FL_MAX_TEXT_BYTES);
  draft->text.string = text->str;
  draft->style.text_color = fl_dia_color (styled, "color text_color text_colour font_color", FL_COLOR_BLACK);
  draft->style.align = aligns[fl_dia_choice (styled, "alignment", 1) % G_N_ELEMENTS (aligns)];
  draft->style.set |= FL_STYLE_TEXT_COLOR | FL_STYLE_ALIGN;
  return text->len > 0 ? text_room (self, owner, composite, draft, line_height) : FL_RECT_NONE;
}
