/* The search for one orthogonal route: its gates, its candidate points, the flood over them and the walk. */
#pragma once

#include "fl-frontier-private.h"
#include "fl-surroundings-private.h"

/* The flood counts in whole parts of a pixel, so that equal costs are exactly equal. */
#define UNITS_PER_PIXEL 4
#define MAX_PINS 24
/* For a lone end that leaves the middle of its side on a bent line. */
#define SLIDE_CHARGE 110.0

/* A side through which an end may leave. */
typedef struct
{
  Heading side, heading; /* they differ for a line that leaves inward */
  double base;           /* where it starts, along the heading */
  double home;           /* and across it */
  double play;           /* how far from home a bent line may start at no charge but the distance */
  double slide;          /* and how far it may start when it has to */
  double straight_play;  /* and how far a straight line may */
  double charge;
} Gate;

/* An end as the search sees it, or a point part-way along a long line, which has one gate and no end. */
typedef struct
{
  const End *end;
  Area area;
  Gate gates[N_HEADINGS];
  guint n_gates;
} Terminal;

/* Where a stub from a gate joins the candidate points. */
typedef struct
{
  guint point;
  guint32 cost;
  const Gate *gate;
} Port;

/* A waypoint by the numbers of its candidate lines, of which a pinned segment has only one. */
typedef struct
{
  int line[2];
} Pin;

typedef struct
{
  double low, high;
} Lane;

/* A wall or another line, as seen by the candidate lines that run beside it. */
typedef struct
{
  double low, high;     /* its extent across them, with its clearance */
  double from, to;      /* its extent along them */
  double before, after; /* how far its two lanes reach */
} Barrier;

/* The candidate points are the crossings of these lines, numbered row by row. */
typedef struct
{
  Area window;
  double rim; /* the outermost lines are at most this far inside it */
  guint size[2];
  SCRATCH (double) lines[2];
  SCRATCH (guint32) units[2]; /* each line's distance from the first */
  SCRATCH (guint32) steps;    /* for each point and axis: the charges on the step to the next point */
  SCRATCH (Lane) lanes;
  SCRATCH (Barrier) barriers; /* the walls first */
  guint n_wall_barriers;
  SCRATCH (Port) ports[2];
  Pin pins[MAX_PINS];
  guint n_pins;
  gboolean narrow; /* some gap or gate was too tight for the rules */
} Grid;

#define STEP_BLOCKED (1U << 31)

/* A heading is part of the state: the cheapest way to reach a point may arrive facing the wrong way and pay for a
 * bend later. So is the number of pins passed, as the layer. */
typedef struct
{
  guint layer, place[2];
  Heading heading;
} State;

/* How a line of the grid lies to each gate of the goal. */
typedef struct
{
  guint32 distance[N_HEADINGS];
  guint8 zone[N_HEADINGS];
} Bearing;

typedef struct
{
  FlFrontier frontier;
  SCRATCH (guint8) ways; /* the neighbour graph: for each state, a bit for each step that reaches it at its best cost */
  SCRATCH (guint8) exits; /* for each point: whether a port of the goal is there */
  SCRATCH (Bearing) bearings[2];
  SCRATCH (State) trail;
  guint32 bends[N_HEADINGS]
               [N_HEADINGS * 9]; /* the least charge for them, by heading and the sum of two bearings' zones */

  guint last;                  /* the state in which the cheapest route ends */
  const Port *port;            /* and its port, or NULL if it ends at the edge of the window */
  guint32 cost;                /* of that route, or FL_UNREACHED */
  guint32 escapes[N_HEADINGS]; /* the least that a route could cost which leaves the window by each side */
} Flood;

struct _Search
{
  FlRouter *router;
  Line *line;
  const Rules *rules;
  Terminal terminals[2];
  Grid grid;
  Flood flood;
  Points course, best;
  double best_cost;
  FlRouteStatus best_status;
  Surroundings surroundings;
};

/* fl-gates.c */

/* The line's own ends must not be counted on their sides. */
void fl_terminals_open (Terminal terminals[2], const Line *line);

/* What the gates charge a route that starts and ends as @route does; infinite if one of them is not offered. */
double fl_terminals_charge (const Terminal terminals[2], FlPolyline route);

/* The least that a route with a bend can cost. */
double fl_terminals_bent_bound (const Terminal terminals[2]);

/* fl-candidates.c */

/* Lays out the grid over grid.window from the surroundings. Returns FALSE if it would be too large. */
gboolean fl_candidates_build (Search *self);

/* fl-flood.c */

void fl_flood_init (Flood *self);

/* Floods until the cheapest route under @limit is known. With @to_horizon, a route may also end at an edge of the
 * window that faces the goal. Returns whether there is one. */
gboolean fl_flood_run (Search *self, double limit, gboolean to_horizon);

/* fl-walk.c */

/* Appends the corners of the route that the flood found to self->course. */
void fl_walk (Search *self);

static inline guint32
to_units (double length)
{
  return (guint32) (MIN (length * UNITS_PER_PIXEL, STEP_BLOCKED - 1) + 0.5);
}

static inline guint
state_number (const Grid *grid, State state)
{
  return ((state.layer * grid->size[1] + state.place[1]) * grid->size[0] + state.place[0]) * N_HEADINGS + state.heading;
}

static inline State
state_of (const Grid *grid, guint number)
{
  guint point = number / N_HEADINGS, row = point / grid->size[0], layer = grid->n_pins ? row / grid->size[1] : 0;

  return (State){ layer, { point - row * grid->size[0], row - layer * grid->size[1] }, number % N_HEADINGS };
}

/* The layer after the pins that a line passes when it comes to @state. */
static inline guint
state_layer (const Grid *grid, State state)
{
  int axis = heading_axis (state.heading);

  for (; state.layer < grid->n_pins; state.layer++)
    {
      const int *line = grid->pins[state.layer].line;

      if (line[!axis] != (int) state.place[!axis] || (line[axis] >= 0 && line[axis] != (int) state.place[axis]))
        break;
    }
  return state.layer;
}

/* The state at the outer end of a port's stub. */
static inline State
state_at_port (const Grid *grid, const Port *port)
{
  State state = state_of (grid, port->point * N_HEADINGS + port->gate->heading);

  state.layer = state_layer (grid, state);
  return state;
}

/* Takes one step, unless that leaves the grid. */
static inline gboolean
state_step (const Grid *grid, State from, Heading heading, State *to)
{
  int axis = heading_axis (heading), sign = heading_sign (heading);

  *to = (State){ from.layer, { from.place[0] + (axis ? 0 : sign), from.place[1] + (axis ? sign : 0) }, heading };
  if (to->place[0] >= grid->size[0] || to->place[1] >= grid->size[1])
    return FALSE;
  to->layer = state_layer (grid, *to);
  return TRUE;
}

/* The bit in a state's ways for the step from @from. */
static inline guint
state_way (State from, State to)
{
  return 1U << (from.heading + N_HEADINGS * (from.layer != to.layer));
}
