/* Turns rough places into final ones. Here x runs across the flow and y along it, unless a name says otherwise. */
#include "fl-layout-private.h"

/* Graphviz rounds, so centres this near were meant to be in line. */
#define SAME_LINE 2.5
/* So many bent lines fit side by side in the usual gap between rows. */
#define FREE_TRACKS 2
#define MAX_TRACKS 16

/* Something to sort by two keys. */
typedef struct
{
  double major, minor;
  guint index;
} Key;

static int
compare_keys (gconstpointer first, gconstpointer second)
{
  const Key *a = first, *b = second;

  return a->major != b->major ? (a->major > b->major) - (a->major < b->major)
                              : (a->minor > b->minor) - (a->minor < b->minor);
}

static FlPoint
rough_centre (const FlLayoutGraph *graph, guint node)
{
  return fl_layout_turn (graph, fl_rect_centre (fl_layout_node (graph, node)->rough));
}

static FlRect
rect_at (const FlLayoutGraph *graph, FlPoint centre, FlPoint page_size)
{
  return fl_rect_around (fl_layout_turn (graph, centre), page_size.x, page_size.y);
}

typedef Key KeyFunc (const FlLayoutGraph *graph, guint node);

/* Returns: (transfer full): a #Key for each node that is not open, in order */
static GArray *
sort_nodes (const FlLayoutGraph *graph, KeyFunc *key_of)
{
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (Key));

  for (guint i = 0; i < graph->nodes->len; i++)
    if (!fl_layout_node (graph, i)->open)
      {
        Key key = key_of (graph, i);

        key.index = i;
        g_array_append_val (keys, key);
      }
  g_array_sort (keys, compare_keys);
  return keys;
}

static Key
by_x (const FlLayoutGraph *graph, guint node)
{
  return (Key){ rough_centre (graph, node).x };
}

static Key
by_y (const FlLayoutGraph *graph, guint node)
{
  return (Key){ rough_centre (graph, node).y };
}

/* Numbers the distinct places that @key_of gives. Returns: (transfer full): each one's rough coordinate */
static GArray *
find_lines (const FlLayoutGraph *graph, KeyFunc *key_of, guint *line_of_node)
{
  g_autoptr (GArray) keys = sort_nodes (graph, key_of);
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < keys->len; i++)
    {
      const Key *key = &g_array_index (keys, Key, i);

      if (lines->len == 0 || key->major > g_array_index (lines, double, lines->len - 1) + SAME_LINE)
        g_array_append_val (lines, key->major);
      line_of_node[key->index] = lines->len - 1;
    }
  return lines;
}

/* Returns: (transfer full): for each row, the most lines that run side by side across the gap before it */
static guint *
count_tracks (const FlLayoutGraph *graph, const guint *row_of_node, guint n_rows)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (Key));
  guint *tracks = g_new0 (guint, n_rows + 1), abreast = 0;

  for (guint i = 0; i < graph->links->len; i++)
    {
      const FlLayoutLink *link = fl_layout_link (graph, i);
      double from = rough_centre (graph, link->from).x, to = rough_centre (graph, link->to).x;
      guint a = row_of_node[link->from], b = row_of_node[link->to], row = b > a ? b : b + 1;
      Key ends[] = { { row, MIN (from, to) + 1, TRUE }, { row, MAX (from, to) - 1, FALSE } };

      if (!link->unseen && a != b && fabs (from - to) > FL_GRID_STEP)
        g_array_append_vals (events, ends, 2);
    }
  g_array_sort (events, compare_keys);
  for (guint i = 0; i < events->len; i++)
    {
      const Key *event = &g_array_index (events, Key, i);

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
        y += (ceil ((*row - rough - SAME_LINE) / FL_GRID_STEP) + CLAMP (tracks[i], FREE_TRACKS, MAX_TRACKS)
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
        node->rect = rect_at (graph,
                              (FlPoint){ fl_layout_snap (g_array_index (columns, double, column_of[i])
                                                         - g_array_index (columns, double, 0)),
                                         fl_layout_snap (g_array_index (rows, double, row_of[i])) },
                              node->size);
    }
}

/* The content of a holder, in page axes. */
typedef struct
{
  FlRect rough, settled;
} Content;

static double
spare (double rough_margin, double needed)
{
  return MAX (0, floor ((rough_margin - needed - FL_GRID_STEP + SAME_LINE) / FL_GRID_STEP) * FL_GRID_STEP);
}

