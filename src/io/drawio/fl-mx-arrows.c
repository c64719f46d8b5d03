/* draw.io's arrowheads and ours. */
#include "fl-mx-look-private.h"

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

void
fl_mx_arrow_write (FlMxStyle *mx, guint end, FlArrow arrow)
{
  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    if (arrows[i].filled == arrow || arrows[i].hollow == arrow)
      {
        fl_mx_style_set (mx, arrow_keys[end].head, arrows[i].name);
        fl_mx_style_set_number (mx, arrow_keys[end].fill, arrows[i].filled == arrow);
        return;
      }
}
