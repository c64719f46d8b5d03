#include "fl-keys.h"

#include <glib/gi18n.h>

#include "fl-commands.h"

#define LIST_WIDTH 620
#define LIST_HEIGHT 560

typedef enum
{
  DRAWING,
  MOVING,
  CONNECTORS,
  EDITING,
  VIEW,
  GENERAL,
  POINTER,
  N_GROUPS
} Group;

static const char *const group_titles[N_GROUPS] = {
  N_ ("Drawing"), N_ ("Selecting and Moving"), N_ ("Connectors"), N_ ("Editing"), N_ ("View and Pages"),
  N_ ("General"), N_ ("With the Pointer"),
};

typedef struct
{
  Group group;
  const char *title;
  const char *keys;   /* parted by spaces; the first is shown */
  const char *action; /* NULL if something else binds the keys */
  gboolean anywhere;
} Key;

static const Key keys[] = {
  { DRAWING, N_ ("Finish Typing, or Cancel a Drag"), "Escape", "win.focus-chart" },
  { DRAWING, N_ ("Change the Shape"), "s", "win.pick-shape" },
  { DRAWING, N_ ("Link to a Box by Its Text"), "l", "win.pick-link" },
  { DRAWING, N_ ("Add Any Shape"), "a", "win.pick-new-shape" },
  { MOVING, N_ ("Leave the Chart"), "Tab" },
  { EDITING, N_ ("Cut"), "<Control>x", "win.cut" },
  { EDITING, N_ ("Copy"), "<Control>c <Control>Insert", "win.copy" },
  { EDITING, N_ ("Paste"), "<Control>v <Shift>Insert", "win.paste" },
  { EDITING, N_ ("Find"), "<Control>f", "win.find", TRUE },
  { EDITING, N_ ("Find and Replace"), "<Control>h", "win.find-and-replace", TRUE },
  { EDITING, N_ ("Context Menu"), "<Shift>F10" },
  { VIEW, N_ ("Zoom In"), "<Control>plus <Control>equal <Control>KP_Add", "win.zoom-in", TRUE },
  { VIEW, N_ ("Zoom Out"), "<Control>minus <Control>KP_Subtract", "win.zoom-out", TRUE },
  { VIEW, N_ ("Actual Size"), "<Control>0 <Control>KP_0", "win.zoom(1.0)", TRUE },
  { VIEW, N_ ("Zoom to Fit"), "<Control>9 <Control>KP_9", "win.zoom-to-fit", TRUE },
  { VIEW, N_ ("Show the Inspector"), "F9", "win.show-inspector", TRUE },
  { VIEW, N_ ("Rename the Page"), "<Shift>F2", "win.rename-page", TRUE },
  { GENERAL, N_ ("New Chart"), "<Control>n", "app.new", TRUE },
  { GENERAL, N_ ("New from Template"), "<Control><Shift>n", "win.templates", TRUE },
  { GENERAL, N_ ("Open"), "<Control>o", "app.open", TRUE },
  { GENERAL, N_ ("Save"), "<Control>s", "win.save", TRUE },
  { GENERAL, N_ ("Save As"), "<Control><Shift>s", "win.save-as", TRUE },
  { GENERAL, N_ ("Export"), "<Control>e", "win.export", TRUE },
  { GENERAL, N_ ("Print"), "<Control>p", "win.print", TRUE },
  { GENERAL, N_ ("Main Menu"), "F10" },
  { GENERAL, N_ ("Keyboard Shortcuts"), "<Control>question", "app.shortcuts", TRUE },
  { GENERAL, N_ ("Close the Window"), "<Control>w", "window.close", TRUE },
  { GENERAL, N_ ("Quit"), "<Control>q", "app.quit", TRUE },
  { POINTER, N_ ("Click to Add to the Selection"), "Shift_L" },
  { POINTER, N_ ("Drag in Eight Directions Only"), "Shift_L" },
  { POINTER, N_ ("Drag Without Snapping"), "Control_L" },
  { POINTER, N_ ("Drag a Copy"), "Alt_L" },
  { POINTER, N_ ("Drag to Pan"), "space" },
  { POINTER, N_ ("Scroll to Zoom"), "Control_L" },
};

