/* The picture of an editor's page with its grid and selection, kept in square images that are repainted only where
 * they are damaged. All positions are in device pixels from the page's origin. */
#pragma once

#include <gtk/gtk.h>

#include "fl-editor.h"

#define FL_TILE_SIZE 256

typedef struct
{
  double zoom;
  int scale; /* device pixels to a screen pixel */
  gboolean dark, high_contrast, grid;
  FlColor accent;
} FlLook;

gboolean fl_look_equal (const FlLook *a, const FlLook *b);
FlColor fl_look_background (const FlLook *look);

typedef struct
{
  gint64 key;
  GdkRectangle area, dirty;
  cairo_surface_t *image;
  GskRenderNode *node; /* for whoever shows the tile to fill in; dropped when the image changes */
} FlTile;

typedef struct _FlTiles FlTiles;

FlTiles *fl_tiles_new (FlEditor *editor);
void fl_tiles_free (FlTiles *self);

/* Takes the editor's damage. Returns: whether any of the picture changed */
gboolean fl_tiles_update (FlTiles *self, const FlLook *look);

/* Forgets the tiles that are far from @view, and paints those that cover it. Each call starts at least one new tile
 * if any is missing, and no more once the monotonic time is past @deadline.
 * Returns: (transfer container) (nullable): the tiles, up to date, or NULL if some are still missing */
GPtrArray *fl_tiles_cover (FlTiles *self, GdkRectangle view, gint64 deadline);

guint fl_tiles_count (const FlTiles *self);

/* Sets @cr's path to the outline of a box, or to the line of a connector as it is drawn. */
void fl_trace_item (cairo_t *cr, FlScene *scene, const FlItem *item);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlTiles, fl_tiles_free)
