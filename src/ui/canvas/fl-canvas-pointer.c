/* The mouse, the touchpad and the touch screen, and drops from the palette. */
#include "fl-canvas-private.h"
#include "fl-commands.h"

/* In screen pixels. */
#define WHEEL_STEP 60.0
#define EDGE_WIDTH 16.0
#define MAX_EDGE_DEPTH 80.0

/* Pixels a second, for each pixel that the pointer is into the edge. */
#define EDGE_SPEED 20.0

#define ZOOM_PER_WHEEL_STEP 1.2

FlModifiers
fl_modifiers_from_gdk (GdkModifierType state)
{
  return (state & GDK_SHIFT_MASK ? FL_SHIFT : 0) | (state & GDK_CONTROL_MASK ? FL_CONTROL : 0)
         | (state & GDK_ALT_MASK ? FL_ALT : 0);
}

static void
read_modifiers (FlCanvas *self, gpointer controller)
{
  self->modifiers = fl_modifiers_from_gdk (gtk_event_controller_get_current_event_state (controller));
}

void
fl_canvas_send_pointer (FlCanvas *self, FlPointerAction action, guint clicks)
{
  if (action == FL_POINTER_MOVE && self->drag != FL_DRAG_EDIT && (!self->has_pointer || self->space_held))
    action = FL_POINTER_LEAVE;
  fl_editor_pointer (self->editor, &(FlPointerEvent){ action, fl_viewport_to_page (&self->viewport, self->pointer),
                                                      self->modifiers, clicks });
}

void
fl_canvas_update_cursor (FlCanvas *self)
{
  static const char *const names[] = {
    [FL_CURSOR_DEFAULT] = "default",           [FL_CURSOR_MOVE] = "move",
    [FL_CURSOR_CROSSHAIR] = "crosshair",       [FL_CURSOR_RESIZE_X] = "ew-resize",
    [FL_CURSOR_RESIZE_Y] = "ns-resize",        [FL_CURSOR_RESIZE_FALLING] = "nwse-resize",
    [FL_CURSOR_RESIZE_RISING] = "nesw-resize",
  };
  const char *name = self->drag == FL_DRAG_PAN ? "grabbing"
                     : self->space_held        ? "grab"
                                               : names[fl_editor_get_cursor (self->editor)];
  GdkCursor *cursor = gtk_widget_get_cursor (GTK_WIDGET (self));

  if (!cursor || !g_str_equal (gdk_cursor_get_name (cursor), name))
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), name);
}

static double
edge_depth (double position, double size)
{
  return CLAMP (position - CLAMP (position, EDGE_WIDTH, MAX (size - EDGE_WIDTH, EDGE_WIDTH)), -MAX_EDGE_DEPTH,
                MAX_EDGE_DEPTH);
}

gboolean
fl_canvas_scroll_at_edge (FlCanvas *self, double seconds)
{
  FlPoint depth = { edge_depth (self->pointer.x, self->viewport.width),
                    edge_depth (self->pointer.y, self->viewport.height) };

  if (!fl_editor_is_dragging (self->editor) || (self->drag != FL_DRAG_EDIT && !self->has_pointer)
      || (depth.x == 0 && depth.y == 0))
    return FALSE;
  fl_canvas_scroll_by (self, (FlPoint){ depth.x * EDGE_SPEED * seconds, depth.y * EDGE_SPEED * seconds });
  fl_canvas_send_pointer (self, FL_POINTER_MOVE, 0);
  return TRUE;
}

static gboolean
is_over_page (FlCanvas *self, FlPoint point)
{
  return gtk_widget_pick (GTK_WIDGET (self), point.x, point.y, GTK_PICK_DEFAULT) == GTK_WIDGET (self);
}

static guint
count_clicks (FlCanvas *self, guint32 time)
{
  int max_time, max_distance;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &max_time,
                "gtk-double-click-distance", &max_distance, NULL);

  gboolean is_second = self->last_press_time && time - self->last_press_time <= (guint32) max_time
                       && fl_point_distance (self->pointer, self->last_press) <= max_distance;

  self->last_press = self->pointer;
  self->last_press_time = is_second ? 0 : time;
  return is_second ? 2 : 1;
}