/* The group of a command is that of the first row here that is part of its name. */
static const struct
{
  const char *part;
  Group group;
} command_groups[] = {
  { "page", VIEW },
  { "step", DRAWING },
  { "edit-text", DRAWING },
  { "select", MOVING },
  { "go-", MOVING },
  { "nudge", MOVING },
  { "send-to-back", EDITING },
  { "send-to", MOVING },
  { "connector", CONNECTORS },
  { "side", CONNECTORS },
  { "route", CONNECTORS },
  { "reverse", CONNECTORS },
  { "", EDITING },
};

void
fl_keys_install_for_application (GtkApplication *application)
{
  for (const Key *key = keys; key < keys + G_N_ELEMENTS (keys); key++)
    if (key->anywhere)
      {
        g_auto (GStrv) accelerators = g_strsplit (key->keys, " ", -1);

        gtk_application_set_accels_for_action (application, key->action, (const char *const *) accelerators);
      }
}

/* Menus show the keys that a controller holds, even one that is switched off. */
static void
bind_keys (GtkEventController *controller, const char *accelerators, const char *action)
{
  g_autofree char *trigger = g_strdelimit (g_strdup (accelerators), " ", '|');
  g_autofree char *first = g_strndup (accelerators, strcspn (accelerators, " "));

  if (!g_str_equal (first, trigger))
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger + strlen (first) + 1),
                          gtk_named_action_new (action)));
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (first), gtk_named_action_new (action)));
}

static gboolean
moves_focus (const char *accelerators)
{
  return g_regex_match_simple ("\\b(Up|Down|Left|Right|Home|Return|Escape)\\b", accelerators, 0, 0);
}

void
fl_keys_install_for_window (FlWindow *window)
{
  GtkEventController *leftover = gtk_shortcut_controller_new (), *shown_only = gtk_shortcut_controller_new ();
  guint n_commands;
  const FlCommand *commands = fl_commands (&n_commands);

  gtk_event_controller_set_propagation_phase (shown_only, GTK_PHASE_NONE);
  gtk_widget_add_controller (GTK_WIDGET (window), leftover);
  gtk_widget_add_controller (GTK_WIDGET (window), shown_only);
  for (const Key *key = keys; key < keys + G_N_ELEMENTS (keys); key++)
    if (key->action && !key->anywhere)
      bind_keys (leftover, key->keys, key->action);
  for (const FlCommand *command = commands; command < commands + n_commands; command++)
    if (command->keys)
      {
        g_autofree char *action = g_strconcat ("win.", command->name, NULL);

        bind_keys (moves_focus (command->keys) ? shown_only : leftover, command->keys, action);
      }
}

static void
list_key (AdwPreferencesGroup *group, const char *title, const char *accelerators)
{
  g_autofree char *first = g_strndup (accelerators, strcspn (accelerators, " "));
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _ (title), NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", first, "valign", GTK_ALIGN_CENTER, NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), label);
  adw_preferences_group_add (group, row);
}

static Group
group_of (const FlCommand *command)
{
  guint i = 0;

  while (!strstr (command->name, command_groups[i].part))
    i++;
  return command_groups[i].group;
}

void
fl_keys_present_list (GtkWindow *parent)
{
  AdwPreferencesWindow *window =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("Keyboard Shortcuts"), "transient-for", parent,
                    "destroy-with-parent", TRUE, "default-width", LIST_WIDTH, "default-height", LIST_HEIGHT, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *groups[N_GROUPS];
  guint n_commands;
  const FlCommand *commands = fl_commands (&n_commands);

  for (guint i = 0; i < N_GROUPS; i++)
    {
      groups[i] = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (group_titles[i]), NULL);
      adw_preferences_page_add (page, groups[i]);
    }
  for (const FlCommand *command = commands; command < commands + n_commands; command++)
    if (command->keys)
      list_key (groups[group_of (command)], command->title, command->keys);
  for (const Key *key = keys; key < keys + G_N_ELEMENTS (keys); key++)
    list_key (groups[key->group], key->title, key->keys);
  gtk_widget_add_css_class (GTK_WIDGET (page), "key-list");
  adw_preferences_window_add (window, page);
  gtk_window_present (GTK_WINDOW (window));
}
