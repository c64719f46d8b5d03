#include "fl-text-cache-private.h"

/* More than a screen shows at a zoom where text can be read. */
#define GENERATION_SIZE 1500
#define MAX_PREPARED 5000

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
  GHashTable *prepared; /* not yet used */
};

static Entry *
entry_new (const FlItem *item, const FlStyle *style)
{
  Entry *entry = g_new (Entry, 1);

  /* A copy, as @item may be a draft on its caller's stack. */
  *entry = (Entry){ fl_item_new (item), *style, fl_text_wrap_width (item, style), fl_text_layout_new (item, style) };
  return entry;
}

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
  self->prepared = g_hash_table_new_full (NULL, NULL, NULL, entry_free);
  return self;
}

void
fl_text_cache_free (FlTextCache *self)
{
  g_hash_table_unref (self->young);
  g_hash_table_unref (self->old);
  g_hash_table_unref (self->prepared);
  g_free (self);
}

void
fl_text_cache_prepare (FlTextCache *self, const FlTheme *theme, const GPtrArray *items)
{
  for (guint i = 0; i < MIN (items->len, MAX_PREPARED) && fl_item_is_box (items->pdata[i]); i++)
    {
      const FlItem *box = items->pdata[i];
      FlStyle style = fl_theme_resolve (theme, box);
      Entry *entry = entry_new (box, &style);

      /* Pango puts the work off until it is asked something. */
      pango_layout_get_line_count (entry->layout);
      g_hash_table_insert (self->prepared, GUINT_TO_POINTER (box->id), entry);
    }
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

  if (!entry
      && (g_hash_table_steal_extended (self->old, id, NULL, (gpointer *) &entry)
          || g_hash_table_steal_extended (self->prepared, id, NULL, (gpointer *) &entry)))
    keep (self, id, entry);
  if (entry && fabs (entry->wrap_width - fl_text_wrap_width (item, style)) < FL_EPSILON / 10
      && fl_text_equal (&entry->item->text, &item->text)
      && !(fl_style_differences (&entry->style, style) & (FL_STYLE_SPAN_FIELDS | FL_STYLE_ALIGN)))
    return entry->layout;

  entry = entry_new (item, style);
  keep (self, id, entry);
  return entry->layout;
}
