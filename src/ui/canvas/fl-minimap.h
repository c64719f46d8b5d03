/* A small picture of the whole page that shows, and moves, what is in view.
 *
 * Signal: moved (FlPoint *centre), the place on the page that the user wants in the middle of the view. */
#pragma once

#include "fl-tiles.h"

#define FL_TYPE_MINIMAP (fl_minimap_get_type ())
G_DECLARE_FINAL_TYPE (FlMinimap, fl_minimap, FL, MINIMAP, GtkWidget)

/* Paints the page afresh. Its cost grows with the page. */
void fl_minimap_paint (FlMinimap *self, FlScene *scene, const FlLook *look);
void fl_minimap_set_visible_area (FlMinimap *self, FlRect area);

/* Whether some of the page is out of view. */
gboolean fl_minimap_is_useful (FlMinimap *self);
