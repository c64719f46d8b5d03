/* What the pointer does. */
#include "driver.h"

static void
test_selection (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId a = add_step (editor, 0, 0, "A"), b = add_step (editor, 300, 0, "B");

  add_link (editor, a, b);
  click (editor, POINT (40, 20), 0);
  click (editor, POINT (340, 20), FL_SHIFT);
  g_assert_cmpuint (fl_editor_count_selected (editor), ==, 2);
  click (editor, POINT (40, 20), FL_SHIFT);
  g_assert_cmpuint (selected_id (editor), ==, b);
  drag (editor, POINT (-50, -50), POINT (400, 100), 0);
  g_assert_cmpuint (fl_editor_count_selected (editor), ==, 2);
  g_assert_false (fl_editor_is_selected (editor, b));
  click (editor, POINT (200, 300), 0);
  g_assert_cmpuint (fl_editor_count_selected (editor), ==, 0);
}

static void
test_double_click (void)
{
  g_autoptr (FlEditor) editor = new_editor ();

  double_click (editor, POINT (203, 98));
  type (editor, "A");
  click (editor, POINT (500, 500), 0);
  assert_point (centre_of (editor, find_text (editor, "A")->id), 200, 100);
  double_click (editor, POINT (217, 300));
  assert_point (centre_of (editor, selected_id (editor)), 200, 300);
  double_click (editor, POINT (200, 100));
  g_assert_true (fl_editor_get_typing (editor) == find_text (editor, "A"));
}

static void
test_move (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId a = add_step (editor, 0, 0, "A");

  drag (editor, POINT (40, 20), POINT (143, 67), 0);
  assert_point (corner_of (editor, a), 100, 50);
  run (editor, "undo");
  drag (editor, POINT (40, 20), POINT (143, 67), FL_CONTROL);
  assert_point (corner_of (editor, a), 103, 47);

  point (editor, FL_POINTER_PRESS, POINT (140, 70), 0);
  point (editor, FL_POINTER_MOVE, POINT (400, 400), 0);
  g_assert_true (fl_editor_key (editor, FL_KEY_ESCAPE, 0));
  point (editor, FL_POINTER_RELEASE, POINT (400, 400), 0);
  assert_point (corner_of (editor, a), 103, 47);
}

static void
test_eight_directions (void)
{
  static const FlPoint cases[][2] = { { { 200, 30 }, { 200, 0 } },
                                      { { -20, -200 }, { 0, -200 } },
                                      { { -180, 220 }, { -200, 200 } } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FlEditor) editor = new_editor ();
      FlId a = add_step (editor, 0, 0, "A");

      drag (editor, POINT (40, 20), POINT (40 + cases[i][0].x, 20 + cases[i][0].y), FL_SHIFT);
      assert_point (corner_of (editor, a), cases[i][1].x, cases[i][1].y);
    }
}

static void
test_guides (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId moved = add_box (editor, "process", (FlRect){ 500, 500, 100, 60 }, "C");

  add_step (editor, 3, 0, "A");
  add_step (editor, 3, 117, "B");
  point (editor, FL_POINTER_PRESS, POINT (530, 520), 0);
  point (editor, FL_POINTER_MOVE, POINT (57, 258), 0);
  assert_point (corner_of (editor, moved), 23, 234);
  g_assert_cmpuint (count_marks (editor, FL_MARK_GUIDE), ==, 1);
  g_assert_cmpuint (count_marks (editor, FL_MARK_GAP), ==, 2);
  point (editor, FL_POINTER_MOVE, POINT (57, 258), FL_CONTROL);
  assert_point (corner_of (editor, moved), 27, 238);
  g_assert_cmpuint (count_marks (editor, FL_MARK_GUIDE), ==, 0);
}

static void
test_drag_a_copy (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId a = add_step (editor, 0, 0, "A");

  drag (editor, POINT (40, 20), POINT (340, 20), FL_ALT);
  assert_point (corner_of (editor, a), 0, 0);
  assert_point (corner_of (editor, selected_id (editor)), 300, 0);
  run (editor, "undo");
  g_assert_cmpuint (fl_page_count (fl_editor_get_page (editor)), ==, 1);
}

static void
test_heavy_drag (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  const guint n_columns = 60;
  FlId link = FL_NO_ID;

  for (guint i = n_columns; i-- > 0;)
    {
      FlId upper = add_step (editor, i * 200, 0, "");

      link = add_link (editor, upper, add_step (editor, i * 200, 400, ""));
    }
  drag (editor, POINT (-50, -50), POINT (n_columns * 200, 100), 0);
  for (guint ending = 0; ending < 2; ending++)
    {
      point (editor, FL_POINTER_PRESS, POINT (40, 20), 0);
      point (editor, FL_POINTER_MOVE, POINT (-160, 120), 0);
      g_assert_cmpuint (item_of (editor, link)->connector.route.n_points, ==, 2);
      assert_point (item_of (editor, link)->connector.route.points[0], -130, 160);
      if (ending == 0)
        g_assert_false (fl_editor_tick (editor, G_USEC_PER_SEC));
      else
        point (editor, FL_POINTER_RELEASE, POINT (-160, 120), 0);
      g_assert_cmpuint (item_of (editor, link)->connector.route.n_points, >, 2);
      fl_editor_finish (editor);
    }
}

