/* The router: boxes and ends in, polylines and label places out. docs/routing.md explains the method.
 *
 * Tell it what changed, then call fl_router_update(). All that it remembers follows from what it was told and from
 * the routes it gave, so a new router that is told the same carries on in the same way. */
#pragma once

#include "fl-path.h"

typedef struct _FlRouter FlRouter;

typedef enum
{
  FL_ROUTE_BOX_PLAIN = 1 << 0,     /* its outline is its extents, but for the corners' radius */
  FL_ROUTE_BOX_TIPPED = 1 << 1,    /* lines meet it at the middle of a side, and may merge there */
  FL_ROUTE_BOX_BRANCHING = 1 << 2, /* each line that leaves wants a tip of its own, and its label near */
  FL_ROUTE_BOX_FRAME = 1 << 3,     /* lines may cross its edges but not run along them */
  FL_ROUTE_BOX_LANE = 1 << 4,      /* a frame that lines cross on their way, and do not go round */
  FL_ROUTE_BOX_UNSEEN = 1 << 5,    /* it is in no line's way */
} FlRouteBoxFlags;

typedef struct
{
  FlRect extents;
  FlRect text; /* a title or a caption that lines keep off, or %FL_RECT_NONE */
  double radius;
  FlRouteBoxFlags flags;
} FlRouteBox;

typedef struct
{
  FlId box; /* or %FL_NO_ID for a free end */
  FlSide side;
  double at;     /* 0 to 1 along the side, or negative if the router places the end */
  FlPoint point; /* of a free end */
} FlRouteEnd;

typedef struct
{
  double width, height; /* 0 if there is no label */
  gboolean placed, pinned;
  double along;
  FlPoint offset;
} FlRouteLabel;

typedef struct
{
  FlRouteEnd ends[2];
  FlRouting routing;
  double order; /* settles which of two lines goes first */
  const FlWaypoint *waypoints;
  guint n_waypoints;
  FlPolyline route; /* its present course; empty to start afresh */
  FlRouteLabel label;
} FlRouteLine;

/* How much room a route found. */
typedef enum
{
  FL_ROUTE_CLEAR,
  FL_ROUTE_TIGHT,   /* closer to a box than the margin */
  FL_ROUTE_CROWDED, /* through a box that presses on one of its ends */
  FL_ROUTE_BLOCKED, /* through other boxes, as there is no way round */
  FL_ROUTE_LOST,    /* among too many boxes to look for a way round */
} FlRouteStatus;

/* A line that an update changed. The arrays last until the callback returns. */
typedef struct
{
  FlId id;
  FlPolyline route;
  FlRouteStatus status;
  const FlWaypoint *waypoints; /* without those that would make the line double back */
  guint n_waypoints;
  FlRouteLabel label;
} FlRouteResult;

/* The router knows boxes as rectangles, and asks about the outlines of those that are not plain. */
typedef struct
{
  /* Where a line that comes in square to @side, @fraction along it, meets the outline. */
  FlPoint (*port) (FlId box, FlSide side, double fraction, gpointer data);
  /* Appends the outline to @path. */
  void (*outline) (FlId box, FlPath *path, gpointer data);
  /* Must not call the router. */
  void (*routed) (const FlRouteResult *result, gpointer data);
} FlRouterHost;

#define FL_ROUTE_MARGIN 16.0 /* between a line and a box, where there is room */
#define FL_ROUTE_BEND_CHARGE 50.0
#define FL_ROUTE_CROSSING_CHARGE 290.0

typedef enum
{
  FL_CHANGE_EDIT,     /* reroute what it affects */
  FL_CHANGE_RESTORED, /* it comes with its routes: keep each one that fits its boxes */
} FlChangeKind;

/* @host must outlive the router. */
FlRouter *fl_router_new (const FlRouterHost *host, gpointer data);
void fl_router_free (FlRouter *self);

/* The length of detour that is worth one crossing fewer. */
void fl_router_set_crossing_charge (FlRouter *self, double charge);

/* Each adds or replaces. A line's boxes must be there before it, and stay until it is gone. */
void fl_router_set_box (FlRouter *self, FlId id, const FlRouteBox *spec, FlChangeKind kind);
void fl_router_set_line (FlRouter *self, FlId id, const FlRouteLine *spec, FlChangeKind kind);

/* Each does nothing if @id is not there. */
void fl_router_remove_box (FlRouter *self, FlId id, FlChangeKind kind);
void fl_router_remove_line (FlRouter *self, FlId id, FlChangeKind kind);

/* Makes the next update route every line afresh. */
void fl_router_forget_routes (FlRouter *self);

/* Reroutes what the changes since the last update affect, and reports each line that it touched to the host. */
void fl_router_update (FlRouter *self);

/* Ends a run of updates that are frames of one drag, within which a line does not switch back and forth. */
void fl_router_end_gesture (FlRouter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlRouter, fl_router_free)
