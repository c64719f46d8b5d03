/* Lanes that lie edge to edge and are equally long make a pool, and stay one as they grow and change places. */
#pragma once

#include "fl-editor-private.h"

/* The axis along which lanes like this one are stacked. */
FlAxis fl_lane_stacking (const FlItem *lane);

/* Returns: (nullable): the innermost lane that @box is, or is in */
const FlItem *fl_lane_of (FlEditor *self, const FlItem *box);

/* Returns: (nullable): the lane of the same pool that touches @side of @lane */
const FlItem *fl_lane_neighbour (FlEditor *self, const FlItem *lane, FlSide side);

/* Returns: (transfer full): the lanes of @lane's pool, in order */
GPtrArray *fl_lanes_pool (FlEditor *self, const FlItem *lane);

/* Moves @place across @lane into the row of the nearest box there, or onto the lane's middle, if either is close. */
FlRect fl_lanes_align (FlEditor *self, const FlItem *lane, FlRect place);

void fl_lanes_resize (FlEditor *self, const FlItem *lane, FlRect bounds);

/* Stacks the lanes that @pool had, but for @gone. */
void fl_lanes_close_up (FlEditor *self, const GPtrArray *pool, FlId gone);

/* Where a lane that has been moved or added would join a pool. */
typedef struct
{
  GPtrArray *lanes; /* the pool without the lane; NULL if it joins none */
  guint position;
  FlPoint from, to; /* the edge that it would go in at */
} FlLaneSlot;

/* @home, nullable, is the pool that @lane was taken from, as it was then. */
FlLaneSlot fl_lanes_find_slot (FlEditor *self, const FlItem *lane, const GPtrArray *home);
void fl_lane_slot_clear (FlLaneSlot *slot);

/* Puts the lane @id in that slot, if there is one, and closes up @home. */
void fl_lanes_dock (FlEditor *self, FlId id, const GPtrArray *home);

/* Commands on the lane of the selection. */
gboolean fl_lanes_can_add (FlEditor *self);
void fl_lanes_add (FlEditor *self, int unused);
gboolean fl_lanes_can_reorder (FlEditor *self);
void fl_lanes_reorder (FlEditor *self, int step);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlLaneSlot, fl_lane_slot_clear)
