/* Whether walls cut one cell of an endless grid off from another. */
#pragma once

#include "fl-geom.h"

/* The cells from @left and @top up to, but not including, @right and @bottom. */
typedef struct
{
  int left, top, right, bottom;
} FlCellRect;

typedef struct
{
  int x, y;
} FlCell;

/* Appends to @walls (of #FlCellRect) each wall that has a cell in @area, and perhaps some others. */
typedef void (*FlCellWallsFunc) (FlCellRect area, GArray *walls, gpointer data);

/* Neither cell may be in a wall. Walls that touch at a corner leave no way between them. The cost follows the walls
 * that are joined to those between the two cells, and not the area that they enclose. */
gboolean fl_cells_are_separated (FlCell a, FlCell b, FlCellWallsFunc find_walls, gpointer data);
