/* Slow work on another thread, while the window stays responsive and offers to cancel it. */
#pragma once

#include "fl-window.h"

typedef struct
{
  /* On a worker thread. Returns: whether it succeeded; if not, @error is set */
  gboolean (*run) (gpointer data, GCancellable *cancellable, GError **error);

  /* On the main thread, unless the window has closed. @error is NULL after success. A cancelled job finishes at once
   * with %G_IO_ERROR_CANCELLED while run() may still be going, so it must then leave run()'s part of @data alone. */
  void (*finish) (FlWindow *window, gpointer data, const GError *error);

  /* On the main thread, after run() has returned, in every case. */
  GDestroyNotify free;
} FlJobType;

/* Shows @label with a Cancel button if the job takes more than a moment. Closing the window cancels it. With no
 * @label the job is unseen and always runs to its end. The program does not exit while such a job runs. */
void fl_job_start (FlWindow *window, const char *label, const FlJobType *type, gpointer data);

/* Shows @error in a dialog under @heading, unless it only says that the user cancelled. Neither is markup. */
void fl_job_report (FlWindow *window, const char *heading, const GError *error);
