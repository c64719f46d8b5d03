/* Arranging, holders, the clipboard, styles and pages. */
#include "driver.h"

static FlId
add_typed (FlEditor *editor, const char *shape, const FlPoint *centre, const char *text)
{
  fl_editor_add_shape (editor, shape, centre);
  type (editor, text);
  fl_editor_finish (editor);
  return selected_id (editor);
}

static void
test_align (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId a = add_box (editor, "process", (FlRect){ 0, 0, 100, 40 }, "A"), b = add_step (editor, 200, 50, "B"),
       c = add_step (editor, 60, 300, "C");

  run (editor, "select-all");
  run (editor, "align-right");
  run (editor, "distribute-vertically");
  assert_point (corner_of (editor, a), 240, 0);
  assert_point (corner_of (editor, b), 200, 140);
  assert_point (corner_of (editor, c), 200, 300);
  run (editor, "match-width");
  run (editor, "nudge-down");
  run (editor, "nudge-fine-left");
  g_assert_true (fl_rect_equal (bounds_of (editor, a), (FlRect){ 219, 10, 140, 40 }));
}

static void
test_stacking (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId a = add_step (editor, 0, 0, "A"), b = add_step (editor, 10, 10, "B"), c = add_step (editor, 20, 20, "C");

  fl_editor_select (editor, a);
  run (editor, "bring-forward");
  g_assert_true (item_of (editor, b)->z < item_of (editor, a)->z && item_of (editor, a)->z < item_of (editor, c)->z);
  run (editor, "bring-to-front");
  g_assert_cmpfloat (item_of (editor, a)->z, >, item_of (editor, c)->z);
  run (editor, "send-to-back");
  g_assert_cmpfloat (item_of (editor, a)->z, <, item_of (editor, b)->z);
}

static void
test_group (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId a = add_step (editor, 0, 0, "A"), b = add_step (editor, 200, 0, "B");

  run (editor, "select-all");
  run (editor, "group");

  FlId group = selected_id (editor);

  run (editor, "select-none");
  drag (editor, POINT (40, 20), POINT (40, 120), 0);
  assert_point (corner_of (editor, b), 200, 100);
  click (editor, POINT (40, 120), 0);
  g_assert_cmpuint (selected_id (editor), ==, a);
  run (editor, "nudge-left");
  g_assert_true (fl_rect_equal (bounds_of (editor, group), (FlRect){ -10, 100, 350, 60 }));
  run (editor, "select-parent");
  run (editor, "ungroup");
  g_assert_null (item_of (editor, group));
  g_assert_cmpuint (fl_editor_count_selected (editor), ==, 2);
}

static void
test_container (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId step = add_step (editor, 600, 0, "A"), holder = add_box (editor, "container", (FlRect){ 0, 0, 300, 200 }, "H");

  drag (editor, POINT (640, 20), POINT (240, 120), 0);
  g_assert_cmpuint (item_of (editor, step)->parent, ==, holder);
  g_assert_cmpfloat (bounds_of (editor, holder).width, ==, 380);
  drag (editor, POINT (40, 15), POINT (40, 115), 0);
  assert_point (corner_of (editor, step), 200, 200);

  fl_editor_select (editor, step);

  FlId next = run_and_type (editor, "add-step-down", "B");

  g_assert_true (fl_rect_holds (bounds_of (editor, holder), bounds_of (editor, next)));
  drag (editor, POINT (240, 220), POINT (840, 220), 0);
  g_assert_cmpuint (item_of (editor, step)->parent, ==, FL_NO_ID);

  fl_editor_select (editor, next);
  for (guint i = 0; i < 12; i++)
    run (editor, "nudge-right");
  g_assert_cmpuint (item_of (editor, next)->parent, ==, FL_NO_ID);
}

static void
assert_pool (FlEditor *editor, const FlId *lanes, guint n_lanes)
{
  for (guint i = 1; i < n_lanes; i++)
    {
      FlRect above = bounds_of (editor, lanes[i - 1]);

      assert_point (corner_of (editor, lanes[i]), above.x, fl_rect_bottom (above));
      g_assert_cmpfloat (bounds_of (editor, lanes[i]).width, ==, above.width);
    }
}

static void
test_lanes (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId one = add_typed (editor, "lane", &POINT (400, 80), "1"), two = add_typed (editor, "lane", NULL, "2"),
       three = run_and_type (editor, "add-lane", "3");
  FlId a = add_typed (editor, "process", &POINT (700, 60), "A"), b = run_and_type (editor, "add-step-down", "B");

  g_assert_cmpuint (item_of (editor, b)->parent, ==, two);
  assert_point (centre_of (editor, b), 700, 240);
  run_and_type (editor, "add-step-right", "C");
  g_assert_cmpfloat (bounds_of (editor, one).width, ==, 1010);
  assert_pool (editor, (FlId[]){ one, two, three }, 3);

  drag (editor, POINT (15, 30), POINT (60, 230), 0);
  assert_pool (editor, (FlId[]){ two, one, three }, 3);
  assert_point (centre_of (editor, a), 700, 240);
  assert_point (centre_of (editor, b), 700, 80);

  drag (editor, POINT (100, 320), POINT (100, 400), 0);
  g_assert_cmpfloat (bounds_of (editor, one).height, ==, 240);
  run (editor, "move-lane-earlier");
  assert_pool (editor, (FlId[]){ one, two, three }, 3);

  fl_editor_select (editor, two);
  run (editor, "delete");
  g_assert_null (item_of (editor, b));
  assert_pool (editor, (FlId[]){ one, three }, 2);
}

