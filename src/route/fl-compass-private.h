/* Movement in eight directions, in whole numbers: a straight step costs 2 and a diagonal one 3. */
#pragma once

#include "fl-geom.h"

#define FL_STRAIGHT_COST 2
#define FL_DIAGONAL_COST 3

/* Eighths of a turn clockwise from straight up. */
typedef guint FlBearing;
#define FL_N_BEARINGS 8U

static inline FlBearing
fl_bearing_turn (FlBearing bearing, int eighths)
{
  return (bearing + FL_N_BEARINGS + eighths) % FL_N_BEARINGS;
}

static inline int
fl_bearing_dx (FlBearing bearing)
{
  return bearing % 4 == 0 ? 0 : bearing < 4 ? 1 : -1;
}

static inline int
fl_bearing_dy (FlBearing bearing)
{
  return fl_bearing_dx (fl_bearing_turn (bearing, -2));
}

static inline gboolean
fl_bearing_is_diagonal (FlBearing bearing)
{
  return bearing % 2 == 1;
}

static inline guint
fl_bearing_cost (FlBearing bearing)
{
  return fl_bearing_is_diagonal (bearing) ? FL_DIAGONAL_COST : FL_STRAIGHT_COST;
}

/* The cost of going this far across and down with nothing in the way. */
static inline double
fl_compass_cost (double dx, double dy)
{
  double diagonal = MIN (fabs (dx), fabs (dy));

  return FL_DIAGONAL_COST * diagonal + FL_STRAIGHT_COST * (fabs (dx) + fabs (dy) - 2 * diagonal);
}
