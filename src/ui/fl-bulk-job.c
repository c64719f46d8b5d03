#include "fl-bulk-job.h"

#include <glib/gi18n.h>

#include "fl-job.h"

static gboolean
run (gpointer bulk, GCancellable *cancellable, GError **error)
{
  fl_bulk_wait (bulk);
  return TRUE;
}

static void
finish (FlWindow *window, gpointer bulk, const GError *error)
{
  fl_editor_end_bulk (fl_window_get_editor (window), bulk, !error);
}

void
fl_bulk_job_start (FlWindow *window, FlBulk *bulk)
{
  static const FlJobType type = { run, finish, (GDestroyNotify) fl_bulk_unref };

  fl_job_start (window, _ ("Changing the chart…"), &type, fl_bulk_ref (bulk));
}
