#include <string.h>

#include "fl-file.h"
#include "native/fl-native.h"

/* The texts below use ' for ". */
#define CHART(page) "{'format': 'flowline', 'version': 1, 'pages': [{\n" page "}]}"
#define BOX(id, more) "{'id': '" id "', 'x': 0, 'y': 0, 'width': 9, 'height': 9" more "}"
#define HOLDER(id, parent) BOX (id, ", 'shape': 'group', 'parent': '" parent "'")
#define LINE(more) "{'id': 'c', 'from': {'x': 0, 'y': 0}, 'to': {'x': 9, 'y': 9}" more "}"

static FlDocument *
read_bytes (GBytes *bytes, GError **error)
{
  const FlFormat *format = NULL;

  return fl_format_read (&(FlSource){ "chart.flowline", bytes }, &format, error);
}

static FlDocument *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (g_strdelimit (g_strdup (text), "'", '"'), strlen (text));

  return read_bytes (bytes, error);
}

static GBytes *
load_sample (void)
{
  return fl_file_load (g_test_get_filename (G_TEST_DIST, "fuzz/seeds/flowline/every-field.flowline", NULL), NULL);
}

static void
test_sample_is_written_back_exactly (void)
{
  g_autoptr (GBytes) sample = load_sample ();
  g_autoptr (FlDocument) document = read_bytes (sample, NULL);
  g_autoptr (GBytes) written = fl_native_serialize (document);

  g_assert_true (g_bytes_equal (sample, written));
}

static void
test_sample_means_what_it_says (void)
{
  g_autoptr (GBytes) sample = load_sample ();
  g_autoptr (FlDocument) document = read_bytes (sample, NULL);
  FlPage *page = fl_document_get_page (document, 0);
  const FlItem *box = fl_page_find (page, "read"), *line = fl_page_find (page, "c1");
  FlStyleFields used = box->style.set | line->style.set | fl_page_find (page, "lane")->style.set;
  guint n_fields;
  const FlStyleField *fields = fl_style_fields (&n_fields);

  for (guint i = 0; i < n_fields; i++)
    g_assert_cmpstr (used & fields[i].bit ? fields[i].name : "unused", ==, fields[i].name);
  g_assert_cmpuint (box->parent, ==, fl_page_find (page, "lane")->id);
  g_assert_cmpuint (box->text.spans[0].start, ==, strlen ("Café "));
  g_assert_cmpuint (box->text.spans[0].end, ==, strlen ("Café 😀"));
  g_assert_cmphex (box->style.stroke, ==, 0x1d4ed8ff);
  g_assert_cmpint (line->connector.ends[FL_FROM].side, ==, FL_SIDE_RIGHT);
  g_assert_cmpint (line->connector.waypoints[0].kind, ==, FL_WAYPOINT_VERTICAL);
  g_assert_cmpint (line->connector.label.state, ==, FL_LABEL_PINNED);
}

static void
test_any_order (void)
{
  g_autoptr (FlDocument) document =
      read_text ("{'pages': [{'connectors': [{'to': {'box': 'a'}, 'from': {'box': 'b'}, 'id': 'c'}],"
                 "'boxes': [" BOX ("a", ", 'parent': 'b', 'text': null") ", " BOX (
                     "b", ", 'shape': 'lane'") "],"
                                               "'routing': 'curved'}], 'version': 1.0, 'format': 'flowline'}",
                 NULL);
  FlPage *page = fl_document_get_page (document, 0);
  const FlItem *a = fl_page_find (page, "a"), *b = fl_page_find (page, "b"), *c = fl_page_find (page, "c");

  g_assert_cmpuint (a->parent, ==, b->id);
  g_assert_cmpfloat (a->z, <, b->z);
  g_assert_cmpuint (c->connector.ends[FL_TO].box, ==, a->id);
  g_assert_cmpint (c->connector.routing, ==, FL_ROUTING_CURVED);
}

