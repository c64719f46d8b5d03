#include "fl-page-bar.h"

#include <glib/gi18n.h>

#include "fl-actions.h"
#include "fl-commands.h"
#include "fl-menus.h"
#include "fl-widgets.h"

#define MAX_TAB_CHARS 24
#define MAX_NAME_CHARS 200

struct _FlPageBar
{
  AdwBin parent_instance;
  FlWindow *window;
  GtkBox *strip;
  GtkAdjustment *scroll;
  GPtrArray *tabs;
  guint reveal_callback;
};

G_DEFINE_FINAL_TYPE (FlPageBar, fl_page_bar, ADW_TYPE_BIN)

static FlEditor *
editor_of (FlPageBar *self)
{
  return fl_window_get_editor (self->window);
}

static const FlContents *
contents_of (FlPageBar *self)
{
  return fl_document_get_contents (fl_editor_get_document (editor_of (self)));
}

static guint
position_of (FlPageBar *self, gpointer controller)
{
  guint position = 0;

  g_ptr_array_find (self->tabs, gtk_event_controller_get_widget (controller), &position);
  return position;
}

static void
show_page (GSimpleAction *action, GVariant *value, gpointer data)
{
  guint position = g_variant_get_int32 (value);

  if (position < contents_of (data)->n_pages)
    fl_editor_show_page (editor_of (data), position);
}

static void
move_page (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  guint from = fl_editor_get_page_position (editor_of (data));

  fl_editor_move_page (editor_of (data), from,
                       g_str_has_suffix (g_action_get_name (G_ACTION (action)), "later") ? from + 1 : from - 1);
}

static void
finish_renaming (GtkEditable *entry, FlPageBar *self)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (entry)));

  fl_popover_close_around (GTK_WIDGET (entry));
  if (name[0])
    fl_editor_rename_page (editor_of (self), fl_editor_get_page_position (editor_of (self)), name);
}

static void
rename_page (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FlPageBar *self = data;
  guint position = fl_editor_get_page_position (editor_of (self));
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", contents_of (self)->pages[position].name, "max-length",
                                   MAX_NAME_CHARS, NULL);
  graphene_rect_t tab;

  fl_editor_finish (editor_of (self));
  fl_widget_set_spoken_name (entry, _ ("Page Name"));
  g_signal_connect (entry, "activate", G_CALLBACK (finish_renaming), self);
  if (!gtk_widget_compute_bounds (self->tabs->pdata[position], GTK_WIDGET (self), &tab))
    tab = *graphene_rect_zero ();
  fl_popover_show_once (
      g_object_new (GTK_TYPE_POPOVER, "child", entry, "position", GTK_POS_TOP, NULL), GTK_WIDGET (self),
      &(GdkRectangle){ CLAMP (tab.origin.x + tab.size.width / 2, 0, gtk_widget_get_width (GTK_WIDGET (self))), 0, 1,
                       1 });
  gtk_widget_grab_focus (entry);
}

static void
show_menu (FlPageBar *self, GtkWidget *tab, guint position, double x, double y)
{
  graphene_point_t at;

  fl_editor_show_page (editor_of (self), position);
  if (gtk_widget_compute_point (tab, GTK_WIDGET (self), &GRAPHENE_POINT_INIT (x, y), &at))
    fl_menus_show_context (GTK_WIDGET (self), "page", at.x, at.y);
}

static void
on_tab_pressed (GtkGesture *click, int n_presses, double x, double y, FlPageBar *self)
{
  if (gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (click)) == GDK_BUTTON_SECONDARY)
    show_menu (self, self->tabs->pdata[position_of (self, click)], position_of (self, click), x, y);
  else if (n_presses == 2)
    rename_page (NULL, NULL, self);
  else
    return;
  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
}

static gboolean
on_tab_key (GtkEventController *keys, guint key, guint code, GdkModifierType state, FlPageBar *self)
{
  if (key != GDK_KEY_Menu && !(key == GDK_KEY_F10 && (state & GDK_SHIFT_MASK)))
    return GDK_EVENT_PROPAGATE;
  show_menu (self, gtk_event_controller_get_widget (keys), position_of (self, keys), 0, 0);
  return GDK_EVENT_STOP;
}

static GdkContentProvider *
on_drag_prepare (GtkDragSource *source, double x, double y)
{
  GtkWidget *tab = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (source));
  g_autoptr (GdkPaintable) icon = gtk_widget_paintable_new (tab);

  gtk_drag_source_set_icon (source, icon, x, y);
  return gdk_content_provider_new_typed (GTK_TYPE_TOGGLE_BUTTON, tab);
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *tab, double x, double y, FlPageBar *self)
{
  guint from;

  if (!g_ptr_array_find (self->tabs, g_value_get_object (tab), &from))
    return FALSE;
  fl_editor_move_page (editor_of (self), from, position_of (self, target));
  return TRUE;
}

static void
add_controller (FlPageBar *self, GtkWidget *tab, gpointer controller, const char *signal, GCallback callback)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, signal, callback, self);
  gtk_widget_add_controller (tab, controller);
}

