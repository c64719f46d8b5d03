/* Turns rough places into final ones. Here x runs across the flow and y along it, unless a name says otherwise. */
#include "fl-layout-private.h"

/* So many bent lines fit side by side in the usual gap between rows. */
#define FREE_TRACKS 2
#define MAX_TRACKS 16

static int
compare_keys (gconstpointer first, gconstpointer second)
{
  const FlLayoutKey *a = first, *b = second;

  return a->major != b->major ? (a->major > b->major) - (a->major < b->major)
                              : (a->minor > b->minor) - (a->minor < b->minor);
}

static FlPoint
rough_centre (const FlLayoutGraph *graph, guint node)
{
  return fl_layout_turn (graph, fl_rect_centre (fl_layout_node (graph, node)->rough));
}

GArray *
fl_layout_sort_nodes (const FlLayoutGraph *graph, FlLayoutKeyFunc *key_of)
{
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (FlLayoutKey));

  for (guint i = 0; i < graph->nodes->len; i++)
    if (!fl_layout_node (graph, i)->open)
      {
        FlLayoutKey key = key_of (graph, i);

        key.index = i;
        g_array_append_val (keys, key);
      }
  g_array_sort (keys, compare_keys);
  return keys;
}

static FlLayoutKey
by_x (const FlLayoutGraph *graph, guint node)
{
  return (FlLayoutKey){ rough_centre (graph, node).x };
}

static FlLayoutKey
by_y (const FlLayoutGraph *graph, guint node)
{
  return (FlLayoutKey){ rough_centre (graph, node).y };
}

/* Numbers the distinct places that @key_of gives. Returns: (transfer full): each one's rough coordinate */
static GArray *
find_lines (const FlLayoutGraph *graph, FlLayoutKeyFunc *key_of, guint *line_of_node)
{
  g_autoptr (GArray) keys = fl_layout_sort_nodes (graph, key_of);
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < keys->len; i++)
    {
      const FlLayoutKey *key = &g_array_index (keys, FlLayoutKey, i);

      if (lines->len == 0 || key->major > g_array_index (lines, double, lines->len - 1) + FL_LAYOUT_SAME_LINE)
        g_array_append_val (lines, key->major);
      line_of_node[key->index] = lines->len - 1;
    }
  return lines;
}

/* Returns: (transfer full): for each row, the most lines that run side by side across the gap before it */
static guint *
count_tracks (const FlLayoutGraph *graph, const guint *row_of_node, guint n_rows)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (FlLayoutKey));
  guint *tracks = g_new0 (guint, n_rows + 1), abreast = 0;

  for (guint i = 0; i < graph->links->len; i++)
    {
      const FlLayoutLink *link = fl_layout_link (graph, i);
      double from = rough_centre (graph, link->from).x, to = rough_centre (graph, link->to).x;
      guint a = row_of_node[link->from], b = row_of_node[link->to], row = b > a ? b : b + 1;
      FlLayoutKey ends[] = { { row, MIN (from, to) + 1, TRUE }, { row, MAX (from, to) - 1, FALSE } };

      if (!link->unseen && a != b && fabs (from - to) > FL_GRID_STEP)
        g_array_append_vals (events, ends, 2);
    }
  g_array_sort (events, compare_keys);
  for (guint i = 0; i < events->len; i++)
    {
      const FlLayoutKey *event = &g_array_index (events, FlLayoutKey, i);

      abreast = event->index ? abreast + 1 : abreast - 1;
      tracks[(guint) event->major] = MAX (tracks[(guint) event->major], abreast);
    }
  return tracks;
}

/* Rounds the distances, not the places, so that equal gaps stay equal. */
static void
space_rows (const FlLayoutGraph *graph, GArray *rows, const guint *row_of_node)
{
  g_autofree guint *tracks = count_tracks (graph, row_of_node, rows->len);
  double rough = 0, y = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      double *row = &g_array_index (rows, double, i);

      if (i > 0)
        y += (ceil ((*row - rough - FL_LAYOUT_SAME_LINE) / FL_GRID_STEP) + CLAMP (tracks[i], FREE_TRACKS, MAX_TRACKS)
              - FREE_TRACKS)
             * FL_GRID_STEP;
      rough = *row;
      *row = y;
    }
}

void
fl_layout_settle (FlLayoutGraph *graph, gboolean in_rows)
{
  g_autofree guint *column_of = g_new0 (guint, graph->nodes->len), *row_of = g_new0 (guint, graph->nodes->len);
  g_autoptr (GArray) columns = find_lines (graph, by_x, column_of), rows = find_lines (graph, by_y, row_of);

  if (in_rows)
    space_rows (graph, rows, row_of);
  for (guint i = 0; i < graph->nodes->len; i++)
    {
      FlLayoutNode *node = fl_layout_node (graph, i);

      if (!node->open)
        node->rect = fl_layout_rect_at (graph,
                                        (FlPoint){ fl_layout_snap (g_array_index (columns, double, column_of[i])
                                                                   - g_array_index (columns, double, 0)),
                                                   fl_layout_snap (g_array_index (rows, double, row_of[i])) },
                                        node->size);
    }
}
