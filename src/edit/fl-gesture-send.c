/* Send To: the user aims, the path is shown, and the selected box glides along it. */
#include "fl-gesture-private.h"
#include "fl-holders-private.h"
#include "fl-motion-private.h"
#include "fl-selection-private.h"
#include "fl-trip.h"

/* About four milliseconds of flooding. */
#define CELLS_PER_FRAME 30000
#define UNITS_PER_SECOND 900.0
#define SHORTEST_GLIDE 0.25
#define LONGEST_GLIDE 1.2
#define KEY_CELLS 2
#define LONG_KEY_CELLS 10

typedef struct
{
  FlGesture gesture;
  GPtrArray *roots;
  FlMotion *motion;
  FlRect start;
  int columns, rows; /* to the destination */
  FlTrip *trip;
  FlTripStatus status;
  gboolean chosen;  /* it sets off as soon as the path is known */
  gint64 departure; /* 0 until then */
  FlItem ghost;
  GArray *track; /* of #FlPoint: the centre in each cell between the box and its ghost */
} Send;

static void
find_walls (FlRect area, GArray *walls, gpointer data)
{
  const Send *send = data;
  g_autoptr (GPtrArray) boxes = fl_scene_query_boxes (send->gesture.editor->scene, area);

  for (guint i = 0; i < boxes->len; i++)
    {
      const FlItem *box = boxes->pdata[i];
      FlRect extents = fl_box_extents (box);

      if (!fl_item_shape_has (box, FL_SHAPE_HOLDS) && !fl_ids_have (send->motion->ids, box->id))
        g_array_append_val (walls, extents);
    }
}

static FlPoint
destination (const Send *send)
{
  return (FlPoint){ send->columns * FL_GRID_STEP, send->rows * FL_GRID_STEP };
}

static void
aim (Send *send, int columns, int rows)
{
  if (send->trip && columns == send->columns && rows == send->rows)
    return;
  g_clear_pointer (&send->trip, fl_trip_free);
  g_array_set_size (send->track, 0);
  send->columns = columns;
  send->rows = rows;
  send->status = FL_TRIP_SEARCHING;
  send->trip = fl_trip_new (send->start, FL_GRID_STEP, columns, rows, find_walls, send);
  send->ghost.box.bounds = fl_rect_shift (fl_items_at (send->roots, 0)->box.bounds, destination (send));
}

static void
aim_at (Send *send, FlPoint point)
{
  FlPoint offset = fl_point_subtract (point, fl_rect_centre (send->start));

  aim (send, (int) lround (offset.x / FL_GRID_STEP), (int) lround (offset.y / FL_GRID_STEP));
}

static void
search (Send *send, guint n_cells)
{
  if (send->status != FL_TRIP_SEARCHING)
    return;
  send->status = fl_trip_search (send->trip, n_cells);
  send->gesture.editor->news |= FL_NEWS_REDRAW;

  FlPolyline path = fl_trip_get_path (send->trip);

  for (guint i = 0; i < path.n_points; i++)
    {
      FlPoint centre = fl_point_add (fl_rect_centre (send->start), path.points[i]);

      if (!fl_rect_contains (send->start, centre)
          && !fl_rect_contains (fl_rect_shift (send->start, destination (send)), centre))
        g_array_append_val (send->track, centre);
    }
}

static void
arrive (FlGesture *gesture)
{
  Send *send = (Send *) gesture;
  FlEditor *self = gesture->editor;

  if (!send->chosen)
    {
      fl_gesture_cancel (self);
      return;
    }
  search (send, G_MAXUINT);
  if (send->status != FL_TRIP_FOUND)
    {
      fl_editor_say (self, send->status == FL_TRIP_TOO_FAR ? _ ("Destination is too far away")
                                                           : _ ("Destination is unreachable"));
      fl_gesture_cancel (self);
      return;
    }
  fl_motion_apply (send->motion, self->page, destination (send));
  fl_holders_settle_all (self, send->roots);
  fl_editor_reveal (self, fl_rect_shift (send->start, destination (send)));
  fl_gesture_end (self);
}

