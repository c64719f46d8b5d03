/* Asks Graphviz where the boxes go. It is given only sizes and numbers, never a word of the chart's own. */
#include <glib/gi18n.h>
#include <jansson.h>

#include "fl-format.h"
#include "fl-graphviz.h"
#include "fl-layout-private.h"

/* One of Graphviz's points stands for a pixel. */
#define POINTS_PER_INCH 72.0
#define MAIN_WEIGHT 60
#define CHAIN_WEIGHT 12
#define USUAL_WEIGHT 2
#define MAX_WEIGHT 100
#define MAX_EXTRA_LENGTH 10
#define LONGEST_DODGING_TITLE 300
/* Above this many nodes and links, Graphviz searches less. */
#define THOROUGH_SIZE 1200

static void
append_inches (GString *text, const char *name, double pixels)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (text, "%s=%s ", name,
                          g_ascii_formatd (buffer, sizeof buffer, "%.4f", pixels / POINTS_PER_INCH));
}

static void
write_node (GString *text, char kind, guint index, FlPoint size)
{
  g_string_append_printf (text, "%c%u[", kind, index);
  append_inches (text, "width", fl_layout_even (size.x));
  append_inches (text, "height", fl_layout_even (size.y));
  g_string_append (text, "]\n");
}

static gboolean
is_abreast (const FlLayoutGraph *graph, const FlLayoutLink *link)
{
  guint row = fl_layout_node (graph, link->from)->hint.row;

  return link->hint.extra_length < 0 || (row && row == fl_layout_node (graph, link->to)->hint.row);
}

/* Graphviz keeps room beside a line for its label. Ours sits on the line, so it is given as a node. */
static gboolean
has_label_node (const FlLayoutGraph *graph, const FlLayoutLink *link)
{
  return link->label.x > 0 && !link->hint.loose && !is_abreast (graph, link);
}

static void
append_blank_label (GString *text, FlPoint size)
{
  g_string_append_printf (
      text, "label=<<table border=\"0\" fixedsize=\"true\" width=\"%u\" height=\"%u\"><tr><td></td></tr></table>> ",
      (guint) CLAMP (size.x, FL_GRID_STEP, G_MAXUINT16), (guint) CLAMP (size.y, FL_GRID_STEP, G_MAXUINT16));
}

static void
open_cluster (GString *text, const FlLayoutGraph *graph, guint index)
{
  const FlLayoutNode *node = fl_layout_node (graph, index);
  FlPoint title = node->title;

  g_string_append_printf (text, "subgraph cluster%u{graph[", index);
  /* With twice its title's length, one side of a line that comes in has room for the title. */
  if (node->entered && title.x <= LONGEST_DODGING_TITLE)
    title.x = 2 * title.x + FL_LAYOUT_PADDING;
  if (title.y > 0)
    append_blank_label (text, title);
  else
    g_string_append (text, "label=\"\" ");
  g_string_append_printf (text, "labelloc=%c margin=%d]\n", graph->flow == FL_SIDE_TOP ? 'b' : 't',
                          (int) (FL_LAYOUT_PADDING + FL_GRID_STEP));
}

/* A subgraph that is named again inside the same parent is the same one. Returns: how many were opened */
static guint
reopen_clusters (GString *text, const FlLayoutGraph *graph, guint holder)
{
  if (holder == FL_LAYOUT_NONE || graph->has_lanes)
    return 0;

  guint n_outer = reopen_clusters (text, graph, fl_layout_node (graph, holder)->parent);

  g_string_append_printf (text, "subgraph cluster%u{", holder);
  return n_outer + 1;
}

static void
close_clusters (GString *text, guint count)
{
  while (count-- > 0)
    g_string_append_c (text, '}');
}

static guint
first_of_part (guint *leaders, guint node)
{
  while (leaders[node] != node)
    node = leaders[node] = leaders[leaders[node]];
  return node;
}

static void
join_parts (guint *leaders, guint a, guint b)
{
  a = first_of_part (leaders, a);
  b = first_of_part (leaders, b);
  leaders[MAX (a, b)] = MIN (a, b);
}

/* Beside a sideways flow, Graphviz stacks unconnected parts upward in the order that it meets them. */
static void
name_parts_backward (GString *text, const FlLayoutGraph *graph)
{
  g_autofree guint *leaders = g_new (guint, graph->nodes->len);

  for (guint i = 0; i < graph->nodes->len; i++)
    {
      leaders[i] = i;
      if (fl_layout_node (graph, i)->parent != FL_LAYOUT_NONE)
        join_parts (leaders, i, fl_layout_node (graph, i)->parent);
    }
  for (guint i = 0; i < graph->links->len; i++)
    join_parts (leaders, fl_layout_link (graph, i)->from, fl_layout_link (graph, i)->to);
  for (guint i = graph->nodes->len, first_box = 0; i-- > 0;)
    {
      first_box = fl_layout_node (graph, i)->open ? first_box : i;
      if (leaders[i] == i)
        g_string_append_printf (text, "n%u ", first_box);
    }
}

