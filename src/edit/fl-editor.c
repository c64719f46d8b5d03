#include "fl-bulk-private.h"
#include "fl-gesture-private.h"
#include "fl-selection-private.h"
#include "fl-typing-private.h"

/* Past this many areas it is quicker to repaint everything. */
#define MAX_DAMAGE_RECTS 256

G_DEFINE_FINAL_TYPE (FlEditor, fl_editor, G_TYPE_OBJECT)

/* In the order of #FlNews. */
static const char *const news_names[] = { "pages-changed",  "changed", "selection-changed", "settled",
                                          "typing-changed", "reveal",  "choose-shape",      "redraw" };
static guint news_signals[G_N_ELEMENTS (news_names)];
static guint message_signal;

static void
place_free (gpointer data)
{
  FlPlace *place = data;

  g_array_unref (place->ids);
  g_free (place);
}

static FlPlace *
place_new (FlEditor *self)
{
  FlPlace *place = g_new (FlPlace, 1);

  *place = (FlPlace){ self->page, fl_selection_ids (self) };
  return place;
}

static FlScene *
ensure_scene (FlEditor *self, FlPage *page)
{
  if (!g_hash_table_contains (self->scenes, page))
    g_hash_table_insert (self->scenes, page, fl_scene_new (page));
  return g_hash_table_lookup (self->scenes, page);
}

void
fl_editor_turn_to (FlEditor *self, FlPage *page)
{
  self->page_position = fl_document_locate_page (self->document, page);
  if (self->page == page)
    return;
  fl_selection_set (self, FL_NO_ID);
  self->page = page;
  self->scene = ensure_scene (self, page);
  self->all_damaged = TRUE;
  self->news |= FL_NEWS_PAGES;
}

/* Moves off a page that has been dropped. */
static void
follow_pages (FlEditor *self)
{
  guint last = fl_document_count_pages (self->document) - 1;
  gboolean dropped = fl_document_locate_page (self->document, self->page) < 0;

  fl_editor_turn_to (self,
                     dropped ? fl_document_get_page (self->document, MIN (self->page_position, last)) : self->page);
}

static void
announce (FlEditor *self)
{
  g_autoptr (FlEditor) alive = g_object_ref (self);

  if (self->news & FL_NEWS_PAGES)
    follow_pages (self);
  if (self->news)
    self->news |= FL_NEWS_REDRAW;
  for (guint i = 0; i < G_N_ELEMENTS (news_names); i++)
    {
      FlNews news = 1 << i;

      /* A rubber band changes the selection on every frame, and only the last one is news. */
      if (!(self->news & news) || (news == FL_NEWS_SELECTION && fl_editor_is_dragging (self)))
        continue;
      self->news &= ~news;
      g_signal_emit (self, news_signals[i], 0, news == FL_NEWS_REVEAL ? (gpointer) &self->reveal : &self->loose_end);
    }
}

void
fl_editor_hold (FlEditor *self)
{
  self->n_holds++;
}

void
fl_editor_release (FlEditor *self)
{
  if (--self->n_holds == 0)
    announce (self);
}

static void
on_item_changed (FlPage *page, const FlItem *before, const FlItem *after, gboolean replayed, gpointer data)
{
  FlEditor *self = data;

  self->news |= FL_NEWS_CHANGED;
  self->tally.valid = FALSE;
  if (!after && g_hash_table_remove (self->selection, GUINT_TO_POINTER (before->id)))
    self->news |= FL_NEWS_SELECTION;
}

static void
on_contents_changed (gboolean replayed, gpointer data)
{
  FlEditor *self = data;

  self->news |= FL_NEWS_CHANGED | FL_NEWS_PAGES;
}

static void
on_settled (gpointer data)
{
  FlEditor *self = data;

  fl_editor_hold (self);
  self->news |= FL_NEWS_SETTLED;
  fl_editor_release (self);
}

static const FlObserver observer = { .item_changed = on_item_changed,
                                     .contents_changed = on_contents_changed,
                                     .settled = on_settled };

static void
fl_editor_finalize (GObject *object)
{
  FlEditor *self = FL_EDITOR (object);

  fl_gesture_drop (self);
  g_clear_pointer (&self->bulk, fl_bulk_unref);
  fl_document_unwatch (self->document, &observer, self);
  g_hash_table_unref (self->scenes);
  g_hash_table_unref (self->selection);
  g_hash_table_unref (self->departures);
  g_hash_table_unref (self->arrivals);
  g_clear_pointer (&self->departure, place_free);
  g_array_unref (self->damage);
  fl_document_unref (self->document);
  G_OBJECT_CLASS (fl_editor_parent_class)->finalize (object);
}

static void
fl_editor_class_init (FlEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_editor_finalize;
  for (guint i = 0; i < G_N_ELEMENTS (news_names); i++)
    {
      guint n_arguments = (1 << i & (FL_NEWS_REVEAL | FL_NEWS_CHOOSE_SHAPE)) != 0;

      news_signals[i] = g_signal_new (news_names[i], FL_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                      G_TYPE_NONE, n_arguments, G_TYPE_POINTER);
    }
  message_signal =
      g_signal_new ("message", FL_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  g_signal_new ("bulk-edit", FL_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
fl_editor_init (FlEditor *self)
{
  self->scenes = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) fl_scene_free);
  self->selection = g_hash_table_new (NULL, NULL);
  self->departures = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, place_free);
  self->arrivals = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, place_free);
  self->damage = g_array_new (FALSE, FALSE, sizeof (FlRect));
  self->view = (FlRect){ 0, 0, 800, 600 };
  self->zoom = 1;
  self->snap_to_grid = TRUE;
}

