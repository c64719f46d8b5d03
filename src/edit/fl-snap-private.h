/* Draws a dragged rectangle into line with the boxes in view, into even spacing with them, or onto the grid. */
#pragma once

#include "fl-editor-private.h"

typedef struct
{
  FlEditor *editor;
  FlModifiers modifiers;
  GHashTable *ignored; /* nullable: the ids of what is being dragged */
  GArray *guides;      /* gains the #FlMark that show why */
} FlSnap;

/* Returns: how far to move @rect, along the axes whose bit is in @axes */
FlPoint fl_snap_rect (const FlSnap *snap, FlRect rect, guint axes);

/* Returns: how far to move a new box so that its centre is in line with those it nearly is */
FlPoint fl_snap_centre (FlEditor *self, FlRect rect);

/* Returns: where the edge on @side of @rect should be */
double fl_snap_edge (const FlSnap *snap, FlRect rect, FlSide side);

/* To the grid if that is on, and to a whole number otherwise. */
double fl_snap_value (FlEditor *self, FlModifiers modifiers, double value);
FlPoint fl_snap_point (FlEditor *self, FlModifiers modifiers, FlPoint point);
