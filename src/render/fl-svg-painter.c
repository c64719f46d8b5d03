/* The back end for SVG. Cairo's own turns text into outlines, which cannot be searched and is ten times the size. */
#include <string.h>

#include "fl-painter-private.h"

typedef struct
{
  FlPainter painter;
  GString *svg;
  const PangoFontDescription *font; /* of the enclosing group */
} SvgPainter;

void
fl_svg_append_number (GString *svg, double number)
{
  char digits[24], *end = digits + sizeof digits, *start = end;
  gint64 hundredths = llround (fabs (number) * 100), rest = hundredths;

  for (int place = 0; place < 3 || rest > 0; place++, rest /= 10)
    {
      if (place == 2 && start != end)
        *--start = '.';
      if (place >= 2 || start != end || rest % 10 != 0)
        *--start = (char) ('0' + rest % 10);
    }
  if (number < 0 && hundredths > 0)
    *--start = '-';
  g_string_append_len (svg, start, end - start);
}

void
fl_svg_append_text (GString *svg, const char *text, gssize length)
{
  const char *end = text + (length < 0 ? (gssize) strlen (text) : length);

  for (const char *c = text; c < end; c = g_utf8_next_char (c))
    {
      gunichar character = (guchar) *c < 0x80 ? (gunichar) *c : g_utf8_get_char (c);
      const char *entity = *c == '&' ? "&amp;" : *c == '<' ? "&lt;" : *c == '>' ? "&gt;" : *c == '"' ? "&quot;" : NULL;
      /* XML has no way to write these, not even as references, so g_markup_escape_text() will not do. */
      gboolean forbidden =
          (character < ' ' && character != '\n' && character != '\t') || character == 0xfffe || character == 0xffff;

      if (entity)
        g_string_append (svg, entity);
      else if (character < 0x80 && !forbidden)
        g_string_append_c (svg, *c);
      else
        g_string_append_unichar (svg, forbidden ? 0xfffd : character);
    }
}

static void
open_attribute (GString *svg, const char *name)
{
  g_string_append_c (svg, ' ');
  g_string_append (svg, name);
  g_string_append (svg, "=\"");
}

static void
add_word (GString *svg, const char *name, const char *value)
{
  open_attribute (svg, name);
  g_string_append (svg, value);
  g_string_append_c (svg, '"');
}

static void
append_numbers (GString *svg, const double *numbers, int n_numbers)
{
  for (int i = 0; i < n_numbers; i++)
    {
      if (i > 0)
        g_string_append_c (svg, ' ');
      fl_svg_append_number (svg, numbers[i]);
    }
}

static void
add_numbers (GString *svg, const char *name, const double *numbers, int n_numbers)
{
  open_attribute (svg, name);
  append_numbers (svg, numbers, n_numbers);
  g_string_append_c (svg, '"');
}

static void
add_number (GString *svg, const char *name, double number)
{
  add_numbers (svg, name, &number, 1);
}

/* Older viewers know no alpha in a colour, so it goes in its own attribute. */
static void
add_color (GString *svg, const char *name, const char *opacity_name, FlColor color)
{
  char text[FL_COLOR_TEXT_SIZE];
  guint alpha = fl_color_alpha (color);

  add_word (svg, name, fl_color_format (alpha ? color | 0xff : color, text));
  if (alpha != 0 && alpha != 0xff)
    add_number (svg, opacity_name, alpha / 255.0);
}

static void
append_transform (GString *svg, const char *function, const double *numbers, int n_numbers)
{
  g_string_append (svg, function);
  g_string_append_c (svg, '(');
  append_numbers (svg, numbers, n_numbers);
  g_string_append_c (svg, ')');
}

static void
add_path_data (GString *svg, const FlPath *path)
{
  open_attribute (svg, "d");
  for (guint i = 0; i < path->n_steps; i++)
    {
      const FlPathStep *step = &fl_path_steps (path)[i];
      const double numbers[] = { step->controls[0].x, step->controls[0].y, step->controls[1].x,
                                 step->controls[1].y, step->to.x,          step->to.y };
      int count = step->verb == FL_PATH_CURVE ? 6 : step->verb == FL_PATH_CLOSE ? 0 : 2;

      g_string_append_c (svg, "MLCZ"[step->verb]);
      append_numbers (svg, numbers + G_N_ELEMENTS (numbers) - count, count);
    }
  g_string_append_c (svg, '"');
}

/* The id names the colours, so that pictures put inline on one web page cannot take each other's gradients. */
static char *
define_gradient (GString *svg, const FlPaint *paint)
{
  g_autofree char *id = g_strdup_printf ("fade-%08x-%08x-%zu", paint->fill, paint->gradient, svg->len);

  g_string_append_printf (svg, "<linearGradient id=\"%s\" x2=\"0\" y2=\"1\"><stop offset=\"0\"", id);
  add_color (svg, "stop-color", "stop-opacity", paint->fill);
  g_string_append (svg, "/><stop offset=\"1\"");
  add_color (svg, "stop-color", "stop-opacity", paint->gradient);
  g_string_append (svg, "/></linearGradient>\n");
  return g_strdup_printf ("url(#%s)", id);
}

