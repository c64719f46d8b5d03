/* Changes a draw.io style as little as gives one of our looks. */
#include "fl-mx-look-private.h"
#include "fl-text.h"

static void
write_color (FlMxStyle *mx, const char *key, FlColor color)
{
  char buffer[FL_COLOR_TEXT_SIZE];

  fl_mx_style_set (mx, key, fl_color_format (fl_color_alpha (color) ? color | 0xff : FL_COLOR_NONE, buffer));
}

static void
write_opacity (FlMxStyle *mx, const char *key, FlColor color)
{
  if (fl_color_alpha (color) % 0xff)
    fl_mx_style_set_number (mx, key, round (fl_color_alpha (color) * 1000.0 / 0xff) / 10);
  else
    fl_mx_style_set (mx, key, NULL);
}

/* The colours share opacities, so they are written together. */
static void
write_paint (FlMxStyle *mx, const FlItem *item, const FlStyle *style)
{
  gboolean is_image = fl_item_is_box (item) && fl_shape_is (item->box.shape, "image");

  fl_mx_style_set (mx, "opacity", NULL);
  write_color (mx, is_image ? "imageBorder" : "strokeColor", style->stroke);
  write_opacity (mx, "strokeOpacity", style->stroke);
  if (!fl_item_is_box (item))
    return;
  write_color (mx, is_image ? "imageBackground" : fill_key (mx, item), style->fill);
  write_opacity (mx, "fillOpacity", style->fill);
  fl_mx_style_set (mx, "gradientDirection", NULL);
  if (style->gradient || fl_mx_style_color (mx, "gradientColor", FL_COLOR_NONE))
    write_color (mx, "gradientColor", style->gradient);
  if (is_hatched (mx))
    fl_mx_style_set (mx, "fillStyle", "solid");
  if (fl_item_shape_has (item, FL_SHAPE_TITLED))
    write_color (mx, "swimlaneFillColor", style->body_fill);
}

static void
write_radius (FlMxStyle *mx, const FlItem *item, double radius)
{
  if (fl_item_is_box (item) && fl_shape_is (item->box.shape, "lifeline"))
    {
      fl_mx_style_set_number (mx, "size", radius);
      return;
    }
  fl_mx_style_set_number (mx, "rounded", radius > 0);
  fl_mx_style_set_number (mx, "arcSize", 2 * radius);
  if (fl_item_is_box (item))
    fl_mx_style_set (mx, "absoluteArcSize", "1");
}

/* Sets a number only if leaving it out would mean another. */
static void
write_unusual (FlMxStyle *mx, const char *key, double value, double usual)
{
  if (fl_mx_style_number (mx, key, usual) != value)
    fl_mx_style_set_number (mx, key, value);
}

static void
write_choice (FlMxStyle *mx, const char *key, const char *const *names, int value)
{
  if (choice (mx, key, names) != value)
    fl_mx_style_set (mx, key, names[value]);
}

static void
write_placement (FlMxStyle *mx, const FlStyle *style)
{
  static const struct
  {
    FlAlign across, align;
    FlValign down, valign;
    FlPoint out;
  } captions[] = {
    [FL_TEXT_ABOVE] = { .down = FL_VALIGN_TOP, .valign = FL_VALIGN_BOTTOM, .out = { 0, -1 } },
    [FL_TEXT_BELOW] = { .down = FL_VALIGN_BOTTOM, .valign = FL_VALIGN_TOP, .out = { 0, 1 } },
    [FL_TEXT_LEFT] = { FL_ALIGN_LEFT, FL_ALIGN_RIGHT, .out = { -1, 0 } },
    [FL_TEXT_RIGHT] = { FL_ALIGN_RIGHT, FL_ALIGN_LEFT, .out = { 1, 0 } },
  };
  FlTextPlace place = style->text_place;
  FlAlign align = place ? captions[place].align : style->align;
  FlValign valign = place ? captions[place].valign : style->valign;
  FlPoint shift = { style->text_dx - captions[place].out.x * (style->padding - FL_CAPTION_GAP),
                    style->text_dy - captions[place].out.y * (style->padding - FL_CAPTION_GAP) };

  if (style->upright)
    shift = (FlPoint){ -shift.y, shift.x };
  write_choice (mx, "labelPosition", aligns, captions[place].across);
  write_choice (mx, "verticalLabelPosition", valigns, captions[place].down);
  write_choice (mx, "align", aligns, align);
  write_choice (mx, "verticalAlign", valigns, valign);
  write_unusual (mx, "spacing", style->padding, DEFAULT_SPACING);
  write_unusual (mx, "spacingLeft", align == FL_ALIGN_RIGHT ? 0 : shift.x, 0);
  write_unusual (mx, "spacingRight", align == FL_ALIGN_LEFT ? 0 : -shift.x, 0);
  write_unusual (mx, "spacingTop",
                 valign == FL_VALIGN_TOP      ? shift.y - TOP_SPACING
                 : valign == FL_VALIGN_MIDDLE ? shift.y
                                              : 0,
                 0);
  write_unusual (mx, "spacingBottom",
                 valign == FL_VALIGN_BOTTOM   ? -shift.y - BOTTOM_SPACING
                 : valign == FL_VALIGN_MIDDLE ? -shift.y
                                              : 0,
                 0);
}

