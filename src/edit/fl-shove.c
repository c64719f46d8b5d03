/* Pushes boxes along to make room, and pulls them back to close it. */
#include "fl-holders-private.h"
#include "fl-lanes-private.h"
#include "fl-motion-private.h"
#include "fl-room-private.h"

/* A new step goes aside rather than move more boxes than this, so its cost does not grow with the chart. */
#define MAX_SHOVED 500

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
      if (shove->source && fl_room_is_ground (shove->editor, up, shove->source))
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
  if (fl_room_is_ground (shove->editor, box, shove->source))
    return;
  box = shove_unit (shove, box);
  if (fl_ids_add (shove->ids, box->id))
    fl_items_add (shove->boxes, box);
}

/* Adds all that the boxes would run into, and the linked boxes that would fall out of their row or behind.
 * Returns: whether there are at most @limit */
static gboolean
shove_spread (Shove *shove, double distance, guint limit)
{
  FlSide side = shove->side;

  for (guint i = 0; i < shove->boxes->len && shove->boxes->len <= limit; i++)
    {
      const FlItem *box = shove->boxes->pdata[i];
      FlRect extents = fl_box_extents (box);
      g_autoptr (GPtrArray) ahead = fl_room_list_in_the_way (
          shove->editor, fl_rect_extend (extents, side, distance + FL_ROOM_CLEARANCE), shove->source);
      g_autoptr (GPtrArray) linked = fl_room_list_linked (shove->editor, box->id);

      for (guint k = 0; k < ahead->len; k++)
        shove_add (shove, ahead->pdata[k]);
      for (guint k = 0; k < linked->len; k++)
        {
          FlRect other = fl_box_extents (linked->pdata[k]);
          double gap = fl_rect_rear (other, side) - fl_rect_front (extents, side);

          if (fl_room_in_line (extents, other, fl_side_axis (side))
              || (gap >= 0 && gap - distance < fl_room_gap (side)))
            shove_add (shove, linked->pdata[k]);
        }
    }
  return shove->boxes->len <= limit;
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
  FlRect area =
      fl_rect_extend (fl_rect_inflate (wanted, FL_ROOM_CLEARANCE), side, fl_room_gap (side) - FL_ROOM_CLEARANCE);
  g_autoptr (GPtrArray) found = fl_room_list_in_the_way (self, area, shove.source);
  double distance = 0;

  for (guint i = 0; i < found->len; i++)
    shove_add (&shove, found->pdata[i]);
  for (guint i = 0; i < shove.boxes->len; i++)
    distance = MAX (distance, fl_grid_ceil (fl_rect_front (area, side)
                                            - fl_rect_rear (fl_box_extents (shove.boxes->pdata[i]), side)));
  if (shove_spread (&shove, distance, MAX_SHOVED))
    shove_apply (&shove, distance, wanted);
  return fl_room_find_in_row (self, wanted, side, fl_editor_item (self, source));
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

  if (!fl_room_in_line (vacated, first, fl_axis_across (fl_side_axis (side))))
    return;
  shove_add (&shove, fl_editor_item (self, next));
  for (guint i = 0; i < shove.boxes->len; i++)
    {
      const FlItem *box = shove.boxes->pdata[i];
      g_autoptr (GPtrArray) linked = fl_room_list_linked (self, box->id);

      if (fl_item_shape_has (box, FL_SHAPE_TITLED))
        return;
      for (guint k = 0; k < linked->len; k++)
        if (fl_rect_rear (fl_box_extents (linked->pdata[k]), side) >= fl_rect_front (vacated, side))
          shove_add (&shove, linked->pdata[k]);
    }
  for (guint i = 0; i < shove.boxes->len; i++)
    {
      FlRect place = fl_rect_shift (fl_box_extents (shove.boxes->pdata[i]), fl_side_step (side, -distance));
      g_autoptr (GPtrArray) found = fl_room_list_in_the_way (self, fl_rect_inflate (place, FL_ROOM_CLEARANCE), NULL);

      for (guint k = 0; k < found->len; k++)
        if (!shove_has (&shove, found->pdata[k]))
          return;
    }
  shove_apply (&shove, -distance, FL_RECT_NONE);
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
      fl_room_list_in_the_way (self, fl_rect_extend (extents, side, fl_room_gap (side)), shove.source);
  g_autoptr (GPtrArray) linked = fl_room_list_linked (self, id);

  for (guint i = 0; i < found->len; i++)
    {
      double rear = fl_rect_rear (fl_box_extents (found->pdata[i]), side);
      gboolean is_linked = g_ptr_array_find (linked, found->pdata[i], NULL);
      double lack = fl_rect_front (extents, side) + (is_linked ? fl_room_gap (side) : FL_ROOM_CLEARANCE) - rear;

      if (lack > (is_linked ? FL_ROOM_GIVE : 0) && rear >= fl_rect_front (before, side))
        {
          shove_add (&shove, found->pdata[i]);
          distance = MAX (distance, fl_grid_ceil (MIN (lack, growth)));
        }
    }
  shove_spread (&shove, distance, G_MAXUINT);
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