static void
open_menu (FlCanvas *self, FlPoint at)
{
  fl_editor_select_at (self->editor, fl_viewport_to_page (&self->viewport, at));
  fl_canvas_emit_context_menu (self, at);
}

static void
on_drag_begin (GtkGestureDrag *gesture, double x, double y, FlCanvas *self)
{
  GtkEventController *controller = GTK_EVENT_CONTROLLER (gesture);
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));

  self->pointer = (FlPoint){ x, y };
  self->has_menu_point = FALSE;
  if (!is_over_page (self, self->pointer))
    return;
  read_modifiers (self, controller);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  /* An input method hands over what it was composing while the text is still open. */
  if (fl_canvas_is_typing (self))
    gtk_text_view_reset_im_context (GTK_TEXT_VIEW (self->text));
  if (gdk_event_triggers_context_menu (gtk_event_controller_get_current_event (controller)))
    {
      gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_DENIED);
      open_menu (self, self->pointer);
    }
  else if (button == GDK_BUTTON_MIDDLE || self->space_held)
    self->drag = FL_DRAG_PAN;
  else if (button == GDK_BUTTON_PRIMARY)
    {
      self->drag = FL_DRAG_EDIT;
      fl_canvas_send_pointer (self, FL_POINTER_PRESS,
                              count_clicks (self, gtk_event_controller_get_current_event_time (controller)));
    }
  fl_canvas_update_cursor (self);
}

static void
follow_drag (FlCanvas *self, GtkGestureDrag *gesture, FlPoint offset, FlPointerAction action)
{
  FlPoint before = self->pointer, start;
  FlDrag drag = self->drag;

  if (drag == FL_DRAG_NONE)
    return;

  /* A release may open a popover, whose grab would otherwise cancel the drag. */
  if (action == FL_POINTER_RELEASE)
    self->drag = FL_DRAG_NONE;
  gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y);
  self->pointer = (FlPoint){ start.x + offset.x, start.y + offset.y };
  read_modifiers (self, gesture);
  if (drag == FL_DRAG_PAN)
    fl_canvas_scroll_by (self, (FlPoint){ before.x - self->pointer.x, before.y - self->pointer.y });
  else
    fl_canvas_send_pointer (self, action, 0);
}

static void
on_drag_update (GtkGestureDrag *gesture, double x, double y, FlCanvas *self)
{
  follow_drag (self, gesture, (FlPoint){ x, y }, FL_POINTER_MOVE);
  if (fl_editor_is_dragging (self->editor))
    self->last_press_time = 0;
}

static void
on_drag_end (GtkGestureDrag *gesture, double x, double y, FlCanvas *self)
{
  follow_drag (self, gesture, (FlPoint){ x, y }, FL_POINTER_RELEASE);
  fl_canvas_wake (self);
}

static void
cancel_drag (FlCanvas *self)
{
  if (self->drag == FL_DRAG_EDIT)
    fl_editor_key (self->editor, FL_KEY_ESCAPE, 0);
  self->drag = FL_DRAG_NONE;
}

static void
on_long_press (GtkGestureLongPress *gesture, double x, double y, FlCanvas *self)
{
  if (!is_over_page (self, (FlPoint){ x, y }))
    return;
  cancel_drag (self);
  open_menu (self, (FlPoint){ x, y });
}

static void
on_motion (GtkEventControllerMotion *controller, double x, double y, FlCanvas *self)
{
  FlPoint at = { x, y };

  /* GTK repeats the last motion after a change of layout. */
  if (self->drag != FL_DRAG_NONE || (self->has_pointer && fl_point_equal (at, self->pointer)))
    return;
  self->pointer = at;
  self->has_pointer = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT) != GTK_WIDGET (self->minimap);
  self->has_menu_point = FALSE;
  read_modifiers (self, controller);
  fl_canvas_send_pointer (self, FL_POINTER_MOVE, 0);
}

static void
on_leave (GtkEventControllerMotion *controller, FlCanvas *self)
{
  self->has_pointer = FALSE;
  if (self->drag == FL_DRAG_NONE)
    fl_canvas_send_pointer (self, FL_POINTER_LEAVE, 0);
}

