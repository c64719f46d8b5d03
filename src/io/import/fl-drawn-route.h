/* Turns a line as another editor drew it into a connector's ends, waypoints and route. */
#pragma once

#include "fl-item.h"

typedef struct
{
  const FlItem *boxes[FL_N_ENDS]; /* NULL for a free end */
  gboolean pinned[FL_N_ENDS];     /* the end is at a chosen place, not aimed at the middle of its box */
  gboolean square;                /* every segment is level or upright */
  gboolean hand_set;              /* the bends are the author's */
  GArray *points;                 /* of #FlPoint, at least two; they may start and end inside the boxes */
} FlDrawnRoute;

/* Moves the first and last points onto the outlines, drops needless corners, and describes the result in @ends.
 * Returns: whether a line is left; if not, @ends still hold */
gboolean fl_drawn_route_fit (FlDrawnRoute *self, FlEnd ends[FL_N_ENDS]);

/* Fits the route and gives it to @connector, which borrows from @self and from @waypoints, an array of #FlWaypoint.
 * A line that our square routing could not keep is then no longer marked as square. */
void fl_drawn_route_apply (FlDrawnRoute *self, FlConnector *connector, GArray *waypoints);

/* The end that is pinned to @box as near to @point as can be. */
FlEnd fl_drawn_route_pin (const FlItem *box, FlPoint point);
