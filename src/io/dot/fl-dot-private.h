/* A DOT graph as Graphviz parsed it, and the steps that make a page of one. */
#pragma once

#include "fl-dot.h"

#define FL_DOT_LINE_WIDTH 320

typedef struct
{
  const char *name, *value;
  gboolean is_html;
} FlDotAttribute;

typedef struct _FlDotObject FlDotObject;
typedef struct _FlDotCell FlDotCell;

/* A graph, a subgraph, a node or an edge. */
struct _FlDotObject
{
  const char *name;
  GArray *attributes;           /* of #FlDotAttribute */
  FlDotObject *ends[FL_N_ENDS]; /* of an edge */
  FlDotObject *parent;          /* of a subgraph */
  GPtrArray *members;           /* of a subgraph: its nodes */

  /* Found while the page is made. */
  FlDotObject *cluster; /* the innermost that it is in */
  FlId box;
  GHashTable *ports; /* nullable: the name of a cell to the id of its box */
  gboolean is_met;   /* by a visible edge */
};

typedef struct
{
  gboolean directed;
  GPtrArray *subgraphs; /* the graph itself, and then each after its parent */
  GPtrArray *nodes, *edges;
  GStringChunk *strings;
} FlDotGraph;

/* Returns: the `gvpr` program that lists a file's graphs */
const char *fl_dot_listing_program (void);

/* Returns: (transfer full) (nullable): each #FlDotGraph in what that program wrote */
GPtrArray *fl_dot_listing_parse (GBytes *listing, GError **error);

/* Returns: (nullable): the attribute called @name */
const FlDotAttribute *fl_dot_find (const FlDotObject *self, const char *name);

/* Returns: the value of an attribute, which is empty if it is not set */
const char *fl_dot_get (const FlDotObject *self, const char *name);

/* Each starts from the theme and sets what the attributes ask for. */
FlItem fl_dot_draft_node (const FlDotObject *node, FlNotes *notes);
FlItem fl_dot_draft_cluster (const FlDotObject *cluster);
FlItem fl_dot_draft_edge (const FlDotObject *edge, gboolean directed);

gboolean fl_dot_is_invisible (const FlDotObject *self);

/* Reads a truth value as Graphviz does. */
gboolean fl_dot_flag (const FlDotObject *self, const char *name, gboolean otherwise);

/* A label, or a part of one: either text or a table of cells. */
struct _FlDotCell
{
  GString *html;
  GPtrArray *cells; /* row by row; empty for text */
  guint row, row_span, column_span;
  char *port; /* nullable */
  FlStyle style;
  gboolean has_border;
  gboolean cells_have_borders;

  /* Found while it is measured. */
  guint column;
  FlHtmlText *text;
  FlPoint size;
};

typedef enum
{
  FL_DOT_PLAIN,
  FL_DOT_FIELDS_ACROSS, /* a record */
  FL_DOT_FIELDS_DOWN,
} FlDotLabelKind;

/* Returns: (transfer full): what @label of @owner shows */
FlDotCell *fl_dot_label_parse (const FlDotAttribute *label, FlDotLabelKind kind, const FlDotObject *owner,
                               const FlDotGraph *graph);
void fl_dot_cell_free (FlDotCell *self);

/* Appends the text of all the cells, with a line for each row. */
void fl_dot_cell_flatten (const FlDotCell *self, GString *html);

/* Whether the cells need boxes of their own, for their borders, colours or ports. */
gboolean fl_dot_cell_is_table (const FlDotCell *self);

/* Puts a group of @frame and a box for each cell, and sets @node's box and ports. */
void fl_dot_put_table (FlUnplaced *target, FlItem frame, FlDotCell *table, FlDotObject *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlDotCell, fl_dot_cell_free)
