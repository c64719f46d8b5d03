/* Two cells are cut off from each other exactly when some ring of touching walls goes round one and not the other.
 * Such a ring crosses the upward rays from the two cells an odd number of times in all. So each wall gets the parity
 * of the crossings on the way to it, and two ways that disagree close such a ring. */
#include "fl-separation-private.h"

#include <string.h>

typedef struct
{
  FlCellRect cells;
  gboolean odd;
} Wall;

typedef struct
{
  FlCell ends[2];
  FlCellWallsFunc find_walls;
  gpointer data;
  GHashTable *seen; /* of Wall */
  GPtrArray *pending;
  GArray *near;
} Search;

static guint
wall_hash (gconstpointer data)
{
  const FlCellRect *r = data;

  return (((guint) r->left * 31 + (guint) r->right) * 8191 + (guint) r->top) * 31 + (guint) r->bottom;
}

static gboolean
wall_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (FlCellRect)) == 0;
}

/* The parity of the crossings on the way through @wall, from its left edge to the grid line @x. */
static gboolean
crossings (const Search *search, FlCellRect wall, int x)
{
  gboolean odd = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (search->ends); i++)
    odd ^= wall.left <= search->ends[i].x && search->ends[i].x < x && wall.bottom <= search->ends[i].y;
  return odd;
}

static void
visit (Search *search, Wall wall)
{
  Wall *kept = g_memdup2 (&wall, sizeof wall);

  g_hash_table_add (search->seen, kept);
  g_ptr_array_add (search->pending, kept);
}

/* Follows all the walls joined to those pending. Returns whether they close a ring that separates the ends. */
static gboolean
spread (Search *search)
{
  while (search->pending->len > 0)
    {
      const Wall *wall = g_ptr_array_remove_index (search->pending, search->pending->len - 1);
      FlCellRect r = wall->cells;

      g_array_set_size (search->near, 0);
      search->find_walls ((FlCellRect){ r.left - 1, r.top - 1, r.right + 1, r.bottom + 1 }, search->near, search->data);
      for (guint i = 0; i < search->near->len; i++)
        {
          Wall next = { g_array_index (search->near, FlCellRect, i) };
          int contact = MAX (r.left, next.cells.left);

          if (next.cells.left > r.right || r.left > next.cells.right || next.cells.top > r.bottom
              || r.top > next.cells.bottom)
            continue;
          next.odd = wall->odd ^ crossings (search, r, contact) ^ crossings (search, next.cells, contact);

          const Wall *known = g_hash_table_lookup (search->seen, &next);

          if (!known)
            visit (search, next);
          else if (known->odd != next.odd)
            return TRUE;
        }
    }
  return FALSE;
}

gboolean
fl_cells_are_separated (FlCell a, FlCell b, FlCellWallsFunc find_walls, gpointer data)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (wall_hash, wall_equal, g_free, NULL);
  g_autoptr (GPtrArray) pending = g_ptr_array_new ();
  g_autoptr (GArray) near = g_array_new (FALSE, FALSE, sizeof (FlCellRect));
  g_autoptr (GArray) between = g_array_new (FALSE, FALSE, sizeof (FlCellRect));
  Search search = { { a, b }, find_walls, data, seen, pending, near };

  /* A ring that separates them must cross any way from one to the other, such as along a row and then a column. */
  find_walls ((FlCellRect){ MIN (a.x, b.x), a.y, MAX (a.x, b.x) + 1, a.y + 1 }, between, data);
  find_walls ((FlCellRect){ b.x, MIN (a.y, b.y), b.x + 1, MAX (a.y, b.y) + 1 }, between, data);
  for (guint i = 0; i < between->len; i++)
    {
      Wall wall = { g_array_index (between, FlCellRect, i) };

      if (!g_hash_table_contains (seen, &wall))
        visit (&search, wall);
      if (spread (&search))
        return TRUE;
    }
  return FALSE;
}
