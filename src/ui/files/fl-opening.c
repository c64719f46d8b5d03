#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "fl-file.h"
#include "fl-files.h"
#include "fl-filing-private.h"
#include "fl-job.h"

typedef struct
{
  char *path;
  gboolean is_reload;
  guint64 revision; /* of the document that a reload was asked to replace */

  FlOrigin origin;
  FlEditor *editor;
  FlNotes *notes;
} Opening;

void
fl_recent_add (const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  const FlFormat *format = fl_format_for_path (path);
  GtkRecentData data = {
    .mime_type = (char *) (format ? format : fl_format_native ())->mime_type,
    .app_name = (char *) g_get_application_name (),
    .app_exec = (char *) "flowline %u",
  };

  /* GTK warns if the folder of its list is missing, as it is for a new user. */
  if (g_mkdir_with_parents (g_get_user_data_dir (), S_IRWXU) == 0)
    gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static gboolean
present_if_open (GtkApplication *application, const char *path)
{
  for (GList *link = gtk_application_get_windows (application); link; link = link->next)
    {
      const char *open = FL_IS_WINDOW (link->data) ? fl_filing_of (link->data)->origin.path : NULL;

      if (open && fl_file_is_same (open, path))
        {
          gtk_window_present (link->data);
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
is_untouched (FlFiling *self)
{
  FlDocument *document = fl_editor_get_document (self->editor);

  return !self->origin.name && !fl_filing_is_modified (self) && !fl_document_redo_label (document)
         && fl_document_count_pages (document) == 1 && fl_page_count (fl_editor_get_page (self->editor)) == 0;
}

static gboolean
opening_run (gpointer data, GCancellable *cancellable, GError **error)
{
  Opening *self = data;
  g_autoptr (FlDocument) document = fl_origin_read (&self->origin, self->path, self->notes, cancellable, error);

  if (!document || g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  self->editor = fl_editor_new (document);
  fl_scene_ensure_index (fl_editor_get_scene (self->editor));
  return TRUE;
}

static void
opening_finish (FlWindow *window, gpointer data, const GError *error)
{
  Opening *self = data;
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  FlFiling *filing = fl_filing_of (window);

  if (error)
    {
      fl_job_report (window, _ ("Could Not Open the File"), error);
      return;
    }
  if (!self->is_reload && present_if_open (application, self->path))
    return;

  /* What the user drew while the file was loading stays in its window. */
  if (self->is_reload ? fl_filing_get_revision (filing) != self->revision : !is_untouched (filing))
    filing = fl_filing_of (fl_window_new (application, NULL));
  fl_filing_load (filing, self->editor, &self->origin);
  fl_files_show_notes (filing->window, _ ("Some of this file could not be carried over. The original stays as it is."),
                       self->notes);
  fl_recent_add (self->path);
  gtk_window_present (GTK_WINDOW (filing->window));
}

static void
opening_free (gpointer data)
{
  Opening *self = data;

  fl_origin_clear (&self->origin);
  g_clear_object (&self->editor);
  fl_notes_free (self->notes);
  g_free (self->path);
  g_free (self);
}

static void
start_opening (FlFiling *filing, const char *path, gboolean is_reload)
{
  static const FlJobType type = { opening_run, opening_finish, opening_free };
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *label = g_strdup_printf (_ ("Opening “%s”…"), name);
  Opening self = { g_strdup (path), is_reload, fl_filing_get_revision (filing), .notes = fl_notes_new () };

  fl_job_start (filing->window, label, &type, g_memdup2 (&self, sizeof self));
}

void
fl_filing_reload (FlFiling *self)
{
  start_opening (self, self->origin.path, TRUE);
}

FlWindow *
fl_some_window (GtkApplication *application)
{
  for (GList *link = gtk_application_get_windows (application); link; link = link->next)
    if (FL_IS_WINDOW (link->data))
      return link->data;

  FlWindow *window = fl_window_new (application, NULL);

  gtk_window_present (GTK_WINDOW (window));
  return window;
}

void
fl_files_open (GtkApplication *application, GFile *file)
{
  const char *path = g_file_peek_path (file);

  if (!path)
    fl_window_toast (fl_some_window (application),
                     _ ("Only files on this computer or in a mounted folder can be opened"));
  else if (!present_if_open (application, path))
    start_opening (fl_filing_of (fl_some_window (application)), path, FALSE);
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y, FlWindow *window)
{
  for (GSList *link = g_value_get_boxed (value); link; link = link->next)
    fl_files_open (gtk_window_get_application (GTK_WINDOW (window)), link->data);
  return TRUE;
}

void
fl_filing_accept_drops (FlFiling *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  /* A file manager offers its files as text too, which the canvas would take for the name of a shape. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (target), GTK_PHASE_CAPTURE);
  g_signal_connect (target, "drop", G_CALLBACK (on_drop), self->window);
  gtk_widget_add_controller (GTK_WIDGET (self->window), GTK_EVENT_CONTROLLER (target));
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  fl_choose_files_to_open (fl_some_window (application));
}

static void
on_open_uri (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  fl_files_open (application, file);
}

void
fl_files_start (GtkApplication *application)
{
  static const GActionEntry actions[] = { { "open", on_open }, { "open-uri", on_open_uri, "s" } };

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions), application);
}
