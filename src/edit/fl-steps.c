#include "fl-connectors-private.h"
#include "fl-holders-private.h"
#include "fl-lanes-private.h"
#include "fl-room-private.h"
#include "fl-selection-private.h"
#include "fl-snap-private.h"
#include "fl-steps-private.h"
#include "fl-typing-private.h"

/* In screen pixels: a shape dropped this near a line goes into it. */
#define INSERT_REACH 14.0

/* In screen pixels: a chart starts this far from the top of the view, as it mostly grows downward. */
#define FIRST_STEP_INSET 30.0

#define VERTICAL_LANE_WIDTH 220.0
#define VERTICAL_LANE_HEIGHT 600.0

FlRect
fl_steps_line_up (FlEditor *self, const FlItem *draft)
{
  const FlItem *holder = fl_holders_find (self, draft);
  FlRect place = fl_rect_shift (draft->box.bounds, fl_snap_centre (self, draft->box.bounds));

  return fl_item_is (holder, "lane") ? fl_lanes_align (self, holder, place) : place;
}

FlItem
fl_steps_draft (FlEditor *self, const char *name, FlPoint centre)
{
  gboolean vertical = g_str_equal (name, FL_VERTICAL_LANE);
  const FlShape *shape = fl_shape_find (vertical ? "lane" : name);

  if (!shape || shape->flags & FL_SHAPE_UNLISTED)
    return fl_box_draft (NULL, FL_RECT_NONE);
  if (self->snap_to_grid)
    centre = (FlPoint){ fl_grid_round (centre.x), fl_grid_round (centre.y) };

  FlItem draft = fl_box_draft (shape, vertical ? fl_rect_around (centre, VERTICAL_LANE_WIDTH, VERTICAL_LANE_HEIGHT)
                                               : fl_rect_around (centre, shape->width, shape->height));

  if (fl_shape_is (shape, "lane") && !vertical)
    draft.box.title_side = FL_SIDE_LEFT;
  if (!(shape->flags & FL_SHAPE_HOLDS))
    draft.box.bounds = fl_steps_line_up (self, &draft);
  return draft;
}

const FlItem *
fl_steps_find_host (FlEditor *self, const FlItem *box, FlPoint point)
{
  FlHit hit = fl_scene_pick (self->scene, point, fl_editor_pixels (self, INSERT_REACH));
  FlRole role = box->box.shape->role;

  if (role == FL_ROLE_HOLDER || role == FL_ROLE_NOTE || role == FL_ROLE_BARE)
    return NULL;
  return hit.item && !fl_item_is_box (hit.item) && !hit.item->locked ? hit.item : NULL;
}

FlId
fl_steps_place (FlEditor *self, const FlItem *draft)
{
  FlId id = fl_page_put (self->page, draft)->id;

  if (fl_item_is (draft, "lane"))
    fl_lanes_dock (self, id, NULL);
  else
    fl_holders_settle (self, id);
  fl_typing_start (self, id);
  return id;
}

/* Stores a new box in its parent, which grows round it. */
static FlId
place_inside (FlEditor *self, const FlItem *draft)
{
  FlId id = fl_page_put (self->page, draft)->id;

  fl_holders_grow (self, id);
  fl_typing_start (self, id);
  return id;
}

/* A step that grows out of a container stays in it, unless it has reached another. */
static FlId
place_after (FlEditor *self, FlItem *draft, FlId source)
{
  const FlItem *before = fl_editor_item (self, source), *holder = before ? fl_editor_item (self, before->parent) : NULL;
  const FlItem *found = fl_holders_find (self, draft);

  if (!holder || fl_item_is (holder, "group") || (found && !fl_page_is_inside (self->page, holder->id, found->id)))
    return fl_steps_place (self, draft);
  draft->parent = holder->id;
  return place_inside (self, draft);
}

