#include <glib/gi18n.h>
#include <string.h>

#include "fl-canvas.h"
#include "fl-files.h"
#include "fl-filing-private.h"

#define FILING_KEY "fl-filing"

FlFiling *
fl_filing_of (FlWindow *window)
{
  return g_object_get_data (G_OBJECT (window), FILING_KEY);
}

guint64
fl_filing_get_revision (FlFiling *self)
{
  return fl_document_get_revision (fl_editor_get_document (self->editor));
}

gboolean
fl_filing_is_modified (FlFiling *self)
{
  return fl_filing_get_revision (self) != self->saved_revision;
}

const char *
fl_filing_get_name (FlFiling *self)
{
  return self->origin.name ? self->origin.name : _ ("Untitled Chart");
}

static char *
folder_for_heading (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  const char *home = g_get_home_dir ();
  gsize length = strlen (home);
  gboolean at_home = g_str_has_prefix (folder, home) && (!folder[length] || folder[length] == G_DIR_SEPARATOR);
  g_autofree char *shown = at_home ? g_strconcat ("~", folder + length, NULL) : g_strdup (folder);

  return g_filename_display_name (shown);
}

static void
show_heading (FlFiling *self)
{
  g_autofree char *folder = self->origin.path ? folder_for_heading (self->origin.path) : NULL;

  self->shown_modified = fl_filing_is_modified (self);
  fl_window_set_heading (self->window, fl_filing_get_name (self), folder, self->shown_modified);
}

static void
on_changed (FlFiling *self)
{
  if (self->shown_modified != fl_filing_is_modified (self))
    show_heading (self);
  fl_filing_update_draft (self);
}

static void
follow_editor (FlFiling *self, FlEditor *editor)
{
  if (self->editor)
    g_signal_handlers_disconnect_by_data (self->editor, self);
  g_set_object (&self->editor, editor);
  if (!editor)
    return;
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (editor, "settled", G_CALLBACK (on_changed), self);
  self->saved_revision = fl_filing_get_revision (self);
}

void
fl_filing_set_origin (FlFiling *self, const FlOrigin *origin)
{
  fl_origin_clear (&self->origin);
  self->origin = fl_origin_copy (origin);
  /* A draft names its origin, so it is now out of date. */
  self->drafted_revision = FL_NEVER_SAVED;
  fl_banner_hide (self, FL_BANNER_RECOVERED);
  fl_banner_hide (self, FL_BANNER_OUTSIDE_CHANGE);
  fl_filing_watch (self);
  show_heading (self);
}

void
fl_filing_set_saved_revision (FlFiling *self, guint64 revision)
{
  self->saved_revision = revision;
  on_changed (self);
}

void
fl_filing_load (FlFiling *self, FlEditor *editor, const FlOrigin *origin)
{
  follow_editor (self, editor);
  fl_filing_discard_draft (self);
  fl_banner_hide (self, FL_BANNER_NOTES);
  fl_canvas_set_editor (fl_window_get_canvas (self->window), editor);
  fl_filing_set_origin (self, origin);
}

static gboolean
on_close_request (FlFiling *self)
{
  return !fl_filing_request_close (self);
}

/* A window leaves its application when it is destroyed, though something may still hold a reference to it. */
static void
on_window_removed (GtkApplication *application, FlWindow *window, FlWindow *watched)
{
  if (window != watched)
    return;

  FlFiling *self = fl_filing_of (window);

  fl_filing_unwatch (self);
  follow_editor (self, NULL);
  g_clear_handle_id (&self->draft_timer, g_source_remove);
  g_clear_pointer (&self->draft, fl_draft_unref);
  g_clear_weak_pointer (&self->close_prompt);
  fl_origin_clear (&self->origin);
}

void
fl_files_attach (FlWindow *window)
{
  static const struct
  {
    const char *name;
    void (*run) (FlFiling *self);
  } actions[] = {
    { "save", fl_filing_save },
    { "save-as", fl_filing_save_as },
    { "export", fl_filing_export },
    { "print", fl_filing_print },
  };
  FlFiling *self = g_new0 (FlFiling, 1);

  self->window = window;
  g_object_set_data_full (G_OBJECT (window), FILING_KEY, self, g_free);
  follow_editor (self, fl_window_get_editor (window));
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (actions[i].name, NULL);

      g_signal_connect_swapped (action, "activate", G_CALLBACK (actions[i].run), self);
      g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
    }
  g_signal_connect_swapped (window, "close-request", G_CALLBACK (on_close_request), self);
  g_signal_connect_object (g_application_get_default (), "window-removed", G_CALLBACK (on_window_removed), window, 0);
  fl_filing_accept_drops (self);
  show_heading (self);
}
