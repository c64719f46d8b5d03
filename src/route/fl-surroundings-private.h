/* What lies near one line: the walls that it keeps off and the other lines that it pays to meet. */
#pragma once

#include "fl-router-private.h"

#define MAX_WALLS 400
#define MAX_RUNS 400
#define BOTH_AXES 3
#define BOTH_ENDS 3
/* Parallel lines closer than this are on one track. */
#define SAME_TRACK 0.05

/* A box, a title, a caption, or one edge of a frame. */
typedef struct
{
  Area area;
  guint8 stops;    /* a bit for each axis along which a line cannot pass */
  guint8 owners;   /* a bit for each end whose box it is part of */
  guint8 crowding; /* whether it presses on an end's box, so that the line may have to go through it */
  guint8 fare;     /* the charge for crossing an edge */
} Wall;

/* A segment of another line. */
typedef struct
{
  double at, low, high; /* where it is across its axis, and its extent along it */
  const End *end;       /* of the box that it leaves, if this line has that box too */
  gboolean trunk;       /* whether this line may run along it, as they merge or are pinned together */
} Run;

/* What a route may do. The search tries the strictest first. */
typedef struct
{
  FlRouteStatus status;
  double clearance, own_clearance; /* from other boxes, and from those of its ends */
  double charge;                   /* for taking these rules and not stricter ones */
} Rules;

typedef struct
{
  FlRouter *router;
  const Line *line;
  Area crowds[2]; /* a box that meets one of these presses on that end */
  double crossing_charge;
  double track; /* parallel lines closer than this pay for it */
  guint max_walls;
  gboolean blind; /* there are too many other lines to mind */
  guint n_walls, n_runs[2];
  Wall walls[MAX_WALLS];
  Run runs[2][MAX_RUNS]; /* by the axis they run along */
} Surroundings;

void fl_surroundings_begin (Surroundings *self, const Line *line);

/* Each replaces what was gathered. The first returns FALSE if there are too many, and then keeps only the walls of
 * the line's own boxes. The second goes blind if there are too many. */
gboolean fl_surroundings_gather_walls (Surroundings *self, Area area);
void fl_surroundings_gather_runs (Surroundings *self, Area area);
void fl_surroundings_keep_own_walls (Surroundings *self);

static inline double
wall_clearance (const Wall *wall, const Rules *rules)
{
  return wall->owners ? rules->own_clearance : rules->clearance;
}

/* The charge for each pixel within the wall's clearance; infinite if the rules forbid it. */
double fl_wall_toll (const Wall *wall, const Rules *rules);

/* A stretch of the line being routed, along @axis. @owners are the ends whose boxes it leaves. */
typedef struct
{
  int axis;
  double at, low, high;
  guint owners;
} Stretch;

/* What the stretch pays for walls, which may be infinite, and for other lines. */
double fl_surroundings_wall_charge (const Surroundings *self, Stretch stretch, const Rules *rules);
double fl_surroundings_line_charge (const Surroundings *self, Stretch stretch);

/* For running on another line's track, which hides whether the two cross. */
static inline double
surroundings_overlap_charge (const Surroundings *self)
{
  return 2 * self->crossing_charge;
}
