#include "fl-document.h"

#include "fl-page-private.h"

typedef struct
{
  FlPage *page;
  FlId id;
  const FlItem *before, *after;
} ItemChange;

typedef struct
{
  char *label;
  GArray *items;                                /* of ItemChange, one for each item touched */
  FlContents *contents_before, *contents_after; /* both NULL if the contents were not touched */
  guint64 revision_before, revision_after;
} Entry;

typedef struct
{
  const FlObserver *observer;
  gpointer data;
} Watch;

struct _FlDocument
{
  FlContents *contents;
  GHashTable *pages; /* id to page, dropped ones too */
  GArray *watches;

  GPtrArray *history;
  guint n_applied; /* entries from here on were undone */
  guint64 revision, last_revision;

  Entry *open;
  GHashTable *open_places; /* an item's id to 1 + its place in the open entry */
  guint depth;
};

#define TELL(self, function, ...)                                                            \
  for (guint watch_i = 0; watch_i < (self)->watches->len; watch_i++)                         \
    {                                                                                        \
      gpointer data = g_array_index ((self)->watches, Watch, watch_i).data;                  \
      const FlObserver *observer = g_array_index ((self)->watches, Watch, watch_i).observer; \
      if (observer->function)                                                                \
        observer->function (__VA_ARGS__);                                                    \
    }

static FlContents *
contents_new (const FlContents *draft)
{
  FlContents *self = g_rc_box_new (FlContents);
  FlPageInfo *pages = g_memdup2 (draft->pages, draft->n_pages * sizeof (FlPageInfo));

  for (guint i = 0; i < draft->n_pages; i++)
    {
      pages[i].name = g_strdup (pages[i].name ? pages[i].name : "");
      pages[i].unknown_fields = g_strdup (pages[i].unknown_fields);
    }
  *self = (FlContents){ draft->theme, pages, draft->n_pages, g_strdup (draft->unknown_fields) };
  return self;
}

static void
contents_clear (gpointer data)
{
  FlContents *self = data;

  for (guint i = 0; i < self->n_pages; i++)
    {
      g_free ((char *) self->pages[i].name);
      g_free ((char *) self->pages[i].unknown_fields);
    }
  g_free ((FlPageInfo *) self->pages);
  g_free ((char *) self->unknown_fields);
}

static void
set_contents_pointer (FlContents **pointer, FlContents *contents)
{
  FlContents *old = *pointer;

  *pointer = contents ? g_rc_box_acquire (contents) : NULL;
  if (old)
    g_rc_box_release_full (old, contents_clear);
}

static gboolean
contents_equal (const FlContents *a, const FlContents *b)
{
  if (a->theme != b->theme || a->n_pages != b->n_pages || g_strcmp0 (a->unknown_fields, b->unknown_fields) != 0)
    return FALSE;
  for (guint i = 0; i < a->n_pages; i++)
    if (a->pages[i].id != b->pages[i].id || a->pages[i].routing != b->pages[i].routing
        || g_strcmp0 (a->pages[i].name, b->pages[i].name) != 0
        || g_strcmp0 (a->pages[i].unknown_fields, b->pages[i].unknown_fields) != 0)
      return FALSE;
  return TRUE;
}

static void
set_item_pointer (const FlItem **pointer, const FlItem *item)
{
  const FlItem *old = *pointer;

  *pointer = item ? fl_item_ref (item) : NULL;
  if (old)
    fl_item_unref (old);
}

static void
item_change_clear (gpointer data)
{
  ItemChange *change = data;

  set_item_pointer (&change->before, NULL);
  set_item_pointer (&change->after, NULL);
}

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  g_free (entry->label);
  g_array_unref (entry->items);
  set_contents_pointer (&entry->contents_before, NULL);
  set_contents_pointer (&entry->contents_after, NULL);
  g_free (entry);
}

static gboolean
entry_changes_something (const Entry *entry)
{
  for (guint i = 0; i < entry->items->len; i++)
    {
      const ItemChange *change = &g_array_index (entry->items, ItemChange, i);

      if (change->before && change->after ? !fl_item_equal (change->before, change->after)
                                          : change->before != change->after)
        return TRUE;
    }
  return entry->contents_after && !contents_equal (entry->contents_before, entry->contents_after);
}

FlDocument *
fl_document_new (void)
{
  FlDocument *self = g_atomic_rc_box_new0 (FlDocument);

  self->contents = contents_new (&(FlContents){ .theme = fl_theme_default () });
  self->pages = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) fl_page_free);
  self->watches = g_array_new (FALSE, FALSE, sizeof (Watch));
  self->history = g_ptr_array_new_with_free_func (entry_free);
  return self;
}

