#include "fl-text-cache-private.h"

/* More than a screen shows at a zoom where text can be read. */
#define GENERATION_SIZE 1500

typedef struct
{
  const FlItem *item; /* holds the text that was laid out */
  FlStyle style;
  double wrap_width;
  PangoLayout *layout;
} Entry;

/* When the young table is full it becomes the old one, and what was not used since is dropped. */
struct _FlTextCache
{
  GHashTable *young, *old;
};

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  fl_item_unref (entry->item);
  g_object_unref (entry->layout);
  g_free (entry);
}

FlTextCache *
fl_text_cache_new (void)
{
  FlTextCache *self = g_new (FlTextCache, 1);

  self->young = g_hash_table_new_full (NULL, NULL, NULL, entry_free);
  self->old = g_hash_table_new_full (NULL, NULL, NULL, entry_free);
  return self;
}

void
fl_text_cache_free (FlTextCache *self)
{
  g_hash_table_unref (self->young);
  g_hash_table_unref (self->old);
  g_free (self);
}

static void
keep (FlTextCache *self, gpointer id, Entry *entry)
{
  if (g_hash_table_size (self->young) >= GENERATION_SIZE)
    {
      GHashTable *emptied = self->old;

      g_hash_table_remove_all (emptied);
      self->old = self->young;
      self->young = emptied;
    }
  g_hash_table_insert (self->young, id, entry);
}

PangoLayout *
fl_text_cache_get (FlTextCache *self, const FlItem *item, const FlStyle *style)
{
  gpointer id = GUINT_TO_POINTER (item->id);
  Entry *entry = g_hash_table_lookup (self->young, id);
  double wrap_width = fl_text_wrap_width (item, style);

  if (!entry && g_hash_table_steal_extended (self->old, id, NULL, (gpointer *) &entry))
    keep (self, id, entry);
  if (entry && fabs (entry->wrap_width - wrap_width) < FL_EPSILON / 10
      && fl_text_equal (&entry->item->text, &item->text)
      && !(fl_style_differences (&entry->style, style) & (FL_STYLE_SPAN_FIELDS | FL_STYLE_ALIGN)))
    return entry->layout;

  /* A copy, as @item may be a draft on its caller's stack. */
  entry = g_new (Entry, 1);
  *entry = (Entry){ fl_item_new (item), *style, wrap_width, fl_text_layout_new (item, style) };
  keep (self, id, entry);
  return entry->layout;
}
