/* Which part of the page a widget shows. */
#pragma once

#include <gtk/gtk.h>

#include "fl-geom.h"
#include "fl-style.h"

typedef struct
{
  double zoom;
  FlPoint scroll; /* in screen pixels, from the page's origin to the widget's corner */
  int width, height;
} FlViewport;

static inline FlPoint
fl_viewport_to_widget (const FlViewport *self, FlPoint point)
{
  return (FlPoint){ point.x * self->zoom - self->scroll.x, point.y * self->zoom - self->scroll.y };
}

static inline FlPoint
fl_viewport_to_page (const FlViewport *self, FlPoint point)
{
  return (FlPoint){ (point.x + self->scroll.x) / self->zoom, (point.y + self->scroll.y) / self->zoom };
}

static inline FlRect
fl_viewport_rect_to_widget (const FlViewport *self, FlRect rect)
{
  FlPoint corner = fl_viewport_to_widget (self, (FlPoint){ rect.x, rect.y });

  return (FlRect){ corner.x, corner.y, rect.width * self->zoom, rect.height * self->zoom };
}

static inline FlRect
fl_viewport_visible (const FlViewport *self)
{
  return (FlRect){ self->scroll.x / self->zoom, self->scroll.y / self->zoom, self->width / self->zoom,
                   self->height / self->zoom };
}

/* The part of @rect, in the widget's coordinates, that is no more than @margin outside the widget. */
static inline FlRect
fl_viewport_clamp (const FlViewport *self, FlRect rect, double margin)
{
  return fl_rect_between (
      (FlPoint){ CLAMP (rect.x, -margin, self->width + margin), CLAMP (rect.y, -margin, self->height + margin) },
      (FlPoint){ CLAMP (fl_rect_right (rect), -margin, self->width + margin),
                 CLAMP (fl_rect_bottom (rect), -margin, self->height + margin) });
}

static inline gboolean
fl_viewport_equal (const FlViewport *a, const FlViewport *b)
{
  return a->zoom == b->zoom && fl_point_equal (a->scroll, b->scroll) && a->width == b->width && a->height == b->height;
}

static inline graphene_rect_t
fl_rect_to_graphene (FlRect rect)
{
  return GRAPHENE_RECT_INIT (rect.x, rect.y, rect.width, rect.height);
}

static inline GdkRectangle
fl_rect_to_gdk (FlRect rect)
{
  return (GdkRectangle){ (int) lround (rect.x), (int) lround (rect.y), (int) lround (rect.width),
                         (int) lround (rect.height) };
}

static inline GdkRGBA
fl_screen_color (FlColor color)
{
  return (GdkRGBA){ (color >> 24) / 255.0F, (color >> 16 & 0xff) / 255.0F, (color >> 8 & 0xff) / 255.0F,
                    fl_color_alpha (color) / 255.0F };
}

static inline FlColor
fl_color_with_alpha (FlColor color, guint alpha)
{
  return (color & ~0xffU) | alpha;
}
