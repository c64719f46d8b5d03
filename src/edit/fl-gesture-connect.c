/* Draws a connector from a port, or drags an end of one. */
#include "fl-connectors-private.h"
#include "fl-gesture-private.h"
#include "fl-guess-private.h"
#include "fl-selection-private.h"
#include "fl-snap-private.h"

/* In screen pixels. */
#define BODY_REACH 6.0
#define OUTLINE_REACH 5.0

/* A loose end this nearly in line with the other one is drawn into line. */
#define STRAIGHTENING_REACH 16.0

/* An exact place on a side is a whole number of these parts. */
#define PLACES_ON_A_SIDE 100.0

typedef struct
{
  FlGesture gesture;
  FlId id;
  guint end;
  const FlItem *original; /* NULL for a new connector */
  FlId source;            /* the box at the other end */
  gboolean has_left;      /* the pointer has been off that box */
  FlEnd target;
} Connect;

/* Returns: (nullable): the frontmost box that an end at @point would join */
static const FlItem *
find_body (FlEditor *self, FlPoint point, double *from_outline)
{
  double reach = fl_editor_pixels (self, BODY_REACH);
  g_autoptr (GPtrArray) boxes = fl_scene_query_boxes (self->scene, fl_rect_around (point, 2 * reach, 2 * reach));

  fl_items_sort (boxes);
  for (guint i = boxes->len; i-- > 0;)
    {
      const FlItem *box = boxes->pdata[i];
      g_auto (FlFigure) figure = FL_FIGURE_INIT;

      if (fl_item_is (box, "group") || fl_item_is (box, "lane"))
        continue;
      fl_box_figure (box, &figure);
      *from_outline = fl_path_distance (&figure.outline, point);
      if (*from_outline <= reach
          || (fl_item_shape_has (box, FL_SHAPE_HOLDS) ? fl_rect_contains (fl_box_title (box), point)
                                                      : fl_path_contains (&figure.outline, point)))
        return box;
    }
  return NULL;
}

static FlEnd
exact_end (const FlItem *box, FlPoint point)
{
  FlRect extents = fl_box_extents (box);
  FlEnd best = { box->id, FL_SIDE_TOP, TRUE };
  double nearest = INFINITY;

  for (FlSide side = FL_SIDE_TOP; side <= FL_SIDE_LEFT; side++)
    {
      double at =
          fl_segment_project (fl_rect_side_point (extents, side, 0), fl_rect_side_point (extents, side, 1), point);
      double distance = fl_point_distance (point, fl_rect_side_point (extents, side, at));

      if (distance < nearest)
        {
          nearest = distance;
          best.side = side;
          best.at = round (at * PLACES_ON_A_SIDE) / PLACES_ON_A_SIDE;
        }
    }
  return best;
}

static FlEnd
loose_end (const Connect *connect, const FlPointerEvent *event)
{
  FlEditor *self = connect->gesture.editor;
  const FlItem *source = fl_editor_item (self, connect->source);
  FlEnd end = { .point = fl_snap_point (self, event->modifiers, event->at) };

  if (source && !(event->modifiers & FL_CONTROL))
    {
      FlPoint centre = fl_rect_centre (source->box.bounds);

      if (fabs (centre.x - event->at.x) < STRAIGHTENING_REACH)
        end.point.x = centre.x;
      else if (fabs (centre.y - event->at.y) < STRAIGHTENING_REACH)
        end.point.y = centre.y;
    }
  return end;
}

static FlEnd
find_end (const Connect *connect, const FlPointerEvent *event)
{
  FlEditor *self = connect->gesture.editor;
  gboolean exact = event->modifiers & FL_CONTROL;
  FlGrip port = fl_grip_find_port (self, event->at);
  double from_outline = 0;
  const FlItem *box = find_body (self, event->at, &from_outline);

  if (port.kind && !(exact && box))
    return (FlEnd){ port.id, port.side };
  if (!box)
    return loose_end (connect, event);

  /* Sliding an end along the box that it is on already can only mean that very place. */
  gboolean slides = connect->original && connect->original->connector.ends[connect->end].box == box->id
                    && from_outline <= fl_editor_pixels (self, OUTLINE_REACH);

  return exact || slides ? exact_end (box, event->at) : (FlEnd){ box->id };
}

