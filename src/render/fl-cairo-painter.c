/* The back end for the screen, PNG, PDF and print. */
#include <pango/pangocairo.h>
#include <string.h>

#include "fl-painter-private.h"
#include "fl-small-text-private.h"

/* Decoded images are kept until together they pass this many pixels. A larger one is not drawn. */
#define MAX_IMAGE_PIXELS (32 << 20)
#define PNG_SIZE_OFFSET 16

typedef struct
{
  FlPainter painter;
  cairo_t *cr;
} CairoPainter;

void
fl_render_set_color (cairo_t *cr, FlColor color)
{
  cairo_set_source_rgba (cr, (color >> 24) / 255.0, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                         fl_color_alpha (color) / 255.0);
}

void
fl_render_append_path (cairo_t *cr, const FlPath *path)
{
  for (guint i = 0; i < path->n_steps; i++)
    {
      const FlPathStep *step = &fl_path_steps (path)[i];

      if (step->verb == FL_PATH_MOVE)
        cairo_move_to (cr, step->to.x, step->to.y);
      else if (step->verb == FL_PATH_LINE)
        cairo_line_to (cr, step->to.x, step->to.y);
      else if (step->verb == FL_PATH_CURVE)
        cairo_curve_to (cr, step->controls[0].x, step->controls[0].y, step->controls[1].x, step->controls[1].y,
                        step->to.x, step->to.y);
      else
        cairo_close_path (cr);
    }
}

static void
set_gradient (cairo_t *cr, FlRect bounds, const FlPaint *paint)
{
  cairo_pattern_t *pattern = cairo_pattern_create_linear (0, bounds.y, 0, fl_rect_bottom (bounds));

  for (int stop = 0; stop <= 1; stop++)
    {
      double red, green, blue, alpha;

      fl_render_set_color (cr, stop == 0 ? paint->fill : paint->gradient);
      if (cairo_pattern_get_rgba (cairo_get_source (cr), &red, &green, &blue, &alpha) == CAIRO_STATUS_SUCCESS)
        cairo_pattern_add_color_stop_rgba (pattern, stop, red, green, blue, alpha);
    }
  cairo_set_source (cr, pattern);
  cairo_pattern_destroy (pattern);
}