static void
append_tab (FlPageBar *self)
{
  GtkWidget *tab = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new (NULL), "has-frame", FALSE,
                                 "focus-on-click", FALSE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (tab), "i", self->tabs->len);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tab), "win.page");
  add_controller (self, tab, g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, NULL), "pressed",
                  G_CALLBACK (on_tab_pressed));
  add_controller (self, tab, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (on_tab_key));
  add_controller (self, tab, g_object_new (GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL), "prepare",
                  G_CALLBACK (on_drag_prepare));
  add_controller (self, tab, gtk_drop_target_new (GTK_TYPE_TOGGLE_BUTTON, GDK_ACTION_MOVE), "drop",
                  G_CALLBACK (on_drop));
  gtk_box_append (self->strip, tab);
  g_ptr_array_add (self->tabs, tab);
}

static void
name_tab (GtkWidget *tab, const char *name)
{
  GtkLabel *label = GTK_LABEL (gtk_button_get_child (GTK_BUTTON (tab)));
  gboolean is_long = g_utf8_strlen (name, -1) > MAX_TAB_CHARS;

  if (g_str_equal (gtk_label_get_text (label), name))
    return;
  g_object_set (label, "label", name, "single-line-mode", TRUE, "ellipsize",
                is_long ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, "width-chars", is_long ? MAX_TAB_CHARS : -1,
                "max-width-chars", MAX_TAB_CHARS, NULL);
  gtk_widget_set_tooltip_text (tab, is_long ? name : NULL);
  fl_widget_set_spoken_name (tab, name);
}

/* A new tab has no place until the next layout. */
static gboolean
reveal_current (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  FlPageBar *self = FL_PAGE_BAR (widget);
  GtkWidget *tab = self->tabs->pdata[fl_editor_get_page_position (editor_of (self))];
  graphene_rect_t bounds;

  if (gtk_widget_get_width (tab) == 0)
    return G_SOURCE_CONTINUE;
  if (gtk_widget_compute_bounds (tab, GTK_WIDGET (self->strip), &bounds))
    gtk_adjustment_clamp_page (self->scroll, bounds.origin.x, bounds.origin.x + bounds.size.width);
  self->reveal_callback = 0;
  return G_SOURCE_REMOVE;
}

void
fl_page_bar_refresh (FlPageBar *self)
{
  const FlContents *contents = contents_of (self);
  guint current = fl_editor_get_page_position (editor_of (self));

  while (self->tabs->len > contents->n_pages)
    gtk_box_remove (self->strip, g_ptr_array_steal_index (self->tabs, self->tabs->len - 1));
  while (self->tabs->len < contents->n_pages)
    append_tab (self);
  for (guint i = 0; i < contents->n_pages; i++)
    {
      g_autofree char *numbered = g_strdup_printf (_ ("Page %u"), i + 1);

      name_tab (self->tabs->pdata[i], contents->pages[i].name[0] ? contents->pages[i].name : numbered);
    }

  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->window), "page")),
                             g_variant_new_int32 (current));
  fl_action_set_enabled (self->window, "move-page-earlier", current > 0);
  fl_action_set_enabled (self->window, "move-page-later", current + 1 < contents->n_pages);
  if (contents->n_pages > 1 && !self->reveal_callback)
    self->reveal_callback = gtk_widget_add_tick_callback (GTK_WIDGET (self), reveal_current, NULL, NULL);
}

void
fl_page_bar_install (FlPageBar *self, FlWindow *window)
{
  static const GActionEntry entries[] = {
    { "page", NULL, "i", "0", show_page },
    { "rename-page", rename_page },
    { "move-page-earlier", move_page },
    { "move-page-later", move_page },
  };

  self->window = window;
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
}

/* A mouse has no sideways wheel. */
static gboolean
on_scroll (GtkAdjustment *scroll, double dx, double dy)
{
  gtk_adjustment_set_value (scroll,
                            gtk_adjustment_get_value (scroll) + dy * gtk_adjustment_get_step_increment (scroll));
  return dy != 0;
}

static void
fl_page_bar_finalize (GObject *object)
{
  g_ptr_array_unref (FL_PAGE_BAR (object)->tabs);
  G_OBJECT_CLASS (fl_page_bar_parent_class)->finalize (object);
}

static void
fl_page_bar_class_init (FlPageBarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_page_bar_finalize;
}

static void
fl_page_bar_init (FlPageBar *self)
{
  GtkEventController *wheel = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkScrolledWindow *scroller;

  self->tabs = g_ptr_array_new ();
  self->strip = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2));
  scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->strip, "hscrollbar-policy", GTK_POLICY_EXTERNAL,
                           "vscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-width", TRUE, NULL);
  self->scroll = gtk_scrolled_window_get_hadjustment (scroller);
  g_signal_connect_object (wheel, "scroll", G_CALLBACK (on_scroll), self->scroll, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self->strip), wheel);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (scroller));
}
