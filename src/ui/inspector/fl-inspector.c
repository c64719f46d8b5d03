#include "fl-inspector.h"

#include <glib/gi18n.h>

#include "fl-controls.h"
#include "fl-editor.h"

#define MAX_SIZE 1e5

/* clang-format off */
static const FlOption sides[] = {
  { "auto", N_ ("Automatic") },
  { "top", N_ ("Top") },
  { "right", N_ ("Right") },
  { "bottom", N_ ("Bottom") },
  { "left", N_ ("Left") },
  { 0 }
};
static const FlOption routings[] = {
  { "orthogonal", N_ ("Right Angles"), "fl-orthogonal-symbolic" },
  { "diagonal", N_ ("Diagonal"), "fl-diagonal-symbolic" },
  { "straight", N_ ("Straight"), "fl-straight-symbolic" },
  { "curved", N_ ("Curved"), "fl-curved-symbolic" },
  { 0 }
};
static const FlOption arrows[] = {
  { "none", N_ ("No Arrowhead") },
  { "solid", N_ ("Solid Arrow") },
  { "open", N_ ("Open Arrow") },
  { "hollow", N_ ("Hollow Arrow") },
  { "diamond", N_ ("Diamond") },
  { "hollow-diamond", N_ ("Hollow Diamond") },
  { "dot", N_ ("Dot") },
  { "circle", N_ ("Circle") },
  { "cross", N_ ("Cross") },
  { "bar", N_ ("Bar") },
  { 0 }
};
static const FlOption dashes[] = {
  { "solid", N_ ("Solid") },
  { "dashed", N_ ("Dashed") },
  { "dotted", N_ ("Dotted") },
  { "dash-dot", N_ ("Dashes and Dots") },
  { 0 }
};
static const FlOption emphases[] = {
  { "bold", N_ ("Bold"), "format-text-bold-symbolic" },
  { "italic", N_ ("Italic"), "format-text-italic-symbolic" },
  { "underline", N_ ("Underline"), "format-text-underline-symbolic" },
  { 0 }
};
static const FlOption text_aligns[] = {
  { "left", N_ ("Text at the Left"), "format-justify-left-symbolic" },
  { "centre", N_ ("Text in the Center"), "format-justify-center-symbolic" },
  { "right", N_ ("Text at the Right"), "format-justify-right-symbolic" },
  { 0 }
};
static const FlOption text_valigns[] = {
  { "top", N_ ("Text at the Top"), "fl-text-top-symbolic" },
  { "middle", N_ ("Text in the Middle"), "fl-text-middle-symbolic" },
  { "bottom", N_ ("Text at the Bottom"), "fl-text-bottom-symbolic" },
  { 0 }
};
static const FlOption aligns[] = {
  { "align-left", N_ ("Align Left"), "fl-align-left-symbolic" },
  { "align-centre", N_ ("Align Centers"), "fl-align-centre-symbolic" },
  { "align-right", N_ ("Align Right"), "fl-align-right-symbolic" },
  { "align-top", N_ ("Align Top"), "fl-align-top-symbolic" },
  { "align-middle", N_ ("Align Middles"), "fl-align-middle-symbolic" },
  { "align-bottom", N_ ("Align Bottom"), "fl-align-bottom-symbolic" },
  { 0 }
};
static const FlOption evenings[] = {
  { "distribute-horizontally", N_ ("Distribute Horizontally"), "fl-distribute-horizontally-symbolic" },
  { "distribute-vertically", N_ ("Distribute Vertically"), "fl-distribute-vertically-symbolic" },
  { "match-width", N_ ("Match Width"), "fl-match-width-symbolic" },
  { "match-height", N_ ("Match Height"), "fl-match-height-symbolic" },
  { "match-size", N_ ("Match Size"), "fl-match-size-symbolic" },
  { 0 }
};
static const FlOption stackings[] = {
  { "bring-to-front", N_ ("Bring to Front"), "fl-front-symbolic" },
  { "send-to-back", N_ ("Send to Back"), "fl-back-symbolic" },
  { "group", N_ ("Group"), "fl-group-symbolic" },
  { "ungroup", N_ ("Ungroup"), "fl-ungroup-symbolic" },
  { "lock", N_ ("Lock"), "changes-prevent-symbolic" },
  { "unlock", N_ ("Unlock"), "changes-allow-symbolic" },
  { 0 }
};
static const FlOption lane_edits[] = {
  { "add-lane", N_ ("Add Lane"), "list-add-symbolic" },
  { "move-lane-earlier", N_ ("Move Lane Earlier"), "go-up-symbolic" },
  { "move-lane-later", N_ ("Move Lane Later"), "go-down-symbolic" },
  { 0 }
};
static const FlOption route_edits[] = { { "reverse", N_ ("Reverse") }, { "reset-route", N_ ("Reset Route") }, { 0 } };
static const FlOption style_edits[] = {
  { "copy-style", N_ ("Copy Style"), "edit-copy-symbolic" },
  { "paste-style", N_ ("Paste Style"), "edit-paste-symbolic" },
  { "reset-style", N_ ("Reset Style"), "edit-clear-symbolic" },
  { 0 }
};
static const FlOption starts[] = { { "templates", N_ ("Choose a Template…") }, { 0 } };

