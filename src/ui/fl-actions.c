#include "fl-actions.h"

#include "fl-canvas.h"
#include "fl-commands.h"
#include "fl-pickers.h"
#include "fl-widgets.h"

static void
focus_chart (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gtk_widget_grab_focus (GTK_WIDGET (fl_window_get_canvas (window)));
}

static void
run_command (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  fl_editor_run (fl_window_get_editor (window), fl_command_find (g_action_get_name (G_ACTION (action))));
}

static void
add_shape (GSimpleAction *action, GVariant *name, gpointer window)
{
  focus_chart (NULL, NULL, window);
  fl_editor_add_shape (fl_window_get_editor (window), g_variant_get_string (name, NULL), NULL);
}

static void
choose_shape (GSimpleAction *action, GVariant *name, gpointer window)
{
  fl_editor_choose_shape (fl_window_get_editor (window), fl_shape_find (g_variant_get_string (name, NULL)));
}

static void
link_to (GSimpleAction *action, GVariant *id, gpointer window)
{
  fl_editor_link (fl_window_get_editor (window), g_variant_get_uint32 (id));
}

static void
ask_about_selection (FlWindow *window, GtkWidget *picker)
{
  FlCanvas *canvas = fl_window_get_canvas (window);
  GdkRectangle area;

  fl_editor_finish (fl_window_get_editor (window));
  area = fl_canvas_get_selection_area (canvas);
  fl_popover_show_once (picker, GTK_WIDGET (canvas), &area);
}

static gboolean
has_one_box (FlWindow *window)
{
  const FlItem *item = fl_editor_get_selected (fl_window_get_editor (window));

  return item && fl_item_is_box (item);
}

static void
pick_shape (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ask_about_selection (window, fl_picker_new_for_changing (window));
}

static void
pick_link (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ask_about_selection (window, fl_picker_new_for_linking (window));
}

static void
take_connector_back (FlWindow *window)
{
  fl_editor_choose_shape (fl_window_get_editor (window), NULL);
}

static void
ask_for_ending (FlWindow *window, double x, double y, GtkWidget *canvas)
{
  GtkWidget *picker = fl_picker_new_for_ending (window);

  g_signal_connect_object (picker, "dismissed", G_CALLBACK (take_connector_back), window, G_CONNECT_SWAPPED);
  fl_popover_show_once (picker, canvas, &(GdkRectangle){ x, y, 1, 1 });
}

static void
zoom_in (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  fl_canvas_zoom_step (fl_window_get_canvas (window), 1);
}

static void
zoom_out (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  fl_canvas_zoom_step (fl_window_get_canvas (window), -1);
}

static void
zoom (GSimpleAction *action, GVariant *factor, gpointer window)
{
  fl_canvas_set_zoom (fl_window_get_canvas (window), g_variant_get_double (factor));
}

static void
zoom_to_fit (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  fl_canvas_zoom_to_fit (fl_window_get_canvas (window));
}

void
fl_actions_install (FlWindow *window)
{
  static const GActionEntry entries[] = {
    { "focus-chart", focus_chart }, { "add-shape", add_shape, "s" }, { "choose-shape", choose_shape, "s" },
    { "link-to", link_to, "u" },    { "pick-shape", pick_shape },    { "pick-link", pick_link },
    { "zoom-in", zoom_in },         { "zoom-out", zoom_out },        { "zoom", zoom, "d" },
    { "zoom-to-fit", zoom_to_fit },
  };
  GActionMap *map = G_ACTION_MAP (window);
  guint n_commands;
  const FlCommand *commands = fl_commands (&n_commands);

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), window);
  for (guint i = 0; i < n_commands; i++)
    if (!g_action_map_lookup_action (map, commands[i].name))
      g_action_map_add_action_entries (map, &(GActionEntry){ commands[i].name, run_command }, 1, window);
  g_signal_connect_object (fl_window_get_canvas (window), "choose-shape", G_CALLBACK (ask_for_ending), window,
                           G_CONNECT_SWAPPED);
}

void
fl_action_set_enabled (FlWindow *window, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), name)), enabled);
}

void
fl_actions_refresh (FlWindow *window)
{
  GActionGroup *group = G_ACTION_GROUP (window);
  FlEditor *editor = fl_window_get_editor (window);
  guint n_commands;
  const FlCommand *commands = fl_commands (&n_commands);

  for (guint i = 0; i < n_commands; i++)
    if (!g_action_group_get_action_state_type (group, commands[i].name))
      fl_action_set_enabled (window, commands[i].name, fl_editor_can_run (editor, &commands[i]));
  fl_action_set_enabled (window, "pick-shape", g_action_group_get_action_enabled (group, "shape"));
  fl_action_set_enabled (window, "pick-link", has_one_box (window));
}
