#include "fl-controls.h"

#include <glib/gi18n.h>

#include "fl-pickers.h"
#include "fl-preview.h"
#include "fl-properties.h"
#include "fl-widgets.h"

#define LINE_WIDTH 64
#define LINE_HEIGHT 18
#define LINE_COLUMNS 2
#define THEME_WIDTH 100
#define THEME_HEIGHT 26

typedef struct
{
  FlBinding binding;
  FlShowFunc show;
} Watch;

static void
show_state (GtkWidget *widget)
{
  const Watch *watch = g_object_get_data (G_OBJECT (widget), "fl-watch");
  g_autoptr (GVariant) state = g_action_get_state (watch->binding.action);

  watch->show (&watch->binding, state);
}

FlBinding *
fl_control_bind (FlWindow *window, const FlControl *control, GtkWidget *widget, FlShowFunc show)
{
  Watch *watch = g_new (Watch, 1);

  *watch =
      (Watch){ { window, control, g_action_map_lookup_action (G_ACTION_MAP (window), control->action), widget }, show };
  g_object_set_data_full (G_OBJECT (widget), "fl-watch", watch, g_free);
  g_signal_connect_object (watch->binding.action, "notify::state", G_CALLBACK (show_state), widget, G_CONNECT_SWAPPED);
  show_state (widget);
  return &watch->binding;
}

static char *
detailed_name (const FlControl *control, const char *value)
{
  return g_strdup_printf ("win.%s('%s')", control->action, value);
}

GtkWidget *
fl_control_drop_down (const FlControl *control, GtkWidget *child)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", child, "always-show-arrow", TRUE, NULL);

  gtk_widget_set_hexpand (child, TRUE);
  gtk_widget_set_halign (gtk_widget_get_parent (child), GTK_ALIGN_FILL);
  fl_widget_set_spoken_name (button, _ (control->name));
  return button;
}

GtkWidget *
fl_control_choice (const FlBinding *binding, GtkWidget *child, const char *name, const char *value)
{
  g_autofree char *action = detailed_name (binding->control, value);
  GtkWidget *button = fl_button_new (value[0] ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, child, name, action);

  gtk_widget_add_css_class (button, "flat");
  g_signal_connect (button, "clicked", G_CALLBACK (fl_popover_close_around), NULL);
  return button;
}

static double
number_of (const FlBinding *binding)
{
  g_autoptr (GVariant) state = g_action_get_state (binding->action);

  return g_variant_get_double (state);
}

static void
on_number_changed (GtkSpinButton *spin, const FlBinding *binding)
{
  g_action_activate (binding->action, g_variant_new_double (gtk_spin_button_get_value (spin)));
}

static void
write_number (GtkEditable *spin, double value)
{
  g_autofree char *text =
      value == FL_MIXED_NUMBER ? g_strdup ("") : g_strdup_printf ("%.7g", round (value * 100) / 100);

  if (!g_str_equal (text, gtk_editable_get_text (spin)))
    gtk_editable_set_text (spin, text);
}

static gboolean
on_number_output (GtkSpinButton *spin, const FlBinding *binding)
{
  write_number (GTK_EDITABLE (spin),
                number_of (binding) == FL_MIXED_NUMBER ? FL_MIXED_NUMBER : gtk_spin_button_get_value (spin));
  return TRUE;
}

/* Leaving the field must not change what is mixed, or what is only shown rounded. */
static int
on_number_input (GtkSpinButton *spin, double *value)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (spin));
  char *end;
  double typed = g_strtod (text, &end);

  *value = gtk_spin_button_get_value (spin);
  if (end != text && fabs (typed - *value) > 0.005)
    *value = typed;
  return TRUE;
}

static void
show_number (const FlBinding *binding, GVariant *state)
{
  double value = g_variant_get_double (state);

  g_signal_handlers_block_by_func (binding->widget, on_number_changed, (gpointer) binding);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (binding->widget), value);
  g_signal_handlers_unblock_by_func (binding->widget, on_number_changed, (gpointer) binding);
  write_number (GTK_EDITABLE (binding->widget), value);
}

