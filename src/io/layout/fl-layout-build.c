/* Turns boxes and connectors into graphs. */
#include <glib/gi18n.h>

#include "fl-layout-private.h"

#define LOOP_ROOM 20.0
#define CAPTION_WIDTH 400.0
/* A link to an open container ties at most so many of its boxes. */
#define MAX_STAND_INS 8
/* More boxes without links than this go in a block, not in one row. */
#define MAX_LONERS_ABREAST 3

typedef struct
{
  FlLayoutGraph *graph;
  guint index;
} Place;

/* The boxes that the flow inside an open container starts from, and those that it ends on. */
typedef struct
{
  guint nodes[FL_N_ENDS][MAX_STAND_INS];
  guint count[FL_N_ENDS];
} StandIns;

typedef struct
{
  FlPage *page;
  const FlTheme *theme;
  const FlLayoutOptions *options;
  gboolean may_open;
  GPtrArray *graphs;
  GPtrArray *connectors; /* with both ends among the boxes */
  GHashTable *places;    /* a box's id to its Place */
  GHashTable *crossed;   /* the ids of holders whose border a connector crosses */
  GHashTable *stand_ins; /* an open node to its StandIns */
} Builder;

static void
graph_free (gpointer data)
{
  FlLayoutGraph *graph = data;

  for (guint i = 0; i < graph->nodes->len; i++)
    fl_item_unref (fl_layout_node (graph, i)->item);
  g_array_unref (graph->nodes);
  g_array_unref (graph->links);
  g_array_unref (graph->order);
  g_free (graph);
}

static FlLayoutHint
hint_of (const Builder *self, FlId id)
{
  const FlLayoutHint *hint =
      self->options->hints ? g_hash_table_lookup (self->options->hints, GUINT_TO_POINTER (id)) : NULL;

  return hint ? *hint : (FlLayoutHint){ 0 };
}

static Place *
place_of (const Builder *self, FlId box)
{
  return g_hash_table_lookup (self->places, GUINT_TO_POINTER (box));
}

/* Gives @box and all inside it the same place, which stands for those that get no node of their own. */
static void
assign_place (Builder *self, const FlItem *box, Place place)
{
  g_autoptr (GPtrArray) children = fl_page_children_of (self->page, box->id);

  g_hash_table_insert (self->places, GUINT_TO_POINTER (box->id), g_memdup2 (&place, sizeof place));
  for (guint i = 0; i < children->len; i++)
    assign_place (self, children->pdata[i], place);
}

static FlId
parent_of (const Builder *self, FlId box)
{
  return fl_page_get (self->page, box)->parent;
}

static guint
nesting_of (const Builder *self, FlId box)
{
  guint nesting = 0;

  for (; box; box = parent_of (self, box))
    nesting++;
  return nesting;
}

static void
mark_crossings (Builder *self, const FlItem *connector)
{
  FlId ends[] = { parent_of (self, connector->connector.ends[FL_FROM].box),
                  parent_of (self, connector->connector.ends[FL_TO].box) };
  guint nesting[] = { nesting_of (self, ends[0]), nesting_of (self, ends[1]) };

  while (ends[0] != ends[1])
    {
      guint deeper = nesting[1] > nesting[0];

      g_hash_table_add (self->crossed, GUINT_TO_POINTER (ends[deeper]));
      ends[deeper] = parent_of (self, ends[deeper]);
      nesting[deeper]--;
    }
}

static void
gather_connectors (Builder *self)
{
  GHashTableIter iter;
  gpointer box;

  g_hash_table_iter_init (&iter, self->places);
  while (g_hash_table_iter_next (&iter, &box, NULL))
    {
      g_autoptr (GPtrArray) attached = fl_page_connectors_of (self->page, GPOINTER_TO_UINT (box));

      for (guint i = 0; i < attached->len; i++)
        {
          const FlItem *item = attached->pdata[i];

          if (item->connector.ends[FL_FROM].box != GPOINTER_TO_UINT (box)
              || !place_of (self, item->connector.ends[FL_TO].box))
            continue;
          g_ptr_array_add (self->connectors, (gpointer) fl_item_ref (item));
          mark_crossings (self, item);
        }
    }
  fl_items_sort (self->connectors);
}

static gboolean
is_lane (const FlItem *box)
{
  return fl_shape_is (box->box.shape, "lane");
}

static gboolean
any_is_lane (const GPtrArray *boxes)
{
  for (guint i = 0; i < boxes->len; i++)
    if (is_lane (boxes->pdata[i]))
      return TRUE;
  return FALSE;
}

