/* Makes a page of each graph. */
#include <glib/gi18n.h>

#include "fl-dot-private.h"

/* Markup is allowed to be longer than the text in it. */
#define MAX_LABEL_BYTES (10 * FL_MAX_TEXT_BYTES)
#define MAX_NAME_SHOWN 40
#define FIRST_ROW 1
#define LAST_ROW 2
#define CORNER 0.15

typedef struct
{
  FlUnplaced *target;
  const FlDotGraph *graph;
  const FlDotObject *root;
  FlSide flow;
  GHashTable *clusters; /* by name */
  guint last_row;
} Converter;

static gboolean
refuse (const FlDotObject *object, const char *attribute, double limit, GError **error)
{
  g_autofree char *name = object->ends[FL_FROM]
                              ? g_strconcat (object->ends[FL_FROM]->name, " -> ", object->ends[FL_TO]->name, NULL)
                              : g_strdup (object->name);
  g_autofree char *shown = g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MAX_NAME_SHOWN));

  g_set_error (error, FL_IO_ERROR, FL_IO_ERROR_TOO_LARGE, _ ("at “%s”: “%s” is past the limit of %.0f"), shown,
               attribute, limit);
  return FALSE;
}

static gboolean
check_limits (const GPtrArray *objects, GError **error)
{
  static const struct
  {
    const char *name;
    double limit;
  } numbers[] = {
    { "minlen", 1000 }, { "weight", 1e6 },    { "width", 1000 },
    { "height", 1000 }, { "fontsize", 1000 }, { "penwidth", 1000 },
  };

  for (guint i = 0; i < objects->len; i++)
    {
      const FlDotObject *object = objects->pdata[i];

      for (guint k = 0; k < G_N_ELEMENTS (numbers); k++)
        if (!(fabs (g_ascii_strtod (fl_dot_get (object, numbers[k].name), NULL)) <= numbers[k].limit))
          return refuse (object, numbers[k].name, numbers[k].limit, error);
      if (strlen (object->name) > FL_MAX_TEXT_BYTES)
        return refuse (object, "name", FL_MAX_TEXT_BYTES, error);
      for (guint k = 0; k < object->attributes->len; k++)
        {
          const FlDotAttribute *attribute = &g_array_index (object->attributes, FlDotAttribute, k);
          gsize limit = attribute->is_html ? MAX_LABEL_BYTES : FL_MAX_TEXT_BYTES;

          if (g_str_has_suffix (attribute->name, "label") && strlen (attribute->value) > limit)
            return refuse (object, attribute->name, limit, error);
        }
    }
  return TRUE;
}

/* Adds one of an object's labels to @html, on a line of its own. */
static void
append_label (const Converter *self, GString *html, const FlDotObject *object, const char *name)
{
  const FlDotAttribute *label = fl_dot_find (object, name);

  if (!label)
    return;

  g_autoptr (FlDotCell) cell = fl_dot_label_parse (label, FL_DOT_PLAIN, object, self->graph);

  if (html->len)
    g_string_append (html, "<div></div>");
  fl_dot_cell_flatten (cell, html);
}

static FlId
put (const Converter *self, const FlItem *draft, const FlDotObject *object, const GString *html)
{
  g_autoptr (FlHtmlText) text =
      fl_dot_is_invisible (object)
          ? NULL
          : fl_html_text_parse (html->str, fl_theme_resolve (self->target->theme, draft).font_size);

  if (fl_dot_find (object, "image") || fl_dot_find (object, "shapefile"))
    fl_unplaced_note_image (self->target->notes);
  if (fl_dot_find (object, "URL") || fl_dot_find (object, "href") || fl_dot_find (object, "tooltip"))
    fl_unplaced_note_hyperlink (self->target->notes);
  return fl_unplaced_put (self->target, *draft, text, FL_DOT_LINE_WIDTH)->id;
}

