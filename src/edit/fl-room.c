#include "fl-holders-private.h"
#include "fl-lanes-private.h"
#include "fl-motion-private.h"
#include "fl-room-private.h"

#define GAP_DOWN 50.0
#define GAP_ACROSS 60.0

/* Boxes that have nothing to do with each other keep this far apart. */
#define CLEARANCE 20.0

/* The gap between two steps gives this much, for the sake of a row. */
#define GIVE FL_GRID_STEP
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

static gboolean
in_line (FlRect a, FlRect b, FlAxis axis)
{
  return fabs (fl_rect_middle (a, axis) - fl_rect_middle (b, axis)) < IN_LINE;
}

/* Lanes are never in the way, nor is what @source lies on. */
static gboolean
is_ground (FlEditor *self, const FlItem *box, const FlItem *source)
{
  if (!source)
    return fl_item_shape_has (box, FL_SHAPE_HOLDS);
  return box->id == source->id || fl_item_is (box, "lane") || fl_page_is_inside (self->page, source->id, box->id)
         || (box->z < source->z && fl_rect_holds (fl_box_extents (box), fl_rect_inflate (fl_box_extents (source), 1)));
}

/* Returns: (transfer container): the boxes that share some of @area, from back to front */
static GPtrArray *
list_in_the_way (FlEditor *self, FlRect area, const FlItem *source)
{
  GPtrArray *found = fl_scene_query_boxes (self->scene, area);

  for (guint i = found->len; i-- > 0;)
    if (!fl_rect_overlaps (area, fl_box_extents (found->pdata[i])) || is_ground (self, found->pdata[i], source))
      g_ptr_array_remove_index_fast (found, i);
  fl_items_sort (found);
  return found;
}

