#include "fl-holders-private.h"
#include "fl-lanes-private.h"
#include "fl-motion-private.h"

FlRect
fl_holder_body (const FlItem *holder)
{
  FlRect bounds = holder->box.bounds, title = fl_box_title (holder);
  FlAxis axis = holder->box.title_side == FL_SIDE_LEFT ? FL_X : FL_Y;

  if (fl_rect_is_none (title))
    return bounds;
  return fl_rect_with_span (bounds, axis, fl_rect_end (title, axis), fl_rect_end (bounds, axis));
}

static gboolean
can_hold (FlEditor *self, const FlItem *holder, const FlItem *box)
{
  if (!fl_item_shape_has (holder, FL_SHAPE_HOLDS) || fl_item_is (holder, "group") || holder->id == box->id
      || fl_page_is_inside (self->page, holder->id, box->id))
    return FALSE;
  if (!fl_item_shape_has (box, FL_SHAPE_HOLDS) || holder->id == box->parent)
    return TRUE;
  if (fl_item_is (box, "lane") && fl_item_is (holder, "lane"))
    return FALSE;
  return holder->box.bounds.width * holder->box.bounds.height > box->box.bounds.width * box->box.bounds.height;
}

const FlItem *
fl_holders_find (FlEditor *self, const FlItem *box)
{
  g_autoptr (GPtrArray) found =
      fl_scene_query_boxes (self->scene, fl_rect_around (fl_rect_centre (box->box.bounds), 0, 0));

  fl_items_sort (found);
  for (guint i = found->len; i-- > 0;)
    if (can_hold (self, found->pdata[i], box))
      return found->pdata[i];
  return NULL;
}

void
fl_holders_raise (FlEditor *self, FlId id)
{
  g_autoptr (GPtrArray) root = fl_list_of (fl_editor_item (self, id)), boxes = fl_list_with_contents (self->page, root);

  for (guint i = 0; i < boxes->len; i++)
    {
      FlItem draft = *fl_items_at (boxes, i);

      draft.z = fl_page_front_z (self->page);
      fl_page_put (self->page, &draft);
    }
}

void
fl_holders_adopt (FlEditor *self, FlId parent, FlId id)
{
  FlItem draft = *fl_editor_item (self, id);

  draft.parent = parent;
  fl_page_put (self->page, &draft);
  if (parent && fl_editor_item (self, parent)->z >= draft.z)
    fl_holders_raise (self, id);
}

static void
take_in_covered (FlEditor *self, FlId id)
{
  const FlItem *holder = fl_editor_item (self, id);
  g_autoptr (GPtrArray) found = fl_scene_query_boxes (self->scene, holder->box.bounds);
  g_autoptr (GPtrArray) covered = fl_item_array_new ();

  for (guint i = 0; i < found->len; i++)
    {
      const FlItem *box = found->pdata[i];

      if (box->parent == holder->parent && fl_rect_holds (holder->box.bounds, fl_box_extents (box))
          && can_hold (self, holder, box))
        fl_items_add (covered, box);
    }
  fl_items_sort (covered);
  for (guint i = 0; i < covered->len; i++)
    fl_holders_adopt (self, id, fl_items_at (covered, i)->id);
}

/* A box that is only partly covered stays outside the holder, and must not vanish behind it. */
static void
uncover (FlEditor *self, FlId id)
{
  const FlItem *holder = fl_editor_item (self, id);
  g_autoptr (GPtrArray) found = fl_scene_query_boxes (self->scene, holder->box.bounds);

  fl_items_sort (found);
  for (guint i = 0; i < found->len; i++)
    {
      const FlItem *box = found->pdata[i];

      if (box->z < holder->z && !box->locked && !fl_item_shape_has (box, FL_SHAPE_HOLDS)
          && fl_rect_overlaps (holder->box.bounds, fl_box_extents (box))
          && !fl_rect_holds (fl_box_extents (box), holder->box.bounds))
        fl_holders_raise (self, box->id);
    }
}

