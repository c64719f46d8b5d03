/* Places a graph that is too large for Graphviz, in time that grows with its size. Links are kept short, as routing
 * them costs far more than this does. Here x runs across the flow and y along it. */
#include "fl-layout-private.h"

#define N_TIGHTENINGS 4
#define N_SWEEPS 8
#define LONERS_ABREAST 200
#define MAX_ROW_WIDTH (FL_MAX_COORDINATE / 4)
#define MAX_STRIP_LENGTH (FL_MAX_COORDINATE / 10)
#define UNREACHED G_MAXUINT

typedef struct Spot Spot;

struct Spot
{
  FlLayoutNode *node;
  FlPoint room;
  GPtrArray *neighbours;
  int row;
  double x;
  guint steps; /* from the start of the latest walk */
};

/* Spots that press on each other, and so move as one. */
typedef struct
{
  guint end, count;
  double sum; /* of the places that each wishes the row to start at */
} Block;

/* Moves as far as it can to the side with more links, or to @tie's side. */
static void
tighten (Spot *spot, int tie)
{
  int first = 0, last = G_MAXINT, pull = 0;

  for (guint i = 0; i < spot->neighbours->len; i++)
    {
      int row = ((const Spot *) spot->neighbours->pdata[i])->row;

      if (row < spot->row)
        first = MAX (first, row + 1);
      if (row > spot->row)
        last = MIN (last, row - 1);
      pull += (row > spot->row) - (row < spot->row);
    }
  if (last < G_MAXINT)
    spot->row = (pull ? pull : tie) > 0 ? last : first;
  else if (pull < 0)
    spot->row = first;
}

static void
tighten_rows (const FlLayoutGraph *graph, Spot *spots)
{
  const guint *order = &g_array_index (graph->order, guint, 0);

  for (guint pass = 0; pass < N_TIGHTENINGS; pass++)
    {
      for (guint i = graph->order->len; i-- > 0;)
        tighten (&spots[order[i]], 1);
      for (guint i = 0; i < graph->order->len; i++)
        tighten (&spots[order[i]], -1);
    }
}

/* Counts the steps to all that is linked to @start, in place of the walk that @reached holds.
 * Returns: the spot that is furthest to one side: many steps away, but few rows */
static Spot *
walk (Spot *start, GPtrArray *reached)
{
  Spot *furthest = start;
  int most = 0;

  for (guint i = 0; i < reached->len; i++)
    ((Spot *) reached->pdata[i])->steps = UNREACHED;
  g_ptr_array_set_size (reached, 0);
  g_ptr_array_add (reached, start);
  start->steps = 0;
  for (guint i = 0; i < reached->len; i++)
    {
      Spot *spot = reached->pdata[i];
      int sideways = (int) spot->steps - 2 * ABS (spot->row - start->row);

      if (sideways > most)
        {
          most = sideways;
          furthest = spot;
        }
      for (guint k = 0; k < spot->neighbours->len; k++)
        {
          Spot *next = spot->neighbours->pdata[k];

          if (next->steps != UNREACHED)
            continue;
          next->steps = spot->steps + 1;
          g_ptr_array_add (reached, next);
        }
    }
  return furthest;
}

/* Stretches each connected part between its two flanks. Sweeps alone would leave a wide one twisted. */
static void
unfold (Spot *spots, guint n_spots)
{
  guint n_loners = 0;

  for (Spot *spot = spots; spot < spots + n_spots; spot++)
    {
      if (spot->steps != UNREACHED)
        continue;

      g_autoptr (GPtrArray) part = g_ptr_array_new ();

      walk (spot, part);

      Spot *right = walk (walk (part->pdata[part->len / 2], part), part);

      for (guint i = 0; i < part->len; i++)
        ((Spot *) part->pdata[i])->x = ((Spot *) part->pdata[i])->steps;
      walk (right, part);
      for (guint i = 0; i < part->len; i++)
        {
          Spot *member = part->pdata[i];

          /* No part is as wide as twice the graph, so this keeps each to the right of the one before. */
          member->x += 2.0 * n_spots * (double) (spot - spots) - member->steps;
        }
      if (part->len == 1)
        spot->row = (int) (n_loners++ / LONERS_ABREAST);
    }
}

static int
compare_spots (gconstpointer first, gconstpointer second)
{
  const Spot *a = *(Spot *const *) first, *b = *(Spot *const *) second;

  return a->row != b->row ? a->row - b->row : (a->x > b->x) - (a->x < b->x);
}

/* Returns: (transfer full): an array of spots for each row, from left to right, all pushed together about x = 0 */
static GPtrArray *
list_rows (Spot *spots, guint n_spots)
{
  g_autoptr (GPtrArray) sorted = g_ptr_array_new ();
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < n_spots; i++)
    if (!spots[i].node->open)
      g_ptr_array_add (sorted, &spots[i]);
  g_ptr_array_sort (sorted, compare_spots);
  for (guint i = 0; i < sorted->len;)
    {
      GPtrArray *row = g_ptr_array_new ();
      int number = ((Spot *) sorted->pdata[i])->row;
      double width = 0;

      for (; i < sorted->len && ((Spot *) sorted->pdata[i])->row == number && width < MAX_ROW_WIDTH; i++)
        {
          Spot *spot = sorted->pdata[i];

          spot->x = width + spot->room.x / 2;
          width += spot->room.x;
          g_ptr_array_add (row, spot);
        }
      for (guint k = 0; k < row->len; k++)
        ((Spot *) row->pdata[k])->x -= width / 2;
      g_ptr_array_add (rows, row);
    }
  return rows;
}

