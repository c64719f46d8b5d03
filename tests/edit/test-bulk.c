/* An edit that is made in another thread gives what it would have given at once. */
#include "driver.h"
#include "fl-bulk.h"
#include "fl-find.h"

#define COLUMNS 40
#define N_BOXES 1040

typedef struct
{
  FlEditor *editor;
  FlBulk *bulk; /* the latest */
  char *before;
} Fixture;

static FlEditor *
new_selected_chart (void)
{
  FlEditor *editor = new_editor ();
  FlPage *page = fl_editor_get_page (editor);
  FlId above[COLUMNS] = { FL_NO_ID };

  fl_editor_begin (editor, "Build");
  for (guint i = 0; i < N_BOXES; i++)
    {
      guint row = i / COLUMNS, column = i % COLUMNS;
      FlItem box =
          fl_box_draft (fl_shape_find ("process"), (FlRect){ column * 300.0 + i % 3 * 20, row * 200.0, 120, 60 });

      box.text.string = i % 2 ? "Check the order" : "Send the order";

      FlId id = fl_page_put (page, &box)->id;
      FlItem link = fl_connector_draft ((FlEnd){ .box = above[column] }, (FlEnd){ .box = id });

      if (row > 0)
        fl_page_put (page, &link);
      above[column] = id;
    }
  fl_editor_commit (editor);
  run (editor, "select-all");
  return editor;
}

static void
on_bulk_edit (Fixture *fixture, FlBulk *bulk)
{
  g_clear_pointer (&fixture->bulk, fl_bulk_unref);
  fixture->bulk = fl_bulk_ref (bulk);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->editor = new_selected_chart ();
  fixture->before = saved_text (fl_editor_get_document (fixture->editor));
  g_signal_connect_swapped (fixture->editor, "bulk-edit", G_CALLBACK (on_bulk_edit), fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_object_unref (fixture->editor);
  fl_bulk_unref (fixture->bulk);
  g_free (fixture->before);
}

static gboolean
holds (FlEditor *editor, const char *file)
{
  g_autofree char *text = saved_text (fl_editor_get_document (editor));

  return g_str_equal (text, file);
}

static void
enlarge_text (FlEditor *editor)
{
  fl_editor_set_style (editor, &(FlStyle){ FL_STYLE_FONT_SIZE, .font_size = 26 }, 0);
}

static void
reshape (FlEditor *editor)
{
  fl_editor_set_shape (editor, fl_shape_find ("decision"));
}

static void
make_diagonal (FlEditor *editor)
{
  fl_editor_set_routing (editor, FL_ROUTING_DIAGONAL);
}

static void
reverse (FlEditor *editor)
{
  run (editor, "reverse");
}

static void
paste (FlEditor *editor)
{
  g_autoptr (FlDocument) excerpt = fl_editor_excerpt (editor);

  fl_editor_paste (editor, excerpt, &POINT (30000, 0));
}

static void
replace_all (FlEditor *editor)
{
  g_assert_cmpuint (fl_editor_replace_all (editor, &(FlQuery){ "order" }, "invoice"), ==, N_BOXES);
}

typedef struct
{
  const char *path;
  void (*edit) (FlEditor *editor);
} Case;

static void
test_same_result (Fixture *fixture, gconstpointer data)
{
  const Case *test = data;
  g_autoptr (FlEditor) direct = new_selected_chart ();

  test->edit (direct);
  test->edit (fixture->editor);
  g_assert_true (holds (fixture->editor, fixture->before));
  fl_bulk_wait (fixture->bulk);
  fl_editor_end_bulk (fixture->editor, fixture->bulk, TRUE);

  g_autofree char *expected = saved_text (fl_editor_get_document (direct));

  g_assert_false (g_str_equal (expected, fixture->before));
  g_assert_true (holds (fixture->editor, expected));
  g_assert_true (
      fl_rect_equal (fl_editor_get_selection_bounds (fixture->editor), fl_editor_get_selection_bounds (direct)));
  g_assert_cmpstr (fl_document_undo_label (fl_editor_get_document (fixture->editor)), ==,
                   fl_document_undo_label (fl_editor_get_document (direct)));
  run (fixture->editor, "undo");
  g_assert_true (holds (fixture->editor, fixture->before));
  run (fixture->editor, "redo");
  g_assert_true (holds (fixture->editor, expected));
}

static void
test_cancel (Fixture *fixture, gconstpointer by_undo)
{
  reshape (fixture->editor);
  fl_bulk_wait (fixture->bulk);
  if (by_undo)
    run (fixture->editor, "undo");
  fl_editor_end_bulk (fixture->editor, fixture->bulk, by_undo != NULL);
  g_assert_true (holds (fixture->editor, fixture->before));
  g_assert_null (fl_document_redo_label (fl_editor_get_document (fixture->editor)));
}

static void
test_next_command_comes_after (Fixture *fixture, gconstpointer data)
{
  paste (fixture->editor);
  fl_bulk_wait (fixture->bulk);
  run (fixture->editor, "delete");
  fl_editor_end_bulk (fixture->editor, fixture->bulk, TRUE);
  g_assert_true (holds (fixture->editor, fixture->before));
  run (fixture->editor, "undo");
  g_assert_cmpstr (fl_document_undo_label (fl_editor_get_document (fixture->editor)), ==, "Paste");
}

/* The lines to the boxes that stay make the drag a slow one from the start. */
static void
test_drop (Fixture *fixture, gconstpointer data)
{
  FlEditor *editor = fixture->editor;
  g_autoptr (FlEditor) direct = new_selected_chart ();
  FlEditor *both[] = { editor, direct };

  for (guint i = 0; i < G_N_ELEMENTS (both); i++)
    {
      run (both[i], "select-none");
      drag (both[i], POINT (-100, 150), POINT (13000, 3300), 0);
      drag (both[i], POINT (80, 230), POINT (180, 330), FL_CONTROL);
    }
  assert_point (corner_of (editor, fl_page_find (fl_editor_get_page (editor), "b41")->id), 120, 300);
  fl_bulk_wait (fixture->bulk);
  fl_editor_end_bulk (editor, fixture->bulk, TRUE);

  g_autofree char *expected = saved_text (fl_editor_get_document (direct));

  g_assert_true (holds (editor, expected));
  run (editor, "undo");
  g_assert_true (holds (editor, fixture->before));
}

int
main (int argc, char **argv)
{
  static const Case cases[] = {
    { "/bulk/style", enlarge_text }, { "/bulk/shape", reshape }, { "/bulk/routing", make_diagonal },
    { "/bulk/command", reverse },    { "/bulk/paste", paste },   { "/bulk/replace-all", replace_all },
  };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add (cases[i].path, Fixture, &cases[i], set_up, test_same_result, tear_down);
  g_test_add ("/bulk/cancel", Fixture, NULL, set_up, test_cancel, tear_down);
  g_test_add ("/bulk/undo-cancels", Fixture, "undo", set_up, test_cancel, tear_down);
  g_test_add ("/bulk/next-command-comes-after", Fixture, NULL, set_up, test_next_command_comes_after, tear_down);
  g_test_add ("/bulk/drop", Fixture, NULL, set_up, test_drop, tear_down);
  return g_test_run ();
}
