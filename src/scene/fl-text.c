#include "fl-text.h"

#include <pango/pangocairo.h>

#define LABEL_WRAP_WIDTH 200.0
#define LABEL_PADDING_X 4.0
#define LABEL_PADDING_Y 2.0
#define MIN_CAPTION_WIDTH 120.0
#define MAX_WRAP_WIDTH 100000.0
/* A box that would be taller than this share of its width grows wider instead. */
#define TALLEST 0.62
#define MAX_FIT_ROUNDS 100

/* No glyph is wider for each of its bytes, and no line taller, than this many times the font's size. */
#define WIDEST_BYTE 1.1
#define TALLEST_LINE 2.0

static PangoContext *
thread_context (void)
{
  static GPrivate key = G_PRIVATE_INIT (g_object_unref);
  PangoContext *context = g_private_get (&key);

  if (context)
    return context;

  /* With any hinting or rounding, a text's width would change with the zoom. */
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);
  g_private_set (&key, context);
  return context;
}

char *
fl_text_families (const char *font)
{
  /* Arial and Helvetica have the default font's widths, so a picture keeps its look where that is missing. */
  static const char fallbacks[] = FL_DEFAULT_FONT ",Arial,Helvetica,sans-serif";

  if (g_strv_contains ((const char *[]){ "sans-serif", "serif", "monospace", NULL }, font))
    return g_strdup (font);
  return g_str_equal (font, FL_DEFAULT_FONT) ? g_strdup (fallbacks) : g_strconcat (font, ",", fallbacks, NULL);
}

