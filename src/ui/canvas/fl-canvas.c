#include <adwaita.h>
#include <glib/gi18n.h>

#include "fl-canvas-private.h"
#include "fl-typing.h"

#define MINIMAP_MARGIN 12
#define MIN_SIZE 200
#define REST_MILLISECONDS 50

/* On a page of more items, the minimap waits this much longer for a pause. */
#define LARGE_PAGE 2000
#define LARGE_PAGE_REST_MILLISECONDS 200

/* After a stall, the view scrolls no further in one frame than it would in this time. */
#define MAX_FRAME_SECONDS 0.05

G_DEFINE_FINAL_TYPE (FlCanvas, fl_canvas, GTK_TYPE_WIDGET)

enum
{
  PROP_EDITOR = 1,
  PROP_ZOOM,
  PROP_SHOW_GRID,
  PROP_SNAP_TO_GRID,
  PROP_SHOW_MINIMAP,
  N_PROPERTIES
};
enum
{
  CONTEXT_MENU,
  CHOOSE_SHAPE,
  MESSAGE,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPERTIES];
static guint signals[N_SIGNALS];

static gboolean
is_typing (FlCanvas *self)
{
  return self->text && fl_text_overlay_is_attached (self->text);
}

gboolean
fl_canvas_is_typing (FlCanvas *self)
{
  return is_typing (self) && gtk_widget_is_focus (GTK_WIDGET (self->text));
}

/* A popover is a child too, but the focus in it is not the canvas's to move. */
static gboolean
holds_focus (FlCanvas *self)
{
  GtkWidget *child = gtk_widget_get_focus_child (GTK_WIDGET (self));

  return gtk_widget_is_focus (GTK_WIDGET (self)) || (child && !GTK_IS_POPOVER (child));
}

static gboolean
fl_canvas_grab_focus (GtkWidget *widget)
{
  FlCanvas *self = FL_CANVAS (widget);
  GtkWidget *child = is_typing (self) ? GTK_WIDGET (self->text) : fl_proxies_get_selected (self->proxies, self->editor);

  return (child && gtk_widget_grab_focus (child)) || GTK_WIDGET_CLASS (fl_canvas_parent_class)->grab_focus (widget);
}

/* The canvas is one stop for Tab, however many boxes it has. */
static gboolean
fl_canvas_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (child && GTK_IS_POPOVER (child) && gtk_widget_get_visible (child))
    return gtk_widget_child_focus (child, direction);
  return !holds_focus (FL_CANVAS (widget)) && gtk_widget_grab_focus (widget);
}

static void
update_proxies (FlCanvas *self)
{
  self->proxies_stale = FALSE;
  fl_proxies_update (self->proxies, self->editor, &self->viewport);
  if (holds_focus (self) && !is_typing (self))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_rest (gpointer data)
{
  FlCanvas *self = data;
  FlLook look = fl_canvas_get_look (self);

  self->rest_timer = 0;
  if (self->zooming)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->zooming = FALSE;
  if (fl_editor_is_dragging (self->editor))
    return;
  update_proxies (self);
  if (self->minimap_stale && self->show_minimap)
    {
      self->minimap_stale = FALSE;
      fl_minimap_paint (self->minimap, fl_editor_get_scene (self->editor), &look);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->minimap), self->show_minimap && fl_minimap_is_useful (self->minimap));
}

