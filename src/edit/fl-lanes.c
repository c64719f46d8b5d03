#include "fl-holders-private.h"
#include "fl-lanes-private.h"
#include "fl-motion-private.h"
#include "fl-selection-private.h"
#include "fl-typing-private.h"

/* Lanes from other editors may miss each other by this much. */
#define SEAM 1.0

/* A lane dropped this near a pool joins it. */
#define DOCKING_REACH 40.0

/* A new box this near a row of a lane goes into that row. */
#define ROW_REACH 35.0

FlAxis
fl_lane_stacking (const FlItem *lane)
{
  return lane->box.title_side == FL_SIDE_LEFT ? FL_Y : FL_X;
}

static FlSide
stacking_side (const FlItem *lane, int step)
{
  FlSide later = fl_lane_stacking (lane) == FL_Y ? FL_SIDE_BOTTOM : FL_SIDE_RIGHT;

  return step > 0 ? later : fl_side_opposite (later);
}

const FlItem *
fl_lane_of (FlEditor *self, const FlItem *box)
{
  while (box && !fl_item_is (box, "lane"))
    box = fl_editor_item (self, box->parent);
  return box;
}

static gboolean
runs_alike (const FlItem *lane, const FlItem *other)
{
  return other->id != lane->id && fl_item_is (other, "lane") && fl_lane_stacking (other) == fl_lane_stacking (lane);
}

const FlItem *
fl_lane_neighbour (FlEditor *self, const FlItem *lane, FlSide side)
{
  FlRect bounds = lane->box.bounds;
  FlAxis length = fl_axis_across (fl_lane_stacking (lane));
  g_autoptr (GPtrArray) found =
      fl_scene_query_boxes (self->scene, fl_rect_around (fl_rect_side_point (bounds, side, 0.5), 2 * SEAM, 2 * SEAM));

  for (guint i = 0; fl_side_axis (side) != length && i < found->len; i++)
    {
      const FlItem *other = found->pdata[i];
      FlRect r = other->box.bounds;

      if (runs_alike (lane, other) && other->parent == lane->parent
          && fabs (fl_rect_rear (r, side) - fl_rect_front (bounds, side)) < SEAM
          && fabs (fl_rect_start (r, length) - fl_rect_start (bounds, length)) < SEAM
          && fabs (fl_rect_end (r, length) - fl_rect_end (bounds, length)) < SEAM)
        return other;
    }
  return NULL;
}

GPtrArray *
fl_lanes_pool (FlEditor *self, const FlItem *lane)
{
  GPtrArray *pool = fl_item_array_new ();

  for (const FlItem *next = lane; next; next = fl_lane_neighbour (self, next, stacking_side (lane, -1)))
    g_ptr_array_insert (pool, 0, (gpointer) fl_item_ref (next));
  for (const FlItem *next = lane; (next = fl_lane_neighbour (self, next, stacking_side (lane, 1)));)
    fl_items_add (pool, next);
  return pool;
}

FlRect
fl_lanes_align (FlEditor *self, const FlItem *lane, FlRect place)
{
  g_autoptr (GPtrArray) boxes = fl_page_children_of (self->page, lane->id);
  FlAxis axis = fl_lane_stacking (lane);
  double shift = fl_rect_middle (lane->box.bounds, axis) - fl_rect_middle (place, axis), nearest = INFINITY;

  for (guint i = 0; i < boxes->len; i++)
    {
      FlPoint way = fl_point_subtract (fl_rect_centre (fl_items_at (boxes, i)->box.bounds), fl_rect_centre (place));

      if (fabs (fl_point_on (way, axis)) <= ROW_REACH && hypot (way.x, way.y) < nearest)
        {
          nearest = hypot (way.x, way.y);
          shift = fl_point_on (way, axis);
        }
    }
  return fabs (shift) <= ROW_REACH ? fl_rect_shift (place, fl_point_along (axis, shift, 0)) : place;
}