/* Graphviz's own rectangle is off the grid, but tells what more it kept for the title, labels and passing lines. */
static FlRect
wrap (const FlLayoutGraph *graph, const FlLayoutNode *holder, Content content)
{
  FlRect r = fl_rect_inflate (content.settled, FL_LAYOUT_PADDING),
         rough = fl_rect_is_none (holder->rough) ? content.rough : holder->rough;
  double left = spare (content.rough.x - rough.x, FL_LAYOUT_PADDING),
         right = spare (fl_rect_right (rough) - fl_rect_right (content.rough), FL_LAYOUT_PADDING);
  double top = holder->title.y, bottom = 0;

  if (!fl_side_is_horizontal (graph->flow))
    {
      double share = left + right > 0 ? CLAMP ((holder->title.x - r.width) / (left + right), 0, 1) : 0;

      left = fl_layout_snap (left * share);
      right = fl_layout_snap (right * share);
      top += spare (content.rough.y - rough.y, FL_LAYOUT_PADDING + holder->title.y);
      bottom = spare (fl_rect_bottom (rough) - fl_rect_bottom (content.rough), FL_LAYOUT_PADDING);
    }

  double lack = fl_layout_even (MAX (0, holder->title.x - r.width - left - right));

  return (FlRect){ r.x - left - lack / 2, r.y - top, r.width + left + right + lack, r.height + top + bottom };
}

static gboolean
title_meets (const FlLayoutNode *holder, FlAlign align, double x)
{
  double start = holder->rect.x
                 + (holder->rect.width - holder->title.x)
                       * (align == FL_ALIGN_LEFT    ? 0
                          : align == FL_ALIGN_RIGHT ? 1
                                                    : 0.5);

  return x > start && x < start + holder->title.x;
}

static void
dodge_lines (FlLayoutGraph *graph)
{
  static const FlAlign choices[] = { FL_ALIGN_LEFT, FL_ALIGN_RIGHT, FL_ALIGN_CENTRE };
  g_autofree guint (*hits)[G_N_ELEMENTS (choices)] = g_malloc0_n (graph->nodes->len, sizeof *hits);

  for (guint i = 0; i < graph->links->len; i++)
    {
      const FlLayoutLink *link = fl_layout_link (graph, i);
      guint end = fl_layout_lower_end (graph, link), common = fl_layout_common_holder (graph, link->from, link->to);

      for (guint node = end; node != common && node != FL_LAYOUT_NONE; node = fl_layout_node (graph, node)->parent)
        for (guint k = 0; k < G_N_ELEMENTS (choices); k++)
          hits[node][choices[k]] += title_meets (fl_layout_node (graph, node), choices[k],
                                                 fl_rect_centre (fl_layout_node (graph, end)->rect).x)
                                    * (1 + link->straight);
    }
  for (guint i = 0; i < graph->nodes->len; i++)
    for (guint k = 0; k < G_N_ELEMENTS (choices) && fl_layout_node (graph, i)->open; k++)
      if (hits[i][choices[k]] < hits[i][fl_layout_node (graph, i)->title_align])
        fl_layout_node (graph, i)->title_align = choices[k];
}

void
fl_layout_wrap_containers (FlLayoutGraph *graph)
{
  g_autofree Content *contents = g_new (Content, graph->nodes->len);

  for (guint i = 0; i < graph->nodes->len; i++)
    contents[i] = (Content){ FL_RECT_NONE, FL_RECT_NONE };
  for (guint i = graph->nodes->len; i-- > 0;)
    {
      FlLayoutNode *node = fl_layout_node (graph, i);

      if (node->open)
        node->rect = wrap (graph, node, contents[i]);
      if (node->parent == FL_LAYOUT_NONE)
        continue;

      Content *content = &contents[node->parent];

      content->rough = fl_rect_union (content->rough, node->rough);
      content->settled = fl_rect_union (content->settled, fl_layout_taken (node));
    }
  dodge_lines (graph);
}

static FlPoint
settled_centre (const FlLayoutGraph *graph, guint node)
{
  return fl_layout_turn (graph, fl_rect_centre (fl_layout_node (graph, node)->rect));
}

/* Within a lane and a row the main flow comes first, and so keeps to the lane's first column. */
static Key
by_row_and_chain (const FlLayoutGraph *graph, guint node)
{
  return (Key){ settled_centre (graph, node).y, fl_layout_node (graph, node)->chain };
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
  g_autoptr (GArray) keys = sort_nodes (graph, by_row_and_chain);

  for (guint i = 0; i < keys->len; i++)
    {
      const Key *key = &g_array_index (keys, Key, i);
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
          node->rect = rect_at (graph,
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
