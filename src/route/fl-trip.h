/* The shortest way for a box over the grid, in eight directions. */
#pragma once

#include "fl-geom.h"

/* Appends to @walls (of #FlRect) each wall that meets @area. */
typedef void (*FlWallsFunc) (FlRect area, GArray *walls, gpointer data);

typedef enum
{
  FL_TRIP_SEARCHING,
  FL_TRIP_FOUND,
  FL_TRIP_UNREACHABLE, /* the destination is taken or walled off */
  FL_TRIP_TOO_FAR,     /* there is a way, but finding it would take too much memory */
} FlTripStatus;

typedef struct _FlTrip FlTrip;

/**
 * fl_trip_new:
 * @box: where the box stands; it moves by whole steps of @step from there
 * @columns: how many steps to the right the destination is
 * @rows: and how many down
 *
 * The box may touch a wall, but not overlap it or cut its corner. It may pass through a wall that it overlaps at the
 * start, though not stop on it. The walls must not change while the search goes on.
 */
FlTrip *fl_trip_new (FlRect box, double step, int columns, int rows, FlWallsFunc find_walls, gpointer data);
void fl_trip_free (FlTrip *self);

/* Floods about @n_cells more cells, so that a caller can spread a long search over frames. */
FlTripStatus fl_trip_search (FlTrip *self, guint n_cells);

/* Once found: the box's offset from its start in each cell on the way, from (0, 0) to the destination. */
FlPolyline fl_trip_get_path (const FlTrip *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlTrip, fl_trip_free)
