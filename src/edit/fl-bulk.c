#include "fl-bulk-private.h"
#include "fl-gesture-private.h"
#include "fl-selection-private.h"

/* Fewer items than this are changed before anyone could reach for Cancel. */
#define BULK_ITEMS 1000
#define PATIENCE (G_TIME_SPAN_SECOND * 3 / 2)

struct _FlBulk
{
  FlBulkFunc func;
  gpointer data;
  GDestroyNotify free_data;
  guint64 revision;

  /* The worker's, until it is done. They go in as the editor had them, and come out as the edit left them. */
  FlDocument *copy;
  guint page;
  GArray *selection;
  FlRect view, reveal;
  double zoom;
  char *message;

  GMutex lock;
  GCond changed;
  gboolean done, ended;
};

FlBulk *
fl_bulk_ref (FlBulk *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
bulk_clear (gpointer data)
{
  FlBulk *self = data;

  if (self->free_data)
    self->free_data (self->data);
  fl_document_unref (self->copy);
  g_array_unref (self->selection);
  g_free (self->message);
  g_mutex_clear (&self->lock);
  g_cond_clear (&self->changed);
}

void
fl_bulk_unref (FlBulk *self)
{
  g_atomic_rc_box_release_full (self, bulk_clear);
}

static void
raise_flag (FlBulk *self, gboolean *flag)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  *flag = TRUE;
  g_cond_broadcast (&self->changed);
}

/* Returns: whether the result is ready */
static gboolean
wait_until (FlBulk *self, gint64 deadline)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  while (!self->done && !self->ended && g_cond_wait_until (&self->changed, &self->lock, deadline))
    continue;
  return self->done;
}

void
fl_bulk_wait (FlBulk *self)
{
  wait_until (self, g_get_monotonic_time () + G_TIME_SPAN_DAY);
}

static void
keep_message (FlBulk *self, const char *text)
{
  g_free (self->message);
  self->message = g_strdup (text);
}

static gpointer
work (gpointer data)
{
  g_autoptr (FlBulk) self = data;
  FlEditor *twin = fl_editor_new (self->copy);

  g_signal_connect_swapped (twin, "message", G_CALLBACK (keep_message), self);
  fl_editor_show_page (twin, self->page);
  fl_editor_set_view (twin, self->view, self->zoom);
  fl_selection_set_ids (twin, self->selection);
  twin->reveal = FL_RECT_NONE;
  self->func (twin, self->data);
  g_array_unref (self->selection);
  self->selection = fl_selection_ids (twin);
  self->reveal = twin->reveal;
  g_object_unref (twin);
  raise_flag (self, &self->done);
  return NULL;
}

gboolean
fl_bulk_takes (FlEditor *editor, guint n_items)
{
  return n_items >= BULK_ITEMS && editor->n_commands == 0
         && g_signal_has_handler_pending (editor, g_signal_lookup ("bulk-edit", FL_TYPE_EDITOR), 0, FALSE);
}

void
fl_bulk_perform (FlEditor *editor, guint n_items, FlBulkFunc func, gpointer data, GDestroyNotify free_data)
{
  if (!fl_bulk_takes (editor, n_items))
    {
      func (editor, data);
      if (free_data)
        free_data (data);
      return;
    }
  fl_editor_finish (editor);

  FlBulk *self = g_atomic_rc_box_new (FlBulk);

  *self = (FlBulk){ func,
                    data,
                    free_data,
                    .revision = fl_document_get_revision (editor->document),
                    .copy = fl_document_copy (editor->document),
                    .page = editor->page_position,
                    .selection = fl_selection_ids (editor),
                    .view = editor->view,
                    .zoom = editor->zoom };
  g_mutex_init (&self->lock);
  g_cond_init (&self->changed);
  editor->bulk = self;
  editor->news |= FL_NEWS_SETTLED;
  g_thread_unref (g_thread_new ("bulk-edit", work, fl_bulk_ref (self)));
  fl_editor_hold (editor);
  g_signal_emit_by_name (editor, "bulk-edit", self);
  fl_editor_release (editor);
}

static void
adopt (FlEditor *editor, const FlBulk *self)
{
  fl_editor_begin (editor, fl_document_undo_label (self->copy));
  fl_document_adopt (editor->document, self->copy);
  fl_selection_set_ids (editor, self->selection);
  fl_editor_reveal (editor, self->reveal);
  fl_editor_commit (editor);
  if (self->message)
    fl_editor_say (editor, self->message);
}

void
fl_editor_end_bulk (FlEditor *editor, FlBulk *bulk, gboolean wanted)
{
  if (editor->bulk != bulk)
    return;

  g_autoptr (FlBulk) self = g_steal_pointer (&editor->bulk);

  raise_flag (self, &self->ended);
  fl_editor_hold (editor);
  editor->news |= FL_NEWS_SETTLED;
  fl_gesture_cancel (editor);
  if (wanted && wait_until (self, 0) && fl_document_get_revision (editor->document) == self->revision)
    adopt (editor, self);
  else
    fl_editor_say (editor, _ ("The unfinished change was canceled"));
  fl_editor_release (editor);
}

void
fl_bulk_finish (FlEditor *editor)
{
  if (editor->bulk)
    fl_editor_end_bulk (editor, editor->bulk, wait_until (editor->bulk, g_get_monotonic_time () + PATIENCE));
}
