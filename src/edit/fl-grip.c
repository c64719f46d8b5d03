#include "fl-grip-private.h"

/* In screen pixels. */
#define HANDLE_REACH 8.0
#define PORT_REACH 10.0
#define EDGE_REACH 4.0
#define LINE_REACH 5.0
#define MIN_SIZE_FOR_GRIPS 18.0 /* a smaller box would have nowhere left to drag it by */

gboolean
fl_grip_has_room (FlEditor *self, const FlItem *box)
{
  return MIN (box->box.bounds.width, box->box.bounds.height) >= fl_editor_pixels (self, MIN_SIZE_FOR_GRIPS);
}

gboolean
fl_grip_has_ports (FlEditor *self, const FlItem *item)
{
  return fl_item_is_box (item) && !fl_item_is (item, "lane") && !fl_item_is (item, "group")
         && fl_grip_has_room (self, item);
}

FlGrip
fl_grip_find_port (FlEditor *self, FlPoint point)
{
  double reach = fl_editor_pixels (self, PORT_REACH), nearest = reach;
  g_autoptr (GPtrArray) boxes = fl_scene_query_boxes (self->scene, fl_rect_around (point, 2 * reach, 2 * reach));
  FlGrip grip = { 0 };

  fl_items_sort (boxes);
  for (guint i = boxes->len; i-- > 0;)
    {
      const FlItem *box = boxes->pdata[i];
      double limit = MIN (box->box.bounds.width, box->box.bounds.height) / 4;

      for (FlSide side = FL_SIDE_TOP; side <= FL_SIDE_LEFT && fl_grip_has_ports (self, box); side++)
        {
          double distance = fl_point_distance (point, fl_box_port (box, side, 0.5));

          if (distance < MIN (nearest, limit))
            {
              nearest = distance;
              grip = (FlGrip){ FL_GRIP_PORT, box->id, side };
            }
        }
      /* A box hides the ports of those behind it. */
      if (!fl_item_shape_has (box, FL_SHAPE_HOLDS) && fl_rect_contains (fl_box_extents (box), point))
        break;
    }
  return grip;
}

FlPoint
fl_grip_end_point (const FlItem *connector, guint end)
{
  FlPolyline route = connector->connector.route;

  return route.points[end == FL_FROM ? 0 : route.n_points - 1];
}

static FlGrip
find_end (FlEditor *self, const FlItem *connector, FlPoint point)
{
  for (guint end = FL_N_ENDS; connector->connector.route.n_points > 0 && end-- > 0;)
    if (fl_point_distance (point, fl_grip_end_point (connector, end)) <= fl_editor_pixels (self, PORT_REACH))
      return (FlGrip){ FL_GRIP_END, connector->id, .index = end };
  return (FlGrip){ 0 };
}

static FlSide
near_edge (FlRect bounds, FlPoint point, FlAxis axis, double reach)
{
  FlSide side = axis == FL_X ? FL_SIDE_RIGHT : FL_SIDE_BOTTOM;

  if (fl_point_on (point, axis) < fl_rect_middle (bounds, axis))
    side = fl_side_opposite (side);
  return fabs (fl_side_sign (side) * fl_point_on (point, axis) - fl_rect_front (bounds, side)) <= reach ? side
                                                                                                        : FL_SIDE_AUTO;
}

static FlGrip
find_edges (FlEditor *self, const FlItem *box, FlPoint point, double pixels)
{
  FlRect bounds = box->box.bounds;
  double reach = fl_editor_pixels (self, pixels);
  FlPoint local = fl_point_rotate (point, fl_rect_centre (bounds), -box->box.rotation);
  FlGrip grip = { FL_GRIP_EDGE, box->id,
                  .edges = { near_edge (bounds, local, FL_X, reach), near_edge (bounds, local, FL_Y, reach) } };

  if (!fl_grip_has_room (self, box) || !fl_rect_contains (fl_rect_inflate (bounds, reach), local)
      || !(grip.edges[FL_X] || grip.edges[FL_Y]))
    return (FlGrip){ 0 };
  return grip;
}

