#include "driver.h"

#define FRAME (G_USEC_PER_SEC / 60)

static const FlRect wall = { 300, -200, 40, 500 };

/* Sends a connected box to the far side of a wall that stands in a lane. No frame of the glide has been shown. */
static FlId
set_off (FlEditor *editor)
{
  add_box (editor, "lane", (FlRect){ 200, -400, 800, 900 }, "Lane");
  add_box (editor, "process", wall, "Wall");

  FlId box = add_step (editor, 0, 0, "Traveller");

  add_link (editor, box, add_step (editor, -300, 0, "Home"));
  fl_editor_set_animates (editor, TRUE);
  fl_editor_select (editor, box);
  run (editor, "send-to");
  point (editor, FL_POINTER_MOVE, POINT (570, 30), 0);
  g_assert_cmpuint (count_marks (editor, FL_MARK_PATH), ==, 1);
  g_assert_cmpuint (count_marks (editor, FL_MARK_GHOST), ==, 1);
  fl_editor_pointer (editor, &(FlPointerEvent){ FL_POINTER_PRESS, POINT (570, 30), .clicks = 1 });
  return box;
}

static void
test_glides_round_the_wall_with_its_line (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId box = set_off (editor);
  guint n_frames = 0;

  while (fl_editor_tick (editor, ++n_frames * FRAME))
    {
      FlPolyline route = find_link (editor, "Traveller", "Home")->connector.route;

      g_assert_false (fl_rect_overlaps (bounds_of (editor, box), wall));
      g_assert_true (fl_rect_contains (bounds_of (editor, box), route.points[0]));
    }
  g_assert_cmpuint (n_frames, >, 20);
  assert_point (corner_of (editor, box), 500, 0);
  g_assert_cmpuint (selected_id (editor), ==, box);
  g_assert_cmpuint (item_of (editor, box)->parent, ==, find_text (editor, "Lane")->id);
  run (editor, "undo");
  assert_point (corner_of (editor, box), 0, 0);
}

static void
test_escape_brings_it_back (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId box = set_off (editor);
  g_autofree char *before = saved_text (fl_editor_get_document (editor));

  fl_editor_tick (editor, FRAME);
  fl_editor_tick (editor, 20 * FRAME);
  g_assert_cmpfloat (corner_of (editor, box).x, >, 0);
  g_assert_true (fl_editor_key (editor, FL_KEY_ESCAPE, 0));

  g_autofree char *after = saved_text (fl_editor_get_document (editor));

  g_assert_cmpstr (after, ==, before);
}

static void
test_a_save_on_the_way_finds_it_arrived (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId box = set_off (editor);

  fl_editor_tick (editor, FRAME);
  fl_editor_finish (editor);
  assert_point (corner_of (editor, box), 500, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/send/glide", test_glides_round_the_wall_with_its_line);
  g_test_add_func ("/send/escape", test_escape_brings_it_back);
  g_test_add_func ("/send/save", test_a_save_on_the_way_finds_it_arrived);
  return g_test_run ();
}