static gboolean
same_end (const FlEnd *a, const FlEnd *b)
{
  return a->box == b->box && a->side == b->side && a->has_at == b->has_at && a->at == b->at
         && fl_point_equal (a->point, b->point);
}

static void
connect_pointer (FlGesture *gesture, const FlPointerEvent *event)
{
  Connect *connect = (Connect *) gesture;
  FlEditor *self = gesture->editor;
  FlEnd target = find_end (connect, event), other = fl_editor_item (self, connect->id)->connector.ends[!connect->end];

  /* A slip of the hand at a port is no loop. */
  gboolean is_slip = !connect->original && target.box == connect->source
                     && (target.side == other.side || (!target.side && !connect->has_left));

  connect->has_left |= target.box != connect->source;
  if (is_slip)
    target = (FlEnd){ .point = fl_box_port (fl_editor_item (self, other.box), other.side, 0.5) };
  if (!same_end (&target, &connect->target))
    {
      if (connect->original)
        fl_page_put (self->page, connect->original);
      if (!connect->original || !same_end (&target, &connect->original->connector.ends[connect->end]))
        fl_connectors_reattach (self, connect->id, connect->end, target);
      connect->target = target;
    }
  if (event->action != FL_POINTER_RELEASE)
    return;
  if (is_slip)
    fl_gesture_cancel (self);
  else if (!connect->original && !target.box && !(event->modifiers & FL_CONTROL))
    fl_gesture_choose (self, connect->id, target.point);
  else
    {
      if (!connect->original)
        fl_guess_remark (self, connect->id);
      fl_selection_set (self, connect->id);
      fl_gesture_end (self);
    }
}

static void
connect_add_marks (FlGesture *gesture, GArray *marks)
{
  const Connect *connect = (Connect *) gesture;
  const FlItem *box = fl_editor_item (gesture->editor, connect->target.box);

  if (box)
    {
      fl_marks_add (marks, (FlMark){ FL_MARK_OUTLINE, .item = box, .active = !connect->target.side });
      fl_marks_add_ports (gesture->editor, marks, box, connect->target.has_at ? FL_SIDE_AUTO : connect->target.side);
    }
  fl_marks_add_ends (marks, fl_editor_item (gesture->editor, connect->id));
}

static void
connect_clear (FlGesture *gesture)
{
  g_clear_pointer (&((Connect *) gesture)->original, fl_item_unref);
}

static const FlGestureClass connect_class = { sizeof (Connect), connect_pointer, .add_marks = connect_add_marks,
                                              .clear = connect_clear };

void
fl_gesture_connect (FlEditor *self, const FlGrip *grip)
{
  Connect *connect = fl_gesture_start (self, &connect_class, _ ("Connect"));

  connect->gesture.cursor = FL_CURSOR_CROSSHAIR;
  if (grip->kind == FL_GRIP_PORT)
    {
      connect->id =
          fl_connectors_add (self, (FlEnd){ grip->id, grip->side },
                             (FlEnd){ .point = fl_box_port (fl_editor_item (self, grip->id), grip->side, 0.5) });
      connect->end = FL_TO;
      fl_selection_set (self, FL_NO_ID);
    }
  else
    {
      connect->id = grip->id;
      connect->end = grip->index;
      connect->original = fl_item_ref (fl_editor_item (self, grip->id));
    }
  connect->target = fl_editor_item (self, connect->id)->connector.ends[connect->end];
  connect->source = fl_editor_item (self, connect->id)->connector.ends[!connect->end].box;
}