static void
paint_path (FlPainter *painter, const FlPath *path, const FlPaint *paint)
{
  cairo_t *cr = ((CairoPainter *) painter)->cr;

  fl_render_append_path (cr, path);
  if (fl_color_alpha (paint->fill))
    {
      if (fl_color_alpha (paint->gradient))
        set_gradient (cr, fl_path_bounds (path), paint);
      else
        fl_render_set_color (cr, paint->fill);
      cairo_fill_preserve (cr);
    }
  if (fl_color_alpha (paint->stroke))
    {
      fl_render_set_color (cr, paint->stroke);
      cairo_set_line_width (cr, paint->width);
      cairo_set_dash (cr, paint->dashes, paint->n_dashes, 0);
      cairo_set_line_cap (cr, paint->round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
      cairo_set_line_join (cr, paint->round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
      cairo_stroke (cr);
    }
  cairo_new_path (cr);
}

static void
turn_about (cairo_t *cr, FlPoint pivot, double degrees)
{
  cairo_translate (cr, pivot.x, pivot.y);
  cairo_rotate (cr, degrees * G_PI / 180);
}

static void
paint_text (FlPainter *painter, const FlTextBlock *block, const FlStyle *style)
{
  cairo_t *cr = ((CairoPainter *) painter)->cr;
  cairo_matrix_t matrix;

  cairo_get_matrix (cr, &matrix);
  turn_about (cr, block->pivot, block->rotation);
  cairo_translate (cr, block->origin.x - block->pivot.x, block->origin.y - block->pivot.y);
  if (!fl_small_text_draw (cr, block->layout, style->text_color))
    {
      fl_render_set_color (cr, style->text_color);
      pango_cairo_show_layout (cr, block->layout);
    }
  cairo_set_matrix (cr, &matrix);
}

typedef struct
{
  const guint8 *data;
  gsize size;
} Reader;

static cairo_status_t
read_png (void *closure, unsigned char *data, unsigned int length)
{
  Reader *reader = closure;

  if (length > reader->size)
    return CAIRO_STATUS_READ_ERROR;
  memcpy (data, reader->data, length);
  *reader = (Reader){ reader->data + length, reader->size - length };
  return CAIRO_STATUS_SUCCESS;
}

static double
png_pixels (Reader png)
{
  guint32 size[2];

  if (png.size < PNG_SIZE_OFFSET + sizeof size)
    return INFINITY;
  memcpy (size, png.data + PNG_SIZE_OFFSET, sizeof size);
  return (double) GUINT32_FROM_BE (size[0]) * GUINT32_FROM_BE (size[1]);
}

/* Returns: (transfer none) (nullable): the decoded image, valid until the next call on this thread */
static cairo_surface_t *
decode_image (GBytes *png)
{
  static GPrivate key = G_PRIVATE_INIT ((GDestroyNotify) g_hash_table_unref);
  static _Thread_local double kept_pixels;
  Reader reader = { g_bytes_get_data (png, NULL), g_bytes_get_size (png) };
  double pixels = png_pixels (reader);

  if (pixels > MAX_IMAGE_PIXELS)
    return NULL;
  if (!g_private_get (&key))
    g_private_set (&key, g_hash_table_new_full (NULL, NULL, (GDestroyNotify) g_bytes_unref,
                                                (GDestroyNotify) cairo_surface_destroy));

  GHashTable *kept = g_private_get (&key);
  cairo_surface_t *image = g_hash_table_lookup (kept, png);

  if (!image)
    {
      if (kept_pixels + pixels > MAX_IMAGE_PIXELS)
        {
          g_hash_table_remove_all (kept);
          kept_pixels = 0;
        }
      kept_pixels += pixels;
      image = cairo_image_surface_create_from_png_stream (read_png, &reader);
      g_hash_table_insert (kept, g_bytes_ref (png), image);
    }
  return cairo_surface_status (image) == CAIRO_STATUS_SUCCESS ? image : NULL;
}

static void
paint_image (FlPainter *painter, const FlBox *box)
{
  cairo_t *cr = ((CairoPainter *) painter)->cr;
  cairo_surface_t *image = decode_image (box->image);

  if (!image)
    return;

  double width = cairo_image_surface_get_width (image), height = cairo_image_surface_get_height (image);

  cairo_save (cr);
  turn_about (cr, fl_rect_centre (box->bounds), box->rotation);
  cairo_scale (cr, (box->flip_x ? -1 : 1) * box->bounds.width / width,
               (box->flip_y ? -1 : 1) * box->bounds.height / height);
  cairo_set_source_surface (cr, image, -width / 2, -height / 2);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_rectangle (cr, -width / 2, -height / 2, width, height);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
draw (cairo_t *cr, FlScene *scene, const FlTheme *theme, const FlItem *const *items, guint n_items,
      const FlRenderOptions *options)
{
  CairoPainter self = { { paint_path, paint_text, paint_image }, cr };

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_miter_limit (cr, FL_MITRE_LIMIT);
  fl_painter_draw (&self.painter, scene, theme, items, n_items, options);
  cairo_restore (cr);
}

void
fl_render_cairo (FlScene *scene, const GPtrArray *items, const FlRenderOptions *options, cairo_t *cr)
{
  draw (cr, scene, fl_scene_get_theme (scene), (const FlItem *const *) items->pdata, items->len, options);
}

void
fl_render_cairo_loose (const FlTheme *theme, const FlItem *item, const FlRenderOptions *options, cairo_t *cr)
{
  draw (cr, NULL, theme, &item, 1, options);
}
