/* The search for one diagonal route: horizontal, vertical and 45° segments, with no bend sharper than 90°. */
#pragma once

#include "fl-compass-private.h"
#include "fl-frontier-private.h"
#include "fl-surroundings-private.h"

/* Costs are those of the compass, so a pixel of straight line costs FL_STRAIGHT_COST. */
#define DIAGONAL_BEND_COST (25.0 * FL_STRAIGHT_COST)
#define SQUARE_BEND_COST (60.0 * FL_STRAIGHT_COST)
#define SHARED_TRACK_COST (4 * (300.0 * FL_STRAIGHT_COST))

/* A segment with its bearing. */
typedef struct
{
  FlPoint from, to;
  FlBearing bearing;
} Leg;

typedef struct
{
  Leg leg;
  Area near;
} Track;

/* A candidate point. At an end of the line it is the outer end of a stub. */
typedef struct
{
  FlPoint at, tip;
  FlBearing outward;
  double charge;
} Station;

/* How a state was reached: from which state, and by which of the ways between two points. */
typedef struct
{
  guint from, way;
} Arrival;

struct _Diagonal
{
  FlRouter *router;
  Line *line;
  double stub, clearance;
  Surroundings surroundings;
  SCRATCH (Track) tracks;
  SCRATCH (Station) stations; /* the starts, then the goals, then the pins, then the corners of walls */
  guint n_starts, first_pin, first_corner;
  SCRATCH (Arrival) arrivals;
  SCRATCH (guint) trail;
  FlFrontier frontier;
};

/* fl-diagonal-map.c */

Leg fl_leg_between (FlPoint from, FlPoint to);

/* Gathers the walls and tracks in @window, and the stations of the ends and pins. Returns FALSE if no route can be
 * made. */
gboolean fl_diagonal_survey (Diagonal *self, Area window);

/* Adds the stations round the walls, which only a line that cannot go directly needs. */
void fl_diagonal_add_corners (Diagonal *self, Area window);

/* @owners are the ends whose boxes the leg leaves, and so may touch. */
gboolean fl_diagonal_is_clear (const Diagonal *self, Leg leg, guint owners);

/* What the leg pays for crossing other lines and for running on their tracks. */
double fl_diagonal_track_cost (const Diagonal *self, Leg leg);
