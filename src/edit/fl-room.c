#include "fl-holders-private.h"
#include "fl-lanes-private.h"
#include "fl-motion-private.h"
#include "fl-room-private.h"

#define GAP_DOWN 50.0
#define GAP_ACROSS 60.0

/* Boxes this far apart, or this far out of line, still read as one row or column. */
#define ROW_LENGTH 600.0
#define ROW_PULL (2 * FL_GRID_STEP)

/* In a heap of boxes, only so many are tried for a place beside them. */
#define MAX_SIDESTEPS 8U

/* Centres this close are in line. */
#define IN_LINE 1.0

double
fl_room_gap (FlSide side)
{
  return fl_side_axis (side) == FL_Y ? GAP_DOWN : GAP_ACROSS;
}

gboolean
fl_room_in_line (FlRect a, FlRect b, FlAxis axis)
{
  return fabs (fl_rect_middle (a, axis) - fl_rect_middle (b, axis)) < IN_LINE;
}

gboolean
fl_room_is_ground (FlEditor *self, const FlItem *box, const FlItem *source)
{
  if (!source)
    return fl_item_shape_has (box, FL_SHAPE_HOLDS);
  return box->id == source->id || fl_item_is (box, "lane") || fl_page_is_inside (self->page, source->id, box->id)
         || (box->z < source->z && fl_rect_holds (fl_box_extents (box), fl_rect_inflate (fl_box_extents (source), 1)));
}

GPtrArray *
fl_room_list_in_the_way (FlEditor *self, FlRect area, const FlItem *source)
{
  GPtrArray *found = fl_scene_query_boxes (self->scene, area);

  for (guint i = found->len; i-- > 0;)
    if (!fl_rect_overlaps (area, fl_box_extents (found->pdata[i])) || fl_room_is_ground (self, found->pdata[i], source))
      g_ptr_array_remove_index_fast (found, i);
  fl_items_sort (found);
  return found;
}

static gboolean
is_free (FlEditor *self, FlRect place, const FlItem *source)
{
  g_autoptr (GPtrArray) found = fl_room_list_in_the_way (self, fl_rect_inflate (place, FL_ROOM_CLEARANCE), source);

  return found->len == 0;
}

/* @place, moved along one axis until it follows @from on @side. */
static FlRect
put_after (FlRect place, FlRect from, FlSide side)
{
  return fl_rect_shift (
      place, fl_side_step (side, fl_rect_front (from, side) + fl_room_gap (side) - fl_rect_rear (place, side)));
}

/* Returns: the nearest free place next to a box that is in the way of @wanted, or %FL_RECT_NONE */
static FlRect
step_aside (FlEditor *self, FlRect wanted)
{
  static const FlSide sides[] = { FL_SIDE_BOTTOM, FL_SIDE_RIGHT, FL_SIDE_TOP, FL_SIDE_LEFT };
  g_autoptr (GPtrArray) found = fl_room_list_in_the_way (self, fl_rect_inflate (wanted, FL_ROOM_CLEARANCE), NULL);
  FlRect best = FL_RECT_NONE;
  double nearest = INFINITY;

  for (guint i = 0; i < MIN (found->len, MAX_SIDESTEPS); i++)
    for (guint k = 0; k < G_N_ELEMENTS (sides); k++)
      {
        FlRect place = put_after (wanted, fl_box_extents (found->pdata[i]), sides[k]);
        double distance = fl_point_distance (fl_rect_centre (place), fl_rect_centre (wanted));

        if (distance < nearest && is_free (self, place, NULL))
          {
            nearest = distance;
            best = place;
          }
      }
  return best;
}

FlRect
fl_room_find (FlEditor *self, FlRect wanted)
{
  FlPoint pitch = { fl_grid_ceil (wanted.width + GAP_ACROSS), fl_grid_ceil (wanted.height + GAP_DOWN) };
  FlRect aside = step_aside (self, wanted);

  if (!fl_rect_is_none (aside))
    return aside;

  /* Rings of places, each starting straight below. */
  for (int ring = 0;; ring++)
    for (int column = 0; ABS (column) <= ring; column = column > 0 ? -column : 1 - column)
      for (int sign = 1; sign >= -1; sign -= 2)
        {
          FlRect place = fl_rect_shift (wanted, (FlPoint){ column * pitch.x, sign * (ring - ABS (column)) * pitch.y });

          if (is_free (self, place, NULL))
            return place;
        }
}

