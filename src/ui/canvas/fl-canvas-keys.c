/* The keyboard. Keys are handled as they come and never in a later frame, so none can miss the text it is meant for. */
#include "fl-canvas-private.h"
#include "fl-commands.h"

/* In screen pixels. */
#define KEY_SCROLL_STEP 60.0

static gboolean
find_plain_key (guint keyval, FlKey *key)
{
  static const struct
  {
    guint keyvals[2];
    FlKey key;
  } keys[] = {
    { { GDK_KEY_Escape, GDK_KEY_Escape }, FL_KEY_ESCAPE }, { { GDK_KEY_Return, GDK_KEY_KP_Enter }, FL_KEY_ENTER },
    { { GDK_KEY_Up, GDK_KEY_KP_Up }, FL_KEY_UP },          { { GDK_KEY_Right, GDK_KEY_KP_Right }, FL_KEY_RIGHT },
    { { GDK_KEY_Down, GDK_KEY_KP_Down }, FL_KEY_DOWN },    { { GDK_KEY_Left, GDK_KEY_KP_Left }, FL_KEY_LEFT },
  };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keyval == keys[i].keyvals[0] || keyval == keys[i].keyvals[1])
      {
        *key = keys[i].key;
        return TRUE;
      }
  return FALSE;
}

static GdkKeyMatch
match_keys (const char *accelerators, GdkEvent *event)
{
  g_auto (GStrv) list = g_strsplit (accelerators ? accelerators : "", " ", -1);
  GdkKeyMatch best = GDK_KEY_MATCH_NONE;

  for (guint i = 0; list[i]; i++)
    {
      guint keyval;
      GdkModifierType modifiers;

      if (gtk_accelerator_parse (list[i], &keyval, &modifiers))
        best = MAX (best, gdk_key_event_matches (event, keyval, modifiers));
    }
  return best;
}

/* A partial match is the same key in another layout, which lets Ctrl+Z work while typing Greek. */
static const FlCommand *
find_command (GdkEvent *event)
{
  guint n_commands;
  const FlCommand *commands = fl_commands (&n_commands), *found = NULL;
  GdkKeyMatch best = GDK_KEY_MATCH_NONE;

  for (guint i = 0; i < n_commands; i++)
    {
      GdkKeyMatch match = match_keys (commands[i].keys, event);

      if (match > best)
        {
          best = match;
          found = &commands[i];
        }
    }
  return found;
}

static gboolean
press_while_typing (FlCanvas *self, GdkEvent *event, guint keyval)
{
  const FlCommand *command = find_command (event);
  gboolean is_tab = keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab;
  gboolean finishes = keyval == GDK_KEY_Escape || is_tab || match_keys ("<Control>Return <Control>KP_Enter", event);

  if (!finishes && (!command || !fl_editor_interrupts_typing (self->editor, command)))
    return GDK_EVENT_PROPAGATE;

  /* An input method may be using the key for what it is composing. */
  if (gtk_text_view_im_context_filter_keypress (GTK_TEXT_VIEW (self->text), event))
    return GDK_EVENT_STOP;
  if (finishes)
    fl_editor_finish (self->editor);
  else
    fl_editor_run (self->editor, command);
  return !is_tab;
}

static void
hold_space (FlCanvas *self, gboolean held)
{
  if (self->space_held == held)
    return;
  self->space_held = held;
  fl_canvas_send_pointer (self, FL_POINTER_MOVE, 0);
}

/* A modifier takes effect on a drag at once, without waiting for the pointer to move. */
static void
follow_modifier (FlCanvas *self, guint keyval, GdkModifierType state, gboolean down)
{
  FlModifiers changed = keyval == GDK_KEY_Shift_L || keyval == GDK_KEY_Shift_R       ? FL_SHIFT
                        : keyval == GDK_KEY_Control_L || keyval == GDK_KEY_Control_R ? FL_CONTROL
                                                                                     : 0;

  if (!changed || self->drag != FL_DRAG_EDIT)
    return;
  self->modifiers = (fl_modifiers_from_gdk (state) & ~changed) | (down ? changed : 0);
  fl_canvas_send_pointer (self, FL_POINTER_MOVE, 0);
}

static gboolean
on_key_pressed (GtkEventControllerKey *controller, guint keyval, guint keycode, GdkModifierType state, FlCanvas *self)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (controller));
  FlKey key = FL_KEY_ESCAPE;
  gboolean is_plain = find_plain_key (keyval, &key), is_arrow = key >= FL_KEY_UP && key <= FL_KEY_LEFT;

  self->has_menu_point = FALSE;
  follow_modifier (self, keyval, state, TRUE);
  if (fl_canvas_is_typing (self))
    return press_while_typing (self, event, keyval);
  if ((is_plain && fl_editor_key (self->editor, key, fl_modifiers_from_gdk (state))) || self->drag == FL_DRAG_EDIT)
    return GDK_EVENT_STOP;

  const FlCommand *command = find_command (event);

  if (command && fl_editor_can_run (self->editor, command))
    fl_editor_run (self->editor, command);
  else if (is_arrow)
    {
      FlPoint way = fl_side_outward ((FlSide) key);

      if (!fl_modifiers_from_gdk (state))
        fl_canvas_scroll_by (self, (FlPoint){ way.x * KEY_SCROLL_STEP, way.y * KEY_SCROLL_STEP });
    }
  else if (match_keys ("space", event))
    hold_space (self, TRUE);
  else if (match_keys ("Menu <Shift>F10", event))
    {
      GdkRectangle area = fl_canvas_get_selection_area (self);

      fl_canvas_emit_context_menu (self, fl_rect_centre ((FlRect){ area.x, area.y, area.width, area.height }));
    }
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
on_key_released (GtkEventControllerKey *controller, guint keyval, guint keycode, GdkModifierType state, FlCanvas *self)
{
  follow_modifier (self, keyval, state, FALSE);
  if (keyval == GDK_KEY_space)
    hold_space (self, FALSE);
}

static void
on_focus_leave (GtkEventControllerFocus *controller, FlCanvas *self)
{
  self->space_held = FALSE;
}

void
fl_canvas_add_key_controllers (FlCanvas *self)
{
  GtkEventController *keys = gtk_event_controller_key_new (), *focus = gtk_event_controller_focus_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect (focus, "leave", G_CALLBACK (on_focus_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}
