/* Commands that move the selection about the chart. */
#pragma once

#include "fl-editor-private.h"

void fl_walk_toward (FlEditor *self, int side);

/* Selects the first box that the flow leaves and does not reach, or else the first box. */
void fl_walk_to_start (FlEditor *self, int unused);

/* Selects the box at @end of the selected connector, or of the selected box's first connector that way. */
void fl_walk_flow (FlEditor *self, int end);

/* Steps through the connectors of the selected box, and back to the box. */
void fl_walk_connectors (FlEditor *self, int step);
void fl_walk_to_parent (FlEditor *self, int unused);
