/* What lies under a point. */
#include "fl-scene.h"

static gboolean
text_is_at (FlScene *scene, const FlItem *item, FlPoint point)
{
  if (!fl_item_has_text (item))
    return FALSE;

  FlTextBlock block = fl_scene_text (scene, item);

  return fl_rect_contains (block.bounds, fl_point_rotate (point, block.pivot, -block.rotation));
}

static FlHitPart
box_part_at (FlScene *scene, const FlItem *box, FlPoint point, double tolerance)
{
  g_auto (FlFigure) figure = FL_FIGURE_INIT;
  gboolean titled = fl_item_shape_has (box, FL_SHAPE_TITLED);

  if (fl_shape_is (box->box.shape, "group"))
    return FL_HIT_NOTHING;
  fl_box_figure (box, &figure);
  if (fl_path_distance (&figure.outline, point) <= tolerance)
    return FL_HIT_BOX;
  if (!fl_path_contains (&figure.outline, point))
    return text_is_at (scene, box, point) ? FL_HIT_BOX : FL_HIT_NOTHING;
  if (fl_shape_is (box->box.shape, "panel"))
    return text_is_at (scene, box, point) ? FL_HIT_BOX : FL_HIT_INTERIOR;
  return !titled
                 || fl_rect_contains (figure.inner,
                                      fl_point_rotate (point, fl_rect_centre (box->box.bounds), -box->box.rotation))
             ? FL_HIT_BOX
             : FL_HIT_INTERIOR;
}

/* The distance from @point to the edge of the line as it is drawn. */
static double
distance_to_line (FlScene *scene, const FlItem *item, FlPoint point)
{
  FlStyle style = fl_theme_resolve (fl_scene_get_theme (scene), item);
  g_auto (FlStroke) stroke = FL_STROKE_INIT;

  if (item->connector.routing != FL_ROUTING_CURVED)
    return fl_polyline_nearest (item->connector.route, point).distance - style.stroke_width / 2;
  fl_scene_stroke (scene, item, &style, &stroke);
  return fmin (fl_path_distance (&stroke.line, point), fl_path_distance (&stroke.solid_heads, point))
         - style.stroke_width / 2;
}

FlHit
fl_scene_pick (FlScene *self, FlPoint point, double tolerance)
{
  g_autoptr (GPtrArray) items = fl_scene_query (self, fl_rect_around (point, 2 * tolerance, 2 * tolerance));
  FlHit line = { FL_HIT_NOTHING }, interior = { FL_HIT_NOTHING };
  double nearest = tolerance;
  guint i = items->len;

  /* Of lines that run close together the nearest wins, not the frontmost. */
  for (; i > 0 && !fl_item_is_box (items->pdata[i - 1]); i--)
    {
      const FlItem *item = items->pdata[i - 1];
      double distance = distance_to_line (self, item, point);

      if (text_is_at (self, item, point))
        return (FlHit){ FL_HIT_LABEL, item };
      if (distance < nearest)
        {
          nearest = distance;
          line = (FlHit){ FL_HIT_LINE, item, fl_polyline_nearest (item->connector.route, point).segment };
        }
    }
  if (line.item)
    return line;
  for (; i > 0; i--)
    {
      FlHit hit = { box_part_at (self, items->pdata[i - 1], point, tolerance), items->pdata[i - 1] };

      if (hit.part == FL_HIT_BOX)
        return hit;
      if (hit.part == FL_HIT_INTERIOR && !interior.item)
        interior = hit;
    }
  return interior;
}
