/* What the router holds, and the stages that an update runs. */
#pragma once

#include "fl-axis-private.h"
#include "fl-index.h"
#include "fl-router.h"

#define SPACING 12.0    /* between parallel lines, where there is room */
#define MIN_SPACING 6.0 /* closer than this, they look squeezed */
#define ARROW_ROOM 8.0  /* what an arrowhead needs, along its line and from a corner */
#define POINT_PLAY 0.25 /* how far a straight line may miss a free or pinned end */
#define TOUCH 1.5       /* how far a stored tip may be from where it belongs */
#define TREMBLE 4.0     /* how far a hand may move without meaning to */
#define SMALL_PAGE 64   /* lines */

typedef struct _Line Line;
typedef struct _End End;
typedef struct _Search Search;
typedef struct _Diagonal Diagonal;
typedef struct _Finisher Finisher;

/* Ends may merge only with those of their own traffic. */
typedef enum
{
  ARRIVING,
  LEAVING,
  LEAVING_LABELLED, /* never merges */
  N_TRAFFICS,
} Traffic;

typedef struct
{
  FlId id;
  FlRouteBoxFlags flags;
  Area area, text;
  double radius;
  End *ends;                            /* a list of those attached */
  guint n_ends[N_HEADINGS][N_TRAFFICS]; /* on each side */
  double tips[N_HEADINGS];              /* where the outline crosses the middle of each side; NAN until asked for */
  FlPoint shift;                        /* how far an edit since the last update moved its centre */
} Box;

struct _End
{
  Line *line;
  Box *box; /* NULL for a free end */
  End *previous, *next;
  FlPoint point;  /* of a free end */
  double at;      /* negative unless pinned to a place */
  Heading pinned; /* the side it must use */
  Heading side;   /* the side it is counted on */
  Traffic traffic;
  gboolean moved;  /* since the last update */
  gboolean is_cut; /* the line goes on from this free end, which a box therefore may not hide */
};

/* What the next update owes a line. */
typedef enum
{
  OWED_CHECK = 1 << 0,  /* its record or its boxes changed: see whether its route still fits */
  OWED_SEARCH = 1 << 1, /* look for a better route */
  OWED_REVIEW = 1 << 2, /* the same, but take one only if it uses the room that was freed */
  OWED_LABEL = 1 << 3,  /* place its label */
  OWED_REPORT = 1 << 4, /* tell the host */
  GIVEN_ROUTE = 1 << 5, /* its route came with its record */
  EDITED_BOX = 1 << 6,  /* an edit changed one of its boxes */
  EDITED_LINE = 1 << 7, /* an edit changed its ends or waypoints */
  FOUND_CLASH = 1 << 8, /* finishing could not part it from another line */
  WAS_LISTED = 1 << 9,  /* it is among the router's touched lines */
  WAS_REMOVED = 1 << 10,

  HAS_SWITCHED = 1 << 11, /* it took another course */
  WAS_FLUNG = 1 << 12,    /* finishing moved a segment much further than the pointer went */
} LineFlags;

struct _Line
{
  FlId id;
  LineFlags flags;
  double order;
  End ends[2];
  FlRouting routing;
  FlWaypoint *pins;
  guint n_pins;

  FlPoint *points; /* from outline to outline */
  guint n_points, capacity;
  FlPoint few_points[4];
  gboolean square; /* whether it is made of horizontal and vertical segments in turn */
  FlRouteStatus status;
  FlRouteLabel label;
  Area bounds;     /* of the route */
  Area label_area; /* none until placed */
  Area indexed;    /* holds both, and its scope */

  /* These count only within one update. */
  Area unfinished;       /* the segments that meet this are to be finished */
  Area freed, disturbed; /* the room that an edit gave up, and all that it touched */
  guint n_searches, visit;

  /* The gesture in which it last switched course, and where the pointer then was. */
  guint switched_in;
  FlPoint switched_at;
};

/* A place that an edit took or left. */
typedef struct
{
  Area area;
  gboolean taken;
} Disturbance;

struct _FlRouter
{
  const FlRouterHost *host;
  gpointer host_data;
  double crossing_charge;