static guint
position_in (const GPtrArray *pool, FlId id)
{
  guint position = 0;

  while (position < pool->len && fl_items_at (pool, position)->id != id)
    position++;
  return position;
}

/* Lays @lanes edge to edge from the start of @frame, as long as it is. Their contents move across with them. */
static void
stack (FlEditor *self, const GPtrArray *lanes, FlRect frame)
{
  if (lanes->len == 0)
    return;

  FlAxis axis = fl_lane_stacking (lanes->pdata[0]);
  double edge = fl_rect_start (frame, axis);

  for (guint i = 0; i < lanes->len; i++)
    {
      FlId id = fl_items_at (lanes, i)->id;
      FlRect bounds = fl_editor_item (self, id)->box.bounds;

      if (edge != fl_rect_start (bounds, axis))
        fl_move_item (self->page, id, fl_point_along (axis, edge - fl_rect_start (bounds, axis), 0));
      fl_put_bounds (self->page, id, fl_rect_with_span (frame, axis, edge, edge + fl_rect_size (bounds, axis)));
      edge += fl_rect_size (bounds, axis);
    }
  fl_holders_grow (self, fl_items_at (lanes, 0)->id);
  fl_holders_grow (self, fl_items_at (lanes, lanes->len - 1)->id);
}

void
fl_lanes_resize (FlEditor *self, const FlItem *lane, FlRect bounds)
{
  g_autoptr (GPtrArray) pool = fl_lanes_pool (self, lane);
  FlAxis axis = fl_lane_stacking (lane);
  double before = fl_rect_start (lane->box.bounds, axis) - fl_rect_start (fl_items_extents (pool), axis);

  fl_put_bounds (self->page, lane->id, bounds);
  stack (self, pool, fl_rect_shift (bounds, fl_point_along (axis, -before, 0)));
}

static GPtrArray *
without (const GPtrArray *pool, FlId gone)
{
  GPtrArray *rest = fl_item_array_new ();

  for (guint i = 0; i < pool->len; i++)
    if (fl_items_at (pool, i)->id != gone)
      fl_items_add (rest, pool->pdata[i]);
  return rest;
}

void
fl_lanes_close_up (FlEditor *self, const GPtrArray *pool, FlId gone)
{
  g_autoptr (GPtrArray) rest = without (pool, gone);

  stack (self, rest, fl_items_extents (rest));
}

static gboolean
is_at_home (const FlItem *lane, const GPtrArray *home)
{
  return home && home->len > 1
         && fl_rect_meets (fl_rect_inflate (fl_items_extents (home), DOCKING_REACH), lane->box.bounds);
}

static GPtrArray *
find_other_pool (FlEditor *self, const FlItem *lane)
{
  g_autoptr (GPtrArray) found = fl_scene_query_boxes (self->scene, fl_rect_inflate (lane->box.bounds, DOCKING_REACH));

  fl_items_sort (found);
  for (guint i = found->len; i-- > 0;)
    {
      const FlItem *other = found->pdata[i];

      if (runs_alike (lane, other) && !fl_page_is_inside (self->page, other->id, lane->id)
          && !fl_page_is_inside (self->page, lane->id, other->id))
        {
          g_autoptr (GPtrArray) pool = fl_lanes_pool (self, other);

          return without (pool, lane->id);
        }
    }
  return NULL;
}

FlLaneSlot
fl_lanes_find_slot (FlEditor *self, const FlItem *lane, const GPtrArray *home)
{
  FlLaneSlot slot = { is_at_home (lane, home) ? without (home, lane->id) : find_other_pool (self, lane) };
  FlAxis axis = fl_lane_stacking (lane);

  if (!slot.lanes)
    return slot;
  while (slot.position < slot.lanes->len
         && fl_rect_middle (fl_items_at (slot.lanes, slot.position)->box.bounds, axis)
                < fl_rect_middle (lane->box.bounds, axis))
    slot.position++;

  FlRect beside = fl_items_at (slot.lanes, MAX (slot.position, 1) - 1)->box.bounds;
  FlSide side = stacking_side (lane, slot.position > 0 ? 1 : -1);

  slot.from = fl_rect_side_point (beside, side, 0);
  slot.to = fl_rect_side_point (beside, side, 1);
  return slot;
}