static double
place_across (const FlBox *lane)
{
  return lane->title_side == FL_SIDE_LEFT ? lane->bounds.y : lane->bounds.x;
}

/* Lanes keep their order on the page, whichever way they run. The sort is stable, so the rest keep theirs. */
static int
compare_lanes (gconstpointer first, gconstpointer second)
{
  const FlItem *a = *(const FlItem *const *) first, *b = *(const FlItem *const *) second;
  double ahead = place_across (&a->box) - place_across (&b->box);

  return is_lane (a) && is_lane (b) ? (ahead > 0) - (ahead < 0) : is_lane (b) - is_lane (a);
}

static void
measure (const Builder *self, FlLayoutNode *node)
{
  const FlItem *box = node->item;
  FlRect extents = fl_box_extents (box), band = fl_box_title (box);
  FlTextPlace place = fl_theme_resolve (self->theme, box).text_place;

  node->room = node->size = (FlPoint){ extents.width, extents.height };
  if (!fl_rect_is_none (band))
    {
      node->title_align = fl_theme_resolve (self->theme, box).align;
      node->title.x =
          fl_layout_even (fl_layout_measure_text (self->theme, box, FL_MAX_COORDINATE).x + FL_LAYOUT_PADDING);
      node->title.y = fl_layout_snap (box->box.title_size > 0 ? box->box.title_size : FL_DEFAULT_TITLE_SIZE);
    }
  else if (place != FL_TEXT_INSIDE)
    {
      FlPoint text = fl_layout_measure_text (self->theme, box, CAPTION_WIDTH);
      gboolean beside = place == FL_TEXT_LEFT || place == FL_TEXT_RIGHT;

      node->room = beside ? (FlPoint){ extents.width + 2 * text.x, MAX (extents.height, text.y) }
                          : (FlPoint){ MAX (extents.width, text.x), extents.height + 2 * text.y };
    }
}

static FlLayoutGraph *add_graph (Builder *self, GPtrArray *boxes, FlSide flow, Place owner);

static void
add_nodes (Builder *self, FlLayoutGraph *graph, GPtrArray *boxes, guint parent)
{
  g_ptr_array_sort (boxes, compare_lanes);
  for (guint i = 0; i < boxes->len; i++)
    {
      const FlItem *box = boxes->pdata[i];
      g_autoptr (GPtrArray) children = fl_page_children_of (self->page, box->id);
      FlLayoutNode node = { fl_item_ref (box), hint_of (self, box->id), parent };
      Place place = { graph, graph->nodes->len };
      gboolean has_content = box->box.shape->role == FL_ROLE_HOLDER && children->len > 0;

      node.open = graph->has_lanes ? is_lane (box)
                                   : has_content && self->may_open && !any_is_lane (children)
                                         && g_hash_table_contains (self->crossed, GUINT_TO_POINTER (box->id));
      measure (self, &node);
      g_array_append_val (graph->nodes, node);
      if (has_content)
        *place_of (self, box->id) = place;
      else
        assign_place (self, box, place);
      if (node.open)
        add_nodes (self, graph, children, place.index);
      else if (has_content)
        fl_layout_node (graph, place.index)->inner =
            add_graph (self, children, node.hint.flow ? node.hint.flow : graph->flow, place);
    }
}

static FlLayoutGraph *
add_graph (Builder *self, GPtrArray *boxes, FlSide flow, Place owner)
{
  FlLayoutGraph *graph = g_new (FlLayoutGraph, 1);

  *graph = (FlLayoutGraph){ .nodes = g_array_new (FALSE, FALSE, sizeof (FlLayoutNode)),
                            .links = g_array_new (FALSE, FALSE, sizeof (FlLayoutLink)),
                            .order = g_array_new (FALSE, FALSE, sizeof (guint)),
                            .flow = flow,
                            .has_lanes = any_is_lane (boxes),
                            .outer = owner.graph,
                            .owner = owner.index,
                            .level = owner.graph ? owner.graph->level + 1 : 0 };
  g_ptr_array_add (self->graphs, graph);
  add_nodes (self, graph, boxes, FL_LAYOUT_NONE);
  return graph;
}

static gboolean
says_yes (const char *label)
{
  /* Translators: the label of the branch that a flowchart's main flow takes from a decision. */
  const char *const words[] = { "yes", "y", "true", "ok", _ ("Yes") };

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strcasecmp (label, words[i]) == 0)
      return TRUE;
  return FALSE;
}