static void
paint_path (FlPainter *painter, const FlPath *path, const FlPaint *paint)
{
  GString *svg = ((SvgPainter *) painter)->svg;
  g_autofree char *gradient =
      fl_color_alpha (paint->fill) && fl_color_alpha (paint->gradient) ? define_gradient (svg, paint) : NULL;

  g_string_append (svg, "<path");
  add_path_data (svg, path);
  if (gradient)
    add_word (svg, "fill", gradient);
  else
    add_color (svg, "fill", "fill-opacity", paint->fill);
  if (fl_color_alpha (paint->stroke))
    {
      add_color (svg, "stroke", "stroke-opacity", paint->stroke);
      add_number (svg, "stroke-width", paint->width);
      if (paint->n_dashes > 0)
        add_numbers (svg, "stroke-dasharray", paint->dashes, paint->n_dashes);
      if (paint->round)
        g_string_append (svg, " stroke-linecap=\"round\" stroke-linejoin=\"round\"");
    }
  g_string_append (svg, "/>\n");
}

static void
add_families (GString *svg, const char *families)
{
  g_auto (GStrv) names = g_strsplit (families, ",", -1);

  open_attribute (svg, "font-family");
  for (guint i = 0; names[i]; i++)
    {
      /* Inside CSS quotes only these could end the name. */
      char *name = g_strstrip (g_strdelimit (names[i], "'\\\n\r\f", ' '));
      gboolean generic = g_strv_contains ((const char *const[]){ "sans-serif", "serif", "monospace", NULL }, name);

      g_string_append (svg, i > 0 ? ", " : "");
      g_string_append (svg, generic ? "" : "'");
      fl_svg_append_text (svg, name, -1);
      g_string_append (svg, generic ? "" : "'");
    }
  g_string_append_c (svg, '"');
}

/* Writes only what differs from @inherited. */
static void
add_font (GString *svg, const PangoFontDescription *font, const PangoFontDescription *inherited)
{
  if (g_strcmp0 (pango_font_description_get_family (font), pango_font_description_get_family (inherited)) != 0)
    add_families (svg, pango_font_description_get_family (font));
  if (pango_font_description_get_size (font) != pango_font_description_get_size (inherited))
    add_number (svg, "font-size", pango_units_to_double (pango_font_description_get_size (font)));
  if (pango_font_description_get_weight (font) != pango_font_description_get_weight (inherited))
    add_word (svg, "font-weight", pango_font_description_get_weight (font) >= PANGO_WEIGHT_BOLD ? "bold" : "normal");
  if (pango_font_description_get_style (font) != pango_font_description_get_style (inherited))
    add_word (svg, "font-style", pango_font_description_get_style (font) == PANGO_STYLE_NORMAL ? "normal" : "italic");
}

static int
int_attribute (PangoAttrIterator *iter, PangoAttrType type)
{
  PangoAttribute *attribute = pango_attr_iterator_get (iter, type);

  return attribute ? ((PangoAttrInt *) attribute)->value : 0;
}

static void
add_span_attributes (GString *svg, PangoAttrIterator *iter, const PangoFontDescription *base)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_copy_static (base);
  PangoAttribute *foreground = pango_attr_iterator_get (iter, PANGO_ATTR_FOREGROUND);
  gboolean underline = int_attribute (iter, PANGO_ATTR_UNDERLINE),
           strike = int_attribute (iter, PANGO_ATTR_STRIKETHROUGH);

  pango_attr_iterator_get_font (iter, font, NULL, NULL);
  add_font (svg, font, base);
  if (foreground)
    {
      PangoColor color = ((PangoAttrColor *) foreground)->color;

      add_color (svg, "fill", "fill-opacity",
                 (FlColor) (color.red >> 8) << 24 | (color.green >> 8) << 16 | (color.blue >> 8) << 8
                     | int_attribute (iter, PANGO_ATTR_FOREGROUND_ALPHA) >> 8);
    }
  if (underline || strike)
    add_word (svg, "text-decoration", !strike ? "underline" : !underline ? "line-through" : "underline line-through");
}

static void
append_spans (GString *svg, PangoLayout *layout, int start, int end)
{
  const char *text = pango_layout_get_text (layout);

  if (!pango_layout_get_attributes (layout))
    {
      fl_svg_append_text (svg, text + start, end - start);
      return;
    }

  g_autoptr (PangoAttrIterator) iter = pango_attr_list_get_iterator (pango_layout_get_attributes (layout));

  do
    {
      int from, to;

      pango_attr_iterator_range (iter, &from, &to);
      from = MAX (from, start);
      to = MIN (to, end);
      if (from < to)
        {
          g_string_append (svg, "<tspan");
          add_span_attributes (svg, iter, pango_layout_get_font_description (layout));
          g_string_append_c (svg, '>');
          fl_svg_append_text (svg, text + from, to - from);
          g_string_append (svg, "</tspan>");
        }
    }
  while (pango_attr_iterator_next (iter));
}