static void
write_nodes (GString *text, const FlLayoutGraph *graph)
{
  for (guint i = 0; i < graph->nodes->len; i++)
    {
      const FlLayoutNode *node = fl_layout_node (graph, i);

      if (node->open && graph->has_lanes)
        continue;

      guint n_open = reopen_clusters (text, graph, node->parent);

      if (node->open)
        open_cluster (text, graph, i);
      else
        write_node (text, 'n', i, node->room);
      close_clusters (text, n_open + node->open);
      if (node->hint.row && !node->open)
        g_string_append_printf (text, "subgraph row%u{rank=%s n%u}\n", node->hint.row,
                                node->hint.layer == FL_LAYER_FIRST  ? "min"
                                : node->hint.layer == FL_LAYER_LAST ? "max"
                                                                    : "same",
                                i);
    }
}

static guint
weight_of (const FlLayoutGraph *graph, const FlLayoutLink *link)
{
  if (link->straight)
    return fl_layout_node (graph, link->from)->chain == 1 ? MAIN_WEIGHT : CHAIN_WEIGHT;
  if (link->returns || link->unseen)
    return 1;
  return (guint) CLAMP (link->hint.weight * USUAL_WEIGHT, USUAL_WEIGHT, MAX_WEIGHT);
}

/* @stride is the number of Graphviz's ranks to a row: 2 if labels have ranks of their own. */
static void
write_link (GString *text, const FlLayoutGraph *graph, guint index, guint stride)
{
  const FlLayoutLink *link = fl_layout_link (graph, index);
  guint weight = weight_of (graph, link), length = stride * (1 + CLAMP (link->hint.extra_length, -1, MAX_EXTRA_LENGTH));

  if (has_label_node (graph, link))
    {
      guint n_open = reopen_clusters (text, graph, fl_layout_common_holder (graph, link->from, link->to));

      write_node (text, 'l', index, link->label);
      close_clusters (text, n_open);
      g_string_append_printf (text, "n%u->l%u[weight=%u] l%u->n%u[weight=%u minlen=%u]\n", link->from, index, weight,
                              index, link->to, weight, length - 1);
      return;
    }
  g_string_append_printf (text, "n%u->n%u[weight=%u ", link->from, link->to, weight);
  if (link->hint.loose)
    g_string_append (text, "constraint=false]\n");
  else if (link->hint.extra_length >= 0 && is_abreast (graph, link))
    /* Within a rank, a length counts the gaps between nodes. */
    g_string_append_printf (text, "minlen=%u]\n",
                            1 + (guint) ceil (fl_layout_turn (graph, link->label).x / FL_LAYOUT_GAP));
  else
    g_string_append_printf (text, "minlen=%u]\n", length);
}

static void
write_graph (GString *text, const FlLayoutGraph *graph, const char *engine, gboolean ranks_at_once)
{
  guint stride = 1;
  gboolean has_clusters = FALSE;

  for (guint i = 0; i < graph->links->len; i++)
    if (has_label_node (graph, fl_layout_link (graph, i)))
      stride = 2;
  for (guint i = 0; i < graph->nodes->len; i++)
    has_clusters |= fl_layout_node (graph, i)->open && !graph->has_lanes;
  g_string_append_printf (text, "digraph{graph[rankdir=%s splines=none margin=%d ",
                          fl_side_is_horizontal (graph->flow) ? "TB" : "LR", (int) FL_GRID_STEP);
  append_inches (text, "nodesep", FL_LAYOUT_GAP);
  if (engine && !has_clusters)
    g_string_append_printf (text, "layout=%s overlap=false sep=\"+%d\" ", engine, (int) FL_LAYOUT_PADDING);
  else
    append_inches (text, "ranksep", FL_LAYOUT_GAP / stride);
  if (has_clusters && ranks_at_once)
    g_string_append (text, "newrank=true ");
  if (graph->nodes->len + graph->links->len > THOROUGH_SIZE)
    g_string_append (text, "nslimit=1 nslimit1=1 mclimit=0.2 ");
  g_string_append (text, "]node[shape=box fixedsize=true label=\"\"]\n");
  if (!fl_side_is_horizontal (graph->flow) && !graph->has_lanes)
    name_parts_backward (text, graph);
  write_nodes (text, graph);
  for (guint i = 0; i < graph->links->len; i++)
    write_link (text, graph, i, stride);
  g_string_append (text, "}\n");
}

static gboolean
read_numbers (const json_t *object, const char *name, double *numbers, guint count)
{
  const char *text = json_string_value (json_object_get (object, name));

  for (guint i = 0; text && i < count; i++)
    {
      char *end;

      numbers[i] = g_ascii_strtod (text, &end);
      text = end > text && fabs (numbers[i]) <= FL_MAX_COORDINATE ? end + (*end == ',') : NULL;
    }
  return text != NULL;
}

/* Flows that run up or left are mirrored here, as Graphviz would keep a title's room on the wrong side. */
static FlPoint
to_page (const FlLayoutGraph *graph, const double *numbers)
{
  return (FlPoint){ graph->flow == FL_SIDE_LEFT ? -numbers[0] : numbers[0],
                    graph->flow == FL_SIDE_TOP ? numbers[1] : -numbers[1] };
}