static void
insert_into (FlEditor *self, FlItem *draft, const FlItem *host, FlPoint near)
{
  FlPolyline route = host->connector.route;
  FlPolylinePlace place = fl_polyline_nearest (route, near);
  FlSide side = fl_side_toward (route.points[place.segment], route.points[MIN (place.segment + 1, route.n_points - 1)]);
  FlId id = host->id, source = host->connector.ends[FL_FROM].box;
  FlRect wanted = fl_rect_around (place.point, draft->box.bounds.width, draft->box.bounds.height);
  double rear = fl_rect_rear (wanted, side), clear = fl_grid_round (rear);

  if (source)
    {
      FlRect from = fl_box_extents (fl_editor_item (self, source));

      if (fl_rect_overlaps (fl_rect_inflate (from, fl_room_gap (side)), wanted))
        clear = fl_rect_front (from, side) + fl_room_gap (side);
    }
  draft->box.bounds = fl_room_make (self, source, side, fl_rect_shift (wanted, fl_side_step (side, clear - rear)));
  fl_connectors_split (self, id, place_after (self, draft, source));
}

/* A lane goes after the last one in view, and anything else where there is room. */
static FlRect
find_place (FlEditor *self, const FlItem *draft)
{
  g_autoptr (GPtrArray) seen = fl_scene_query_boxes (self->scene, self->view);
  FlRect bounds = draft->box.bounds;

  for (guint i = 0; fl_item_is (draft, "lane") && i < seen->len; i++)
    if (fl_item_is (seen->pdata[i], "lane") && fl_lane_stacking (seen->pdata[i]) == fl_lane_stacking (draft))
      {
        g_autoptr (GPtrArray) pool = fl_lanes_pool (self, seen->pdata[i]);
        FlRect last = fl_items_at (pool, pool->len - 1)->box.bounds;
        FlAxis axis = fl_lane_stacking (draft);

        return fl_rect_shift (last, fl_point_along (axis, fl_rect_size (last, axis), 0));
      }
  if (fl_page_count (self->page) == 0)
    bounds.y = MIN (bounds.y, fl_grid_round (self->view.y + fl_editor_pixels (self, FIRST_STEP_INSET)));
  return fl_room_find (self, bounds);
}

gboolean
fl_editor_add_shape (FlEditor *self, const char *name, const FlPoint *centre)
{
  FlItem draft = fl_steps_draft (self, name, centre ? *centre : fl_rect_centre (self->view));

  if (!draft.box.shape)
    return FALSE;
  fl_editor_begin (self, _ ("Add Shape"));

  const FlItem *host = centre ? fl_steps_find_host (self, &draft, *centre) : NULL;

  if (!centre)
    draft.box.bounds = find_place (self, &draft);
  if (host)
    insert_into (self, &draft, host, *centre);
  else
    fl_steps_place (self, &draft);
  fl_editor_commit (self);
  return TRUE;
}

void
fl_steps_edit (FlEditor *self, int unused)
{
  g_autoptr (GPtrArray) items = fl_editor_list_selection (self);

  if (items->len == 0)
    {
      fl_editor_add_shape (self, "process", NULL);
      return;
    }
  while (fl_item_is (items->pdata[0], "group"))
    {
      GPtrArray *members = fl_page_children_of (self->page, fl_items_at (items, 0)->id);

      g_ptr_array_unref (items);
      items = members;
      if (items->len == 0)
        return;
    }
  if (fl_items_at (items, 0)->locked)
    fl_editor_say (self, _ ("Unlock it to change its text"));
  else
    fl_typing_start (self, fl_items_at (items, 0)->id);
}

static void
add_to_lane (FlEditor *self, const FlItem *lane, const FlShape *shape)
{
  FlItem draft = fl_box_draft (shape, fl_room_in_lane (self, lane, (FlPoint){ shape->width, shape->height }));

  fl_editor_begin (self, _ ("Add Step"));
  draft.parent = lane->id;
  place_inside (self, &draft);
  fl_editor_commit (self);
}