/* The wheel scrolls the inspector, and never changes a number that happens to pass under the pointer. */
static void
ignore_wheel (GtkWidget *spin)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (spin);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

GtkWidget *
fl_control_number (FlWindow *window, const FlControl *control)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (control->min, control->max, control->step);
  FlBinding *binding;

  g_object_set (spin, "numeric", FALSE, "enable-undo", FALSE, "width-chars", 3, "max-width-chars", 3, NULL);
  binding = fl_control_bind (window, control, spin, show_number);
  g_signal_connect (spin, "value-changed", G_CALLBACK (on_number_changed), binding);
  g_signal_connect (spin, "output", G_CALLBACK (on_number_output), binding);
  g_signal_connect (spin, "input", G_CALLBACK (on_number_input), NULL);
  g_signal_connect_object (gtk_editable_get_delegate (GTK_EDITABLE (spin)), "activate",
                           G_CALLBACK (gtk_widget_grab_focus), fl_window_get_canvas (window),
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  ignore_wheel (spin);
  fl_widget_set_spoken_name (spin, _ (control->name));
  return spin;
}

GtkWidget *
fl_control_switch (FlWindow *window, const FlControl *control)
{
  g_autofree char *action = g_strconcat ("win.", control->action, NULL);
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "action-name", action, "halign", GTK_ALIGN_END, "valign",
                                    GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);

  fl_widget_set_spoken_name (toggle, _ (control->name));
  return toggle;
}

static GtkWidget *
value_label (void)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
}

/* With no @title, says that the selection is mixed. */
static void
show_title (const FlBinding *binding, const char *title)
{
  GtkWidget *label = gtk_menu_button_get_child (GTK_MENU_BUTTON (binding->widget));
  const char *text = title && title[0] ? title : _ ("Mixed");

  gtk_label_set_text (GTK_LABEL (label), text);
  gtk_widget_set_tooltip_text (binding->widget, text);
}

static void
show_option (const FlBinding *binding, GVariant *state)
{
  const FlOption *option = binding->control->options;

  while (option->value && !g_str_equal (option->value, g_variant_get_string (state, NULL)))
    option++;
  show_title (binding, option->value ? _ (option->title) : NULL);
}

static GtkWidget *
build_menu (gpointer data)
{
  const FlBinding *binding = data;
  g_autoptr (GMenu) menu = g_menu_new ();

  for (const FlOption *option = binding->control->options; option->value; option++)
    {
      g_autofree char *action = detailed_name (binding->control, option->value);

      g_menu_append (menu, _ (option->title), action);
    }
  return gtk_popover_menu_new_from_model (G_MENU_MODEL (menu));
}

static GtkWidget *
drop_down_new (FlWindow *window, const FlControl *control, GtkWidget *child, FlShowFunc show, FlPopoverFunc build)
{
  GtkWidget *button = fl_control_drop_down (control, child);

  fl_menu_button_set_builder (GTK_MENU_BUTTON (button), build, fl_control_bind (window, control, button, show));
  return button;
}

GtkWidget *
fl_control_menu (FlWindow *window, const FlControl *control)
{
  return drop_down_new (window, control, value_label (), show_option, build_menu);
}

static void
show_font (const FlBinding *binding, GVariant *state)
{
  show_title (binding, g_variant_get_string (state, NULL));
}

static GtkWidget *
build_fonts (gpointer data)
{
  return fl_picker_new_for_fonts (((const FlBinding *) data)->window);
}

GtkWidget *
fl_control_font (FlWindow *window, const FlControl *control)
{
  return drop_down_new (window, control, value_label (), show_font, build_fonts);
}

static void
show_shape (const FlBinding *binding, GVariant *state)
{
  show_title (binding, fl_shape_title (g_variant_get_string (state, NULL)));
}

static GtkWidget *
build_shapes (gpointer data)
{
  return fl_picker_new_for_changing (((const FlBinding *) data)->window);
}

GtkWidget *
fl_control_shape (FlWindow *window, const FlControl *control)
{
  return drop_down_new (window, control, value_label (), show_shape, build_shapes);
}