/* Returns: whether there is some way still to go */
static gboolean
glide (Send *send, gint64 now)
{
  FlPolyline path = fl_trip_get_path (send->trip);
  double seconds = fmax (SHORTEST_GLIDE, fmin (fl_polyline_length (path) / UNITS_PER_SECOND, LONGEST_GLIDE));

  send->departure = send->departure ? send->departure : now;

  double time = (double) (now - send->departure) / G_USEC_PER_SEC / seconds;

  if (time >= 1 || path.n_points < 2)
    return FALSE;

  FlPoint offset = fl_polyline_at (path, time * time * (3 - 2 * time)).point;

  fl_motion_apply (send->motion, send->gesture.editor->page, (FlPoint){ round (offset.x), round (offset.y) });
  return TRUE;
}

static gboolean
send_tick (FlGesture *gesture, gint64 microseconds)
{
  Send *send = (Send *) gesture;

  search (send, CELLS_PER_FRAME);
  if (send->status == FL_TRIP_SEARCHING || !send->chosen)
    return send->status == FL_TRIP_SEARCHING;
  if (send->status == FL_TRIP_FOUND && gesture->editor->animates && glide (send, microseconds))
    return TRUE;
  arrive (gesture);
  return FALSE;
}

static void
choose (Send *send)
{
  send->chosen = TRUE;
  send->gesture.dragging = FALSE;
  send->gesture.cursor = FL_CURSOR_DEFAULT;
}

static void
send_pointer (FlGesture *gesture, const FlPointerEvent *event)
{
  Send *send = (Send *) gesture;

  if (send->chosen || event->action == FL_POINTER_RELEASE)
    return;
  aim_at (send, event->at);
  if (event->action == FL_POINTER_PRESS)
    choose (send);
}

static gboolean
send_key (FlGesture *gesture, FlKey key, FlModifiers modifiers)
{
  Send *send = (Send *) gesture;
  int cells = modifiers & FL_SHIFT ? 1 : modifiers & FL_CONTROL ? LONG_KEY_CELLS : KEY_CELLS;

  if (send->chosen)
    return FALSE;
  if (key == FL_KEY_ENTER)
    {
      choose (send);
      return TRUE;
    }

  FlPoint way = fl_side_outward ((FlSide) key);

  aim (send, send->columns + (int) way.x * cells, send->rows + (int) way.y * cells);
  fl_editor_reveal (gesture->editor, fl_rect_shift (send->start, destination (send)));
  return TRUE;
}

static void
send_add_marks (FlGesture *gesture, GArray *marks)
{
  static const FlStyle refused = { FL_STYLE_FILL | FL_STYLE_STROKE | FL_STYLE_STROKE_WIDTH | FL_STYLE_DASH,
                                   .fill = 0xffc9c9ff, .stroke = 0xd01b24ff, .stroke_width = 2,
                                   .dash = FL_DASH_DASHED };
  Send *send = (Send *) gesture;

  send->ghost.style = fl_items_at (send->roots, 0)->style;
  if (send->status != FL_TRIP_SEARCHING && send->status != FL_TRIP_FOUND)
    fl_style_merge (&send->ghost.style, &refused);
  if (send->track->len > 1)
    fl_marks_add (marks, (FlMark){ FL_MARK_PATH, .line = fl_polyline_of (send->track) });
  fl_marks_add (marks, (FlMark){ FL_MARK_GHOST, .item = &send->ghost });
}

static void
send_clear (FlGesture *gesture)
{
  Send *send = (Send *) gesture;

  fl_trip_free (send->trip);
  fl_motion_free (send->motion);
  g_ptr_array_unref (send->roots);
  g_array_unref (send->track);
}

static const FlGestureClass send_class = { sizeof (Send),  send_pointer, send_key,          send_tick,
                                           send_add_marks, send_clear,   .complete = arrive };

void
fl_gesture_send (FlEditor *self)
{
  Send *send = fl_gesture_start (self, &send_class, _ ("Send To"));

  send->gesture.cursor = FL_CURSOR_CROSSHAIR;
  send->roots = fl_selection_roots (self);
  send->motion = fl_motion_new (self->page, send->roots);
  send->ghost = *fl_items_at (send->roots, 0);
  send->ghost.id = FL_NO_ID;
  send->start = fl_box_extents (&send->ghost);
  send->track = g_array_new (FALSE, FALSE, sizeof (FlPoint));
  /* It aims at the box itself until the pointer moves, so that the keys start from there. */
  aim (send, 0, 0);
}
