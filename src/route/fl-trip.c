/* Floods costs outward from the destination until the flood reaches the box, then steps downhill from the box. */
#include "fl-trip.h"

#include <stdlib.h>

#include "fl-compass-private.h"
#include "fl-queue-private.h"
#include "fl-separation-private.h"

/* The grid is endless, so it is made a chunk at a time as the flood arrives. */
#define CHUNK_BITS 5
#define CHUNK_SIDE (1 << CHUNK_BITS)
#define CHUNK_CELLS (CHUNK_SIDE * CHUNK_SIDE)
#define MAX_CHUNKS 16000
#define NUMBER_BITS 24
#define KEY_PART_BITS 20
#define MAX_KEY_PART ((1U << KEY_PART_BITS) - 1)

/* What a cell holds: one of these, or its cost plus FIRST_COST. */
enum
{
  UNSEEN,
  WALL,
  FIRST_COST,
};

/* A flood that lasts longer than this many cells may be one that never ends, so the walls are looked at. */
#define CELLS_BEFORE_DOUBT 2000

typedef struct
{
  gint64 key;
  FlCell origin;
  guint number;
  guint32 cells[CHUNK_CELLS];
} Chunk;

struct _FlTrip
{
  FlRect box;
  double step;
  FlCell destination; /* the box starts in cell (0, 0) */
  FlWallsFunc find_walls;
  gpointer data;
  GArray *rects, *walls; /* scratch */

  GHashTable *chunks_by_key;
  GPtrArray *chunks;
  Chunk *last_chunk;
  FlQueue queue;
  guint n_flooded;
  FlTripStatus status;
  GArray *path;
};

/* Where the box stands when it is in any of @cells. */
static FlRect
swept_area (const FlTrip *self, FlCellRect cells)
{
  return (FlRect){ self->box.x + cells.left * self->step, self->box.y + cells.top * self->step,
                   self->box.width + (cells.right - cells.left - 1) * self->step,
                   self->box.height + (cells.bottom - cells.top - 1) * self->step };
}

static gboolean
overlaps (FlRect box, FlRect wall)
{
  return fl_rect_overlaps (fl_rect_inflate (box, -FL_EPSILON), wall);
}

static void
find_rects (FlTrip *self, FlCellRect cells)
{
  g_array_set_size (self->rects, 0);
  self->find_walls (swept_area (self, cells), self->rects, self->data);
}

/* Grows each wall by the box's size, so that the box can be taken as one cell. */
static void
find_cell_walls (FlCellRect area, GArray *walls, gpointer data)
{
  FlTrip *self = data;

  find_rects (self, area);
  for (guint i = 0; i < self->rects->len; i++)
    {
      FlRect wall = g_array_index (self->rects, FlRect, i);
      FlCellRect cells = {
        (int) floor ((wall.x - fl_rect_right (self->box) + FL_EPSILON) / self->step) + 1,
        (int) floor ((wall.y - fl_rect_bottom (self->box) + FL_EPSILON) / self->step) + 1,
        (int) ceil ((fl_rect_right (wall) - self->box.x - FL_EPSILON) / self->step),
        (int) ceil ((fl_rect_bottom (wall) - self->box.y - FL_EPSILON) / self->step),
      };

      if (!overlaps (self->box, wall) && cells.left < cells.right && cells.top < cells.bottom)
        g_array_append_val (walls, cells);
    }
}

static Chunk *
make_chunk (FlTrip *self, gint64 key, FlCell origin)
{
  Chunk *chunk = g_new0 (Chunk, 1);
  FlCellRect area = { origin.x, origin.y, origin.x + CHUNK_SIDE, origin.y + CHUNK_SIDE };

  chunk->key = key;
  chunk->origin = origin;
  chunk->number = self->chunks->len;
  g_ptr_array_add (self->chunks, chunk);
  g_hash_table_add (self->chunks_by_key, chunk);
  g_array_set_size (self->walls, 0);
  find_cell_walls (area, self->walls, self);
  for (guint i = 0; i < self->walls->len; i++)
    {
      FlCellRect wall = g_array_index (self->walls, FlCellRect, i);

      for (int y = MAX (wall.top, area.top); y < MIN (wall.bottom, area.bottom); y++)
        for (int x = MAX (wall.left, area.left); x < MIN (wall.right, area.right); x++)
          chunk->cells[(y - origin.y) * CHUNK_SIDE + x - origin.x] = WALL;
    }
  return chunk;
}

