/* Drags the selection, or a copy of it. */
#include "fl-bulk-private.h"
#include "fl-gesture-private.h"
#include "fl-holders-private.h"
#include "fl-lanes-private.h"
#include "fl-motion-private.h"
#include "fl-paste-private.h"
#include "fl-selection-private.h"
#include "fl-snap-private.h"

/* Hundreds of boxes dragged across hundreds more can take longer to route round than a frame lasts. Such a drag is
 * routed when the pointer pauses, or if it is a bulk edit, when it ends. Times are in microseconds. */
#define MANY_ITEMS 50
#define SLOW_ROUTING 20000
#define SHORTEST_PAUSE 150000
#define TETHER_GUESS 500 /* for one connector to the rest of the chart, until a frame has been timed */

typedef struct
{
  FlGesture gesture;
  FlPoint from, offset;
  FlRect lead; /* the extents of the grabbed item, which is what snaps */
  GPtrArray *roots;
  FlMotion *motion;
  GPtrArray *home; /* nullable: the pool of a lane that is dragged alone */
  gboolean copies, is_bulk;
  gboolean has_moved; /* since the last frame */
  gint64 last_motion, routing_time;
} Move;

static const FlItem *
lone_box (const Move *move)
{
  const FlItem *root = move->roots->len == 1 ? move->roots->pdata[0] : NULL;

  return root && fl_item_is_box (root) ? fl_editor_item (move->gesture.editor, root->id) : NULL;
}

static FlPoint
snapped_offset (Move *move, const FlPointerEvent *event)
{
  FlSnap snap = { move->gesture.editor, event->modifiers, move->motion->ids, move->gesture.guides };
  FlPoint offset = fl_point_subtract (event->at, move->from);
  guint axes = 1 << FL_X | 1 << FL_Y;

  if (event->modifiers & FL_SHIFT)
    {
      double angle = round (atan2 (offset.y, offset.x) / G_PI_4) * G_PI_4;
      FlPoint way = { round (cos (angle)), round (sin (angle)) };

      if (way.x != 0 && way.y != 0)
        {
          double length = fl_snap_value (snap.editor, event->modifiers, (fabs (offset.x) + fabs (offset.y)) / 2);

          return (FlPoint){ way.x * length, way.y * length };
        }

      FlAxis axis = way.x != 0 ? FL_X : FL_Y;

      offset = fl_point_along (axis, fl_point_on (offset, axis), 0);
      axes = 1 << axis;
    }
  return fl_point_add (offset, fl_snap_rect (&snap, fl_rect_shift (move->lead, offset), axes));
}

/* A box would slip behind a holder that was made after it. */
static void
keep_in_sight (Move *move)
{
  FlEditor *self = move->gesture.editor;
  const FlItem *box = lone_box (move), *holder = box ? fl_holders_find (self, box) : NULL;

  if (!holder || holder->z < box->z)
    return;
  fl_holders_raise (self, box->id);
}

static void
release_routes (Move *move)
{
  if (move->gesture.holds_routes)
    fl_motion_slacken (move->motion, move->gesture.editor->page);
  move->gesture.holds_routes = FALSE;
}

static gboolean
move_tick (FlGesture *gesture, gint64 now)
{
  Move *move = (Move *) gesture;
  gboolean has_moved = move->has_moved;

  move->has_moved = FALSE;
  if (move->motion->items->len < MANY_ITEMS || !(has_moved || gesture->holds_routes))
    return FALSE;
  if (has_moved && move->routing_time > SLOW_ROUTING)
    {
      move->last_motion = now;
      gesture->holds_routes = TRUE;
      fl_motion_stretch (move->motion, gesture->editor->page, move->offset);
    }
  if (gesture->holds_routes && move->is_bulk)
    return FALSE;
  if (gesture->holds_routes && now - move->last_motion < SHORTEST_PAUSE + 2 * move->routing_time)
    return TRUE;

  gint64 start = g_get_monotonic_time ();

  release_routes (move);
  fl_scene_update (gesture->editor->scene);
  move->routing_time = g_get_monotonic_time () - start;
  return FALSE;
}

typedef struct
{
  FlPoint offset;
  gboolean copies;
} Drop;

static const char *
label_of (gboolean copies)
{
  return copies ? _ ("Duplicate") : _ ("Move");
}

/* Returns: (transfer full): what the drag moves */
static GPtrArray *
pick_up (FlEditor *self, gboolean copies)
{
  if (copies)
    fl_paste_selection (self);
  return fl_selection_roots (self);
}

