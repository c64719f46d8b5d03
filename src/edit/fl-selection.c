#include "fl-excerpt.h"
#include "fl-selection-private.h"

static void
note_change (FlEditor *self, FlId id)
{
  self->news |= FL_NEWS_SELECTION;
  self->tally.valid = FALSE;
  fl_editor_damage (self, fl_editor_item (self, id));
}

static void
note_missing (FlEditor *self, GHashTable *these, GHashTable *from)
{
  GHashTableIter iter;
  gpointer id;

  g_hash_table_iter_init (&iter, these);
  while (g_hash_table_iter_next (&iter, &id, NULL))
    if (!g_hash_table_contains (from, id))
      note_change (self, GPOINTER_TO_UINT (id));
}

static void
replace (FlEditor *self, GHashTable *selection)
{
  note_missing (self, self->selection, selection);
  note_missing (self, selection, self->selection);
  g_hash_table_unref (self->selection);
  self->selection = selection;
}

void
fl_selection_set (FlEditor *self, FlId id)
{
  GHashTable *selection = g_hash_table_new (NULL, NULL);

  if (id && fl_editor_item (self, id))
    fl_ids_add (selection, id);
  replace (self, selection);
}

void
fl_selection_set_ids (FlEditor *self, const GArray *ids)
{
  GHashTable *selection = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < ids->len; i++)
    if (fl_editor_item (self, g_array_index (ids, FlId, i)))
      fl_ids_add (selection, g_array_index (ids, FlId, i));
  replace (self, selection);
}

void
fl_selection_set_items (FlEditor *self, const GPtrArray *items)
{
  GHashTable *selection = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < items->len; i++)
    fl_ids_add (selection, fl_items_at (items, i)->id);
  replace (self, selection);
}

void
fl_selection_toggle (FlEditor *self, FlId id)
{
  if (!g_hash_table_remove (self->selection, GUINT_TO_POINTER (id)))
    fl_ids_add (self->selection, id);
  note_change (self, id);
}

void
fl_selection_all (FlEditor *self, int wanted)
{
  g_autoptr (GPtrArray) items = wanted ? fl_page_list (self->page) : fl_item_array_new ();

  for (guint i = items->len; i-- > 0;)
    if (fl_item_is (fl_editor_item (self, fl_items_at (items, i)->parent), "group"))
      g_ptr_array_remove_index_fast (items, i);
  fl_selection_set_items (self, items);
}

GArray *
fl_selection_ids (FlEditor *self)
{
  GArray *ids = g_array_sized_new (FALSE, FALSE, sizeof (FlId), g_hash_table_size (self->selection));
  GHashTableIter iter;
  gpointer key;

  g_hash_table_iter_init (&iter, self->selection);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    {
      FlId id = GPOINTER_TO_UINT (key);

      g_array_append_val (ids, id);
    }
  return ids;
}

static GPtrArray *
list_unsorted (FlEditor *self)
{
  g_autoptr (GArray) ids = fl_selection_ids (self);
  GPtrArray *items = fl_item_array_new ();

  for (guint i = 0; i < ids->len; i++)
    fl_items_add (items, fl_editor_item (self, g_array_index (ids, FlId, i)));
  return items;
}

GPtrArray *
fl_editor_list_selection (FlEditor *self)
{
  GPtrArray *items = list_unsorted (self);

  fl_items_sort (items);
  return items;
}

GPtrArray *
fl_selection_list (FlEditor *self, FlItemKind kind)
{
  GPtrArray *items = list_unsorted (self);

  for (guint i = items->len; i-- > 0;)
    if (fl_items_at (items, i)->kind != kind || fl_items_at (items, i)->locked)
      g_ptr_array_remove_index_fast (items, i);
  fl_items_sort (items);
  return items;
}

static gboolean
is_root (FlEditor *self, const FlItem *item)
{
  for (const FlItem *up = fl_editor_item (self, item->parent); up; up = fl_editor_item (self, up->parent))
    if (!up->locked && fl_editor_is_selected (self, up->id))
      return FALSE;
  return !item->locked;
}

