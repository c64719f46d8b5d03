/* Panning and zooming. */
#include "fl-canvas-private.h"

/* In screen pixels. */
#define FIT_MARGIN 40.0
#define REVEAL_MARGIN 40.0

/* A small chart is not blown up beyond this to fill the window. */
#define MAX_FIT_ZOOM 2.0

static const double usual_zooms[] = { FL_MIN_ZOOM, 0.02, 0.05, 0.1, 0.15, 0.25, 0.33, 0.5, 0.67,
                                      0.8,         1,    1.25, 1.5, 2,    3,    4,    6,   FL_MAX_ZOOM };

static FlPoint
widget_centre (FlCanvas *self)
{
  return (FlPoint){ self->viewport.width / 2.0, self->viewport.height / 2.0 };
}

void
fl_canvas_set_view (FlCanvas *self, double zoom, FlPoint scroll)
{
  double scale = gtk_widget_get_scale_factor (GTK_WIDGET (self)), limit = FL_MAX_COORDINATE * zoom;
  gboolean zoomed = zoom != self->viewport.zoom;

  self->scroll = (FlPoint){ CLAMP (scroll.x, -limit - self->viewport.width, limit),
                            CLAMP (scroll.y, -limit - self->viewport.height, limit) };
  self->viewport.zoom = zoom;
  self->viewport.scroll = (FlPoint){ round (self->scroll.x * scale) / scale, round (self->scroll.y * scale) / scale };
  fl_editor_set_view (self->editor, fl_viewport_visible (&self->viewport), zoom);
  fl_minimap_set_visible_area (self->minimap, fl_viewport_visible (&self->viewport));
  fl_canvas_await_rest (self);
  fl_canvas_wake (self);
  if (zoomed)
    fl_canvas_notify_zoom (self);
}

void
fl_canvas_scroll_by (FlCanvas *self, FlPoint pixels)
{
  fl_canvas_set_view (self, self->viewport.zoom, (FlPoint){ self->scroll.x + pixels.x, self->scroll.y + pixels.y });
}

/* Shows the point @place of the page at the point @at of the widget. */
static void
pin_view (FlCanvas *self, double zoom, FlPoint place, FlPoint at)
{
  zoom = CLAMP (zoom, FL_MIN_ZOOM, FL_MAX_ZOOM);
  fl_canvas_set_view (self, zoom, (FlPoint){ place.x * zoom - at.x, place.y * zoom - at.y });
}

void
fl_canvas_zoom_at (FlCanvas *self, double zoom, FlPoint fixed)
{
  FlViewport exact = { self->viewport.zoom, self->scroll };

  self->zooming = TRUE;
  pin_view (self, zoom, fl_viewport_to_page (&exact, fixed), fixed);
}

void
fl_canvas_centre_on (FlCanvas *self, const FlPoint *centre)
{
  pin_view (self, self->viewport.zoom, *centre, widget_centre (self));
}

double
fl_canvas_get_zoom (FlCanvas *self)
{
  return self->viewport.zoom;
}

void
fl_canvas_set_zoom (FlCanvas *self, double zoom)
{
  const FlItem *selected = fl_editor_get_selected (self->editor);
  FlPoint fixed = widget_centre (self);

  /* What the user is working on stays where it is. */
  if (selected && fl_item_is_box (selected)
      && fl_rect_holds (fl_viewport_visible (&self->viewport), selected->box.bounds))
    fixed = fl_viewport_to_widget (&self->viewport, fl_rect_centre (selected->box.bounds));
  fl_canvas_zoom_at (self, zoom, fixed);
}

void
fl_canvas_zoom_step (FlCanvas *self, int direction)
{
  const double least_step = 1.02;
  double zoom = self->viewport.zoom;
  guint last = G_N_ELEMENTS (usual_zooms) - 1, i = direction > 0 ? 0 : last;

  while (direction > 0 && i < last && usual_zooms[i] < zoom * least_step)
    i++;
  while (direction < 0 && i > 0 && usual_zooms[i] > zoom / least_step)
    i--;
  fl_canvas_set_zoom (self, usual_zooms[i]);
}

static void
fit (FlCanvas *self, double max_zoom)
{
  self->wants_fit = self->viewport.width == 0;
  self->zooming = FALSE;
  if (self->wants_fit)
    return;

  FlRect all = fl_scene_bounds (fl_editor_get_scene (self->editor));
  double zoom = MIN ((self->viewport.width - 2 * FIT_MARGIN) / MAX (all.width, 1),
                     (self->viewport.height - 2 * FIT_MARGIN) / MAX (all.height, 1));

  if (fl_rect_is_none (all))
    fl_canvas_set_view (self, 1, (FlPoint){ 0, 0 });
  else
    pin_view (self, MIN (zoom, max_zoom), fl_rect_centre (all), widget_centre (self));
}

void
fl_canvas_zoom_to_fit (FlCanvas *self)
{
  fit (self, MAX_FIT_ZOOM);
}

/* How far to scroll so that a span is within a view of @size. One that cannot fit need only be seen in part. */
static double
scroll_to_show (double start, double length, double size)
{
  double margin = CLAMP ((size - length) / 2, 0, REVEAL_MARGIN), end = start + length;

  if (length > size)
    return end < size / 2 ? end - size : start > size / 2 ? start : 0;
  if (end < 0 || start > size + size / 2)
    return start + length / 2 - size / 2;
  return start < margin / 4 ? start - margin : end > size - margin / 4 ? end - size + margin : 0;
}

void
fl_canvas_reveal (FlCanvas *self, const FlRect *area)
{
  FlRect rect = fl_viewport_rect_to_widget (&self->viewport, *area);

  if (self->viewport.width > 0)
    fl_canvas_scroll_by (self, (FlPoint){ scroll_to_show (rect.x, rect.width, self->viewport.width),
                                          scroll_to_show (rect.y, rect.height, self->viewport.height) });
}

void
fl_canvas_resize_view (FlCanvas *self, int width, int height)
{
  if (width == self->viewport.width && height == self->viewport.height)
    return;
  self->viewport.width = width;
  self->viewport.height = height;
  if (self->wants_fit)
    fit (self, 1);
  else
    fl_canvas_scroll_by (self, (FlPoint){ 0, 0 });
}

void
fl_canvas_follow_page (FlCanvas *self)
{
  FlId page = fl_page_get_id (fl_editor_get_page (self->editor));
  const FlViewport *last = g_hash_table_lookup (self->page_views, GUINT_TO_POINTER (page));

  if (page == self->page)
    return;
  if (self->page && !self->wants_fit)
    g_hash_table_insert (self->page_views, GUINT_TO_POINTER (self->page),
                         g_memdup2 (&self->viewport, sizeof self->viewport));
  self->page = page;
  fl_canvas_forget_pictures (self);
  self->zooming = FALSE;
  if (last)
    fl_canvas_set_view (self, last->zoom, last->scroll);
  else
    fit (self, 1);
}

GdkRectangle
fl_canvas_get_selection_area (FlCanvas *self)
{
  FlRect bounds = fl_editor_get_selection_bounds (self->editor);
  FlRect rect = fl_rect_is_none (bounds) ? fl_rect_around (widget_centre (self), 0, 0)
                                         : fl_viewport_rect_to_widget (&self->viewport, bounds);
  GdkRectangle area = fl_rect_to_gdk (fl_viewport_clamp (&self->viewport, rect, -1));

  return (GdkRectangle){ area.x, area.y, MAX (area.width, 1), MAX (area.height, 1) };
}