/* As in Graphviz, a cluster is drawn only if a node is in it. */
static FlId
put_cluster (const Converter *self, FlDotObject *cluster)
{
  if (!cluster || cluster->box)
    return cluster ? cluster->box : FL_NO_ID;

  g_autoptr (GString) html = g_string_new (NULL);
  FlItem draft = fl_dot_draft_cluster (cluster);

  draft.key = cluster->name;
  draft.parent = put_cluster (self, cluster->cluster);
  append_label (self, html, cluster, "label");
  cluster->box = put (self, &draft, cluster, html);
  return cluster->box;
}

/* A table in a node with no shape is its outline. */
static void
take_table_look (FlItem *draft, const FlDotCell *label)
{
  const FlDotCell *table = label->cells->len == 1 ? label->cells->pdata[0] : NULL;

  if (!table || table->cells->len == 0 || !fl_item_shape_has (draft, FL_SHAPE_RECTANGULAR))
    return;

  const FlDotCell *only = table->cells->len == 1 ? table->cells->pdata[0] : table;

  if (draft->box.shape->role == FL_ROLE_BARE && (table->has_border || table->cells_have_borders))
    draft->box.shape = fl_shape_find ("process");
  fl_style_merge (&draft->style, &table->style);
  fl_style_merge (&draft->style, &only->style);
}

static void
put_node (const Converter *self, FlDotObject *node)
{
  const char *shape = fl_dot_get (node, "shape");
  const FlDotAttribute *label = g_str_equal (shape, "point") ? NULL : fl_dot_find (node, "label");
  gboolean is_record = g_ascii_strcasecmp (shape + (*shape == 'M'), "record") == 0;
  FlDotLabelKind kind = !is_record                           ? FL_DOT_PLAIN
                        : fl_side_is_horizontal (self->flow) ? FL_DOT_FIELDS_ACROSS
                                                             : FL_DOT_FIELDS_DOWN;
  g_autoptr (FlDotCell) cell =
      label && !fl_dot_is_invisible (node) ? fl_dot_label_parse (label, kind, node, self->graph) : NULL;
  g_autoptr (GString) html = g_string_new (NULL), beside = g_string_new (NULL);
  FlItem draft = fl_dot_draft_node (node, self->target->notes);

  draft.key = node->name[0] ? node->name : NULL;
  draft.parent = put_cluster (self, node->cluster);
  if (cell)
    take_table_look (&draft, cell);
  if (cell && fl_dot_cell_is_table (cell))
    {
      append_label (self, beside, node, "xlabel");

      g_autoptr (FlHtmlText) caption =
          fl_html_text_parse (beside->str, fl_theme_resolve (self->target->theme, &draft).font_size);

      draft.text = fl_html_text_view (caption);
      if (beside->len)
        fl_style_merge (&draft.style, &(FlStyle){ FL_STYLE_TEXT_PLACE, .text_place = FL_TEXT_ABOVE });
      fl_dot_put_table (self->target, draft, cell, node);
      return;
    }
  if (cell)
    fl_dot_cell_flatten (cell, html);
  append_label (self, html, node, "xlabel");
  node->box = put (self, &draft, node, html);
}

static gboolean
read_compass (const char *word, FlEnd *end)
{
  static const struct
  {
    const char *word;
    FlSide side;
    double at;
  } points[] = {
    { "n", FL_SIDE_TOP },
    { "e", FL_SIDE_RIGHT },
    { "s", FL_SIDE_BOTTOM },
    { "w", FL_SIDE_LEFT },
    { "nw", FL_SIDE_TOP, CORNER },
    { "ne", FL_SIDE_TOP, 1 - CORNER },
    { "sw", FL_SIDE_BOTTOM, CORNER },
    { "se", FL_SIDE_BOTTOM, 1 - CORNER },
  };

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    if (g_str_equal (word, points[i].word))
      {
        *end = (FlEnd){ end->box, points[i].side, points[i].at > 0, points[i].at };
        return TRUE;
      }
  return FALSE;
}

static gboolean
holds (const FlDotObject *cluster, const FlDotObject *node)
{
  while (node && node != cluster)
    node = node->cluster;
  return node != NULL;
}

/* A cell can be met only on a side that it shares with its table. */
static gboolean
is_outer_side (const Converter *self, FlEnd end, FlId frame)
{
  FlPoint a = fl_rect_side_point (fl_page_get (self->target->page, end.box)->box.bounds, end.side, 0);
  FlPoint b = fl_rect_side_point (fl_page_get (self->target->page, frame)->box.bounds, end.side, 0);

  return fl_side_is_horizontal (end.side) ? a.y == b.y : a.x == b.x;
}

