#include "fl-export-dialog.h"

#include <glib/gi18n.h>

#include "fl-application.h"

static const char *const scope_titles[] = { N_ ("This Page"), N_ ("All Pages"), N_ ("Selection") };

struct _FlExportDialog
{
  AdwMessageDialog parent_instance;
  AdwComboRow *format_row, *scope_row;
  GtkWidget *picture_options;
  GtkWidget *scale, *transparent, *embed;

  GPtrArray *formats;                                /* by position in the row */
  FlExportScope scopes[G_N_ELEMENTS (scope_titles)]; /* likewise */
  gboolean has_several_pages, has_selection, filling;
};

G_DEFINE_FINAL_TYPE (FlExportDialog, fl_export_dialog, ADW_TYPE_MESSAGE_DIALOG)

static gboolean
is_picture (const FlFormat *format)
{
  return g_str_has_prefix (format->mime_type, "image/");
}

FlExportChoice
fl_export_choice_load (void)
{
  GSettings *settings = fl_application_get_settings ();
  g_autofree char *name = g_settings_get_string (settings, "export-format");
  const FlFormat *format = fl_format_find (name);
  FlExportChoice choice = { format && format->write ? format : fl_format_find ("svg"),
                            g_settings_get_enum (settings, "export-scope") };

  /* An option that the dialog does not show has no effect. */
  if (is_picture (choice.format))
    choice.options = (FlExportOptions){ .scale = g_settings_get_double (settings, "export-scale"),
                                        .transparent = g_settings_get_boolean (settings, "export-transparent"),
                                        .embed = g_settings_get_boolean (settings, "export-embed") };
  return choice;
}

/* Lists only the scopes that apply. */
static void
fill_scopes (FlExportDialog *self, FlExportChoice choice)
{
  const gboolean applies[] = { TRUE, self->has_several_pages && choice.format->multi_page, self->has_selection };
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  guint n_scopes = 0, selected = 0;

  for (FlExportScope scope = 0; scope < G_N_ELEMENTS (applies); scope++)
    if (applies[scope])
      {
        selected = scope == choice.scope ? n_scopes : selected;
        self->scopes[n_scopes++] = scope;
        gtk_string_list_append (titles, _ (scope_titles[scope]));
      }
  self->filling = TRUE;
  adw_combo_row_set_model (self->scope_row, G_LIST_MODEL (titles));
  adw_combo_row_set_selected (self->scope_row, selected);
  self->filling = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self->scope_row), n_scopes > 1);
}

static void
on_format_selected (FlExportDialog *self)
{
  const FlFormat *format = self->formats->pdata[adw_combo_row_get_selected (self->format_row)];

  g_settings_set_string (fl_application_get_settings (), "export-format", format->name);
  gtk_widget_set_sensitive (self->picture_options, is_picture (format));
  fill_scopes (self, fl_export_choice_load ());
}

static void
on_scope_selected (FlExportDialog *self)
{
  if (!self->filling)
    g_settings_set_enum (fl_application_get_settings (), "export-scope",
                         self->scopes[adw_combo_row_get_selected (self->scope_row)]);
}

static void
fill_formats (FlExportDialog *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  guint n_formats, selected = 0;
  const FlFormat *formats = fl_formats (&n_formats);

  for (guint i = 0; i < n_formats; i++)
    if (formats[i].write && &formats[i] != fl_format_native ())
      {
        g_ptr_array_add (self->formats, (gpointer) &formats[i]);
        gtk_string_list_append (titles, _ (formats[i].title));
      }
  g_ptr_array_find (self->formats, fl_export_choice_load ().format, &selected);
  adw_combo_row_set_model (self->format_row, G_LIST_MODEL (titles));
  adw_combo_row_set_selected (self->format_row, selected);
}

static void
fl_export_dialog_dispose (GObject *object)
{
  FlExportDialog *self = FL_EXPORT_DIALOG (object);

  if (self->formats)
    {
      g_signal_handlers_disconnect_by_data (self->format_row, self);
      g_signal_handlers_disconnect_by_data (self->scope_row, self);
    }
  g_clear_pointer (&self->formats, g_ptr_array_unref);
  G_OBJECT_CLASS (fl_export_dialog_parent_class)->dispose (object);
}

static void
fl_export_dialog_class_init (FlExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_export_dialog_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, FL_RESOURCE_PATH "/files/fl-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FlExportDialog, format_row);
  gtk_widget_class_bind_template_child (widget_class, FlExportDialog, scope_row);
  gtk_widget_class_bind_template_child (widget_class, FlExportDialog, picture_options);
  gtk_widget_class_bind_template_child (widget_class, FlExportDialog, scale);
  gtk_widget_class_bind_template_child (widget_class, FlExportDialog, transparent);
  gtk_widget_class_bind_template_child (widget_class, FlExportDialog, embed);
}

static void
fl_export_dialog_init (FlExportDialog *self)
{
  GSettings *settings = fl_application_get_settings ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->formats = g_ptr_array_new ();
  fill_formats (self);
  g_settings_bind (settings, "export-scale", self->scale, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "export-transparent", self->transparent, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "export-embed", self->embed, "active", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_swapped (self->format_row, "notify::selected", G_CALLBACK (on_format_selected), self);
  g_signal_connect_swapped (self->scope_row, "notify::selected", G_CALLBACK (on_scope_selected), self);
}

/* So that Enter exports. The dialog swaps its buttons for others when it is laid out. */
static void
focus_default (GtkWindow *window)
{
  gtk_window_set_focus (window, gtk_window_get_default_widget (window));
}

GtkWindow *
fl_export_dialog_new (GtkWindow *parent, gboolean has_several_pages, gboolean has_selection)
{
  FlExportDialog *self = g_object_new (FL_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);

  self->has_several_pages = has_several_pages;
  self->has_selection = has_selection;
  on_format_selected (self);
  focus_default (GTK_WINDOW (self));
  g_signal_connect (self, "notify::default-widget", G_CALLBACK (focus_default), NULL);
  return GTK_WINDOW (self);
}
