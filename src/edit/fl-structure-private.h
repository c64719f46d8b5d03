/* Commands that stack, group, lock and delete the selection. */
#pragma once

#include "fl-editor-private.h"

/* Toward the viewer for a @direction of 1, and away for -1. */
void fl_structure_stack_fully (FlEditor *self, int direction);
void fl_structure_stack_once (FlEditor *self, int direction);

void fl_structure_group (FlEditor *self, int unused);
void fl_structure_ungroup (FlEditor *self, int unused);
void fl_structure_lock (FlEditor *self, int locked);
void fl_structure_delete (FlEditor *self, int unused);
