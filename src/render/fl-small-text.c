/* Cairo before 1.18 puts each glyph on a whole pixel, which spaces small text unevenly. Here glyphs are stamped from
 * masks that are cut for each quarter of a pixel. */
#include "fl-small-text-private.h"

#include "fl-render.h"

/* In pixels. In larger text the rounding cannot be seen. */
#define LARGEST_SIZE 24
#define N_PHASES 4
#define MAX_STAMPS 4000

typedef struct
{
  PangoFont *font;
  double scale;
  PangoGlyph glyph;
  int phase;
  cairo_pattern_t *mask; /* NULL for a blank glyph */
  int left, top;         /* of the mask, from the glyph's origin */
} Stamp;

/* Declared by hand, as G_DECLARE_FINAL_TYPE needs a cleanup function that Pango 1.50 lacks. */
typedef PangoRendererClass FlStamperClass;
GType fl_stamper_get_type (void);

typedef struct
{
  PangoRenderer parent_instance;
  GHashTable *stamps;
  cairo_t *cr;
  cairo_matrix_t matrix;
  FlColor color;
} FlStamper;

G_DEFINE_FINAL_TYPE (FlStamper, fl_stamper, PANGO_TYPE_RENDERER)

static guint
stamp_hash (gconstpointer data)
{
  const Stamp *stamp = data;

  return g_direct_hash (stamp->font) ^ (stamp->glyph * N_PHASES + stamp->phase) ^ (guint) (stamp->scale * (1 << 20));
}

static gboolean
stamp_equal (gconstpointer first, gconstpointer second)
{
  const Stamp *a = first, *b = second;

  return a->font == b->font && a->scale == b->scale && a->glyph == b->glyph && a->phase == b->phase;
}

static void
stamp_free (gpointer data)
{
  Stamp *stamp = data;

  g_object_unref (stamp->font);
  cairo_pattern_destroy (stamp->mask);
  g_free (stamp);
}

static void
cut_mask (Stamp *stamp)
{
  PangoRectangle ink;
  double factor = stamp->scale / PANGO_SCALE;

  pango_font_get_glyph_extents (stamp->font, stamp->glyph, &ink, NULL);
  if (ink.width == 0)
    return;
  stamp->left = (int) floor (ink.x * factor);
  stamp->top = (int) floor (ink.y * factor);

  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_A8, (int) (ink.width * factor) + 3, (int) (ink.height * factor) + 2);
  cairo_t *cr = cairo_create (image);

  cairo_translate (cr, (double) stamp->phase / N_PHASES - stamp->left, -stamp->top);
  cairo_scale (cr, stamp->scale, stamp->scale);
  pango_cairo_glyph_string_path (
      cr, stamp->font, &(PangoGlyphString){ 1, &(PangoGlyphInfo){ stamp->glyph, { ink.width } }, (int[]){ 0 } });
  cairo_fill (cr);
  cairo_destroy (cr);
  stamp->mask = cairo_pattern_create_for_surface (image);
  cairo_surface_destroy (image);
}

static const Stamp *
find_stamp (FlStamper *self, Stamp wanted)
{
  Stamp *stamp = g_hash_table_lookup (self->stamps, &wanted);

  if (stamp)
    return stamp;
  if (g_hash_table_size (self->stamps) == MAX_STAMPS)
    g_hash_table_remove_all (self->stamps);
  stamp = g_memdup2 (&wanted, sizeof wanted);
  g_object_ref (stamp->font);
  cut_mask (stamp);
  g_hash_table_add (self->stamps, stamp);
  return stamp;
}

static void
set_color (FlStamper *self, PangoRenderPart part)
{
  const PangoColor *color = pango_renderer_get_color (PANGO_RENDERER (self), part);

  if (color)
    cairo_set_source_rgba (self->cr, color->red / 65535.0, color->green / 65535.0, color->blue / 65535.0,
                           pango_renderer_get_alpha (PANGO_RENDERER (self), part) / 65535.0);
  else
    fl_render_set_color (self->cr, self->color);
}