void
fl_canvas_await_rest (FlCanvas *self)
{
  gboolean is_large = fl_page_count (fl_editor_get_page (self->editor)) > LARGE_PAGE;

  g_clear_handle_id (&self->rest_timer, g_source_remove);
  self->rest_timer = g_timeout_add_once (is_large ? LARGE_PAGE_REST_MILLISECONDS : REST_MILLISECONDS, on_rest, self);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  FlCanvas *self = FL_CANVAS (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  gboolean again =
      fl_canvas_scroll_at_edge (self, MIN ((double) (now - self->last_tick) / G_USEC_PER_SEC, MAX_FRAME_SECONDS));

  gboolean animates;

  g_object_get (gtk_widget_get_settings (widget), "gtk-enable-animations", &animates, NULL);
  fl_editor_set_animates (self->editor, animates);
  self->last_tick = now;
  again |= fl_editor_tick (self->editor, now);
  if (self->proxies_stale && !fl_editor_is_dragging (self->editor))
    update_proxies (self);
  if (is_typing (self))
    {
      fl_text_overlay_update (self->text, &self->viewport, fl_canvas_get_look (self).dark);
      /* A text view asks for a new size when its width changes, which it must not do in the middle of a layout. */
      fl_text_overlay_place (self->text, &self->viewport);
    }
  fl_canvas_update_cursor (self);
  gtk_widget_queue_draw (widget);
  if (!again)
    self->tick = 0;
  return again;
}

void
fl_canvas_wake (FlCanvas *self)
{
  if (!self->tick)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static void
on_selection_changed (FlCanvas *self)
{
  self->proxies_stale = TRUE;
}

static void
on_settled (FlCanvas *self)
{
  self->minimap_stale = TRUE;
  gtk_widget_set_visible (self->hint, fl_page_count (fl_editor_get_page (self->editor)) == 0);
  fl_canvas_await_rest (self);
  fl_canvas_wake (self);
}

static void
on_pages_changed (FlCanvas *self)
{
  fl_canvas_follow_page (self);
  on_settled (self);
}

static void
on_typing_changed (FlCanvas *self)
{
  if (fl_editor_get_typing (self->editor))
    {
      if (!self->text)
        {
          self->text = g_object_new (FL_TYPE_TEXT_OVERLAY, NULL);
          gtk_widget_insert_before (GTK_WIDGET (self->text), GTK_WIDGET (self), GTK_WIDGET (self->minimap));
        }
      fl_text_overlay_attach (self->text, self->editor);
      gtk_widget_set_visible (GTK_WIDGET (self->text), TRUE);
      gtk_widget_grab_focus (GTK_WIDGET (self->text));
      self->space_held = FALSE;
    }
  else if (is_typing (self))
    {
      /* The focus goes straight to the item, so that a screen reader says nothing else. */
      fl_text_overlay_attach (self->text, NULL);
      update_proxies (self);
      gtk_widget_set_visible (GTK_WIDGET (self->text), FALSE);
    }
}

static void
on_choose_shape (FlCanvas *self, const FlPoint *place)
{
  FlPoint at = fl_viewport_to_widget (&self->viewport, *place);

  g_signal_emit (self, signals[CHOOSE_SHAPE], 0, CLAMP (at.x, 0, self->viewport.width - 1),
                 CLAMP (at.y, 0, self->viewport.height - 1));
}

static void
on_message (FlCanvas *self, const char *text)
{
  g_signal_emit (self, signals[MESSAGE], 0, text);
}

void
fl_canvas_emit_context_menu (FlCanvas *self, FlPoint at)
{
  self->has_menu_point = TRUE;
  self->menu_point = fl_viewport_to_page (&self->viewport, at);
  g_signal_emit (self, signals[CONTEXT_MENU], 0, at.x, at.y);
}

void
fl_canvas_notify_zoom (FlCanvas *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ZOOM]);
}

FlEditor *
fl_canvas_get_editor (FlCanvas *self)
{
  return self->editor;
}

static void
release_editor (FlCanvas *self)
{
  if (self->editor)
    g_signal_handlers_disconnect_by_data (self->editor, self);
  g_clear_object (&self->editor);
  fl_canvas_forget_pictures (self);
}

void
fl_canvas_set_editor (FlCanvas *self, FlEditor *editor)
{
  static const struct
  {
    const char *name;
    GCallback handler;
  } handlers[] = {
    { "redraw", G_CALLBACK (fl_canvas_wake) },
    { "settled", G_CALLBACK (on_settled) },
    { "selection-changed", G_CALLBACK (on_selection_changed) },
    { "pages-changed", G_CALLBACK (on_pages_changed) },
    { "typing-changed", G_CALLBACK (on_typing_changed) },
    { "reveal", G_CALLBACK (fl_canvas_reveal) },
    { "choose-shape", G_CALLBACK (on_choose_shape) },
    { "message", G_CALLBACK (on_message) },
  };

  g_return_if_fail (FL_IS_EDITOR (editor));

  if (editor == self->editor)
    return;
  release_editor (self);
  self->editor = g_object_ref (editor);
  self->page = FL_NO_ID;
  self->drag = FL_DRAG_NONE;
  g_hash_table_remove_all (self->page_views);
  for (guint i = 0; i < G_N_ELEMENTS (handlers); i++)
    g_signal_connect_swapped (editor, handlers[i].name, handlers[i].handler, self);
  fl_editor_set_snap_to_grid (editor, self->snap_to_grid);
  on_typing_changed (self);
  on_pages_changed (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_EDITOR]);
}

static void
fl_canvas_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                   int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = MIN_SIZE;
}

static void
allocate_child (GtkWidget *child, int width, int height)
{
  int least_width, least_height;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  width = MAX (width, least_width);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &least_height, NULL, NULL, NULL);
  gtk_widget_allocate (child, width, MAX (height, least_height), -1, NULL);
}

static void
fl_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  FlCanvas *self = FL_CANVAS (widget);

  fl_canvas_resize_view (self, width, height);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child; child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child))
      gtk_popover_present (GTK_POPOVER (child));
    else if (child == GTK_WIDGET (self->text))
      fl_text_overlay_place (self->text, &self->viewport);
    else if (gtk_widget_get_visible (child))
      allocate_child (child, width, height);
}

static void
fl_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  fl_canvas_paint (FL_CANVAS (widget), snapshot);
  GTK_WIDGET_CLASS (fl_canvas_parent_class)->snapshot (widget, snapshot);
}

static gboolean *
find_flag (FlCanvas *self, guint id)
{
  return id == PROP_SHOW_GRID ? &self->show_grid : id == PROP_SNAP_TO_GRID ? &self->snap_to_grid : &self->show_minimap;
}