PangoFontDescription *
fl_text_font (const FlStyle *style)
{
  PangoFontDescription *font = pango_font_description_new ();
  g_autofree char *families = fl_text_families (style->font);

  pango_font_description_set_family (font, families);
  pango_font_description_set_absolute_size (font, style->font_size * PANGO_SCALE);
  pango_font_description_set_weight (font, style->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_style (font, style->italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  return font;
}

static void
add_attribute (PangoAttrList *list, const FlSpan *span, PangoAttribute *attribute)
{
  attribute->start_index = span->start;
  attribute->end_index = span->end;
  pango_attr_list_change (list, attribute);
}

static void
add_span (PangoAttrList *list, const FlSpan *span)
{
  const FlStyle *style = &span->style;

  if (style->set & FL_STYLE_FONT)
    {
      g_autofree char *families = fl_text_families (style->font);

      add_attribute (list, span, pango_attr_family_new (families));
    }
  if (style->set & FL_STYLE_FONT_SIZE)
    add_attribute (list, span, pango_attr_size_new_absolute (pango_units_from_double (style->font_size)));
  if (style->set & FL_STYLE_BOLD)
    add_attribute (list, span, pango_attr_weight_new (style->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL));
  if (style->set & FL_STYLE_ITALIC)
    add_attribute (list, span, pango_attr_style_new (style->italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL));
  if (style->set & FL_STYLE_UNDERLINE)
    add_attribute (list, span,
                   pango_attr_underline_new (style->underline ? PANGO_UNDERLINE_SINGLE : PANGO_UNDERLINE_NONE));
  if (style->set & FL_STYLE_STRIKE)
    add_attribute (list, span, pango_attr_strikethrough_new (style->strike));
  if (style->set & FL_STYLE_TEXT_COLOR)
    {
      FlColor color = style->text_color;

      add_attribute (
          list, span,
          pango_attr_foreground_new ((color >> 24) * 0x101, (color >> 16 & 0xff) * 0x101, (color >> 8 & 0xff) * 0x101));
      /* Pango reads an alpha of 0 as unset. */
      add_attribute (list, span, pango_attr_foreground_alpha_new (MAX (1, fl_color_alpha (color) * 0x101)));
    }
}

static void
set_attributes (PangoLayout *layout, const FlText *text, const FlStyle *style)
{
  if (text->n_spans == 0 && !style->underline && !style->strike)
    return;

  g_autoptr (PangoAttrList) list = pango_attr_list_new ();
  FlSpan whole = { 0, G_MAXUINT, *style };

  whole.style.set = FL_STYLE_UNDERLINE | FL_STYLE_STRIKE;
  add_span (list, &whole);
  for (guint i = 0; i < text->n_spans; i++)
    add_span (list, &text->spans[i]);
  pango_layout_set_attributes (layout, list);
}

/* Where text goes, before it is turned, and which point of the text sits on which point of that area. */
typedef struct
{
  FlRect area;
  FlPoint anchor; /* as fractions of the width and height */
  double rotation;
} Frame;

static Frame
inner_frame (const FlItem *item, const FlStyle *style)
{
  static const double across[] = { [FL_ALIGN_CENTRE] = 0.5, [FL_ALIGN_RIGHT] = 1 };
  static const double down[] = { [FL_VALIGN_MIDDLE] = 0.5, [FL_VALIGN_BOTTOM] = 1 };
  g_auto (FlFigure) figure = FL_FIGURE_INIT;

  fl_box_figure (item, &figure);
  if (style->wide_text)
    figure.inner = item->box.bounds;

  double width = MAX (1, figure.inner.width - 2 * style->padding),
         height = MAX (1, figure.inner.height - 2 * style->padding);
  FlPoint centre = fl_rect_centre (figure.inner);

  return (Frame){ style->upright ? fl_rect_around (centre, height, width) : fl_rect_around (centre, width, height),
                  { across[style->align], down[style->valign] },
                  style->upright ? -90 : 0 };
}

static Frame
caption_frame (const FlItem *item, const FlStyle *style)
{
  static const FlSide sides[] = { FL_SIDE_AUTO, FL_SIDE_TOP, FL_SIDE_RIGHT, FL_SIDE_BOTTOM, FL_SIDE_LEFT };
  FlSide side = sides[style->text_place];
  FlPoint outward = fl_side_outward (side), anchor = { 0.5 - outward.x / 2, 0.5 - outward.y / 2 };
  FlPoint foot = fl_rect_side_point (fl_rect_inflate (item->box.bounds, FL_CAPTION_GAP), side, 0.5);
  double width = MAX (item->box.bounds.width, MIN_CAPTION_WIDTH);

  return (Frame){ { foot.x - width * anchor.x, foot.y, width, 0 }, anchor };
}

static Frame
frame_of (const FlItem *item, const FlStyle *style)
{
  if (!fl_item_is_box (item))
    {
      FlPoint centre = item->connector.route.n_points > 0 ? fl_connector_label_centre (item) : (FlPoint){ 0 };

      return (Frame){ fl_rect_around (centre, LABEL_WRAP_WIDTH, 0), { 0.5, 0.5 }, style->upright ? -90 : 0 };
    }

  Frame frame = style->text_place == FL_TEXT_INSIDE ? inner_frame (item, style) : caption_frame (item, style);

  frame.area.x += style->text_dx;
  frame.area.y += style->text_dy;
  if (item->box.rotation != 0)
    {
      FlPoint centre =
          fl_point_rotate (fl_rect_centre (frame.area), fl_rect_centre (item->box.bounds), item->box.rotation);

      frame.area = fl_rect_around (centre, frame.area.width, frame.area.height);
      frame.rotation += item->box.rotation;
    }
  return frame;
}

static FlRect
anchored (const Frame *frame, double width, double height)
{
  return (FlRect){ frame->area.x + (frame->area.width - width) * frame->anchor.x,
                   frame->area.y + (frame->area.height - height) * frame->anchor.y, width, height };
}

double
fl_text_wrap_width (const FlItem *item, const FlStyle *style)
{
  double width = style->wrap ? frame_of (item, style).area.width : -1;

  return MIN (width, MAX_WRAP_WIDTH);
}

PangoLayout *
fl_text_layout_new (const FlItem *item, const FlStyle *style)
{
  static const PangoAlignment alignments[] = {
    [FL_ALIGN_CENTRE] = PANGO_ALIGN_CENTER, [FL_ALIGN_LEFT] = PANGO_ALIGN_LEFT, [FL_ALIGN_RIGHT] = PANGO_ALIGN_RIGHT
  };
  g_autoptr (PangoFontDescription) font = fl_text_font (style);
  PangoLayout *layout = pango_layout_new (thread_context ());
  double width = fl_text_wrap_width (item, style);

  pango_layout_set_font_description (layout, font);
  pango_layout_set_alignment (layout, alignments[style->align]);
  pango_layout_set_width (layout, width < 0 ? -1 : pango_units_from_double (width));
  pango_layout_set_text (layout, item->text.string ? item->text.string : "", -1);
  set_attributes (layout, &item->text, style);
  return layout;
}

static FlRect
from_pango (PangoRectangle r)
{
  return (FlRect){ pango_units_to_double (r.x), pango_units_to_double (r.y), pango_units_to_double (r.width),
                   pango_units_to_double (r.height) };
}

FlTextBlock
fl_text_place (const FlItem *item, const FlStyle *style, PangoLayout *layout)
{
  Frame frame = frame_of (item, style);
  PangoRectangle extents;

  pango_layout_get_extents (layout, NULL, &extents);

  FlRect logical = from_pango (extents), bounds = anchored (&frame, logical.width, logical.height);

  return (FlTextBlock){
    layout,        { bounds.x - logical.x, bounds.y - logical.y }, frame.area, bounds, fl_rect_centre (frame.area),
    frame.rotation
  };
}

static FlRect
pad_label (FlRect bounds)
{
  return fl_rect_around (fl_rect_centre (bounds), bounds.width + 2 * LABEL_PADDING_X,
                         bounds.height + 2 * LABEL_PADDING_Y);
}

FlRect
fl_text_label_gap (const FlTextBlock *block)
{
  return fl_rect_rotate (pad_label (block->bounds), block->pivot, block->rotation);
}

FlRect
fl_text_ink (const FlTextBlock *block)
{
  PangoRectangle extents;

  pango_layout_get_extents (block->layout, &extents, NULL);

  FlRect ink = from_pango (extents);

  ink.x += block->origin.x;
  ink.y += block->origin.y;
  return fl_rect_rotate (fl_rect_union (pad_label (block->bounds), extents.width > 0 ? ink : FL_RECT_NONE),
                         block->pivot, block->rotation);
}

FlRect
fl_text_measure (const FlTheme *theme, const FlItem *item)
{
  FlStyle style = fl_theme_resolve (theme, item);
  g_autoptr (PangoLayout) layout = fl_text_layout_new (item, &style);
  FlRect bounds = fl_text_place (item, &style, layout).bounds;

  return fl_rect_around ((FlPoint){ 0 }, bounds.width, bounds.height);
}

FlRect
fl_text_label_room (const FlTheme *theme, const FlItem *connector)
{
  if (!fl_item_has_text (connector))
    return FL_RECT_NONE;

  FlStyle style = fl_theme_resolve (theme, connector);
  g_autoptr (PangoLayout) layout = fl_text_layout_new (connector, &style);
  FlTextBlock block = fl_text_place (connector, &style, layout);
  FlRect room = fl_text_label_gap (&block);

  return fl_rect_around ((FlPoint){ 0 }, ceil (room.width - FL_EPSILON), ceil (room.height - FL_EPSILON));
}

/* Two grid steps at a time keep both the edges and the centre on the grid. */
static double
in_steps (double length)
{
  return ceil (length / (2 * FL_GRID_STEP)) * 2 * FL_GRID_STEP;
}

/* How much wider and taller, along and across its text, a box of @size should try being. */
static FlPoint
growth (const FlTextBlock *block, FlPoint size, gboolean round)
{
  double too_wide = block->bounds.width - block->area.width, too_tall = block->bounds.height - block->area.height;

  if (too_wide <= FL_EPSILON && too_tall <= FL_EPSILON)
    return (FlPoint){ 0 };
  if (round)
    return (FlPoint){ in_steps (size.x / 10), in_steps (size.x / 10) };
  if (too_wide > FL_EPSILON)
    return (FlPoint){ in_steps (too_wide), 0 };
  if (pango_layout_is_wrapped (block->layout) && size.y + in_steps (too_tall) > TALLEST * size.x)
    return (FlPoint){ in_steps (size.x / 10), 0 };
  return (FlPoint){ 0, in_steps (too_tall) };
}

static void
fit_title (FlItem *draft, const FlStyle *style)
{
  g_autoptr (PangoLayout) layout = fl_text_layout_new (draft, style);
  FlTextBlock block = fl_text_place (draft, style, layout);
  FlRect title = fl_box_title (draft);
  double too_tall = block.bounds.height - block.area.height;

  if (too_tall > FL_EPSILON)
    draft->box.title_size = (draft->box.title_side == FL_SIDE_LEFT ? title.width : title.height) + ceil (too_tall);
}

void
fl_text_fit_box (const FlTheme *theme, FlItem *draft)
{
  FlStyle style = fl_theme_resolve (theme, draft);
  FlRect *bounds = &draft->box.bounds;

  if (!fl_item_has_text (draft) || style.text_place != FL_TEXT_INSIDE)
    return;
  if (fl_item_shape_has (draft, FL_SHAPE_TITLED))
    fit_title (draft, &style);
  /* A holder's size is for what it holds. */
  if (fl_item_shape_has (draft, FL_SHAPE_TITLED | FL_SHAPE_HOLDS))
    return;
  for (guint attempt = 0; attempt < MAX_FIT_ROUNDS; attempt++)
    {
      g_autoptr (PangoLayout) layout = fl_text_layout_new (draft, &style);
      FlTextBlock block = fl_text_place (draft, &style, layout);
      FlPoint size =
          style.upright ? (FlPoint){ bounds->height, bounds->width } : (FlPoint){ bounds->width, bounds->height };
      FlPoint more = growth (&block, size, fl_item_shape_has (draft, FL_SHAPE_ROUND));

      if ((more.x == 0 && more.y == 0) || MAX (size.x + more.x, size.y + more.y) > MAX_WRAP_WIDTH)
        return;
      *bounds = fl_rect_around (fl_rect_centre (*bounds), bounds->width + (style.upright ? more.y : more.x),
                                bounds->height + (style.upright ? more.x : more.y));
    }
}

FlRect
fl_text_reach (const FlItem *item, const FlStyle *style)
{
  if (!fl_item_has_text (item))
    return FL_RECT_NONE;

  Frame frame = frame_of (item, style);
  double size = style->font_size, bytes = 0, run = 0, longest_run = 0, paragraphs = 1, breaks = 1;

  for (guint i = 0; i < item->text.n_spans; i++)
    if (item->text.spans[i].style.set & FL_STYLE_FONT_SIZE)
      size = MAX (size, item->text.spans[i].style.font_size);
  for (const char *c = item->text.string; *c; c++)
    {
      const double tab_bytes = 4;
      double weight = *c == '\t' || g_ascii_iscntrl (*c) ? tab_bytes : 1;

      bytes += weight;
      run = *c == '\n' || (style->wrap && *c == ' ' && g_ascii_isalnum (c[1])) ? 0 : run + weight;
      longest_run = MAX (longest_run, run);
      paragraphs += *c == '\n' || *c == '\r' || g_str_has_prefix (c, "\u2028") || g_str_has_prefix (c, "\u2029");
      breaks += !g_ascii_isalnum (*c);
    }

  /* Any two wrapped lines in a row are together wider than the area. */
  double lines =
      style->wrap ? MIN (breaks, paragraphs + floor (2 * bytes * size * WIDEST_BYTE / frame.area.width)) : paragraphs;
  double width = MAX (longest_run, 1) * size * WIDEST_BYTE;

  if (style->wrap)
    width = MAX (width, MIN (frame.area.width, bytes * size * WIDEST_BYTE));

  FlRect reach =
      fl_rect_inflate (anchored (&frame, width, lines * size * TALLEST_LINE), MAX (size / 2, LABEL_PADDING_X + 1));

  return fl_rect_rotate (reach, fl_rect_centre (frame.area), frame.rotation);
}
