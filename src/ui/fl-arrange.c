#include "fl-arrange.h"

#include <glib/gi18n.h>

#include "fl-canvas.h"
#include "fl-editor.h"
#include "fl-job.h"
#include "fl-layout.h"

#define ACTION "arrange"

/* A worker thread arranges and routes a copy of the document. */
typedef struct
{
  FlDocument *original; /* only the main thread uses it */
  guint64 revision;
  guint page;
  FlDocument *copy;
  GArray *boxes; /* of FlId */
  FlSide flow;
  FlNotes *notes;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  fl_document_unref (job->original);
  fl_document_unref (job->copy);
  g_array_unref (job->boxes);
  fl_notes_free (job->notes);
  g_free (job);
}

static gboolean
run (gpointer data, GCancellable *cancellable, GError **error)
{
  Job *job = data;
  FlPage *page = fl_document_get_page (job->copy, job->page);
  FlLayoutOptions options = { job->flow, (const FlId *) (void *) job->boxes->data, job->boxes->len,
                              .notes = job->notes };

  fl_document_begin (job->copy, NULL);
  if (!fl_layout_page (page, &options, cancellable, error) || g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  fl_scene_free (fl_scene_new (page));
  fl_document_commit (job->copy);
  return TRUE;
}

/* Zooms out if need be, but never in. */
static void
show_page (FlCanvas *canvas)
{
  double zoom = fl_canvas_get_zoom (canvas);

  fl_canvas_zoom_to_fit (canvas);
  fl_canvas_set_zoom (canvas, MIN (zoom, fl_canvas_get_zoom (canvas)));
}

static void
apply (FlWindow *window, const Job *job)
{
  FlEditor *editor = fl_window_get_editor (window);
  FlDocument *document = fl_editor_get_document (editor);

  if (document != job->original || fl_document_get_revision (document) != job->revision
      || fl_document_in_transaction (document))
    {
      fl_window_toast (window, _ ("The chart was edited meanwhile, so it was not arranged"));
      return;
    }
  fl_editor_show_page (editor, job->page);
  fl_editor_begin (editor, _ ("Arrange"));
  fl_document_adopt (document, job->copy);
  fl_editor_commit (editor);
  if (job->boxes->len == 0)
    show_page (fl_window_get_canvas (window));

  g_auto (GStrv) notes = fl_notes_list (job->notes);

  for (char **note = notes; *note; note++)
    fl_window_toast (window, *note);
}

static void
finish (FlWindow *window, gpointer job, const GError *error)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), ACTION)), TRUE);
  if (error)
    fl_job_report (window, _ ("Could Not Arrange the Chart"), error);
  else
    apply (window, job);
}

/* One box on its own cannot be arranged, so selecting it means the whole page. */
static GArray *
choose_boxes (FlEditor *editor)
{
  g_autoptr (GPtrArray) selection = fl_editor_list_selection (editor);
  GArray *boxes = g_array_new (FALSE, FALSE, sizeof (FlId));

  for (guint i = 0; i < selection->len && fl_item_is_box (selection->pdata[i]); i++)
    g_array_append_val (boxes, ((const FlItem *) selection->pdata[i])->id);
  if (boxes->len == 1 && ((const FlItem *) selection->pdata[0])->box.shape->role != FL_ROLE_HOLDER)
    g_array_set_size (boxes, 0);
  return boxes;
}

static void
on_arrange (GSimpleAction *action, GVariant *target, gpointer window)
{
  static const FlJobType type = { run, finish, job_free };
  const char *way = g_variant_get_string (target, NULL);
  FlSide flow = g_str_equal (way, "right")  ? FL_SIDE_RIGHT
                : g_str_equal (way, "up")   ? FL_SIDE_TOP
                : g_str_equal (way, "left") ? FL_SIDE_LEFT
                                            : FL_SIDE_BOTTOM;
  FlEditor *editor = fl_window_get_editor (window);
  FlDocument *document = fl_editor_get_document (editor);
  Job *job = g_new (Job, 1);

  fl_editor_finish (editor);
  *job = (Job){ fl_document_ref (document),
                fl_document_get_revision (document),
                fl_editor_get_page_position (editor),
                fl_document_copy (document),
                choose_boxes (editor),
                flow,
                fl_notes_new () };
  g_simple_action_set_enabled (action, FALSE);
  fl_job_start (window, _ ("Arranging…"), &type, job);
}

void
fl_arrange_install (FlWindow *window)
{
  static const GActionEntry entries[] = { { ACTION, on_arrange, "s" } };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
}