void
fl_lane_slot_clear (FlLaneSlot *slot)
{
  g_clear_pointer (&slot->lanes, g_ptr_array_unref);
}

void
fl_lanes_dock (FlEditor *self, FlId id, const GPtrArray *home)
{
  const FlItem *lane = fl_editor_item (self, id);
  g_auto (FlLaneSlot) slot = fl_lanes_find_slot (self, lane, home);
  gboolean at_home = is_at_home (lane, home);
  FlAxis length = fl_axis_across (fl_lane_stacking (lane));

  if (home && !at_home)
    fl_lanes_close_up (self, home, id);
  if (!slot.lanes)
    {
      fl_holders_settle (self, id);
      return;
    }

  FlRect frame = fl_items_extents (at_home ? home : slot.lanes);
  double start = fl_rect_start (frame, length);

  fl_move_item (self->page, id,
                fl_point_along (length, start - fl_rect_start (fl_editor_item (self, id)->box.bounds, length), 0));
  fl_holders_adopt (self, fl_items_at (slot.lanes, 0)->parent, id);

  g_autoptr (GPtrArray) contents = fl_page_children_of (self->page, id);

  if (contents->len > 0)
    frame = fl_rect_with_span (frame, length, start,
                               MAX (fl_rect_end (frame, length), fl_rect_end (fl_items_extents (contents), length)));
  g_ptr_array_insert (slot.lanes, (int) slot.position, (gpointer) fl_item_ref (fl_editor_item (self, id)));
  stack (self, slot.lanes, frame);
}

static const FlItem *
selected_lane (FlEditor *self)
{
  return fl_lane_of (self, fl_selection_only (self, FL_ITEM_BOX));
}

gboolean
fl_lanes_can_add (FlEditor *self)
{
  return selected_lane (self) != NULL;
}

void
fl_lanes_add (FlEditor *self, int unused)
{
  fl_editor_begin (self, _ ("Add Lane"));

  const FlItem *lane = selected_lane (self);
  g_autoptr (GPtrArray) pool = fl_lanes_pool (self, lane);
  FlRect frame = fl_items_extents (pool);
  FlItem draft = { .kind = FL_ITEM_BOX, .parent = lane->parent, .style = lane->style, .box = lane->box };
  const FlItem *added = fl_item_ref (fl_page_put (self->page, &draft));

  g_ptr_array_insert (pool, (int) position_in (pool, lane->id) + 1, (gpointer) added);
  stack (self, pool, frame);
  fl_typing_start (self, added->id);
  fl_editor_commit (self);
}

gboolean
fl_lanes_can_reorder (FlEditor *self)
{
  const FlItem *lane = selected_lane (self);

  return lane && !lane->locked
         && (fl_lane_neighbour (self, lane, stacking_side (lane, 1))
             || fl_lane_neighbour (self, lane, stacking_side (lane, -1)));
}

void
fl_lanes_reorder (FlEditor *self, int step)
{
  g_autoptr (GPtrArray) pool = fl_lanes_pool (self, selected_lane (self));
  FlRect frame = fl_items_extents (pool);
  int from = (int) position_in (pool, selected_lane (self)->id), to = CLAMP (from + step, 0, (int) pool->len - 1);

  fl_editor_begin (self, _ ("Move Lane"));
  g_ptr_array_insert (pool, to, g_ptr_array_steal_index (pool, from));
  stack (self, pool, frame);
  fl_editor_reveal (self, fl_editor_get_selection_bounds (self));
  fl_editor_commit (self);
}
