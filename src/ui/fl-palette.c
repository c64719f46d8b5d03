#include "fl-palette.h"

#include "fl-pickers.h"
#include "fl-preview.h"
#include "fl-widgets.h"

#define ICON_WIDTH 34
#define ICON_HEIGHT 24
#define SHAPE_KEY "fl-shape"

/* NULL is a separator. */
static const char *const at_hand[] = {
  "process", "decision", "terminator", "data", "ellipse", "document",  "database",
  NULL,      "note",     "text",       NULL,   "lane",    "container",
};

static void
draw_icon (FlPreview *icon, GParamSpec *pspec, GAction *theme)
{
  g_autoptr (GVariant) name = g_action_get_state (theme);

  fl_preview_show_shape (icon, fl_theme_find (g_variant_get_string (name, NULL)),
                         g_object_get_data (G_OBJECT (icon), SHAPE_KEY));
}

static GtkWidget *
shape_button (FlWindow *window, const char *name)
{
  g_autofree char *action = g_strconcat ("win.add-shape::", name, NULL);
  GAction *theme = g_action_map_lookup_action (G_ACTION_MAP (window), "theme");
  GtkWidget *icon = fl_preview_new (ICON_WIDTH, ICON_HEIGHT);
  GtkWidget *button = fl_button_new (GTK_TYPE_BUTTON, icon, fl_shape_title (name), action);

  g_object_set_data (G_OBJECT (icon), SHAPE_KEY, (gpointer) name);
  g_signal_connect_object (theme, "notify::state", G_CALLBACK (draw_icon), icon, G_CONNECT_SWAPPED);
  draw_icon (FL_PREVIEW (icon), NULL, theme);
  gtk_widget_add_css_class (button, "flat");
  fl_shape_offer_drag (button, name);
  return button;
}

void
fl_palette_fill (FlWindow *window, GtkBox *strip, GtkMenuButton *more)
{
  for (guint i = 0; i < G_N_ELEMENTS (at_hand); i++)
    gtk_box_append (strip,
                    at_hand[i] ? shape_button (window, at_hand[i]) : gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_menu_button_set_direction (
      more, gtk_widget_get_direction (GTK_WIDGET (more)) == GTK_TEXT_DIR_RTL ? GTK_ARROW_LEFT : GTK_ARROW_RIGHT);
  fl_menu_button_set_builder (more, (FlPopoverFunc) fl_picker_new_for_adding, window);
}