static void
test_numbers_are_exact (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (FlDocument) document = fl_document_new ();
  FlPage *page = fl_document_add_page (document, &(FlPageInfo){ 0 });

  for (guint i = 0; i < 2000; i++)
    {
      double any = g_rand_double_range (random, -1, 1) * pow (10, g_rand_int_range (random, -12, 8));
      FlItem draft = fl_box_draft (fl_shape_find ("process"),
                                   (FlRect){ any, round (any * 1000) / 1000, ceil (fabs (any)), 0.1 * (i + 1) });

      fl_page_put (page, &draft);
    }

  g_autoptr (GBytes) bytes = fl_native_serialize (document);
  g_autoptr (FlDocument) again = read_bytes (bytes, NULL);
  g_autoptr (GPtrArray) before = fl_page_list (page);
  g_autoptr (GPtrArray) after = fl_page_list (fl_document_get_page (again, 0));

  g_assert_cmpuint (before->len, ==, after->len);
  for (guint i = 0; i < before->len; i++)
    g_assert_true (fl_rect_equal (((FlItem *) before->pdata[i])->box.bounds, ((FlItem *) after->pdata[i])->box.bounds));
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "the file is empty" },
    { "[]", "line 1, column 1: expected “{”" },
    { "{}", "“format” is missing" },
    { "{'format': 'other'}", "“format” is “other”" },
    { "{'format': 'flowline', 'version': 0, 'pages': []}", "“version” must be 1" },
    { "{'format': 'flowline', 'version': 1, 'pages': []}", "no pages" },
    { "{'format': 'flowline', 'pages': [{'boxes': [{'new': 1}]}], 'version': 2}", "needs a newer Flowline" },
    { "{'format': 'flowline', 'pages': {'new': 1}, 'version': 2}", "needs a newer Flowline" },
    { "{'theme': 'plaid'}", "no theme called “plaid”" },
    { CHART ("") " x", "more text after the end" },
    { CHART ("'name': 'caf\xe9'"), "line 2, column 13: this is not UTF-8" },
    { CHART ("'name': 'é' 'boxes': []"), "line 2, column 13: expected “,”" },
    { CHART ("'boxes': [], 'boxes': []"), "“boxes” is given twice" },
    { CHART ("'boxes': [{'id': 'a',\n  'x': NaN}]"), "line 3, column 10: invalid token near 'NaN'" },
    { CHART ("'boxes': [{'x': 1e999}]"), "overflow" },
    { CHART ("'boxes': [7]"), "line 2, column 11: a box or a connector must be an object" },
    { CHART ("'boxes': [{'id': 'a', 'x': '1,5'}]"), "field “x”: expected a number" },
    { CHART ("'boxes': [{'id': 'a', 'x': 0, 'y': 0}]"), "“width” is missing" },
    { CHART ("'boxes': [{'id': 'a', 'x': 1e300, 'y': 0, 'width': 1, 'height': 1}]"), "page 1, box “a”: a position" },
    { CHART ("'boxes': [{'id': 'a', 'x': 0, 'y': 0, 'width': -1, 'height': 1}]"), "not above zero" },
    { CHART ("'boxes': [" BOX ("a", "") ",\n" BOX ("a", "") "]"), "line 3, column 1: duplicate id “a”" },
    { CHART ("'boxes': [" BOX ("a", ", 'shape': 'blob'") "]"), "no shape called “blob”" },
    { CHART ("'boxes': [" BOX ("a", ", 'style': {'fill': '#12'}") "]"), "must be a colour" },
    { CHART ("'boxes': [" BOX ("a", ", 'style': {'font_size': 1e9}") "]"), "“font_size” is not between" },
    { CHART ("'boxes': [" BOX ("a", ", 'spans': [{'start': 0, 'end': 1}]") "]"), "outside its text" },
    { CHART ("'boxes': [" BOX ("a", ", 'image': 'AAAA'") "]"), "not a PNG" },
    { CHART ("'boxes': [" BOX ("a", ", 'image': 'iVBORw0KGgoAAAANSUhEUgABAAAAAQAA'") "]"), "image is larger" },
    { CHART ("'boxes': [" HOLDER ("a", "z") "]"), "line 2, column 11: no box on this page has the id “z”" },
    { CHART ("'boxes': [" BOX ("a", "") ", " HOLDER ("b", "a") "]"), "not a container" },
    { CHART ("'boxes': [" HOLDER ("a", "a") "]"), "cycle" },
    { CHART ("'boxes': [" HOLDER ("a", "b") ", " HOLDER ("b", "c") ", " HOLDER ("c", "b") "]"), "cycle" },
    { CHART ("'connectors': [{'id': 'c', 'from': {'box': 'c'}, 'to': {'box': 'c'}}]"), "not a box" },
    { CHART ("'connectors': [{'id': 'c', 'from': {}}]"), "“from” needs either" },
    { CHART ("'connectors': [" LINE (", 'routing': 'up'") "]"), "must be one of: orthogonal" },
    { CHART ("'connectors': [" LINE (", 'route': [[0, 0], [1]]") "]"), "pair of numbers" },
    { CHART ("'connectors': [" LINE (", 'route': [[0, 0], [0, 1e99]]") "]"), "connector “c”: a position" },
    { CHART ("'connectors': [" LINE (", 'label': {'along': 2}") "]"), "between 0 and 1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_text (cases[i][0], &error));
      g_assert_true (g_str_has_prefix (error->message, "chart.flowline: "));
      if (!strstr (error->message, cases[i][1]))
        g_test_fail_printf ("“%s” lacks “%s”", error->message, cases[i][1]);
    }
}

static void
test_every_truncation_is_refused (void)
{
  g_autoptr (GBytes) sample = load_sample ();

  /* The last byte is only a line end. */
  for (gsize size = 1; size < g_bytes_get_size (sample) - 1; size++)
    {
      g_autoptr (GBytes) part = g_bytes_new_from_bytes (sample, 0, size);
      g_autoptr (GError) error = NULL;

      g_assert_null (read_bytes (part, &error));
      g_assert_nonnull (strstr (error->message, ", column "));
    }
}

static void
test_nothing_unopenable_is_saved (void)
{
  g_autoptr (FlDocument) document = fl_document_new ();
  g_autoptr (GError) error = NULL;
  FlItem draft = fl_box_draft (fl_shape_find ("process"), (FlRect){ NAN, 0, 9, 9 });

  fl_page_put (fl_document_add_page (document, &(FlPageInfo){ 0 }), &draft);
  g_assert_null (fl_native_write (&(FlExport){ .document = document }, &error));
  g_assert_error (error, FL_IO_ERROR, FL_IO_ERROR_INVALID);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/native/sample-is-written-back-exactly", test_sample_is_written_back_exactly);
  g_test_add_func ("/native/sample-means-what-it-says", test_sample_means_what_it_says);
  g_test_add_func ("/native/any-order", test_any_order);
  g_test_add_func ("/native/numbers-are-exact", test_numbers_are_exact);
  g_test_add_func ("/native/refusals", test_refusals);
  g_test_add_func ("/native/every-truncation-is-refused", test_every_truncation_is_refused);
  g_test_add_func ("/native/nothing-unopenable-is-saved", test_nothing_unopenable_is_saved);
  return g_test_run ();
}