FlRect
fl_room_in_lane (FlEditor *self, const FlItem *lane, FlPoint size)
{
  FlSide onward = fl_lane_stacking (lane) == FL_Y ? FL_SIDE_RIGHT : FL_SIDE_BOTTOM;
  g_autoptr (GPtrArray) boxes = fl_page_children_of (self->page, lane->id);
  FlRect body = fl_holder_body (lane), row = boxes->len > 0 ? fl_box_extents (boxes->pdata[0]) : body;
  FlRect place = fl_rect_around (fl_rect_centre (row), size.x, size.y);
  double start = fl_grid_round (fl_rect_rear (body, onward) + FL_HOLDER_PADDING);

  place = fl_rect_shift (place, fl_side_step (onward, start - fl_rect_rear (place, onward)));
  while (!is_free (self, place, NULL))
    place =
        fl_rect_shift (place, fl_side_step (onward, fl_point_on (size, fl_side_axis (onward)) + fl_room_gap (onward)));
  return place;
}

FlRect
fl_room_find_in_row (FlEditor *self, FlRect wanted, FlSide side, const FlItem *source)
{
  FlAxis across = fl_axis_across (fl_side_axis (side));
  double pitch = fl_grid_ceil (fl_rect_size (wanted, across) + (across == FL_X ? GAP_ACROSS : GAP_DOWN));

  for (int step = 0;; step = step > 0 ? -step : 1 - step)
    {
      FlRect place = fl_rect_shift (wanted, fl_point_along (across, step * pitch, 0));

      if (is_free (self, place, source))
        return place;
    }
}

GPtrArray *
fl_room_list_linked (FlEditor *self, FlId id)
{
  g_autoptr (GPtrArray) connectors = fl_page_connectors_of (self->page, id);
  GPtrArray *linked = g_ptr_array_new ();

  for (guint i = 0; i < connectors->len; i++)
    {
      FlId other = fl_connector_other (connectors->pdata[i], id);

      if (other && other != id)
        g_ptr_array_add (linked, (gpointer) fl_editor_item (self, other));
    }
  return linked;
}

/* How far along @axis the centre of @place is from that of the nearest box beside it, or infinity. */
static double
distance_to_row (FlEditor *self, FlRect place, FlAxis axis, FlId except)
{
  FlPoint size = fl_point_along (axis, 0, 2 * ROW_LENGTH);
  g_autoptr (GPtrArray) found = fl_room_list_in_the_way (
      self, fl_rect_inflate (fl_rect_around (fl_rect_centre (place), size.x, size.y), ROW_PULL), NULL);
  double best = INFINITY;

  for (guint i = 0; i < found->len; i++)
    {
      double shift = fl_rect_middle (fl_box_extents (found->pdata[i]), axis) - fl_rect_middle (place, axis);

      if (fl_items_at (found, i)->id != except && fabs (shift) < fabs (best))
        best = shift;
    }
  return best;
}

gboolean
fl_room_is_near_row (FlEditor *self, FlRect place, FlAxis axis)
{
  return fabs (distance_to_row (self, place, axis, FL_NO_ID)) <= ROW_PULL;
}

static FlRect
join_row (FlEditor *self, const FlItem *source, FlSide side, FlRect place)
{
  double onward = fl_side_sign (side) * distance_to_row (self, place, fl_side_axis (side), FL_NO_ID);

  if (onward < -FL_ROOM_GIVE || onward > ROW_PULL)
    return place;

  FlRect in_row = fl_rect_shift (place, fl_side_step (side, onward));

  /* A row that is in the way is about to be pushed along. */
  return is_free (self, in_row, source) ? in_row : place;
}

