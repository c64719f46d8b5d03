/* Drawing and changing a flow by commands. */
#include "driver.h"
#include "fl-find.h"

static void
assert_shape (FlEditor *editor, const char *text, const char *shape)
{
  g_assert_cmpstr (find_text (editor, text)->box.shape->name, ==, shape);
}

static double
gap_below (FlEditor *editor, FlId upper, FlId lower)
{
  return bounds_of (editor, lower).y - fl_rect_bottom (bounds_of (editor, upper));
}

static void
test_steps_line_up (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  const char *texts[] = { "Start",
                          "Read the order and all of the papers that came with it, and then read them once more",
                          "Is it valid?", "Ship", "End" };
  FlId ids[G_N_ELEMENTS (texts)];

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    ids[i] = run_and_type (editor, i == 0 ? "edit-text" : "add-step-down", texts[i]);
  fl_editor_finish (editor);
  for (guint i = 1; i < G_N_ELEMENTS (texts); i++)
    {
      g_assert_cmpfloat (centre_of (editor, ids[i]).x, ==, centre_of (editor, ids[0]).x);
      g_assert_cmpfloat (gap_below (editor, ids[i - 1], ids[i]), ==, 50);
      g_assert_cmpuint (find_link (editor, texts[i - 1], texts[i])->connector.route.n_points, ==, 2);
    }
  g_assert_cmpfloat (bounds_of (editor, ids[1]).height, >, 60);
  assert_shape (editor, "Start", "terminator");
  assert_shape (editor, "Ship", "process");
}

static void
test_question (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId question = run_and_type (editor, "edit-text", "Valid? \n");

  g_assert_true (fl_editor_key (editor, FL_KEY_ESCAPE, 0));
  assert_shape (editor, "Valid?", "decision");
  run (editor, "undo");
  assert_shape (editor, "Valid?", "process");
  run (editor, "redo");

  const char *commands[] = { "add-step-down", "add-step-right", "add-step-left" }, *labels[] = { "Yes", "No", "" };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      fl_editor_select (editor, question);
      run_and_type (editor, commands[i], commands[i]);
      g_assert_cmpstr (find_link (editor, "Valid?", commands[i])->text.string, ==, labels[i]);
    }
}

static void
test_old_step_keeps_shape (void)
{
  g_autoptr (FlEditor) editor = new_editor ();

  fl_editor_select (editor, add_step (editor, 0, 0, "Why"));
  run_and_type (editor, "edit-text", "?");
  fl_editor_finish (editor);
  assert_shape (editor, "Why?", "process");
}

static void
test_undo_returns_to_the_step_before (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId first = run_and_type (editor, "edit-text", "A"), second = run_and_type (editor, "add-step-down", "B");

  run (editor, "undo");
  g_assert_cmpuint (fl_page_count (fl_editor_get_page (editor)), ==, 1);
  g_assert_cmpuint (selected_id (editor), ==, first);
  run (editor, "redo");
  g_assert_cmpuint (selected_id (editor), ==, second);
  g_assert_nonnull (find_link (editor, "A", "B"));
}

static void
test_room (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId source = add_step (editor, 0, 0, "A"), stranger = add_step (editor, 20, 120, "X"),
       friend = add_step (editor, 300, 120, "Y");

  add_link (editor, stranger, friend);
  fl_editor_select (editor, source);
  assert_point (corner_of (editor, run_and_type (editor, "add-step-down", "B")), 0, 110);
  assert_point (corner_of (editor, stranger), 20, 220);
  assert_point (corner_of (editor, friend), 300, 220);

  fl_editor_select (editor, source);
  assert_point (corner_of (editor, run_and_type (editor, "add-step-down", "C")), 200, 110);
}

static void
test_locked_box_is_not_pushed (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId source = add_step (editor, 0, 0, "A"), locked = add_step (editor, 0, 120, "X");

  fl_editor_select (editor, locked);
  run (editor, "lock");
  g_assert_false (fl_editor_can_run (editor, fl_command_find ("delete")));
  fl_editor_select (editor, source);
  run (editor, "add-step-down");
  assert_point (corner_of (editor, locked), 0, 120);
  assert_no_overlaps (editor);
}

