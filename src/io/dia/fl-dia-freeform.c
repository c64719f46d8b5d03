/* No shape of ours is freeform, so a polygon or a closed curve keeps its look as a picture. */
#include <glib/gi18n.h>

#include "fl-cairo-bytes.h"
#include "fl-dia-private.h"
#include "fl-render.h"

#define DRAWING_SHARPNESS 3.0
#define MAX_DRAWING_SIDE 1200.0
#define MAX_DRAWN_PIXELS 12e6
#define DRAWING_START_COST 1e4

static GBytes *
draw_outline (const FlPath *path, const FlStyle *style, FlRect area, double scale)
{
  int width = (int) ceil (area.width * scale), height = (int) ceil (area.height * scale);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);
  GByteArray *png = g_byte_array_new ();

  cairo_scale (cr, width / area.width, height / area.height);
  cairo_translate (cr, -area.x, -area.y);
  fl_render_append_path (cr, path);
  fl_render_set_color (cr, style->fill);
  cairo_fill_preserve (cr);
  fl_render_set_color (cr, style->stroke);
  cairo_set_line_width (cr, style->stroke_width);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
  cairo_surface_write_to_png_stream (surface, fl_cairo_append_bytes, png);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return g_byte_array_free_to_bytes (png);
}

static gboolean
is_rectangle (FlPolyline corners)
{
  for (guint i = 0; i < corners.n_points; i++)
    {
      FlPoint a = corners.points[i], b = corners.points[(i + 1) % corners.n_points];

      if (fabs (a.x - b.x) > 1 && fabs (a.y - b.y) > 1)
        return FALSE;
    }
  return corners.n_points == 4;
}

GBytes *
fl_dia_read_freeform (FlDiaReader *self, const FlXmlNode *object, FlItem *draft)
{
  g_autoptr (GArray) points = fl_dia_points (self, object, "poly_points bez_points");
  g_auto (FlPath) path = FL_PATH_INIT;
  FlPolyline line = fl_polyline_of (points);

  if (line.n_points < 3 || is_rectangle (line) || self->error)
    return NULL;
  if (fl_dia_value (object, "bez_points"))
    {
      fl_path_move (&path, line.points[0]);
      for (guint i = 1; i + 1 < line.n_points; i += 3)
        fl_path_curve (&path, line.points[i], line.points[i + 1], line.points[(i + 2) % line.n_points]);
      fl_path_close (&path);
    }
  else
    fl_path_polygon (&path, line, 0);

  FlRect area = fl_rect_inflate (fl_path_bounds (&path), draft->style.stroke_width / 2);
  double scale = MIN (DRAWING_SHARPNESS, MAX_DRAWING_SIDE / MAX (area.width, area.height));

  self->drawn_pixels += DRAWING_START_COST + area.width * area.height * scale * scale;
  if (fl_rect_is_none (area) || self->drawn_pixels > MAX_DRAWN_PIXELS)
    {
      fl_notes_add (self->notes, _ ("Shapes were replaced by simpler ones"), fl_dia_type (object));
      return NULL;
    }

  GBytes *png = draw_outline (&path, &draft->style, area, scale);

  fl_notes_add (self->notes, _ ("Polygons and closed curves became pictures"), NULL);
  draft->box = (FlBox){ fl_shape_find ("image"), area, .image = png };
  draft->style.fill = draft->style.stroke = FL_COLOR_NONE;
  return png;
}