/* Files the link in the innermost graph that has both ends, where a closed container stands for its content. */
static void
add_link (Builder *self, const FlItem *connector)
{
  const FlEnd *ends = connector->connector.ends;
  Place from = *place_of (self, ends[FL_FROM].box), to = *place_of (self, ends[FL_TO].box);
  FlRect label = fl_text_label_room (self->theme, connector);

  while (from.graph != to.graph)
    {
      Place *deeper = from.graph->level > to.graph->level ? &from : &to;

      *deeper = (Place){ deeper->graph->outer, deeper->graph->owner };
    }

  FlLayoutLink link = { from.index,
                        to.index,
                        hint_of (self, connector->id),
                        { MAX (label.width, 0), MAX (label.height, 0) },
                        says_yes (connector->text.string) };
  FlLayoutNode *node = fl_layout_node (from.graph, from.index);

  if (ends[FL_FROM].box == ends[FL_TO].box)
    {
      node->room.x = MAX (node->room.x, node->size.x + 2 * LOOP_ROOM + link.label.x);
      node->room.y = MAX (node->room.y, node->size.y + LOOP_ROOM + link.label.y);
    }
  if (from.index != to.index)
    g_array_append_val (from.graph->links, link);
}

guint
fl_layout_common_holder (const FlLayoutGraph *graph, guint a, guint b)
{
  while (a != b && a != FL_LAYOUT_NONE && b != FL_LAYOUT_NONE)
    {
      guint *later = a > b ? &a : &b;

      *later = fl_layout_node (graph, *later)->parent;
    }
  return a == b ? a : FL_LAYOUT_NONE;
}

/* A node stands in for each holder within which no link starts from it, or ends on it. */
static void
find_stand_ins (Builder *self, const FlLayoutGraph *graph, guint end)
{
  g_autofree guint *linked_within = g_new0 (guint, graph->nodes->len); /* 1 + the innermost such holder */

  for (guint i = 0; i < graph->links->len; i++)
    {
      const FlLayoutLink *link = fl_layout_link (graph, i);
      guint *holder = &linked_within[end == FL_FROM ? link->from : link->to],
            common = fl_layout_common_holder (graph, link->from, link->to);

      if (common != FL_LAYOUT_NONE)
        *holder = MAX (*holder, common + 1);
    }
  for (guint i = 0; i < graph->nodes->len; i++)
    for (guint holder = fl_layout_node (graph, i)->parent; holder != FL_LAYOUT_NONE && !fl_layout_node (graph, i)->open;
         holder = fl_layout_node (graph, holder)->parent)
      {
        StandIns *found = g_hash_table_lookup (self->stand_ins, fl_layout_node (graph, holder));

        if (!found)
          {
            found = g_new0 (StandIns, 1);
            found->nodes[FL_FROM][0] = found->nodes[FL_TO][0] = i; /* in case all are on a cycle */
            g_hash_table_insert (self->stand_ins, fl_layout_node (graph, holder), found);
          }
        if (holder >= linked_within[i] && found->count[end] < MAX_STAND_INS)
          found->nodes[end][found->count[end]++] = i;
      }
}

/* Returns: how many nodes stand for @node at this @end of a link */
static guint
list_stand_ins (const Builder *self, const FlLayoutGraph *graph, const guint *node, guint end, const guint **nodes)
{
  const StandIns *found = g_hash_table_lookup (self->stand_ins, fl_layout_node (graph, *node));

  *nodes = found ? found->nodes[end] : node;
  return found ? MAX (found->count[end], 1) : !fl_layout_node (graph, *node)->open;
}

/* Graphviz links only boxes, so a link to an open container goes to the boxes where its flow starts. */
static void
redirect_holder_links (Builder *self, FlLayoutGraph *graph)
{
  find_stand_ins (self, graph, FL_FROM);
  find_stand_ins (self, graph, FL_TO);

  g_autoptr (GArray) links = g_steal_pointer (&graph->links);

  graph->links = g_array_new (FALSE, FALSE, sizeof (FlLayoutLink));
  for (guint i = 0; i < links->len; i++)
    {
      const FlLayoutLink *link = &g_array_index (links, FlLayoutLink, i);
      const guint *from, *to;
      guint n_from = list_stand_ins (self, graph, &link->from, FL_FROM, &from),
            n_to = list_stand_ins (self, graph, &link->to, FL_TO, &to);
      guint common = fl_layout_common_holder (graph, link->from, link->to);

      for (guint k = 0; n_from && n_to && common != link->from && common != link->to && k < MAX (n_from, n_to); k++)
        {
          FlLayoutLink part = k == 0 ? *link : (FlLayoutLink){ .hint = link->hint, .unseen = TRUE };

          part.from = from[k % n_from];
          part.to = to[k % n_to];
          g_array_append_val (graph->links, part);
        }
    }
}

