/* Commands that move the selection about the chart. */
#pragma once

#include "fl-editor-private.h"

void fl_walk_toward (FlEditor *self, int side);

/* Steps through the connectors of the selected box, and back to the box. */
void fl_walk_connectors (FlEditor *self, int step);
void fl_walk_to_parent (FlEditor *self, int unused);