static void
make_drop (FlEditor *self, gconstpointer data)
{
  const Drop *drop = data;

  fl_editor_begin (self, label_of (drop->copies));

  g_autoptr (GPtrArray) roots = pick_up (self, drop->copies);

  fl_move_items (self->page, roots, drop->offset);
  fl_holders_settle_all (self, roots);
  fl_editor_commit (self);
}

/* Has another thread make the whole move afresh, and meanwhile shows the boxes where they were dropped. */
static void
drop_in_bulk (FlEditor *self, Drop drop, guint n_items)
{
  static const FlGestureClass landing_class = { sizeof (FlGesture) };

  fl_gesture_cancel (self);
  fl_bulk_perform (self, n_items, make_drop, g_memdup2 (&drop, sizeof drop), g_free);

  FlGesture *landing = fl_gesture_start (self, &landing_class, label_of (drop.copies));
  g_autoptr (GPtrArray) roots = pick_up (self, drop.copies);
  g_autoptr (FlMotion) motion = fl_motion_new (self->page, roots);

  landing->dragging = FALSE;
  landing->holds_routes = TRUE;
  fl_motion_apply (motion, self->page, drop.offset);
  fl_motion_stretch (motion, self->page, drop.offset);
}

static void
move_pointer (FlGesture *gesture, const FlPointerEvent *event)
{
  Move *move = (Move *) gesture;
  FlEditor *self = gesture->editor;
  FlPoint offset = snapped_offset (move, event);

  /* Sums of pointer positions leave crumbs that would end up in the file. */
  offset =
      (FlPoint){ round (offset.x / FL_EPSILON) / (1 / FL_EPSILON), round (offset.y / FL_EPSILON) / (1 / FL_EPSILON) };
  if (!fl_point_equal (offset, move->offset))
    {
      fl_motion_apply (move->motion, self->page, offset);
      move->has_moved = TRUE;
    }
  move->offset = offset;
  keep_in_sight (move);
  if (event->action != FL_POINTER_RELEASE)
    return;
  if (move->is_bulk && move->routing_time > SLOW_ROUTING)
    {
      drop_in_bulk (self, (Drop){ offset, move->copies }, move->motion->items->len);
      return;
    }
  release_routes (move);
  if (fl_item_is (lone_box (move), "lane"))
    fl_lanes_dock (self, lone_box (move)->id, move->home);
  else
    fl_holders_settle_all (self, move->roots);
  fl_gesture_end (self);
}

static void
move_add_marks (FlGesture *gesture, GArray *marks)
{
  const Move *move = (Move *) gesture;
  const FlItem *box = lone_box (move), *holder = box ? fl_holders_find (gesture->editor, box) : NULL;

  if (fl_item_is (box, "lane"))
    {
      g_auto (FlLaneSlot) slot = fl_lanes_find_slot (gesture->editor, box, move->home);

      if (slot.lanes)
        fl_marks_add (marks, (FlMark){ FL_MARK_SLOT, slot.from, slot.to });
    }
  else if (holder && holder->id != box->parent)
    fl_marks_add (marks, (FlMark){ FL_MARK_OUTLINE, .item = holder, .active = TRUE });
}

static void
move_clear (FlGesture *gesture)
{
  Move *move = (Move *) gesture;

  g_ptr_array_unref (move->roots);
  fl_motion_free (move->motion);
  g_clear_pointer (&move->home, g_ptr_array_unref);
}

static const FlGestureClass move_class = { sizeof (Move), move_pointer, .tick = move_tick, .add_marks = move_add_marks,
                                           .clear = move_clear };

void
fl_gesture_move (FlEditor *self, const FlPointerEvent *press, FlId grabbed)
{
  gboolean copies = press->modifiers & FL_ALT;
  Move *move = fl_gesture_start (self, &move_class, label_of (copies));

  move->gesture.cursor = FL_CURSOR_MOVE;
  move->from = press->at;
  move->lead = fl_item_extents (fl_selection_unit (self, fl_editor_item (self, grabbed)));
  move->copies = copies;
  move->roots = pick_up (self, copies);
  if (!copies && fl_item_is (lone_box (move), "lane"))
    {
      move->home = fl_lanes_pool (self, lone_box (move));
      fl_holders_raise (self, lone_box (move)->id);
    }
  move->motion = fl_motion_new (self->page, move->roots);
  /* A whole page lands on nothing, and a lane finds its place from where it was. */
  move->is_bulk = fl_bulk_takes (self, move->motion->items->len)
                  && move->motion->items->len < fl_page_count (self->page) && !fl_item_is (lone_box (move), "lane");
  move->routing_time = (gint64) move->motion->tethers->len * TETHER_GUESS;
}
