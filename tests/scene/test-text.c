#include "fl-text.h"

static const char *const words[] = {
  "a", "order", "Wwwmmmwww", "internationalisation", "日本語の文", "שלום", "مرحبا", "\n", "x-y/z", "\t", "?", "ÅÉ", "  "
};

static char *
random_text (GRand *rand)
{
  GString *text = g_string_new ("A");

  for (int n = g_rand_int_range (rand, 0, 25); n > 0; n--)
    g_string_append_printf (text, "%s ", words[g_rand_int_range (rand, 0, G_N_ELEMENTS (words))]);
  return g_string_free (text, FALSE);
}

static FlItem
random_box (GRand *rand, const char *text)
{
  guint n_shapes;
  const FlShape *shape = fl_shapes (&n_shapes);

  shape += g_rand_int_range (rand, 0, (int) n_shapes);

  FlItem box = fl_box_draft (shape, (FlRect){ 100, -200, shape->width, shape->height });

  box.text.string = text;
  return box;
}

static FlTextBlock
lay_out (const FlItem *item)
{
  FlStyle style = fl_theme_resolve (fl_theme_default (), item);

  return fl_text_place (item, &style, fl_text_layout_new (item, &style));
}

static void
test_fitted_box_holds_its_text (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int i = 0; i < 200; i++)
    {
      g_autofree char *text = random_text (rand);
      FlItem box = random_box (rand, text);
      FlRect before = box.box.bounds;

      if (fl_item_shape_has (&box, FL_SHAPE_CAPTIONED | FL_SHAPE_TITLED | FL_SHAPE_HOLDS))
        continue;
      fl_text_fit_box (fl_theme_default (), &box);

      FlTextBlock block = lay_out (&box);

      g_assert_true (fl_rect_holds (fl_rect_inflate (block.area, 0.01), block.bounds));
      g_assert_true (fl_rect_holds (box.box.bounds, before));
      g_assert_true (fl_point_equal (fl_rect_centre (box.box.bounds), fl_rect_centre (before)));
      g_assert_cmpfloat (fmod (box.box.bounds.x, FL_GRID_STEP), ==, 0);
      g_object_unref (block.layout);
    }
}

static void
test_short_text_leaves_the_size (void)
{
  FlItem box = fl_box_draft (fl_shape_find ("decision"), (FlRect){ 0, 0, 140, 80 });

  box.text.string = "In stock?";
  fl_text_fit_box (fl_theme_default (), &box);
  g_assert_true (fl_rect_equal (box.box.bounds, (FlRect){ 0, 0, 140, 80 }));
}

static void
test_reach_holds_the_ink (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (int i = 0; i < 400; i++)
    {
      g_autofree char *text = random_text (rand);
      FlItem box = random_box (rand, text);

      box.box.rotation = g_rand_boolean (rand) ? 0 : g_rand_double_range (rand, 0, 360);
      box.style = (FlStyle){ FL_STYLE_WRAP | FL_STYLE_ALIGN | FL_STYLE_VALIGN | FL_STYLE_TEXT_PLACE | FL_STYLE_UPRIGHT
                                 | FL_STYLE_FONT_SIZE,
                             .wrap = g_rand_boolean (rand),
                             .align = g_rand_int_range (rand, 0, 3),
                             .valign = g_rand_int_range (rand, 0, 3),
                             .text_place = g_rand_int_range (rand, 0, 5),
                             .upright = g_rand_boolean (rand),
                             .font_size = g_rand_int_range (rand, 6, 40) };

      FlStyle style = fl_theme_resolve (fl_theme_default (), &box);
      FlTextBlock block = lay_out (&box);

      g_assert_true (fl_rect_holds (fl_text_reach (&box, &style), fl_text_ink (&block)));
      g_object_unref (block.layout);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/fit", test_fitted_box_holds_its_text);
  g_test_add_func ("/text/short", test_short_text_leaves_the_size);
  g_test_add_func ("/text/reach", test_reach_holds_the_ink);
  return g_test_run ();
}