/* A row with no action is a heading, which shows when a row under it does. */
static const FlControl selection_rows[] = {
  { .label = N_ ("Line Up") },
  { "align-left", NULL, NULL, fl_control_buttons, aligns },
  { "match-size", NULL, NULL, fl_control_buttons, evenings },

  { .label = N_ ("Box") },
  { "shape", N_ ("Shape"), N_ ("Shape"), fl_control_shape },
  { "fill", N_ ("Fill"), N_ ("Fill Color"), fl_control_color },
  { "body-fill", N_ ("Inside"), N_ ("Inside Color"), fl_control_color },
  { "add-lane", N_ ("Lanes"), NULL, fl_control_buttons, lane_edits, .needs = "body-fill" },
  { "width", N_ ("Width"), N_ ("Box Width"), fl_control_number, .min = 10, MAX_SIZE, 20 },
  { "height", N_ ("Height"), N_ ("Box Height"), fl_control_number, .min = 10, MAX_SIZE, 20 },
  { "shadow", N_ ("Shadow"), N_ ("Shadow"), fl_control_switch },

  { .label = N_ ("Connector") },
  { "routing", N_ ("Routing"), NULL, fl_control_toggles, routings },
  { "hops", N_ ("Hops"), N_ ("Hop Over Other Lines"), fl_control_switch },
  { "routing", NULL, NULL, fl_control_buttons, route_edits },

  { .label = N_ ("Start") },
  { "start-side", N_ ("Side"), N_ ("Start Side"), fl_control_menu, sides },
  { "start-exact", N_ ("Exact Place"), N_ ("Start at an Exact Place"), fl_control_switch },
  { "start-place", N_ ("Percent"), N_ ("Start Place in Percent"), fl_control_number, .min = 0, 100, 5 },
  { "start-arrow", N_ ("Arrow"), N_ ("Start Arrowhead"), fl_control_line, arrows },

  { .label = N_ ("End") },
  { "end-side", N_ ("Side"), N_ ("End Side"), fl_control_menu, sides },
  { "end-exact", N_ ("Exact Place"), N_ ("End at an Exact Place"), fl_control_switch },
  { "end-place", N_ ("Percent"), N_ ("End Place in Percent"), fl_control_number, .min = 0, 100, 5 },
  { "end-arrow", N_ ("Arrow"), N_ ("End Arrowhead"), fl_control_line, arrows },

  { .label = N_ ("Text") },
  { "font", N_ ("Font"), N_ ("Font"), fl_control_font },
  { "font-size", N_ ("Size"), N_ ("Font Size"), fl_control_number, .min = 1, 1000, 1 },
  { "text-color", N_ ("Color"), N_ ("Text Color"), fl_control_color },
  { "bold", N_ ("Emphasis"), NULL, fl_control_buttons, emphases },
  { "align", N_ ("Align"), NULL, fl_control_toggles, text_aligns },
  { "valign", N_ ("Position"), NULL, fl_control_toggles, text_valigns },

  { .label = N_ ("Line") },
  { "stroke", N_ ("Color"), N_ ("Line Color"), fl_control_color },
  { "stroke-width", N_ ("Width"), N_ ("Line Width"), fl_control_number, .min = 0, 100, 0.5 },
  { "dash", N_ ("Dash"), N_ ("Dash"), fl_control_line, dashes },
  { "radius", N_ ("Corners"), N_ ("Corner Radius"), fl_control_number, .min = 0, 1000, 2 },
  { "stroke", N_ ("Style"), NULL, fl_control_buttons, style_edits },

  { .label = N_ ("Arrange") },
  { "copy", NULL, NULL, fl_control_buttons, stackings },
};
static const FlControl document_rows[] = {
  { .label = N_ ("Theme") },
  { "theme", NULL, NULL, fl_control_theme },
  { .label = N_ ("New Connectors") },
  { "page-routing", N_ ("Routing"), NULL, fl_control_toggles, routings },
  { .label = N_ ("Templates") },
  { "templates", NULL, NULL, fl_control_buttons, starts },
};
/* clang-format on */

