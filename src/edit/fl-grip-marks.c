/* The marks that show what the pointer can take hold of. */
#include "fl-grip-private.h"
#include "fl-selection-private.h"

/* In screen pixels. */
#define MIN_MARKED_SEGMENT 36.0
#define HANDLE_OUTSET 3.0 /* to the ring round a selected box */
#define LABEL_MARGIN 4.0

void
fl_marks_add_ports (FlEditor *self, GArray *marks, const FlItem *box, FlSide lit)
{
  for (FlSide side = FL_SIDE_TOP; side <= FL_SIDE_LEFT && fl_grip_has_ports (self, box); side++)
    fl_marks_add (marks, (FlMark){ FL_MARK_PORT, fl_box_port (box, side, 0.5), .active = side == lit });
}

void
fl_marks_add_ends (GArray *marks, const FlItem *connector)
{
  for (guint end = 0; end < FL_N_ENDS && connector->connector.route.n_points > 0; end++)
    fl_marks_add (marks, (FlMark){ FL_MARK_END, fl_grip_end_point (connector, end),
                                   .active = connector->connector.ends[end].side != FL_SIDE_AUTO });
}

typedef struct
{
  FlPoint wanted, nearest;
} Approach;

static void
approach (FlPoint a, FlPoint b, gpointer data)
{
  Approach *best = data;
  FlPoint point = fl_point_lerp (a, b, fl_segment_project (a, b, best->wanted));

  if (fl_point_distance (point, best->wanted) < fl_point_distance (best->nearest, best->wanted))
    best->nearest = point;
}

/* A curve cuts the corners of its route, and is grabbed where it is drawn. */
static FlPoint
on_drawn_line (FlEditor *self, const FlItem *connector, FlPoint point)
{
  FlStyle style = fl_theme_resolve (fl_editor_theme (self), connector);
  g_auto (FlStroke) stroke = FL_STROKE_INIT;
  Approach best = { point, fl_grip_end_point (connector, FL_FROM) };

  if (connector->connector.routing != FL_ROUTING_CURVED)
    return point;
  fl_scene_stroke (self->scene, connector, &style, &stroke);
  fl_path_flatten (&stroke.line, approach, &best);
  return best.nearest;
}

static void
add_segments (FlEditor *self, GArray *marks, const FlItem *connector)
{
  FlPolyline route = connector->connector.route;
  FlRect label = fl_item_has_text (connector) ? fl_rect_inflate (fl_scene_text (self->scene, connector).bounds,
                                                                 fl_editor_pixels (self, LABEL_MARGIN))
                                              : FL_RECT_NONE;

  for (guint i = 0; i + 1 < route.n_points; i++)
    {
      FlPoint middle = fl_point_lerp (route.points[i], route.points[i + 1], 0.5);

      if (fl_point_distance (route.points[i], route.points[i + 1]) >= fl_editor_pixels (self, MIN_MARKED_SEGMENT)
          && !fl_rect_contains (label, middle))
        fl_marks_add (marks, (FlMark){ FL_MARK_SEGMENT, on_drawn_line (self, connector, middle),
                                       .active = fl_grip_find_pin (connector, i) >= 0 });
    }
}

void
fl_marks_add_handles (FlEditor *self, GArray *marks)
{
  const FlItem *item = fl_editor_get_selected (self);

  if (!item || item->locked || self->typing.id)
    return;
  if (!fl_item_is_box (item))
    {
      add_segments (self, marks, item);
      fl_marks_add_ends (marks, item);
      return;
    }
  for (guint corner = 0; corner < 4 && fl_grip_has_room (self, item); corner++)
    {
      FlPoint point = fl_rect_side_point (fl_rect_inflate (item->box.bounds, fl_editor_pixels (self, HANDLE_OUTSET)),
                                          corner < 2 ? FL_SIDE_TOP : FL_SIDE_BOTTOM, corner % 2);

      fl_marks_add (marks, (FlMark){ FL_MARK_HANDLE,
                                     fl_point_rotate (point, fl_rect_centre (item->box.bounds), item->box.rotation) });
    }
}

/* A label has no box to show where the typing goes. */
static void
add_label_frame (FlEditor *self, GArray *marks)
{
  const FlItem *typed = fl_editor_item (self, self->typing.id);

  if (!typed || fl_item_is_box (typed))
    return;

  FlRect text = fl_scene_text (self->scene, typed).bounds;
  FlRect frame = fl_rect_around (fl_rect_centre (text), text.width + 2 * FL_GRID_STEP, text.height + FL_GRID_STEP);

  fl_marks_add (marks,
                (FlMark){ FL_MARK_BAND, { frame.x, frame.y }, { fl_rect_right (frame), fl_rect_bottom (frame) } });
}

void
fl_marks_add_resting (FlEditor *self, GArray *marks)
{
  FlGrip grip = self->has_pointer ? fl_grip_find (self, self->pointer) : (FlGrip){ 0 };
  const FlItem *hovered = grip.kind > FL_GRIP_INTERIOR ? fl_editor_item (self, grip.id) : NULL;

  if (hovered && !fl_selection_covers (self, hovered))
    fl_marks_add (marks, (FlMark){ FL_MARK_OUTLINE, .item = hovered });
  if (hovered)
    fl_marks_add_ports (self, marks, hovered, grip.side);
  fl_marks_add_handles (self, marks);
  add_label_frame (self, marks);
}
