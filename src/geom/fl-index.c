/* A stack of hashed grids, each four times as coarse as the last. A rectangle
 * lives in one cell only: the one that holds its top left corner, on the finest
 * grid whose cells are as large as it is. So a query never sees it twice. */
#include "fl-index.h"

#define FINEST_CELL 480.0
#define N_GRIDS 12
#define LAST_CELL 1e9
#define FIRST_SLOTS 64
#define N_WAITING 16

typedef struct
{
  double left, top, right, bottom;
  gpointer value;
} Entry;

typedef struct
{
  gint32 column, row;
  guint n_entries, capacity;
  Entry *entries; /* NULL in a slot that is free */
} Cell;

/* Routing spends much of its time looking cells up, so they lie in an open table and not behind a GHashTable's calls.
 */
typedef struct
{
  Cell *slots;
  guint n_slots, n_cells, n_entries;
  double widest, tallest; /* of the rectangles it has held */
} Grid;

struct _FlIndex
{
  Grid grids[N_GRIDS];
  guint n_grids; /* those from here on have never been used */
};

static double
cell_size (guint level)
{
  return FINEST_CELL * (1 << (2 * level));
}

/* Any numbering in order will do, so the shift makes the cast round down. */
static gint32
cell_number (double coordinate, double scale)
{
  double number = coordinate * scale;

  return (gint32) (CLAMP (number, -LAST_CELL, LAST_CELL) + LAST_CELL);
}

static guint
level_for (FlRect bounds)
{
  guint level = 0;

  while (level + 1 < N_GRIDS && MAX (bounds.width, bounds.height) > cell_size (level))
    level++;
  return level;
}

/* The cell's slot, or the free one where it belongs. */
static Cell *
find_slot (const Grid *grid, gint32 column, gint32 row)
{
  guint64 hash = ((guint64) column << 32 | (guint32) row) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  for (guint slot = (hash >> 32) * grid->n_slots >> 32;; slot = (slot + 1) & (grid->n_slots - 1))
    {
      Cell *cell = &grid->slots[slot];

      if (!cell->entries || (cell->column == column && cell->row == row))
        return cell;
    }
}

/* Drops the cells that have emptied, and leaves the table at most a quarter full. */
static void
rebuild (Grid *grid)
{
  g_autofree Cell *old = grid->slots;
  guint n_old = grid->n_slots;

  grid->n_cells = 0;
  for (guint i = 0; i < n_old; i++)
    grid->n_cells += old[i].n_entries > 0;
  for (grid->n_slots = FIRST_SLOTS; grid->n_slots < 4 * grid->n_cells;)
    grid->n_slots *= 2;
  grid->slots = g_new0 (Cell, grid->n_slots);
  for (guint i = 0; i < n_old; i++)
    {
      if (old[i].n_entries > 0)
        *find_slot (grid, old[i].column, old[i].row) = old[i];
      else
        g_free (old[i].entries);
    }
}

FlIndex *
fl_index_new (void)
{
  return g_new0 (FlIndex, 1);
}

void
fl_index_free (FlIndex *self)
{
  for (Grid *grid = self->grids; grid < self->grids + self->n_grids; grid++)
    {
      for (guint i = 0; i < grid->n_slots; i++)
        g_free (grid->slots[i].entries);
      g_free (grid->slots);
    }
  g_free (self);
}

void
fl_index_insert (FlIndex *self, FlRect bounds, gpointer value)
{
  guint level = level_for (bounds);
  Grid *grid = &self->grids[level];
  gint32 column = cell_number (bounds.x, 1 / cell_size (level)), row = cell_number (bounds.y, 1 / cell_size (level));

  if (2 * grid->n_cells >= grid->n_slots)
    rebuild (grid);

  Cell *cell = find_slot (grid, column, row);

  if (!cell->entries)
    {
      *cell = (Cell){ column, row };
      grid->n_cells++;
    }
  if (!cell->entries || cell->n_entries == cell->capacity)
    {
      cell->capacity = MAX (4, cell->capacity * 2);
      cell->entries = g_renew (Entry, cell->entries, cell->capacity);
    }
  cell->entries[cell->n_entries++] =
      (Entry){ bounds.x, bounds.y, fl_rect_right (bounds), fl_rect_bottom (bounds), value };
  grid->n_entries++;
  grid->widest = MAX (grid->widest, bounds.width);
  grid->tallest = MAX (grid->tallest, bounds.height);
  self->n_grids = MAX (self->n_grids, level + 1);
}

