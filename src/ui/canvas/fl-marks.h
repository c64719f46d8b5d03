/* Draws an editor's marks over the page. */
#pragma once

#include "fl-input.h"
#include "fl-tiles.h"
#include "fl-viewport.h"

/* Whether two lists would be drawn alike on a page that has not changed. What they point to is not read. */
gboolean fl_marks_equal (const GArray *a, const GArray *b);

/* Returns: (transfer full) (nullable): the picture, in the widget's coordinates */
GskRenderNode *fl_marks_render (const GArray *marks, FlScene *scene, const FlViewport *viewport, const FlLook *look);
