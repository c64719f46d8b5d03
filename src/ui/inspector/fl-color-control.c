#include <glib/gi18n.h>

#include "fl-controls.h"
#include "fl-widgets.h"

#define SWATCH_SIZE 20
#define COLOR_KEY "fl-color"

/* Each hue from light to dark: two fills, a line and a text colour. */
static const struct
{
  const char *title;
  const char *shades[4];
} hues[] = {
  { N_ ("Gray"), { "#ffffff", "#e2e8f0", "#64748b", "#1e293b" } },
  { N_ ("Red"), { "#fee2e2", "#fca5a5", "#dc2626", "#991b1b" } },
  { N_ ("Orange"), { "#ffedd5", "#fdba74", "#ea580c", "#9a3412" } },
  { N_ ("Yellow"), { "#fef1c7", "#fcd34d", "#d19a2a", "#854d0e" } },
  { N_ ("Green"), { "#d7f5e1", "#86efac", "#16a34a", "#166534" } },
  { N_ ("Teal"), { "#d5f1f4", "#7dd8e3", "#0891b2", "#155e75" } },
  { N_ ("Blue"), { "#dbeafe", "#93c5fd", "#2563eb", "#1e3a8a" } },
  { N_ ("Purple"), { "#ebe5fd", "#c4b5fd", "#7c3aed", "#4c1d95" } },
};

static const char *const shade_titles[] = { N_ ("Lightest"), N_ ("Light"), N_ ("Strong"), N_ ("Dark") };

/* The swatch has the colour that an export will have, also in the dark style. */
static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const char *text = g_object_get_data (G_OBJECT (area), COLOR_KEY);
  GdkRGBA color;

  if (gdk_rgba_parse (&color, text))
    {
      gdk_cairo_set_source_rgba (cr, &color);
      cairo_paint (cr);
    }
  else if (text[0])
    {
      cairo_set_source_rgb (cr, 0.88, 0.11, 0.14);
      cairo_move_to (cr, 0, height);
      cairo_line_to (cr, width, 0);
      cairo_stroke (cr);
    }
}

static void
set_swatch (GtkWidget *swatch, const char *color)
{
  g_object_set_data_full (G_OBJECT (swatch), COLOR_KEY, g_strdup (color), g_free);
  gtk_widget_queue_draw (swatch);
}

static GtkWidget *
swatch_new (const char *color)
{
  GtkWidget *swatch = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE, "content-height", SWATCH_SIZE,
                                    "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "overflow",
                                    GTK_OVERFLOW_HIDDEN, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (swatch, "swatch");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch, NULL, NULL);
  set_swatch (swatch, color);
  return swatch;
}

static void
on_custom_response (GtkColorChooser *dialog, int response, GAction *action)
{
  if (response == GTK_RESPONSE_OK)
    {
      g_autofree char *css = NULL;
      GdkRGBA color;

      gtk_color_chooser_get_rgba (dialog, &color);
      css = gdk_rgba_to_string (&color);
      g_action_activate (action, g_variant_new_string (css));
    }
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
choose_custom (GtkWidget *button, const FlBinding *binding)
{
  g_autoptr (GVariant) state = g_action_get_state (binding->action);
  GtkWidget *dialog =
      g_object_new (GTK_TYPE_COLOR_CHOOSER_DIALOG, "title", _ (binding->control->name), "transient-for",
                    binding->window, "use-header-bar", TRUE, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  GdkRGBA color;

  fl_popover_close_around (button);
  if (gdk_rgba_parse (&color, g_variant_get_string (state, NULL)))
    gtk_color_chooser_set_rgba (GTK_COLOR_CHOOSER (dialog), &color);
  g_object_set (dialog, "show-editor", TRUE, NULL);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_custom_response), binding->action, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

static GtkWidget *
build_swatches (const FlBinding *binding)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);

  gtk_widget_add_css_class (grid, "swatches");
  for (guint hue = 0; hue < G_N_ELEMENTS (hues); hue++)
    for (guint shade = 0; shade < G_N_ELEMENTS (shade_titles); shade++)
      {
        /* Translators: a colour's hue and its shade, as in "Blue, Light". */
        g_autofree char *name = g_strdup_printf (C_ ("color", "%s, %s"), _ (hues[hue].title), _ (shade_titles[shade]));
        const char *color = hues[hue].shades[shade];

        gtk_grid_attach (GTK_GRID (grid),
                         fl_control_choice (binding, swatch_new (color), hue + shade == 0 ? _ ("White") : name, color),
                         hue, shade, 1, 1);
      }
  return grid;
}

static GtkWidget *
build_popover (gpointer data)
{
  const FlBinding *binding = data;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *others = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  GtkWidget *custom = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Custom…"), "has-frame", FALSE, NULL);

  g_signal_connect (custom, "clicked", G_CALLBACK (choose_custom), data);
  gtk_box_append (GTK_BOX (others),
                  fl_control_choice (binding, gtk_label_new (_ ("Theme")), _ ("Use the Theme’s Color"), ""));
  if (!g_str_equal (binding->control->action, "text-color"))
    gtk_box_append (GTK_BOX (others), fl_control_choice (binding, gtk_label_new (_ ("None")), _ ("No Color"), "none"));
  gtk_box_append (GTK_BOX (others), custom);
  gtk_box_append (GTK_BOX (box), build_swatches (binding));
  gtk_box_append (GTK_BOX (box), others);
  return g_object_new (GTK_TYPE_POPOVER, "child", box, NULL);
}

static void
show_color (const FlBinding *binding, GVariant *state)
{
  GtkWidget *box = gtk_menu_button_get_child (GTK_MENU_BUTTON (binding->widget));
  const char *color = g_variant_get_string (state, NULL);

  set_swatch (gtk_widget_get_first_child (box), color);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), color[0] == '#' ? color
                                                                   : color[0]      ? _ ("None")
                                                                                   : _ ("Mixed"));
}

GtkWidget *
fl_control_color (FlWindow *window, const FlControl *control)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *button = fl_control_drop_down (control, box);

  gtk_box_append (GTK_BOX (box), swatch_new (""));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", TRUE, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
  fl_menu_button_set_builder (GTK_MENU_BUTTON (button), build_popover,
                              fl_control_bind (window, control, button, show_color));
  return button;
}
