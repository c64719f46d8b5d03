/* Drags an edge or a corner of a box. */
#include "fl-gesture-private.h"
#include "fl-holders-private.h"
#include "fl-lanes-private.h"
#include "fl-motion-private.h"
#include "fl-selection-private.h"
#include "fl-snap-private.h"

#define MIN_SIZE (2 * FL_GRID_STEP)

typedef struct
{
  FlGesture gesture;
  FlGrip grip;
  FlPoint from;
  FlRect bounds;      /* at the start */
  FlRect contents;    /* what a container or lane must still hold, or %FL_RECT_NONE */
  GHashTable *moving; /* the ids of all that changes with the box */
} Resize;

/* Moves the edge on @side to @edge, but leaves a box and room for its contents. */
static FlRect
with_edge (const Resize *resize, FlRect bounds, FlSide side, double edge)
{
  FlAxis axis = fl_side_axis (side);
  double front = MAX (fl_side_sign (side) * edge, fl_rect_rear (bounds, side) + MIN_SIZE);

  if (!fl_rect_is_none (resize->contents))
    front = MAX (front, MIN (fl_rect_front (resize->contents, side), fl_rect_front (resize->bounds, side)));
  return fl_side_sign (side) > 0 ? fl_rect_with_span (bounds, axis, fl_rect_start (bounds, axis), front)
                                 : fl_rect_with_span (bounds, axis, -front, fl_rect_end (bounds, axis));
}

static FlRect
in_proportion (const Resize *resize, FlRect bounds)
{
  double scale = MAX (bounds.width / resize->bounds.width, bounds.height / resize->bounds.height);

  for (FlAxis axis = FL_X; axis <= FL_Y; axis++)
    {
      FlSide side = resize->grip.edges[axis];

      bounds = with_edge (resize, bounds, side,
                          fl_side_sign (side)
                              * (fl_rect_rear (bounds, side) + round (scale * fl_rect_size (resize->bounds, axis))));
    }
  return bounds;
}

static FlRect
wanted_bounds (Resize *resize, const FlPointerEvent *event, double rotation)
{
  FlSnap snap = { resize->gesture.editor, event->modifiers | (rotation != 0 ? FL_CONTROL : 0), resize->moving,
                  resize->gesture.guides };
  FlPoint offset = fl_point_rotate (fl_point_subtract (event->at, resize->from), (FlPoint){ 0, 0 }, -rotation);
  FlRect bounds = resize->bounds;

  for (FlAxis axis = FL_X; axis <= FL_Y; axis++)
    {
      FlSide side = resize->grip.edges[axis];

      if (!side)
        continue;
      bounds = with_edge (resize, bounds, side,
                          fl_side_sign (side) * fl_rect_front (bounds, side) + fl_point_on (offset, axis));
      bounds = with_edge (resize, bounds, side, fl_snap_edge (&snap, bounds, side));
    }
  if (event->modifiers & FL_SHIFT && resize->grip.edges[FL_X] && resize->grip.edges[FL_Y])
    bounds = in_proportion (resize, bounds);
  if (rotation == 0)
    return bounds;
  return fl_rect_around (fl_point_rotate (fl_rect_centre (bounds), fl_rect_centre (resize->bounds), rotation),
                         bounds.width, bounds.height);
}

static void
resize_pointer (FlGesture *gesture, const FlPointerEvent *event)
{
  Resize *resize = (Resize *) gesture;
  FlEditor *self = gesture->editor;
  const FlItem *box = fl_editor_item (self, resize->grip.id);
  FlRect bounds = wanted_bounds (resize, event, box->box.rotation);

  /* The holders round a plain box grow only on release, so that they do not keep a size that it merely passed. */
  if (fl_item_shape_has (box, FL_SHAPE_HOLDS))
    fl_holders_resize (self, box->id, bounds);
  else
    fl_put_bounds (self->page, box->id, bounds);
  if (event->action != FL_POINTER_RELEASE)
    return;
  fl_holders_settle (self, resize->grip.id);
  fl_gesture_end (self);
}

static void
resize_add_marks (FlGesture *gesture, GArray *marks)
{
  fl_marks_add_handles (gesture->editor, marks);
}

static void
resize_clear (FlGesture *gesture)
{
  g_hash_table_unref (((Resize *) gesture)->moving);
}

static const FlGestureClass resize_class = { sizeof (Resize), resize_pointer, .add_marks = resize_add_marks,
                                             .clear = resize_clear };

/* The least that @holder can be. The lanes of a pool share their length, so all their contents limit that. */
static FlRect
find_contents (FlEditor *self, const FlItem *holder, const GPtrArray *pool)
{
  FlRect contents = FL_RECT_NONE, body = fl_holder_body (holder), bounds = holder->box.bounds;
  FlAxis stacking = fl_lane_stacking (holder);

  for (guint i = 0; i < pool->len; i++)
    {
      g_autoptr (GPtrArray) children = fl_page_children_of (self->page, fl_items_at (pool, i)->id);
      FlRect extents = fl_items_extents (children);

      if (children->len == 0)
        continue;
      if (pool->pdata[i] != holder)
        extents =
            fl_rect_with_span (extents, stacking, fl_rect_middle (bounds, stacking), fl_rect_middle (bounds, stacking));
      contents = fl_rect_union (contents, fl_rect_inflate (extents, FL_GRID_STEP));
    }
  if (fl_rect_is_none (contents))
    return contents;
  return fl_rect_extend (fl_rect_extend (contents, FL_SIDE_LEFT, body.x - bounds.x), FL_SIDE_TOP, body.y - bounds.y);
}

void
fl_gesture_resize (FlEditor *self, const FlPointerEvent *press, const FlGrip *grip)
{
  Resize *resize = fl_gesture_start (self, &resize_class, _ ("Resize"));
  const FlItem *box = fl_editor_item (self, grip->id);
  g_autoptr (GPtrArray) pool = fl_item_is (box, "lane") ? fl_lanes_pool (self, box) : fl_list_of (box);
  g_autoptr (FlMotion) motion = fl_motion_new (self->page, pool);

  resize->gesture.cursor = fl_grip_cursor (self, grip);
  resize->grip = *grip;
  resize->from = press->at;
  resize->bounds = box->box.bounds;
  resize->contents = fl_item_shape_has (box, FL_SHAPE_TITLED) ? find_contents (self, box, pool) : FL_RECT_NONE;
  resize->moving = g_hash_table_ref (motion->ids);
}