static void
draw_line (GtkWidget *preview, const FlControl *control, GVariant *value)
{
  FlStyle style = { 0 };

  fl_preview_show_line (FL_PREVIEW (preview),
                        fl_properties_parse_style (control->action, value, &style) ? &style : NULL);
}

static void
show_line (const FlBinding *binding, GVariant *state)
{
  draw_line (gtk_menu_button_get_child (GTK_MENU_BUTTON (binding->widget)), binding->control, state);
}

static GtkWidget *
build_lines (gpointer data)
{
  const FlBinding *binding = data;
  const FlOption *options = binding->control->options;
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2, NULL);

  for (int i = 0; options[i].value; i++)
    {
      g_autoptr (GVariant) value = g_variant_ref_sink (g_variant_new_string (options[i].value));
      GtkWidget *preview = fl_preview_new (LINE_WIDTH, LINE_HEIGHT);

      draw_line (preview, binding->control, value);
      gtk_grid_attach (GTK_GRID (grid), fl_control_choice (binding, preview, _ (options[i].title), options[i].value),
                       i % LINE_COLUMNS, i / LINE_COLUMNS, 1, 1);
    }
  return g_object_new (GTK_TYPE_POPOVER, "child", grid, NULL);
}

GtkWidget *
fl_control_line (FlWindow *window, const FlControl *control)
{
  return drop_down_new (window, control, fl_preview_new (LINE_WIDTH, LINE_HEIGHT), show_line, build_lines);
}

static GtkWidget *
linked_box (void)
{
  return g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "css-classes",
                       (const char *[]){ "horizontal", "linked", NULL }, NULL);
}

/* Left stays on the left in a right-to-left window. */
static void
link_button (GtkWidget *box, const FlControl *control, GtkWidget *button)
{
  gboolean mirrors =
      gtk_widget_get_direction (box) == GTK_TEXT_DIR_RTL && g_str_has_suffix (control->options[0].value, "left");

  (mirrors ? gtk_box_prepend : gtk_box_append) (GTK_BOX (box), button);
}

GtkWidget *
fl_control_toggles (FlWindow *window, const FlControl *control)
{
  GtkWidget *box = linked_box ();

  for (const FlOption *option = control->options; option->value; option++)
    {
      g_autofree char *action = detailed_name (control, option->value);

      link_button (box, control,
                   fl_button_new (GTK_TYPE_TOGGLE_BUTTON, gtk_image_new_from_icon_name (option->icon),
                                  _ (option->title), action));
    }
  return box;
}

GtkWidget *
fl_control_buttons (FlWindow *window, const FlControl *control)
{
  GtkWidget *box = linked_box ();

  for (const FlOption *option = control->options; option->value; option++)
    {
      g_autofree char *action = g_strconcat ("win.", option->value, NULL);
      gboolean has_state = g_action_group_get_action_state_type (G_ACTION_GROUP (window), option->value) != NULL;
      GtkWidget *child = option->icon ? gtk_image_new_from_icon_name (option->icon)
                                      : g_object_new (GTK_TYPE_LABEL, "label", _ (option->title), "ellipsize",
                                                      PANGO_ELLIPSIZE_END, NULL);

      link_button (
          box, control,
          fl_button_new (has_state ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, child, _ (option->title), action));
    }
  return box;
}

GtkWidget *
fl_control_theme (FlWindow *window, const FlControl *control)
{
  const FlBinding binding = { window, control };
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  guint n_themes;
  const FlTheme *themes = fl_themes (&n_themes);

  for (guint i = 0; i < n_themes; i++)
    {
      const char *title = g_dpgettext2 (NULL, "theme", themes[i].title);
      GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6), *label = value_label ();
      GtkWidget *preview = fl_preview_new (THEME_WIDTH, THEME_HEIGHT);

      g_object_set (label, "label", title, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, NULL);
      fl_preview_show_theme (FL_PREVIEW (preview), &themes[i]);
      gtk_box_append (GTK_BOX (row), label);
      gtk_box_append (GTK_BOX (row), preview);
      gtk_box_append (GTK_BOX (list), fl_control_choice (&binding, row, title, themes[i].name));
    }
  return list;
}
