#include "fl-scene.h"

#include "fl-index.h"
#include "fl-rerouter.h"
#include "fl-text-cache-private.h"

/* Past this many areas, repainting everything is cheaper than sorting them out. */
#define MAX_DAMAGE 20000
/* A sharp corner's mitre reaches this many line widths from the outline. */
#define MITRE_REACH 2.0
/* In items. Each thread has to load the fonts for itself. */
#define WORTH_A_THREAD 200

typedef struct
{
  const FlItem *item; /* the page holds it */
  double margin;      /* how far the paint reaches past the outline or the route */
  FlRect text_reach, reach;
} Entry;

struct _FlScene
{
  FlDocument *document;
  FlPage *page;
  const FlTheme *theme;
  FlRerouter *rerouter;
  FlTextCache *texts;

  /* Built on the first query, as routing alone needs none of it. */
  GHashTable *entries; /* id to Entry */
  FlIndex *index;
  guint n_needing_neighbours;

  GArray *damage; /* NULL when it is everything */
};

static double
paint_margin (const FlItem *item, const FlStyle *style)
{
  return fl_item_is_box (item) ? MITRE_REACH * style->stroke_width + (style->shadow ? FL_SHADOW_OFFSET : 0) + 1
                               : fl_stroke_reach (style);
}

static gboolean
is_routed_or_box (const FlItem *item)
{
  return fl_item_is_box (item) || item->connector.route.n_points > 0;
}

static gboolean
needs_neighbours (const FlItem *item)
{
  return !fl_item_is_box (item) && fl_stroke_needs_neighbours (item);
}

/* Most of a line's bounds are empty, so it is looked at a segment at a time. */
static gboolean
follows_segments (const FlItem *item)
{
  return !fl_item_is_box (item) && item->connector.routing != FL_ROUTING_CURVED;
}

static Entry *
add_entry (FlScene *self, const FlItem *item)
{
  if (!is_routed_or_box (item))
    return NULL;

  FlStyle style = fl_theme_resolve (self->theme, item);
  Entry *entry = g_new (Entry, 1);

  *entry = (Entry){ item, paint_margin (item, &style), fl_text_reach (item, &style) };
  entry->reach = fl_rect_union (fl_rect_inflate (fl_item_extents (item), entry->margin), entry->text_reach);
  g_hash_table_insert (self->entries, GUINT_TO_POINTER (item->id), entry);
  fl_index_insert (self->index, entry->reach, entry);
  self->n_needing_neighbours += needs_neighbours (item);
  return entry;
}

void
fl_scene_ensure_index (FlScene *self)
{
  if (self->index)
    return;

  g_autoptr (GPtrArray) items = fl_page_list (self->page);

  self->index = fl_index_new ();
  self->entries = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->n_needing_neighbours = 0;
  for (guint i = 0; i < items->len; i++)
    add_entry (self, items->pdata[i]);
}

static void
drop_index (FlScene *self)
{
  g_clear_pointer (&self->index, fl_index_free);
  g_clear_pointer (&self->entries, g_hash_table_unref);
  g_clear_pointer (&self->damage, g_array_unref);
}

static gboolean
entry_meets (const Entry *entry, FlRect area)
{
  if (!follows_segments (entry->item) || fl_rect_meets (entry->text_reach, area) || fl_rect_holds (area, entry->reach))
    return TRUE;

  FlPolyline route = entry->item->connector.route;

  for (guint i = 0; i + 1 < route.n_points; i++)
    if (fl_segment_meets_rect (route.points[i], route.points[i + 1], fl_rect_inflate (area, entry->margin)))
      return TRUE;
  return FALSE;
}

static GPtrArray *
entries_near (FlScene *self, FlRect area)
{
  GPtrArray *found = g_ptr_array_new ();

  fl_scene_ensure_index (self);
  fl_index_query (self->index, area, found);
  return found;
}

static void
damage_area (FlScene *self, FlRect area)
{
  if (self->damage && self->damage->len == MAX_DAMAGE)
    g_clear_pointer (&self->damage, g_array_unref);
  if (self->damage && !fl_rect_is_none (area))
    g_array_append_val (self->damage, area);
}

