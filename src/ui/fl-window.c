#include "fl-window.h"

#include <glib/gi18n.h>

#include "fl-actions.h"
#include "fl-application.h"
#include "fl-arrange.h"
#include "fl-bulk-job.h"
#include "fl-canvas.h"
#include "fl-clipboard.h"
#include "fl-files.h"
#include "fl-find-bar.h"
#include "fl-inspector.h"
#include "fl-keys.h"
#include "fl-menus.h"
#include "fl-page-bar.h"
#include "fl-palette.h"
#include "fl-properties.h"
#include "fl-templates.h"

struct _FlWindow
{
  AdwApplicationWindow parent_instance;
  GSignalGroup *editor_signals;
  guint refresh_source;
  AdwToast *toast; /* weak: the latest */

  AdwWindowTitle *heading;
  GtkWidget *undo_button, *redo_button;
  GtkMenuButton *primary_button, *recent_button, *zoom_button, *more_shapes;
  GtkBox *banners, *progress_bars, *palette;
  AdwBin *find_bin;
  AdwToastOverlay *toasts;
  FlCanvas *canvas;
  FlPageBar *page_bar;
  GtkLabel *zoom_label;
  GtkWidget *sidebar;
  FlInspector *inspector;
};

G_DEFINE_FINAL_TYPE (FlWindow, fl_window, ADW_TYPE_APPLICATION_WINDOW)

static void
show_history (FlWindow *self)
{
  FlDocument *document = fl_editor_get_document (fl_window_get_editor (self));
  const char *undone = fl_document_undo_label (document), *redone = fl_document_redo_label (document);
  g_autofree char *undo = undone ? g_strdup_printf (_ ("Undo: %s"), undone) : g_strdup (_ ("Undo"));
  g_autofree char *redo = redone ? g_strdup_printf (_ ("Redo: %s"), redone) : g_strdup (_ ("Redo"));

  gtk_widget_set_tooltip_text (self->undo_button, undo);
  gtk_widget_set_tooltip_text (self->redo_button, redo);
}

static void
refresh_inspector (FlWindow *self)
{
  if (gtk_widget_get_visible (self->sidebar))
    fl_inspector_refresh (self->inspector, self);
}

static void
refresh (FlWindow *self)
{
  g_clear_handle_id (&self->refresh_source, g_source_remove);
  fl_properties_refresh (self);
  fl_actions_refresh (self);
  fl_clipboard_refresh (self);
  refresh_inspector (self);
  show_history (self);
}

/* Many changes can come between two frames. */
static void
queue_refresh (FlWindow *self)
{
  if (!self->refresh_source && self->editor_signals)
    self->refresh_source = g_idle_add_once ((GSourceOnceFunc) refresh, self);
}

/* The next key must find its action enabled, however soon it comes. */
static gboolean
refresh_before_key (FlWindow *self)
{
  if (self->refresh_source && !fl_canvas_is_typing (self->canvas))
    refresh (self);
  return GDK_EVENT_PROPAGATE;
}

static void
on_pages_changed (FlWindow *self)
{
  fl_page_bar_refresh (self->page_bar);
  queue_refresh (self);
}

static void
follow_editor (FlWindow *self)
{
  g_signal_group_set_target (self->editor_signals, fl_window_get_editor (self));
  fl_page_bar_refresh (self->page_bar);
  refresh (self);
}

static void
show_zoom (FlWindow *self)
{
  /* Translators: the zoom, in percent. */
  g_autofree char *text = g_strdup_printf (_ ("%.0f%%"), fl_canvas_get_zoom (self->canvas) * 100);

  gtk_label_set_text (self->zoom_label, text);
}

static void
on_find (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FlWindow *self = data;

  if (!adw_bin_get_child (self->find_bin))
    adw_bin_set_child (self->find_bin, fl_find_bar_new (self->canvas));
  fl_find_bar_open (FL_FIND_BAR (adw_bin_get_child (self->find_bin)),
                    g_str_has_suffix (g_action_get_name (G_ACTION (action)), "replace"));
}

static void
on_templates (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  fl_templates_present (self);
}

static void
on_pick_new_shape (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_menu_button_popup (FL_WINDOW (self)->more_shapes);
}

