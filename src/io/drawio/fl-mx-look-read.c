/* Turns a draw.io style into one of ours. */
#include <string.h>

#include "fl-css.h"
#include "fl-mx-look-private.h"
#include "fl-text.h"

#define DEFAULT_BOX_ARC 15.0 /* per cent of the shorter side */
#define DEFAULT_ARC_DIAMETER 20.0
#define END_EVENT_WEIGHT 3
#define HATCHED_SHARE 0.35 /* of a fill that its strokes cover */

static FlColor
faded (const FlMxStyle *mx, const char *key, FlColor fallback, const char *opacity_key)
{
  FlColor color = fl_mx_style_color (mx, key, fallback);
  double share = fl_mx_style_number (mx, opacity_key, 100) / 100;

  if (!g_str_equal (opacity_key, "textOpacity"))
    share *= fl_mx_style_number (mx, "opacity", 100) / 100;
  return fl_css_color_fade (color, share);
}

static FlDash
read_dash (const FlMxStyle *mx)
{
  const char *pattern = fl_mx_style_get (mx, "dashPattern", "3 3");

  if (!fl_mx_style_flag (mx, "dashed"))
    return FL_DASH_SOLID;
  if (strchr (pattern, ' ') != strrchr (pattern, ' '))
    return FL_DASH_DASH_DOT;
  return g_ascii_strtod (pattern, NULL) < 2 ? FL_DASH_DOTTED : FL_DASH_DASHED;
}

/* Heads of about the usual size keep following the width of the line. */
static double
read_arrow_size (const FlMxStyle *mx, const FlStyle *style)
{
  double size = MAX (style->start_arrow ? fl_mx_style_number (mx, "startSize", DEFAULT_ARROW_SIZE) : 0,
                     style->end_arrow ? fl_mx_style_number (mx, "endSize", DEFAULT_ARROW_SIZE) : 0);

  return size <= 0 || size == DEFAULT_ARROW_SIZE ? 0 : MIN (size + style->stroke_width, 200);
}

static void
read_font (const FlMxStyle *mx, gboolean is_box, FlStyle *style)
{
  int emphasis = (int) fl_mx_style_number (mx, "fontStyle", 0);
  const char *family = fl_mx_style_get (mx, "fontFamily", DEFAULT_FONT);
  double size = fl_mx_style_number (mx, "fontSize", is_box ? 12 : 11);

  /* Our default font has the same widths as theirs. */
  fl_css_apply_property ("font-family", g_str_equal (family, DEFAULT_FONT) ? FL_DEFAULT_FONT : family, style);
  style->font_size = CLAMP (size, 1, 1000);
  style->text_color = faded (mx, "fontColor", FL_COLOR_BLACK, "textOpacity");
  if (fl_mx_style_flag (mx, "noLabel"))
    style->text_color = FL_COLOR_NONE;
  style->text_background = fl_mx_style_color (
      mx, "labelBackgroundColor",
      !is_box || fl_mx_style_is (mx, "labelBackgroundColor", "default") ? FL_COLOR_WHITE : FL_COLOR_NONE);
  style->bold = (emphasis & BOLD) != 0;
  style->italic = (emphasis & ITALIC) != 0;
  style->underline = (emphasis & UNDERLINE) != 0;
  style->strike = (emphasis & STRIKE) != 0;
  style->align = choice (mx, "align", aligns);
  style->upright = fl_mx_style_is (mx, "horizontal", "0");
  style->wrap = is_box && fl_mx_style_is (mx, "whiteSpace", "wrap");
  style->set |= FL_STYLE_FONT_SIZE | FL_STYLE_TEXT_COLOR | FL_STYLE_TEXT_BACKGROUND | EMPHASIS_FIELDS | FL_STYLE_ALIGN
                | FL_STYLE_UPRIGHT | FL_STYLE_WRAP;
}

/* How far the spacing of single sides moves text that is aligned so. */
static FlPoint
spacing_shift (const FlMxStyle *mx, FlAlign align, FlValign valign)
{
  double left = fl_mx_style_number (mx, "spacingLeft", 0), right = fl_mx_style_number (mx, "spacingRight", 0);
  double top = fl_mx_style_number (mx, "spacingTop", 0), bottom = fl_mx_style_number (mx, "spacingBottom", 0);

  return (FlPoint){ align == FL_ALIGN_LEFT    ? left
                    : align == FL_ALIGN_RIGHT ? -right
                                              : (left - right) / 2,
                    valign == FL_VALIGN_TOP      ? top + TOP_SPACING
                    : valign == FL_VALIGN_BOTTOM ? -bottom - BOTTOM_SPACING
                                                 : (top - bottom) / 2 };
}