/* A step that would straddle the edge of its lane goes into the next lane. */
static FlRect
cross_lanes (FlEditor *self, const FlItem *source, FlSide side, FlRect place)
{
  const FlItem *lane = fl_lane_of (self, source), *next = lane ? fl_lane_neighbour (self, lane, side) : NULL;

  if (!next || fl_rect_front (place, side) <= fl_rect_front (lane->box.bounds, side))
    return join_row (self, source, side, place);

  double spare = fl_rect_size (next->box.bounds, fl_side_axis (side)) - fl_rect_size (place, fl_side_axis (side));
  double inset = spare < 3 * fl_room_gap (side) ? MAX (spare / 2, 0) : fl_room_gap (side);

  place = fl_rect_shift (
      place, fl_side_step (side, MAX (fl_rect_rear (next->box.bounds, side) + inset - fl_rect_rear (place, side), 0)));
  return fl_lanes_align (self, next, place);
}

FlRect
fl_room_beside (FlEditor *self, FlId source, FlSide side, FlPoint size)
{
  const FlItem *box = fl_editor_item (self, source);
  FlRect from = fl_box_extents (box), place = fl_rect_around (fl_rect_centre (from), size.x, size.y);

  place = cross_lanes (self, box, side, put_after (place, from, side));

  /* A line to a place behind a neighbour would have to go round it, so a second branch goes beside the first. */
  g_autoptr (GPtrArray) linked = fl_room_list_linked (self, source);

  for (guint i = 0; i < linked->len; i++)
    {
      FlRect other = fl_box_extents (linked->pdata[i]);

      if (fl_rect_overlaps (other,
                            fl_rect_extend (fl_rect_inflate (place, FL_ROOM_CLEARANCE), side, fl_room_gap (side))))
        return fl_room_find_in_row (self, place, side, box);
    }
  return is_free (self, place, box) ? place : fl_room_make (self, source, side, place);
}

/* Where, from 0 to 1 along @axis, a box should hold still as it changes from the bounds @from. It keeps to its row if
 * there is room for that, and otherwise keeps its distance from the step before. */
static double
find_anchor (FlEditor *self, const FlItem *box, FlRect from, FlAxis axis)
{
  g_autoptr (GPtrArray) linked = fl_room_list_linked (self, box->id);
  const FlItem *lane = fl_lane_of (self, box);
  gboolean before = FALSE, after = FALSE;
  gboolean keeps_row =
      (lane && fl_lane_stacking (lane) == axis) || fabs (distance_to_row (self, from, axis, box->id)) < IN_LINE;

  for (guint i = 0; i < linked->len; i++)
    {
      FlRect other = fl_box_extents (linked->pdata[i]);
      FlSide side = fl_side_toward (fl_rect_centre (from), fl_rect_centre (other));
      double reach = fl_side_sign (side) * fl_rect_middle (from, axis) + fl_rect_size (box->box.bounds, axis) / 2;

      if (fl_room_in_line (from, other, axis))
        return 0.5;
      if (!fl_room_in_line (from, other, fl_axis_across (axis)))
        continue;
      *(fl_side_sign (side) < 0 ? &before : &after) = TRUE;
      keeps_row &= fl_rect_rear (other, side) - reach >= fl_room_gap (side) - FL_ROOM_GIVE;
    }
  return keeps_row ? 0.5 : before ? 0 : after ? 1 : 0.5;
}

void
fl_room_put_fitted (FlEditor *self, FlItem *draft, FlRect from)
{
  FlRect *bounds = &draft->box.bounds;

  fl_text_fit_box (fl_editor_theme (self), draft);
  for (FlAxis axis = FL_X; axis <= FL_Y; axis++)
    {
      double size = fl_rect_size (*bounds, axis);
      double anchor = find_anchor (self, draft, from, axis);
      double start = fl_rect_start (from, axis) - anchor * (size - fl_rect_size (from, axis));

      *(axis == FL_X ? &bounds->x : &bounds->y) = start;
    }
  fl_put_shifted (self->page, draft, (FlPoint){ 0, 0 });
}