  GHashTable *boxes, *lines;       /* by id */
  FlIndex *box_index, *line_index; /* of Box, and of Line by its indexed area */

  GPtrArray *touched;        /* the lines with any flag */
  GArray *disturbances;      /* since the last update */
  gboolean edited;           /* whether any change since then was an edit */
  FlPoint focus, last_focus; /* where the latest edit was, and that of the update before */
  guint gesture, visit;
  guint64 effort; /* the work of this update's searches, in candidate points */
  guint n_searches;
  gboolean has_diagonals; /* or once had: it only saves time */

  GPtrArray *found; /* scratch for one index query */
  Points course;    /* scratch for one route */
  Search *search;
  Diagonal *diagonal;
  Finisher *finisher;
};

static inline FlPolyline
line_route (const Line *line)
{
  return (FlPolyline){ line->points, line->n_points };
}
static inline Area
line_segment (const Line *line, guint index)
{
  return area_between (line->points[index], line->points[index + 1]);
}
static inline int
end_number (const End *end)
{
  return end != end->line->ends;
}
static inline const End *
end_other (const End *end)
{
  return &end->line->ends[!end_number (end)];
}
static inline Area
end_area (const End *end)
{
  return end->box ? end->box->area : area_between (end->point, end->point);
}
static inline gboolean
end_box_has (const End *end, FlRouteBoxFlags flags)
{
  return end->box && (end->box->flags & flags);
}

/* Where a box may be in the line's way, or the reason that it goes round. */
static inline Area
line_scope (const Line *line)
{
  if (line->n_points <= 2)
    return line->bounds;
  return area_union (line->bounds,
                     area_between (area_centre (end_area (&line->ends[0])), area_centre (end_area (&line->ends[1]))));
}

/* Within a gesture, a line that has switched does not choose to switch again until the pointer moves on. */
static inline gboolean
line_is_trembling (const FlRouter *router, const Line *line)
{
  return line->switched_in == router->gesture && fl_point_distance (line->switched_at, router->focus) <= TREMBLE
         && !(line->flags & HAS_SWITCHED);
}

/* On a small page, even the searches that seldom pay take no time that anyone could notice. */
static inline gboolean
router_is_thorough (const FlRouter *router)
{
  return g_hash_table_size (router->lines) <= SMALL_PAGE;
}

/* Without an edit, only lines that had no fitting route may change. */
static inline gboolean
line_may_move (const FlRouter *router, const Line *line)
{
  return router->edited || (line->flags & OWED_REPORT);
}

/* The point of @route that is @steps from end number @end. */
static inline FlPoint
route_point (FlPolyline route, int end, guint steps)
{
  return route.points[end ? route.n_points - 1 - steps : steps];
}

static inline guint
box_count_ends (const Box *box, Heading side)
{
  return box->n_ends[side][ARRIVING] + box->n_ends[side][LEAVING] + box->n_ends[side][LEAVING_LABELLED];
}

/* fl-router.c */

/* Adds @flags, and lists the line for the update. */
void fl_line_touch (FlRouter *router, Line *line, LineFlags flags);

/* Replaces the route with a copy of @route that has no needless points, and counts the ends on their sides. */
void fl_line_set_route (FlRouter *router, Line *line, FlPolyline route);

/* Brings the line's areas and the index up to date with its points and its label. */
void fl_line_reindex (FlRouter *router, Line *line);

/* Frees the touched lines that were removed. */
void fl_router_sweep (FlRouter *self);

gboolean fl_route_meets (FlPolyline route, Area area);

/* Fills router->found with what meets @area. Returns FALSE, and leaves it empty, if that is more than @limit. */
gboolean fl_router_find (FlRouter *router, const FlIndex *index, Area area, guint limit);

/* fl-ends.c */

/* Counts the end on @side, or on none. */
void fl_end_count (End *end, Heading side);

/* Whether the end's box holds the other end's, so that the line leaves it inward. */
gboolean fl_end_is_inward (const End *end);

/* The side that the end is on when its line takes the square @route. */
Heading fl_end_side_for (const End *end, FlPolyline route);