void
fl_holders_fit_group (FlEditor *self, FlId id)
{
  if (!fl_item_is (fl_editor_item (self, id), "group"))
    return;

  g_autoptr (GPtrArray) members = fl_page_children_of (self->page, id);
  FlRect bounds = FL_RECT_NONE;

  for (guint i = 0; i < members->len; i++)
    bounds = fl_rect_union (bounds, fl_box_extents (members->pdata[i]));
  if (members->len == 0)
    {
      fl_holders_remove (self, id);
      return;
    }
  fl_put_bounds (self->page, id, bounds);
  fl_holders_grow (self, id);
}

void
fl_holders_grow (FlEditor *self, FlId id)
{
  const FlItem *box = fl_editor_item (self, id), *holder = fl_editor_item (self, box->parent);

  if (!holder || fl_item_is (holder, "group"))
    {
      fl_holders_fit_group (self, box->parent);
      return;
    }

  FlRect extents = fl_box_extents (box), body = fl_holder_body (holder), bounds = holder->box.bounds;
  /* Lanes fill their pool to the edge. */
  gboolean flush = fl_item_is (box, "lane");

  for (FlSide side = FL_SIDE_TOP; side <= FL_SIDE_LEFT; side++)
    {
      double excess = fl_rect_front (extents, side) - fl_rect_front (body, side);

      if (excess > FL_EPSILON)
        bounds = fl_rect_extend (bounds, side, flush ? excess : fl_grid_ceil (excess + FL_HOLDER_PADDING));
    }
  if (!fl_rect_equal (bounds, holder->box.bounds))
    fl_holders_resize (self, holder->id, bounds);
}

void
fl_holders_join (FlEditor *self, FlId id)
{
  const FlItem *box = fl_editor_item (self, id);

  if (fl_item_is (fl_editor_item (self, box->parent), "group"))
    fl_holders_fit_group (self, box->parent);
  else
    {
      const FlItem *holder = fl_holders_find (self, box);

      fl_holders_adopt (self, holder ? holder->id : FL_NO_ID, id);
    }
  if (fl_item_shape_has (fl_editor_item (self, id), FL_SHAPE_TITLED))
    {
      take_in_covered (self, id);
      uncover (self, id);
    }
}

void
fl_holders_settle (FlEditor *self, FlId id)
{
  fl_holders_join (self, id);
  fl_holders_grow (self, id);
}

void
fl_holders_settle_all (FlEditor *self, const GPtrArray *items)
{
  /* A lane that grows moves its neighbours, so every box finds its holder first. */
  for (guint i = 0; i < items->len; i++)
    if (fl_item_is_box (items->pdata[i]))
      fl_holders_join (self, fl_items_at (items, i)->id);
  for (guint i = 0; i < items->len; i++)
    if (fl_item_is_box (items->pdata[i]))
      fl_holders_grow (self, fl_items_at (items, i)->id);
}

void
fl_holders_remove (FlEditor *self, FlId id)
{
  const FlItem *item = fl_editor_item (self, id);

  if (!item)
    return;

  FlId parent = item->parent;
  g_autoptr (GPtrArray) pool = fl_item_is (item, "lane") ? fl_lanes_pool (self, item) : NULL;

  fl_page_remove (self->page, id);
  if (pool)
    fl_lanes_close_up (self, pool, id);
  fl_holders_fit_group (self, parent);
}

static void
scale_group (FlEditor *self, const FlItem *group, FlRect to)
{
  g_autoptr (GPtrArray) root = fl_list_of (group);
  g_autoptr (GPtrArray) boxes = fl_list_with_contents (self->page, root);
  FlRect from = group->box.bounds;
  double scale_x = to.width / from.width, scale_y = to.height / from.height;

  for (guint i = 0; i < boxes->len; i++)
    {
      FlRect r = fl_items_at (boxes, i)->box.bounds;

      fl_put_bounds (self->page, fl_items_at (boxes, i)->id,
                     (FlRect){ to.x + (r.x - from.x) * scale_x, to.y + (r.y - from.y) * scale_y, r.width * scale_x,
                               r.height * scale_y });
    }
}

void
fl_holders_resize (FlEditor *self, FlId id, FlRect bounds)
{
  const FlItem *box = fl_editor_item (self, id);

  if (fl_item_is (box, "lane"))
    fl_lanes_resize (self, box, bounds);
  else if (fl_item_is (box, "group"))
    scale_group (self, box, bounds);
  else
    fl_put_bounds (self->page, id, bounds);
  fl_holders_grow (self, id);
}
