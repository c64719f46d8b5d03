/* Lets one piece of code serve both directions of the page. */
#pragma once

#include "fl-scene.h"

typedef enum
{
  FL_X,
  FL_Y,
} FlAxis;

static inline FlAxis
fl_axis_across (FlAxis axis)
{
  return axis == FL_X ? FL_Y : FL_X;
}

/* The axis along which one leaves through @side, and whether that is up (1) or down (-1) it. */
static inline FlAxis
fl_side_axis (FlSide side)
{
  return fl_side_is_horizontal (side) ? FL_Y : FL_X;
}
static inline double
fl_side_sign (FlSide side)
{
  return side == FL_SIDE_RIGHT || side == FL_SIDE_BOTTOM ? 1 : -1;
}

static inline double
fl_point_on (FlPoint point, FlAxis axis)
{
  return axis == FL_X ? point.x : point.y;
}

static inline FlPoint
fl_point_along (FlAxis axis, double along, double across)
{
  return axis == FL_X ? (FlPoint){ along, across } : (FlPoint){ across, along };
}

static inline FlPoint
fl_point_add (FlPoint a, FlPoint b)
{
  return (FlPoint){ a.x + b.x, a.y + b.y };
}
static inline FlPoint
fl_point_subtract (FlPoint a, FlPoint b)
{
  return (FlPoint){ a.x - b.x, a.y - b.y };
}

static inline FlPoint
fl_side_step (FlSide side, double length)
{
  return fl_point_along (fl_side_axis (side), fl_side_sign (side) * length, 0);
}

static inline double
fl_rect_start (FlRect r, FlAxis axis)
{
  return axis == FL_X ? r.x : r.y;
}
static inline double
fl_rect_size (FlRect r, FlAxis axis)
{
  return axis == FL_X ? r.width : r.height;
}
static inline double
fl_rect_end (FlRect r, FlAxis axis)
{
  return fl_rect_start (r, axis) + fl_rect_size (r, axis);
}
static inline double
fl_rect_middle (FlRect r, FlAxis axis)
{
  return fl_point_on (fl_rect_centre (r), axis);
}

static inline FlRect
fl_rect_with_span (FlRect r, FlAxis axis, double start, double end)
{
  return axis == FL_X ? (FlRect){ start, r.y, end - start, r.height } : (FlRect){ r.x, start, r.width, end - start };
}

static inline FlRect
fl_rect_shift (FlRect r, FlPoint by)
{
  return (FlRect){ r.x + by.x, r.y + by.y, r.width, r.height };
}

/* How far toward @side the rectangle's leading, or trailing, edge is. */
static inline double
fl_rect_front (FlRect r, FlSide side)
{
  return fl_side_sign (side) > 0 ? fl_rect_end (r, fl_side_axis (side)) : -fl_rect_start (r, fl_side_axis (side));
}
static inline double
fl_rect_rear (FlRect r, FlSide side)
{
  return -fl_rect_front (r, fl_side_opposite (side));
}

/* Moves one edge outward. */
static inline FlRect
fl_rect_extend (FlRect r, FlSide side, double by)
{
  return fl_rect_union (r, fl_rect_shift (r, fl_side_step (side, by)));
}

static inline double
fl_grid_round (double value)
{
  return round (value / FL_GRID_STEP) * FL_GRID_STEP;
}
static inline double
fl_grid_ceil (double value)
{
  return ceil (value / FL_GRID_STEP - FL_EPSILON) * FL_GRID_STEP;
}

static inline int
fl_compare (double a, double b)
{
  return (a > b) - (a < b);
}
