#include "fl-mx-look.h"

#include <string.h>

#include "fl-css.h"
#include "fl-text.h"

#define DEFAULT_FONT "Helvetica"
#define DEFAULT_SPACING 2.0
/* draw.io adds these to the spacing of text at the top and at the bottom. */
#define TOP_SPACING 5.0
#define BOTTOM_SPACING 1.0
#define DEFAULT_BOX_ARC 15.0 /* per cent of the shorter side */
#define DEFAULT_ARC_DIAMETER 20.0
#define DEFAULT_ARROW_SIZE 6.0
#define END_EVENT_WEIGHT 3
#define HATCHED_SHARE 0.35 /* of a fill that its strokes cover */
#define PLACEMENT_FIELDS \
  (FL_STYLE_TEXT_PLACE | FL_STYLE_ALIGN | FL_STYLE_VALIGN | FL_STYLE_PADDING | FL_STYLE_TEXT_DX | FL_STYLE_TEXT_DY)
#define EMPHASIS_FIELDS (FL_STYLE_BOLD | FL_STYLE_ITALIC | FL_STYLE_UNDERLINE | FL_STYLE_STRIKE)

enum
{
  BOLD = 1,
  ITALIC = 2,
  UNDERLINE = 4,
  STRIKE = 8
};

static const char *const aligns[] = { "center", "left", "right", NULL };
static const char *const valigns[] = { "middle", "top", "bottom", NULL };

/* The first row that gives an arrowhead of ours is the one written. */
static const struct
{
  const char *name;
  FlArrow filled, hollow;
} arrows[] = {
  { "none", FL_ARROW_NONE, FL_ARROW_NONE },
  { "block", FL_ARROW_SOLID, FL_ARROW_HOLLOW },
  { "open", FL_ARROW_OPEN, FL_ARROW_OPEN },
  { "diamond", FL_ARROW_DIAMOND, FL_ARROW_HOLLOW_DIAMOND },
  { "oval", FL_ARROW_DOT, FL_ARROW_CIRCLE },
  { "cross", FL_ARROW_CROSS, FL_ARROW_CROSS },
  { "ERone", FL_ARROW_BAR, FL_ARROW_BAR },
  { "classic", FL_ARROW_SOLID, FL_ARROW_HOLLOW },
  { "classicThin", FL_ARROW_SOLID, FL_ARROW_HOLLOW },
  { "blockThin", FL_ARROW_SOLID, FL_ARROW_HOLLOW },
  { "openThin", FL_ARROW_OPEN, FL_ARROW_OPEN },
  { "async", FL_ARROW_SOLID, FL_ARROW_HOLLOW },
  { "openAsync", FL_ARROW_OPEN, FL_ARROW_OPEN },
  { "diamondThin", FL_ARROW_DIAMOND, FL_ARROW_HOLLOW_DIAMOND },
  { "circle", FL_ARROW_DOT, FL_ARROW_CIRCLE },
  { "dash", FL_ARROW_BAR, FL_ARROW_BAR },
  { "baseDash", FL_ARROW_BAR, FL_ARROW_BAR },
  { "ERmandOne", FL_ARROW_BAR, FL_ARROW_BAR },
};

static const struct
{
  const char *head, *fill;
} arrow_keys[] = { [FL_FROM] = { "startArrow", "startFill" }, [FL_TO] = { "endArrow", "endFill" } };

static int
choice (const FlMxStyle *mx, const char *key, const char *const *names)
{
  for (int i = 0; names[i]; i++)
    if (fl_mx_style_is (mx, key, names[i]))
      return i;
  return 0;
}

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

gboolean
fl_mx_arrow_read (const FlMxStyle *mx, guint end, FlArrow *arrow)
{
  const char *name = fl_mx_style_get (mx, arrow_keys[end].head, end == FL_TO ? "classic" : "none");

  *arrow = FL_ARROW_OPEN;
  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    if (g_str_equal (arrows[i].name, name))
      {
        *arrow = fl_mx_style_is (mx, arrow_keys[end].fill, "0") ? arrows[i].hollow : arrows[i].filled;
        return TRUE;
      }
  return FALSE;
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

static gboolean
is_swimlane (const FlMxStyle *mx)
{
  return fl_mx_style_is (mx, "shape", "swimlane");
}

/* A swimlane's fillColor is that of its title, even where that has no height. */
static const char *
fill_key (const FlMxStyle *mx, const FlItem *item)
{
  return is_swimlane (mx) && !fl_item_shape_has (item, FL_SHAPE_TITLED) ? "swimlaneFillColor" : "fillColor";
}

static gboolean
is_hatched (const FlMxStyle *mx)
{
  const char *pattern = fl_mx_style_get (mx, "fillStyle", "auto");

  if (!g_str_equal (pattern, "auto"))
    return !g_str_equal (pattern, "solid");
  return fl_mx_style_flag (mx, "sketch") && !fl_mx_style_color (mx, "gradientColor", FL_COLOR_NONE)
         && fl_mx_style_color (mx, "fillColor", FL_COLOR_WHITE) != FL_COLOR_WHITE;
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
write_arrow (FlMxStyle *mx, guint end, FlArrow arrow)
{
  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    if (arrows[i].filled == arrow || arrows[i].hollow == arrow)
      {
        fl_mx_style_set (mx, arrow_keys[end].head, arrows[i].name);
        fl_mx_style_set_number (mx, arrow_keys[end].fill, arrows[i].filled == arrow);
        return;
      }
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
    write_arrow (mx, FL_FROM, style->start_arrow);
  if (changed & FL_STYLE_END_ARROW)
    write_arrow (mx, FL_TO, style->end_arrow);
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
