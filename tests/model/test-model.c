#include "fl-document.h"

static FlId
add_box (FlPage *page, const char *shape, FlId parent)
{
  FlItem draft = fl_box_draft (fl_shape_find (shape), (FlRect){ 0, 0, 100, 50 });

  draft.parent = parent;
  return fl_page_put (page, &draft)->id;
}

static FlId
link_boxes (FlPage *page, FlId from, FlId to)
{
  FlItem draft = fl_connector_draft ((FlEnd){ from }, (FlEnd){ to });

  return fl_page_put (page, &draft)->id;
}

static void
move_box (FlPage *page, FlId id, double x)
{
  FlItem draft = *fl_page_get (page, id);

  draft.box.bounds.x = x;
  fl_page_put (page, &draft);
}

static void
test_removal_takes_dependents_and_undo_returns_them (void)
{
  g_autoptr (FlDocument) document = fl_document_new ();
  FlPage *page = fl_document_add_page (document, &(FlPageInfo){ 0 });
  FlId holder = add_box (page, "container", FL_NO_ID), inner = add_box (page, "process", holder),
       outer = add_box (page, "process", FL_NO_ID);

  link_boxes (page, inner, outer);
  link_boxes (page, inner, inner);
  fl_document_begin (document, "Delete");
  fl_page_remove (page, holder);
  g_assert_true (fl_document_commit (document));
  g_assert_cmpuint (fl_page_count (page), ==, 1);
  g_assert_true (fl_document_undo (document));

  g_autoptr (GPtrArray) connectors = fl_page_connectors_of (page, inner);

  g_assert_cmpuint (connectors->len, ==, 2);
  g_assert_cmpuint (fl_page_count (page), ==, 5);
  g_assert_null (fl_page_check (page));
}

static void
test_revision_returns_with_undo (void)
{
  g_autoptr (FlDocument) document = fl_document_new ();
  FlPage *page = fl_document_add_page (document, &(FlPageInfo){ 0 });
  FlId box = add_box (page, "process", FL_NO_ID);

  fl_document_begin (document, "Move");
  move_box (page, box, 10);
  g_assert_cmpuint (fl_document_get_revision (document), !=, 0);
  move_box (page, box, 0);
  g_assert_false (fl_document_commit (document));
  g_assert_cmpuint (fl_document_get_revision (document), ==, 0);

  fl_document_begin (document, "Move");
  move_box (page, box, 10);
  move_box (page, box, 20);
  g_assert_cmpfloat (fl_document_original (document, page, box)->box.bounds.x, ==, 0);
  fl_document_commit (document);

  guint64 moved = fl_document_get_revision (document);

  fl_document_undo (document);
  g_assert_cmpuint (fl_document_get_revision (document), ==, 0);
  g_assert_false (fl_document_undo (document));
  fl_document_redo (document);
  g_assert_cmpuint (fl_document_get_revision (document), ==, moved);
  g_assert_cmpfloat (fl_page_get (page, box)->box.bounds.x, ==, 20);
}

static void
test_rollback_drops_a_new_page (void)
{
  g_autoptr (FlDocument) document = fl_document_new ();

  fl_document_begin (document, "Add Page");
  add_box (fl_document_add_page (document, &(FlPageInfo){ .name = "Two" }), "process", FL_NO_ID);
  fl_document_rollback (document);
  g_assert_cmpuint (fl_document_count_pages (document), ==, 0);
  g_assert_null (fl_document_undo_label (document));
}

static void
test_taken_key_is_replaced (void)
{
  g_autoptr (FlDocument) document = fl_document_new ();
  FlPage *page = fl_document_add_page (document, &(FlPageInfo){ 0 });
  FlItem draft = fl_box_draft (fl_shape_find ("process"), (FlRect){ 0, 0, 10, 10 });

  draft.key = "b1";
  g_assert_cmpstr (fl_page_put (page, &draft)->key, ==, "b1");
  g_assert_cmpstr (fl_page_put (page, &draft)->key, ==, "b2");
}

static void
test_every_shape_has_ports_on_its_outline (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  guint n_shapes;
  const FlShape *shapes = fl_shapes (&n_shapes);

  for (guint i = 0; i < n_shapes * 8; i++)
    {
      g_auto (FlFigure) figure = FL_FIGURE_INIT;
      FlRect bounds = { -30, 40, g_rand_double_range (rand, 20, 300), g_rand_double_range (rand, 20, 300) };
      FlItem box = fl_box_draft (&shapes[i % n_shapes], bounds);

      fl_box_figure (&box, &figure);
      g_assert_true (fl_rect_holds (fl_rect_inflate (bounds, 1), fl_path_bounds (&figure.outline)));
      g_assert_true (fl_rect_holds (fl_rect_inflate (bounds, FL_EPSILON), figure.inner));
      for (FlSide side = FL_SIDE_TOP; side <= FL_SIDE_LEFT; side++)
        g_assert_cmpfloat (
            fl_path_distance (&figure.outline, fl_box_port (&box, side, g_rand_double_range (rand, 0.1, 0.9))), <, 1);
    }
}

static void
test_colours (void)
{
  const char *cases[][2] = { { "#abc", "#aabbcc" },
                             { "#11223344", "#11223344" },
                             { "rgb(255, 0, 16)", "#ff0010" },
                             { "rgba(0,0,0,0.5)", "#00000080" },
                             { "None", "none" } };
  char buffer[FL_COLOR_TEXT_SIZE];
  FlColor color;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_true (fl_color_parse (cases[i][0], &color));
      g_assert_cmpstr (fl_color_format (color, buffer), ==, cases[i][1]);
    }
  g_assert_false (fl_color_parse ("#12345", &color));
  g_assert_false (fl_color_parse ("rgb(1,2)", &color));
}

static void
test_dark_fill_gets_light_text (void)
{
  FlItem box = fl_box_draft (fl_shape_find ("process"), (FlRect){ 0, 0, 10, 10 });

  box.style = (FlStyle){ FL_STYLE_FILL, .fill = 0x102040ff };
  g_assert_cmphex (fl_theme_resolve (fl_theme_default (), &box).text_color, ==, FL_COLOR_WHITE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/page/removal", test_removal_takes_dependents_and_undo_returns_them);
  g_test_add_func ("/page/taken-key", test_taken_key_is_replaced);
  g_test_add_func ("/document/revision", test_revision_returns_with_undo);
  g_test_add_func ("/document/rollback", test_rollback_drops_a_new_page);
  g_test_add_func ("/shape/ports", test_every_shape_has_ports_on_its_outline);
  g_test_add_func ("/style/colours", test_colours);
  g_test_add_func ("/theme/dark-fill", test_dark_fill_gets_light_text);
  return g_test_run ();
}
