#include "fl-application.h"

#include <glib/gi18n.h>

#include "fl-files.h"
#include "fl-keys.h"
#include "fl-window.h"

struct _FlApplication
{
  AdwApplication parent_instance;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (FlApplication, fl_application, ADW_TYPE_APPLICATION)

/* A schema compiled beside the program comes first, so that it runs from the build folder. */
static GSettings *
open_settings (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program ? program : ".");
  g_autoptr (GSettingsSchemaSource) source = g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL);
  g_autoptr (GSettingsSchema) schema = source ? g_settings_schema_source_lookup (source, FL_APP_ID, FALSE) : NULL;

  return schema ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (FL_APP_ID);
}

static void
on_new (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_window_present (GTK_WINDOW (fl_window_new (data, NULL)));
}

/* Each window has its say, so that none loses work. */
static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (data));

  for (GList *link = windows; link; link = link->next)
    gtk_window_close (link->data);
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  fl_keys_present_list (gtk_application_get_active_window (data));
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  adw_show_about_window (gtk_application_get_active_window (data), "application-name", _ ("Flowline"),
                         "application-icon", FL_APP_ID, "version", FL_VERSION, "developer-name",
                         _ ("Flowcharts whose lines find their own way"), "license-type", GTK_LICENSE_GPL_3_0, NULL);
}

static void
fl_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "new", on_new },
    { "quit", on_quit },
    { "shortcuts", on_shortcuts },
    { "about", on_about },
  };
  FlApplication *self = FL_APPLICATION (application);

  G_APPLICATION_CLASS (fl_application_parent_class)->startup (application);
  self->settings = open_settings ();
  fl_files_start (GTK_APPLICATION (self));
  gtk_window_set_default_icon_name (FL_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  fl_keys_install_for_application (GTK_APPLICATION (self));
}

static void
fl_application_activate (GApplication *application)
{
  if (!fl_files_recover (GTK_APPLICATION (application)))
    on_new (NULL, NULL, application);
}

static void
fl_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  fl_files_recover (GTK_APPLICATION (application));
  for (int i = 0; i < n_files; i++)
    fl_files_open (GTK_APPLICATION (application), files[i]);
}

static int
fl_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("flowline %s\n", FL_VERSION);
  return EXIT_SUCCESS;
}

static void
fl_application_finalize (GObject *object)
{
  g_clear_object (&FL_APPLICATION (object)->settings);
  G_OBJECT_CLASS (fl_application_parent_class)->finalize (object);
}

static void
fl_application_class_init (FlApplicationClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_application_finalize;
  G_APPLICATION_CLASS (klass)->handle_local_options = fl_application_handle_local_options;
  G_APPLICATION_CLASS (klass)->startup = fl_application_startup;
  G_APPLICATION_CLASS (klass)->activate = fl_application_activate;
  G_APPLICATION_CLASS (klass)->open = fl_application_open;
}

static void
fl_application_init (FlApplication *self)
{
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Show the version and exit"), NULL);
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
  g_application_set_option_context_summary (G_APPLICATION (self), _ ("Draw flowcharts."));
}

FlApplication *
fl_application_new (void)
{
  return g_object_new (FL_TYPE_APPLICATION, "application-id", FL_APP_ID, "flags", G_APPLICATION_HANDLES_OPEN,
                       "resource-base-path", FL_RESOURCE_PATH, NULL);
}

GSettings *
fl_application_get_settings (void)
{
  return FL_APPLICATION (g_application_get_default ())->settings;
}
