/* Runs the stages of a layout, and puts the result in the page. */
#include <glib/gi18n.h>

#include "fl-format.h"
#include "fl-layout-private.h"

/* Of processor time, for a whole page. */
#define GRAPHVIZ_SECONDS 8.0
#define LEAST_SECONDS 0.5
/* Graphviz's work grows with the nodes and with the rows that links pass. Past this it would not finish in time. */
#define MAX_GRAPHVIZ_WORK 9000

typedef struct
{
  FlPage *page;
  const FlLayoutOptions *options;
  GCancellable *cancellable;
  double seconds_left;
  GHashTable *shifts; /* a moved box's id to the FlPoint that it moved by */
  GHashTable *flows;  /* a placed box's id to the side that its graph flows toward */
} Layout;

GHashTable *
fl_layout_hints_new (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, g_free);
}

FlLayoutHint *
fl_layout_hint (GHashTable *hints, FlId id)
{
  if (!g_hash_table_contains (hints, GUINT_TO_POINTER (id)))
    g_hash_table_insert (hints, GUINT_TO_POINTER (id), g_new0 (FlLayoutHint, 1));
  return g_hash_table_lookup (hints, GUINT_TO_POINTER (id));
}

static gboolean
suits_graphviz (const FlLayoutGraph *graph)
{
  double work = graph->nodes->len;

  for (guint i = 0; i < graph->links->len; i++)
    {
      const FlLayoutLink *link = fl_layout_link (graph, i);

      work += MAX (
          1, fabs ((double) fl_layout_node (graph, link->to)->depth - fl_layout_node (graph, link->from)->depth) / 2);
    }
  return work <= MAX_GRAPHVIZ_WORK;
}

/* Only a name from this list reaches Graphviz. */
static const char *
known_engine (const char *name)
{
  static const char *const engines[] = { "neato", "fdp", "sfdp", "circo", "twopi" };

  for (guint i = 0; i < G_N_ELEMENTS (engines); i++)
    if (g_strcmp0 (name, engines[i]) == 0)
      return engines[i];
  return NULL;
}

/* Gives a placed graph its bounds, and its closed container a size. */
static void
finish_graph (FlLayoutGraph *graph)
{
  if (graph->has_lanes)
    fl_layout_fill_lanes (graph);
  else
    fl_layout_wrap_containers (graph);
  graph->bounds = FL_RECT_NONE;
  for (guint i = 0; i < graph->nodes->len; i++)
    graph->bounds = fl_rect_union (graph->bounds, fl_layout_taken (fl_layout_node (graph, i)));
  if (!graph->outer)
    return;

  FlLayoutNode *owner = fl_layout_node (graph->outer, graph->owner);
  FlPoint loops = { owner->room.x - owner->size.x, owner->room.y - owner->size.y };

  owner->size = (FlPoint){ fl_layout_even (MAX (graph->bounds.width + 2 * FL_LAYOUT_PADDING, owner->title.x)),
                           fl_layout_even (graph->bounds.height + 2 * FL_LAYOUT_PADDING + owner->title.y) };
  owner->room = (FlPoint){ owner->size.x + loops.x, owner->size.y + loops.y };
}

/* Graphs of one level do not depend on each other, so one run of Graphviz places them all. */
static gboolean
run_graphviz (Layout *self, const GPtrArray *level, GError **error)
{
  gint64 start = g_get_monotonic_time ();
  gboolean suits = self->seconds_left > 0;

  for (guint i = 0; i < level->len; i++)
    suits = suits && suits_graphviz (level->pdata[i]);
  if (!suits)
    {
      g_set_error_literal (error, FL_IO_ERROR, FL_IO_ERROR_TOO_LARGE,
                           _ ("Graphviz needs too much time or memory for this graph"));
      return FALSE;
    }

  gboolean placed = fl_layout_run_dot (level, known_engine (self->options->engine),
                                       MAX (self->seconds_left, LEAST_SECONDS), self->cancellable, error);

  self->seconds_left -= (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
  return placed;
}

/* Returns: (transfer full) (nullable): the placed graphs, the outermost first */
static GPtrArray *
place (Layout *self, const GPtrArray *roots, gboolean by_graphviz, GError **error)
{
  g_autoptr (GPtrArray) graphs = fl_layout_build (self->page, roots, self->options, by_graphviz);

  for (guint end = graphs->len; end > 0;)
    {
      g_autoptr (GPtrArray) level = g_ptr_array_new ();
      guint depth = ((FlLayoutGraph *) graphs->pdata[end - 1])->level;

      while (end > 0 && ((FlLayoutGraph *) graphs->pdata[end - 1])->level == depth)
        g_ptr_array_add (level, graphs->pdata[--end]);
      if (by_graphviz && !run_graphviz (self, level, error))
        return NULL;
      for (guint i = 0; i < level->len; i++)
        {
          if (!by_graphviz)
            fl_layout_place_in_rows (level->pdata[i]);
          fl_layout_settle (level->pdata[i], by_graphviz && !known_engine (self->options->engine));
          finish_graph (level->pdata[i]);
        }
    }
  return g_steal_pointer (&graphs);
}

static GPtrArray *
place_somehow (Layout *self, const GPtrArray *roots, GError **error)
{
  g_autoptr (GError) failure = NULL;
  GPtrArray *graphs = place (self, roots, TRUE, &failure);

  if (graphs)
    return graphs;
  if (failure->domain != FL_IO_ERROR || failure->code == FL_IO_ERROR_MISSING_PROGRAM)
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }
  fl_notes_add (self->options->notes, _ ("Graphviz could not arrange this chart, so its boxes were put in plain rows"),
                NULL);
  return place (self, roots, FALSE, error);
}

