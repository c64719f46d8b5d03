#include "fl-index.h"
#include "fl-path.h"

static FlRect
random_rect (GRand *rand)
{
  double size = g_rand_int_range (rand, 0, 10) == 0 ? 20000 : 300;

  return (FlRect){ g_rand_double_range (rand, -5000, 5000), g_rand_double_range (rand, -5000, 5000),
                   g_rand_double_range (rand, 0, size), g_rand_double_range (rand, 0, size) };
}

static void
test_index_agrees_with_a_scan (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (FlIndex) index = fl_index_new ();
  FlRect rects[300];

  for (guint i = 0; i < G_N_ELEMENTS (rects); i++)
    {
      rects[i] = random_rect (rand);
      fl_index_insert (index, rects[i], &rects[i]);
    }
  for (guint round = 0; round < 500; round++)
    {
      g_autoptr (GPtrArray) found = g_ptr_array_new ();
      FlRect *moved = &rects[g_rand_int_range (rand, 0, G_N_ELEMENTS (rects))];
      FlRect area = random_rect (rand);
      guint expected = 0;

      fl_index_remove (index, *moved, moved);
      *moved = random_rect (rand);
      fl_index_insert (index, *moved, moved);
      fl_index_query (index, area, found);
      for (guint i = 0; i < G_N_ELEMENTS (rects); i++)
        {
          expected += fl_rect_meets (rects[i], area);
          g_assert_cmpint (g_ptr_array_find (found, &rects[i], NULL), ==, fl_rect_meets (rects[i], area));
        }
      g_assert_cmpuint (found->len, ==, expected);
    }
}

static void
test_polyline_places (void)
{
  const FlPoint points[] = { { 0, 0 }, { 30, 0 }, { 30, 10 } };
  FlPolyline line = { points, G_N_ELEMENTS (points) };
  FlPolylinePlace nearest = fl_polyline_nearest (line, (FlPoint){ 34, 6 });

  g_assert_true (fl_point_equal (fl_polyline_at (line, 0.5).point, (FlPoint){ 20, 0 }));
  g_assert_cmpuint (nearest.segment, ==, 1);
  g_assert_cmpfloat_with_epsilon (nearest.fraction, 0.9, FL_EPSILON);
  g_assert_cmpfloat_with_epsilon (nearest.distance, 4, FL_EPSILON);
}

static void
test_slanted_segment_misses_a_corner (void)
{
  g_assert_false (fl_segment_meets_rect ((FlPoint){ 0, 0 }, (FlPoint){ 10, 10 }, (FlRect){ 6, 0, 4, 4 }));
  g_assert_true (fl_segment_meets_rect ((FlPoint){ 0, 0 }, (FlPoint){ 10, 10 }, (FlRect){ 3, 0, 4, 4 }));
}

static void
test_ellipse_outline (void)
{
  g_auto (FlPath) path = FL_PATH_INIT;

  fl_path_ellipse (&path, (FlRect){ -100, -50, 200, 100 });
  g_assert_true (fl_path_contains (&path, (FlPoint){ 60, 35 }));
  g_assert_false (fl_path_contains (&path, (FlPoint){ 90, 45 }));
  g_assert_cmpfloat_with_epsilon (fl_path_first_hit (&path, (FlPoint){ 60, -50 }, (FlPoint){ 60, 50 }), 0.1, 0.002);
  g_assert_cmpfloat (fl_path_first_hit (&path, (FlPoint){ 101, -50 }, (FlPoint){ 101, 50 }), <, 0);
  g_assert_cmpfloat_with_epsilon (fl_path_distance (&path, (FlPoint){ 0, 60 }), 10, FL_EPSILON);
}

static void
test_long_path_keeps_its_steps (void)
{
  g_auto (FlPath) path = FL_PATH_INIT;

  fl_path_move (&path, (FlPoint){ -1, -2 });
  for (int i = 0; i <= 200; i++)
    fl_path_line (&path, (FlPoint){ i, i });
  g_assert_true (fl_rect_equal (fl_path_bounds (&path), (FlRect){ -1, -2, 201, 202 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/index/agrees-with-a-scan", test_index_agrees_with_a_scan);
  g_test_add_func ("/polyline/places", test_polyline_places);
  g_test_add_func ("/segment/misses-a-corner", test_slanted_segment_misses_a_corner);
  g_test_add_func ("/path/ellipse", test_ellipse_outline);
  g_test_add_func ("/path/long", test_long_path_keeps_its_steps);
  return g_test_run ();
}
