/* Drags a segment of a connector to pin it. */
#include "fl-gesture-private.h"
#include "fl-snap-private.h"

/* In screen pixels: a segment this near to where the router would have it is put back. */
#define HOME_REACH 6.0

/* An end slides no nearer than this to a corner. */
#define CORNER_MARGIN 8.0
/* A segment that has left a side runs this far beyond it, so that the line has room to turn into the next side. */
#define TURNING_ROOM (2 * FL_GRID_STEP)

typedef struct
{
  FlGesture gesture;
  FlPoint from;
  FlWaypoint pin;          /* where the segment was grabbed */
  FlPoint at;              /* where it is now */
  guint position;          /* of the pin among the waypoints */
  FlSide sides[FL_N_ENDS]; /* of the ends that the segment runs into */
  const FlItem *unpinned;  /* the connector as it is routed without this pin */
} Segment;

static FlAxis
pinned_axis (FlWaypoint pin)
{
  return pin.kind == FL_WAYPOINT_VERTICAL ? FL_X : FL_Y;
}

static gboolean
is_home (const Segment *segment, FlWaypoint pin)
{
  FlPolyline route = segment->unpinned->connector.route;
  double reach = fl_editor_pixels (segment->gesture.editor, HOME_REACH);
  FlAxis axis = pinned_axis (pin);

  if (pin.kind == FL_WAYPOINT_POINT)
    return route.n_points > 0 && fl_polyline_nearest (route, pin.at).distance <= reach;
  for (guint i = 0; i + 1 < route.n_points; i++)
    if (fabs (fl_point_on (route.points[i], axis) - fl_point_on (pin.at, axis)) <= reach
        && fabs (fl_point_on (route.points[i + 1], axis) - fl_point_on (route.points[i], axis)) < FL_EPSILON)
      return TRUE;
  return FALSE;
}

/* A segment that runs into a box takes that end along the side. Returns: whether the side reaches that far */
static gboolean
slide_end (FlEditor *self, FlEnd *end, FlSide side, FlWaypoint pin)
{
  const FlItem *box = fl_editor_item (self, end->box);
  FlAxis axis = pinned_axis (pin);
  FlRect extents = fl_box_extents (box);
  double along = fl_point_on (pin.at, axis) - fl_rect_start (extents, axis);

  if (fl_item_shape_has (box, FL_SHAPE_TIPPED) || along < CORNER_MARGIN
      || along > fl_rect_size (extents, axis) - CORNER_MARGIN)
    return FALSE;
  *end = (FlEnd){ box->id, side, TRUE, along / fl_rect_size (extents, axis) };
  return TRUE;
}

/* Just past the corner of an end's box, the line could only follow the pin by a kink. */
static FlPoint
clear_of_corners (const Segment *segment, FlWaypoint pin)
{
  FlAxis axis = pinned_axis (pin);
  double along = fl_point_on (pin.at, axis);

  for (guint end = 0; end < FL_N_ENDS; end++)
    if (segment->sides[end])
      {
        const FlItem *box = fl_editor_item (segment->gesture.editor, segment->unpinned->connector.ends[end].box);
        FlRect extents = fl_box_extents (box);
        double half = fl_rect_size (extents, axis) / 2, offset = along - fl_rect_middle (extents, axis);

        if (fabs (offset) > half - CORNER_MARGIN && fabs (offset) < half + TURNING_ROOM)
          along = fl_rect_middle (extents, axis) + copysign (half + TURNING_ROOM, offset);
      }
  return fl_point_along (axis, along, fl_point_on (pin.at, fl_axis_across (axis)));
}

static void
put_pinned (const Segment *segment, FlWaypoint pin)
{
  FlEditor *self = segment->gesture.editor;
  FlItem draft = *segment->unpinned;
  FlConnector *line = &draft.connector;
  g_autoptr (GArray) waypoints =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (FlWaypoint)), line->waypoints, line->n_waypoints);
  guint n_ends = 0, n_slid = 0;

  for (guint end = 0; end < FL_N_ENDS; end++)
    if (segment->sides[end])
      {
        n_ends++;
        n_slid += slide_end (self, &line->ends[end], segment->sides[end], pin);
      }
  if (n_ends == 0 || n_slid < n_ends)
    g_array_insert_val (waypoints, MIN (segment->position, waypoints->len), pin);
  line->waypoints = (const FlWaypoint *) (void *) waypoints->data;
  line->n_waypoints = waypoints->len;
  line->route = (FlPolyline){ 0 };
  fl_page_put (self->page, &draft);
}