static guint
hash_key (gconstpointer key)
{
  return (guint) ((guint64) * (const gint64 *) key * 0x9e3779b97f4a7c15U >> 32);
}

/* A cell's number is its chunk's number followed by its place in the chunk. */
static guint
number_of (FlTrip *self, FlCell cell)
{
  FlCell origin = { cell.x & -CHUNK_SIDE, cell.y & -CHUNK_SIDE };
  gint64 key = (gint64) origin.y * G_MAXUINT32 + origin.x;

  if (!self->last_chunk || self->last_chunk->key != key)
    self->last_chunk = g_hash_table_lookup (self->chunks_by_key, &key);
  if (!self->last_chunk)
    self->last_chunk = make_chunk (self, key, origin);
  return self->last_chunk->number * CHUNK_CELLS + (cell.y - origin.y) * CHUNK_SIDE + cell.x - origin.x;
}

static guint32 *
content_of (const FlTrip *self, guint number)
{
  return &((Chunk *) self->chunks->pdata[number / CHUNK_CELLS])->cells[number % CHUNK_CELLS];
}

static FlCell
cell_of (const FlTrip *self, guint number)
{
  FlCell origin = ((const Chunk *) self->chunks->pdata[number / CHUNK_CELLS])->origin;

  return (FlCell){ origin.x + (int) (number % CHUNK_SIDE), origin.y + (int) (number % CHUNK_CELLS / CHUNK_SIDE) };
}

static FlCell
next_cell (FlCell cell, FlBearing bearing)
{
  return (FlCell){ cell.x + fl_bearing_dx (bearing), cell.y + fl_bearing_dy (bearing) };
}

/* Finds the number of each neighbour, and returns a bit for each that the box can step to without cutting a corner. */
static guint
look_around (FlTrip *self, FlCell cell, guint numbers[FL_N_BEARINGS])
{
  guint free = 0, open = 0;

  for (FlBearing bearing = 0; bearing < FL_N_BEARINGS; bearing++)
    {
      numbers[bearing] = number_of (self, next_cell (cell, bearing));
      free |= (guint) (*content_of (self, numbers[bearing]) != WALL) << bearing;
    }
  for (FlBearing bearing = 0; bearing < FL_N_BEARINGS; bearing++)
    {
      guint needed =
          1U << bearing
          | (fl_bearing_is_diagonal (bearing) ? 1U << fl_bearing_turn (bearing, -1) | 1U << fl_bearing_turn (bearing, 1)
                                              : 0);

      open |= (guint) ((free & needed) == needed) << bearing;
    }
  return open;
}

/* Cheapest first, counting the least that can remain to the box. Of equals, the one nearest the box comes first, which
 * keeps the flood narrow in open ground. The cell's number is in the lowest bits. */
static guint64
queue_key (const FlTrip *self, FlCell cell, guint number, guint32 content)
{
  guint64 remaining = (guint64) fl_compass_cost (cell.x, cell.y);
  guint64 detour =
      content - FIRST_COST + remaining - (guint64) fl_compass_cost (self->destination.x, self->destination.y);

  return (MIN (detour, MAX_KEY_PART) << KEY_PART_BITS | MIN (remaining / FL_STRAIGHT_COST, MAX_KEY_PART)) << NUMBER_BITS
         | number;
}

static void
reach (FlTrip *self, FlCell cell, guint number, guint32 content)
{
  guint32 *known = content_of (self, number);

  if (*known != UNSEEN && *known <= content)
    return;
  *known = content;
  fl_queue_push (&self->queue, queue_key (self, cell, number, content));
}

static gboolean
destination_is_taken (FlTrip *self)
{
  FlCellRect cell = { self->destination.x, self->destination.y, self->destination.x + 1, self->destination.y + 1 };

  find_rects (self, cell);
  for (guint i = 0; i < self->rects->len; i++)
    if (overlaps (swept_area (self, cell), g_array_index (self->rects, FlRect, i)))
      return TRUE;
  return FALSE;
}

