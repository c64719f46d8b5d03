/* A stack of hashed grids, each four times as coarse as the last. A rectangle
 * lives in one cell only: the one that holds its top left corner, on the finest
 * grid whose cells are as large as it is. So a query never sees it twice. */
#include "fl-index.h"

#define FINEST_CELL 256.0
#define N_GRIDS 12
#define LAST_CELL 1e9

typedef struct
{
  double left, top, right, bottom;
  gpointer value;
} Entry;

typedef struct
{
  gint32 column, row;
  guint n_entries, capacity;
  Entry *entries;
} Cell;

struct _FlIndex
{
  GHashTable *grids[N_GRIDS];
};

static guint
cell_hash (gconstpointer data)
{
  const Cell *cell = data;

  return (guint) cell->column * 73856093U ^ (guint) cell->row * 19349663U;
}

static gboolean
cell_equal (gconstpointer a, gconstpointer b)
{
  const Cell *p = a, *q = b;

  return p->column == q->column && p->row == q->row;
}

static void
cell_free (gpointer data)
{
  Cell *cell = data;

  g_free (cell->entries);
  g_free (cell);
}

static double
cell_size (guint level)
{
  return FINEST_CELL * (1 << (2 * level));
}

static gint32
cell_number (double coordinate, guint level)
{
  double number = floor (coordinate / cell_size (level));

  return (gint32) CLAMP (number, -LAST_CELL, LAST_CELL);
}

static guint
level_for (FlRect bounds)
{
  guint level = 0;

  while (level + 1 < N_GRIDS && MAX (bounds.width, bounds.height) > cell_size (level))
    level++;
  return level;
}

FlIndex *
fl_index_new (void)
{
  return g_new0 (FlIndex, 1);
}

void
fl_index_free (FlIndex *self)
{
  for (guint level = 0; level < N_GRIDS; level++)
    g_clear_pointer (&self->grids[level], g_hash_table_unref);
  g_free (self);
}

void
fl_index_insert (FlIndex *self, FlRect bounds, gpointer value)
{
  guint level = level_for (bounds);
  Cell key = { cell_number (bounds.x, level), cell_number (bounds.y, level) };

  if (!self->grids[level])
    self->grids[level] = g_hash_table_new_full (cell_hash, cell_equal, cell_free, NULL);

  Cell *cell = g_hash_table_lookup (self->grids[level], &key);

  if (!cell)
    {
      cell = g_memdup2 (&key, sizeof key);
      g_hash_table_add (self->grids[level], cell);
    }
  if (cell->n_entries == cell->capacity)
    {
      cell->capacity = MAX (4, cell->capacity * 2);
      cell->entries = g_renew (Entry, cell->entries, cell->capacity);
    }
  cell->entries[cell->n_entries++] =
      (Entry){ bounds.x, bounds.y, fl_rect_right (bounds), fl_rect_bottom (bounds), value };
}

void
fl_index_remove (FlIndex *self, FlRect bounds, gpointer value)
{
  guint level = level_for (bounds);
  Cell key = { cell_number (bounds.x, level), cell_number (bounds.y, level) };
  Cell *cell = self->grids[level] ? g_hash_table_lookup (self->grids[level], &key) : NULL;

  for (guint i = 0; cell && i < cell->n_entries; i++)
    {
      const Entry *entry = &cell->entries[i];

      if (entry->value == value && entry->left == bounds.x && entry->top == bounds.y
          && entry->right == fl_rect_right (bounds) && entry->bottom == fl_rect_bottom (bounds))
        {
          cell->entries[i] = cell->entries[--cell->n_entries];
          if (cell->n_entries == 0)
            g_hash_table_remove (self->grids[level], cell);
          return;
        }
    }
  g_return_if_reached ();
}

static void
collect (const Cell *cell, FlRect area, GPtrArray *found)
{
  double right = fl_rect_right (area), bottom = fl_rect_bottom (area);

  for (guint i = 0; cell && i < cell->n_entries; i++)
    {
      const Entry *entry = &cell->entries[i];

      if (entry->left <= right && area.x <= entry->right && entry->top <= bottom && area.y <= entry->bottom)
        g_ptr_array_add (found, entry->value);
    }
}

static void
query_grid (GHashTable *grid, guint level, FlRect area, GPtrArray *found)
{
  /* A rectangle reaches at most one cell past its own. */
  gint32 left = cell_number (area.x, level) - 1, right = cell_number (fl_rect_right (area), level);
  gint32 top = cell_number (area.y, level) - 1, bottom = cell_number (fl_rect_bottom (area), level);

  if ((right - left + 1.0) * (bottom - top + 1.0) > g_hash_table_size (grid))
    {
      GHashTableIter iter;
      gpointer cell;

      g_hash_table_iter_init (&iter, grid);
      while (g_hash_table_iter_next (&iter, &cell, NULL))
        collect (cell, area, found);
      return;
    }
  for (gint32 row = top; row <= bottom; row++)
    for (gint32 column = left; column <= right; column++)
      collect (g_hash_table_lookup (grid, &(Cell){ column, row }), area, found);
}

void
fl_index_query (const FlIndex *self, FlRect area, GPtrArray *found)
{
  if (fl_rect_is_none (area))
    return;
  for (guint level = 0; level < N_GRIDS; level++)
    if (self->grids[level])
      query_grid (self->grids[level], level, area, found);
}