static void
test_steps_never_overlap (void)
{
  static const char *const moves[] = {
    "add-step-up", "add-step-right", "add-step-down", "add-step-left",  "go-up",
    "go-right",    "go-down",        "go-left",       "next-connector", "insert-step"
  };
  static const char *const texts[] = { "Go", "Has the customer paid for all of it?",
                                       "Write to the customer to say that the order is late and why that is so" };

  for (guint seed = 0; seed < 8; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (FlEditor) editor = new_editor ();

      for (guint i = 0; i < 100; i++)
        {
          fl_editor_run (editor, fl_command_find (moves[g_rand_int_range (random, 0, G_N_ELEMENTS (moves))]));
          if (fl_editor_get_typing (editor))
            type (editor, texts[g_rand_int_range (random, 0, G_N_ELEMENTS (texts))]);
          fl_editor_finish (editor);
          assert_no_overlaps (editor);
        }
    }
}

static void
test_insert_and_remove (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId a = run_and_type (editor, "edit-text", "A?"), b = run_and_type (editor, "add-step-down", "B"),
       c = run_and_type (editor, "add-step-down", "C");
  FlPoint last = corner_of (editor, c);

  fl_editor_select (editor, a);
  run (editor, "next-connector");

  FlId inserted = run_and_type (editor, "insert-step", "N");

  g_assert_cmpstr (find_link (editor, "A?", "N")->text.string, ==, "Yes");
  g_assert_nonnull (find_link (editor, "N", "B"));
  g_assert_null (find_link (editor, "A?", "B"));
  g_assert_cmpfloat (gap_below (editor, a, inserted), ==, 50);
  g_assert_cmpfloat (gap_below (editor, inserted, b), ==, 50);
  g_assert_cmpfloat (gap_below (editor, b, c), ==, 50);

  run (editor, "remove-step");
  g_assert_cmpstr (find_link (editor, "A?", "B")->text.string, ==, "Yes");
  assert_point (corner_of (editor, c), last.x, last.y);
  g_assert_cmpuint (selected_id (editor), ==, a);
}

static void
test_walk_and_link (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId top = add_step (editor, 0, 0, "Reread"), middle = add_step (editor, 0, 200, "Read order"),
       far = add_step (editor, 50000, 260, "Far");

  fl_editor_select (editor, top);
  run (editor, "go-down");
  g_assert_cmpuint (selected_id (editor), ==, middle);
  run (editor, "go-left");
  g_assert_cmpuint (selected_id (editor), ==, middle);
  run (editor, "go-right");
  g_assert_cmpuint (selected_id (editor), ==, far);

  g_autoptr (GPtrArray) targets = fl_editor_list_link_targets (editor, "READ", 5);

  g_assert_cmpuint (targets->len, ==, 2);
  g_assert_cmpuint (((const FlItem *) targets->pdata[0])->id, ==, middle);
  fl_editor_link (editor, middle);
  run (editor, "next-connector");
  run (editor, "cycle-end-side");
  run (editor, "cycle-end-side");
  g_assert_cmpint (find_link (editor, "Far", "Read order")->connector.ends[FL_TO].side, ==, FL_SIDE_RIGHT);
  run (editor, "reverse");
  g_assert_cmpint (find_link (editor, "Read order", "Far")->connector.ends[FL_FROM].side, ==, FL_SIDE_RIGHT);
  run (editor, "next-connector");
  g_assert_cmpuint (selected_id (editor), ==, far);
}

static gboolean
interrupts (FlEditor *editor, const char *name)
{
  return fl_editor_interrupts_typing (editor, fl_command_find (name));
}

static void
test_sideways_while_typing (void)
{
  g_autoptr (FlEditor) editor = new_editor ();

  run_and_type (editor, "edit-text", "two words");
  g_assert_true (interrupts (editor, "add-step-right"));
  g_assert_false (interrupts (editor, "add-step-left"));
  fl_editor_set_typing_range (editor, 4, 4);
  fl_editor_set_typing_range (editor, 9, 9);
  g_assert_false (interrupts (editor, "add-step-right"));
  g_assert_true (interrupts (editor, "add-step-down"));
  run_and_type (editor, "add-step-down", "שלום");
  g_assert_false (interrupts (editor, "add-step-right"));
  g_assert_true (interrupts (editor, "add-step-left"));
}