static void
fl_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  FlCanvas *self = FL_CANVAS (object);

  if (id == PROP_EDITOR)
    g_value_set_object (value, self->editor);
  else if (id == PROP_ZOOM)
    g_value_set_double (value, self->viewport.zoom);
  else
    g_value_set_boolean (value, *find_flag (self, id));
}

static void
fl_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  FlCanvas *self = FL_CANVAS (object);

  if (id == PROP_EDITOR)
    fl_canvas_set_editor (self, g_value_get_object (value));
  else if (id == PROP_ZOOM)
    fl_canvas_set_zoom (self, g_value_get_double (value));
  else
    {
      *find_flag (self, id) = g_value_get_boolean (value);
      fl_editor_set_snap_to_grid (self->editor, self->snap_to_grid);
      on_settled (self);
    }
}

static void
fl_canvas_dispose (GObject *object)
{
  FlCanvas *self = FL_CANVAS (object);

  g_signal_handlers_disconnect_by_data (adw_style_manager_get_default (), self);
  for (GtkWidget *child; (child = gtk_widget_get_last_child (GTK_WIDGET (self)));)
    gtk_widget_unparent (child);
  self->text = NULL;
  release_editor (self);
  g_clear_handle_id (&self->rest_timer, g_source_remove);
  g_clear_pointer (&self->page_views, g_hash_table_unref);
  G_OBJECT_CLASS (fl_canvas_parent_class)->dispose (object);
}

static void
fl_canvas_class_init (FlCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->dispose = fl_canvas_dispose;
  object_class->get_property = fl_canvas_get_property;
  object_class->set_property = fl_canvas_set_property;
  widget_class->measure = fl_canvas_measure;
  widget_class->size_allocate = fl_canvas_size_allocate;
  widget_class->snapshot = fl_canvas_snapshot;
  widget_class->focus = fl_canvas_focus;
  widget_class->grab_focus = fl_canvas_grab_focus;
  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  properties[PROP_EDITOR] = g_param_spec_object ("editor", NULL, NULL, FL_TYPE_EDITOR, flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_ZOOM] =
      g_param_spec_double ("zoom", NULL, NULL, FL_MIN_ZOOM, FL_MAX_ZOOM, 1, flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_SHOW_GRID] = g_param_spec_boolean ("show-grid", NULL, NULL, TRUE, flags);
  properties[PROP_SNAP_TO_GRID] = g_param_spec_boolean ("snap-to-grid", NULL, NULL, TRUE, flags);
  properties[PROP_SHOW_MINIMAP] = g_param_spec_boolean ("show-minimap", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  signals[CONTEXT_MENU] = g_signal_new ("context-menu", FL_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                        G_TYPE_NONE, 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
  signals[CHOOSE_SHAPE] = g_signal_new ("choose-shape", FL_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                        G_TYPE_NONE, 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
  signals[MESSAGE] =
      g_signal_new ("message", FL_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static GtkWidget *
new_hint (void)
{
  const char *lines[] = { _ ("Start Your Chart"), _ ("Press Enter or double-click, and type the first step.\nCtrl+Down "
                                                     "adds the next one. End a step with “?” to make it a decision.") };
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, "halign",
                                 GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "can-target", FALSE, NULL);

  gtk_widget_add_css_class (box, "hint");
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", lines[i], "wrap", TRUE, "justify",
                                                 GTK_JUSTIFY_CENTER, NULL));
  gtk_widget_add_css_class (gtk_widget_get_first_child (box), "title-2");
  return box;
}

static void
fl_canvas_init (FlCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (FlEditor) editor = fl_editor_new (NULL);

  self->viewport.zoom = 1;
  self->show_grid = self->snap_to_grid = TRUE;
  self->page_views = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->hint = new_hint ();
  self->proxies = g_object_new (FL_TYPE_PROXIES, NULL);
  self->minimap = g_object_new (FL_TYPE_MINIMAP, "visible", FALSE, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END,
                                "margin-end", MINIMAP_MARGIN, "margin-bottom", MINIMAP_MARGIN, NULL);
  gtk_widget_set_parent (self->hint, widget);
  gtk_widget_set_parent (GTK_WIDGET (self->proxies), widget);
  gtk_widget_set_parent (GTK_WIDGET (self->minimap), widget);
  g_object_set (self, "focusable", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, "hexpand", TRUE, "vexpand", TRUE, NULL);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Canvas"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      _ ("Enter adds a step, and Control with an arrow key adds the next. Home goes to the start of the flow, N "
         "follows it, and C goes through a step’s connectors."),
      -1);
  fl_canvas_add_pointer_controllers (self);
  fl_canvas_add_key_controllers (self);
  g_signal_connect_swapped (self->minimap, "moved", G_CALLBACK (fl_canvas_centre_on), self);
  g_signal_connect_swapped (adw_style_manager_get_default (), "notify", G_CALLBACK (on_settled), self);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (on_settled), NULL);
  fl_canvas_set_editor (self, editor);
}