static FlEnd
find_end (const Converter *self, const FlDotObject *edge, guint which)
{
  const FlDotObject *node = edge->ends[which],
                    *cluster =
                        g_hash_table_lookup (self->clusters, fl_dot_get (edge, which == FL_FROM ? "ltail" : "lhead"));
  g_autofree char *port = g_strdup (fl_dot_get (edge, which == FL_FROM ? "tailport" : "headport"));
  char *colon = strrchr (port, ':');
  FlEnd end = { node->box };

  if (cluster && fl_dot_flag (self->root, "compound", FALSE) && holds (cluster, node)
      && !holds (cluster, edge->ends[1 - which]))
    return (FlEnd){ cluster->box };
  if (colon)
    {
      read_compass (colon + 1, &end);
      *colon = '\0';
    }
  if (node->ports && g_hash_table_contains (node->ports, port))
    end.box = GPOINTER_TO_UINT (g_hash_table_lookup (node->ports, port));
  else if (!colon)
    read_compass (port, &end);
  return end.side && !is_outer_side (self, end, node->box) ? (FlEnd){ end.box } : end;
}

static void
put_edge (const Converter *self, const FlDotObject *edge)
{
  static const char *const labels[] = { "taillabel", "label", "xlabel", "headlabel" };
  g_autoptr (GString) html = g_string_new (NULL);
  FlItem draft = fl_dot_draft_edge (edge, self->graph->directed);

  for (guint i = 0; i < FL_N_ENDS; i++)
    {
      draft.connector.ends[i] = find_end (self, edge, i);
      edge->ends[i]->is_met |= !fl_dot_is_invisible (edge);
    }
  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    append_label (self, html, edge, labels[i]);
  if (fl_dot_find (edge, "taillabel") || fl_dot_find (edge, "headlabel"))
    fl_notes_add (self->target->notes, _ ("Labels at the ends of edges were joined to the middle one"), NULL);

  FlId id = put (self, &draft, edge, html);
  FlLayoutHint *hint = fl_layout_hint (self->target->hints, id);

  hint->loose = !fl_dot_flag (edge, "constraint", TRUE);
  hint->weight = g_ascii_strtod (fl_dot_get (edge, "weight"), NULL);
  if (fl_dot_find (edge, "minlen"))
    hint->extra_length = (int) g_ascii_strtod (fl_dot_get (edge, "minlen"), NULL) - 1;
  if (fl_dot_is_invisible (edge))
    g_array_append_val (self->target->hidden, id);
}

static gboolean
is_cluster (const FlDotObject *subgraph)
{
  return subgraph->parent
         && (g_ascii_strncasecmp (subgraph->name, "cluster", strlen ("cluster")) == 0
             || fl_dot_flag (subgraph, "cluster", FALSE));
}

/* A node that two clusters claim goes in the first. */
static gboolean
find_clusters (Converter *self, GError **error)
{
  for (guint i = 1; i < self->graph->subgraphs->len; i++)
    {
      FlDotObject *subgraph = self->graph->subgraphs->pdata[i];
      guint depth = 0;

      subgraph->cluster = is_cluster (subgraph->parent) ? subgraph->parent : subgraph->parent->cluster;
      for (const FlDotObject *outer = subgraph; outer->parent; outer = outer->parent)
        if (++depth > FL_MAX_NESTING)
          return refuse (subgraph, "subgraph", FL_MAX_NESTING, error);
      if (!is_cluster (subgraph))
        continue;
      g_hash_table_insert (self->clusters, (gpointer) subgraph->name, subgraph);
      for (guint k = 0; k < subgraph->members->len; k++)
        {
          FlDotObject *node = subgraph->members->pdata[k];

          if (!node->cluster || holds (node->cluster, subgraph))
            node->cluster = subgraph;
        }
    }
  return TRUE;
}

