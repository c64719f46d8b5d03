/* How an item looks. A style holds only what its author set; the theme gives the rest. */
#pragma once

#include <glib.h>

/* 0xRRGGBBAA */
typedef guint32 FlColor;
#define FL_COLOR_NONE ((FlColor) 0)
#define FL_COLOR_WHITE ((FlColor) 0xffffffff)
#define FL_COLOR_BLACK ((FlColor) 0x000000ff)
#define FL_COLOR_TEXT_SIZE 10
#define FL_MAX_TEXT_SHIFT 10000

/* How far down and to the right a shadow falls. */
#define FL_SHADOW_OFFSET 3.0

static inline guint
fl_color_alpha (FlColor color)
{
  return color & 0xff;
}

/* How light a colour looks, from 0 to 1. */
static inline double
fl_color_luma (FlColor color)
{
  return (0.299 * (color >> 24) + 0.587 * (color >> 16 & 0xff) + 0.114 * (color >> 8 & 0xff)) / 255;
}

/* Reads a CSS colour: #rgb, #rgba, #rrggbb, #rrggbbaa, rgb(), rgba(), `none` or `transparent`. */
gboolean fl_color_parse (const char *text, FlColor *color);

/* Writes `none`, #rrggbb or #rrggbbaa into @buffer and returns it. */
const char *fl_color_format (FlColor color, char buffer[FL_COLOR_TEXT_SIZE]);

typedef enum
{
  FL_DASH_SOLID,
  FL_DASH_DASHED,
  FL_DASH_DOTTED,
  FL_DASH_DASH_DOT,
} FlDash;

typedef enum
{
  FL_ARROW_NONE,
  FL_ARROW_SOLID,
  FL_ARROW_OPEN,
  FL_ARROW_HOLLOW,
  FL_ARROW_DIAMOND,
  FL_ARROW_HOLLOW_DIAMOND,
  FL_ARROW_DOT,
  FL_ARROW_CIRCLE,
  FL_ARROW_CROSS,
  FL_ARROW_BAR,
} FlArrow;

typedef enum
{
  FL_ALIGN_CENTRE,
  FL_ALIGN_LEFT,
  FL_ALIGN_RIGHT,
} FlAlign;

typedef enum
{
  FL_VALIGN_MIDDLE,
  FL_VALIGN_TOP,
  FL_VALIGN_BOTTOM,
} FlValign;

/* Where a box's text goes. */
typedef enum
{
  FL_TEXT_INSIDE,
  FL_TEXT_ABOVE,
  FL_TEXT_RIGHT,
  FL_TEXT_BELOW,
  FL_TEXT_LEFT,
} FlTextPlace;

typedef enum
{
  FL_STYLE_FILL = 1 << 0,
  FL_STYLE_STROKE = 1 << 1,
  FL_STYLE_STROKE_WIDTH = 1 << 2,
  FL_STYLE_DASH = 1 << 3,
  FL_STYLE_RADIUS = 1 << 4,
  FL_STYLE_START_ARROW = 1 << 5,
  FL_STYLE_END_ARROW = 1 << 6,
  FL_STYLE_HOPS = 1 << 7,
  FL_STYLE_FONT = 1 << 8,
  FL_STYLE_FONT_SIZE = 1 << 9,
  FL_STYLE_TEXT_COLOR = 1 << 10,
  FL_STYLE_BOLD = 1 << 11,
  FL_STYLE_ITALIC = 1 << 12,
  FL_STYLE_UNDERLINE = 1 << 13,
  FL_STYLE_STRIKE = 1 << 14,
  FL_STYLE_ALIGN = 1 << 15,
  FL_STYLE_VALIGN = 1 << 16,
  FL_STYLE_TEXT_PLACE = 1 << 17,
  FL_STYLE_TEXT_BACKGROUND = 1 << 18,
  FL_STYLE_WRAP = 1 << 19,
  FL_STYLE_PADDING = 1 << 20,
  FL_STYLE_UPRIGHT = 1 << 21,
  FL_STYLE_BODY_FILL = 1 << 22,
  FL_STYLE_GRADIENT = 1 << 23,
  FL_STYLE_SHADOW = 1 << 24,
  FL_STYLE_WIDE_TEXT = 1 << 25,
  FL_STYLE_TEXT_DX = 1 << 26,
  FL_STYLE_TEXT_DY = 1 << 27,
  FL_STYLE_ARROW_SIZE = 1 << 28,
} FlStyleFields;

typedef struct
{
  FlStyleFields set; /* which of the fields below count */
  FlColor fill;      /* of a container or lane, its title band */
  FlColor body_fill; /* of a container or lane, the rest */
  FlColor gradient;  /* the fill fades to this at the bottom */
  FlColor stroke;
  FlColor text_color;
  FlColor text_background;
  FlDash dash;
  FlArrow start_arrow, end_arrow;
  FlAlign align;
  FlValign valign;
  FlTextPlace text_place;
  gboolean bold, italic, underline, strike;
  gboolean wrap;
  gboolean upright; /* the text runs from bottom to top */
  gboolean hops;    /* the line jumps over those it crosses */
  gboolean shadow;
  gboolean wide_text;      /* the text has the box's whole bounds, not only its inner area */
  double text_dx, text_dy; /* shift a box's text */
  double stroke_width;
  double arrow_size; /* the length of an arrowhead; 0 follows the width of the line */
  double radius;     /* of a box's corners or a line's bends */
  double font_size;  /* in pixels */
  double padding;    /* between a box's inner area and its text */
  const char *font;  /* a family name from g_intern_string() */
} FlStyle;

typedef enum
{
  FL_FIELD_COLOR,
  FL_FIELD_NUMBER,
  FL_FIELD_FLAG,
  FL_FIELD_CHOICE,
  FL_FIELD_FONT,
} FlFieldType;

/* Describes one member of #FlStyle, so that files and editors can treat them all alike. */
typedef struct
{
  FlStyleFields bit;
  const char *name; /* in a .flowline file */
  FlFieldType type;
  gsize offset;
  const char *const *choices; /* by value, ending in NULL */
  double min, max;
} FlStyleField;

const FlStyleField *fl_style_fields (guint *n_fields);

/* Sets in @self each field that @over sets. */
void fl_style_merge (FlStyle *self, const FlStyle *over);

/* The fields that only one of the two sets, or that they set differently. */
FlStyleFields fl_style_differences (const FlStyle *a, const FlStyle *b);