FlTrip *
fl_trip_new (FlRect box, double step, int columns, int rows, FlWallsFunc find_walls, gpointer data)
{
  FlTrip *self = g_new (FlTrip, 1);

  *self = (FlTrip){ box,
                    step,
                    { columns, rows },
                    find_walls,
                    data,
                    .rects = g_array_new (FALSE, FALSE, sizeof (FlRect)),
                    .walls = g_array_new (FALSE, FALSE, sizeof (FlCellRect)),
                    .chunks_by_key = g_hash_table_new (hash_key, g_int64_equal),
                    .chunks = g_ptr_array_new_with_free_func (g_free),
                    .path = g_array_new (FALSE, FALSE, sizeof (FlPoint)) };
  if (destination_is_taken (self))
    self->status = FL_TRIP_UNREACHABLE;
  else
    reach (self, self->destination, number_of (self, self->destination), FIRST_COST);
  return self;
}

void
fl_trip_free (FlTrip *self)
{
  g_array_unref (self->rects);
  g_array_unref (self->walls);
  g_array_unref (self->path);
  g_hash_table_unref (self->chunks_by_key);
  g_ptr_array_unref (self->chunks);
  fl_queue_clear (&self->queue);
  g_free (self);
}

/* A neighbour whose cost plus the step's equals this cell's, straight steps first. The flood leaves one for every
 * cell but the destination. */
static FlCell
step_downhill (FlTrip *self, FlCell cell)
{
  guint numbers[FL_N_BEARINGS], open = look_around (self, cell, numbers);
  guint32 here = *content_of (self, number_of (self, cell));

  for (FlBearing first = 0; first <= 1; first++)
    for (FlBearing bearing = first; bearing < FL_N_BEARINGS; bearing += 2)
      {
        guint32 there = *content_of (self, numbers[bearing]);

        if ((open & 1U << bearing) && there != UNSEEN && there + fl_bearing_cost (bearing) == here)
          return next_cell (cell, bearing);
      }
  g_assert_not_reached ();
}

static void
walk (FlTrip *self)
{
  for (FlCell cell = { 0, 0 };; cell = step_downhill (self, cell))
    {
      FlPoint offset = { cell.x * self->step, cell.y * self->step };

      g_array_append_val (self->path, offset);
      if (cell.x == self->destination.x && cell.y == self->destination.y)
        return;
    }
}

static FlTripStatus
flood_one_cell (FlTrip *self)
{
  if (self->queue.length == 0
      || (++self->n_flooded == CELLS_BEFORE_DOUBT
          && fl_cells_are_separated ((FlCell){ 0, 0 }, self->destination, find_cell_walls, self)))
    return FL_TRIP_UNREACHABLE;
  if (self->chunks->len > MAX_CHUNKS)
    return FL_TRIP_TOO_FAR;

  guint64 key = fl_queue_pop (&self->queue);
  guint number = key % (1U << NUMBER_BITS);
  FlCell cell = cell_of (self, number);
  guint32 content = *content_of (self, number);

  if (key >> (NUMBER_BITS + KEY_PART_BITS) == MAX_KEY_PART)
    return FL_TRIP_TOO_FAR;
  /* A cheaper way to the cell has been found since this one was queued. */
  if (key != queue_key (self, cell, number, content))
    return FL_TRIP_SEARCHING;
  if (cell.x == 0 && cell.y == 0)
    {
      walk (self);
      return FL_TRIP_FOUND;
    }

  guint numbers[FL_N_BEARINGS], open = look_around (self, cell, numbers);

  for (FlBearing bearing = 0; bearing < FL_N_BEARINGS; bearing++)
    if (open & 1U << bearing)
      reach (self, next_cell (cell, bearing), numbers[bearing], content + fl_bearing_cost (bearing));
  return FL_TRIP_SEARCHING;
}

FlTripStatus
fl_trip_search (FlTrip *self, guint n_cells)
{
  for (; n_cells > 0 && self->status == FL_TRIP_SEARCHING; n_cells--)
    self->status = flood_one_cell (self);
  return self->status;
}

FlPolyline
fl_trip_get_path (const FlTrip *self)
{
  return fl_polyline_of (self->path);
}