static void
segment_pointer (FlGesture *gesture, const FlPointerEvent *event)
{
  Segment *segment = (Segment *) gesture;
  FlEditor *self = gesture->editor;
  FlWaypoint pin = segment->pin;
  FlAxis axis = pinned_axis (pin);
  FlPoint offset = fl_point_subtract (event->at, segment->from);

  pin.at = fl_point_add (pin.at,
                         pin.kind == FL_WAYPOINT_POINT ? offset : fl_point_along (axis, fl_point_on (offset, axis), 0));
  if (is_home (segment, pin))
    {
      fl_page_put (self->page, segment->unpinned);
      segment->at = (FlPoint){ INFINITY, INFINITY };
    }
  else
    {
      pin.at = fl_snap_point (self, event->modifiers, pin.at);
      pin.at = clear_of_corners (segment, pin);
      if (!fl_point_equal (pin.at, segment->at))
        put_pinned (segment, pin);
      segment->at = pin.at;
    }
  if (event->action == FL_POINTER_RELEASE)
    fl_gesture_end (self);
}

static void
segment_add_marks (FlGesture *gesture, GArray *marks)
{
  fl_marks_add_handles (gesture->editor, marks);
}

static void
segment_clear (FlGesture *gesture)
{
  fl_item_unref (((Segment *) gesture)->unpinned);
}

static const FlGestureClass segment_class = { sizeof (Segment), segment_pointer, .add_marks = segment_add_marks,
                                              .clear = segment_clear };

/* Returns: the position of the waypoint that the drag takes over, or -1 */
static int
find_grabbed_pin (FlEditor *self, const FlItem *connector, const Segment *segment, guint index)
{
  if (segment->pin.kind != FL_WAYPOINT_POINT)
    return fl_grip_find_pin (connector, index);
  for (guint i = 0; i < connector->connector.n_waypoints; i++)
    if (fl_point_distance (connector->connector.waypoints[i].at, segment->from)
        <= fl_editor_pixels (self, 2 * HOME_REACH))
      return (int) i;
  return -1;
}

/* Returns: (transfer full): @connector without the waypoint at @position, if any, or exact places for the segment's
 * ends */
static const FlItem *
route_unpinned (FlEditor *self, const FlItem *connector, const Segment *segment, int position)
{
  FlItem draft = *connector;
  FlConnector *line = &draft.connector;
  g_autoptr (GArray) waypoints =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (FlWaypoint)), line->waypoints, line->n_waypoints);
  gboolean was_pinned = position >= 0;

  if (was_pinned)
    g_array_remove_index (waypoints, position);
  for (guint end = 0; end < FL_N_ENDS; end++)
    if (segment->sides[end] && line->ends[end].has_at)
      {
        line->ends[end] = (FlEnd){ line->ends[end].box };
        was_pinned = TRUE;
      }
  if (!was_pinned)
    return fl_item_ref (connector);
  line->waypoints = (const FlWaypoint *) (void *) waypoints->data;
  line->n_waypoints = waypoints->len;
  line->route = (FlPolyline){ 0 };

  /* A trial, taken back so that no other line keeps a trace of it. */
  fl_document_begin (self->document, NULL);
  fl_page_put (self->page, &draft);
  fl_scene_update (self->scene);

  const FlItem *unpinned = fl_item_ref (fl_editor_item (self, draft.id));

  fl_document_rollback (self->document);
  return unpinned;
}

void
fl_gesture_segment (FlEditor *self, const FlPointerEvent *press, const FlGrip *grip)
{
  Segment *segment = fl_gesture_start (self, &segment_class, NULL);
  const FlItem *connector = fl_editor_item (self, grip->id);
  const FlConnector *line = &connector->connector;
  FlPoint a = line->route.points[grip->index], b = line->route.points[grip->index + 1];
  FlSide heading = fl_side_toward (a, b);

  segment->gesture.cursor = fl_grip_cursor (self, grip);
  segment->from = press->at;
  segment->at = (FlPoint){ INFINITY, INFINITY };
  segment->pin = (FlWaypoint){ press->at, FL_WAYPOINT_POINT };
  if (segment->gesture.cursor != FL_CURSOR_MOVE)
    {
      segment->pin = (FlWaypoint){ fl_point_lerp (a, b, 0.5),
                                   fl_side_axis (heading) == FL_Y ? FL_WAYPOINT_VERTICAL : FL_WAYPOINT_HORIZONTAL };
      if (grip->index == 0 && line->ends[FL_FROM].box)
        segment->sides[FL_FROM] = heading;
      if (grip->index + 2 == line->route.n_points && line->ends[FL_TO].box)
        segment->sides[FL_TO] = fl_side_opposite (heading);
    }

  int grabbed = find_grabbed_pin (self, connector, segment, grip->index);
  double here = fl_polyline_nearest (line->route, segment->pin.at).fraction;

  while (segment->position < line->n_waypoints
         && fl_polyline_nearest (line->route, line->waypoints[segment->position].at).fraction < here)
    segment->position++;
  if (grabbed >= 0)
    segment->position = grabbed;
  segment->unpinned = route_unpinned (self, connector, segment, grabbed);
  fl_editor_open (self, _ ("Adjust Route"));
}