static void
damage_entry (FlScene *self, const Entry *entry)
{
  if (!follows_segments (entry->item))
    {
      damage_area (self, entry->reach);
      return;
    }

  FlPolyline route = entry->item->connector.route;

  damage_area (self, entry->text_reach);
  for (guint i = 0; i + 1 < route.n_points; i++)
    damage_area (self, fl_rect_inflate (fl_rect_between (route.points[i], route.points[i + 1]), entry->margin));
}

/* A change also reshapes the curves that pass it, and shifts the dashes of the lines that hop over it. */
static void
damage_change (FlScene *self, const Entry *entry)
{
  damage_entry (self, entry);
  if (!self->damage || self->n_needing_neighbours == 0)
    return;

  g_autoptr (GPtrArray) near = entries_near (self, entry->reach);

  for (guint i = 0; i < near->len; i++)
    {
      const Entry *other = near->pdata[i];

      if (needs_neighbours (other->item) && follows_segments (other->item) != fl_item_is_box (entry->item)
          && entry_meets (other, entry->reach))
        damage_entry (self, other);
    }
}

static void
on_item_changed (FlPage *page, const FlItem *before, const FlItem *after, gboolean replayed, gpointer data)
{
  FlScene *self = data;

  if (page != self->page || !self->index)
    return;

  Entry *entry = before ? g_hash_table_lookup (self->entries, GUINT_TO_POINTER (before->id)) : NULL;

  if (entry)
    {
      damage_change (self, entry);
      self->n_needing_neighbours -= needs_neighbours (before);
      fl_index_remove (self->index, entry->reach, entry);
      g_hash_table_remove (self->entries, GUINT_TO_POINTER (before->id));
    }
  entry = after ? add_entry (self, after) : NULL;
  if (entry)
    damage_change (self, entry);
}

static void
on_contents_changed (gboolean replayed, gpointer data)
{
  FlScene *self = data;
  const FlTheme *theme = fl_document_get_contents (self->document)->theme;

  if (theme != self->theme)
    drop_index (self);
  self->theme = theme;
}

static void
on_committing (gpointer data)
{
  fl_scene_update (data);
}

static const FlObserver observer = { on_item_changed, on_contents_changed, on_committing };

static FlScene *
new_unrouted (FlPage *page)
{
  FlScene *self = g_new0 (FlScene, 1);

  self->document = fl_document_ref (fl_page_get_document (page));
  self->page = page;
  self->theme = fl_document_get_contents (self->document)->theme;
  self->texts = fl_text_cache_new ();
  return self;
}

static FlScene *
start_routing (FlScene *self)
{
  self->rerouter = fl_rerouter_new (self->page);
  fl_document_watch (self->document, &observer, self);
  return self;
}

FlScene *
fl_scene_new (FlPage *page)
{
  return start_routing (new_unrouted (page));
}

typedef struct
{
  FlScene *scene;
  GPtrArray *items;
} Preparation;

static gpointer
prepare_texts (gpointer data)
{
  const Preparation *job = data;

  fl_text_cache_prepare (job->scene->texts, job->scene->theme, job->items);
  return NULL;
}

FlScene *
fl_scene_new_for_picture (FlPage *page)
{
  if (fl_page_count (page) < WORTH_A_THREAD)
    return fl_scene_new (page);

  g_autoptr (GPtrArray) items = fl_page_list (page);
  Preparation job = { new_unrouted (page), items };
  GThread *thread = g_thread_new ("text", prepare_texts, &job);

  start_routing (job.scene);
  g_thread_join (thread);
  return job.scene;
}

void
fl_scene_free (FlScene *self)
{
  fl_document_unwatch (self->document, &observer, self);
  drop_index (self);
  fl_rerouter_free (self->rerouter);
  fl_text_cache_free (self->texts);
  fl_document_unref (self->document);
  g_free (self);
}

FlPage *
fl_scene_get_page (const FlScene *self)
{
  return self->page;
}

const FlTheme *
fl_scene_get_theme (const FlScene *self)
{
  return self->theme;
}

void
fl_scene_update (FlScene *self)
{
  fl_rerouter_update (self->rerouter);
}

void
fl_scene_reroute_all (FlScene *self)
{
  fl_rerouter_reroute_all (self->rerouter);
}

