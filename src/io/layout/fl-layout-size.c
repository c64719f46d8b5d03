/* Sizes for boxes that come without one. */
#include "fl-layout-private.h"

/* A long text may pass the usual line width until it is this many times as wide as it is high. */
#define LONG_TEXT_ASPECT 3.0
/* Pointed and round shapes waste less room on a squarer text. */
#define TIPPED_LINE_SHARE 0.7
#define AIR 3.0 /* round the text, beyond the padding */
#define SIZE_STEP (2 * FL_GRID_STEP)
#define MAX_SIZE 20000.0

FlPoint
fl_layout_measure_text (const FlTheme *theme, const FlItem *box, double line_width)
{
  if (!fl_item_has_text (box))
    return (FlPoint){ 0 };

  FlStyle style = fl_theme_resolve (theme, box);

  style.wrap = FALSE;

  g_autoptr (PangoLayout) layout = fl_text_layout_new (box, &style);
  int width, height;

  pango_layout_set_width (layout, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  if (width > line_width)
    {
      pango_layout_set_wrap (layout, PANGO_WRAP_WORD);
      pango_layout_set_width (
          layout, pango_units_from_double (MIN (MAX (line_width, sqrt (LONG_TEXT_ASPECT * width * height)), MAX_SIZE)));
      pango_layout_get_pixel_size (layout, &width, &height);
    }
  return (FlPoint){ width, height };
}

/* Whether a text of this size is clear of the outline. The inner area of a pointed shape alone does not say. */
static FlPoint
shortfall (const FlItem *draft, FlPoint text, double padding)
{
  g_auto (FlFigure) figure = FL_FIGURE_INIT;

  fl_box_figure (draft, &figure);

  FlPoint lack = { text.x + 2 * padding - figure.inner.width, text.y + 2 * padding - figure.inner.height };
  FlRect ink = fl_rect_around (fl_rect_centre (figure.inner), text.x, text.y);

  if (lack.x > 0 || lack.y > 0 || fl_item_shape_has (draft, FL_SHAPE_RECTANGULAR)
      || (fl_path_contains (&figure.outline, (FlPoint){ ink.x, ink.y })
          && fl_path_contains (&figure.outline, (FlPoint){ fl_rect_right (ink), fl_rect_bottom (ink) })))
    return lack;
  return draft->box.bounds.width < 2 * draft->box.bounds.height ? (FlPoint){ 1, 0 } : (FlPoint){ 0, 1 };
}

static void
grow_round_text (const FlTheme *theme, FlItem *draft, double line_width, double padding)
{
  FlRect *bounds = &draft->box.bounds;
  gboolean round = bounds->width == bounds->height && fl_item_shape_has (draft, FL_SHAPE_TIPPED);
  FlPoint text = fl_layout_measure_text (
      theme, draft, line_width * (fl_item_shape_has (draft, FL_SHAPE_TIPPED) ? TIPPED_LINE_SHARE : 1));

  while (bounds->width < MAX_SIZE && bounds->height < MAX_SIZE)
    {
      FlPoint lack = shortfall (draft, text, padding);

      if (lack.x <= 0 && lack.y <= 0)
        break;
      bounds->width += fl_layout_even (ceil (MAX (lack.x, 0)));
      bounds->height += fl_layout_even (ceil (MAX (lack.y, 0)));
      if (round)
        bounds->width = bounds->height = MAX (bounds->width, bounds->height);
    }
}

void
fl_layout_size_box (const FlTheme *theme, FlItem *draft, double line_width)
{
  FlStyle style = fl_theme_resolve (theme, draft);
  FlRect *bounds = &draft->box.bounds;

  if (bounds->width <= 0)
    *bounds = (FlRect){ 0, 0, draft->box.shape->width, draft->box.shape->height };
  if (fl_item_shape_has (draft, FL_SHAPE_TITLED))
    {
      FlPoint title = fl_layout_measure_text (theme, draft, MAX_SIZE);

      bounds->width = MAX (bounds->width, title.x + 2 * FL_LAYOUT_PADDING);
      draft->box.title_size = title.y + FL_GRID_STEP > FL_DEFAULT_TITLE_SIZE ? fl_layout_snap (title.y + SIZE_STEP) : 0;
      bounds->height = MAX (bounds->height, draft->box.title_size + FL_LAYOUT_PADDING);
    }
  else if (fl_item_has_text (draft) && style.text_place == FL_TEXT_INSIDE)
    {
      grow_round_text (theme, draft, line_width, style.padding + AIR);
      fl_text_fit_box (theme, draft);
    }
  *bounds = (FlRect){ 0, 0, fl_layout_even (bounds->width), fl_layout_even (bounds->height) };
}
