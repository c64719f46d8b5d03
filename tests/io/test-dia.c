#include "import-helpers.h"

#define DIAGRAM(properties) "<diagram><layer><object type='Standard - Line'>" properties "</object></layer></diagram>"

static void
test_boxes (gconstpointer path)
{
  g_autoptr (FlNotes) notes = fl_notes_new ();
  g_autoptr (FlDocument) document = read_sample (path, notes);
  FlPage *page = fl_document_get_page (document, 0);
  const FlItem *ask = item_called (document, "ask"), *plain = item_called (document, "plain");
  g_autoptr (GPtrArray) members = fl_page_children_of (page, item_called (document, "class")->id);

  g_assert_cmpstr (ask->box.shape->name, ==, "decision");
  assert_bounds (ask, (FlRect){ 20, 20, 120, 80 });
  g_assert_cmpstr (ask->text.string, ==, "Café?");
  g_assert_cmphex (ask->style.fill, ==, 0xffcc00ff);
  g_assert_cmpfloat (ask->style.font_size, ==, 16);
  g_assert_true (ask->style.bold);
  assert_bounds (fl_page_get (page, ask->parent), (FlRect){ 20, 20, 260, 180 });
  g_assert_cmpstr (plain->text.string, ==, "Serve");
  g_assert_cmphex (plain->style.fill, ==, FL_COLOR_NONE);
  g_assert_null (fl_page_find (page, "name"));
  g_assert_null (fl_page_find (page, "hidden"));
  g_assert_nonnull (item_called (document, "wedge")->box.image);
  g_assert_cmpstr (((const FlItem *) members->pdata[0])->text.string, ==, "-size: int");
  g_assert_cmpstr (((const FlItem *) members->pdata[1])->text.string, ==, "+fill(ml)");
  assert_note (notes, "Shapes were replaced by simpler ones: Cisco - Router");
  assert_note (notes, "Hidden layers*: Draft");
}

static void
test_lines (void)
{
  g_autoptr (FlDocument) document = read_sample ("dia/sample.dia", NULL);
  const FlItem *zigzag = item_called (document, "zigzag"), *curve = item_called (document, "curve");

  assert_route (zigzag, "140,60 180,60 180,180 200,180");
  g_assert_cmpint (zigzag->connector.ends[FL_FROM].side, ==, FL_SIDE_RIGHT);
  g_assert_cmpint (zigzag->connector.ends[FL_TO].side, ==, FL_SIDE_AUTO);
  g_assert_cmpuint (zigzag->connector.n_waypoints, ==, 1);
  g_assert_cmpint (zigzag->style.end_arrow, ==, FL_ARROW_SOLID);
  g_assert_cmpint (zigzag->style.dash, ==, FL_DASH_DOTTED);
  g_assert_cmpint (curve->connector.routing, ==, FL_ROUTING_CURVED);
  g_assert_cmpuint (curve->connector.ends[FL_TO].box, ==, item_called (document, "plain")->id);
  g_assert_true (fl_point_equal (fl_polyline_at (item_called (document, "arc")->connector.route, 0.5).point,
                                 (FlPoint){ 40, 260 }));
}

static void
test_refusals (void)
{
  g_autoptr (GBytes) whole = load_sample ("dia/gzipped.dia");
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (whole, 0, g_bytes_get_size (whole) - 4);
  g_autoptr (GBytes) bomb = make_bomb (G_ZLIB_COMPRESSOR_FORMAT_GZIP, FL_MAX_FILE_BYTES + 1);

  assert_refused ("bad.dia", cut, "*cut short after * bytes");
  assert_refused ("bad.dia", bomb, "*unpacks to more than*");
  assert_text_refused ("bad.dia", "<html/>", "*line 1: *not a Dia diagram");
  assert_text_refused ("bad.dia", DIAGRAM ("<attribute name='conn_endpoints'>\n<point val='0,inf'/></attribute>"),
                       "*line 2: “inf” is not a number*");
  assert_text_refused ("bad.dia", DIAGRAM ("<attribute name='conn_endpoints'><point val='0,0'/></attribute>"),
                       "*fewer than two points");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/dia/boxes/plain", "dia/sample.dia", test_boxes);
  g_test_add_data_func ("/dia/boxes/gzipped", "dia/gzipped.dia", test_boxes);
  g_test_add_func ("/dia/lines", test_lines);
  g_test_add_func ("/dia/refusals", test_refusals);
  return g_test_run ();
}
