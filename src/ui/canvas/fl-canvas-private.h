#pragma once

#include "fl-canvas.h"
#include "fl-marks.h"
#include "fl-minimap.h"
#include "fl-proxies.h"
#include "fl-text-overlay.h"

typedef enum
{
  FL_DRAG_NONE,
  FL_DRAG_EDIT,
  FL_DRAG_PAN,
} FlDrag;

/* A picture, and the view that it was made for. */
typedef struct
{
  GskRenderNode *node; /* nullable */
  FlViewport viewport;
} FlLayer;

struct _FlCanvas
{
  GtkWidget parent_instance;

  FlEditor *editor;
  gboolean show_grid, snap_to_grid, show_minimap;

  GtkWidget *hint;
  FlProxies *proxies;
  FlMinimap *minimap;
  FlTextOverlay *text; /* made when it is first needed */

  FlViewport viewport; /* on whole device pixels */
  FlPoint scroll;      /* without that rounding */
  FlId page;
  GHashTable *page_views; /* a page's id to its last viewport */
  gboolean wants_fit;

  FlTiles *tiles;
  FlLook look;
  FlLayer picture, overlay;
  GArray *marks;
  gint64 paint_time; /* microseconds that the last whole picture took */
  gboolean zooming;
  gboolean behind; /* the picture is an old one, as the new one is not finished */

  guint tick, rest_timer;
  gint64 last_tick;
  gboolean proxies_stale, minimap_stale;

  FlDrag drag;
  gboolean has_pointer, has_menu_point, space_held;
  FlPoint pointer; /* in the widget */
  FlPoint menu_point;
  FlModifiers modifiers;
  FlPoint last_press;
  guint32 last_press_time;
  double pinch_zoom;
};

/* Asks for a frame. */
void fl_canvas_wake (FlCanvas *self);

/* Puts off the work that grows with the page until the user pauses. */
void fl_canvas_await_rest (FlCanvas *self);

void fl_canvas_emit_context_menu (FlCanvas *self, FlPoint at);
void fl_canvas_notify_zoom (FlCanvas *self);

/* fl-canvas-view.c */
void fl_canvas_set_view (FlCanvas *self, double zoom, FlPoint scroll);
void fl_canvas_scroll_by (FlCanvas *self, FlPoint pixels);
void fl_canvas_zoom_at (FlCanvas *self, double zoom, FlPoint fixed);
void fl_canvas_centre_on (FlCanvas *self, const FlPoint *centre);
void fl_canvas_reveal (FlCanvas *self, const FlRect *area);
void fl_canvas_resize_view (FlCanvas *self, int width, int height);
void fl_canvas_follow_page (FlCanvas *self);

/* fl-canvas-paint.c */
void fl_canvas_paint (FlCanvas *self, GtkSnapshot *snapshot);
FlLook fl_canvas_get_look (FlCanvas *self);
void fl_canvas_forget_pictures (FlCanvas *self);

/* fl-canvas-pointer.c */
void fl_canvas_add_pointer_controllers (FlCanvas *self);
void fl_canvas_update_cursor (FlCanvas *self);
FlModifiers fl_modifiers_from_gdk (GdkModifierType state);

/* Tells the editor where the pointer now is on the page. */
void fl_canvas_send_pointer (FlCanvas *self, FlPointerAction action, guint clicks);

/* Returns: whether a drag is at an edge, so that it wants another frame */
gboolean fl_canvas_scroll_at_edge (FlCanvas *self, double seconds);

/* fl-canvas-keys.c */
void fl_canvas_add_key_controllers (FlCanvas *self);
