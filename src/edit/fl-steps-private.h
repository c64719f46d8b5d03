/* Adds steps to a flow and takes them out. */
#pragma once

#include "fl-editor-private.h"

/* A box of the shape or lane called @name about @centre, on the grid. It has no shape if there is no such name. */
FlItem fl_steps_draft (FlEditor *self, const char *name, FlPoint centre);

/* Returns: the bounds of a new box, drawn into line with the boxes that it is nearly in line with */
FlRect fl_steps_line_up (FlEditor *self, const FlItem *draft);

/* Returns: (nullable): the connector that @box would be inserted into if it were dropped at @point */
const FlItem *fl_steps_find_host (FlEditor *self, const FlItem *box, FlPoint point);

/* Stores a new box in the holder where it lies, and starts typing in it. */
FlId fl_steps_place (FlEditor *self, const FlItem *draft);

/* Commands. */
void fl_steps_edit (FlEditor *self, int unused);
void fl_steps_add (FlEditor *self, int side);
void fl_steps_insert (FlEditor *self, int unused);
void fl_steps_remove (FlEditor *self, int unused);
