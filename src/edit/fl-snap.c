#include "fl-snap-private.h"

/* In screen pixels. */
#define PULL 6.0

/* A new box is placed by eye, with no guides to go by. */
#define NEW_BOX_PULL (2 * FL_GRID_STEP)

/* Boxes further away than this give no guides, so that a far view costs no more than a near one. */
#define MAX_GUIDE_LENGTH 2000.0

/* Centres in line make connectors straight, so they win over an edge that is up to this many times nearer. */
#define CENTRE_PREFERENCE 3.0

double
fl_snap_value (FlEditor *self, FlModifiers modifiers, double value)
{
  return self->snap_to_grid && !(modifiers & FL_CONTROL) ? fl_grid_round (value) : round (value);
}

FlPoint
fl_snap_point (FlEditor *self, FlModifiers modifiers, FlPoint point)
{
  return (FlPoint){ fl_snap_value (self, modifiers, point.x), fl_snap_value (self, modifiers, point.y) };
}

static double
reach (const FlSnap *snap)
{
  return MIN (fl_editor_pixels (snap->editor, PULL), 2 * FL_GRID_STEP);
}

/* Returns: (transfer container): the boxes in view that a strip through @rect, running along @axis, meets */
static GPtrArray *
list_strip (const FlSnap *snap, FlRect rect, FlAxis axis)
{
  FlRect view = snap->editor->view;
  double start = MAX (fl_rect_start (view, axis), fl_rect_start (rect, axis) - MAX_GUIDE_LENGTH);
  double end = MIN (fl_rect_end (view, axis), fl_rect_end (rect, axis) + MAX_GUIDE_LENGTH);
  GPtrArray *found = fl_scene_query_boxes (
      snap->editor->scene, fl_rect_with_span (fl_rect_inflate (rect, reach (snap)), axis, start, MAX (start, end)));

  for (guint i = found->len; i-- > 0;)
    if (fl_item_is (found->pdata[i], "group")
        || (snap->ignored && fl_ids_have (snap->ignored, fl_items_at (found, i)->id)))
      g_ptr_array_remove_index_fast (found, i);
  return found;
}

static double
line_at (FlRect rect, FlAxis axis, double fraction)
{
  return fl_rect_start (rect, axis) + fraction * fl_rect_size (rect, axis);
}

typedef struct
{
  double shift, cost;
} Pull;

static void
offer (const FlSnap *snap, Pull *best, double shift, double preference)
{
  double cost = fabs (shift) / preference;

  if (fabs (shift) <= reach (snap) && (cost < best->cost || (cost == best->cost && shift < best->shift)))
    *best = (Pull){ shift, cost };
}

static void
offer_lines (const FlSnap *snap, Pull *best, const GPtrArray *boxes, FlRect rect, FlAxis axis, double fraction)
{
  for (guint i = 0; i < boxes->len; i++)
    offer (snap, best, line_at (fl_box_extents (boxes->pdata[i]), axis, fraction) - line_at (rect, axis, fraction),
           fraction == 0.5 ? CENTRE_PREFERENCE : 1);
}

/* Returns: whether any box is in line there */
static gboolean
show_line (const FlSnap *snap, const GPtrArray *boxes, FlRect rect, FlAxis axis, double fraction)
{
  double line = line_at (rect, axis, fraction);
  FlRect all = FL_RECT_NONE;

  for (guint i = 0; i < boxes->len; i++)
    if (fabs (line_at (fl_box_extents (boxes->pdata[i]), axis, fraction) - line) < FL_EPSILON)
      all = fl_rect_union (all, fl_box_extents (boxes->pdata[i]));
  if (fl_rect_is_none (all))
    return FALSE;
  all = fl_rect_union (all, rect);

  FlMark guide = { FL_MARK_GUIDE, fl_point_along (axis, line, fl_rect_start (all, fl_axis_across (axis))),
                   fl_point_along (axis, line, fl_rect_end (all, fl_axis_across (axis))) };

  g_array_append_val (snap->guides, guide);
  return TRUE;
}

/* The nearest box wholly beyond @side of @rect, or %FL_RECT_NONE. */
static FlRect
next_in_row (const GPtrArray *row, FlRect rect, FlSide side)
{
  FlRect next = FL_RECT_NONE;

  for (guint i = 0; !fl_rect_is_none (rect) && i < row->len; i++)
    {
      FlRect other = fl_box_extents (row->pdata[i]);

      if (!fl_item_shape_has (row->pdata[i], FL_SHAPE_HOLDS) && fl_rect_rear (other, side) > fl_rect_front (rect, side)
          && (fl_rect_is_none (next) || fl_rect_rear (other, side) < fl_rect_rear (next, side)))
        next = other;
    }
  return next;
}

/* The dragged rectangle in the middle, with up to two boxes before it and two after. */
enum
{
  ROW_MIDDLE = 2,
  ROW_LENGTH = 5
};

static void
find_row (const FlSnap *snap, FlRect rect, FlAxis axis, FlRect row[ROW_LENGTH])
{
  g_autoptr (GPtrArray) boxes = list_strip (snap, rect, axis);
  FlSide onward = axis == FL_X ? FL_SIDE_RIGHT : FL_SIDE_BOTTOM;

  row[ROW_MIDDLE] = rect;
  for (int i = 1; i <= ROW_MIDDLE; i++)
    {
      row[ROW_MIDDLE + i] = next_in_row (boxes, row[ROW_MIDDLE + i - 1], onward);
      row[ROW_MIDDLE - i] = next_in_row (boxes, row[ROW_MIDDLE - i + 1], fl_side_opposite (onward));
    }
}

