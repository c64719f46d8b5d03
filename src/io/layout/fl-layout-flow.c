/* Finds which way a chart flows, and which of its boxes should stand in line. */
#include "fl-layout-private.h"

/* The way to an end beats any way that only loops back; between ways of equal length, "yes" wins. */
#define REACHES_END_SCORE 1e9
#define AFFIRMS_SCORE 0.5

typedef enum
{
  UNSEEN,
  ON_PATH,
  DONE
} Progress;

typedef struct
{
  guint first_link, next_link; /* of those that leave it */
  guint n_arriving;
  guint n_deepest; /* how many nodes in the row just before lead to it */
  guint last_deepest;
  Progress progress;
  double score; /* of the best way on from here */
} Trace;

typedef struct
{
  FlLayoutGraph *graph;
  Trace *traces;
  guint *next_sibling; /* by link: the next that leaves the same node */
  guint n_chains;
} Tracer;

static gboolean
orders_ends (const FlLayoutGraph *graph, const FlLayoutLink *link)
{
  guint row = fl_layout_node (graph, link->from)->hint.row;

  return !link->hint.loose && link->hint.extra_length >= 0
         && (!row || row != fl_layout_node (graph, link->to)->hint.row);
}

static void
index_links (Tracer *self)
{
  for (guint i = 0; i < self->graph->nodes->len; i++)
    self->traces[i].first_link = self->traces[i].next_link = FL_LAYOUT_NONE;
  for (guint i = self->graph->links->len; i-- > 0;)
    {
      const FlLayoutLink *link = fl_layout_link (self->graph, i);
      Trace *from = &self->traces[link->from];

      if (!orders_ends (self->graph, link))
        continue;
      self->next_sibling[i] = from->first_link;
      from->first_link = from->next_link = i;
      self->traces[link->to].n_arriving++;
    }
}

static double
score_through (const Tracer *self, const FlLayoutLink *link)
{
  return self->traces[link->to].score + 1;
}

static void
finish_node (Tracer *self, guint node)
{
  Trace *trace = &self->traces[node];

  trace->progress = DONE;
  trace->score = trace->first_link == FL_LAYOUT_NONE ? REACHES_END_SCORE : 0;
  for (guint i = trace->first_link; i != FL_LAYOUT_NONE; i = self->next_sibling[i])
    if (!fl_layout_link (self->graph, i)->returns)
      trace->score = MAX (trace->score, score_through (self, fl_layout_link (self->graph, i)));
  g_array_append_val (self->graph->order, node);
}

/* Depth first, without recursion, as a flow may be very long. */
static void
explore (Tracer *self, guint start, guint *path)
{
  guint length = 0;

  path[length++] = start;
  while (length > 0)
    {
      Trace *trace = &self->traces[path[length - 1]];

      trace->progress = ON_PATH;
      if (trace->next_link == FL_LAYOUT_NONE)
        {
          finish_node (self, path[--length]);
          continue;
        }

      FlLayoutLink *link = fl_layout_link (self->graph, trace->next_link);

      trace->next_link = self->next_sibling[trace->next_link];
      link->returns = self->traces[link->to].progress == ON_PATH;
      if (self->traces[link->to].progress == UNSEEN)
        path[length++] = link->to;
    }
}

/* A flow starts where nothing arrives, else at a start symbol, else at the box that was made first. */
static int
compare_starts (gconstpointer first, gconstpointer second, gpointer data)
{
  const Tracer *self = data;
  guint a = *(const guint *) first, b = *(const guint *) second;
  const FlItem *p = fl_layout_node (self->graph, a)->item, *q = fl_layout_node (self->graph, b)->item;
  int by_arrivals = (self->traces[a].n_arriving > 0) - (self->traces[b].n_arriving > 0);
  int by_shape = fl_shape_is (q->box.shape, "terminator") - fl_shape_is (p->box.shape, "terminator");

  return by_arrivals ? by_arrivals : by_shape ? by_shape : (p->z > q->z) - (p->z < q->z);
}

static void
find_order (Tracer *self)
{
  guint n = self->graph->nodes->len;
  g_autofree guint *starts = g_new (guint, n), *path = g_new (guint, n);

  for (guint i = 0; i < n; i++)
    starts[i] = i;
  g_qsort_with_data (starts, n, sizeof *starts, compare_starts, self);
  for (guint i = 0; i < n; i++)
    if (self->traces[starts[i]].progress == UNSEEN)
      explore (self, starts[i], path);

  guint *order = &g_array_index (self->graph->order, guint, 0);

  for (guint i = 0; i < n; i++)
    path[i] = order[n - 1 - i];
  memcpy (order, path, n * sizeof *order);
}