static FlPage *
create_page (FlDocument *self, FlId id)
{
  FlPage *page = fl_page_new (self, id);

  g_hash_table_insert (self->pages, GUINT_TO_POINTER (id), page);
  return page;
}

FlDocument *
fl_document_copy (const FlDocument *self)
{
  FlDocument *copy = fl_document_new ();

  for (guint i = 0; i < self->contents->n_pages; i++)
    fl_page_share (create_page (copy, self->contents->pages[i].id), fl_document_get_page (self, i));
  fl_document_set_contents (copy, self->contents);
  return copy;
}

FlDocument *
fl_document_ref (FlDocument *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
document_clear (gpointer data)
{
  FlDocument *self = data;

  g_clear_pointer (&self->open, entry_free);
  g_clear_pointer (&self->open_places, g_hash_table_unref);
  g_ptr_array_unref (self->history);
  g_array_unref (self->watches);
  g_hash_table_unref (self->pages);
  set_contents_pointer (&self->contents, NULL);
}

void
fl_document_unref (FlDocument *self)
{
  g_atomic_rc_box_release_full (self, document_clear);
}

const FlContents *
fl_document_get_contents (const FlDocument *self)
{
  return self->contents;
}

static void
apply_contents (FlDocument *self, FlContents *contents, gboolean replayed)
{
  set_contents_pointer (&self->contents, contents);
  TELL (self, contents_changed, replayed, data);
}

void
fl_document_set_contents (FlDocument *self, const FlContents *draft)
{
  FlContents *contents = contents_new (draft);

  if (self->open)
    {
      if (!self->open->contents_before)
        set_contents_pointer (&self->open->contents_before, self->contents);
      set_contents_pointer (&self->open->contents_after, contents);
      self->revision = ++self->last_revision;
    }
  apply_contents (self, contents, FALSE);
  set_contents_pointer (&contents, NULL);
}

FlPage *
fl_document_add_page (FlDocument *self, const FlPageInfo *info)
{
  FlPage *page = create_page (self, fl_id_new ());
  FlContents draft = *self->contents;
  g_autofree FlPageInfo *pages = g_new (FlPageInfo, draft.n_pages + 1);

  for (guint i = 0; i < draft.n_pages; i++)
    pages[i] = draft.pages[i];
  pages[draft.n_pages] = *info;
  pages[draft.n_pages++].id = fl_page_get_id (page);
  draft.pages = pages;
  fl_document_set_contents (self, &draft);
  return page;
}

guint
fl_document_count_pages (const FlDocument *self)
{
  return self->contents->n_pages;
}

FlPage *
fl_document_get_page (const FlDocument *self, guint position)
{
  g_return_val_if_fail (position < self->contents->n_pages, NULL);

  return g_hash_table_lookup (self->pages, GUINT_TO_POINTER (self->contents->pages[position].id));
}

int
fl_document_locate_page (const FlDocument *self, const FlPage *page)
{
  for (guint i = 0; i < self->contents->n_pages; i++)
    if (self->contents->pages[i].id == fl_page_get_id (page))
      return (int) i;
  return -1;
}

static void
apply_item (FlDocument *self, FlPage *page, FlId id, const FlItem *item, gboolean replayed)
{
  const FlItem *before = NULL;

  set_item_pointer (&before, fl_page_get (page, id));
  fl_page_store (page, id, item);
  if (before != item)
    TELL (self, item_changed, page, before, item, replayed, data);
  set_item_pointer (&before, NULL);
}

static ItemChange *
open_change (const FlDocument *self, FlId id)
{
  guint place = self->open ? GPOINTER_TO_UINT (g_hash_table_lookup (self->open_places, GUINT_TO_POINTER (id))) : 0;

  return place ? &g_array_index (self->open->items, ItemChange, place - 1) : NULL;
}

static void
record_item (FlDocument *self, FlPage *page, FlId id, const FlItem *item)
{
  if (self->open)
    {
      ItemChange *change = open_change (self, id);

      if (!change)
        {
          g_array_set_size (self->open->items, self->open->items->len + 1);
          g_hash_table_insert (self->open_places, GUINT_TO_POINTER (id), GUINT_TO_POINTER (self->open->items->len));
          change = open_change (self, id);
          *change = (ItemChange){ page, id };
          set_item_pointer (&change->before, fl_page_get (page, id));
        }
      set_item_pointer (&change->after, item);
      self->revision = ++self->last_revision;
    }
}

void
fl_document_change_item (FlDocument *self, FlPage *page, FlId id, const FlItem *item)
{
  record_item (self, page, id, item);
  apply_item (self, page, id, item, FALSE);
}

void
fl_document_adopt (FlDocument *self, const FlDocument *copy)
{
  for (guint i = 0; i < copy->n_applied; i++)
    {
      const GArray *changes = ((const Entry *) copy->history->pdata[i])->items;

      for (guint k = 0; k < changes->len; k++)
        {
          const ItemChange *change = &g_array_index (changes, ItemChange, k);
          FlPage *page = g_hash_table_lookup (self->pages, GUINT_TO_POINTER (fl_page_get_id (change->page)));

          record_item (self, page, change->id, change->after);
          apply_item (self, page, change->id, change->after, TRUE);
        }
    }
}

const FlItem *
fl_document_original (const FlDocument *self, const FlPage *page, FlId id)
{
  const ItemChange *change = open_change (self, id);

  return change ? change->before : fl_page_get (page, id);
}

static void
replay (FlDocument *self, const Entry *entry, gboolean forward)
{
  self->revision = forward ? entry->revision_after : entry->revision_before;
  for (guint i = 0; i < entry->items->len; i++)
    {
      const ItemChange *change = &g_array_index (entry->items, ItemChange, forward ? i : entry->items->len - 1 - i);

      apply_item (self, change->page, change->id, forward ? change->after : change->before, TRUE);
    }
  if (entry->contents_after)
    apply_contents (self, forward ? entry->contents_after : entry->contents_before, TRUE);
}

void
fl_document_begin (FlDocument *self, const char *label)
{
  if (self->depth++ > 0)
    return;
  self->open = g_new0 (Entry, 1);
  self->open->label = g_strdup (label);
  self->open->items = g_array_new (FALSE, TRUE, sizeof (ItemChange));
  self->open->revision_before = self->revision;
  g_array_set_clear_func (self->open->items, item_change_clear);
  self->open_places = g_hash_table_new (NULL, NULL);
}

static Entry *
end_transaction (FlDocument *self)
{
  self->depth = 0;
  g_clear_pointer (&self->open_places, g_hash_table_unref);
  return g_steal_pointer (&self->open);
}

gboolean
fl_document_commit (FlDocument *self)
{
  g_return_val_if_fail (self->open, FALSE);

  if (self->depth > 1)
    {
      self->depth--;
      return FALSE;
    }
  TELL (self, committing, data);

  Entry *entry = end_transaction (self);
  gboolean changed = entry_changes_something (entry);

  if (changed)
    {
      entry->revision_after = self->revision;
      g_ptr_array_set_size (self->history, (int) self->n_applied++);
      g_ptr_array_add (self->history, entry);
    }
  else
    {
      self->revision = entry->revision_before;
      entry_free (entry);
    }
  TELL (self, settled, data);
  return changed;
}

void
fl_document_rollback (FlDocument *self)
{
  g_return_if_fail (self->open);

  Entry *entry = end_transaction (self);

  replay (self, entry, FALSE);
  entry_free (entry);
  TELL (self, settled, data);
}

gboolean
fl_document_in_transaction (const FlDocument *self)
{
  return self->open != NULL;
}

const char *
fl_document_undo_label (const FlDocument *self)
{
  return self->n_applied > 0 ? ((Entry *) self->history->pdata[self->n_applied - 1])->label : NULL;
}

const char *
fl_document_redo_label (const FlDocument *self)
{
  return self->n_applied < self->history->len ? ((Entry *) self->history->pdata[self->n_applied])->label : NULL;
}

static gboolean
travel (FlDocument *self, gboolean forward)
{
  g_return_val_if_fail (!self->open, FALSE);

  if (self->n_applied == (forward ? self->history->len : 0))
    return FALSE;
  replay (self, self->history->pdata[forward ? self->n_applied++ : --self->n_applied], forward);
  TELL (self, settled, data);
  return TRUE;
}

gboolean
fl_document_undo (FlDocument *self)
{
  return travel (self, FALSE);
}

gboolean
fl_document_redo (FlDocument *self)
{
  return travel (self, TRUE);
}

guint64
fl_document_get_revision (const FlDocument *self)
{
  return self->revision;
}

void
fl_document_watch (FlDocument *self, const FlObserver *observer, gpointer data)
{
  Watch watch = { observer, data };

  g_array_append_val (self->watches, watch);
}

void
fl_document_unwatch (FlDocument *self, const FlObserver *observer, gpointer data)
{
  for (guint i = self->watches->len; i-- > 0;)
    if (g_array_index (self->watches, Watch, i).observer == observer
        && g_array_index (self->watches, Watch, i).data == data)
      g_array_remove_index (self->watches, i);
}