void
fl_index_remove (FlIndex *self, FlRect bounds, gpointer value)
{
  guint level = level_for (bounds);
  Grid *grid = &self->grids[level];
  double scale = 1 / cell_size (level);
  Cell *cell = grid->slots ? find_slot (grid, cell_number (bounds.x, scale), cell_number (bounds.y, scale)) : NULL;

  for (guint i = 0; cell && i < cell->n_entries; i++)
    {
      const Entry *entry = &cell->entries[i];

      if (entry->value == value && entry->left == bounds.x && entry->top == bounds.y
          && entry->right == fl_rect_right (bounds) && entry->bottom == fl_rect_bottom (bounds))
        {
          cell->entries[i] = cell->entries[--cell->n_entries];
          grid->n_entries--;
          return;
        }
    }
  g_return_if_reached ();
}

/* Hits wait here, so that sorting them from misses takes no branch, which the processor could not predict. */
typedef struct
{
  GPtrArray *found;
  guint limit, n_waiting;
  gpointer waiting[N_WAITING];
} Haul;

static gboolean
land (Haul *haul)
{
  for (guint i = 0; i < haul->n_waiting; i++)
    {
      if (haul->found->len == haul->limit)
        return FALSE;
      g_ptr_array_add (haul->found, haul->waiting[i]);
    }
  haul->n_waiting = 0;
  return TRUE;
}

static inline gboolean
collect (const Cell *cell, const Entry *area, Haul *haul)
{
  for (guint i = 0; i < cell->n_entries; i++)
    {
      const Entry *entry = &cell->entries[i];

      haul->waiting[haul->n_waiting] = entry->value;
      haul->n_waiting += (entry->left <= area->right) & (area->left <= entry->right) & (entry->top <= area->bottom)
                         & (area->top <= entry->bottom);
      if (haul->n_waiting == N_WAITING && !land (haul))
        return FALSE;
    }
  return TRUE;
}

static gboolean
query_grid (const Grid *grid, double scale, const Entry *area, Haul *haul)
{
  gint32 left = cell_number (area->left - grid->widest - 1, scale), right = cell_number (area->right, scale);
  gint32 top = cell_number (area->top - grid->tallest - 1, scale), bottom = cell_number (area->bottom, scale);

  if ((right - left + 1.0) * (bottom - top + 1.0) > grid->n_slots)
    {
      for (guint i = 0; i < grid->n_slots; i++)
        if (!collect (&grid->slots[i], area, haul))
          return FALSE;
      return TRUE;
    }
  for (gint32 row = top; row <= bottom; row++)
    for (gint32 column = left; column <= right; column++)
      if (!collect (find_slot (grid, column, row), area, haul))
        return FALSE;
  return TRUE;
}

gboolean
fl_index_query_some (const FlIndex *self, FlRect area, GPtrArray *found, guint limit)
{
  Entry edges = { area.x, area.y, fl_rect_right (area), fl_rect_bottom (area) };
  Haul haul = { found, limit };

  for (guint level = 0; level < self->n_grids && !fl_rect_is_none (area); level++)
    if (self->grids[level].n_entries > 0 && !query_grid (&self->grids[level], 1 / cell_size (level), &edges, &haul))
      return FALSE;
  return land (&haul);
}

void
fl_index_query (const FlIndex *self, FlRect area, GPtrArray *found)
{
  fl_index_query_some (self, area, found, G_MAXUINT);
}
