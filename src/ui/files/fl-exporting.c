#include <glib/gi18n.h>

#include "fl-excerpt.h"
#include "fl-export-dialog.h"
#include "fl-file.h"
#include "fl-files.h"
#include "fl-filing-private.h"
#include "fl-job.h"

typedef struct
{
  char *path;
  FlExportChoice choice;
  FlDocument *document;
  FlNotes *notes;
} Exporting;

static gboolean
exporting_run (gpointer data, GCancellable *cancellable, GError **error)
{
  Exporting *self = data;
  g_autoptr (GBytes) bytes =
      fl_format_write (self->choice.format, self->document, &self->choice.options, self->notes, cancellable, error);

  return bytes && !g_cancellable_set_error_if_cancelled (cancellable, error)
         && fl_file_replace (self->path, bytes, error);
}

static void
exporting_finish (FlWindow *window, gpointer data, const GError *error)
{
  Exporting *self = data;
  g_autofree char *name = g_filename_display_basename (self->path);
  g_autofree char *news = g_strdup_printf (_ ("Exported “%s”"), name);

  if (error)
    fl_job_report (window, _ ("Could Not Export the Chart"), error);
  else
    {
      fl_window_toast (window, news);
      fl_files_show_notes (window, _ ("The export could not carry over everything."), self->notes);
    }
  fl_filing_end_write (fl_filing_of (window), !error);
}

static void
exporting_free (gpointer data)
{
  Exporting *self = data;

  fl_document_unref (self->document);
  fl_notes_free (self->notes);
  g_free (self->path);
  g_free (self);
}

static FlDocument *
excerpt_for (FlEditor *editor, FlExportChoice choice)
{
  if (choice.scope == FL_EXPORT_SELECTION && fl_editor_count_selected (editor) > 0)
    return fl_editor_excerpt (editor);
  if (choice.scope == FL_EXPORT_ALL_PAGES && choice.format->multi_page)
    return fl_document_copy (fl_editor_get_document (editor));
  return fl_excerpt_page (fl_editor_get_page (editor));
}

static void
export_to (FlFiling *self, const char *path)
{
  static const FlJobType type = { exporting_run, exporting_finish, exporting_free };
  Exporting exporting = { g_strdup (path), fl_export_choice_load (), .notes = fl_notes_new () };

  exporting.choice.format = fl_format_for_path (path);
  exporting.document = excerpt_for (self->editor, exporting.choice);
  self->n_writes++;
  fl_job_start (self->window, _ ("Exporting…"), &type, g_memdup2 (&exporting, sizeof exporting));
}

static void
on_options_chosen (FlFiling *self)
{
  fl_choose_file_to_write (self, fl_export_choice_load ().format, export_to);
}

void
fl_filing_export (FlFiling *self)
{
  fl_editor_finish (self->editor);

  GtkWindow *dialog = fl_export_dialog_new (GTK_WINDOW (self->window),
                                            fl_document_count_pages (fl_editor_get_document (self->editor)) > 1,
                                            fl_editor_count_selected (self->editor) > 0);

  g_signal_connect_swapped (dialog, "response::export", G_CALLBACK (on_options_chosen), self);
  gtk_window_present (dialog);
}