static gboolean
box_meets (const Entry *entry, FlRect area)
{
  return fl_item_is_box (entry->item) && fl_rect_meets (fl_box_extents (entry->item), area);
}

static GPtrArray *
items_near (FlScene *self, FlRect area, gboolean (*wanted) (const Entry *, FlRect))
{
  GPtrArray *found = entries_near (self, area);
  int n_kept = 0;

  for (guint i = 0; i < found->len; i++)
    if (wanted (found->pdata[i], area))
      found->pdata[n_kept++] = (gpointer) ((const Entry *) found->pdata[i])->item;
  g_ptr_array_set_size (found, n_kept);
  return found;
}

GPtrArray *
fl_scene_query (FlScene *self, FlRect area)
{
  GPtrArray *items = items_near (self, area, entry_meets);

  fl_items_sort (items);
  return items;
}

GPtrArray *
fl_scene_query_boxes (FlScene *self, FlRect area)
{
  return items_near (self, area, box_meets);
}

FlTextBlock
fl_scene_text (FlScene *self, const FlItem *item)
{
  FlStyle style = fl_theme_resolve (self->theme, item);

  return fl_text_place (item, &style, fl_text_cache_get (self->texts, item, &style));
}

void
fl_scene_stroke (FlScene *self, const FlItem *connector, const FlStyle *style, FlStroke *stroke)
{
  g_autoptr (GPtrArray) neighbours =
      needs_neighbours (connector) ? items_near (self, fl_item_extents (connector), entry_meets) : NULL;
  FlRect gap = FL_RECT_NONE;

  if (fl_item_has_text (connector))
    {
      FlTextBlock block = fl_scene_text (self, connector);

      gap = fl_text_label_gap (&block);
    }
  fl_stroke_build (stroke, connector, style, neighbours, gap);
}

static FlRect
shape_bounds (FlScene *self, const FlItem *item)
{
  FlStyle style = fl_theme_resolve (self->theme, item);

  if (fl_item_is_box (item))
    return fl_rect_inflate (fl_box_extents (item), style.stroke_width / 2 + (style.shadow ? FL_SHADOW_OFFSET : 0));

  g_auto (FlStroke) stroke = FL_STROKE_INIT;

  fl_scene_stroke (self, item, &style, &stroke);

  FlRect bounds = fl_rect_union (fl_path_bounds (&stroke.line), fl_rect_union (fl_path_bounds (&stroke.solid_heads),
                                                                               fl_path_bounds (&stroke.open_heads)));

  return fl_rect_is_none (bounds) ? bounds : fl_rect_inflate (bounds, style.stroke_width / 2);
}

FlRect
fl_scene_item_bounds (FlScene *self, const FlItem *item)
{
  FlRect bounds = shape_bounds (self, item);

  if (!fl_item_has_text (item) || !is_routed_or_box (item))
    return bounds;

  FlTextBlock block = fl_scene_text (self, item);

  return fl_rect_union (bounds, fl_text_ink (&block));
}

FlRect
fl_scene_bounds (FlScene *self)
{
  g_autoptr (GPtrArray) items = fl_page_list (self->page);
  FlRect bounds = FL_RECT_NONE;

  for (guint i = 0; i < items->len && fl_item_is_box (items->pdata[i]); i++)
    bounds = fl_rect_union (bounds, fl_box_extents (items->pdata[i]));

  /* Only what might stick out is worth laying out. */
  for (guint i = 0; i < items->len; i++)
    {
      const FlItem *item = items->pdata[i];
      FlStyle style = fl_theme_resolve (self->theme, item);

      if (is_routed_or_box (item)
          && !(fl_rect_holds (bounds,
                              fl_rect_union (fl_rect_inflate (fl_item_extents (item), paint_margin (item, &style)),
                                             fl_text_reach (item, &style)))))
        bounds = fl_rect_union (bounds, fl_scene_item_bounds (self, item));
    }
  return bounds;
}

gboolean
fl_scene_take_damage (FlScene *self, GArray *rects)
{
  fl_scene_ensure_index (self);
  if (!self->damage)
    {
      self->damage = g_array_new (FALSE, FALSE, sizeof (FlRect));
      return FALSE;
    }
  g_array_append_vals (rects, self->damage->data, self->damage->len);
  g_array_set_size (self->damage, 0);
  return TRUE;
}
