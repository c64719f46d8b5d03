#include "fl-page-private.h"

struct _FlPage
{
  FlDocument *document;
  FlId id;
  GHashTable *items; /* id to item */
  double back_z, front_z;
  guint last_key_number[2]; /* by kind */

  /* Built on first use, as a page that is only saved or drawn needs neither. */
  GHashTable *keys;       /* key to item */
  GHashTable *dependents; /* a box's id to an array of the ids that refer to it */
};

FlPage *
fl_page_new (FlDocument *document, FlId id)
{
  FlPage *self = g_new0 (FlPage, 1);

  self->document = document;
  self->id = id;
  self->items = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) fl_item_unref);
  return self;
}

void
fl_page_free (FlPage *self)
{
  g_clear_pointer (&self->keys, g_hash_table_unref);
  g_clear_pointer (&self->dependents, g_hash_table_unref);
  g_hash_table_unref (self->items);
  g_free (self);
}

FlId
fl_page_get_id (const FlPage *self)
{
  return self->id;
}

FlDocument *
fl_page_get_document (const FlPage *self)
{
  return self->document;
}

const FlItem *
fl_page_get (const FlPage *self, FlId id)
{
  return g_hash_table_lookup (self->items, GUINT_TO_POINTER (id));
}

guint
fl_page_count (const FlPage *self)
{
  return g_hash_table_size (self->items);
}

double
fl_page_front_z (const FlPage *self)
{
  return self->front_z + 1;
}

double
fl_page_back_z (const FlPage *self)
{
  return self->back_z - 1;
}

static void
index_key (gpointer id, gpointer item, gpointer keys)
{
  g_hash_table_replace (keys, (gpointer) ((const FlItem *) item)->key, item);
}

const FlItem *
fl_page_find (FlPage *self, const char *key)
{
  if (!self->keys)
    {
      self->keys = g_hash_table_new (g_str_hash, g_str_equal);
      g_hash_table_foreach (self->items, index_key, self->keys);
    }
  return g_hash_table_lookup (self->keys, key);
}

/* The boxes that @item refers to, each once, with %FL_NO_ID in the places left over. */
static void
references (const FlItem *item, FlId boxes[FL_N_ENDS])
{
  boxes[0] = boxes[1] = FL_NO_ID;
  if (!item)
    return;
  boxes[0] = fl_item_is_box (item) ? item->parent : item->connector.ends[FL_FROM].box;
  if (!fl_item_is_box (item) && item->connector.ends[FL_TO].box != boxes[0])
    boxes[1] = item->connector.ends[FL_TO].box;
}

static void
move_references (GHashTable *dependents, FlId id, const FlItem *before, const FlItem *after)
{
  FlId old[FL_N_ENDS], new[FL_N_ENDS];

  references (before, old);
  references (after, new);
  for (guint i = 0; i < FL_N_ENDS; i++)
    {
      if (old[i] == new[i])
        continue;
      if (old[i])
        {
          GPtrArray *ids = g_hash_table_lookup (dependents, GUINT_TO_POINTER (old[i]));

          g_ptr_array_remove_fast (ids, GUINT_TO_POINTER (id));
          if (ids->len == 0)
            g_hash_table_remove (dependents, GUINT_TO_POINTER (old[i]));
        }
      if (new[i])
        {
          GPtrArray *ids = g_hash_table_lookup (dependents, GUINT_TO_POINTER (new[i]));

          if (!ids)
            {
              ids = g_ptr_array_new ();
              g_hash_table_insert (dependents, GUINT_TO_POINTER (new[i]), ids);
            }
          g_ptr_array_add (ids, GUINT_TO_POINTER (id));
        }
    }
}

static void
index_references (gpointer id, gpointer item, gpointer dependents)
{
  move_references (dependents, GPOINTER_TO_UINT (id), NULL, item);
}

static GPtrArray *
dependents_of (FlPage *self, FlId box, FlItemKind kind)
{
  GPtrArray *found = fl_item_array_new ();

  if (!self->dependents)
    {
      self->dependents = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
      g_hash_table_foreach (self->items, index_references, self->dependents);
    }

  const GPtrArray *ids = g_hash_table_lookup (self->dependents, GUINT_TO_POINTER (box));

  for (guint i = 0; ids && i < ids->len; i++)
    {
      const FlItem *item = g_hash_table_lookup (self->items, ids->pdata[i]);

      if (item->kind == kind)
        g_ptr_array_add (found, (gpointer) fl_item_ref (item));
    }
  fl_items_sort (found);
  return found;
}

GPtrArray *
fl_page_connectors_of (FlPage *self, FlId box)
{
  return dependents_of (self, box, FL_ITEM_CONNECTOR);
}

GPtrArray *
fl_page_children_of (FlPage *self, FlId box)
{
  return dependents_of (self, box, FL_ITEM_BOX);
}

static void
list_item (gpointer id, gpointer item, gpointer items)
{
  g_ptr_array_add (items, (gpointer) fl_item_ref (item));
}

