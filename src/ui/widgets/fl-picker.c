#include "fl-picker.h"

#include "fl-application.h"
#include "fl-widgets.h"

#define TARGET_KEY "fl-target"

struct _FlPicker
{
  GtkPopover parent_instance;
  GtkEditable *entry;
  GtkStack *stack;
  GtkScrolledWindow *scroller;
  GtkFlowBox *choices;
  int n_columns, n_choices, current;
  gboolean chosen;
  const char *action;
  FlPickerFill fill;
  gpointer data;
};

G_DEFINE_FINAL_TYPE (FlPicker, fl_picker, GTK_TYPE_POPOVER)

static guint dismissed_signal;

static void
move_to (FlPicker *self, int position)
{
  GtkFlowBoxChild *child;
  graphene_rect_t bounds;

  if (self->n_choices == 0)
    return;
  self->current = CLAMP (position, 0, self->n_choices - 1);
  child = gtk_flow_box_get_child_at_index (self->choices, self->current);
  gtk_flow_box_select_child (self->choices, child);

  if (gtk_widget_compute_bounds (GTK_WIDGET (child), GTK_WIDGET (self->choices), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller), bounds.origin.y,
                               bounds.origin.y + bounds.size.height);
}

static void
refill (FlPicker *self)
{
  g_autofree char *query = g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));

  while (self->n_choices > 0)
    gtk_flow_box_remove (self->choices,
                         GTK_WIDGET (gtk_flow_box_get_child_at_index (self->choices, --self->n_choices)));
  self->fill (self, query, self->data);
  gtk_stack_set_visible_child_name (self->stack, self->n_choices > 0 ? "choices" : "empty");
  move_to (self, 0);
}

static void
choose (FlPicker *self, GtkFlowBoxChild *child)
{
  g_autoptr (GVariant) target = g_variant_ref (g_object_get_data (G_OBJECT (child), TARGET_KEY));

  self->chosen = TRUE;
  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_widget_activate_action_variant (GTK_WIDGET (self), self->action, target);
}

static void
choose_current (FlPicker *self)
{
  if (self->n_choices > 0)
    choose (self, gtk_flow_box_get_child_at_index (self->choices, self->current));
}

/* How far an arrow key moves among the choices, or 0. */
static int
step_of (FlPicker *self, guint key)
{
  int ahead = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL ? -1 : 1;

  if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    return key == GDK_KEY_Down ? self->n_columns : -self->n_columns;
  if (self->n_columns > 1 && (key == GDK_KEY_Left || key == GDK_KEY_Right))
    return key == GDK_KEY_Right ? ahead : -ahead;
  return 0;
}

static gboolean
types (guint key)
{
  return key == GDK_KEY_BackSpace || g_unichar_isprint (gdk_keyval_to_unicode (key));
}

/* The arrows take the focus to the choice, so that a screen reader says it. Typing takes it back. */
static gboolean
on_key (FlPicker *self, guint key, guint code, GdkModifierType state, GtkEventControllerKey *controller)
{
  GtkWidget *text = GTK_WIDGET (gtk_editable_get_delegate (self->entry));

  if (step_of (self, key) != 0 && self->n_choices > 0)
    {
      move_to (self, self->current + step_of (self, key));
      return gtk_widget_grab_focus (GTK_WIDGET (gtk_flow_box_get_child_at_index (self->choices, self->current)));
    }
  if (gtk_widget_is_focus (text) || !types (key))
    return GDK_EVENT_PROPAGATE;
  gtk_text_grab_focus_without_selecting (GTK_TEXT (text));
  return gtk_event_controller_key_forward (controller, text);
}

static void
fl_picker_show (GtkWidget *widget)
{
  FlPicker *self = FL_PICKER (widget);

  self->chosen = FALSE;
  if (gtk_editable_get_text (self->entry)[0])
    gtk_editable_set_text (self->entry, "");
  else
    refill (self);
  GTK_WIDGET_CLASS (fl_picker_parent_class)->show (widget);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
fl_picker_closed (GtkPopover *popover)
{
  if (!FL_PICKER (popover)->chosen)
    g_signal_emit (popover, dismissed_signal, 0);
}

static void
fl_picker_class_init (FlPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->show = fl_picker_show;
  GTK_POPOVER_CLASS (klass)->closed = fl_picker_closed;
  dismissed_signal = g_signal_new ("dismissed", FL_TYPE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, FL_RESOURCE_PATH "/widgets/fl-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, FlPicker, entry);
  gtk_widget_class_bind_template_child (widget_class, FlPicker, stack);
  gtk_widget_class_bind_template_child (widget_class, FlPicker, scroller);
  gtk_widget_class_bind_template_child (widget_class, FlPicker, choices);
  gtk_widget_class_bind_template_callback (widget_class, refill);
  gtk_widget_class_bind_template_callback (widget_class, choose);
  gtk_widget_class_bind_template_callback (widget_class, choose_current);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
}

static void
fl_picker_init (FlPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fl_picker_new (const char *prompt, guint n_columns, const char *action, FlPickerFill fill, gpointer data)
{
  FlPicker *self = g_object_new (FL_TYPE_PICKER, NULL);

  self->n_columns = n_columns;
  self->action = action;
  self->fill = fill;
  self->data = data;
  g_object_set (self->entry, "placeholder-text", prompt, NULL);
  g_object_set (self->choices, "min-children-per-line", n_columns, "max-children-per-line", n_columns, NULL);
  fl_widget_set_spoken_name (GTK_WIDGET (self->entry), prompt);
  if (n_columns > 1)
    {
      gtk_widget_add_css_class (GTK_WIDGET (self), "grid");
      gtk_widget_set_halign (GTK_WIDGET (self->choices), GTK_ALIGN_START);
    }
  return GTK_WIDGET (self);
}

void
fl_picker_add (FlPicker *self, GtkWidget *content, const char *name, GVariant *target)
{
  GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", content, NULL);

  fl_widget_set_spoken_name (child, name);
  g_object_set_data_full (G_OBJECT (child), TARGET_KEY, g_variant_ref_sink (target), (GDestroyNotify) g_variant_unref);
  gtk_flow_box_insert (self->choices, child, -1);
  self->n_choices++;
}