/* Each line is its own element, held at its aligned edge so that it stays put in a font with other widths. */
static void
append_line (GString *svg, PangoLayoutIter *iter, const FlTextBlock *block, const FlStyle *style,
             const PangoFontDescription *inherited)
{
  static const char *const anchors[] = {
    [FL_ALIGN_CENTRE] = "middle", [FL_ALIGN_LEFT] = "start", [FL_ALIGN_RIGHT] = "end"
  };
  static const double fractions[] = { [FL_ALIGN_CENTRE] = 0.5, [FL_ALIGN_RIGHT] = 1 };
  PangoLayoutLine *line = pango_layout_iter_get_line_readonly (iter);
  const char *text = pango_layout_get_text (block->layout);
  int start = line->start_index, end = start + line->length;
  gboolean right_to_left = line->resolved_dir == PANGO_DIRECTION_RTL;
  FlAlign align = right_to_left ? FL_ALIGN_CENTRE : style->align;
  PangoRectangle extents;

  /* Pango gives no width to the space at which it wraps. */
  if (end > start && text[end - 1] == ' ' && text[end] != '\0' && text[end] != '\n')
    end--;
  if (end == start)
    return;
  pango_layout_iter_get_line_extents (iter, NULL, &extents);
  g_string_append (svg, "<text");
  add_number (svg, "x", block->origin.x + (extents.x + extents.width * fractions[align]) / PANGO_SCALE);
  add_number (svg, "y", block->origin.y + pango_units_to_double (pango_layout_iter_get_baseline (iter)));
  add_word (svg, "text-anchor", anchors[align]);
  add_font (svg, pango_layout_get_font_description (block->layout), inherited);
  add_color (svg, "fill", "fill-opacity", style->text_color);
  if (right_to_left)
    add_word (svg, "direction", "rtl");
  if (block->rotation != 0)
    {
      open_attribute (svg, "transform");
      append_transform (svg, "rotate", (double[]){ block->rotation, block->pivot.x, block->pivot.y }, 3);
      g_string_append_c (svg, '"');
    }
  g_string_append (svg, " xml:space=\"preserve\">");
  append_spans (svg, block->layout, start, end);
  g_string_append (svg, "</text>\n");
}

static void
paint_text (FlPainter *painter, const FlTextBlock *block, const FlStyle *style)
{
  SvgPainter *self = (SvgPainter *) painter;
  g_autoptr (PangoLayoutIter) iter = pango_layout_get_iter (block->layout);

  do
    append_line (self->svg, iter, block, style, self->font);
  while (pango_layout_iter_next_line (iter));
}

static void
paint_image (FlPainter *painter, const FlBox *box)
{
  GString *svg = ((SvgPainter *) painter)->svg;
  g_autofree char *data = g_base64_encode (g_bytes_get_data (box->image, NULL), g_bytes_get_size (box->image));
  FlPoint centre = fl_rect_centre (box->bounds);

  g_string_append (svg, "<image preserveAspectRatio=\"none\"");
  add_number (svg, "x", -box->bounds.width / 2);
  add_number (svg, "y", -box->bounds.height / 2);
  add_number (svg, "width", box->bounds.width);
  add_number (svg, "height", box->bounds.height);
  open_attribute (svg, "transform");
  append_transform (svg, "translate", (double[]){ centre.x, centre.y }, 2);
  append_transform (svg, " rotate", &box->rotation, 1);
  append_transform (svg, " scale", (double[]){ box->flip_x ? -1 : 1, box->flip_y ? -1 : 1 }, 2);
  g_string_append_printf (
      svg, "\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" xlink:href=\"data:image/png;base64,%s\"/>\n", data);
}

void
fl_render_svg (FlScene *scene, const GPtrArray *items, GString *svg)
{
  FlItem plain = fl_box_draft (fl_shape_find ("process"), (FlRect){ 0 });
  FlStyle style = fl_theme_resolve (fl_scene_get_theme (scene), &plain);
  g_autoptr (PangoFontDescription) font = fl_text_font (&style);
  g_autoptr (PangoFontDescription) unset = pango_font_description_new ();
  SvgPainter self = { { paint_path, paint_text, paint_image }, svg, font };

  /* Without geometric precision, browsers round each glyph's width. */
  g_string_append (svg, "<g text-rendering=\"geometricPrecision\"");
  add_font (svg, font, unset);
  g_string_append (svg, ">\n");
  fl_painter_draw (&self.painter, scene, fl_scene_get_theme (scene), (const FlItem *const *) items->pdata, items->len,
                   &(FlRenderOptions){ 0 });
  g_string_append (svg, "</g>\n");
}
