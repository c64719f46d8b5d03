/* Notices when another program changes or removes the document's file. */
#include <glib/gi18n.h>
#include <stdlib.h>

#include "fl-filing-private.h"
#include "fl-job.h"

/* Programs replace a file in several steps. */
#define SETTLE_MS 300

typedef struct
{
  FlOrigin origin;
  FlOriginState state;
} Inspection;

static void
reload_confirmed (FlFiling *self, const char *unused)
{
  fl_filing_reload (self);
}

static void
on_reload (FlFiling *self)
{
  fl_editor_finish (self->editor);
  if (fl_filing_is_modified (self))
    fl_confirm (self, _ ("Discard Your Changes?"),
                _ ("Reloading replaces the chart in this window with the one in the file."), _ ("_Discard"),
                reload_confirmed, NULL);
  else
    fl_filing_reload (self);
}

static gboolean
inspection_run (gpointer data, GCancellable *cancellable, GError **error)
{
  Inspection *self = data;

  self->state = fl_origin_inspect (&self->origin);
  return TRUE;
}

static void
inspection_finish (FlWindow *window, gpointer data, const GError *error)
{
  Inspection *self = data;
  FlFiling *filing = fl_filing_of (window);

  /* A save looks at the file itself. */
  if (filing->saving || g_strcmp0 (self->origin.stamp, filing->origin.stamp) != 0)
    return;
  switch (self->state)
    {
    case FL_ORIGIN_UNCHANGED:
      fl_banner_hide (filing, FL_BANNER_OUTSIDE_CHANGE);
      break;
    case FL_ORIGIN_CHANGED:
      fl_banner_show (filing, FL_BANNER_OUTSIDE_CHANGE, _ ("Another program has changed this file."));
      fl_banner_add_button (filing, FL_BANNER_OUTSIDE_CHANGE, _ ("Reload"), on_reload);
      break;
    case FL_ORIGIN_GONE:
      /* The window may now hold the only copy. */
      fl_filing_set_saved_revision (filing, FL_NEVER_SAVED);
      fl_banner_show (filing, FL_BANNER_OUTSIDE_CHANGE, _ ("This file has been moved or deleted."));
      fl_banner_add_button (filing, FL_BANNER_OUTSIDE_CHANGE, _ ("Save"), fl_filing_save);
      break;
    }
}

static void
inspection_free (gpointer data)
{
  fl_origin_clear (&((Inspection *) data)->origin);
  g_free (data);
}

static void
inspect (gpointer data)
{
  static const FlJobType type = { inspection_run, inspection_finish, inspection_free };
  FlFiling *self = data;
  Inspection inspection = { fl_origin_copy (&self->origin) };

  self->inspection_timer = 0;
  fl_job_start (self->window, NULL, &type, g_memdup2 (&inspection, sizeof inspection));
}

static void
on_file_event (FlFiling *self)
{
  g_clear_handle_id (&self->inspection_timer, g_source_remove);
  self->inspection_timer = g_timeout_add_once (SETTLE_MS, inspect, self);
}

void
fl_filing_unwatch (FlFiling *self)
{
  g_clear_handle_id (&self->inspection_timer, g_source_remove);
  if (self->monitor)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
}

void
fl_filing_watch (FlFiling *self)
{
  fl_filing_unwatch (self);
  if (!self->origin.stamp)
    return;

  g_autofree char *target = realpath (self->origin.path, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (target ? target : self->origin.path);

  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor)
    g_signal_connect_swapped (self->monitor, "changed", G_CALLBACK (on_file_event), self);

  /* It may have changed since it was read. */
  on_file_event (self);
}