FlGrip
fl_grip_find (FlEditor *self, FlPoint point)
{
  static const FlGripKind kinds[] = { [FL_HIT_BOX] = FL_GRIP_BOX,
                                      [FL_HIT_INTERIOR] = FL_GRIP_INTERIOR,
                                      [FL_HIT_LINE] = FL_GRIP_SEGMENT,
                                      [FL_HIT_LABEL] = FL_GRIP_LABEL };
  const FlItem *selected = fl_editor_get_selected (self);
  gboolean has_handles = selected && !selected->locked, has_edges = has_handles && fl_item_is_box (selected);
  FlGrip grip = { 0 };

  if (has_handles)
    grip = has_edges ? find_edges (self, selected, point, HANDLE_REACH) : find_end (self, selected, point);
  if (grip.kind == FL_GRIP_END || (grip.edges[FL_X] && grip.edges[FL_Y]))
    return grip;
  grip = fl_grip_find_port (self, point);
  if (!grip.kind && has_edges)
    grip = find_edges (self, selected, point, EDGE_REACH);
  if (grip.kind)
    return grip;

  FlHit hit = fl_scene_pick (self->scene, point, fl_editor_pixels (self, LINE_REACH));

  return (FlGrip){ kinds[hit.part], hit.item ? hit.item->id : FL_NO_ID, .index = hit.segment };
}

static FlCursor
segment_cursor (const FlItem *connector, guint segment)
{
  const FlConnector *line = &connector->connector;

  if (line->routing == FL_ROUTING_STRAIGHT || line->routing == FL_ROUTING_DIAGONAL
      || segment + 1 >= line->route.n_points)
    return FL_CURSOR_MOVE;
  return fl_side_is_horizontal (fl_side_toward (line->route.points[segment], line->route.points[segment + 1]))
             ? FL_CURSOR_RESIZE_X
             : FL_CURSOR_RESIZE_Y;
}

FlCursor
fl_grip_cursor (FlEditor *self, const FlGrip *grip)
{
  switch (grip->kind)
    {
    case FL_GRIP_PORT:
    case FL_GRIP_END:
      return FL_CURSOR_CROSSHAIR;
    case FL_GRIP_EDGE:
      if (!grip->edges[FL_X] || !grip->edges[FL_Y])
        return grip->edges[FL_X] ? FL_CURSOR_RESIZE_X : FL_CURSOR_RESIZE_Y;
      return fl_side_sign (grip->edges[FL_X]) == fl_side_sign (grip->edges[FL_Y]) ? FL_CURSOR_RESIZE_FALLING
                                                                                  : FL_CURSOR_RESIZE_RISING;
    case FL_GRIP_SEGMENT:
      return fl_editor_item (self, grip->id)->locked ? FL_CURSOR_DEFAULT
                                                     : segment_cursor (fl_editor_item (self, grip->id), grip->index);
    case FL_GRIP_LABEL:
      return FL_CURSOR_MOVE;
    default:
      return FL_CURSOR_DEFAULT;
    }
}

int
fl_grip_find_pin (const FlItem *connector, guint segment)
{
  const FlConnector *line = &connector->connector;
  FlPoint a = line->route.points[segment], b = line->route.points[segment + 1];
  /* The router may move a pinned segment a little to part it from another. */
  double nearest = FL_GRID_STEP;
  int found = -1;

  for (guint i = 0; i < line->n_waypoints; i++)
    {
      FlWaypoint pin = line->waypoints[i];
      FlAxis axis = pin.kind == FL_WAYPOINT_VERTICAL ? FL_X : FL_Y;
      double distance = pin.kind == FL_WAYPOINT_POINT
                            ? fl_point_distance (pin.at, fl_point_lerp (a, b, fl_segment_project (a, b, pin.at)))
                            : MAX (fabs (fl_point_on (a, axis) - fl_point_on (pin.at, axis)),
                                   fabs (fl_point_on (b, axis) - fl_point_on (pin.at, axis)));

      if (distance < nearest)
        {
          nearest = distance;
          found = (int) i;
        }
    }
  return found;
}
