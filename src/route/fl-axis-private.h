/* Geometry by axis number, so that the router says each thing once for both x (0) and y (1). */
#pragma once

#include "fl-geom.h"

/* A direction of travel. A side of a box goes by the heading that leaves through it. */
typedef enum
{
  NO_HEADING = -1,
  EAST,
  SOUTH,
  WEST,
  NORTH,
  N_HEADINGS,
} Heading;

typedef struct
{
  double low[2], high[2];
} Area;

#define AREA_NONE ((Area){ { INFINITY, INFINITY }, { -INFINITY, -INFINITY } })
#define AREA_ALL ((Area){ { -INFINITY, -INFINITY }, { INFINITY, INFINITY } })

static inline int
heading_axis (Heading heading)
{
  return heading & 1;
}
static inline int
heading_sign (Heading heading)
{
  return 1 - (heading & 2);
}
static inline Heading
heading_reverse (Heading heading)
{
  return heading ^ 2;
}

static inline Heading
heading_of_side (FlSide side)
{
  return side == FL_SIDE_AUTO ? NO_HEADING : (Heading) ((side + 2) % N_HEADINGS);
}

static inline FlSide
side_of_heading (Heading heading)
{
  return (FlSide) ((heading + 1) % N_HEADINGS + 1);
}

/* The heading nearest to that from @a to @b. */
static inline Heading
heading_between (FlPoint a, FlPoint b)
{
  if (fabs (b.x - a.x) > fabs (b.y - a.y))
    return b.x > a.x ? EAST : WEST;
  return b.y >= a.y ? SOUTH : NORTH;
}

static inline double
coordinate (FlPoint point, int axis)
{
  return axis ? point.y : point.x;
}

static inline void
set_coordinate (FlPoint *point, int axis, double value)
{
  *(axis ? &point->y : &point->x) = value;
}

/* The point that is @along on @axis and @across on the other. */
static inline FlPoint
point_on (int axis, double along, double across)
{
  return axis ? (FlPoint){ across, along } : (FlPoint){ along, across };
}

/* To the two decimals that a stored route has. Adding and taking away a large number rounds without a call. */
static inline double
tidy (double value)
{
  const double rounder = 0x1.8p52;

  return (value * 100 + rounder - rounder) / 100;
}

static inline Area
area_of_rect (FlRect r)
{
  return fl_rect_is_none (r) ? AREA_NONE : (Area){ { r.x, r.y }, { fl_rect_right (r), fl_rect_bottom (r) } };
}

static inline gboolean
area_is_none (Area a)
{
  return a.low[0] > a.high[0];
}

static inline FlRect
area_rect (Area a)
{
  return area_is_none (a) ? FL_RECT_NONE : (FlRect){ a.low[0], a.low[1], a.high[0] - a.low[0], a.high[1] - a.low[1] };
}

static inline Area
area_between (FlPoint a, FlPoint b)
{
  return (Area){ { MIN (a.x, b.x), MIN (a.y, b.y) }, { MAX (a.x, b.x), MAX (a.y, b.y) } };
}

static inline Area
area_union (Area a, Area b)
{
  return (Area){ { MIN (a.low[0], b.low[0]), MIN (a.low[1], b.low[1]) },
                 { MAX (a.high[0], b.high[0]), MAX (a.high[1], b.high[1]) } };
}

static inline Area
area_inflate (Area a, double by)
{
  return (Area){ { a.low[0] - by, a.low[1] - by }, { a.high[0] + by, a.high[1] + by } };
}

/* Edges included. */
static inline gboolean
area_meets (Area a, Area b)
{
  return (a.low[0] <= b.high[0]) & (b.low[0] <= a.high[0]) & (a.low[1] <= b.high[1]) & (b.low[1] <= a.high[1]);
}

static inline gboolean
area_holds (Area outer, Area inner)
{
  return (outer.low[0] <= inner.low[0]) & (inner.high[0] <= outer.high[0]) & (outer.low[1] <= inner.low[1])
         & (inner.high[1] <= outer.high[1]);
}

static inline gboolean
area_equal (Area a, Area b)
{
  return area_holds (a, b) && area_holds (b, a);
}
static inline double
area_middle (Area a, int axis)
{
  return (a.low[axis] + a.high[axis]) / 2;
}
static inline double
area_size (Area a, int axis)
{
  return a.high[axis] - a.low[axis];
}
static inline FlPoint
area_centre (Area a)
{
  return (FlPoint){ area_middle (a, 0), area_middle (a, 1) };
}

static inline double
area_edge (Area a, Heading side)
{
  return heading_sign (side) > 0 ? a.high[heading_axis (side)] : a.low[heading_axis (side)];
}

/* One edge, as an area with no thickness. */
static inline Area
area_side (Area a, Heading side)
{
  double edge = area_edge (a, side);

  a.low[heading_axis (side)] = a.high[heading_axis (side)] = edge;
  return a;
}

/* The length of the shortest orthogonal path between the two. */
static inline double
area_distance (Area a, Area b)
{
  double distance = 0;

  for (int axis = 0; axis < 2; axis++)
    {
      double gap = MAX (a.low[axis] - b.high[axis], b.low[axis] - a.high[axis]);

      distance += MAX (gap, 0);
    }
  return distance;
}

/* Makes room for @n elements in a scratch array that only grows, and returns them. GArray's calls cost too much in
 * the innermost stages. */
#define SCRATCH(type)       \
  struct                    \
  {                         \
    type *data;             \
    guint length, capacity; \
  }
#define scratch_reserve(array, n)                                                                     \
  ((n) > (array).capacity || !(array).data ? (array).capacity = MAX ((n) + 16, 2 * (array).capacity), \
   (array).data = g_realloc_n ((array).data, (array).capacity, sizeof *(array).data) : (array).data)
#define scratch_add(array, ...) \
  (scratch_reserve (array, (array).length + 1), (array).data[(array).length] = (__VA_ARGS__), (array).length++)

typedef SCRATCH (FlPoint) Points;

static inline FlPolyline
points_view (const Points *points)
{
  return (FlPolyline){ points->data, points->length };
}