GPtrArray *
fl_page_list (const FlPage *self)
{
  GPtrArray *items = fl_item_array_new ();

  g_hash_table_foreach (self->items, list_item, items);
  fl_items_sort (items);
  return items;
}

gboolean
fl_page_is_inside (const FlPage *self, FlId id, FlId ancestor)
{
  const FlItem *item = fl_page_get (self, id);

  /* The count bounds the walk, so that a reader can use this to look for cycles. */
  for (guint depth = 0; item && item->parent && depth < fl_page_count (self); depth++)
    {
      if (item->parent == ancestor)
        return TRUE;
      item = fl_page_get (self, item->parent);
    }
  return FALSE;
}

void
fl_page_store (FlPage *self, FlId id, const FlItem *item)
{
  const FlItem *before = self->keys || self->dependents ? fl_page_get (self, id) : NULL;

  /* While an undo is part-way through, a newer item may already have taken the key. */
  if (self->keys && before && g_hash_table_lookup (self->keys, before->key) == before)
    g_hash_table_remove (self->keys, before->key);
  if (self->keys && item)
    index_key (NULL, (gpointer) item, self->keys);
  if (self->dependents)
    move_references (self->dependents, id, before, item);
  if (!item)
    {
      g_hash_table_remove (self->items, GUINT_TO_POINTER (id));
      return;
    }
  self->back_z = MIN (self->back_z, item->z);
  self->front_z = MAX (self->front_z, item->z);
  g_hash_table_insert (self->items, GUINT_TO_POINTER (id), (gpointer) fl_item_ref (item));
}

static void
share_item (gpointer id, gpointer item, gpointer page)
{
  fl_page_store (page, GPOINTER_TO_UINT (id), item);
}

void
fl_page_share (FlPage *self, const FlPage *source)
{
  g_hash_table_foreach (source->items, share_item, self);
}

const FlItem *
fl_page_put (FlPage *self, const FlItem *draft)
{
  const FlItem *before = fl_page_get (self, draft->id);
  FlItem complete = *draft;
  char key[16];

  if (before)
    {
      complete.key = before->key;
      if (fl_item_equal (before, &complete))
        return before;
    }
  else
    {
      complete.id = draft->id ? draft->id : fl_id_new ();
      complete.z = fl_page_front_z (self);
      while (!complete.key || fl_page_find (self, complete.key))
        {
          g_snprintf (key, sizeof key, "%c%u", fl_item_is_box (draft) ? 'b' : 'c',
                      ++self->last_key_number[draft->kind]);
          complete.key = key;
        }
    }

  const FlItem *item = fl_item_new (&complete);

  fl_document_change_item (self->document, self, item->id, item);
  fl_item_unref (item);
  return fl_page_get (self, complete.id);
}

void
fl_page_remove (FlPage *self, FlId id)
{
  g_autoptr (GPtrArray) doomed = fl_item_array_new ();
  const FlItem *first = fl_page_get (self, id);

  if (first)
    g_ptr_array_add (doomed, (gpointer) fl_item_ref (first));
  for (guint i = 0; i < doomed->len; i++)
    {
      FlId next = ((const FlItem *) doomed->pdata[i])->id;

      g_ptr_array_extend_and_steal (doomed, fl_page_children_of (self, next));
      g_ptr_array_extend_and_steal (doomed, fl_page_connectors_of (self, next));
    }
  for (guint i = doomed->len; i-- > 0;)
    {
      FlId next = ((const FlItem *) doomed->pdata[i])->id;

      if (fl_page_get (self, next))
        fl_document_change_item (self->document, self, next, NULL);
    }
}

static const char *
broken_rule (FlPage *self, const FlItem *item)
{
  FlId boxes[FL_N_ENDS];

  references (item, boxes);
  for (guint i = 0; i < FL_N_ENDS; i++)
    {
      const FlItem *other = fl_page_get (self, boxes[i]);

      if (boxes[i] && (!other || !fl_item_is_box (other)))
        return "refers to no box";
    }
  if (fl_page_find (self, item->key) != item)
    return "shares its key";
  if (!fl_item_is_box (item))
    return NULL;
  if (item->parent && !fl_item_shape_has (fl_page_get (self, item->parent), FL_SHAPE_HOLDS))
    return "has a parent that cannot hold it";
  if (fl_page_is_inside (self, item->id, item->id))
    return "is inside itself";

  FlRect r = item->box.bounds;

  if (!(fabs (r.x) <= FL_MAX_COORDINATE && fabs (r.y) <= FL_MAX_COORDINATE && r.width > 0
        && r.width <= FL_MAX_COORDINATE && r.height > 0 && r.height <= FL_MAX_COORDINATE))
    return "has bounds out of range";
  return NULL;
}

char *
fl_page_check (FlPage *self)
{
  g_autoptr (GPtrArray) items = fl_page_list (self);

  for (guint i = 0; i < items->len; i++)
    {
      const FlItem *item = items->pdata[i];
      const char *rule = broken_rule (self, item);

      if (rule)
        return g_strdup_printf ("%s %s", item->key, rule);
    }
  return NULL;
}
