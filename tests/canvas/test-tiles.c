/* A cached picture equals a fresh one after random edits, pans and zooms. */
#include "driver.h"
#include "fl-tiles.h"

#define WIDTH 700
#define HEIGHT 500

/* Cairo smooths an edge a little differently where a clip cuts it. */
#define TOLERANCE 24

static cairo_surface_t *
take_picture (FlTiles *tiles, const FlLook *look, GdkRectangle view)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, view.width, view.height);
  cairo_t *cr = cairo_create (image);

  fl_tiles_update (tiles, look);

  g_autoptr (GPtrArray) cover = NULL;

  /* With no time to spare, it takes a call for each new tile. */
  while (!cover)
    cover = fl_tiles_cover (tiles, view, 0);
  for (guint i = 0; i < cover->len; i++)
    {
      const FlTile *tile = cover->pdata[i];

      cairo_set_source_surface (cr, tile->image, tile->area.x - view.x, tile->area.y - view.y);
      cairo_paint (cr);
    }
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

static int
greatest_difference (cairo_surface_t *a, cairo_surface_t *b)
{
  const guchar *p = cairo_image_surface_get_data (a), *q = cairo_image_surface_get_data (b);
  int greatest = 0, size = cairo_image_surface_get_stride (a) * HEIGHT;

  for (int i = memcmp (p, q, size) == 0 ? size : 0; i < size; i++)
    greatest = MAX (greatest, ABS (p[i] - q[i]));
  return greatest;
}

static void
test_cached_equals_fresh (gconstpointer seed)
{
  static const double zooms[] = { 0.1, 0.37, 0.6, 1, 1.7 };
  g_autoptr (GRand) random = g_rand_new_with_seed (GPOINTER_TO_UINT (seed));
  g_autoptr (FlEditor) editor = new_editor ();
  g_autoptr (FlTiles) tiles = fl_tiles_new (editor);
  FlLook look = { .zoom = 0.6, .scale = 1 + GPOINTER_TO_UINT (seed) % 2, .grid = TRUE, .accent = 0x3584e4ff };
  GdkRectangle view = { -50, -50, WIDTH, HEIGHT };

  for (guint i = 0; i < 120; i++)
    {
      act_at_random (editor, random);
      /* An edit may also find a picture half made. */
      if (g_rand_int_range (random, 0, 10) == 0)
        {
          view.x += FL_TILE_SIZE * (view.x > 0 ? -1 : 1);
          fl_tiles_update (tiles, &look);
          GPtrArray *cover = fl_tiles_cover (tiles, view, 0);

          g_clear_pointer (&cover, g_ptr_array_unref);
          act_at_random (editor, random);
        }
      if (g_rand_int_range (random, 0, 5) == 0)
        view =
            (GdkRectangle){ g_rand_int_range (random, -300, 300), g_rand_int_range (random, -300, 300), WIDTH, HEIGHT };
      if (g_rand_int_range (random, 0, 20) == 0)
        look.zoom = zooms[g_rand_int_range (random, 0, G_N_ELEMENTS (zooms))];

      g_autoptr (FlTiles) fresh_tiles = fl_tiles_new (editor);
      cairo_surface_t *cached = take_picture (tiles, &look, view), *fresh = take_picture (fresh_tiles, &look, view);

      g_assert_cmpint (greatest_difference (cached, fresh), <=, TOLERANCE);
      cairo_surface_destroy (cached);
      cairo_surface_destroy (fresh);
    }
}

static void
test_memory_is_bounded (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  g_autoptr (FlTiles) tiles = fl_tiles_new (editor);
  FlLook look = { .zoom = 1, .scale = 1 };

  g_assert_true (fl_tiles_update (tiles, &look));
  for (int step = 0; step < 50; step++)
    {
      g_ptr_array_unref (fl_tiles_cover (tiles, (GdkRectangle){ step * 170, step * -90, WIDTH, HEIGHT }, G_MAXINT64));
      g_assert_cmpuint (fl_tiles_count (tiles), <=, (WIDTH / FL_TILE_SIZE + 3) * (HEIGHT / FL_TILE_SIZE + 3));
    }
  g_assert_false (fl_tiles_update (tiles, &look));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint seed = 1; seed <= (g_test_thorough () ? 40 : 4); seed++)
    {
      g_autofree char *path = g_strdup_printf ("/tiles/cached-equals-fresh/%u", seed);

      g_test_add_data_func (path, GUINT_TO_POINTER (seed), test_cached_equals_fresh);
    }
  g_test_add_func ("/tiles/memory-is-bounded", test_memory_is_bounded);
  return g_test_run ();
}
