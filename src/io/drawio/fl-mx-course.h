/* Where draw.io draws an edge. A file holds only the ends and some hints, so the line has to be worked out again. */
#pragma once

#include "fl-drawn-route.h"
#include "fl-mx-style.h"

typedef struct
{
  const FlMxStyle *style;
  const FlItem *boxes[FL_N_ENDS]; /* NULL for a free end */
  const FlMxStyle *box_styles[FL_N_ENDS];
  FlPoint loose[FL_N_ENDS]; /* where a free end is */
  FlPolyline hints;         /* the edge's points, in page coordinates */
} FlMxEdge;

/* Fills in @route, whose array of points must exist and be empty.
 * Returns: %FALSE if the line needs more turns than are worked out here; @route then has only its two ends */
gboolean fl_mx_course_trace (const FlMxEdge *edge, FlDrawnRoute *route);

/* Makes @mx pin @end to @point on @box, or float if @box is NULL. */
void fl_mx_course_pin (FlMxStyle *mx, guint end, const FlItem *box, const FlMxStyle *box_style, FlPoint point);