static gboolean
on_scroll (GtkEventControllerScroll *controller, double x, double y, FlCanvas *self)
{
  double step = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? WHEEL_STEP : 1;

  read_modifiers (self, controller);
  if (self->modifiers & FL_CONTROL)
    fl_canvas_zoom_at (self, self->viewport.zoom * pow (ZOOM_PER_WHEEL_STEP, -y * step / WHEEL_STEP), self->pointer);
  else if (self->modifiers & FL_SHIFT)
    fl_canvas_scroll_by (self, (FlPoint){ (x + y) * step, 0 });
  else
    fl_canvas_scroll_by (self, (FlPoint){ x * step, y * step });
  fl_canvas_send_pointer (self, FL_POINTER_MOVE, 0);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (GtkGesture *gesture, GdkEventSequence *sequence, FlCanvas *self)
{
  cancel_drag (self);
  self->pinch_zoom = self->viewport.zoom;
  gtk_gesture_get_bounding_box_center (gesture, &self->pointer.x, &self->pointer.y);
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

/* The page follows the fingers, so two of them also pan. */
static void
on_pinch (GtkGesture *gesture, GdkEventSequence *sequence, FlCanvas *self)
{
  FlPoint before = self->pointer;

  gtk_gesture_get_bounding_box_center (gesture, &self->pointer.x, &self->pointer.y);
  fl_canvas_scroll_by (self, (FlPoint){ before.x - self->pointer.x, before.y - self->pointer.y });
  fl_canvas_zoom_at (self, self->pinch_zoom * gtk_gesture_zoom_get_scale_delta (GTK_GESTURE_ZOOM (gesture)),
                     self->pointer);
}

/* Files from other programs also come as strings, and are the window's to open. */
static gboolean
on_drop_accept (GtkDropTarget *target, GdkDrop *drop, FlCanvas *self)
{
  return gdk_drop_get_drag (drop)
         && gdk_content_formats_contain_gtype (gdk_drag_get_formats (gdk_drop_get_drag (drop)), G_TYPE_STRING);
}

static GdkDragAction
on_drop_motion (GtkDropTarget *target, double x, double y, FlCanvas *self)
{
  const GValue *value = gtk_drop_target_get_value (target);

  fl_editor_preview_shape (self->editor, value ? g_value_get_string (value) : NULL,
                           fl_viewport_to_page (&self->viewport, (FlPoint){ x, y }));
  return GDK_ACTION_COPY;
}

static void
on_drop_leave (GtkDropTarget *target, FlCanvas *self)
{
  fl_editor_preview_shape (self->editor, NULL, (FlPoint){ 0, 0 });
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y, FlCanvas *self)
{
  FlPoint centre = fl_viewport_to_page (&self->viewport, (FlPoint){ x, y });

  on_drop_leave (target, self);
  return fl_editor_add_shape (self->editor, g_value_get_string (value), &centre);
}

void
fl_canvas_add_pointer_controllers (FlCanvas *self)
{
  gpointer drag = g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, NULL),
           hold = g_object_new (GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE, NULL);
  gpointer motion = gtk_event_controller_motion_new (), pinch = gtk_gesture_zoom_new ();
  gpointer scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  gpointer drop = gtk_drop_target_new (G_TYPE_STRING, GDK_ACTION_COPY);
  gpointer controllers[] = { drag, hold, motion, pinch, scroll, drop };

  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (cancel_drag), self);
  g_signal_connect (hold, "pressed", G_CALLBACK (on_long_press), self);
  g_signal_connect (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect (pinch, "update", G_CALLBACK (on_pinch), self);
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), self);
  gtk_drop_target_set_preload (drop, TRUE);
  g_signal_connect (drop, "accept", G_CALLBACK (on_drop_accept), self);
  g_signal_connect (drop, "motion", G_CALLBACK (on_drop_motion), self);
  g_signal_connect (drop, "leave", G_CALLBACK (on_drop_leave), self);
  g_signal_connect (drop, "drop", G_CALLBACK (on_drop), self);
  for (guint i = 0; i < G_N_ELEMENTS (controllers); i++)
    gtk_widget_add_controller (GTK_WIDGET (self), controllers[i]);
}

gboolean
fl_canvas_get_pointer (FlCanvas *self, FlPoint *point)
{
  *point = self->has_menu_point ? self->menu_point : fl_viewport_to_page (&self->viewport, self->pointer);
  return self->has_menu_point || self->has_pointer;
}
