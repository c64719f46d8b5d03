/* Finds room for a box, or makes it by pushing others along. */
#pragma once

#include "fl-editor-private.h"

/* Boxes that have nothing to do with each other keep this far apart. */
#define FL_ROOM_CLEARANCE 20.0

/* The gap between two steps gives this much, for the sake of a row. */
#define FL_ROOM_GIVE FL_GRID_STEP
/* The space between one step and the next on that side. */
double fl_room_gap (FlSide side);

/* The free place nearest to @wanted. */
FlRect fl_room_find (FlEditor *self, FlRect wanted);

/* A place of @size for a step that follows @source on @side. Other boxes may be moved for it. */
FlRect fl_room_beside (FlEditor *self, FlId source, FlSide side, FlPoint size);

/* Whether the centre of @place is, along @axis, nearly that of a box beside it. */
gboolean fl_room_is_near_row (FlEditor *self, FlRect place, FlAxis axis);

/* The first free place of @size in the row of @lane's first box, or along its middle. */
FlRect fl_room_in_lane (FlEditor *self, const FlItem *lane, FlPoint size);

/* Stores @draft, grown to fit its text. It changes from the bounds @from in the way that keeps its lines straight and
 * its distance from the step before. */
void fl_room_put_fitted (FlEditor *self, FlItem *draft, FlRect from);

/* fl-shove.c */

/* Clears @wanted by pushing boxes toward @side, but never @source, which may be %FL_NO_ID. If that cannot be done,
 * the answer is a free place nearby. */
FlRect fl_room_make (FlEditor *self, FlId source, FlSide side, FlRect wanted);

/* Pulls the flow that goes on at @next back into the place of a box that has gone, if nothing is in the way. */
void fl_room_close (FlEditor *self, FlRect vacated, FlId next);

/* Pushes away what a box has come too near by growing from @before, and grows its holders. */
void fl_room_spread (FlEditor *self, FlId id, FlRect before);

/* For those two files alone. @source is nullable: the box that the room is for. */

/* Whether two centres are level along @axis. */
gboolean fl_room_in_line (FlRect a, FlRect b, FlAxis axis);

/* Lanes are never in the way, nor is what @source lies on. */
gboolean fl_room_is_ground (FlEditor *self, const FlItem *box, const FlItem *source);

/* Returns: (transfer container): the boxes that share some of @area, from back to front */
GPtrArray *fl_room_list_in_the_way (FlEditor *self, FlRect area, const FlItem *source);

/* Returns: (transfer container): the boxes that connectors join to @id */
GPtrArray *fl_room_list_linked (FlEditor *self, FlId id);

/* The free place nearest to @wanted, across the way to @side. */
FlRect fl_room_find_in_row (FlEditor *self, FlRect wanted, FlSide side, const FlItem *source);