void
fl_steps_add (FlEditor *self, int side)
{
  const FlItem *selected = fl_selection_only (self, FL_ITEM_BOX);
  const FlShape *shape = fl_shape_find ("process");

  if (!selected)
    {
      fl_editor_add_shape (self, shape->name, NULL);
      return;
    }
  if (fl_item_is (selected, "lane"))
    {
      add_to_lane (self, selected, shape);
      return;
    }

  FlId source = selected->id;
  FlItem draft = fl_box_draft (shape, FL_RECT_NONE);

  /* A run of steps keeps the look that the user gave the last one. */
  if (selected->box.shape == shape)
    draft.style = selected->style;
  fl_editor_begin (self, _ ("Add Step"));
  draft.box.bounds = fl_room_beside (self, source, side, (FlPoint){ shape->width, shape->height });
  fl_connectors_add (self, (FlEnd){ .box = source }, (FlEnd){ .box = place_after (self, &draft, source) });
  fl_editor_commit (self);
}

void
fl_steps_insert (FlEditor *self, int unused)
{
  const FlItem *host = fl_editor_get_selected (self);
  const FlPoint *points = host->connector.route.points;
  FlItem draft = fl_steps_draft (self, "process", points[0]);
  guint longest = 0;

  for (guint i = 1; i + 1 < host->connector.route.n_points; i++)
    if (fl_point_distance (points[i], points[i + 1]) > fl_point_distance (points[longest], points[longest + 1]))
      longest = i;
  fl_editor_begin (self, _ ("Insert Step"));
  insert_into (self, &draft, host, fl_point_lerp (points[longest], points[longest + 1], 0.5));
  fl_editor_commit (self);
}

/* Returns: a box that was joined to the one removed, or %FL_NO_ID */
static FlId
remove_step (FlEditor *self, FlId id)
{
  g_autoptr (GPtrArray) connectors = fl_page_connectors_of (self->page, id);
  g_autoptr (GPtrArray) arriving = g_ptr_array_new (), leaving = g_ptr_array_new ();
  FlRect vacated = fl_box_extents (fl_editor_item (self, id));

  for (guint i = 0; i < connectors->len; i++)
    if (fl_connector_other (connectors->pdata[i], id) != id)
      g_ptr_array_add (fl_items_at (connectors, i)->connector.ends[FL_TO].box == id ? arriving : leaving,
                       connectors->pdata[i]);

  FlId before = arriving->len > 0 ? fl_connector_other (arriving->pdata[0], id) : FL_NO_ID;
  FlId next = leaving->len > 0 ? fl_connector_other (leaving->pdata[0], id) : FL_NO_ID;

  /* What arrived goes on to the first branch, and the other branches leave from the step before. */
  for (guint i = 0; leaving->len > 0 && i < arriving->len; i++)
    if (fl_connector_other (arriving->pdata[i], id) != next)
      fl_connectors_reattach (self, fl_items_at (arriving, i)->id, FL_TO,
                              fl_items_at (leaving, 0)->connector.ends[FL_TO]);
  for (guint i = 1; arriving->len > 0 && i < leaving->len; i++)
    if (fl_connector_other (leaving->pdata[i], id) != before)
      fl_connectors_reattach (self, fl_items_at (leaving, i)->id, FL_FROM,
                              fl_items_at (arriving, 0)->connector.ends[FL_FROM]);
  fl_holders_remove (self, id);
  if (before && fl_editor_item (self, next))
    fl_room_close (self, vacated, next);
  return before ? before : next;
}

void
fl_steps_remove (FlEditor *self, int unused)
{
  g_autoptr (GPtrArray) boxes = fl_selection_list (self, FL_ITEM_BOX);
  FlId neighbour = FL_NO_ID;

  fl_editor_begin (self, _ ("Remove from Flow"));
  for (guint i = 0; i < boxes->len; i++)
    if (fl_editor_item (self, fl_items_at (boxes, i)->id))
      neighbour = remove_step (self, fl_items_at (boxes, i)->id);
  fl_editor_select (self, neighbour);
  fl_editor_commit (self);
}