static void
find_depths (Tracer *self)
{
  for (guint k = 0; k < self->graph->order->len; k++)
    {
      guint node = g_array_index (self->graph->order, guint, k), depth = fl_layout_node (self->graph, node)->depth + 1;

      for (guint i = self->traces[node].first_link; i != FL_LAYOUT_NONE; i = self->next_sibling[i])
        {
          const FlLayoutLink *link = fl_layout_link (self->graph, i);
          FlLayoutNode *to = fl_layout_node (self->graph, link->to);

          if (link->returns || depth < to->depth || (depth == to->depth && self->traces[link->to].last_deepest == node))
            continue;
          self->traces[link->to].last_deepest = node;
          self->traces[link->to].n_deepest = depth > to->depth ? 1 : self->traces[link->to].n_deepest + 1;
          to->depth = depth;
        }
    }
}

static gboolean
decides (const Tracer *self, guint node)
{
  return fl_layout_node (self->graph, node)->item->box.shape->role == FL_ROLE_DECISION;
}

/* Returns: (nullable): the link that continues the chain. A fork into equal branches has none, unless it is a
 * decision, so that it stands centred over them. A decision goes on by the middle one, and has a tip each side. */
static FlLayoutLink *
best_way_on (const Tracer *self, guint node)
{
  g_autoptr (GPtrArray) best = g_ptr_array_new ();
  double best_score = -1;

  for (guint i = self->traces[node].first_link; i != FL_LAYOUT_NONE; i = self->next_sibling[i])
    {
      FlLayoutLink *link = fl_layout_link (self->graph, i);
      double score = score_through (self, link) + link->affirms * AFFIRMS_SCORE + MAX (link->hint.weight, 1) - 1;

      if (link->returns || fl_layout_node (self->graph, link->to)->chain || score < best_score
          || (best->len > 0 && ((FlLayoutLink *) best->pdata[0])->to == link->to))
        continue;
      if (score > best_score)
        g_ptr_array_set_size (best, 0);
      g_ptr_array_add (best, link);
      best_score = score;
    }
  return best->len == 1 || (best->len > 1 && decides (self, node)) ? best->pdata[(best->len - 1) / 2] : NULL;
}

static void
follow_chain (Tracer *self, guint node)
{
  gboolean has_decided = FALSE;

  fl_layout_node (self->graph, node)->chain = ++self->n_chains;
  for (FlLayoutLink *link = best_way_on (self, node); link; link = best_way_on (self, node))
    {
      /* Equal branches meet in the middle, unless a decision made one of them the way on. */
      has_decided |= decides (self, node);
      if (!has_decided && self->traces[link->to].n_deepest > 1
          && fl_layout_node (self->graph, link->to)->depth == fl_layout_node (self->graph, node)->depth + 1)
        break;
      link->straight = TRUE;
      node = link->to;
      fl_layout_node (self->graph, node)->chain = self->n_chains;
    }
}

static void
find_chains (Tracer *self)
{
  const guint *order = &g_array_index (self->graph->order, guint, 0);
  guint start = 0;

  for (guint i = 1; i < self->graph->nodes->len; i++)
    if (self->traces[i].score > self->traces[start].score)
      start = i;
  follow_chain (self, start);
  for (guint i = 0; i < self->graph->order->len; i++)
    if (!fl_layout_node (self->graph, order[i])->chain)
      follow_chain (self, order[i]);
}

/* A single step that a decision sends back for another try stands beside that decision. */
static void
put_retries_abreast (const Tracer *self)
{
  for (guint i = 0; i < self->graph->links->len && !self->graph->has_lanes; i++)
    {
      const FlLayoutLink *link = fl_layout_link (self->graph, i);
      FlLayoutNode *from = fl_layout_node (self->graph, link->from), *to = fl_layout_node (self->graph, link->to);
      const Trace *step = &self->traces[link->to];

      if (decides (self, link->from) && !link->straight && !link->returns && !link->hint.extra_length
          && orders_ends (self->graph, link) && step->score == 0 && step->n_arriving == 1 && !from->hint.row
          && !to->hint.row && from->parent == FL_LAYOUT_NONE && to->parent == FL_LAYOUT_NONE)
        from->hint.row = to->hint.row = G_MAXUINT - i; /* clear of the numbers that files use */
    }
}

void
fl_layout_trace_flow (FlLayoutGraph *graph)
{
  g_autofree Trace *traces = g_new0 (Trace, graph->nodes->len);
  g_autofree guint *next_sibling = g_new (guint, graph->links->len);
  Tracer self = { graph, traces, next_sibling };

  index_links (&self);
  find_order (&self);
  find_depths (&self);
  find_chains (&self);
  put_retries_abreast (&self);
  for (guint i = 0; i < graph->links->len; i++)
    {
      FlLayoutLink *link = fl_layout_link (graph, i);
      guint from = link->from;

      if (!link->returns)
        continue;
      link->from = link->to;
      link->to = from;
    }
}