static void
test_rows_survive (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId question = run_and_type (editor, "edit-text", "A?"), yes = run_and_type (editor, "add-step-down", "B");

  fl_editor_select (editor, question);

  FlId no = run_and_type (editor, "add-step-right", "C"), below = run_and_type (editor, "add-step-down", "D?");

  fl_editor_finish (editor);
  g_assert_cmpfloat (centre_of (editor, below).y, ==, centre_of (editor, yes).y);
  g_assert_cmpfloat (centre_of (editor, no).y, ==, centre_of (editor, question).y);
  g_assert_cmpfloat (gap_below (editor, question, yes), ==, 50);
}

static void
test_lane_is_filled_from_its_start (void)
{
  g_autoptr (FlEditor) editor = new_editor ();

  fl_editor_add_shape (editor, "lane", &POINT (400, 80));

  FlId lane = selected_id (editor), first = run_and_type (editor, "add-step-right", "A");

  assert_point (corner_of (editor, first), 70, 50);
  g_assert_cmpuint (item_of (editor, first)->parent, ==, lane);

  /* A taller shape in a second row leaves the first row where it is. */
  FlId second = run_and_type (editor, "add-step-down", "B?");

  fl_editor_finish (editor);
  assert_point (corner_of (editor, first), 70, 50);
  g_assert_cmpuint (item_of (editor, second)->parent, ==, lane);
  fl_editor_select (editor, lane);
  assert_point (corner_of (editor, run_and_type (editor, "add-step-right", "C")), 270, 50);
}

static void
test_note_is_no_branch (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId note = add_box (editor, "note", (FlRect){ -900, 0, 140, 80 }, "Why");

  run_and_type (editor, "edit-text", "A?");
  fl_editor_link (editor, note);
  g_assert_cmpstr (find_link (editor, "A?", "Why")->text.string, ==, "");
  g_assert_cmpint (find_link (editor, "A?", "Why")->style.dash, ==, FL_DASH_DASHED);
  run_and_type (editor, "add-step-down", "B");
  g_assert_cmpstr (find_link (editor, "A?", "B")->text.string, ==, "Yes");
}

static void
test_follow_the_flow (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId last = add_step (editor, 0, 0, "C"), middle = add_step (editor, 300, 200, "B"),
       first = add_step (editor, 0, 400, "A");
  const char *commands[] = { "go-to-start", "go-on", "go-on", "go-on", "go-back" };
  FlId reached[] = { first, middle, last, last, middle };

  add_link (editor, first, middle);
  add_link (editor, middle, last);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      run (editor, commands[i]);
      g_assert_cmpuint (selected_id (editor), ==, reached[i]);
    }
  run (editor, "next-connector");
  run (editor, "go-on");
  g_assert_cmpuint (selected_id (editor), ==, last);
}

static void
assert_one_span (const FlItem *item, guint start, guint end)
{
  g_assert_cmpuint (item->text.n_spans, ==, 1);
  g_assert_cmpuint (item->text.spans[0].start, ==, start);
  g_assert_cmpuint (item->text.spans[0].end, ==, end);
  g_assert_true (item->text.spans[0].style.bold);
}

static void
test_spans (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId id = run_and_type (editor, "edit-text", "one ");

  run_and_type (editor, "bold", "tw");
  type (editor, "o");
  run_and_type (editor, "bold", " three");
  assert_one_span (item_of (editor, id), 4, 7);
  fl_editor_type (editor, 0, 3, "1");
  fl_editor_finish (editor);
  assert_one_span (item_of (editor, id), 2, 5);
  g_assert_cmpuint (fl_editor_replace_all (editor, &(FlQuery){ "TWO" }, "zwölf"), ==, 1);
  assert_one_span (item_of (editor, id), 2, 8);
  run (editor, "bold");
  g_assert_cmpuint (item_of (editor, id)->text.n_spans, ==, 0);
  g_assert_true (item_of (editor, id)->style.bold);
}