FlEditor *
fl_editor_new (FlDocument *document)
{
  FlEditor *self = g_object_new (FL_TYPE_EDITOR, NULL);

  self->document = document ? fl_document_ref (document) : fl_document_new ();
  if (fl_document_count_pages (self->document) == 0)
    {
      g_autofree char *name = g_strdup_printf (_ ("Page %u"), 1U);

      fl_document_add_page (self->document, &(FlPageInfo){ .name = name });
    }
  for (guint i = 0; i < fl_document_count_pages (self->document); i++)
    ensure_scene (self, fl_document_get_page (self->document, i));
  fl_editor_turn_to (self, fl_document_get_page (self->document, 0));
  fl_document_watch (self->document, &observer, self);
  self->news = 0;
  return self;
}

FlDocument *
fl_editor_get_document (FlEditor *self)
{
  return self->document;
}

FlPage *
fl_editor_get_page (FlEditor *self)
{
  return self->page;
}

FlScene *
fl_editor_get_scene (FlEditor *self)
{
  return self->scene;
}

guint
fl_editor_get_page_position (FlEditor *self)
{
  return self->page_position;
}

void
fl_editor_show_page (FlEditor *self, guint position)
{
  g_return_if_fail (position < fl_document_count_pages (self->document));

  if (position == self->page_position)
    return;
  fl_editor_hold (self);
  fl_editor_finish (self);
  fl_editor_turn_to (self, fl_document_get_page (self->document, position));
  fl_editor_release (self);
}

void
fl_editor_finish (FlEditor *self)
{
  fl_editor_hold (self);
  fl_bulk_finish (self);
  if (self->gesture && self->gesture->klass->complete)
    self->gesture->klass->complete (self->gesture);
  fl_gesture_cancel (self);
  fl_typing_finish (self);
  fl_editor_release (self);
}

void
fl_editor_open (FlEditor *self, const char *label)
{
  if (!fl_document_in_transaction (self->document))
    {
      g_clear_pointer (&self->departure, place_free);
      self->departure = place_new (self);
      self->departure_revision = fl_document_get_revision (self->document);
    }
  fl_document_begin (self->document, label);
}

void
fl_editor_close (FlEditor *self)
{
  if (!fl_document_commit (self->document) || !self->departure)
    return;

  guint64 revision = fl_document_get_revision (self->document);

  g_hash_table_insert (self->departures, g_memdup2 (&self->departure_revision, sizeof revision),
                       g_steal_pointer (&self->departure));
  g_hash_table_insert (self->arrivals, g_memdup2 (&revision, sizeof revision), place_new (self));
}

static void
return_to (FlEditor *self, const FlPlace *place)
{
  if (!place || fl_document_locate_page (self->document, place->page) < 0)
    return;
  fl_editor_turn_to (self, place->page);
  fl_selection_set_ids (self, place->ids);
}

void
fl_editor_abandon (FlEditor *self)
{
  fl_document_rollback (self->document);
  return_to (self, self->departure);
}

void
fl_editor_begin (FlEditor *self, const char *label)
{
  fl_editor_hold (self);
  if (self->n_commands++ == 0)
    fl_editor_finish (self);
  fl_editor_open (self, label);
}

void
fl_editor_commit (FlEditor *self)
{
  fl_editor_close (self);
  self->n_commands--;
  fl_editor_release (self);
}

void
fl_editor_travel (FlEditor *self, int forward)
{
  if (!(forward ? fl_document_redo (self->document) : fl_document_undo (self->document)))
    return;

  guint64 revision = fl_document_get_revision (self->document);

  follow_pages (self);
  return_to (self, g_hash_table_lookup (forward ? self->arrivals : self->departures, &revision));
  fl_editor_reveal (self, fl_editor_get_selection_bounds (self));
}

void
fl_editor_reveal (FlEditor *self, FlRect area)
{
  if (fl_rect_is_none (area))
    return;
  self->reveal = area;
  self->news |= FL_NEWS_REVEAL;
}

void
fl_editor_say (FlEditor *self, const char *message)
{
  g_signal_emit (self, message_signal, 0, message);
}

void
fl_editor_damage (FlEditor *self, const FlItem *item)
{
  self->all_damaged |= self->damage->len >= MAX_DAMAGE_RECTS;
  if (self->all_damaged || !item)
    return;

  FlRect bounds = fl_rect_union (fl_item_extents (item), fl_scene_item_bounds (self->scene, item));

  g_array_append_val (self->damage, bounds);
}

gboolean
fl_editor_take_damage (FlEditor *self, GArray *rects)
{
  gboolean partial = fl_scene_take_damage (self->scene, rects) && !self->all_damaged;

  g_array_append_vals (rects, self->damage->data, self->damage->len);
  g_array_set_size (self->damage, 0);
  self->all_damaged = FALSE;
  return partial;
}

void
fl_editor_set_view (FlEditor *self, FlRect visible, double zoom)
{
  self->view = visible;
  self->zoom = zoom;
}

void
fl_editor_set_snap_to_grid (FlEditor *self, gboolean snap)
{
  self->snap_to_grid = snap;
}

void
fl_editor_set_animates (FlEditor *self, gboolean animates)
{
  self->animates = animates;
}
