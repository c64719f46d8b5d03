/* A gesture is a small state that gets the events until it ends. A new one is a class and a function that starts it. */
#pragma once

#include "fl-grip-private.h"

/* Any function may be NULL. A function that ends the gesture must not touch it afterwards. */
typedef struct
{
  gsize size; /* of the state, which begins with an #FlGesture */
  void (*pointer) (FlGesture *gesture, const FlPointerEvent *event);
  /* Gets every key but Esc, which cancels. Returns: whether it was taken */
  gboolean (*key) (FlGesture *gesture, FlKey key, FlModifiers modifiers);
  /* Called before each frame. Returns: whether it wants another */
  gboolean (*tick) (FlGesture *gesture, gint64 microseconds);
  void (*add_marks) (FlGesture *gesture, GArray *marks);
  void (*clear) (FlGesture *gesture);
  /* Ends the gesture when a command comes, which otherwise cancels it. */
  void (*complete) (FlGesture *gesture);
} FlGestureClass;

struct _FlGesture
{
  const FlGestureClass *klass;
  FlEditor *editor;
  FlCursor cursor;
  gboolean dragging;     /* see fl_editor_is_dragging(); set at first */
  gboolean holds_routes; /* frames leave the routes as they are */
  GArray *guides;        /* of #FlMark: shown until the next pointer event */
};

/* Takes the place of the present gesture. With a @label it opens a transaction. Returns: the state, zeroed */
gpointer fl_gesture_start (FlEditor *self, const FlGestureClass *klass, const char *label);

/* Each ends the gesture. Its transaction, if there is one, is committed, reversed, or left open. */
void fl_gesture_end (FlEditor *self);
void fl_gesture_cancel (FlEditor *self);
void fl_gesture_drop (FlEditor *self);

/* A press, which becomes a click or one of the drags below. */
void fl_gesture_press (FlEditor *self, const FlPointerEvent *event);

void fl_gesture_band (FlEditor *self, const FlPointerEvent *press);
void fl_gesture_move (FlEditor *self, const FlPointerEvent *press, FlId grabbed);
void fl_gesture_resize (FlEditor *self, const FlPointerEvent *press, const FlGrip *grip);
void fl_gesture_connect (FlEditor *self, const FlGrip *grip);
void fl_gesture_segment (FlEditor *self, const FlPointerEvent *press, const FlGrip *grip);
void fl_gesture_label (FlEditor *self, const FlPointerEvent *press, FlId connector);

/* Asks which shape goes at the loose end of a new connector. It takes over the open transaction. */
void fl_gesture_choose (FlEditor *self, FlId connector, FlPoint at);

/* Sends the selected box to the place that is chosen next. */
void fl_gesture_send (FlEditor *self);