static void
put_box (Layout *self, const FlItem *draft)
{
  FlPoint from = fl_rect_centre (fl_page_get (self->page, draft->id)->box.bounds),
          to = fl_rect_centre (draft->box.bounds);
  FlPoint shift = { to.x - from.x, to.y - from.y };

  g_hash_table_insert (self->shifts, GUINT_TO_POINTER (draft->id), g_memdup2 (&shift, sizeof shift));
  fl_page_put (self->page, draft);
}

static void
shift_whole (Layout *self, const FlItem *box, FlPoint by)
{
  g_autoptr (GPtrArray) children = fl_page_children_of (self->page, box->id);
  FlItem draft = *box;

  draft.box.bounds.x += by.x;
  draft.box.bounds.y += by.y;
  put_box (self, &draft);
  for (guint i = 0; i < children->len; i++)
    shift_whole (self, children->pdata[i], by);
}

/* @corner is where the top left of the graph's bounds goes. */
static void
put_graph (Layout *self, const FlLayoutGraph *graph, FlPoint corner)
{
  for (guint i = 0; i < graph->nodes->len; i++)
    {
      const FlLayoutNode *node = fl_layout_node (graph, i);
      FlRect r = { node->rect.x - graph->bounds.x + corner.x, node->rect.y - graph->bounds.y + corner.y,
                   node->rect.width, node->rect.height };
      FlPoint from = fl_rect_centre (node->item->box.bounds), to = fl_rect_centre (r);
      FlItem draft = *node->item;

      g_hash_table_insert (self->flows, GUINT_TO_POINTER (draft.id), GUINT_TO_POINTER (graph->flow));
      if (!node->open && !node->inner)
        {
          shift_whole (self, node->item, (FlPoint){ to.x - from.x, to.y - from.y });
          continue;
        }
      draft.box.bounds = r;
      draft.box.rotation = 0;
      if (node->entered && !graph->has_lanes && fl_item_has_text (&draft))
        fl_style_merge (&draft.style, &(FlStyle){ FL_STYLE_ALIGN, .align = node->title_align });
      if (node->open && graph->has_lanes && !fl_side_is_horizontal (graph->flow))
        draft.box.title_side = FL_SIDE_LEFT;
      else if (draft.box.title_side == FL_SIDE_LEFT)
        draft.box.title_side = FL_SIDE_TOP;
      put_box (self, &draft);
      if (node->inner)
        put_graph (self, node->inner,
                   (FlPoint){ r.x + fl_layout_snap ((r.width - node->inner->bounds.width) / 2),
                              r.y + node->title.y + FL_LAYOUT_PADDING });
    }
}

static int
compare_across (gconstpointer first, gconstpointer second, gpointer graph)
{
  FlRect a = fl_box_extents (*(const FlItem *const *) first), b = fl_box_extents (*(const FlItem *const *) second);
  double ahead = fl_layout_turn (graph, (FlPoint){ a.x - b.x, a.y - b.y }).x;

  return (ahead > 0) - (ahead < 0);
}