/* Emoji have no outline, and a span may be far larger than the rest of its text. */
static gboolean
can_stamp (const FlStamper *self, PangoFont *font, const PangoGlyphString *glyphs)
{
  cairo_scaled_font_t *scaled = font ? pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (font)) : NULL;
  cairo_matrix_t size;

  if (!scaled)
    return FALSE;
  for (int i = 0; i < glyphs->num_glyphs; i++)
    if (glyphs->glyphs[i].attr.is_color || (glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG))
      return FALSE;
  cairo_scaled_font_get_font_matrix (scaled, &size);
  return size.yy * self->matrix.yy <= LARGEST_SIZE;
}

static void
draw_glyphs (PangoRenderer *renderer, PangoFont *font, PangoGlyphString *glyphs, int x, int y)
{
  FlStamper *self = (FlStamper *) renderer;

  set_color (self, PANGO_RENDER_PART_FOREGROUND);
  if (!can_stamp (self, font, glyphs))
    {
      cairo_move_to (self->cr, pango_units_to_double (x), pango_units_to_double (y));
      pango_cairo_show_glyph_string (self->cr, font, glyphs);
      cairo_new_path (self->cr);
      return;
    }
  cairo_identity_matrix (self->cr);
  for (const PangoGlyphInfo *info = glyphs->glyphs; info < glyphs->glyphs + glyphs->num_glyphs; info++)
    {
      FlPoint at = { pango_units_to_double (x + info->geometry.x_offset),
                     pango_units_to_double (y + info->geometry.y_offset) };
      cairo_matrix_t shift;

      x += info->geometry.width;
      cairo_matrix_transform_point (&self->matrix, &at.x, &at.y);

      /* A tie must round the same way in each tile, whatever its rounding errors. */
      double quarters = floor (at.x * N_PHASES + 0.5 + FL_EPSILON), column = floor (quarters / N_PHASES);
      const Stamp *stamp =
          find_stamp (self, (Stamp){ font, self->matrix.xx, info->glyph, (int) (quarters - column * N_PHASES) });

      if (!stamp->mask)
        continue;
      cairo_matrix_init_translate (&shift, -column - stamp->left, -floor (at.y + 0.5 + FL_EPSILON) - stamp->top);
      cairo_pattern_set_matrix (stamp->mask, &shift);
      cairo_mask (self->cr, stamp->mask);
    }
  cairo_set_matrix (self->cr, &self->matrix);
}

static void
draw_rectangle (PangoRenderer *renderer, PangoRenderPart part, int x, int y, int width, int height)
{
  FlStamper *self = (FlStamper *) renderer;

  set_color (self, part);
  cairo_rectangle (self->cr, pango_units_to_double (x), pango_units_to_double (y), pango_units_to_double (width),
                   pango_units_to_double (height));
  cairo_fill (self->cr);
}

static void
fl_stamper_finalize (GObject *object)
{
  g_hash_table_unref (((FlStamper *) object)->stamps);
  G_OBJECT_CLASS (fl_stamper_parent_class)->finalize (object);
}

static void
fl_stamper_class_init (FlStamperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_stamper_finalize;
  PANGO_RENDERER_CLASS (klass)->draw_glyphs = draw_glyphs;
  PANGO_RENDERER_CLASS (klass)->draw_rectangle = draw_rectangle;
}

static void
fl_stamper_init (FlStamper *self)
{
  self->stamps = g_hash_table_new_full (stamp_hash, stamp_equal, stamp_free, NULL);
}

gboolean
fl_small_text_draw (cairo_t *cr, PangoLayout *layout, FlColor color)
{
  static GPrivate key = G_PRIVATE_INIT (g_object_unref);
  cairo_matrix_t matrix;

  cairo_get_matrix (cr, &matrix);
  if (cairo_surface_get_type (cairo_get_target (cr)) != CAIRO_SURFACE_TYPE_IMAGE || matrix.xy != 0 || matrix.yx != 0
      || matrix.xx != matrix.yy || matrix.xx <= 0)
    return FALSE;
  if (!g_private_get (&key))
    g_private_set (&key, g_object_new (fl_stamper_get_type (), NULL));

  FlStamper *self = g_private_get (&key);

  self->cr = cr;
  self->matrix = matrix;
  self->color = color;
  pango_renderer_draw_layout (PANGO_RENDERER (self), layout, 0, 0);
  return TRUE;
}