static void
read_object (FlLayoutGraph *graph, const json_t *object)
{
  const char *name = json_string_value (json_object_get (object, "name"));
  gboolean is_cluster = name && g_str_has_prefix (name, "cluster");
  guint64 index;
  double n[4];

  if (!name || (!is_cluster && name[0] != 'n')
      || !g_ascii_string_to_unsigned (name + (is_cluster ? strlen ("cluster") : 1), 10, 0, graph->nodes->len - 1,
                                      &index, NULL))
    return;

  FlLayoutNode *node = fl_layout_node (graph, index);

  if (is_cluster && node->open && read_numbers (object, "bb", n, 4))
    node->rough = fl_rect_between (to_page (graph, n), to_page (graph, n + 2));
  else if (!is_cluster && read_numbers (object, "pos", n, 2))
    node->rough = fl_rect_around (to_page (graph, n), fl_layout_even (node->room.x), fl_layout_even (node->room.y));
}

static gboolean
read_graph (FlLayoutGraph *graph, const json_t *root)
{
  const json_t *objects = json_object_get (root, "objects");

  for (guint i = 0; i < graph->nodes->len; i++)
    fl_layout_node (graph, i)->rough = FL_RECT_NONE;
  for (gsize i = 0; i < json_array_size (objects); i++)
    read_object (graph, json_array_get (objects, i));
  for (guint i = 0; i < graph->nodes->len; i++)
    if (!fl_layout_node (graph, i)->open && fl_rect_is_none (fl_layout_node (graph, i)->rough))
      return FALSE;
  return TRUE;
}

gboolean
fl_layout_read_dot (const GPtrArray *graphs, GBytes *output, GError **error)
{
  gsize length;
  const char *text = g_bytes_get_data (output, &length);

  for (guint i = 0; i < graphs->len; i++)
    {
      json_error_t ending;
      json_t *root = length ? json_loadb (text, length, JSON_DISABLE_EOF_CHECK, &ending) : NULL;
      gboolean complete = root && read_graph (graphs->pdata[i], root);

      json_decref (root);
      if (!complete)
        {
          g_set_error_literal (error, FL_IO_ERROR, FL_IO_ERROR_INVALID, _ ("Graphviz did not place every box"));
          return FALSE;
        }
      text += ending.position;
      length -= ending.position;
    }
  return TRUE;
}

static gboolean
run_once (const GPtrArray *graphs, const char *engine, gboolean ranks_at_once, double seconds,
          GCancellable *cancellable, GError **error)
{
  static const char *const argv[] = { "dot", "-Tjson0", NULL };
  g_autoptr (GString) input = g_string_new (NULL);

  for (guint i = 0; i < graphs->len; i++)
    write_graph (input, graphs->pdata[i], engine, ranks_at_once);

  g_autoptr (GBytes) output =
      fl_graphviz_run (&(FlGraphvizCall){ argv, input, seconds, FL_MAX_FILE_BYTES }, NULL, cancellable, error);

  return output && fl_layout_read_dot (graphs, output, error);
}

/* Whether every box of an open container is where its row and its links ask for. */
static gboolean
is_ranked_well (const FlLayoutGraph *graph)
{
  FlPoint forward = fl_side_outward (graph->flow);

  for (guint i = 0; i < graph->nodes->len; i++)
    if (fl_layout_node (graph, i)->hint.row && fl_layout_node (graph, i)->parent != FL_LAYOUT_NONE)
      return FALSE;
  for (guint i = 0; i < graph->links->len; i++)
    {
      const FlLayoutLink *link = fl_layout_link (graph, i);
      const FlLayoutNode *from = fl_layout_node (graph, link->from), *to = fl_layout_node (graph, link->to);
      FlPoint a = fl_rect_centre (from->rough), b = fl_rect_centre (to->rough);

      if (from->parent != to->parent && !link->hint.loose && !is_abreast (graph, link)
          && (b.x - a.x) * forward.x + (b.y - a.y) * forward.y < 1)
        return FALSE;
    }
  return TRUE;
}

/* Graphviz's usual way, of ranking each cluster on its own, is compact but can turn a link backward. Its other way
 * cannot. Each fails on some graphs. */
gboolean
fl_layout_run_dot (const GPtrArray *graphs, const char *engine, double seconds, GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (GError) failure = NULL;
  gboolean placed = run_once (graphs, engine, FALSE, seconds / 2, cancellable, &failure), good = placed;

  if (!placed && !g_error_matches (failure, FL_IO_ERROR, FL_IO_ERROR_INVALID))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
  for (guint i = 0; i < graphs->len; i++)
    good = good && is_ranked_well (graphs->pdata[i]);
  if (good || run_once (graphs, NULL, TRUE, seconds / 2, cancellable, placed ? NULL : error))
    return TRUE;
  return placed && run_once (graphs, engine, FALSE, seconds / 2, cancellable, error);
}