/* draw.io moves a label out by the box's whole size, then aligns it there. Mostly that is against the box. */
static void
read_placement (const FlMxStyle *mx, const FlItem *item, FlStyle *style)
{
  static const double outward[] = { 0, -1, 1 };
  FlPoint out = { outward[choice (mx, "labelPosition", aligns)],
                  outward[choice (mx, "verticalLabelPosition", valigns)] };
  double spacing = fl_mx_style_number (mx, "spacing", DEFAULT_SPACING);

  style->valign = choice (mx, "verticalAlign", valigns);
  style->padding = CLAMP (spacing, 0, 1000);

  FlPoint shift = spacing_shift (mx, style->align, style->valign);

  if (style->upright)
    shift = (FlPoint){ shift.y, -shift.x };
  if (out.x == 0 && style->align == FL_ALIGN_CENTRE && out.y == -outward[style->valign] && out.y != 0
      && !style->upright)
    {
      style->text_place = out.y > 0 ? FL_TEXT_BELOW : FL_TEXT_ABOVE;
      shift.y += out.y * (style->padding - FL_CAPTION_GAP);
      style->valign = FL_VALIGN_MIDDLE;
    }
  else if (out.y == 0 && style->valign == FL_VALIGN_MIDDLE && out.x == -outward[style->align] && out.x != 0
           && !style->upright)
    {
      style->text_place = out.x > 0 ? FL_TEXT_RIGHT : FL_TEXT_LEFT;
      shift.x += out.x * (style->padding - FL_CAPTION_GAP);
    }
  else
    shift = (FlPoint){ shift.x + out.x * item->box.bounds.width, shift.y + out.y * item->box.bounds.height };
  style->text_dx = CLAMP (shift.x, -FL_MAX_TEXT_SHIFT, FL_MAX_TEXT_SHIFT);
  style->text_dy = CLAMP (shift.y, -FL_MAX_TEXT_SHIFT, FL_MAX_TEXT_SHIFT);
  style->wide_text = !fl_item_shape_has (item, FL_SHAPE_TITLED) && !fl_mx_style_flag (mx, "boundedLbl")
                     && !fl_mx_style_is (mx, "shape", "process") && !fl_shape_is (item->box.shape, "lifeline")
                     && !fl_shape_is (item->box.shape, "callout");
  style->set |= PLACEMENT_FIELDS | FL_STYLE_WIDE_TEXT;
}

static double
read_radius (const FlMxStyle *mx, const FlItem *item)
{
  double arc = fl_mx_style_number (mx, "arcSize", -1), diameter = arc < 0 ? DEFAULT_ARC_DIAMETER : arc,
         share = (arc < 0 ? DEFAULT_BOX_ARC : arc) / 100;

  if (!fl_item_is_box (item))
    return fl_mx_style_is (mx, "rounded", "0") ? 0 : diameter / 2;
  if (fl_shape_is (item->box.shape, "lifeline"))
    return fl_mx_style_number (mx, "size", item->box.shape->radius);
  if (fl_mx_style_is (mx, "rectStyle", "rounded")
      || g_str_has_prefix (fl_mx_style_get (mx, "shape", ""), "mxgraph.bpmn.task"))
    return DEFAULT_ARC_DIAMETER / 2;
  if (!fl_mx_style_flag (mx, "rounded"))
    return 0;
  if (fl_mx_style_flag (mx, "absoluteArcSize") || !fl_item_shape_has (item, FL_SHAPE_RECTANGULAR))
    return diameter / 2;
  if (fl_item_shape_has (item, FL_SHAPE_TITLED))
    return item->box.title_size * share * 3;
  return MIN (item->box.bounds.width, item->box.bounds.height) * share;
}