static void
test_text_limit (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  g_autofree char *text = g_strnfill (FL_MAX_TEXT_BYTES, 'x');

  run_and_type (editor, "edit-text", "a");
  g_assert_false (fl_editor_type (editor, 1, 1, text));
  g_assert_cmpstr (fl_editor_get_typing (editor)->text.string, ==, "a");
}

static void
test_find (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId lower = add_step (editor, 0, 200, "Öl (1)"), upper = add_step (editor, 0, 0, "öl (1) öl (1)");
  FlQuery query = { "öl (1)" };

  run (editor, "add-page");

  FlId other = add_step (editor, 0, 0, "ÖL (1)");

  g_assert_cmpuint (fl_editor_find (editor, &query, FL_FIND_HERE).position, ==, 3);
  g_assert_cmpuint (fl_editor_find (editor, &query, FL_FIND_NEXT).count, ==, 3);
  g_assert_cmpuint (selected_id (editor), ==, upper);
  fl_editor_replace (editor, &query, "\\0");
  g_assert_cmpstr (item_of (editor, upper)->text.string, ==, "\\0 \\0");
  g_assert_cmpuint (selected_id (editor), ==, lower);
  fl_editor_find (editor, &query, FL_FIND_PREVIOUS);
  g_assert_cmpuint (selected_id (editor), ==, other);
  g_assert_cmpuint (fl_editor_find (editor, &(FlQuery){ "öl", TRUE }, FL_FIND_HERE).count, ==, 0);
  g_assert_cmpuint (fl_editor_replace_all (editor, &query, "Gas"), ==, 2);
  g_assert_cmpuint (selected_id (editor), ==, other);
}

static void
test_no_room_is_made_in_a_huge_flow (void)
{
  g_autoptr (FlEditor) editor = new_editor ();
  FlId first = add_step (editor, 0, 0, "First"), last = add_step (editor, 0, 110, "Second");

  fl_editor_begin (editor, "Build");

  FlId link = add_link (editor, first, last);

  for (guint i = 2; i < 600; i++)
    {
      FlId previous = last;

      last = add_step (editor, 0, i * 110.0, "Step");
      add_link (editor, previous, last);
    }
  fl_editor_commit (editor);

  FlPoint end = corner_of (editor, last);

  fl_editor_select (editor, link);
  run_and_type (editor, "insert-step", "New");
  fl_editor_finish (editor);
  assert_point (corner_of (editor, last), end.x, end.y);
  g_assert_nonnull (find_link (editor, "New", "Second"));
  assert_no_overlaps (editor);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/keyboard/steps-line-up", test_steps_line_up);
  g_test_add_func ("/keyboard/question", test_question);
  g_test_add_func ("/keyboard/old-step-keeps-shape", test_old_step_keeps_shape);
  g_test_add_func ("/keyboard/undo-returns-to-the-step-before", test_undo_returns_to_the_step_before);
  g_test_add_func ("/keyboard/room", test_room);
  g_test_add_func ("/keyboard/locked-box-is-not-pushed", test_locked_box_is_not_pushed);
  g_test_add_func ("/keyboard/steps-never-overlap", test_steps_never_overlap);
  g_test_add_func ("/keyboard/insert-and-remove", test_insert_and_remove);
  g_test_add_func ("/keyboard/walk-and-link", test_walk_and_link);
  g_test_add_func ("/keyboard/sideways-while-typing", test_sideways_while_typing);
  g_test_add_func ("/keyboard/rows-survive", test_rows_survive);
  g_test_add_func ("/keyboard/lane-is-filled-from-its-start", test_lane_is_filled_from_its_start);
  g_test_add_func ("/keyboard/note-is-no-branch", test_note_is_no_branch);
  g_test_add_func ("/keyboard/follow-the-flow", test_follow_the_flow);
  g_test_add_func ("/keyboard/spans", test_spans);
  g_test_add_func ("/keyboard/text-limit", test_text_limit);
  g_test_add_func ("/keyboard/find", test_find);
  g_test_add_func ("/keyboard/no-room-is-made-in-a-huge-flow", test_no_room_is_made_in_a_huge_flow);
  return g_test_run ();
}
