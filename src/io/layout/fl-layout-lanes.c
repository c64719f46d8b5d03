/* Moves settled boxes into their lanes. Here x runs across the flow and y along it. */
#include "fl-layout-private.h"

static FlPoint
settled_centre (const FlLayoutGraph *graph, guint node)
{
  return fl_layout_turn (graph, fl_rect_centre (fl_layout_node (graph, node)->rect));
}

/* Within a lane and a row the main flow comes first, and so keeps to the lane's first column. */
static FlLayoutKey
by_row_and_chain (const FlLayoutGraph *graph, guint node)
{
  return (FlLayoutKey){ settled_centre (graph, node).y, fl_layout_node (graph, node)->chain };
}

typedef struct
{
  GArray *columns; /* of double: their widths, and later their centres */
  double row;      /* that is being filled */
  guint n_in_row;
  double start;     /* along the flow, from the start of the outermost lanes */
  double thickness; /* with the lanes inside it */
  double x, next_x; /* its edge, and that of the next lane inside it */
} Lane;

/* What is in no lane gets one that is not drawn, after the others. */
static Lane *
lane_of (const FlLayoutGraph *graph, Lane *lanes, guint node)
{
  return &lanes[MIN (fl_layout_node (graph, node)->parent, graph->nodes->len)];
}

static void
assign_columns (const FlLayoutGraph *graph, Lane *lanes, guint *column_of)
{
  g_autoptr (GArray) keys = fl_layout_sort_nodes (graph, by_row_and_chain);

  for (guint i = 0; i < keys->len; i++)
    {
      const FlLayoutKey *key = &g_array_index (keys, FlLayoutKey, i);
      Lane *lane = lane_of (graph, lanes, key->index);

      lane->n_in_row = lane->row == key->major ? lane->n_in_row + 1 : 1;
      lane->row = key->major;
      g_array_set_size (lane->columns, MAX (lane->columns->len, lane->n_in_row));
      column_of[key->index] = lane->n_in_row - 1;

      double *width = &g_array_index (lane->columns, double, lane->n_in_row - 1);

      *width = MAX (*width, fl_layout_room (graph, key->index).x + FL_LAYOUT_GAP);
    }
}

/* Turns the widths into centres, counted from the lane's edge. Its own columns follow the lanes inside it. */
static void
space_columns (Lane *lane)
{
  double margin = lane->columns->len ? FL_GRID_STEP : lane->thickness > 0 ? 0 : FL_LAYOUT_GAP;

  lane->thickness += margin;
  for (guint i = 0; i < lane->columns->len; i++)
    {
      double *column = &g_array_index (lane->columns, double, i), width = *column;

      *column = lane->thickness + width / 2;
      lane->thickness += width;
    }
  lane->thickness += margin;
}

/* Returns: where the outermost lanes start along the flow, and where all end */
static FlPoint
measure_lanes (const FlLayoutGraph *graph, Lane *lanes)
{
  double first = G_MAXDOUBLE, last = -G_MAXDOUBLE, titles = 0, longest_title = 0;

  for (guint i = 0; i < graph->nodes->len; i++)
    {
      const FlLayoutNode *node = fl_layout_node (graph, i);

      if (node->open)
        {
          lanes[i].start = node->parent == FL_LAYOUT_NONE
                               ? 0
                               : lanes[node->parent].start + fl_layout_node (graph, node->parent)->title.y;
          titles = MAX (titles, lanes[i].start + node->title.y);
          continue;
        }
      first = MIN (first, settled_centre (graph, i).y - fl_layout_room (graph, i).y / 2);
      last = MAX (last, settled_centre (graph, i).y + fl_layout_room (graph, i).y / 2);
    }
  for (guint i = graph->nodes->len; i-- > 0;)
    if (fl_layout_node (graph, i)->open)
      {
        space_columns (&lanes[i]);
        lanes[i].thickness = MAX (lanes[i].thickness, fl_layout_node (graph, i)->title.x);
        lane_of (graph, lanes, i)->thickness += lanes[i].thickness;
        longest_title = MAX (longest_title, lanes[i].thickness);
      }
  space_columns (&lanes[graph->nodes->len]);
  if (first > last)
    return (FlPoint){ 0, titles + longest_title };
  return (FlPoint){ first - titles - FL_LAYOUT_PADDING - FL_GRID_STEP, last + FL_LAYOUT_PADDING + FL_GRID_STEP };
}

void
fl_layout_fill_lanes (FlLayoutGraph *graph)
{
  guint n = graph->nodes->len;
  g_autofree Lane *lanes = g_new0 (Lane, n + 1);
  g_autofree guint *column_of = g_new0 (guint, n);

  for (guint i = 0; i <= n; i++)
    lanes[i].columns = g_array_new (FALSE, TRUE, sizeof (double));
  assign_columns (graph, lanes, column_of);

  FlPoint span = measure_lanes (graph, lanes);

  for (guint i = 0; i < n; i++)
    {
      FlLayoutNode *node = fl_layout_node (graph, i);
      Lane *holder = lane_of (graph, lanes, i), *lane = &lanes[i];

      if (!node->open)
        {
          node->rect = fl_layout_rect_at (graph,
                                          (FlPoint){ holder->x + g_array_index (holder->columns, double, column_of[i]),
                                                     settled_centre (graph, i).y },
                                          node->size);
          continue;
        }
      lane->x = lane->next_x = holder->next_x;
      holder->next_x += lane->thickness;
      node->rect = fl_rect_between (fl_layout_turn (graph, (FlPoint){ lane->x, span.x + lane->start }),
                                    fl_layout_turn (graph, (FlPoint){ holder->next_x, span.y }));
    }
  for (guint i = 0; i <= n; i++)
    g_array_unref (lanes[i].columns);
}