static void
read_fill (const FlMxStyle *mx, const FlItem *item, FlStyle *style)
{
  const char *key = fill_key (mx, item);
  const char *shape = fl_mx_style_get (mx, "shape", "");
  gboolean is_bpmn = g_str_has_prefix (shape, "mxgraph.bpmn.");

  style->fill = faded (mx, key, g_str_equal (key, "fillColor") ? FL_COLOR_WHITE : FL_COLOR_NONE, "fillOpacity");
  /* A solid fill would drown the text. */
  if (is_hatched (mx))
    style->fill = fl_css_color_fade (style->fill, HATCHED_SHARE);
  style->gradient = style->fill ? faded (mx, "gradientColor", FL_COLOR_NONE, "fillOpacity") : FL_COLOR_NONE;
  if (style->gradient && fl_mx_style_is (mx, "gradientDirection", "north"))
    {
      FlColor top = style->gradient;

      style->gradient = style->fill;
      style->fill = top;
    }
  style->body_fill = faded (mx, "swimlaneFillColor", FL_COLOR_NONE, "fillOpacity");
  style->shadow = fl_mx_style_flag (mx, "shadow");
  style->set |= FL_STYLE_FILL | FL_STYLE_GRADIENT | FL_STYLE_SHADOW
                | (fl_item_shape_has (item, FL_SHAPE_TITLED) ? FL_STYLE_BODY_FILL : 0);

  if (fl_item_shape_has (item, FL_SHAPE_OPEN) && !fl_shape_is (item->box.shape, "open-store"))
    style->fill = FL_COLOR_NONE;
  if (fl_shape_is (item->box.shape, "image"))
    {
      style->fill = fl_mx_style_color (mx, "imageBackground", FL_COLOR_NONE);
      style->stroke = fl_mx_style_color (mx, "imageBorder", FL_COLOR_NONE);
    }
  if (fl_mx_style_is (mx, "shape", "waypoint") || fl_mx_style_is (mx, "shape", "mxgraph.sysml.actFinal")
      || (is_bpmn && fl_shape_is (item->box.shape, "final-state")))
    style->fill = style->stroke;
  else if (is_bpmn && (fl_mx_style_is (mx, "outline", "end") || g_str_has_suffix (shape, "_end"))
           && fl_shape_is (item->box.shape, "ellipse"))
    style->stroke_width = MIN (100, style->stroke_width * END_EVENT_WEIGHT);
}

FlStyle
fl_mx_look_read (const FlMxStyle *mx, const FlItem *item)
{
  double width = fl_mx_style_number (mx, "strokeWidth", 1), radius = read_radius (mx, item);
  FlStyle style = { FL_STYLE_STROKE | FL_STYLE_STROKE_WIDTH | FL_STYLE_DASH | FL_STYLE_RADIUS,
                    .stroke = faded (mx, "strokeColor", FL_COLOR_BLACK, "strokeOpacity"),
                    .stroke_width = CLAMP (width, 0, 100), .dash = read_dash (mx),
                    .radius = round (CLAMP (radius, 0, 1000) * 100) / 100 };

  read_font (mx, fl_item_is_box (item), &style);
  if (fl_item_is_box (item))
    {
      read_fill (mx, item, &style);
      read_placement (mx, item, &style);
      return style;
    }
  fl_mx_arrow_read (mx, FL_FROM, &style.start_arrow);
  fl_mx_arrow_read (mx, FL_TO, &style.end_arrow);
  style.hops = !g_str_equal (fl_mx_style_get (mx, "jumpStyle", "none"), "none");
  style.arrow_size = read_arrow_size (mx, &style);
  style.set |= FL_STYLE_START_ARROW | FL_STYLE_ARROW_SIZE | FL_STYLE_END_ARROW | FL_STYLE_HOPS;
  return style;
}

FlPoint
fl_mx_label_shift (const FlMxStyle *mx, const FlTheme *theme, const FlItem *connector)
{
  static const double inward[] = { 0, 1, -1 };
  FlAlign align = choice (mx, "align", aligns);
  FlValign valign = choice (mx, "verticalAlign", valigns);
  FlPoint shift = spacing_shift (mx, align, valign);
  double spacing = fl_mx_style_number (mx, "spacing", DEFAULT_SPACING);

  if (align == FL_ALIGN_CENTRE && valign == FL_VALIGN_MIDDLE)
    return shift;

  FlRect size = fl_text_measure (theme, connector);

  return (FlPoint){ shift.x + inward[align] * (size.width / 2 + spacing),
                    shift.y + inward[valign] * (size.height / 2 + spacing) };
}