static void
test_resize (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId a = add_step (editor, 0, 0, "A");

  fl_editor_select (editor, a);
  drag (editor, POINT (140, 60), POINT (281, 70), FL_SHIFT);
  g_assert_true (fl_rect_equal (bounds_of (editor, a), (FlRect){ 0, 0, 280, 120 }));
  drag (editor, POINT (0, 25), POINT (900, 500), 0);
  g_assert_true (fl_rect_equal (bounds_of (editor, a), (FlRect){ 260, 0, 20, 120 }));
}

static void
test_connect (void)
{
  g_autoptr (FlEditor) editor = new_editor ();

  add_step (editor, 0, 0, "A");
  add_step (editor, 300, 200, "B");
  point (editor, FL_POINTER_MOVE, POINT (40, 20), 0);
  g_assert_cmpuint (count_marks (editor, FL_MARK_PORT), ==, 4);
  drag (editor, POINT (140, 30), POINT (340, 240), 0);
  g_assert_cmpint (find_link (editor, "A", "B")->connector.ends[FL_FROM].side, ==, FL_SIDE_RIGHT);
  g_assert_cmpint (find_link (editor, "A", "B")->connector.ends[FL_TO].side, ==, FL_SIDE_AUTO);

  drag (editor, fl_polyline_at (find_link (editor, "A", "B")->connector.route, 1).point, POINT (372, 262), 0);
  g_assert_cmpint (find_link (editor, "A", "B")->connector.ends[FL_TO].side, ==, FL_SIDE_BOTTOM);
  g_assert_false (find_link (editor, "A", "B")->connector.ends[FL_TO].has_at);

  drag (editor, POINT (370, 260), POINT (335, 261), 0);
  g_assert_cmpfloat (find_link (editor, "A", "B")->connector.ends[FL_TO].at, ==, 0.25);
  assert_point (fl_polyline_at (find_link (editor, "A", "B")->connector.route, 1).point, 335, 260);
}

static void
test_loop (void)
{
  g_autoptr (FlEditor) editor = new_editor ();

  add_step (editor, 0, 0, "A");
  drag (editor, POINT (140, 30), POINT (110, 30), 0);
  g_assert_null (find_link (editor, "A", "A"));
  drag (editor, POINT (140, 30), POINT (70, 0), 0);
  g_assert_nonnull (find_link (editor, "A", "A"));
}

static void
test_port_click_and_loose_end (void)
{
  g_autoptr (FlEditor) editor = new_editor ();

  add_step (editor, 0, 0, "A");
  double_click (editor, POINT (140, 30));
  type (editor, "B");
  g_assert_nonnull (find_link (editor, "A", "B"));

  drag (editor, POINT (70, 60), POINT (75, 300), 0);
  fl_editor_choose_shape (editor, NULL);
  g_assert_cmpuint (fl_page_count (fl_editor_get_page (editor)), ==, 3);

  drag (editor, POINT (70, 60), POINT (75, 300), 0);
  fl_editor_choose_shape (editor, fl_shape_find ("data"));
  type (editor, "C");
  fl_editor_choose_shape (editor, NULL);
  g_assert_nonnull (find_link (editor, "A", "C"));
  assert_point (corner_of (editor, selected_id (editor)), 0, 300);
  run (editor, "undo");
  g_assert_cmpuint (fl_page_count (fl_editor_get_page (editor)), ==, 3);
}

static void
test_drop_into_connector (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId a = add_step (editor, 0, 0, "A");

  add_link (editor, a, add_step (editor, 0, 400, "B"));
  g_assert_true (fl_editor_add_shape (editor, "document", &POINT (78, 200)));
  type (editor, "N");
  g_assert_nonnull (find_link (editor, "A", "N"));
  g_assert_nonnull (find_link (editor, "N", "B"));
  assert_point (centre_of (editor, selected_id (editor)), 70, 200);
  g_assert_false (fl_editor_add_shape (editor, "no such shape", NULL));
}

/* A connector with a level segment between two upright ones. */
static FlId
add_bent_link (FlEditor *editor)
{
  FlId a = add_step (editor, 0, 0, "A"), link = add_link (editor, a, add_step (editor, 400, 300, "B"));

  fl_editor_select (editor, link);
  fl_editor_set_side (editor, FL_FROM, FL_SIDE_BOTTOM);
  fl_editor_set_side (editor, FL_TO, FL_SIDE_TOP);
  return link;
}

static double
level_of (FlEditor *editor, FlId link)
{
  g_assert_cmpuint (item_of (editor, link)->connector.route.n_points, ==, 4);
  return item_of (editor, link)->connector.route.points[1].y;
}

