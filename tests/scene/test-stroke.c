#include "fl-scene.h"

static const FlPoint corner[] = { { 0, 0 }, { 200, 0 }, { 200, 200 } };

static FlItem
line_along (const FlPoint *points, guint n_points)
{
  FlItem item = fl_connector_draft ((FlEnd){ .point = points[0] }, (FlEnd){ .point = points[n_points - 1] });

  item.id = fl_id_new ();
  item.connector.route = (FlPolyline){ points, n_points };
  return item;
}

static void
build (FlStroke *stroke, const FlItem *line, const FlItem *neighbour, FlRect gap)
{
  g_autoptr (GPtrArray) neighbours = g_ptr_array_new ();
  FlStyle style = fl_theme_resolve (fl_theme_default (), line);

  if (neighbour)
    g_ptr_array_add (neighbours, (gpointer) neighbour);
  fl_stroke_build (stroke, line, &style, neighbours, gap);
}

static void
test_head_touches_the_tip (void)
{
  g_auto (FlStroke) stroke = FL_STROKE_INIT;
  FlItem line = line_along (corner, G_N_ELEMENTS (corner));

  build (&stroke, &line, NULL, FL_RECT_NONE);
  g_assert_cmpfloat (fl_rect_bottom (fl_path_bounds (&stroke.solid_heads)), ==, 200);
  g_assert_cmpfloat (fl_rect_bottom (fl_path_bounds (&stroke.line)), <, 195);
  g_assert_cmpfloat (fl_path_distance (&stroke.line, corner[1]), >, 1);
}

static void
test_label_leaves_a_gap (void)
{
  g_auto (FlStroke) stroke = FL_STROKE_INIT;
  FlItem line = line_along (corner, G_N_ELEMENTS (corner));

  build (&stroke, &line, NULL, (FlRect){ 80, -10, 40, 20 });
  g_assert_cmpfloat_with_epsilon (fl_path_distance (&stroke.line, (FlPoint){ 100, 0 }), 20, FL_EPSILON);
  g_assert_cmpfloat (fl_path_distance (&stroke.line, (FlPoint){ 200, 100 }), ==, 0);
}

static void
test_only_one_of_two_lines_hops (void)
{
  static const FlPoint upright[] = { { 100, -50 }, { 100, 50 } };
  g_auto (FlStroke) stroke = FL_STROKE_INIT;
  FlItem level = line_along (corner, 2), other = line_along (upright, 2);

  level.style = other.style = (FlStyle){ FL_STYLE_HOPS, .hops = TRUE };
  build (&stroke, &level, &other, FL_RECT_NONE);
  g_assert_cmpfloat (fl_path_distance (&stroke.line, (FlPoint){ 100, 0 }), >, 4);
  g_assert_cmpfloat (fl_path_bounds (&stroke.line).y, <, -4);
  build (&stroke, &other, &level, FL_RECT_NONE);
  g_assert_cmpfloat (fl_path_bounds (&stroke.line).width, ==, 0);
}

static void
test_curve_misses_the_box_in_its_bend (void)
{
  g_auto (FlStroke) stroke = FL_STROKE_INIT;
  FlItem line = line_along (corner, G_N_ELEMENTS (corner));
  FlItem box = fl_box_draft (fl_shape_find ("process"), (FlRect){ 60, 15, 125, 125 });

  line.connector.routing = FL_ROUTING_CURVED;
  build (&stroke, &line, NULL, FL_RECT_NONE);
  g_assert_cmpfloat (fl_path_first_hit (&stroke.line, (FlPoint){ 185, 15 }, (FlPoint){ 60, 140 }), >=, 0);
  build (&stroke, &line, &box, FL_RECT_NONE);
  g_assert_cmpfloat (fl_path_first_hit (&stroke.line, (FlPoint){ 185, 15 }, (FlPoint){ 60, 140 }), <, 0);
}

static void
test_pick_follows_outlines (void)
{
  g_autoptr (FlDocument) document = fl_document_new ();
  FlPage *page = fl_document_add_page (document, &(FlPageInfo){ 0 });
  FlItem holder = fl_box_draft (fl_shape_find ("container"), (FlRect){ -100, -100, 600, 400 });
  FlItem decision = fl_box_draft (fl_shape_find ("decision"), (FlRect){ 0, 0, 140, 80 });

  fl_page_put (page, &holder);

  FlId id = fl_page_put (page, &decision)->id;
  FlItem line = fl_connector_draft ((FlEnd){ id, FL_SIDE_RIGHT }, (FlEnd){ .point = { 400, 40 } });

  fl_page_put (page, &line);

  g_autoptr (FlScene) scene = fl_scene_new (page);

  g_assert_cmpuint (fl_scene_pick (scene, (FlPoint){ 70, 40 }, 3).item->id, ==, id);
  g_assert_cmpint (fl_scene_pick (scene, (FlPoint){ 5, 5 }, 3).part, ==, FL_HIT_INTERIOR);
  g_assert_cmpint (fl_scene_pick (scene, (FlPoint){ 5, -90 }, 3).part, ==, FL_HIT_BOX);
  g_assert_cmpint (fl_scene_pick (scene, (FlPoint){ 300, 42 }, 3).part, ==, FL_HIT_LINE);
  g_assert_cmpint (fl_scene_pick (scene, (FlPoint){ 900, 0 }, 3).part, ==, FL_HIT_NOTHING);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stroke/head", test_head_touches_the_tip);
  g_test_add_func ("/stroke/gap", test_label_leaves_a_gap);
  g_test_add_func ("/stroke/hops", test_only_one_of_two_lines_hops);
  g_test_add_func ("/stroke/curve", test_curve_misses_the_box_in_its_bend);
  g_test_add_func ("/pick/outlines", test_pick_follows_outlines);
  return g_test_run ();
}
