#include "fl-rerouter.h"

#include "fl-router.h"
#include "fl-text.h"

/* An item that changed since the router was last told. */
typedef struct
{
  FlId id;
  FlItemKind item_kind;
  FlChangeKind kind;
} Change;

struct _FlRerouter
{
  FlPage *page;
  FlRouter *router;
  GArray *changes;
  GHashTable *places; /* an item's id to 1 + its place in the changes */
  gboolean storing;   /* the changes now being made are the router's own */
};

static const FlTheme *
theme_of (const FlRerouter *self)
{
  return fl_document_get_contents (fl_page_get_document (self->page))->theme;
}

static FlPoint
find_port (FlId box, FlSide side, double fraction, gpointer data)
{
  return fl_box_port (fl_page_get (((FlRerouter *) data)->page, box), side, fraction);
}

static void
find_outline (FlId box, FlPath *path, gpointer data)
{
  g_auto (FlFigure) figure = FL_FIGURE_INIT;

  fl_box_figure (fl_page_get (((FlRerouter *) data)->page, box), &figure);
  *path = figure.outline;
  figure.outline = (FlPath) FL_PATH_INIT;
}

static void
store_route (const FlRouteResult *result, gpointer data)
{
  FlRerouter *self = data;
  FlItem draft = *fl_page_get (self->page, result->id);

  draft.connector.route = result->route;
  draft.connector.waypoints = result->waypoints;
  draft.connector.n_waypoints = result->n_waypoints;
  if (!result->label.pinned)
    draft.connector.label = result->label.placed
                                ? (FlLabelPlace){ FL_LABEL_PLACED, result->label.along, result->label.offset }
                                : (FlLabelPlace){ 0 };
  fl_page_put (self->page, &draft);
}

static const FlRouterHost host = { find_port, find_outline, store_route };

/* The title of a container, or text that lies outside its box. */
static FlRect
text_to_avoid (const FlRerouter *self, const FlItem *item)
{
  if (!fl_item_has_text (item))
    return FL_RECT_NONE;
  if (fl_shape_is (item->box.shape, "lane"))
    return fl_rect_rotate (fl_box_title (item), fl_rect_centre (item->box.bounds), item->box.rotation);
  /* A flow enters a container from above, so lines may pass beside its title. */
  if (!fl_item_shape_has (item, FL_SHAPE_CAPTIONED | FL_SHAPE_TITLED) && !(item->style.set & FL_STYLE_TEXT_PLACE))
    return FL_RECT_NONE;

  FlStyle style = fl_theme_resolve (theme_of (self), item);

  if (style.text_place == FL_TEXT_INSIDE && !fl_item_shape_has (item, FL_SHAPE_TITLED))
    return FL_RECT_NONE;

  g_autoptr (PangoLayout) layout = fl_text_layout_new (item, &style);
  FlTextBlock block = fl_text_place (item, &style, layout);

  return fl_rect_rotate (block.bounds, block.pivot, block.rotation);
}

static void
tell_box (FlRerouter *self, const FlItem *item, FlChangeKind kind)
{
  const FlShape *shape = item->box.shape;
  FlRouteBox box = { fl_box_extents (item), text_to_avoid (self, item),
                     item->style.set & FL_STYLE_RADIUS ? item->style.radius : shape->radius };

  if ((shape->flags & FL_SHAPE_RECTANGULAR) && (item->box.rotation == 0 || fmod (item->box.rotation, 90) == 0))
    box.flags |= FL_ROUTE_BOX_PLAIN;
  if (shape->flags & FL_SHAPE_TIPPED)
    box.flags |= FL_ROUTE_BOX_TIPPED | (shape->role == FL_ROLE_DECISION ? FL_ROUTE_BOX_BRANCHING : 0);
  if (shape->flags & FL_SHAPE_HOLDS)
    box.flags |= FL_ROUTE_BOX_FRAME | (fl_shape_is (shape, "group") ? FL_ROUTE_BOX_UNSEEN : 0);
  if ((shape->flags & FL_SHAPE_HOLDS) && fl_shape_is (shape, "lane"))
    box.flags |= FL_ROUTE_BOX_LANE;
  fl_router_set_box (self->router, item->id, &box, kind);
}

static void
tell_line (FlRerouter *self, const FlItem *item, FlChangeKind kind)
{
  const FlConnector *connector = &item->connector;
  const FlLabelPlace *place = &connector->label;
  FlRect room = fl_item_has_text (item) ? fl_text_label_room (theme_of (self), item) : (FlRect){ 0 };
  FlRouteLine line = { .routing = connector->routing,
                       .order = item->z,
                       .waypoints = connector->waypoints,
                       .n_waypoints = connector->n_waypoints,
                       .route = connector->route };

  line.label =
      (FlRouteLabel){ room.width,   room.height,  place->state != FL_LABEL_UNPLACED, place->state == FL_LABEL_PINNED,
                      place->along, place->offset };
  for (guint i = 0; i < FL_N_ENDS; i++)
    {
      const FlEnd *end = &connector->ends[i];

      line.ends[i] = (FlRouteEnd){ end->box, end->side, end->has_at ? end->at : -1, end->point };
    }
  fl_router_set_line (self->router, item->id, &line, kind);
}