static void
test_paste (void)
{
  g_autoptr (FlEditor) editor = new_editor (), other = new_editor ();
  FlId a = add_step (editor, 0, 0, "A"), b = add_step (editor, 0, 200, "B");

  add_link (editor, a, b);
  add_link (editor, b, add_step (editor, 400, 200, "C"));
  fl_editor_select (editor, a);
  click (editor, POINT (40, 220), FL_SHIFT);

  g_autoptr (FlDocument) excerpt = fl_editor_excerpt (editor);

  fl_editor_paste (other, excerpt, &POINT (570, 630));
  g_assert_cmpuint (fl_page_count (fl_editor_get_page (other)), ==, 3);
  assert_point (find_link (other, "A", "B")->connector.route.points[0], 570, 560);
  for (guint copy = 1; copy <= 2; copy++)
    {
      fl_editor_paste (editor, excerpt, NULL);
      g_assert_cmpfloat (fl_editor_get_selection_bounds (editor).x, ==, 20 * copy);
    }
}

static void
test_duplicate_container (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId holder = add_box (editor, "container", (FlRect){ 0, 0, 300, 200 }, "H"),
       step = add_typed (editor, "process", &POINT (150, 110), "A");

  fl_editor_select (editor, holder);
  run (editor, "duplicate");
  g_assert_cmpuint (fl_page_count (fl_editor_get_page (editor)), ==, 4);
  g_assert_cmpuint (item_of (editor, step)->parent, ==, holder);
  g_assert_cmpuint (fl_editor_get_selected (editor)->parent, ==, FL_NO_ID);
}

static void
test_styles (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId step = add_step (editor, 0, 0, "Some words"),
       decision = add_box (editor, "decision", (FlRect){ 0, 400, 140, 80 }, "B"),
       link = add_link (editor, step, decision);

  run (editor, "select-all");
  fl_editor_set_style (
      editor, &(FlStyle){ .set = FL_STYLE_FONT_SIZE | FL_STYLE_END_ARROW, .font_size = 40, .end_arrow = FL_ARROW_DOT },
      0);
  g_assert_cmpuint (item_of (editor, step)->style.set, ==, FL_STYLE_FONT_SIZE);
  g_assert_cmpint (item_of (editor, link)->style.end_arrow, ==, FL_ARROW_DOT);
  g_assert_cmpfloat (bounds_of (editor, step).width * bounds_of (editor, step).height, >, 140 * 60);

  fl_editor_select (editor, decision);
  run (editor, "reset-style");
  run (editor, "copy-style");
  fl_editor_select (editor, step);
  run (editor, "paste-style");
  g_assert_cmpuint (item_of (editor, step)->style.set, ==, FL_STYLE_FILL | FL_STYLE_STROKE);
  g_assert_cmpuint (item_of (editor, step)->style.fill, ==, fl_theme_default ()->roles[FL_ROLE_DECISION].fill);
}

static void
test_pages (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlDocument *document = fl_editor_get_document (editor);
  FlId step = add_step (editor, 0, 0, "A");

  g_assert_false (fl_editor_can_run (editor, fl_command_find ("delete-page")));
  run (editor, "duplicate-page");
  g_assert_cmpuint (find_text (editor, "A")->id, !=, step);
  fl_editor_rename_page (editor, 1, "Copy");
  fl_editor_move_page (editor, 1, 0);
  g_assert_cmpuint (fl_editor_get_page_position (editor), ==, 0);
  g_assert_cmpstr (fl_document_get_contents (document)->pages[0].name, ==, "Copy");
  run (editor, "delete-page");
  g_assert_nonnull (item_of (editor, step));
  run (editor, "undo");
  g_assert_null (item_of (editor, step));
}

static void
test_container_hides_nothing (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId step = add_step (editor, 0, 0, "A");

  fl_editor_add_shape (editor, "container", &POINT (200, 130));
  g_assert_cmpuint (item_of (editor, step)->parent, ==, FL_NO_ID);
  g_assert_cmpfloat (item_of (editor, step)->z, >, item_of (editor, selected_id (editor))->z);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/structure/align", test_align);
  g_test_add_func ("/structure/stacking", test_stacking);
  g_test_add_func ("/structure/group", test_group);
  g_test_add_func ("/structure/container", test_container);
  g_test_add_func ("/structure/container-hides-nothing", test_container_hides_nothing);
  g_test_add_func ("/structure/lanes", test_lanes);
  g_test_add_func ("/structure/paste", test_paste);
  g_test_add_func ("/structure/duplicate-container", test_duplicate_container);
  g_test_add_func ("/structure/styles", test_styles);
  g_test_add_func ("/structure/pages", test_pages);
  return g_test_run ();
}