GPtrArray *
fl_selection_roots (FlEditor *self)
{
  GPtrArray *items = list_unsorted (self);

  for (guint i = items->len; i-- > 0;)
    if (!is_root (self, items->pdata[i]))
      g_ptr_array_remove_index_fast (items, i);
  fl_items_sort (items);
  return items;
}

GPtrArray *
fl_selection_root_boxes (FlEditor *self)
{
  GPtrArray *roots = fl_selection_roots (self);

  while (roots->len > 0 && !fl_item_is_box (roots->pdata[roots->len - 1]))
    g_ptr_array_remove_index (roots, roots->len - 1);
  return roots;
}

const FlTally *
fl_selection_tally (FlEditor *self)
{
  if (self->tally.valid)
    return &self->tally;

  g_autoptr (GPtrArray) items = list_unsorted (self);

  self->tally = (FlTally){ .valid = TRUE };
  for (guint i = 0; i < items->len; i++)
    {
      const FlItem *item = items->pdata[i];

      self->tally.n_locked += item->locked != FALSE;
      self->tally.n_boxes += !item->locked && fl_item_is_box (item);
      self->tally.n_connectors += !item->locked && !fl_item_is_box (item);
      self->tally.n_groups += !item->locked && fl_item_is (item, "group");
    }
  return &self->tally;
}

const FlItem *
fl_selection_only (FlEditor *self, FlItemKind kind)
{
  const FlItem *item = fl_editor_get_selected (self);

  return item && item->kind == kind ? item : NULL;
}

const FlItem *
fl_selection_unit (FlEditor *self, const FlItem *item)
{
  const FlItem *selected = fl_editor_get_selected (self);

  for (;;)
    {
      const FlItem *parent = fl_editor_item (self, item->parent);

      if (!fl_item_is (parent, "group") || (selected && fl_page_is_inside (self->page, selected->id, parent->id)))
        return item;
      item = parent;
    }
}

gboolean
fl_selection_covers (FlEditor *self, const FlItem *item)
{
  while (!fl_editor_is_selected (self, item->id))
    {
      item = fl_editor_item (self, item->parent);
      if (!fl_item_is (item, "group"))
        return FALSE;
    }
  return TRUE;
}

FlRect
fl_items_extents (const GPtrArray *items)
{
  FlRect extents = FL_RECT_NONE;

  for (guint i = 0; i < items->len; i++)
    extents = fl_rect_union (extents, fl_item_extents (items->pdata[i]));
  return extents;
}

FlRect
fl_editor_get_selection_bounds (FlEditor *self)
{
  g_autoptr (GPtrArray) items = list_unsorted (self);

  return fl_items_extents (items);
}

FlDocument *
fl_selection_excerpt (FlEditor *self)
{
  g_autoptr (GArray) ids = fl_selection_ids (self);

  return fl_excerpt_items (self->page, (const FlId *) (void *) ids->data, ids->len);
}

FlDocument *
fl_editor_excerpt (FlEditor *self)
{
  fl_editor_finish (self);
  return fl_editor_count_selected (self) > 0 ? fl_selection_excerpt (self) : NULL;
}

guint
fl_editor_count_selected (FlEditor *self)
{
  return g_hash_table_size (self->selection);
}

gboolean
fl_editor_is_selected (FlEditor *self, FlId id)
{
  return fl_ids_have (self->selection, id);
}

const FlItem *
fl_editor_get_selected (FlEditor *self)
{
  GHashTableIter iter;
  gpointer id;

  g_hash_table_iter_init (&iter, self->selection);
  if (fl_editor_count_selected (self) != 1 || !g_hash_table_iter_next (&iter, &id, NULL))
    return NULL;
  return fl_editor_item (self, GPOINTER_TO_UINT (id));
}

void
fl_editor_select (FlEditor *self, FlId id)
{
  fl_editor_hold (self);
  if (self->n_commands == 0)
    fl_editor_finish (self);
  fl_selection_set (self, id);
  fl_editor_reveal (self, fl_editor_get_selection_bounds (self));
  fl_editor_release (self);
}
