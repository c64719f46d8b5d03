/* The button is down, and it is not yet known whether this is a click or a drag. */
#include "fl-gesture-private.h"
#include "fl-selection-private.h"
#include "fl-steps-private.h"
#include "fl-typing-private.h"

/* In screen pixels. */
#define DRAG_THRESHOLD 4.0

typedef struct
{
  FlGesture gesture;
  FlPointerEvent press;
  FlGrip grip;
  gboolean was_selected;
} Press;

static void
click (FlEditor *self, const Press *press)
{
  const FlItem *item = fl_editor_item (self, press->grip.id);
  gboolean extends = press->press.modifiers & FL_SHIFT;

  if (press->grip.kind == FL_GRIP_PORT)
    {
      fl_selection_set (self, item->id);
      fl_steps_add (self, press->grip.side);
    }
  else if (press->grip.kind <= FL_GRIP_INTERIOR)
    {
      if (!extends)
        fl_selection_set (self, FL_NO_ID);
    }
  else if (extends)
    {
      if (press->was_selected)
        fl_selection_toggle (self, fl_selection_unit (self, item)->id);
    }
  else if (press->was_selected)
    /* A click on a group that is selected alone goes into it. */
    fl_selection_set (self, fl_editor_count_selected (self) == 1 ? item->id : fl_selection_unit (self, item)->id);
}

static void
start_drag (FlEditor *self, const Press *press)
{
  const FlGrip *grip = &press->grip;
  const FlItem *item = fl_editor_item (self, grip->id);
  gboolean is_loose =
      item && !fl_item_is_box (item) && !item->connector.ends[FL_FROM].box && !item->connector.ends[FL_TO].box;

  if (grip->kind == FL_GRIP_PORT || grip->kind == FL_GRIP_END)
    fl_gesture_connect (self, grip);
  else if (!item || item->locked
           || (grip->kind == FL_GRIP_INTERIOR && (!press->was_selected || fl_item_is (item, "lane"))))
    fl_gesture_band (self, &press->press);
  else if (grip->kind == FL_GRIP_EDGE)
    fl_gesture_resize (self, &press->press, grip);
  else if (fl_item_is_box (item) || fl_selection_tally (self)->n_boxes > 0
           || (is_loose && grip->kind == FL_GRIP_SEGMENT))
    fl_gesture_move (self, &press->press, item->id);
  else if (grip->kind == FL_GRIP_LABEL)
    fl_gesture_label (self, &press->press, item->id);
  else
    fl_gesture_segment (self, &press->press, grip);
}

static void
press_pointer (FlGesture *gesture, const FlPointerEvent *event)
{
  FlEditor *self = gesture->editor;
  Press press = *(Press *) gesture;

  if (fl_point_distance (event->at, press.press.at) >= fl_editor_pixels (self, DRAG_THRESHOLD))
    {
      start_drag (self, &press);
      self->gesture->klass->pointer (self->gesture, event);
    }
  else if (event->action == FL_POINTER_RELEASE)
    {
      fl_gesture_drop (self);
      click (self, &press);
    }
}

static void
press_add_marks (FlGesture *gesture, GArray *marks)
{
  fl_marks_add_resting (gesture->editor, marks);
}

static const FlGestureClass press_class = { sizeof (Press), press_pointer, .add_marks = press_add_marks };

static void
double_click (FlEditor *self, const FlGrip *grip, FlPoint at)
{
  if (grip->kind <= FL_GRIP_INTERIOR)
    {
      fl_editor_add_shape (self, "process", &at);
      return;
    }
  fl_selection_set (self, grip->id);
  fl_steps_edit (self, 0);
}

void
fl_gesture_press (FlEditor *self, const FlPointerEvent *event)
{
  FlGrip grip = fl_grip_find (self, event->at);

  /* The first click on a port has added a step already. */
  if (event->clicks == 2 && grip.kind == FL_GRIP_PORT && self->typing.id)
    return;

  /* Finishing may change the shape or the size of what was pressed, or remove it. */
  fl_typing_finish (self);
  if (grip.kind != FL_GRIP_PORT || !fl_editor_item (self, grip.id))
    grip = fl_grip_find (self, event->at);
  if (event->clicks == 2 && grip.kind != FL_GRIP_PORT && !event->modifiers)
    {
      double_click (self, &grip, event->at);
      return;
    }

  const FlItem *item = fl_editor_item (self, grip.id);
  Press *press = fl_gesture_start (self, &press_class, NULL);

  press->gesture.dragging = FALSE;
  press->gesture.cursor = fl_grip_cursor (self, &grip);
  press->press = *event;
  press->grip = grip;
  press->was_selected = item && fl_selection_covers (self, item);
  if (grip.kind <= FL_GRIP_INTERIOR || grip.kind == FL_GRIP_PORT || press->was_selected)
    return;
  if (event->modifiers & FL_SHIFT)
    fl_selection_toggle (self, fl_selection_unit (self, item)->id);
  else
    fl_selection_set (self, fl_selection_unit (self, item)->id);
}
