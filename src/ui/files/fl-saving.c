/* Saving, and the prompt before a window with unsaved work closes. */
#include <glib/gi18n.h>

#include "fl-filing-private.h"
#include "fl-job.h"

typedef struct
{
  char *path;
  FlDocument *document;
  guint64 revision;
  FlOrigin origin; /* what the file should hold before, and then what it holds */
} Saving;

static void save_over (FlFiling *self, const char *path);

void
fl_filing_end_write (FlFiling *self, gboolean succeeded)
{
  self->n_writes--;
  self->closing &= succeeded;
  if (self->closing && self->n_writes == 0)
    {
      self->closing = FALSE;
      gtk_window_close (GTK_WINDOW (self->window));
    }
}

static gboolean
saving_run (gpointer data, GCancellable *cancellable, GError **error)
{
  Saving *self = data;

  return fl_origin_save (&self->origin, self->path, self->document, error);
}

static void
saving_finish (FlWindow *window, gpointer data, const GError *error)
{
  Saving *self = data;
  FlFiling *filing = fl_filing_of (window);
  gboolean again = filing->save_again;

  filing->saving = filing->save_again = FALSE;
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    {
      g_autofree char *body = g_strdup_printf (
          _ ("%s Saving here replaces those changes. To keep both, cancel and use Save As."), error->message);

      fl_confirm (filing, _ ("Overwrite the Changed File?"), body, _ ("_Overwrite"), save_over, self->path);
    }
  else if (error)
    fl_job_report (window, _ ("Could Not Save the Chart"), error);
  else
    {
      fl_filing_set_origin (filing, &self->origin);
      fl_filing_set_saved_revision (filing, self->revision);
      fl_recent_add (self->path);
      if (again)
        fl_filing_save (filing);
    }
  fl_filing_end_write (filing, !error);
}

static void
saving_free (gpointer data)
{
  Saving *self = data;

  fl_origin_clear (&self->origin);
  fl_document_unref (self->document);
  g_free (self->path);
  g_free (self);
}

static void
start_saving (FlFiling *self, const char *path, const FlOrigin *expected)
{
  static const FlJobType type = { saving_run, saving_finish, saving_free };

  fl_editor_finish (self->editor);

  Saving saving = { g_strdup (path), fl_document_copy (fl_editor_get_document (self->editor)),
                    fl_filing_get_revision (self), fl_origin_copy (expected) };

  self->saving = TRUE;
  self->n_writes++;
  fl_job_start (self->window, NULL, &type, g_memdup2 (&saving, sizeof saving));
}

/* For a path whose content the user has agreed to lose. */
static void
save_over (FlFiling *self, const char *path)
{
  if (self->saving)
    fl_window_toast (self->window, _ ("The last save is still under way. Try again in a moment."));
  else
    start_saving (self, path, &(FlOrigin){ 0 });
}

void
fl_filing_save_as (FlFiling *self)
{
  fl_editor_finish (self->editor);
  fl_choose_file_to_write (self, fl_format_native (), save_over);
}

void
fl_filing_save (FlFiling *self)
{
  if (self->saving)
    self->save_again = TRUE;
  else if (self->origin.stamp)
    start_saving (self, self->origin.path, &self->origin);
  else
    fl_filing_save_as (self);
}

static gboolean
close_window (gpointer window)
{
  gtk_window_close (window);
  return G_SOURCE_REMOVE;
}

static void
on_close_response (AdwMessageDialog *dialog, const char *response, FlFiling *self)
{
  g_clear_weak_pointer (&self->close_prompt);
  if (g_str_equal (response, "save"))
    {
      self->closing = TRUE;
      fl_filing_save (self);
    }
  else if (g_str_equal (response, "discard"))
    {
      fl_filing_set_saved_revision (self, fl_filing_get_revision (self));
      /* Closing destroys the dialog, which is still in use. */
      g_idle_add_full (G_PRIORITY_DEFAULT, close_window, g_object_ref (self->window), g_object_unref);
    }
}

static GtkWindow *
close_prompt_new (FlFiling *self)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (GTK_WINDOW (self->window), _ ("Save Changes?"), NULL));

  adw_message_dialog_format_body (dialog, _ ("“%s” has changes that will be lost unless you save them."),
                                  fl_filing_get_name (self));
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "discard", _ ("_Discard"), "save", _ ("_Save"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  g_signal_connect (dialog, "response", G_CALLBACK (on_close_response), self);
  return GTK_WINDOW (dialog);
}

gboolean
fl_filing_request_close (FlFiling *self)
{
  fl_editor_finish (self->editor);
  if (self->n_writes > 0)
    {
      self->closing = TRUE;
      return FALSE;
    }
  if (!fl_filing_is_modified (self))
    {
      fl_filing_discard_draft (self);
      return TRUE;
    }
  if (!self->close_prompt)
    g_set_weak_pointer (&self->close_prompt, close_prompt_new (self));
  gtk_window_present (self->close_prompt);
  return FALSE;
}
