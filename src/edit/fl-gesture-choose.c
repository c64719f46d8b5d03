/* A connector has been dropped on empty canvas, and waits for the shape that it is to end in. */
#include "fl-connectors-private.h"
#include "fl-gesture-private.h"
#include "fl-guess-private.h"
#include "fl-room-private.h"
#include "fl-steps-private.h"

typedef struct
{
  FlGesture gesture;
  FlId connector;
} Choose;

static void
choose_pointer (FlGesture *gesture, const FlPointerEvent *event)
{
  if (event->action == FL_POINTER_PRESS)
    fl_gesture_cancel (gesture->editor);
}

static const FlGestureClass choose_class = { sizeof (Choose), choose_pointer };

void
fl_gesture_choose (FlEditor *self, FlId connector, FlPoint at)
{
  Choose *choose = fl_gesture_start (self, &choose_class, NULL);

  choose->gesture.dragging = FALSE;
  choose->connector = connector;
  self->loose_end = at;
  self->news |= FL_NEWS_CHOOSE_SHAPE;
}

/* The box lies beyond the loose end, so that the line keeps its course, unless that end is in a row already. */
static FlRect
place_at_loose_end (FlEditor *self, const FlItem *connector, const FlShape *shape)
{
  FlPolyline route = connector->connector.route;
  FlRect place = fl_rect_around (self->loose_end, shape->width, shape->height);
  FlSide side =
      route.n_points > 1 ? fl_side_toward (route.points[route.n_points - 2], self->loose_end) : FL_SIDE_BOTTOM;

  if (!fl_room_is_near_row (self, place, fl_side_axis (side)))
    place = fl_rect_shift (place, fl_side_step (side, fl_rect_size (place, fl_side_axis (side)) / 2));

  FlItem draft = fl_box_draft (shape, fl_room_find (self, place));

  return fl_room_find (self, fl_steps_line_up (self, &draft));
}

void
fl_editor_choose_shape (FlEditor *self, const FlShape *shape)
{
  if (!self->gesture || self->gesture->klass != &choose_class)
    return;

  FlId connector = ((Choose *) self->gesture)->connector;

  fl_editor_hold (self);
  if (shape)
    {
      fl_gesture_drop (self);
      fl_scene_update (self->scene);

      FlItem draft = fl_box_draft (shape, place_at_loose_end (self, fl_editor_item (self, connector), shape));

      fl_connectors_reattach (self, connector, FL_TO, (FlEnd){ .box = fl_steps_place (self, &draft) });
      fl_guess_remark (self, connector);
      fl_editor_close (self);
    }
  else
    fl_gesture_cancel (self);
  fl_editor_release (self);
}
