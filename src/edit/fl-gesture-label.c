/* Drags a connector's label along its line, or off it. */
#include "fl-gesture-private.h"

/* In screen pixels: a label this near its line goes onto it. */
#define LABEL_PULL 10.0

typedef struct
{
  FlGesture gesture;
  FlId id;
  FlPoint grasp; /* from the pointer to the label's centre */
} Label;

static void
label_pointer (FlGesture *gesture, const FlPointerEvent *event)
{
  const Label *label = (Label *) gesture;
  FlEditor *self = gesture->editor;
  FlItem draft = *fl_editor_item (self, label->id);
  FlPoint centre = fl_point_add (event->at, label->grasp);
  FlPolylinePlace place = fl_polyline_nearest (draft.connector.route, centre);

  draft.connector.label = (FlLabelPlace){ FL_LABEL_PINNED, place.fraction };
  if (place.distance > fl_editor_pixels (self, LABEL_PULL) || event->modifiers & FL_CONTROL)
    draft.connector.label.offset = (FlPoint){ round (centre.x - place.point.x), round (centre.y - place.point.y) };
  fl_page_put (self->page, &draft);
  if (event->action == FL_POINTER_RELEASE)
    fl_gesture_end (self);
}

static const FlGestureClass label_class = { sizeof (Label), label_pointer };

void
fl_gesture_label (FlEditor *self, const FlPointerEvent *press, FlId connector)
{
  Label *label = fl_gesture_start (self, &label_class, _ ("Move Label"));

  label->gesture.cursor = FL_CURSOR_MOVE;
  label->id = connector;
  label->grasp = fl_point_subtract (fl_connector_label_centre (fl_editor_item (self, connector)), press->at);
}