/* Parts the spots of a sorted row, moving them as little as will do. */
static void
spread (GPtrArray *row)
{
  g_autofree Block *blocks = g_new (Block, row->len);
  guint n_blocks = 0;
  double width = 0;

  for (guint i = 0; i < row->len; i++)
    {
      Spot *spot = row->pdata[i];
      Block block = { i + 1, 1, spot->x - width - spot->room.x / 2 };

      for (; n_blocks > 0 && blocks[n_blocks - 1].sum / blocks[n_blocks - 1].count > block.sum / block.count;
           n_blocks--)
        block = (Block){ block.end, block.count + blocks[n_blocks - 1].count, block.sum + blocks[n_blocks - 1].sum };
      blocks[n_blocks++] = block;
      spot->x = width + spot->room.x / 2;
      width += spot->room.x;
    }
  for (const Block *block = blocks; block < blocks + n_blocks; block++)
    for (guint i = block->end - block->count; i < block->end; i++)
      ((Spot *) row->pdata[i])->x += fl_layout_snap (block->sum / block->count);
}

/* Moves each spot towards its neighbours in earlier rows if @side is -1, or in later ones if it is 1. */
static void
follow_neighbours (GPtrArray *row, int side)
{
  for (guint i = 0; i < row->len; i++)
    {
      Spot *spot = row->pdata[i];
      double sum = 0, count = 0;

      for (guint k = 0; k < spot->neighbours->len; k++)
        {
          const Spot *other = spot->neighbours->pdata[k];

          if ((other->row - spot->row) * side > 0)
            {
              sum += other->x;
              count++;
            }
        }
      if (count > 0)
        spot->x = sum / count;
    }
  g_ptr_array_sort (row, compare_spots);
  spread (row);
}

/* A flow that is too long for a page goes on in another strip. */
static void
put_rows (const FlLayoutGraph *graph, const GPtrArray *rows)
{
  double forward = graph->flow == FL_SIDE_TOP || graph->flow == FL_SIDE_LEFT ? -1 : 1, gap = FL_LAYOUT_GAP;
  double left = G_MAXDOUBLE, right = -G_MAXDOUBLE;
  FlPoint corner = { 0 };

  for (guint i = 0; i < graph->links->len; i++)
    gap = MAX (gap, FL_LAYOUT_GAP + fl_layout_even (fl_layout_turn (graph, fl_layout_link (graph, i)->label).y));
  for (guint i = 0; i < rows->len; i++)
    for (guint k = 0; k < ((GPtrArray *) rows->pdata[i])->len; k++)
      {
        const Spot *spot = ((GPtrArray *) rows->pdata[i])->pdata[k];

        left = MIN (left, spot->x - spot->room.x);
        right = MAX (right, spot->x + spot->room.x);
      }
  for (guint i = 0; i < rows->len; i++)
    {
      const GPtrArray *row = rows->pdata[i];
      double thickness = 0;

      for (guint k = 0; k < row->len; k++)
        thickness = MAX (thickness, ((const Spot *) row->pdata[k])->room.y);
      for (guint k = 0; k < row->len; k++)
        {
          const Spot *spot = row->pdata[k];
          FlPoint centre = { corner.x + spot->x, forward * (corner.y + thickness / 2) };

          spot->node->rough = fl_rect_around (fl_layout_turn (graph, centre), spot->node->room.x, spot->node->room.y);
        }
      corner.y += thickness + gap;
      if (corner.y > MAX_STRIP_LENGTH)
        corner = (FlPoint){ corner.x + right - left, 0 };
    }
}

void
fl_layout_place_in_rows (FlLayoutGraph *graph)
{
  guint n_spots = graph->nodes->len;
  g_autofree Spot *spots = g_new (Spot, n_spots);

  for (guint i = 0; i < n_spots; i++)
    {
      FlLayoutNode *node = fl_layout_node (graph, i);
      FlPoint room = fl_layout_room (graph, i);

      spots[i] =
          (Spot){ node, { room.x + FL_LAYOUT_GAP, room.y }, g_ptr_array_new (), (int) node->depth, 0, UNREACHED };
    }
  for (guint i = 0; i < graph->links->len; i++)
    {
      const FlLayoutLink *link = fl_layout_link (graph, i);

      g_ptr_array_add (spots[link->from].neighbours, &spots[link->to]);
      g_ptr_array_add (spots[link->to].neighbours, &spots[link->from]);
    }
  tighten_rows (graph, spots);
  unfold (spots, n_spots);

  g_autoptr (GPtrArray) rows = list_rows (spots, n_spots);

  for (guint sweep = 0; sweep < N_SWEEPS; sweep++)
    {
      for (guint i = rows->len; i-- > 0;)
        follow_neighbours (rows->pdata[i], 1);
      for (guint i = 0; i < rows->len; i++)
        follow_neighbours (rows->pdata[i], -1);
    }
  put_rows (graph, rows);
  for (guint i = 0; i < n_spots; i++)
    g_ptr_array_unref (spots[i].neighbours);
}
