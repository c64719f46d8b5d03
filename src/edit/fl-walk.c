#include "fl-selection-private.h"
#include "fl-walk-private.h"

/* A box that is off to one side counts as this many times further away. */
#define SIDEWAYS_COST 3.0

#define FIRST_SEARCH_RADIUS 300.0

typedef struct
{
  FlPoint from;
  FlSide side; /* or %FL_SIDE_AUTO for any direction */
  const FlItem *best;
  double cost;
} Search;

static void
consider (Search *search, const FlItem *box)
{
  FlPoint centre = fl_rect_centre (box->box.bounds), way = fl_point_subtract (centre, search->from);
  FlAxis axis = fl_side_axis (search->side);
  double ahead = fl_side_sign (search->side) * fl_point_on (way, axis);
  double cost = search->side ? ahead + SIDEWAYS_COST * fabs (fl_point_on (way, fl_axis_across (axis)))
                             : fl_point_distance (centre, search->from);

  if (search->side && ahead < 1)
    return;
  if (!search->best || cost < search->cost || (cost == search->cost && box->z < search->best->z))
    {
      search->best = box;
      search->cost = cost;
    }
}

static void
search_linked (FlEditor *self, Search *search, FlId id)
{
  g_autoptr (GPtrArray) connectors = fl_page_connectors_of (self->page, id);

  for (guint i = 0; i < connectors->len; i++)
    {
      const FlItem *other = fl_editor_item (self, fl_connector_other (connectors->pdata[i], id));

      if (other && fl_side_toward (search->from, fl_rect_centre (other->box.bounds)) == search->side)
        consider (search, other);
    }
}

/* Looks in ever larger squares, so that the cost follows the distance and not the page. */
static void
search_page (FlEditor *self, Search *search)
{
  for (guint doubling = 0; ldexp (FIRST_SEARCH_RADIUS, (int) doubling) < 4 * FL_MAX_COORDINATE; doubling++)
    {
      double radius = ldexp (FIRST_SEARCH_RADIUS, (int) doubling);
      FlRect square = fl_rect_around (search->from, 2 * radius, 2 * radius);
      g_autoptr (GPtrArray) found = fl_scene_query_boxes (
          self->scene, fl_rect_shift (square, search->side ? fl_side_step (search->side, radius) : (FlPoint){ 0 }));

      for (guint i = 0; i < found->len; i++)
        if (!fl_item_shape_has (found->pdata[i], FL_SHAPE_HOLDS))
          consider (search, found->pdata[i]);
      if (search->best && search->cost <= radius)
        return;
    }
}

/* The box at the end of a connector that lies further toward @side. */
static const FlItem *
end_toward (FlEditor *self, const FlItem *connector, FlSide side)
{
  const FlItem *from = fl_editor_item (self, connector->connector.ends[FL_FROM].box),
               *to = fl_editor_item (self, connector->connector.ends[FL_TO].box);

  if (!from || !to)
    return from ? from : to;
  return fl_rect_rear (fl_box_extents (from), side) > fl_rect_rear (fl_box_extents (to), side) ? from : to;
}

void
fl_walk_toward (FlEditor *self, int side)
{
  const FlItem *selected = fl_editor_get_selected (self);
  FlRect bounds = fl_editor_get_selection_bounds (self);
  Search search =
      fl_rect_is_none (bounds) ? (Search){ fl_rect_centre (self->view) } : (Search){ fl_rect_centre (bounds), side };

  if (selected && fl_item_is_box (selected))
    search_linked (self, &search, selected->id);
  else if (selected)
    search.best = end_toward (self, selected, side);
  if (!search.best)
    search_page (self, &search);
  if (search.best)
    fl_editor_select (self, search.best->id);
}

/* Returns: the other box at @end of the first connector that has one, and has @box at its other end */
static FlId
follow (FlEditor *self, FlId box, guint end)
{
  g_autoptr (GPtrArray) connectors = fl_page_connectors_of (self->page, box);

  for (guint i = 0; i < connectors->len; i++)
    {
      const FlItem *other = fl_editor_item (self, fl_items_at (connectors, i)->connector.ends[end].box);

      if (other && other->id != box && other->box.shape->role != FL_ROLE_NOTE)
        return other->id;
    }
  return FL_NO_ID;
}

void
fl_walk_flow (FlEditor *self, int end)
{
  const FlItem *selected = fl_editor_get_selected (self);
  FlId next = fl_item_is_box (selected) ? follow (self, selected->id, end) : selected->connector.ends[end].box;

  if (next)
    fl_editor_select (self, next);
}

void
fl_walk_to_start (FlEditor *self, int unused)
{
  g_autoptr (GPtrArray) items = fl_page_list (self->page);
  FlId start = FL_NO_ID;

  for (guint i = 0; i < items->len && fl_item_is_box (items->pdata[i]); i++)
    {
      const FlItem *box = items->pdata[i];

      if (fl_item_shape_has (box, FL_SHAPE_HOLDS) || box->box.shape->role == FL_ROLE_NOTE)
        continue;
      if (follow (self, box->id, FL_TO) && !follow (self, box->id, FL_FROM))
        {
          start = box->id;
          break;
        }
      start = start ? start : box->id;
    }
  fl_editor_select (self, start ? start : fl_items_at (items, 0)->id);
}

void
fl_walk_connectors (FlEditor *self, int step)
{
  const FlItem *selected = fl_editor_get_selected (self);
  const FlEnd *ends = selected->connector.ends;

  if (fl_item_is_box (selected))
    self->hub = selected->id;
  else if (!self->hub || (ends[FL_FROM].box != self->hub && ends[FL_TO].box != self->hub))
    self->hub = ends[ends[FL_FROM].box ? FL_FROM : FL_TO].box;
  if (!self->hub)
    return;

  g_autoptr (GPtrArray) ring = fl_page_connectors_of (self->page, self->hub);
  guint position = 0;

  /* The newest comes first, as it is the likeliest to need a label or a side. */
  fl_items_add (ring, fl_editor_item (self, self->hub));
  g_ptr_array_find (ring, selected, &position);
  fl_editor_select (self, fl_items_at (ring, (position + ring->len - step) % ring->len)->id);
}

void
fl_walk_to_parent (FlEditor *self, int unused)
{
  fl_editor_select (self, fl_editor_get_selected (self)->parent);
}