/* Where along @side the end rests: its pinned place, or else the middle. */
double fl_end_home (const End *end, Heading side);

/* How far from there it may slide, staying @inset from the corners. */
double fl_end_play (const End *end, Heading side, double inset);

/* And how far along its present side when that is too full for any more. */
double fl_end_utmost_play (const End *end);

/* Narrows @range to the places within @play of its home on its present side. */
void fl_end_narrow (const End *end, double play, double range[2]);

/* The point of the outline at @across along @side. */
FlPoint fl_end_tip (FlRouter *router, const End *end, Heading side, double across);

/* Whether the two may share a track when they are at one place on one side. */
gboolean fl_ends_may_merge (const End *a, const End *b);

/* Whether the line's route is of the right kind and ends where its ends say. */
gboolean fl_line_fits (FlRouter *router, const Line *line);

/* Whether each segment still has a length and its heading when the corners are at @points. */
gboolean fl_line_keeps_headings (const Line *line, const FlPoint *points);

/* Makes a square route follow its ends to where they now are, or empties it if it cannot. */
void fl_line_stretch (FlRouter *router, Line *line);

/* fl-search.c */

typedef enum
{
  SEARCH_PLAIN,
  SEARCH_STRICT,     /* keep a full gap from other lines, and do not count on finishing to make one */
  SEARCH_IF_BLOCKED, /* keep a present route that is clear of boxes, whatever it costs */
} SearchMode;

Search *fl_search_new (FlRouter *router);
void fl_search_free (Search *self);

/* Looks for an orthogonal route that is clearly cheaper than the line's present one. */
typedef struct
{
  FlPolyline route; /* empty if there is none; it lasts until the next search */
  FlRouteStatus status;
  gboolean forced;  /* the present route cannot stay */
  gboolean crosses; /* it meets other lines */
} Finding;

Finding fl_search_run (Search *self, Line *line, SearchMode mode);

/* fl-diagonal.c */

Diagonal *fl_diagonal_new (FlRouter *router);
void fl_diagonal_free (Diagonal *self);

/* Whether the line is routed in eight directions. A loop, or a line into its own box, is orthogonal in every way. */
gboolean fl_line_is_diagonal (const Line *line);

/* As fl_search_run(), but where there is no room for a diagonal route it finds an orthogonal one. */
Finding fl_diagonal_run (Diagonal *self, Line *line, SearchMode mode);

/* fl-patch.c */

/* An edit changes a line that is longer than this only within some reach of itself. */
#define LONG_LINE 2400.0
#define PATCH_REACH 480.0

/* As fl_search_run(), but keeps all of a long route that is far from @area. */
Finding fl_patch_run (FlRouter *router, Line *line, SearchMode mode, Area area);

/* fl-pins.c */

/* Whether @route goes by all of the line's pinned segments and points, in order. */
gboolean fl_pins_are_met (const Line *line, FlPolyline route);

/* Whether any pin of the line is on the segment from @a to @b, or pins a segment in line with it. */
gboolean fl_pins_lie_on (const Line *line, FlPoint a, FlPoint b);

/* Removes a pinned segment that makes the route double back. Returns whether there was one. */
gboolean fl_pins_drop_reversal (Line *line);

/* fl-straight.c */

/* Whether the line runs directly from point to point. A loop with no points has to be routed to be seen. */
gboolean fl_line_is_direct (const Line *line);

/* Puts in router->course a route from outline to outline, with the line's points as its corners. */
void fl_straight_route (FlRouter *router, const Line *line);

/* fl-finish.c */

Finisher *fl_finisher_new (FlRouter *router);
void fl_finisher_free (Finisher *self);

/* Marks the segments of other lines that share a side or a channel with @line's unfinished ones as unfinished too. */
void fl_finisher_recruit (Finisher *self, const Line *line);

/* Orders, spreads and centres the unfinished segments of the touched lines. */
void fl_finisher_run (Finisher *self);

/* fl-labels.c */

/* Moves the line's label to the clearest place, unless it is nearly as good where it is. */
void fl_label_place (FlRouter *router, Line *line);

Area fl_label_area (const Line *line, const FlRouteLabel *label);
