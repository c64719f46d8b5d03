/* The stages of a layout, and the graph that they work on. */
#pragma once

#include "fl-layout.h"
#include "fl-scene.h"

#define FL_LAYOUT_GAP 40.0     /* between boxes */
#define FL_LAYOUT_PADDING 20.0 /* inside a container */
#define FL_LAYOUT_NONE G_MAXUINT
/* Graphviz rounds, so centres this near were meant to be in line. */
#define FL_LAYOUT_SAME_LINE 2.5

typedef struct _FlLayoutGraph FlLayoutGraph;

/* A box. A container is either open, with its content in the same graph, or closed, with a graph of its own. */
typedef struct
{
  const FlItem *item;
  FlLayoutHint hint;
  guint parent; /* the open node that holds it, which comes before it */
  gboolean open;
  FlLayoutGraph *inner; /* of a closed container */
  FlPoint size;         /* of the box itself */
  FlPoint room;         /* about the same centre, with its caption and loops */
  FlPoint title;        /* of a holder: the length of its title, and the thickness of the band */

  FlAlign title_align;
  gboolean entered; /* a line comes in through the title band */

  guint depth; /* the most links that lead to it */
  guint chain; /* nodes with the same number should stand in line; the main flow has 1 */

  FlRect rough; /* as first placed */
  FlRect rect;  /* as finally placed, in the graph's own coordinates */
} FlLayoutNode;

/* Once the flow is traced, links that are not loose form no cycle. */
typedef struct
{
  guint from, to;
  FlLayoutHint hint;
  FlPoint label;
  gboolean affirms;  /* its label says yes */
  gboolean returns;  /* it closed a cycle, and was turned round */
  gboolean straight; /* part of a chain */
  gboolean unseen;   /* no line is drawn for it */
} FlLayoutLink;

struct _FlLayoutGraph
{
  GArray *nodes, *links;
  FlSide flow;
  gboolean has_lanes;   /* then all its open nodes are lanes */
  FlLayoutGraph *outer; /* nullable */
  guint owner;          /* the closed container in @outer */
  guint level;          /* how many graphs it is inside */
  GArray *order;        /* of guint: the nodes, each after those that lead to it */
  FlRect bounds;        /* of all its nodes, once placed */
};

static inline FlLayoutNode *
fl_layout_node (const FlLayoutGraph *graph, guint index)
{
  return &g_array_index (graph->nodes, FlLayoutNode, index);
}

static inline FlLayoutLink *
fl_layout_link (const FlLayoutGraph *graph, guint index)
{
  return &g_array_index (graph->links, FlLayoutLink, index);
}

/* Swaps between page coordinates and those in which x runs across the flow and y along it. */
static inline FlPoint
fl_layout_turn (const FlLayoutGraph *graph, FlPoint p)
{
  return fl_side_is_horizontal (graph->flow) ? p : (FlPoint){ p.y, p.x };
}

static inline double
fl_layout_snap (double value)
{
  return floor (value / FL_GRID_STEP + 0.5) * FL_GRID_STEP;
}

/* Rounds up to an even number of grid steps. */
static inline double
fl_layout_even (double length)
{
  return ceil (length / (2 * FL_GRID_STEP) - FL_EPSILON) * 2 * FL_GRID_STEP;
}

/* The room that a node needs across the flow and along it. */
static inline FlPoint
fl_layout_room (const FlLayoutGraph *graph, guint node)
{
  FlPoint room = fl_layout_turn (graph, fl_layout_node (graph, node)->room);

  return (FlPoint){ fl_layout_even (room.x), fl_layout_even (room.y) };
}

/* @centre has x across the flow and y along it. */
static inline FlRect
fl_layout_rect_at (const FlLayoutGraph *graph, FlPoint centre, FlPoint page_size)
{
  return fl_rect_around (fl_layout_turn (graph, centre), page_size.x, page_size.y);
}

/* Something to sort by two keys. */
typedef struct
{
  double major, minor;
  guint index;
} FlLayoutKey;

typedef FlLayoutKey FlLayoutKeyFunc (const FlLayoutGraph *graph, guint node);

/* Returns: (transfer full): a #FlLayoutKey for each node that is not open, in order */
GArray *fl_layout_sort_nodes (const FlLayoutGraph *graph, FlLayoutKeyFunc *key_of);

/* The room that a placed node takes. */
static inline FlRect
fl_layout_taken (const FlLayoutNode *node)
{
  return node->open ? node->rect
                    : fl_rect_around (fl_rect_centre (node->rect), fl_layout_even (node->room.x),
                                      fl_layout_even (node->room.y));
}

/* Returns: (transfer full): the graph of @roots, which share a parent, and then those of the closed containers in
 * them, the deepest last. A container is open if @may_open and a line crosses its border. */
GPtrArray *fl_layout_build (FlPage *page, const GPtrArray *roots, const FlLayoutOptions *options, gboolean may_open);

/* Returns: the innermost open node that holds both, or %FL_LAYOUT_NONE */
guint fl_layout_common_holder (const FlLayoutGraph *graph, guint a, guint b);

/* Returns: the end of @link that a line from above would meet, or %FL_LAYOUT_NONE if the flow is sideways */
static inline guint
fl_layout_lower_end (const FlLayoutGraph *graph, const FlLayoutLink *link)
{
  return link->unseen || !fl_side_is_horizontal (graph->flow) ? FL_LAYOUT_NONE
         : graph->flow == FL_SIDE_BOTTOM                      ? link->to
                                                              : link->from;
}

/* Breaks cycles, and finds the order, the depths and the chains. */
void fl_layout_trace_flow (FlLayoutGraph *graph);

/* Each sets the rough rectangles. The first spends at most @seconds of processor time. */
gboolean fl_layout_run_dot (const GPtrArray *graphs, const char *engine, double seconds, GCancellable *cancellable,
                            GError **error);
void fl_layout_place_in_rows (FlLayoutGraph *graph);

/* Reads Graphviz's JSON for each of @graphs in turn. */
gboolean fl_layout_read_dot (const GPtrArray *graphs, GBytes *output, GError **error);

/* Puts the nodes that are not open on the grid. @in_rows spaces the rows evenly, with room for the lines between. */
void fl_layout_settle (FlLayoutGraph *graph, gboolean in_rows);

/* Moves settled nodes across the flow into their lanes, and places those. */
void fl_layout_fill_lanes (FlLayoutGraph *graph);

/* Fits open containers round their content, and moves their titles out of the way of lines. */
void fl_layout_wrap_containers (FlLayoutGraph *graph);

/* Pins those automatic @ends, of a connector between two placed boxes, that should go with @flow. */
void fl_layout_pin_sides (const FlPage *page, FlEnd ends[FL_N_ENDS], FlSide flow, gboolean is_only_way_in);
