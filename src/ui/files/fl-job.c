#include "fl-job.h"

#include <glib/gi18n.h>

#define PROGRESS_DELAY_MS 100

typedef struct
{
  const FlJobType *type;
  gpointer data;
  char *label;
  GApplication *application;
  GCancellable *cancellable;
  FlWindow *window; /* NULL once the job has finished for the user */
  GtkWidget *progress;
  guint progress_timer;
} Job;

static void
show_progress (gpointer data)
{
  Job *self = data;

  self->progress_timer = 0;
  self->progress = fl_window_begin_progress (self->window, self->label, self->cancellable);
}

/* Returns: (nullable): the window, the first time only */
static FlWindow *
leave_window (Job *self)
{
  g_clear_handle_id (&self->progress_timer, g_source_remove);
  g_clear_pointer (&self->progress, fl_window_end_progress);
  g_signal_handlers_disconnect_by_data (self->application, self);
  g_signal_handlers_disconnect_by_data (self->cancellable, self);
  return g_steal_pointer (&self->window);
}

static void
on_window_removed (GtkApplication *application, GtkWindow *window, Job *self)
{
  if (window != GTK_WINDOW (self->window))
    return;
  leave_window (self);
  if (self->label)
    g_cancellable_cancel (self->cancellable);
}

/* Routing cannot stop part-way, and the user should not have to wait for it. */
static void
on_cancelled (GCancellable *cancellable, Job *self)
{
  g_autoptr (GError) error = NULL;

  g_cancellable_set_error_if_cancelled (cancellable, &error);
  self->type->finish (leave_window (self), self->data, error);
}

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *self = data;
  GError *error = NULL;

  if (self->type->run (self->data, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  Job *self = data;
  FlWindow *window = leave_window (self);
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  if (window)
    self->type->finish (window, self->data, error);
  self->type->free (self->data);
  if (!self->label)
    g_application_release (self->application);
  g_object_unref (self->cancellable);
  g_free (self->label);
  g_free (self);
}

void
fl_job_start (FlWindow *window, const char *label, const FlJobType *type, gpointer data)
{
  Job *self = g_new (Job, 1);

  *self = (Job){ type, data, g_strdup (label), g_application_get_default (), g_cancellable_new (), window };
  g_signal_connect (self->application, "window-removed", G_CALLBACK (on_window_removed), self);
  g_signal_connect (self->cancellable, "cancelled", G_CALLBACK (on_cancelled), self);
  if (label)
    self->progress_timer = g_timeout_add_once (PROGRESS_DELAY_MS, show_progress, self);
  else
    g_application_hold (self->application);

  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, on_done, self);

  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, run);
}

void
fl_job_report (FlWindow *window, const char *heading, const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  GtkWidget *dialog = adw_message_dialog_new (GTK_WINDOW (window), heading, error->message);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_present (GTK_WINDOW (dialog));
}