/* Chains each holder's boxes that have no link, in columns. */
static void
stack_loners (FlLayoutGraph *graph)
{
  g_autofree gboolean *linked = g_new0 (gboolean, graph->nodes->len);
  g_autoptr (GHashTable) by_holder = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < graph->links->len; i++)
    linked[fl_layout_link (graph, i)->from] = linked[fl_layout_link (graph, i)->to] = TRUE;
  for (guint i = 0; i < graph->nodes->len; i++)
    {
      const FlLayoutNode *node = fl_layout_node (graph, i);

      if (linked[i] || node->open || node->hint.row)
        continue;
      if (!g_hash_table_contains (by_holder, GUINT_TO_POINTER (node->parent)))
        g_hash_table_insert (by_holder, GUINT_TO_POINTER (node->parent), g_ptr_array_new ());
      g_ptr_array_add (g_hash_table_lookup (by_holder, GUINT_TO_POINTER (node->parent)), GUINT_TO_POINTER (i));
    }

  g_autoptr (GList) lists = g_hash_table_get_values (by_holder);

  for (const GList *list = lists; list; list = list->next)
    {
      const GPtrArray *loners = list->data;
      guint abreast = graph->has_lanes ? 1 : MAX (MAX_LONERS_ABREAST, (guint) ceil (sqrt (loners->len)));

      abreast = (guint) ceil (loners->len / ceil ((double) loners->len / abreast));
      for (guint i = abreast; i < loners->len; i++)
        {
          FlLayoutLink link = { GPOINTER_TO_UINT (loners->pdata[i - abreast]), GPOINTER_TO_UINT (loners->pdata[i]),
                                .unseen = TRUE };

          g_array_append_val (graph->links, link);
        }
    }
}

static void
mark_entered (FlLayoutGraph *graph)
{
  for (guint i = 0; i < graph->links->len; i++)
    {
      const FlLayoutLink *link = fl_layout_link (graph, i);
      guint common = fl_layout_common_holder (graph, link->from, link->to);

      for (guint node = fl_layout_lower_end (graph, link); node != common && node != FL_LAYOUT_NONE;
           node = fl_layout_node (graph, node)->parent)
        fl_layout_node (graph, node)->entered = TRUE;
    }
}

static int
compare_levels (gconstpointer a, gconstpointer b)
{
  return (int) (*(FlLayoutGraph *const *) a)->level - (int) (*(FlLayoutGraph *const *) b)->level;
}

GPtrArray *
fl_layout_build (FlPage *page, const GPtrArray *roots, const FlLayoutOptions *options, gboolean may_open)
{
  g_autoptr (GPtrArray) boxes = g_ptr_array_new (), connectors = fl_item_array_new ();
  g_autoptr (GHashTable) places = g_hash_table_new_full (NULL, NULL, NULL, g_free),
                         crossed = g_hash_table_new (NULL, NULL),
                         stand_ins = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Builder self = { page,
                   fl_document_get_contents (fl_page_get_document (page))->theme,
                   options,
                   may_open,
                   g_ptr_array_new_with_free_func (graph_free),
                   connectors,
                   places,
                   crossed,
                   stand_ins };

  g_ptr_array_extend (boxes, (GPtrArray *) roots, NULL, NULL);
  for (guint i = 0; i < boxes->len; i++)
    assign_place (&self, boxes->pdata[i], (Place){ 0 });
  gather_connectors (&self);
  add_graph (&self, boxes, options->flow, (Place){ 0 });
  for (guint i = 0; i < connectors->len; i++)
    add_link (&self, connectors->pdata[i]);
  for (guint i = 0; i < self.graphs->len; i++)
    {
      redirect_holder_links (&self, self.graphs->pdata[i]);
      stack_loners (self.graphs->pdata[i]);
      fl_layout_trace_flow (self.graphs->pdata[i]);
      mark_entered (self.graphs->pdata[i]);
    }
  g_ptr_array_sort (self.graphs, compare_levels);
  return self.graphs;
}
