#include "fl-motion-private.h"

GPtrArray *
fl_list_of (const FlItem *item)
{
  GPtrArray *items = fl_item_array_new ();

  fl_items_add (items, item);
  return items;
}

GPtrArray *
fl_list_with_contents (FlPage *page, const GPtrArray *roots)
{
  GPtrArray *items = fl_item_array_new ();

  for (guint i = 0; i < roots->len; i++)
    fl_items_add (items, fl_page_get (page, fl_items_at (roots, i)->id));
  for (guint i = 0; i < items->len; i++)
    if (fl_item_shape_has (items->pdata[i], FL_SHAPE_HOLDS))
      g_ptr_array_extend_and_steal (items, fl_page_children_of (page, fl_items_at (items, i)->id));
  fl_items_sort (items);
  return items;
}

static gboolean
travels_whole (const FlMotion *self, const FlItem *connector)
{
  for (guint end = 0; end < FL_N_ENDS; end++)
    {
      FlId box = connector->connector.ends[end].box;

      if (!fl_ids_have (self->ids, box ? box : connector->id))
        return FALSE;
    }
  return TRUE;
}

FlMotion *
fl_motion_new (FlPage *page, const GPtrArray *roots)
{
  FlMotion *self = g_new (FlMotion, 1);

  self->items = fl_list_with_contents (page, roots);
  self->ids = g_hash_table_new (NULL, NULL);
  self->tethers = fl_item_array_new ();
  for (guint i = 0; i < self->items->len; i++)
    fl_ids_add (self->ids, fl_items_at (self->items, i)->id);
  for (guint i = 0; i < self->items->len && fl_item_is_box (self->items->pdata[i]); i++)
    {
      g_autoptr (GPtrArray) connectors = fl_page_connectors_of (page, fl_items_at (self->items, i)->id);

      for (guint k = 0; k < connectors->len; k++)
        if (!travels_whole (self, connectors->pdata[k]))
          fl_items_add (self->tethers, connectors->pdata[k]);
        else if (fl_ids_add (self->ids, fl_items_at (connectors, k)->id))
          fl_items_add (self->items, connectors->pdata[k]);
    }
  return self;
}

void
fl_motion_free (FlMotion *self)
{
  g_ptr_array_unref (self->items);
  g_hash_table_unref (self->ids);
  g_ptr_array_unref (self->tethers);
  g_free (self);
}

static FlPoint
shift_point (FlPoint point, FlPoint offset)
{
  return (FlPoint){ CLAMP (point.x + offset.x, -FL_MAX_COORDINATE, FL_MAX_COORDINATE),
                    CLAMP (point.y + offset.y, -FL_MAX_COORDINATE, FL_MAX_COORDINATE) };
}

static FlRect
shift_bounds (FlRect bounds, FlPoint offset)
{
  FlPoint corner = shift_point ((FlPoint){ bounds.x, bounds.y }, offset);

  return (FlRect){ corner.x, corner.y, CLAMP (bounds.width, FL_MIN_BOX_SIZE, FL_MAX_COORDINATE),
                   CLAMP (bounds.height, FL_MIN_BOX_SIZE, FL_MAX_COORDINATE) };
}

static void
shift_free_ends (FlConnector *connector, const FlConnector *from, FlPoint offset)
{
  for (guint end = 0; end < FL_N_ENDS; end++)
    if (!from->ends[end].box)
      connector->ends[end].point = shift_point (from->ends[end].point, offset);
}

const FlItem *
fl_put_shifted (FlPage *page, const FlItem *draft, FlPoint offset)
{
  FlItem shifted = *draft;
  FlConnector *line = &shifted.connector;

  if (fl_item_is_box (draft))
    {
      shifted.box.bounds = shift_bounds (draft->box.bounds, offset);
      return fl_page_put (page, &shifted);
    }

  g_autofree FlPoint *points = g_new (FlPoint, line->route.n_points);
  g_autofree FlWaypoint *waypoints = g_new (FlWaypoint, line->n_waypoints);

  for (guint i = 0; i < line->route.n_points; i++)
    points[i] = shift_point (line->route.points[i], offset);
  for (guint i = 0; i < line->n_waypoints; i++)
    waypoints[i] = (FlWaypoint){ shift_point (line->waypoints[i].at, offset), line->waypoints[i].kind };
  line->route.points = points;
  line->waypoints = waypoints;
  shift_free_ends (line, &draft->connector, offset);
  return fl_page_put (page, &shifted);
}

void
fl_put_bounds (FlPage *page, FlId id, FlRect bounds)
{
  FlItem draft = *fl_page_get (page, id);

  draft.box.bounds = bounds;
  fl_put_shifted (page, &draft, (FlPoint){ 0, 0 });
}

void
fl_motion_apply (const FlMotion *self, FlPage *page, FlPoint offset)
{
  for (guint i = 0; i < self->items->len; i++)
    {
      const FlItem *item = self->items->pdata[i];

      if (fl_item_is_box (item))
        fl_put_bounds (page, item->id, fl_rect_shift (item->box.bounds, offset));
      else if (travels_whole (self, item))
        fl_put_shifted (page, item, offset);
      else
        {
          FlItem draft = *fl_page_get (page, item->id);

          shift_free_ends (&draft.connector, &item->connector, offset);
          fl_page_put (page, &draft);
        }
    }
}

void
fl_motion_stretch (const FlMotion *self, FlPage *page, FlPoint offset)
{
  for (guint i = 0; i < self->tethers->len; i++)
    {
      FlItem draft = *fl_items_at (self->tethers, i);
      FlPolyline route = draft.connector.route;
      FlPoint ends[FL_N_ENDS] = { route.points[0], route.points[route.n_points - 1] };
      guint moving = fl_ids_have (self->ids, draft.connector.ends[FL_FROM].box) ? FL_FROM : FL_TO;

      ends[moving] = shift_point (ends[moving], offset);
      draft.connector.route = (FlPolyline){ ends, FL_N_ENDS };
      fl_page_put (page, &draft);
    }
}

void
fl_motion_slacken (const FlMotion *self, FlPage *page)
{
  for (guint i = 0; i < self->tethers->len; i++)
    fl_page_put (page, self->tethers->pdata[i]);
}

void
fl_move_items (FlPage *page, const GPtrArray *roots, FlPoint offset)
{
  g_autoptr (FlMotion) motion = fl_motion_new (page, roots);

  fl_motion_apply (motion, page, offset);
}

void
fl_move_item (FlPage *page, FlId id, FlPoint offset)
{
  g_autoptr (GPtrArray) roots = fl_list_of (fl_page_get (page, id));

  fl_move_items (page, roots, offset);
}
