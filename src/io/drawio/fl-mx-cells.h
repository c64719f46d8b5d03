/* The cells of one mxGraph model, as a checked tree. */
#pragma once

#include "fl-item.h"
#include "fl-mx-style.h"
#include "fl-xml.h"

typedef struct _FlMxCell FlMxCell;

struct _FlMxCell
{
  const char *id;
  const FlXmlNode *node;
  const FlXmlNode *wrapper;  /* nullable: the object that holds the cell's label and data */
  const FlXmlNode *geometry; /* nullable */
  FlMxCell *parent, *children, *next;
  gboolean is_vertex, is_edge;
  gboolean hidden;
  FlMxStyle *style;

  /* For the reader to fill in. */
  gboolean locked;
  gboolean is_terminal; /* some edge ends on it */
  FlRect bounds;        /* of a vertex, in page coordinates */
  double level;         /* of an edge: the z that it has among the boxes */
  FlId item;
  FlId holder; /* the box that the vertices inside it belong to */
};

typedef struct
{
  GArray *storage;
  GPtrArray *ordered; /* each cell before its children, from back to front */
  GHashTable *by_id;
  guint *n_style_entries;
} FlMxCells;

/* Returns: (transfer full) (nullable): the cells, which borrow from @model, or NULL if their parents form a cycle or a
 * limit is passed. A cell whose parent is missing has none. @n_style_entries is a count for the whole file. */
FlMxCells *fl_mx_cells_new (const FlXmlNode *model, guint *n_style_entries, GError **error);
void fl_mx_cells_free (FlMxCells *self);

/* Returns: (transfer full): the cell's label, with its placeholders filled in */
char *fl_mx_cell_label (const FlMxCell *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlMxCells, fl_mx_cells_free)