/* Boxes come before their lines and go after them. */
static void
tell_changes (FlRerouter *self)
{
  const Change *first = (const Change *) (void *) self->changes->data;
  guint n_changes = self->changes->len;

  for (guint i = 0; i < n_changes; i++)
    if (first[i].item_kind == FL_ITEM_BOX && fl_page_get (self->page, first[i].id))
      tell_box (self, fl_page_get (self->page, first[i].id), first[i].kind);
  for (guint i = 0; i < n_changes; i++)
    {
      const FlItem *item = fl_page_get (self->page, first[i].id);

      if (first[i].item_kind == FL_ITEM_CONNECTOR && item)
        tell_line (self, item, first[i].kind);
      else if (first[i].item_kind == FL_ITEM_CONNECTOR)
        fl_router_remove_line (self->router, first[i].id, first[i].kind);
    }
  for (guint i = 0; i < n_changes; i++)
    if (first[i].item_kind == FL_ITEM_BOX && !fl_page_get (self->page, first[i].id))
      fl_router_remove_box (self->router, first[i].id, first[i].kind);
  g_array_set_size (self->changes, 0);
  g_hash_table_remove_all (self->places);
}

static void
run_router (FlRerouter *self)
{
  self->storing = TRUE;
  fl_router_update (self->router);
  self->storing = FALSE;
}

/* Whether the two differ only in text or style, which moves no line. */
static gboolean
same_figure (const FlItem *before, const FlItem *after)
{
  const FlBox *a = &before->box, *b = &after->box;

  return a->shape == b->shape && fl_rect_equal (a->bounds, b->bounds) && a->rotation == b->rotation
         && a->flip_x == b->flip_x && a->flip_y == b->flip_y && a->sideways == b->sideways
         && fl_rect_equal (fl_box_title (before), fl_box_title (after));
}

static void
on_item_changed (FlPage *page, const FlItem *before, const FlItem *after, gboolean replayed, gpointer data)
{
  FlRerouter *self = data;
  const FlItem *item = after ? after : before;

  if (!item || page != self->page || self->storing)
    return;

  gboolean restyled = before && after && fl_item_is_box (item) && same_figure (before, after);
  Change change = { item->id, item->kind, replayed || restyled ? FL_CHANGE_RESTORED : FL_CHANGE_EDIT };
  guint place = GPOINTER_TO_UINT (g_hash_table_lookup (self->places, GUINT_TO_POINTER (item->id)));

  if (!place)
    {
      g_array_append_val (self->changes, change);
      g_hash_table_insert (self->places, GUINT_TO_POINTER (item->id), GUINT_TO_POINTER (self->changes->len));
    }
  else if (replayed || !restyled)
    g_array_index (self->changes, Change, place - 1) = change;
}

/* Catches up with an undo, a redo or a rollback at once, so that the next edit does not take it for its own. */
static void
on_settled (gpointer data)
{
  FlRerouter *self = data;

  fl_rerouter_update (self);
  fl_router_end_gesture (self->router);
}

static const FlObserver observer = { .item_changed = on_item_changed, .settled = on_settled };

FlRerouter *
fl_rerouter_new (FlPage *page)
{
  FlRerouter *self = g_new0 (FlRerouter, 1);
  g_autoptr (GPtrArray) items = fl_page_list (page);

  self->page = page;
  self->router = fl_router_new (&host, self);
  self->changes = g_array_new (FALSE, FALSE, sizeof (Change));
  self->places = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < items->len; i++)
    (fl_item_is_box (items->pdata[i]) ? tell_box : tell_line) (self, items->pdata[i], FL_CHANGE_RESTORED);
  run_router (self);
  fl_router_end_gesture (self->router);
  fl_document_watch (fl_page_get_document (page), &observer, self);
  return self;
}

void
fl_rerouter_free (FlRerouter *self)
{
  fl_document_unwatch (fl_page_get_document (self->page), &observer, self);
  g_hash_table_unref (self->places);
  g_array_unref (self->changes);
  fl_router_free (self->router);
  g_free (self);
}

void
fl_rerouter_update (FlRerouter *self)
{
  if (self->changes->len == 0)
    return;
  tell_changes (self);
  run_router (self);
}

void
fl_rerouter_reroute_all (FlRerouter *self)
{
  tell_changes (self);
  fl_router_forget_routes (self->router);
  run_router (self);
}
