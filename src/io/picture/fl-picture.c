#include "fl-picture.h"

#define MARGIN 20.0

FlRect
fl_picture_frame (FlScene *scene)
{
  FlRect bounds = fl_scene_bounds (scene);
  FlRect frame = fl_rect_inflate (fl_rect_is_none (bounds) ? (FlRect){ 0 } : bounds, MARGIN);

  return fl_rect_between ((FlPoint){ floor (frame.x), floor (frame.y) },
                          (FlPoint){ ceil (fl_rect_right (frame)), ceil (fl_rect_bottom (frame)) });
}

void
fl_picture_draw (FlScene *scene, FlRect area, gboolean transparent, cairo_t *cr)
{
  g_autoptr (GPtrArray) items = fl_scene_query (scene, area);

  if (!transparent)
    {
      fl_render_set_color (cr, FL_COLOR_WHITE);
      cairo_paint (cr);
    }
  fl_render_cairo (scene, items, &(FlRenderOptions){ 0 }, cr);
}

double
fl_picture_scale (const FlExport *job, FlRect frame)
{
  if (job->options.fit > 0)
    return job->options.fit / fmax (frame.width, frame.height);
  return job->options.scale > 0 ? job->options.scale : 1;
}
