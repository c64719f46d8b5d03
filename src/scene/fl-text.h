/* Lays out the text of items. Sizes do not depend on the zoom or the device. Any thread may call these, but a
 * #PangoLayout stays on the thread that made it while that thread lives. */
#pragma once

#include <pango/pango.h>

#include "fl-theme.h"

/* Between a box and text that is outside it. */
#define FL_CAPTION_GAP 4.0

/* An item's text, laid out and placed on the page. */
typedef struct
{
  PangoLayout *layout;
  FlPoint origin; /* of the layout */
  FlRect area;    /* the room it has, which it may overflow */
  FlRect bounds;  /* the room it takes */
  FlPoint pivot;  /* all of the above are then turned clockwise about this */
  double rotation;
} FlTextBlock;

/* @style is the item's resolved style. Returns: (transfer full): the layout, wrapped to fit @item */
PangoLayout *fl_text_layout_new (const FlItem *item, const FlStyle *style);

/* Places @layout, which the block borrows. */
FlTextBlock fl_text_place (const FlItem *item, const FlStyle *style, PangoLayout *layout);

/* Returns: (transfer full): the font that a resolved style asks for */
PangoFontDescription *fl_text_font (const FlStyle *style);

/* The size of an item's text, centred on the origin. */
FlRect fl_text_measure (const FlTheme *theme, const FlItem *item);

/* The room a connector's label needs, with its padding, centred on the origin. %FL_RECT_NONE if it has no text. */
FlRect fl_text_label_room (const FlTheme *theme, const FlItem *connector);

/* Grows a box about its centre, in whole grid steps, until its text fits. It never shrinks. */
void fl_text_fit_box (const FlTheme *theme, FlItem *draft);

/* Bounds that are sure to hold the item's text, found without laying it out. */
FlRect fl_text_reach (const FlItem *item, const FlStyle *style);

/* The width that the item's text wraps at, or a negative number if it does not wrap. */
double fl_text_wrap_width (const FlItem *item, const FlStyle *style);

/* Returns: (transfer full): the families to try for @font, separated by commas, ending in a generic one */
char *fl_text_families (const char *font);

/* All that @block can paint, once it is turned. */
FlRect fl_text_ink (const FlTextBlock *block);

/* The gap that a connector's label leaves in its line. */
FlRect fl_text_label_gap (const FlTextBlock *block);