/* Starts where @roots were, and moves across the flow until clear of the boxes that stay. */
static FlRect
find_room (const FlLayoutGraph *graph, const GPtrArray *roots, GPtrArray *staying)
{
  FlRect area = FL_RECT_NONE;

  for (guint i = 0; i < roots->len; i++)
    area = fl_rect_union (area, fl_box_extents (roots->pdata[i]));
  area = (FlRect){ fl_layout_snap (area.x), fl_layout_snap (area.y), graph->bounds.width, graph->bounds.height };
  g_ptr_array_sort_with_data (staying, compare_across, (gpointer) graph);
  for (guint i = 0; i < staying->len; i++)
    {
      FlRect other = fl_box_extents (staying->pdata[i]);

      if (!fl_rect_overlaps (area, other) || fl_rect_holds (other, area))
        continue;
      if (fl_side_is_horizontal (graph->flow))
        area.x = fl_layout_snap (fl_rect_right (other) + FL_LAYOUT_GAP);
      else
        area.y = fl_layout_snap (fl_rect_bottom (other) + FL_LAYOUT_GAP);
    }
  return area;
}

/* Grows @holder to take in @area. Its fellow lanes keep the same length and make way. */
static void grow_holder (Layout *self, FlId id, FlRect area);

static void
make_way (Layout *self, const FlItem *grown, FlRect before, FlRect *all)
{
  g_autoptr (GPtrArray) others =
      grown->parent ? fl_page_children_of (self->page, grown->parent) : fl_page_list (self->page);
  FlPoint growth = { grown->box.bounds.width - before.width, grown->box.bounds.height - before.height };

  for (guint i = 0; i < others->len; i++)
    {
      const FlItem *other = others->pdata[i];

      if (!fl_item_is_box (other) || other->parent != grown->parent || other->id == grown->id || other->locked)
        continue;

      FlRect r = other->box.bounds;
      FlPoint by = { r.x >= fl_rect_right (before) - FL_EPSILON ? growth.x : 0,
                     r.y >= fl_rect_bottom (before) - FL_EPSILON ? growth.y : 0 };

      if (by.x > 0 || by.y > 0)
        shift_whole (self, other, by);

      FlItem draft = *fl_page_get (self->page, other->id);

      if (other->box.shape == grown->box.shape && fl_shape_is (other->box.shape, "lane"))
        {
          draft.box.bounds.width += r.x == before.x && r.width == before.width ? growth.x : 0;
          draft.box.bounds.height += r.y == before.y && r.height == before.height ? growth.y : 0;
        }
      *all = fl_rect_union (*all, fl_page_put (self->page, &draft)->box.bounds);
    }
}

static void
grow_holder (Layout *self, FlId id, FlRect area)
{
  FlItem draft = *fl_page_get (self->page, id);
  FlRect before = draft.box.bounds;
  double padding = draft.box.shape->role == FL_ROLE_HOLDER ? FL_LAYOUT_PADDING : 0;

  if (fl_rect_right (area) > fl_rect_right (before))
    draft.box.bounds.width = fl_rect_right (area) + padding - before.x;
  if (fl_rect_bottom (area) > fl_rect_bottom (before))
    draft.box.bounds.height = fl_rect_bottom (area) + padding - before.y;
  if (fl_rect_equal (before, draft.box.bounds))
    return;
  area = draft.box.bounds;
  make_way (self, fl_page_put (self->page, &draft), before, &area);
  if (draft.parent)
    grow_holder (self, draft.parent, area);
}

/* Arranges those of the boxes directly inside @parent that are @chosen, or all if that is NULL. */
static gboolean
arrange_children (Layout *self, FlId parent, GHashTable *chosen, GError **error)
{
  g_autoptr (GPtrArray) items = parent ? fl_page_children_of (self->page, parent) : fl_page_list (self->page),
                        roots = g_ptr_array_new (), staying = g_ptr_array_new ();

  for (guint i = 0; i < items->len; i++)
    {
      const FlItem *item = items->pdata[i];

      if (fl_item_is_box (item) && item->parent == parent)
        g_ptr_array_add (
            !item->locked && (!chosen || g_hash_table_contains (chosen, GUINT_TO_POINTER (item->id))) ? roots : staying,
            (gpointer) item);
    }
  if (roots->len == 0)
    return TRUE;

  g_autoptr (GPtrArray) graphs = place_somehow (self, roots, error);

  if (!graphs)
    return FALSE;

  FlRect area = find_room (graphs->pdata[0], roots, staying);

  if (MAX (fl_rect_right (area), fl_rect_bottom (area)) > FL_MAX_COORDINATE
      || MAX (area.width, area.height) > FL_MAX_COORDINATE)
    {
      g_set_error_literal (error, FL_IO_ERROR, FL_IO_ERROR_TOO_LARGE,
                           _ ("The arranged chart would be larger than a page can be"));
      return FALSE;
    }
  put_graph (self, graphs->pdata[0], (FlPoint){ area.x, area.y });
  if (parent)
    grow_holder (self, parent, area);
  return TRUE;
}