/* Each window has its own value, and a new window starts with the one last chosen. */
static void
add_view_option (FlWindow *self, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_settings_bind (fl_application_get_settings (), name, object, property,
                   G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_NO_SENSITIVITY);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

static void
add_actions (FlWindow *self)
{
  static const GActionEntry entries[] = {
    { "find", on_find },
    { "find-and-replace", on_find },
    { "templates", on_templates },
    { "pick-new-shape", on_pick_new_shape },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  add_view_option (self, "show-inspector", self->sidebar, "visible");
  add_view_option (self, "show-grid", self->canvas, "show-grid");
  add_view_option (self, "snap-to-grid", self->canvas, "snap-to-grid");
  add_view_option (self, "show-minimap", self->canvas, "show-minimap");
  fl_properties_install (self);
  fl_actions_install (self);
  fl_arrange_install (self);
  fl_clipboard_install (self);
  fl_page_bar_install (self->page_bar, self);
  fl_keys_install_for_window (self);
}

static void
connect_signals (FlWindow *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (refresh_before_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  self->editor_signals = g_signal_group_new (FL_TYPE_EDITOR);
  g_signal_group_connect_swapped (self->editor_signals, "settled", G_CALLBACK (queue_refresh), self);
  g_signal_group_connect_swapped (self->editor_signals, "selection-changed", G_CALLBACK (queue_refresh), self);
  g_signal_group_connect_swapped (self->editor_signals, "pages-changed", G_CALLBACK (on_pages_changed), self);
  g_signal_group_connect_swapped (self->editor_signals, "bulk-edit", G_CALLBACK (fl_bulk_job_start), self);
  g_signal_connect_swapped (self->canvas, "notify::editor", G_CALLBACK (follow_editor), self);
  g_signal_connect_swapped (self->canvas, "notify::zoom", G_CALLBACK (show_zoom), self);
  g_signal_connect_swapped (self->canvas, "message", G_CALLBACK (fl_window_toast), self);

  /* A style may have been copied in another window. */
  g_signal_connect (self, "notify::is-active", G_CALLBACK (queue_refresh), NULL);
  g_signal_connect_swapped (self->sidebar, "notify::visible", G_CALLBACK (refresh_inspector), self);
}

static void
restore_size (GtkWindow *window)
{
  GSettings *settings = fl_application_get_settings ();

  gtk_window_set_default_size (window, g_settings_get_int (settings, "window-width"),
                               g_settings_get_int (settings, "window-height"));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (window);
}

static void
fl_window_unmap (GtkWidget *widget)
{
  GSettings *settings = fl_application_get_settings ();
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (widget), &width, &height);
  g_settings_set_int (settings, "window-width", width);
  g_settings_set_int (settings, "window-height", height);
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (GTK_WINDOW (widget)));
  GTK_WIDGET_CLASS (fl_window_parent_class)->unmap (widget);
}

static void
fl_window_dispose (GObject *object)
{
  FlWindow *self = FL_WINDOW (object);

  if (self->editor_signals)
    g_signal_handlers_disconnect_by_data (self->canvas, self);
  g_clear_object (&self->editor_signals);
  g_clear_handle_id (&self->refresh_source, g_source_remove);
  g_clear_weak_pointer (&self->toast);
  G_OBJECT_CLASS (fl_window_parent_class)->dispose (object);
}

static void
fl_window_class_init (FlWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_window_dispose;
  widget_class->unmap = fl_window_unmap;
  g_type_ensure (FL_TYPE_CANVAS);
  g_type_ensure (FL_TYPE_INSPECTOR);
  g_type_ensure (FL_TYPE_PAGE_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, FL_RESOURCE_PATH "/fl-window.ui");
  gtk_widget_class_bind_template_child (widget_class, FlWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, primary_button);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, recent_button);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, zoom_button);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, more_shapes);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, banners);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, progress_bars);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, palette);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, find_bin);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, canvas);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, page_bar);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, zoom_label);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, inspector);
}

static void
fl_window_init (FlWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  restore_size (GTK_WINDOW (self));
  add_actions (self);
  fl_palette_fill (self, self->palette, self->more_shapes);
  fl_menus_install (self, self->primary_button, self->recent_button, self->zoom_button);
  connect_signals (self);
  follow_editor (self);
  show_zoom (self);
  fl_window_set_heading (self, _ ("Untitled Chart"), NULL, FALSE);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->canvas));
}

FlWindow *
fl_window_new (GtkApplication *application, FlDocument *document)
{
  FlWindow *self = g_object_new (FL_TYPE_WINDOW, "application", application, NULL);

  if (document)
    {
      g_autoptr (FlEditor) editor = fl_editor_new (document);

      fl_canvas_set_editor (self->canvas, editor);
    }
  fl_files_attach (self);
  return self;
}

FlEditor *
fl_window_get_editor (FlWindow *self)
{
  return fl_canvas_get_editor (self->canvas);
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

  /* Old news would otherwise come back when this toast has gone. */
  if (self->toast && !adw_toast_get_button_label (self->toast))
    adw_toast_dismiss (self->toast);
  g_set_weak_pointer (&self->toast, toast);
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