static void
test_pin_segment (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId link = add_bent_link (editor);
  double home = level_of (editor, link);

  drag (editor, POINT (200, home), POINT (230, 252), 0);
  g_assert_cmpfloat (level_of (editor, link), ==, 250);
  drag (editor, POINT (200, 250), POINT (200, 110), 0);
  g_assert_cmpuint (item_of (editor, link)->connector.n_waypoints, ==, 1);

  run (editor, "select-all");
  drag (editor, POINT (40, 20), POINT (40, 120), 0);
  g_assert_cmpfloat (level_of (editor, link), ==, 210);

  fl_editor_select (editor, link);
  drag (editor, POINT (200, 210), POINT (200, home + 103), 0);
  g_assert_cmpuint (item_of (editor, link)->connector.n_waypoints, ==, 0);
  run (editor, "undo");
  run (editor, "reset-route");
  g_assert_cmpfloat (level_of (editor, link), ==, home + 100);
}

static void
test_slide_straight_line (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId a = add_step (editor, 0, 0, "A"), link = add_link (editor, a, add_step (editor, 0, 200, "B"));

  drag (editor, POINT (70, 130), POINT (110, 130), 0);
  g_assert_cmpuint (item_of (editor, link)->connector.route.n_points, ==, 2);
  assert_point (item_of (editor, link)->connector.route.points[0], 110, 60);
  drag (editor, POINT (110, 130), POINT (72, 130), 0);
  g_assert_false (item_of (editor, link)->connector.ends[FL_FROM].has_at);
}

static void
test_label (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId link = add_bent_link (editor);

  run_and_type (editor, "edit-text", "Maybe");
  fl_editor_finish (editor);
  drag (editor, fl_connector_label_centre (item_of (editor, link)), POINT (474, 270), 0);
  assert_point (fl_connector_label_centre (item_of (editor, link)), 470, 270);
  g_assert_cmpint (item_of (editor, link)->connector.label.state, ==, FL_LABEL_PINNED);
}

static void
test_dragged_line_never_kinks (void)
{
  for (int offset = 10; offset <= 90; offset += 10)
    {
      g_autoptr (FlEditor) editor = new_editor ();
      FlId from = add_step (editor, 0, 0, "A"), line = add_link (editor, from, add_step (editor, 400, 0, "B"));

      drag (editor, POINT (200, 30), POINT (200, 30 - offset), 0);

      FlPolyline route = item_of (editor, line)->connector.route;

      g_assert_cmpuint (route.n_points, ==, offset < 30 ? 2 : 4);
      g_assert_cmpfloat (route.points[1].y, <=, 30 - offset);
    }
}

static void
test_new_box_stays_near_the_loose_end (void)
{
  g_autoptr (FlEditor) editor = new_editor ();

  add_step (editor, 0, 0, "A");
  for (int row = 1; row <= 4; row++)
    add_step (editor, 0, 110 * row, "Wall");
  drag (editor, POINT (140, 30), POINT (200, 230), 0);
  fl_editor_choose_shape (editor, fl_shape_find ("process"));
  assert_point (corner_of (editor, selected_id (editor)), 200, 220);
}

static void
test_keys_hide_the_ports (void)
{
  g_autoptr (FlEditor) editor = new_editor ();

  add_step (editor, 0, 0, "A");
  click (editor, POINT (50, 30), 0);
  g_assert_cmpuint (count_marks (editor, FL_MARK_PORT), ==, 4);
  run (editor, "add-step-down");
  g_assert_cmpuint (count_marks (editor, FL_MARK_PORT), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/gestures/selection", test_selection);
  g_test_add_func ("/gestures/double-click", test_double_click);
  g_test_add_func ("/gestures/move", test_move);
  g_test_add_func ("/gestures/eight-directions", test_eight_directions);
  g_test_add_func ("/gestures/guides", test_guides);
  g_test_add_func ("/gestures/drag-a-copy", test_drag_a_copy);
  g_test_add_func ("/gestures/heavy-drag", test_heavy_drag);
  g_test_add_func ("/gestures/resize", test_resize);
  g_test_add_func ("/gestures/connect", test_connect);
  g_test_add_func ("/gestures/loop", test_loop);
  g_test_add_func ("/gestures/port-click-and-loose-end", test_port_click_and_loose_end);
  g_test_add_func ("/gestures/drop-into-connector", test_drop_into_connector);
  g_test_add_func ("/gestures/pin-segment", test_pin_segment);
  g_test_add_func ("/gestures/slide-straight-line", test_slide_straight_line);
  g_test_add_func ("/gestures/dragged-line-never-kinks", test_dragged_line_never_kinks);
  g_test_add_func ("/gestures/keys-hide-the-ports", test_keys_hide_the_ports);
  g_test_add_func ("/gestures/new-box-stays-near-the-loose-end", test_new_box_stays_near_the_loose_end);
  g_test_add_func ("/gestures/label", test_label);
  return g_test_run ();
}
