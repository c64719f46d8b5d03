#include "fl-window.h"

#include <glib/gi18n.h>

#include "fl-application.h"

struct _FlWindow
{
  AdwApplicationWindow parent_instance;
  FlEditor *editor;
  FlCanvas *canvas;
  AdwWindowTitle *heading;
  AdwToastOverlay *toasts;
  GtkBox *banners;
  GtkBox *progress_bars;
  AdwBin *canvas_bin;
};

G_DEFINE_FINAL_TYPE (FlWindow, fl_window, ADW_TYPE_APPLICATION_WINDOW)

static void
fl_window_class_init (FlWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, FL_RESOURCE_PATH "/fl-window.ui");
  gtk_widget_class_bind_template_child (widget_class, FlWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, banners);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, progress_bars);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, canvas_bin);
}

static void
fl_window_init (FlWindow *self)
{
  GSettings *settings = fl_application_get_settings ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_window_set_default_size (GTK_WINDOW (self), g_settings_get_int (settings, "window-width"),
                               g_settings_get_int (settings, "window-height"));
  fl_window_set_heading (self, _ ("Untitled Chart"), NULL, FALSE);
}

FlWindow *
fl_window_new (GtkApplication *application, FlDocument *document)
{
  return g_object_new (FL_TYPE_WINDOW, "application", application, NULL);
}

FlEditor *
fl_window_get_editor (FlWindow *self)
{
  return self->editor;
}

FlCanvas *
fl_window_get_canvas (FlWindow *self)
{
  return self->canvas;
}

void
fl_window_set_heading (FlWindow *self, const char *name, const char *folder, gboolean modified)
{
  g_autofree char *title = g_strconcat (modified ? "• " : "", name, NULL);

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->heading, title);
  adw_window_title_set_subtitle (self->heading, folder ? folder : "");
}

AdwToast *
fl_window_toast (FlWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);

  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast (self->toasts, toast);
  return toast;
}

GtkBox *
fl_window_get_banners (FlWindow *self)
{
  return self->banners;
}

GtkWidget *
fl_window_begin_progress (FlWindow *self, const char *label, GCancellable *cancellable)
{
  GtkWidget *bar =
      g_object_new (GTK_TYPE_BOX, "spacing", 12, "css-classes", (const char *[]){ "osd", "progress-pill", NULL }, NULL);
  GtkWidget *cancel = gtk_button_new_with_label (_ ("Cancel"));

  gtk_box_append (GTK_BOX (bar), g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, NULL));
  gtk_box_append (GTK_BOX (bar), g_object_new (GTK_TYPE_LABEL, "label", label, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                               "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (bar), cancel);
  g_signal_connect_object (cancel, "clicked", G_CALLBACK (g_cancellable_cancel), cancellable, G_CONNECT_SWAPPED);
  gtk_box_append (self->progress_bars, bar);
  return g_object_ref (bar);
}

void
fl_window_end_progress (GtkWidget *progress)
{
  GtkWidget *parent = gtk_widget_get_parent (progress);

  if (parent)
    gtk_box_remove (GTK_BOX (parent), progress);
  g_object_unref (progress);
}