static gboolean
arrange_chosen (Layout *self, GError **error)
{
  g_autoptr (GHashTable) chosen = g_hash_table_new (NULL, NULL), done = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->options->n_boxes; i++)
    g_hash_table_add (chosen, GUINT_TO_POINTER (self->options->boxes[i]));
  for (guint i = 0; i < self->options->n_boxes; i++)
    {
      const FlItem *box = fl_page_get (self->page, self->options->boxes[i]);
      gboolean covered = !box || !fl_item_is_box (box);

      for (FlId holder = covered ? FL_NO_ID : box->parent; holder; holder = fl_page_get (self->page, holder)->parent)
        covered |= g_hash_table_contains (chosen, GUINT_TO_POINTER (holder));
      if (!covered && g_hash_table_add (done, GUINT_TO_POINTER (box->parent))
          && !arrange_children (self, box->parent, chosen, error))
        return FALSE;
    }
  return TRUE;
}

/* A box in a group has that of its group. */
static FlSide
flow_at (const Layout *self, FlId box)
{
  while (box && !g_hash_table_contains (self->flows, GUINT_TO_POINTER (box)))
    box = fl_page_get (self->page, box)->parent;
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->flows, GUINT_TO_POINTER (box)));
}

/* Bends and sides that were set by hand suited the old places. A free end follows the box at the other. */
static void
loosen (Layout *self, const FlItem *item, gboolean is_only_way_in)
{
  FlItem draft = *item;
  FlConnector *connector = &draft.connector;
  const FlPoint *shift = NULL;

  for (guint i = 0; i < FL_N_ENDS && !shift; i++)
    shift = g_hash_table_lookup (self->shifts, GUINT_TO_POINTER (connector->ends[i].box));
  if (!shift)
    return;
  for (FlEnd *end = connector->ends; end < connector->ends + FL_N_ENDS; end++)
    if (!end->box)
      end->point = (FlPoint){ end->point.x + shift->x, end->point.y + shift->y };
    else if (!self->options->keep_sides)
      *end = (FlEnd){ end->box };
  *connector = (FlConnector){ { connector->ends[FL_FROM], connector->ends[FL_TO] }, connector->routing };

  FlSide flow = flow_at (self, connector->ends[FL_FROM].box);

  /* Without rows, square lines would only zigzag. */
  if (known_engine (self->options->engine))
    connector->routing = FL_ROUTING_STRAIGHT;
  else if (flow && flow == flow_at (self, connector->ends[FL_TO].box) && connector->routing != FL_ROUTING_STRAIGHT)
    fl_layout_pin_sides (self->page, connector->ends, flow, is_only_way_in);
  fl_page_put (self->page, &draft);
}

static gpointer
target_of (const FlItem *item)
{
  return GUINT_TO_POINTER (fl_item_is_box (item) ? FL_NO_ID : item->connector.ends[FL_TO].box);
}

static void
loosen_all (Layout *self)
{
  g_autoptr (GPtrArray) items = fl_page_list (self->page);
  g_autoptr (GHashTable) reached = g_hash_table_new (NULL, NULL), reached_again = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < items->len; i++)
    if (!g_hash_table_add (reached, target_of (items->pdata[i])))
      g_hash_table_add (reached_again, target_of (items->pdata[i]));
  for (guint i = 0; i < items->len; i++)
    if (!fl_item_is_box (items->pdata[i]))
      loosen (self, items->pdata[i], !g_hash_table_contains (reached_again, target_of (items->pdata[i])));
}

gboolean
fl_layout_page (FlPage *page, const FlLayoutOptions *options, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (options->flow != FL_SIDE_AUTO, FALSE);

  g_autoptr (GHashTable) shifts = g_hash_table_new_full (NULL, NULL, NULL, g_free),
                         flows = g_hash_table_new (NULL, NULL);
  Layout self = { page, options, cancellable, GRAPHVIZ_SECONDS, shifts, flows };

  if (!(options->n_boxes ? arrange_chosen (&self, error) : arrange_children (&self, FL_NO_ID, NULL, error)))
    return FALSE;
  loosen_all (&self);
  return TRUE;
}
