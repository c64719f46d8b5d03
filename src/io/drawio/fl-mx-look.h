/* What a draw.io style means for an item, and the reverse. */
#pragma once

#include "fl-mx-style.h"
#include "fl-theme.h"

/* Sets a box's shape, orientation and title band. @holds says that other boxes are inside it.
 * Returns: whether the shape is a known one; an unknown one becomes a rectangle */
gboolean fl_mx_shape_read (const FlMxStyle *mx, gboolean holds, FlBox *box);

/* Returns: (transfer full): the style that @item was imported with, or a new one if that no longer gives its shape,
 * with its orientation and title band set */
FlMxStyle *fl_mx_shape_write (const FlItem *item);

/* Whether a BPMN shape has a symbol inside that ours lacks. */
gboolean fl_mx_shape_has_marker (const FlMxStyle *mx);

/* Adds the name of our shape, if the finished @mx would be read as another. */
void fl_mx_shape_name (FlMxStyle *mx, const FlItem *item);

/* Returns: every field that decides how @item, which has its shape and size, looks in draw.io */
FlStyle fl_mx_look_read (const FlMxStyle *mx, const FlItem *item);

/* Sets @arrow to the nearest of our arrowheads. Returns: whether that is much like the one at @end */
gboolean fl_mx_arrow_read (const FlMxStyle *mx, guint end, FlArrow *arrow);

/* Changes what in @mx does not give the resolved @style, and nothing else. */
void fl_mx_look_write (FlMxStyle *mx, const FlItem *item, const FlStyle *style);

/* How far a connector's label is centred from its anchor, given its alignment in @mx. */
FlPoint fl_mx_label_shift (const FlMxStyle *mx, const FlTheme *theme, const FlItem *connector);
