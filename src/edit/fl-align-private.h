/* Commands that move and size the selected boxes. */
#pragma once

#include "fl-editor-private.h"

typedef enum
{
  FL_LINE_UP_LEFT,
  FL_LINE_UP_CENTRE,
  FL_LINE_UP_RIGHT,
  FL_LINE_UP_TOP,
  FL_LINE_UP_MIDDLE,
  FL_LINE_UP_BOTTOM,
} FlLineUp;

void fl_align_line_up (FlEditor *self, int line_up);
void fl_align_distribute (FlEditor *self, int axis);

/* Makes the boxes as large as the largest, on each axis whose bit is in @axes. */
void fl_align_match_size (FlEditor *self, int axes);

/* By a grid step, or by one unit. */
void fl_align_nudge (FlEditor *self, int side);
void fl_align_nudge_finely (FlEditor *self, int side);