static void
write_font (FlMxStyle *mx, const FlStyle *style, FlStyleFields changed)
{
  if (changed & FL_STYLE_FONT)
    fl_mx_style_set (mx, "fontFamily", g_str_equal (style->font, FL_DEFAULT_FONT) ? DEFAULT_FONT : style->font);
  if (changed & FL_STYLE_FONT_SIZE)
    fl_mx_style_set_number (mx, "fontSize", style->font_size);
  if (changed & FL_STYLE_TEXT_COLOR)
    {
      fl_mx_style_set (mx, "noLabel", NULL);
      write_color (mx, "fontColor", style->text_color);
      write_opacity (mx, "textOpacity", style->text_color);
    }
  if (changed & FL_STYLE_TEXT_BACKGROUND)
    write_color (mx, "labelBackgroundColor", style->text_background);
  if (changed & EMPHASIS_FIELDS)
    fl_mx_style_set_number (mx, "fontStyle",
                            style->bold * BOLD + style->italic * ITALIC + style->underline * UNDERLINE
                                + style->strike * STRIKE);
  if (changed & FL_STYLE_WRAP)
    fl_mx_style_set (mx, "whiteSpace", style->wrap ? "wrap" : NULL);
}

void
fl_mx_look_write (FlMxStyle *mx, const FlItem *item, const FlStyle *style)
{
  static const char *const patterns[] = {
    [FL_DASH_DASHED] = "4 3", [FL_DASH_DOTTED] = "1 2", [FL_DASH_DASH_DOT] = "5 2 1 2"
  };
  FlStyle given = fl_mx_look_read (mx, item);
  FlStyleFields changed = fl_style_differences (&given, style) & given.set;

  if (changed & (FL_STYLE_STROKE | FL_STYLE_FILL | FL_STYLE_GRADIENT | FL_STYLE_BODY_FILL))
    write_paint (mx, item, style);
  if (changed & FL_STYLE_STROKE_WIDTH)
    fl_mx_style_set_number (mx, "strokeWidth", style->stroke_width);
  if (changed & FL_STYLE_DASH)
    {
      fl_mx_style_set_number (mx, "dashed", style->dash != FL_DASH_SOLID);
      fl_mx_style_set (mx, "dashPattern", patterns[style->dash]);
    }
  if (changed & FL_STYLE_RADIUS)
    write_radius (mx, item, style->radius);
  if (changed & FL_STYLE_SHADOW)
    fl_mx_style_set_number (mx, "shadow", style->shadow);
  if (changed & FL_STYLE_START_ARROW)
    fl_mx_arrow_write (mx, FL_FROM, style->start_arrow);
  if (changed & FL_STYLE_END_ARROW)
    fl_mx_arrow_write (mx, FL_TO, style->end_arrow);
  if (changed & FL_STYLE_ARROW_SIZE)
    {
      double size = style->arrow_size > 0 ? MAX (style->arrow_size - style->stroke_width, 1) : DEFAULT_ARROW_SIZE;

      fl_mx_style_set_number (mx, "startSize", size);
      fl_mx_style_set_number (mx, "endSize", size);
    }
  if (changed & FL_STYLE_HOPS)
    fl_mx_style_set (mx, "jumpStyle", style->hops ? "arc" : NULL);
  /* For a swimlane, the same key also moves the title. */
  if ((changed & FL_STYLE_UPRIGHT) && !is_swimlane (mx))
    fl_mx_style_set_number (mx, "horizontal", !style->upright);
  /* Our lines leave a gap for their labels, but draw.io's need a background. */
  if (!fl_item_is_box (item) && !style->text_background)
    changed &= ~FL_STYLE_TEXT_BACKGROUND;
  write_font (mx, style, changed);
  if (!fl_item_is_box (item))
    write_choice (mx, "align", aligns, style->align);
  else if (changed & PLACEMENT_FIELDS)
    write_placement (mx, style);
}
