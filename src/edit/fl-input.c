#include "fl-bulk-private.h"
#include "fl-gesture-private.h"
#include "fl-holders-private.h"
#include "fl-selection-private.h"
#include "fl-steps-private.h"

gpointer
fl_gesture_start (FlEditor *self, const FlGestureClass *klass, const char *label)
{
  fl_gesture_drop (self);
  self->gesture = g_malloc0 (klass->size);
  *self->gesture = (FlGesture){ klass, self, .dragging = TRUE, .guides = g_array_new (FALSE, FALSE, sizeof (FlMark)) };
  self->news |= FL_NEWS_REDRAW;
  if (label)
    fl_editor_open (self, label);
  return self->gesture;
}

void
fl_gesture_drop (FlEditor *self)
{
  g_autofree FlGesture *gesture = g_steal_pointer (&self->gesture);

  if (!gesture)
    return;
  if (gesture->klass->clear)
    gesture->klass->clear (gesture);
  g_array_unref (gesture->guides);
  self->news |= FL_NEWS_REDRAW;
}

void
fl_gesture_end (FlEditor *self)
{
  fl_gesture_drop (self);
  if (fl_document_in_transaction (self->document))
    fl_editor_close (self);
}

void
fl_gesture_cancel (FlEditor *self)
{
  if (!self->gesture)
    return;
  fl_gesture_drop (self);
  if (fl_document_in_transaction (self->document))
    fl_editor_abandon (self);
}

void
fl_editor_pointer (FlEditor *self, const FlPointerEvent *event)
{
  FlPointerEvent bounded = *event;

  bounded.at = (FlPoint){ CLAMP (event->at.x, -FL_MAX_COORDINATE / 2, FL_MAX_COORDINATE / 2),
                          CLAMP (event->at.y, -FL_MAX_COORDINATE / 2, FL_MAX_COORDINATE / 2) };
  fl_editor_hold (self);
  self->has_pointer = event->action != FL_POINTER_LEAVE;
  self->pointer = bounded.at;
  self->news |= FL_NEWS_REDRAW;
  if (event->action == FL_POINTER_PRESS)
    fl_bulk_finish (self);
  if (!self->gesture && event->action == FL_POINTER_PRESS)
    fl_gesture_press (self, &bounded);
  else if (self->gesture && self->gesture->klass->pointer && self->has_pointer)
    {
      g_array_set_size (self->gesture->guides, 0);
      self->gesture->klass->pointer (self->gesture, &bounded);
    }
  fl_editor_release (self);
}

void
fl_editor_forget_pointer (FlEditor *self)
{
  self->has_pointer = FALSE;
  self->news |= FL_NEWS_REDRAW;
}

gboolean
fl_editor_key (FlEditor *self, FlKey key, FlModifiers modifiers)
{
  FlGesture *gesture = self->gesture;
  gboolean taken = key == FL_KEY_ESCAPE && (gesture || self->typing.id);

  fl_editor_hold (self);
  if (taken && gesture)
    fl_gesture_cancel (self);
  else if (taken)
    fl_editor_finish (self);
  else if (gesture)
    {
      self->news |= FL_NEWS_REDRAW;
      taken = gesture->klass->key ? gesture->klass->key (gesture, key, modifiers) : gesture->dragging;
    }
  fl_editor_release (self);
  return taken;
}

gboolean
fl_editor_tick (FlEditor *self, gint64 microseconds)
{
  fl_editor_hold (self);

  gboolean animating =
      self->gesture && self->gesture->klass->tick && self->gesture->klass->tick (self->gesture, microseconds);

  if (!self->gesture || !self->gesture->holds_routes)
    fl_scene_update (self->scene);
  fl_editor_release (self);
  return animating;
}

gboolean
fl_editor_is_dragging (FlEditor *self)
{
  return self->gesture && self->gesture->dragging;
}

void
fl_editor_select_at (FlEditor *self, FlPoint point)
{
  fl_editor_hold (self);
  fl_editor_finish (self);

  const FlItem *item = fl_editor_item (self, fl_grip_find (self, point).id);

  if (!item || !fl_selection_covers (self, item))
    fl_selection_set (self, item ? fl_selection_unit (self, item)->id : FL_NO_ID);
  fl_editor_release (self);
}

void
fl_editor_preview_shape (FlEditor *self, const char *name, FlPoint centre)
{
  fl_editor_hold (self);
  self->preview = name ? fl_steps_draft (self, name, centre) : (FlItem){ 0 };
  self->pointer = centre;
  self->news |= FL_NEWS_REDRAW;
  fl_editor_release (self);
}

static void
add_preview (FlEditor *self, GArray *marks)
{
  const FlItem *taker = fl_steps_find_host (self, &self->preview, self->pointer);

  if (!taker)
    taker = fl_holders_find (self, &self->preview);
  fl_marks_add (marks, (FlMark){ FL_MARK_GHOST, .item = &self->preview });
  if (taker)
    fl_marks_add (marks, (FlMark){ FL_MARK_OUTLINE, .item = taker, .active = TRUE });
}

GArray *
fl_editor_list_marks (FlEditor *self)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (FlMark));
  FlGesture *gesture = self->gesture;

  if (gesture)
    g_array_append_vals (marks, gesture->guides->data, gesture->guides->len);
  if (gesture && gesture->klass->add_marks)
    gesture->klass->add_marks (gesture, marks);
  else if (self->preview.box.shape)
    add_preview (self, marks);
  else if (!gesture)
    fl_marks_add_resting (self, marks);
  return marks;
}

FlCursor
fl_editor_get_cursor (FlEditor *self)
{
  if (self->gesture)
    return self->gesture->cursor;

  FlGrip grip = self->has_pointer ? fl_grip_find (self, self->pointer) : (FlGrip){ 0 };

  return fl_grip_cursor (self, &grip);
}
