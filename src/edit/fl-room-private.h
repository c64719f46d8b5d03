/* Finds room for a box, or makes it by pushing others along. */
#pragma once

#include "fl-editor-private.h"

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

/* Clears @wanted by pushing boxes toward @side, but never @source, which may be %FL_NO_ID. If that cannot be done,
 * the answer is a free place nearby. */
FlRect fl_room_make (FlEditor *self, FlId source, FlSide side, FlRect wanted);

/* Pulls the flow that goes on at @next back into the place of a box that has gone, if nothing is in the way. */
void fl_room_close (FlEditor *self, FlRect vacated, FlId next);

/* Stores @draft, grown to fit its text. It changes from the bounds @from in the way that keeps its lines straight and
 * its distance from the step before. */
void fl_room_put_fitted (FlEditor *self, FlItem *draft, FlRect from);

/* Pushes away what a box has come too near by growing from @before, and grows its holders. */
void fl_room_spread (FlEditor *self, FlId id, FlRect before);