/* Not a number where a box is missing, which no comparison then accepts. */
static double
gap_after (const FlRect row[ROW_LENGTH], int i, FlAxis axis)
{
  return fl_rect_is_none (row[i]) || fl_rect_is_none (row[i + 1])
             ? NAN
             : fl_rect_start (row[i + 1], axis) - fl_rect_end (row[i], axis);
}

static void
offer_gaps (const FlSnap *snap, Pull *best, const FlRect row[ROW_LENGTH], FlAxis axis)
{
  offer (snap, best, gap_after (row, 0, axis) - gap_after (row, 1, axis), 1);
  offer (snap, best, (gap_after (row, 2, axis) - gap_after (row, 1, axis)) / 2, 1);
  offer (snap, best, gap_after (row, 2, axis) - gap_after (row, 3, axis), 1);
}

static void
show_gaps (const FlSnap *snap, const FlRect row[ROW_LENGTH], FlAxis axis)
{
  double across = fl_rect_middle (row[ROW_MIDDLE], fl_axis_across (axis));

  for (int i = 0; i + 2 < ROW_LENGTH; i++)
    for (int k = i; k <= i + 1 && fabs (gap_after (row, i, axis) - gap_after (row, i + 1, axis)) < FL_EPSILON; k++)
      {
        FlMark gap = { FL_MARK_GAP, fl_point_along (axis, fl_rect_end (row[k], axis), across),
                       fl_point_along (axis, fl_rect_start (row[k + 1], axis), across) };

        g_array_append_val (snap->guides, gap);
      }
}

static double
snap_axis (const FlSnap *snap, FlRect rect, FlAxis axis)
{
  double start = fl_rect_start (rect, axis);
  Pull best = { fl_snap_value (snap->editor, snap->modifiers, start) - start, INFINITY };

  if (snap->modifiers & FL_CONTROL)
    return best.shift;

  g_autoptr (GPtrArray) boxes = list_strip (snap, rect, fl_axis_across (axis));
  FlRect row[ROW_LENGTH];

  for (int half = 0; half <= 2; half++)
    offer_lines (snap, &best, boxes, rect, axis, half / 2.0);
  find_row (snap, rect, axis, row);
  offer_gaps (snap, &best, row, axis);
  return best.shift;
}

static void
show_axis (const FlSnap *snap, FlRect rect, FlAxis axis)
{
  g_autoptr (GPtrArray) boxes = list_strip (snap, rect, fl_axis_across (axis));
  FlRect row[ROW_LENGTH];

  if (!show_line (snap, boxes, rect, axis, 0.5))
    {
      show_line (snap, boxes, rect, axis, 0);
      show_line (snap, boxes, rect, axis, 1);
    }
  find_row (snap, rect, axis, row);
  show_gaps (snap, row, axis);
}

FlPoint
fl_snap_rect (const FlSnap *snap, FlRect rect, guint axes)
{
  FlPoint shift = { axes & 1 << FL_X ? snap_axis (snap, rect, FL_X) : 0,
                    axes & 1 << FL_Y ? snap_axis (snap, rect, FL_Y) : 0 };

  for (FlAxis axis = FL_X; axis <= FL_Y && !(snap->modifiers & FL_CONTROL); axis++)
    show_axis (snap, fl_rect_shift (rect, shift), axis);
  return shift;
}

static double
centre_axis (FlEditor *self, FlRect rect, FlAxis axis)
{
  g_autoptr (GPtrArray) boxes = list_strip (&(FlSnap){ self }, rect, fl_axis_across (axis));
  double best = INFINITY;

  for (guint i = 0; i < boxes->len; i++)
    {
      double shift = fl_rect_middle (fl_items_at (boxes, i)->box.bounds, axis) - fl_rect_middle (rect, axis);

      if (!fl_item_shape_has (boxes->pdata[i], FL_SHAPE_HOLDS) && fabs (shift) < fabs (best))
        best = shift;
    }
  return fabs (best) <= NEW_BOX_PULL ? best : 0;
}

FlPoint
fl_snap_centre (FlEditor *self, FlRect rect)
{
  return (FlPoint){ centre_axis (self, rect, FL_X), centre_axis (self, rect, FL_Y) };
}

double
fl_snap_edge (const FlSnap *snap, FlRect rect, FlSide side)
{
  FlAxis axis = fl_side_axis (side);
  double fraction = fl_side_sign (side) > 0, edge = line_at (rect, axis, fraction);
  Pull best = { fl_snap_value (snap->editor, snap->modifiers, edge) - edge, INFINITY };

  if (snap->modifiers & FL_CONTROL)
    return edge + best.shift;

  g_autoptr (GPtrArray) boxes = list_strip (snap, rect, fl_axis_across (axis));

  offer_lines (snap, &best, boxes, rect, axis, fraction);
  show_line (snap, boxes, fl_rect_shift (rect, fl_point_along (axis, best.shift, 0)), axis, fraction);
  return edge + best.shift;
}