typedef struct
{
  const FlControl *rows;
  guint n_rows;
  gboolean for_selection;
} Part;

static const Part parts[] = {
  { selection_rows, G_N_ELEMENTS (selection_rows), TRUE },
  { document_rows, G_N_ELEMENTS (document_rows), FALSE },
};

struct _FlInspector
{
  GtkBox parent_instance;
  GHashTable *widgets; /* by row, for the rows built so far */
};

G_DEFINE_FINAL_TYPE (FlInspector, fl_inspector, GTK_TYPE_BOX)

static GtkWidget *
build_row (FlWindow *window, const FlControl *row)
{
  GtkWidget *box, *control;

  if (!row->action)
    return g_object_new (GTK_TYPE_LABEL, "label", _ (row->label), "xalign", 0.0F, "accessible-role",
                         GTK_ACCESSIBLE_ROLE_HEADING, "css-classes", (const char *[]){ "heading", NULL }, NULL);
  control = row->build (window, row);
  if (!row->label)
    return control;

  if (!GTK_IS_SWITCH (control))
    gtk_widget_add_css_class (control, "control");
  gtk_widget_set_hexpand (control, FALSE);
  box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", _ (row->label), "xalign", 0.0F, "hexpand", TRUE,
                                               "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (GTK_BOX (box), control);
  return box;
}

static gboolean
applies (FlWindow *window, const Part *part, guint position)
{
  const FlControl *row = &part->rows[position], *end = part->rows + part->n_rows;

  if (row->action)
    return g_action_group_get_action_enabled (G_ACTION_GROUP (window), row->action)
           && (!row->needs || g_action_group_get_action_enabled (G_ACTION_GROUP (window), row->needs));
  for (row++; row < end && row->action; row++)
    if (applies (window, part, row - part->rows))
      return TRUE;
  return FALSE;
}

void
fl_inspector_refresh (FlInspector *self, FlWindow *window)
{
  gboolean has_selection = fl_editor_count_selected (fl_window_get_editor (window)) > 0;
  GtkWidget *previous = NULL;

  for (const Part *part = parts; part < parts + G_N_ELEMENTS (parts); part++)
    for (guint i = 0; i < part->n_rows; i++)
      {
        GtkWidget *widget = g_hash_table_lookup (self->widgets, &part->rows[i]);
        gboolean visible = part->for_selection == has_selection && applies (window, part, i);

        if (visible && !widget)
          {
            widget = build_row (window, &part->rows[i]);
            gtk_box_insert_child_after (GTK_BOX (self), widget, previous);
            g_hash_table_insert (self->widgets, (gpointer) &part->rows[i], widget);
          }
        if (!widget)
          continue;
        if (!visible && (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN))
          gtk_widget_grab_focus (GTK_WIDGET (fl_window_get_canvas (window)));
        gtk_widget_set_visible (widget, visible);
        previous = widget;
      }
}

static void
fl_inspector_finalize (GObject *object)
{
  g_hash_table_unref (FL_INSPECTOR (object)->widgets);
  G_OBJECT_CLASS (fl_inspector_parent_class)->finalize (object);
}

static void
fl_inspector_class_init (FlInspectorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_inspector_finalize;
}

static void
fl_inspector_init (FlInspector *self)
{
  self->widgets = g_hash_table_new (NULL, NULL);
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "inspector");
}
