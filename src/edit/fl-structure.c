#include "fl-holders-private.h"
#include "fl-motion-private.h"
#include "fl-selection-private.h"
#include "fl-structure-private.h"

static void
put_z (FlEditor *self, FlId id, double z)
{
  FlItem draft = *fl_editor_item (self, id);

  draft.z = z;
  draft.behind = NULL;
  fl_page_put (self->page, &draft);
}

/* Holders stay behind what they hold. */
static void
lower_holders (FlEditor *self, FlId id)
{
  for (const FlItem *item = fl_editor_item (self, id); item->parent; item = fl_editor_item (self, item->parent))
    if (fl_editor_item (self, item->parent)->z >= item->z)
      put_z (self, item->parent, fl_page_back_z (self->page));
}

void
fl_structure_stack_fully (FlEditor *self, int direction)
{
  g_autoptr (GPtrArray) roots = fl_selection_roots (self), items = fl_list_with_contents (self->page, roots);

  fl_editor_begin (self, direction > 0 ? _ ("Bring to Front") : _ ("Send to Back"));
  for (guint i = 0; i < items->len; i++)
    if (direction > 0)
      put_z (self, fl_items_at (items, i)->id, fl_page_front_z (self->page));
    else
      put_z (self, fl_items_at (items, items->len - 1 - i)->id, fl_page_back_z (self->page));
  for (guint i = 0; i < roots->len; i++)
    lower_holders (self, fl_items_at (roots, i)->id);
  fl_editor_commit (self);
}

/* Returns: (nullable): the nearest sibling in @direction that @item overlaps */
static const FlItem *
find_next_in_stack (FlEditor *self, const FlItem *item, int direction)
{
  FlRect extents = fl_item_extents (item);
  g_autoptr (GPtrArray) found =
      fl_item_is_box (item) ? fl_scene_query_boxes (self->scene, extents) : fl_scene_query (self->scene, extents);
  const FlItem *next = NULL;

  for (guint i = 0; i < found->len; i++)
    {
      const FlItem *other = found->pdata[i];

      if (other->kind == item->kind && other->parent == item->parent && !fl_editor_is_selected (self, other->id)
          && direction * (other->z - item->z) > 0 && (!next || direction * (other->z - next->z) < 0))
        next = other;
    }
  return next;
}

/* Deals the places that the two and their contents have in the stack out again, with @front's last. */
static void
swap_in_stack (FlEditor *self, const FlItem *back, const FlItem *front)
{
  g_autoptr (GPtrArray) back_root = fl_list_of (back), front_root = fl_list_of (front);
  g_autoptr (GPtrArray) order = fl_list_with_contents (self->page, back_root);

  g_ptr_array_extend_and_steal (order, fl_list_with_contents (self->page, front_root));
  fl_items_add (back_root, front);

  g_autoptr (GPtrArray) places = fl_list_with_contents (self->page, back_root);

  for (guint i = 0; i < order->len; i++)
    put_z (self, fl_items_at (order, i)->id, fl_items_at (places, i)->z);
}

void
fl_structure_stack_once (FlEditor *self, int direction)
{
  g_autoptr (GPtrArray) roots = fl_selection_roots (self);

  fl_editor_begin (self, direction > 0 ? _ ("Bring Forward") : _ ("Send Backward"));
  for (guint i = 0; i < roots->len; i++)
    {
      const FlItem *item = fl_editor_item (self, fl_items_at (roots, direction > 0 ? roots->len - 1 - i : i)->id);
      const FlItem *next = find_next_in_stack (self, item, direction);

      if (next)
        swap_in_stack (self, direction > 0 ? next : item, direction > 0 ? item : next);
    }
  fl_editor_commit (self);
}

static FlId
common_parent (FlEditor *self, const GPtrArray *boxes)
{
  FlId parent = fl_items_at (boxes, 0)->parent;

  for (guint i = 1; i < boxes->len; i++)
    while (parent && !fl_page_is_inside (self->page, fl_items_at (boxes, i)->id, parent))
      parent = fl_editor_item (self, parent)->parent;
  return parent;
}

void
fl_structure_group (FlEditor *self, int unused)
{
  g_autoptr (GPtrArray) boxes = fl_selection_root_boxes (self);

  if (boxes->len < 2)
    return;

  FlItem draft = fl_box_draft (fl_shape_find ("group"), fl_items_extents (boxes));

  fl_editor_begin (self, _ ("Group"));
  draft.parent = common_parent (self, boxes);

  FlId group = fl_page_put (self->page, &draft)->id;

  for (guint i = 0; i < boxes->len; i++)
    fl_holders_adopt (self, group, fl_items_at (boxes, i)->id);
  for (guint i = 0; i < boxes->len; i++)
    fl_holders_fit_group (self, fl_items_at (boxes, i)->parent);
  fl_selection_set (self, group);
  fl_editor_commit (self);
}

void
fl_structure_ungroup (FlEditor *self, int unused)
{
  g_autoptr (GPtrArray) roots = fl_selection_root_boxes (self), freed = fl_item_array_new ();

  fl_editor_begin (self, _ ("Ungroup"));
  for (guint i = 0; i < roots->len; i++)
    {
      const FlItem *group = roots->pdata[i];

      if (!fl_item_is (group, "group"))
        continue;

      GPtrArray *members = fl_page_children_of (self->page, group->id);

      for (guint k = 0; k < members->len; k++)
        fl_holders_adopt (self, group->parent, fl_items_at (members, k)->id);
      fl_page_remove (self->page, group->id);
      g_ptr_array_extend_and_steal (freed, members);
    }
  fl_holders_settle_all (self, freed);
  fl_selection_set_items (self, freed);
  fl_editor_commit (self);
}

void
fl_structure_lock (FlEditor *self, int locked)
{
  g_autoptr (GPtrArray) items = fl_editor_list_selection (self);

  fl_editor_begin (self, locked ? _ ("Lock") : _ ("Unlock"));
  for (guint i = 0; i < items->len; i++)
    {
      FlItem draft = *fl_editor_item (self, fl_items_at (items, i)->id);

      if (fl_item_is (&draft, "group"))
        g_ptr_array_extend_and_steal (items, fl_page_children_of (self->page, draft.id));
      draft.locked = locked;
      fl_page_put (self->page, &draft);
    }
  fl_editor_commit (self);
}

void
fl_structure_delete (FlEditor *self, int unused)
{
  g_autoptr (GPtrArray) roots = fl_selection_roots (self);

  fl_editor_begin (self, _ ("Delete"));
  for (guint i = roots->len; i-- > 0;)
    fl_holders_remove (self, fl_items_at (roots, i)->id);
  fl_editor_commit (self);
}
