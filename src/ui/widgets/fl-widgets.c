#include "fl-widgets.h"

#define FOCUS_KEY "fl-earlier-focus"

typedef struct
{
  FlPopoverFunc build;
  gpointer data;
} Builder;

void
fl_widget_set_spoken_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

GtkWidget *
fl_button_new (GType type, GtkWidget *child, const char *name, const char *detailed_action)
{
  GtkWidget *button = g_object_new (type, "child", child, "focus-on-click", FALSE, NULL);

  if (GTK_IS_IMAGE (child))
    gtk_widget_add_css_class (button, "image-button");
  gtk_widget_set_tooltip_text (button, name);
  fl_widget_set_spoken_name (button, name);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), detailed_action);
  return button;
}

static void
remember_focus (GtkWidget *popover)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (popover));

  g_object_set_data_full (G_OBJECT (popover), FOCUS_KEY, focus ? g_object_ref (focus) : NULL,
                          focus ? g_object_unref : NULL);
}

/* GTK 4.22 names a menu item after a label that it hides from screen readers, which leaves it with no name. */
static void
name_menu_items (GtkWidget *widget)
{
  gboolean is_item = g_str_equal (gtk_widget_get_css_name (widget), "modelbutton");

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child; child = gtk_widget_get_next_sibling (child))
    if (is_item && GTK_IS_LABEL (child))
      {
        gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
        fl_widget_set_spoken_name (widget, gtk_label_get_text (GTK_LABEL (child)));
        is_item = FALSE;
      }
    else
      name_menu_items (child);
}

static void
set_up_popover (GtkWidget *popover)
{
  if (GTK_IS_POPOVER_MENU (popover))
    g_signal_connect (popover, "show", G_CALLBACK (name_menu_items), NULL);
  /* With no compositor, the strip beside an arrow would be black. */
  if (!gdk_display_is_composited (gtk_widget_get_display (popover)))
    gtk_popover_set_has_arrow (GTK_POPOVER (popover), FALSE);
}

static void
restore_focus (GtkWidget *popover)
{
  g_autoptr (GtkWidget) focus = g_object_steal_data (G_OBJECT (popover), FOCUS_KEY);

  if (focus && gtk_widget_get_mapped (focus))
    gtk_widget_grab_focus (focus);
}

static void
prepare_popover (GtkMenuButton *button, gpointer data)
{
  const Builder *builder = data;

  if (!gtk_menu_button_get_popover (button))
    {
      GtkWidget *popover = builder->build (builder->data);

      gtk_menu_button_set_popover (button, popover);
      set_up_popover (popover);
      g_signal_connect_after (popover, "closed", G_CALLBACK (restore_focus), NULL);
    }
  remember_focus (GTK_WIDGET (gtk_menu_button_get_popover (button)));
}

void
fl_menu_button_set_builder (GtkMenuButton *button, FlPopoverFunc build, gpointer data)
{
  Builder builder = { build, data };

  gtk_widget_set_focus_on_click (GTK_WIDGET (button), FALSE);
  gtk_widget_set_focus_on_click (gtk_widget_get_first_child (GTK_WIDGET (button)), FALSE);
  gtk_menu_button_set_create_popup_func (button, prepare_popover, g_memdup2 (&builder, sizeof builder), g_free);
}

static gboolean
unparent_popover (gpointer popover)
{
  gtk_widget_unparent (popover);
  return G_SOURCE_REMOVE;
}

/* A menu closes before it activates its item, which needs the parent to find the action. */
static void
discard_popover (GtkWidget *popover)
{
  restore_focus (popover);
  g_idle_add_full (G_PRIORITY_DEFAULT, unparent_popover, g_object_ref (popover), g_object_unref);
}

void
fl_popover_show_once (GtkWidget *popover, GtkWidget *parent, const GdkRectangle *area)
{
  gtk_widget_set_parent (popover, parent);
  gtk_popover_set_pointing_to (GTK_POPOVER (popover), area);
  set_up_popover (popover);
  remember_focus (popover);
  g_signal_connect_after (popover, "closed", G_CALLBACK (discard_popover), NULL);
  g_signal_connect_object (parent, "unmap", G_CALLBACK (gtk_widget_unparent), popover, G_CONNECT_SWAPPED);
  gtk_popover_popup (GTK_POPOVER (popover));
}

void
fl_popover_close_around (GtkWidget *widget)
{
  GtkWidget *popover = gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER);

  if (popover)
    gtk_popover_popdown (GTK_POPOVER (popover));
}