/* The layout moves a table's group, not its frame. */
static FlLayoutHint *
hint_of (const Converter *self, const FlDotObject *node)
{
  return fl_layout_hint (self->target->hints,
                         node->ports ? fl_page_get (self->target->page, node->box)->parent : node->box);
}

static void
hint_row (Converter *self, const FlDotObject *subgraph)
{
  const char *rank = fl_dot_get (subgraph, "rank");
  FlLayer layer = g_str_equal (rank, "min") || g_str_equal (rank, "source") ? FL_LAYER_FIRST
                  : g_str_equal (rank, "max") || g_str_equal (rank, "sink") ? FL_LAYER_LAST
                                                                            : FL_LAYER_ANY;
  guint row = layer == FL_LAYER_FIRST ? FIRST_ROW : layer == FL_LAYER_LAST ? LAST_ROW : ++self->last_row;

  if (is_cluster (subgraph) || (!layer && !g_str_equal (rank, "same")))
    return;
  for (guint i = 0; i < subgraph->members->len && !layer; i++)
    {
      const FlLayoutHint *hint = hint_of (self, subgraph->members->pdata[i]);

      row = hint->row ? hint->row : row;
      layer = hint->layer;
    }
  for (guint i = 0; i < subgraph->members->len; i++)
    *hint_of (self, subgraph->members->pdata[i]) = (FlLayoutHint){ .row = row, .layer = layer };
}

static void
add_page (const Converter *self)
{
  g_autoptr (GString) html = g_string_new (NULL);
  FlItem plain = fl_box_draft (fl_shape_find ("text"), (FlRect){ 0 });

  append_label (self, html, self->root, "label");

  g_autoptr (FlHtmlText) text =
      fl_html_text_parse (html->str, fl_theme_resolve (self->target->theme, &plain).font_size);
  FlText title = fl_html_text_view (text);

  fl_unplaced_add_page (self->target, &title, self->flow, fl_dot_get (self->root, "layout"));
}

static gboolean
convert_graph (const FlDotGraph *graph, FlUnplaced *target, GError **error)
{
  g_autoptr (GHashTable) clusters = g_hash_table_new (g_str_hash, g_str_equal);
  const char *way = fl_dot_get (graph->subgraphs->pdata[0], "rankdir");
  FlSide flow = g_str_equal (way, "LR")   ? FL_SIDE_RIGHT
                : g_str_equal (way, "RL") ? FL_SIDE_LEFT
                : g_str_equal (way, "BT") ? FL_SIDE_TOP
                                          : FL_SIDE_BOTTOM;
  Converter self = { target, graph, graph->subgraphs->pdata[0], flow, clusters, LAST_ROW };

  if (!check_limits (graph->subgraphs, error) || !check_limits (graph->nodes, error)
      || !check_limits (graph->edges, error) || !find_clusters (&self, error))
    return FALSE;
  add_page (&self);
  for (guint i = 0; i < graph->nodes->len; i++)
    {
      put_node (&self, graph->nodes->pdata[i]);
      if (fl_page_count (target->page) > FL_MAX_ITEMS)
        return refuse (graph->nodes->pdata[i], "label", FL_MAX_ITEMS, error);
    }
  for (guint i = 0; i < graph->edges->len; i++)
    put_edge (&self, graph->edges->pdata[i]);
  for (guint i = 1; i < graph->subgraphs->len; i++)
    hint_row (&self, graph->subgraphs->pdata[i]);
  for (guint i = 0; i < graph->nodes->len; i++)
    {
      const FlDotObject *node = graph->nodes->pdata[i];

      if (fl_dot_is_invisible (node) && !node->is_met)
        g_array_append_val (target->hidden, node->box);
      if (fl_dot_find (node, "pos"))
        fl_notes_add (target->notes, _ ("The positions in the file were replaced by a new layout"), NULL);
    }
  return TRUE;
}

gboolean
fl_dot_convert (GBytes *listing, FlUnplaced *target, GError **error)
{
  g_autoptr (GPtrArray) graphs = fl_dot_listing_parse (listing, error);

  for (guint i = 0; graphs && i < graphs->len; i++)
    if (!convert_graph (graphs->pdata[i], target, error))
      return FALSE;
  return graphs != NULL;
}
