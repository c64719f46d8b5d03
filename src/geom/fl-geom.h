/* Points, rectangles and polylines. Units are CSS pixels and y grows downward. */
#pragma once

#include <glib.h>
#include <math.h>

/* Names a box, a connector or a page for as long as the process runs. */
typedef guint32 FlId;
#define FL_NO_ID ((FlId) 0)

/* Lengths that differ by less than this are the same. */
#define FL_EPSILON 0.001

typedef struct
{
  double x, y;
} FlPoint;

typedef struct
{
  double x, y, width, height;
} FlRect;

/* Unites with any rectangle to give that rectangle, and meets none. */
#define FL_RECT_NONE ((FlRect){ 0, 0, -1, -1 })

/* A view of points that something else owns. */
typedef struct
{
  const FlPoint *points;
  guint n_points;
} FlPolyline;

typedef enum
{
  FL_SIDE_AUTO,
  FL_SIDE_TOP,
  FL_SIDE_RIGHT,
  FL_SIDE_BOTTOM,
  FL_SIDE_LEFT,
} FlSide;

typedef enum
{
  FL_ROUTING_ORTHOGONAL,
  FL_ROUTING_DIAGONAL,
  FL_ROUTING_STRAIGHT,
  FL_ROUTING_CURVED,
} FlRouting;

typedef enum
{
  FL_WAYPOINT_POINT,      /* the line passes through the point */
  FL_WAYPOINT_HORIZONTAL, /* a segment is pinned at this y; x only hints where */
  FL_WAYPOINT_VERTICAL,   /* a segment is pinned at this x; y only hints where */
} FlWaypointKind;

/* A hand-set constraint on a line. */
typedef struct
{
  FlPoint at;
  FlWaypointKind kind;
} FlWaypoint;

static inline double
fl_point_distance (FlPoint a, FlPoint b)
{
  return sqrt ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline gboolean
fl_point_equal (FlPoint a, FlPoint b)
{
  return fabs (a.x - b.x) < FL_EPSILON && fabs (a.y - b.y) < FL_EPSILON;
}

static inline FlPoint
fl_point_lerp (FlPoint a, FlPoint b, double t)
{
  return (FlPoint){ a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t };
}

static inline double
fl_rect_right (FlRect r)
{
  return r.x + r.width;
}

static inline double
fl_rect_bottom (FlRect r)
{
  return r.y + r.height;
}

static inline gboolean
fl_rect_is_none (FlRect r)
{
  return r.width < 0 || r.height < 0;
}

static inline FlPoint
fl_rect_centre (FlRect r)
{
  return (FlPoint){ r.x + r.width / 2, r.y + r.height / 2 };
}

static inline FlRect
fl_rect_around (FlPoint centre, double width, double height)
{
  return (FlRect){ centre.x - width / 2, centre.y - height / 2, width, height };
}

static inline FlRect
fl_rect_between (FlPoint a, FlPoint b)
{
  return (FlRect){ MIN (a.x, b.x), MIN (a.y, b.y), fabs (a.x - b.x), fabs (a.y - b.y) };
}

static inline FlRect
fl_rect_inflate (FlRect r, double by)
{
  return (FlRect){ r.x - by, r.y - by, r.width + 2 * by, r.height + 2 * by };
}

static inline gboolean
fl_rect_equal (FlRect a, FlRect b)
{
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

/* Whether the two share any point, their edges included. */
static inline gboolean
fl_rect_meets (FlRect a, FlRect b)
{
  return a.x <= fl_rect_right (b) && b.x <= fl_rect_right (a) && a.y <= fl_rect_bottom (b) && b.y <= fl_rect_bottom (a)
         && !fl_rect_is_none (a) && !fl_rect_is_none (b);
}

/* Whether the two share more than an edge. */
static inline gboolean
fl_rect_overlaps (FlRect a, FlRect b)
{
  return a.x < fl_rect_right (b) && b.x < fl_rect_right (a) && a.y < fl_rect_bottom (b) && b.y < fl_rect_bottom (a)
         && !fl_rect_is_none (a) && !fl_rect_is_none (b);
}

static inline gboolean
fl_rect_contains (FlRect r, FlPoint p)
{
  return r.x <= p.x && p.x <= fl_rect_right (r) && r.y <= p.y && p.y <= fl_rect_bottom (r);
}

static inline gboolean
fl_rect_holds (FlRect outer, FlRect inner)
{
  return outer.x <= inner.x && outer.y <= inner.y && fl_rect_right (inner) <= fl_rect_right (outer)
         && fl_rect_bottom (inner) <= fl_rect_bottom (outer);
}

static inline gboolean
fl_side_is_horizontal (FlSide side)
{
  return side == FL_SIDE_TOP || side == FL_SIDE_BOTTOM;
}

/* The unit vector that leaves a box through @side; zero for %FL_SIDE_AUTO. */
static inline FlPoint
fl_side_outward (FlSide side)
{
  return (FlPoint){ (side == FL_SIDE_RIGHT) - (side == FL_SIDE_LEFT),
                    (side == FL_SIDE_BOTTOM) - (side == FL_SIDE_TOP) };
}

FlSide fl_side_opposite (FlSide side);

/* The side through which a step from @from to @to would mostly leave a box. */
FlSide fl_side_toward (FlPoint from, FlPoint to);

/* Turns @point clockwise about @centre. */
FlPoint fl_point_rotate (FlPoint point, FlPoint centre, double degrees);

FlRect fl_rect_union (FlRect a, FlRect b);

/* The bounds of @rect once it is turned about @centre. */
FlRect fl_rect_rotate (FlRect rect, FlPoint centre, double degrees);

/* The point at @fraction along @side, counted from its left or top end. */
FlPoint fl_rect_side_point (FlRect rect, FlSide side, double fraction);

/* How far from @a toward @b, from 0 to 1, the segment is nearest to @point. */
double fl_segment_project (FlPoint a, FlPoint b, FlPoint point);

gboolean fl_segment_meets_rect (FlPoint a, FlPoint b, FlRect rect);

/* A place on a polyline. */
typedef struct
{
  FlPoint point;
  guint segment;   /* the index of the segment's first point */
  double fraction; /* of the whole length */
  double distance; /* from the point that was asked about */
} FlPolylinePlace;

double fl_polyline_length (FlPolyline line);
FlRect fl_polyline_bounds (FlPolyline line);
gboolean fl_polyline_equal (FlPolyline a, FlPolyline b);

/* Whether every segment is level or upright, give or take @slack. */
gboolean fl_polyline_is_square (FlPolyline line, double slack);

/* These two need at least one point. */
FlPolylinePlace fl_polyline_at (FlPolyline line, double fraction);
FlPolylinePlace fl_polyline_nearest (FlPolyline line, FlPoint point);

/* A view of a #GArray of #FlPoint. */
static inline FlPolyline
fl_polyline_of (const GArray *points)
{
  return (FlPolyline){ (const FlPoint *) (void *) points->data, points->len };
}
