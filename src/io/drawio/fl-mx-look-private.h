/* What reading and writing a draw.io look must agree on. */
#pragma once

#include "fl-mx-look.h"

#define DEFAULT_FONT "Helvetica"
#define DEFAULT_SPACING 2.0
/* draw.io adds these to the spacing of text at the top and at the bottom. */
#define TOP_SPACING 5.0
#define BOTTOM_SPACING 1.0
#define DEFAULT_ARROW_SIZE 6.0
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

static inline int
choice (const FlMxStyle *mx, const char *key, const char *const *names)
{
  for (int i = 0; names[i]; i++)
    if (fl_mx_style_is (mx, key, names[i]))
      return i;
  return 0;
}

static inline gboolean
is_swimlane (const FlMxStyle *mx)
{
  return fl_mx_style_is (mx, "shape", "swimlane");
}

/* A swimlane's fillColor is that of its title, even where that has no height. */
static inline const char *
fill_key (const FlMxStyle *mx, const FlItem *item)
{
  return is_swimlane (mx) && !fl_item_shape_has (item, FL_SHAPE_TITLED) ? "swimlaneFillColor" : "fillColor";
}

static inline gboolean
is_hatched (const FlMxStyle *mx)
{
  const char *pattern = fl_mx_style_get (mx, "fillStyle", "auto");

  if (!g_str_equal (pattern, "auto"))
    return !g_str_equal (pattern, "solid");
  return fl_mx_style_flag (mx, "sketch") && !fl_mx_style_color (mx, "gradientColor", FL_COLOR_NONE)
         && fl_mx_style_color (mx, "fillColor", FL_COLOR_WHITE) != FL_COLOR_WHITE;
}

void fl_mx_arrow_write (FlMxStyle *mx, guint end, FlArrow arrow);