static gboolean
is_free (FlEditor *self, FlRect place, const FlItem *source)
{
  g_autoptr (GPtrArray) found = list_in_the_way (self, fl_rect_inflate (place, CLEARANCE), source);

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
  g_autoptr (GPtrArray) found = list_in_the_way (self, fl_rect_inflate (wanted, CLEARANCE), NULL);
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

static FlRect
find_in_row (FlEditor *self, FlRect wanted, FlSide side, const FlItem *source)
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

/* Boxes that are to move toward @side by the same distance, so that their rows and columns survive. */
typedef struct
{
  FlEditor *editor;
  const FlItem *source; /* nullable: stays where it is */
  FlSide side;
  GPtrArray *boxes;
  GHashTable *ids;
} Shove;

static Shove
shove_init (FlEditor *editor, FlId source, FlSide side)
{
  return (Shove){ editor, fl_editor_item (editor, source), side, fl_item_array_new (), g_hash_table_new (NULL, NULL) };
}

static void
shove_clear (Shove *shove)
{
  g_ptr_array_unref (shove->boxes);
  g_hash_table_unref (shove->ids);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Shove, shove_clear)

/* A group or a container moves whole. */
static const FlItem *
shove_unit (const Shove *shove, const FlItem *box)
{
  for (const FlItem *up = box; up && !fl_item_is (up, "lane"); up = fl_editor_item (shove->editor, up->parent))
    {
      if (shove->source && is_ground (shove->editor, up, shove->source))
        break;
      box = up;
    }
  return box;
}

static void
shove_add (Shove *shove, const FlItem *box)
{
  const FlItem *lane = fl_lane_of (shove->editor, box);

  /* The next lane moves as a whole when this one grows. */
  if (lane && fl_lane_stacking (lane) == fl_side_axis (shove->side)
      && lane != fl_lane_of (shove->editor, shove->source))
    return;
  if (is_ground (shove->editor, box, shove->source))
    return;
  box = shove_unit (shove, box);
  if (fl_ids_add (shove->ids, box->id))
    fl_items_add (shove->boxes, box);
}

/* Returns: (transfer container): the boxes that connectors join to @id */
static GPtrArray *
list_linked (FlEditor *self, FlId id)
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

/* Adds all that the boxes would run into, and the linked boxes that would fall out of their row or behind. */
static void
shove_spread (Shove *shove, double distance)
{
  FlSide side = shove->side;

  for (guint i = 0; i < shove->boxes->len; i++)
    {
      const FlItem *box = shove->boxes->pdata[i];
      FlRect extents = fl_box_extents (box);
      g_autoptr (GPtrArray) ahead =
          list_in_the_way (shove->editor, fl_rect_extend (extents, side, distance + CLEARANCE), shove->source);
      g_autoptr (GPtrArray) linked = list_linked (shove->editor, box->id);

      for (guint k = 0; k < ahead->len; k++)
        shove_add (shove, ahead->pdata[k]);
      for (guint k = 0; k < linked->len; k++)
        {
          FlRect other = fl_box_extents (linked->pdata[k]);
          double gap = fl_rect_rear (other, side) - fl_rect_front (extents, side);

          if (in_line (extents, other, fl_side_axis (side)) || (gap >= 0 && gap - distance < fl_room_gap (side)))
            shove_add (shove, linked->pdata[k]);
        }
    }
}

/* Moves the boxes, unless one is locked or would land on @kept. */
static gboolean
shove_apply (const Shove *shove, double distance, FlRect kept)
{
  FlPoint offset = fl_side_step (shove->side, distance);

  for (guint i = 0; i < shove->boxes->len; i++)
    if (fl_items_at (shove->boxes, i)->locked
        || fl_rect_overlaps (kept, fl_rect_shift (fl_box_extents (shove->boxes->pdata[i]), offset)))
      return FALSE;
  fl_move_items (shove->editor->page, shove->boxes, offset);
  for (guint i = 0; i < shove->boxes->len; i++)
    fl_holders_grow (shove->editor, fl_items_at (shove->boxes, i)->id);
  return TRUE;
}

FlRect
fl_room_make (FlEditor *self, FlId source, FlSide side, FlRect wanted)
{
  g_auto (Shove) shove = shove_init (self, source, side);
  FlRect area = fl_rect_extend (fl_rect_inflate (wanted, CLEARANCE), side, fl_room_gap (side) - CLEARANCE);
  g_autoptr (GPtrArray) found = list_in_the_way (self, area, shove.source);
  double distance = 0;

  for (guint i = 0; i < found->len; i++)
    shove_add (&shove, found->pdata[i]);
  for (guint i = 0; i < shove.boxes->len; i++)
    distance = MAX (distance, fl_grid_ceil (fl_rect_front (area, side)
                                            - fl_rect_rear (fl_box_extents (shove.boxes->pdata[i]), side)));
  shove_spread (&shove, distance);
  shove_apply (&shove, distance, wanted);
  return find_in_row (self, wanted, side, fl_editor_item (self, source));
}

/* How far along @axis the centre of @place is from that of the nearest box beside it, or infinity. */
static double
distance_to_row (FlEditor *self, FlRect place, FlAxis axis, FlId except)
{
  FlPoint size = fl_point_along (axis, 0, 2 * ROW_LENGTH);
  g_autoptr (GPtrArray) found =
      list_in_the_way (self, fl_rect_inflate (fl_rect_around (fl_rect_centre (place), size.x, size.y), ROW_PULL), NULL);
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

  if (onward < -GIVE || onward > ROW_PULL)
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
  g_autoptr (GPtrArray) linked = list_linked (self, source);

  for (guint i = 0; i < linked->len; i++)
    {
      FlRect other = fl_box_extents (linked->pdata[i]);

      if (fl_rect_overlaps (other, fl_rect_extend (fl_rect_inflate (place, CLEARANCE), side, fl_room_gap (side))))
        return find_in_row (self, place, side, box);
    }
  return is_free (self, place, box) ? place : fl_room_make (self, source, side, place);
}

static gboolean
shove_has (const Shove *shove, const FlItem *box)
{
  return fl_ids_have (shove->ids, shove_unit (shove, box)->id);
}

void
fl_room_close (FlEditor *self, FlRect vacated, FlId next)
{
  FlRect first = fl_box_extents (fl_editor_item (self, next));
  FlSide side = fl_side_toward (fl_rect_centre (vacated), fl_rect_centre (first));
  double distance = fl_rect_rear (first, side) - fl_rect_rear (vacated, side);
  g_auto (Shove) shove = shove_init (self, FL_NO_ID, side);

  if (!in_line (vacated, first, fl_axis_across (fl_side_axis (side))))
    return;
  shove_add (&shove, fl_editor_item (self, next));
  for (guint i = 0; i < shove.boxes->len; i++)
    {
      const FlItem *box = shove.boxes->pdata[i];
      g_autoptr (GPtrArray) linked = list_linked (self, box->id);

      if (fl_item_shape_has (box, FL_SHAPE_TITLED))
        return;
      for (guint k = 0; k < linked->len; k++)
        if (fl_rect_rear (fl_box_extents (linked->pdata[k]), side) >= fl_rect_front (vacated, side))
          shove_add (&shove, linked->pdata[k]);
    }
  for (guint i = 0; i < shove.boxes->len; i++)
    {
      FlRect place = fl_rect_shift (fl_box_extents (shove.boxes->pdata[i]), fl_side_step (side, -distance));
      g_autoptr (GPtrArray) found = list_in_the_way (self, fl_rect_inflate (place, CLEARANCE), NULL);

      for (guint k = 0; k < found->len; k++)
        if (!shove_has (&shove, found->pdata[k]))
          return;
    }
  shove_apply (&shove, -distance, FL_RECT_NONE);
}

/* Where, from 0 to 1 along @axis, a box should hold still as it changes from the bounds @from. It keeps to its row if
 * there is room for that, and otherwise keeps its distance from the step before. */
static double
find_anchor (FlEditor *self, const FlItem *box, FlRect from, FlAxis axis)
{
  g_autoptr (GPtrArray) linked = list_linked (self, box->id);
  const FlItem *lane = fl_lane_of (self, box);
  gboolean before = FALSE, after = FALSE;
  gboolean keeps_row =
      (lane && fl_lane_stacking (lane) == axis) || fabs (distance_to_row (self, from, axis, box->id)) < IN_LINE;

  for (guint i = 0; i < linked->len; i++)
    {
      FlRect other = fl_box_extents (linked->pdata[i]);
      FlSide side = fl_side_toward (fl_rect_centre (from), fl_rect_centre (other));
      double reach = fl_side_sign (side) * fl_rect_middle (from, axis) + fl_rect_size (box->box.bounds, axis) / 2;

      if (in_line (from, other, axis))
        return 0.5;
      if (!in_line (from, other, fl_axis_across (axis)))
        continue;
      *(fl_side_sign (side) < 0 ? &before : &after) = TRUE;
      keeps_row &= fl_rect_rear (other, side) - reach >= fl_room_gap (side) - GIVE;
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

static void
spread_side (FlEditor *self, FlId id, FlRect before, FlSide side)
{
  g_auto (Shove) shove = shove_init (self, id, side);
  FlRect extents = fl_box_extents (shove.source);
  double growth = fl_rect_front (extents, side) - fl_rect_front (before, side), distance = 0;

  if (growth < FL_EPSILON)
    return;

  g_autoptr (GPtrArray) found =
      list_in_the_way (self, fl_rect_extend (extents, side, fl_room_gap (side)), shove.source);
  g_autoptr (GPtrArray) linked = list_linked (self, id);

  for (guint i = 0; i < found->len; i++)
    {
      double rear = fl_rect_rear (fl_box_extents (found->pdata[i]), side);
      gboolean is_linked = g_ptr_array_find (linked, found->pdata[i], NULL);
      double lack = fl_rect_front (extents, side) + (is_linked ? fl_room_gap (side) : CLEARANCE) - rear;

      if (lack > (is_linked ? GIVE : 0) && rear >= fl_rect_front (before, side))
        {
          shove_add (&shove, found->pdata[i]);
          distance = MAX (distance, fl_grid_ceil (MIN (lack, growth)));
        }
    }
  shove_spread (&shove, distance);
  shove_apply (&shove, distance, extents);
}

void
fl_room_spread (FlEditor *self, FlId id, FlRect before)
{
  if (fl_rect_equal (before, fl_box_extents (fl_editor_item (self, id))))
    return;
  for (FlSide side = FL_SIDE_TOP; side <= FL_SIDE_LEFT; side++)
    spread_side (self, id, before, side);
  fl_holders_grow (self, id);
}
