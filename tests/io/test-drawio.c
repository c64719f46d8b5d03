#include <string.h>

#include "import-helpers.h"

#define MODEL(cells) "<mxGraphModel><root><mxCell id='0'/><mxCell id='1' parent='0'/>" cells "</root></mxGraphModel>"
#define BOX(id, more, geometry) \
  "<mxCell id='" id "' vertex='1' parent='1' " more "><mxGeometry " geometry " as='geometry'/></mxCell>"
#define SIZE "width='100' height='40'"

static void
test_boxes (void)
{
  g_autoptr (FlNotes) notes = fl_notes_new ();
  g_autoptr (FlDocument) document = read_sample ("drawio/sample.drawio", notes);
  const FlItem *a = item_called (document, "a"), *lane = item_called (document, "lane"),
               *play = item_called (document, "play");

  g_assert_cmpuint (fl_document_count_pages (document), ==, 2);
  g_assert_cmpstr (fl_document_get_contents (document)->pages[0].name, ==, "Order");
  assert_bounds (a, (FlRect){ 150, 70, 120, 60 });
  g_assert_cmpuint (a->parent, ==, lane->id);
  g_assert_cmpstr (a->text.string, ==, "Read order");
  g_assert_cmpuint (a->text.spans[0].start, ==, 5);
  g_assert_cmphex (a->style.fill, ==, 0xdae8fcff);
  g_assert_cmpstr (a->style.font, ==, "Verdana");
  g_assert_cmpfloat (a->style.radius, ==, 9);
  g_assert_cmpstr (lane->box.shape->name, ==, "lane");
  g_assert_cmpfloat (fl_box_title (lane).width, ==, 30);
  g_assert_cmpstr (item_called (document, "b")->text.string, ==, "a < b");
  g_assert_cmphex (item_called (document, "b")->style.fill, ==, 0xffffff80);
  g_assert_cmphex (item_called (document, "badge")->style.gradient, ==, 0x97d077ff);
  g_assert_cmpint (item_called (document, "pump")->style.text_place, ==, FL_TEXT_BELOW);
  g_assert_cmpfloat (item_called (document, "pump")->box.rotation, ==, 30);
  g_assert_false (play->box.sideways || play->box.flip_y);
  g_assert_nonnull (item_called (document, "dot")->box.image);
  g_assert_null (fl_page_find (fl_document_get_page (document, 0), "secret"));
  assert_note (notes, "Shapes are drawn as plain boxes*draw.io: mxgraph.pid.pump");
  assert_note (notes, "Hidden items*left out");
  assert_note (notes, "Ends attached to something that does not exist*: gone");
}

static void
test_connectors (void)
{
  g_autoptr (FlDocument) document = read_sample ("drawio/sample.drawio", NULL);
  const FlItem *bent = item_called (document, "bent"), *lost = item_called (document, "lost");

  assert_route (bent, "270,85 320,85 320,270 400,270");
  g_assert_cmpint (bent->connector.ends[FL_FROM].side, ==, FL_SIDE_RIGHT);
  g_assert_cmpfloat (bent->connector.ends[FL_FROM].at, ==, 0.25);
  g_assert_cmpint (bent->connector.ends[FL_TO].side, ==, FL_SIDE_AUTO);
  g_assert_cmpuint (bent->connector.n_waypoints, ==, 1);
  g_assert_cmpint (bent->connector.waypoints[0].kind, ==, FL_WAYPOINT_VERTICAL);
  g_assert_cmpint (bent->style.end_arrow, ==, FL_ARROW_HOLLOW_DIAMOND);
  g_assert_cmpstr (bent->text.string, ==, "yes");
  g_assert_cmphex (bent->style.text_color, ==, 0xff0000ff);
  g_assert_true (fl_point_equal (fl_connector_label_centre (bent), (FlPoint){ 301.5, 75 }));
  g_assert_cmpstr (item_called (document, "more")->text.string, ==, "1..*");
  assert_route (lost, "500,270 750,270");
  g_assert_cmpuint (lost->connector.ends[FL_TO].box, ==, FL_NO_ID);
  g_assert_cmpstr (lost->behind, ==, "badge");
}

/* The boxes are at 0,0 and at 200,100, each 100 by 40. */
static void
test_courses (void)
{
  static const char *const cases[][3] = {
    { "", "", "90,40 210,100" },
    { "", "<mxPoint x='250' y='20'/>", "100,20 250,20 250,100" },
    { "orthogonal=1", "<mxPoint x='150' y='30'/><mxPoint x='150' y='130'/>", "100,30 150,30 150,130 200,130" },
    { "edgeStyle=orthogonalEdgeStyle", "", "100,20 250,20 250,100" },
    { "edgeStyle=orthogonalEdgeStyle;entryX=0;entryY=0.5", "", "100,20 150,20 150,120 200,120" },
    { "edgeStyle=orthogonalEdgeStyle;exitX=1;exitY=0.5;entryX=1;entryY=0.5", "", "100,20 320,20 320,120 300,120" },
    { "edgeStyle=orthogonalEdgeStyle;exitX=0;exitY=0.5;entryX=1;entryY=0.5", "", "" },
    { "edgeStyle=orthogonalEdgeStyle", "<mxPoint x='20' y='70'/><mxPoint x='280' y='70'/>",
      "20,40 20,70 280,70 280,100" },
    { "edgeStyle=elbowEdgeStyle", "", "100,20 150,20 150,120 200,120" },
    { "edgeStyle=elbowEdgeStyle;elbow=vertical", "<mxPoint x='150' y='60'/>", "50,40 50,60 250,60 250,100" },
    { "edgeStyle=entityRelationEdgeStyle", "", "100,20 130,20 170,120 200,120" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *xml = g_strdup_printf (
          MODEL (BOX ("a", "", SIZE) BOX (
              "b", "",
              "x='200' y='100' " SIZE) "<mxCell id='e' edge='1' parent='1' source='a' target='b' "
                                       "style='%s'><mxGeometry><Array as='points'>%s</Array></mxGeometry></mxCell>"),
          cases[i][0], cases[i][1]);
      g_autoptr (FlDocument) document = read_text (xml);

      assert_route (item_called (document, "e"), cases[i][2]);
    }
}

/* The router would take such a line round the outside of the box. */
static void
test_line_into_its_box (void)
{
  g_autoptr (FlDocument) document = read_text (MODEL (BOX (
      "a", "", SIZE) "<mxCell id='e' edge='1' parent='1' source='a' style='edgeStyle=elbowEdgeStyle;exitX=1;exitY=0.5'>"
                     "<mxGeometry><mxPoint x='30' y='20' as='targetPoint'/></mxGeometry></mxCell>"));
  g_autoptr (FlScene) scene = fl_scene_new (fl_document_get_page (document, 0));

  assert_route (item_called (document, "e"), "100,20 30,20");
}

static FlDocument *
read_loop (const char *style)
{
  g_autofree char *xml = g_strdup_printf (
      MODEL (BOX ("a", "", SIZE) "<mxCell id='e' edge='1' parent='1' source='a' target='a' style='%s'/>"), style);

  return read_text (xml);
}

static void
test_loops (void)
{
  g_autoptr (FlDocument) across = read_loop ("exitX=0;exitY=0.5;entryX=1.02;entryY=0.5;entryPerimeter=0");
  g_autoptr (FlDocument) spot = read_loop ("exitX=0.5;exitY=0;entryX=0.5;entryY=0");
  const FlEnd *ends = item_called (spot, "e")->connector.ends;

  assert_route (item_called (across, "e"), "0,20 100,20");
  g_assert_cmpint (ends[FL_TO].side, ==, FL_SIDE_TOP);
  g_assert_cmpfloat (ends[FL_TO].at, !=, ends[FL_FROM].at);
}

static void
test_message_between_bars (void)
{
  g_autoptr (FlDocument) document =
      read_text (MODEL (BOX ("a", "style='perimeter=orthogonalPerimeter'", "width='10' height='100'")
                            BOX ("b", "style='perimeter=orthogonalPerimeter'",
                                 "x='200' width='10' height='300'") "<mxCell id='e' edge='1' parent='1' source='a' "
                                                                    "target='b' style='exitX=1;exitY=0.2'/>"));

  assert_route (item_called (document, "e"), "10,20 200,20");
}

static FlDocument *
read_box (const char *attributes)
{
  g_autofree char *xml = g_strdup_printf (MODEL (BOX ("a", "%s", SIZE)), attributes);

  return read_text (xml);
}

static void
test_cell_written_inside_another (void)
{
  g_autoptr (FlDocument) document =
      read_text (MODEL ("<mxCell id='outer' vertex='1' parent='1'>" BOX ("a", "value='Kept'", SIZE) "</mxCell>"));

  g_assert_cmpstr (item_called (document, "a")->text.string, ==, "Kept");
}

static void
test_bpmn_events (void)
{
  static const char *const cases[][2] = {
    { "style='shape=mxgraph.bpmn.event;outline=end;symbol=terminate2'", "ellipse" },
    { "style='shape=mxgraph.bpmn.event;outline=end;symbol=terminate'", "final-state" },
    { "style='shape=mxgraph.bpmn.timer_start'", "ellipse" },
    { "style='shape=mxgraph.bpmn.error_intermediate'", "double-circle" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FlDocument) document = read_box (cases[i][0]);

      g_assert_cmpstr (item_called (document, "a")->box.shape->name, ==, cases[i][1]);
    }
}

static void
test_hatched_fill (void)
{
  g_autoptr (FlDocument) hatched = read_box ("style='sketch=1;fillColor=#006600'");
  g_autoptr (FlDocument) solid = read_box ("style='sketch=1;fillColor=#006600;fillStyle=solid'");

  g_assert_cmphex (item_called (hatched, "a")->style.fill, ==, 0x00660059);
  g_assert_cmphex (item_called (solid, "a")->style.fill, ==, 0x006600ff);
}

/* draw.io's own text box moves its heading up by about the margin that a browser gives it. */
static void
test_heading_margin (void)
{
  g_autoptr (FlDocument) usual = read_box ("style='text;html=1;spacingTop=-20' value='&lt;h1>Title'");
  g_autoptr (FlDocument) flush = read_box ("style='text;html=1' value='&lt;h1 style=\"margin-top: 0\">Title'");

  g_assert_cmpfloat (item_called (usual, "a")->style.text_dy, ==, 1);
  g_assert_cmpfloat (item_called (flush, "a")->style.text_dy, ==, 5);
}

static void
test_forms (void)
{
  static const char text[] = MODEL (BOX ("a", "value='Grüße 1+1'", SIZE));
  static const char *const forms[][2] = { { "UTF-8", "\ufeff" },
                                          { "UTF-16LE", "\ufeff" },
                                          { "UTF-8", "\r\n<?xml version='1.0'?>\r\n<!-- <svg> -->" },
                                          { "ISO-8859-1", "<?xml version='1.0' encoding='ISO-8859-1'?>" } };
  g_autoptr (FlDocument) compressed = read_sample ("drawio/compressed.drawio", NULL);

  g_assert_cmpstr (item_called (compressed, "a")->text.string, ==, "Grüße 1+1");
  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *whole = g_strconcat (forms[i][1], text, NULL);
      gsize size;
      char *encoded = g_convert (whole, -1, forms[i][0], "UTF-8", NULL, &size, NULL);
      g_autoptr (GBytes) bytes = g_bytes_new_take (encoded, size);
      g_autoptr (FlDocument) document = read_bytes (bytes, NULL);

      g_assert_cmpstr (item_called (document, "a")->text.string, ==, "Grüße 1+1");
    }
}

static void
test_pictures (void)
{
  g_autofree char *svg = NULL;
  static const char source[] =
      "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='4'><rect width='4' height='4'/></svg>";
  g_autofree char *xml =
      g_strdup_printf (MODEL (BOX ("drawn", "style='image;image=data:image/svg+xml,%s'", SIZE)
                                  BOX ("linked", "style='image;image=pictures/a.png'", SIZE)
                                      BOX ("damaged", "style='image;image=data:image/png,iVBORw0KGgoAAAA'", SIZE)),
                       svg = g_base64_encode ((const guchar *) source, strlen (source)));
  g_autoptr (FlDocument) document = read_text (xml);

  g_assert_nonnull (item_called (document, "drawn")->box.image);
  g_assert_null (item_called (document, "linked")->box.image);
  g_assert_null (item_called (document, "damaged")->box.image);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "<mxfile>\n<diagram>", "*line 2: the XML is damaged or cut short*" },
    { "<mxfile/>", "*line 1: *no pages" },
    { "<mxlibrary>[]</mxlibrary>", "*library*" },
    { "<html/>", "*not a draw.io chart*" },
    { "<mxfile><diagram/>\n<diagram>7VZN</diagram></mxfile>", "*line 2, in compressed page 2: *cut short*" },
    { "<!DOCTYPE a [<!ENTITY e SYSTEM 'secret.txt'>]><mxfile>&e;</mxfile>", "*line 1: *entity*" },
    { "<!DOCTYPE a [<!ENTITY e 'ha'><!ENTITY f '&e;&e;'>]><mxfile a='&f;'/>", "*line 1: *entity*" },
    { MODEL ("\n" BOX ("a", "", "x='NaN'")), "*line 2: “NaN” is not a number*" },
    { MODEL (BOX ("a", "", "width='1e300'")), "*“1e300” is not a number*" },
    { MODEL (BOX ("a", "", "x='1,5'")), "*“1,5” is not a number*" },
    { MODEL ("<mxCell id='a' parent='b' vertex='1'/><mxCell id='b' parent='a' vertex='1'/>"),
      "*line 1: *“a” form a cycle" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_text_refused ("bad.drawio", cases[i][0], cases[i][1]);
}

static void
test_limits (void)
{
  g_autoptr (GString) deep = g_string_new ("<mxfile>");
  g_autoptr (GString) crowded = g_string_new ("<mxfile");
  g_autoptr (GString) nested = g_string_new ("<mxGraphModel><root>");
  g_autoptr (GString) names = g_string_new ("<mxfile>");
  g_autoptr (GBytes) bomb = make_bomb (G_ZLIB_COMPRESSOR_FORMAT_RAW, FL_MAX_FILE_BYTES + 1);
  g_autofree char *base64 = g_base64_encode (g_bytes_get_data (bomb, NULL), g_bytes_get_size (bomb));
  g_autofree char *packed = g_strconcat ("<mxfile><diagram>", base64, "</diagram></mxfile>", NULL);

  for (int i = 0; i < 2000; i++)
    {
      g_string_append (deep, "<a>");
      g_string_append_printf (crowded, " a%d=''", i);
      g_string_append_printf (nested, "<mxCell id='%d' parent='%d' vertex='1'/>", i + 1, i);
    }
  for (int i = 0; i < 30000; i++)
    g_string_append_printf (names, "<a%d/>", i);
  assert_text_refused ("bad.drawio", names->str, "*too many different names");
  assert_text_refused ("bad.drawio", deep->str, "*nested too deeply");
  assert_text_refused ("bad.drawio", crowded->str, "*too many attributes");
  assert_text_refused ("bad.drawio", g_string_append (nested, "</root></mxGraphModel>")->str,
                       "*nested deeper than the limit*");
  assert_text_refused ("bad.drawio", packed, "*page 1: *unpacks to more than*");
}

/* Returns: (transfer full): @document as it is after being written and read again; @xml gets what was written */
static FlDocument *
round_trip (FlDocument *document, char **xml)
{
  g_autoptr (GBytes) bytes =
      fl_format_write (fl_format_find ("drawio"), document, &(FlExportOptions){ 0 }, NULL, NULL, NULL);

  *xml = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  return read_bytes (bytes, NULL);
}

static void
assert_same_look (const FlItem *before, const FlItem *after)
{
  FlStyle a = fl_theme_resolve (fl_theme_default (), before), b = fl_theme_resolve (fl_theme_default (), after);
  FlStyleFields free = fl_item_is_box (before) ? FL_STYLE_WIDE_TEXT : FL_STYLE_TEXT_BACKGROUND | FL_STYLE_WRAP;

  g_assert_cmphex (fl_style_differences (&a, &b) & ~free, ==, 0);
  g_assert_cmpstr (after->text.string, ==, before->text.string);
  if (!fl_item_is_box (before))
    {
      g_assert_cmpuint (after->connector.route.n_points, ==, before->connector.route.n_points);
      for (guint i = 0; i < before->connector.route.n_points; i++)
        g_assert_cmpfloat (fl_point_distance (after->connector.route.points[i], before->connector.route.points[i]), <,
                           1);
      return;
    }
  g_assert_cmpstr (after->box.shape->name, ==, before->box.shape->name);
  assert_bounds (after, before->box.bounds);
  g_assert_true (after->box.sideways == before->box.sideways && after->box.flip_x == before->box.flip_x
                 && after->box.flip_y == before->box.flip_y);
}

static void
assert_survives (FlDocument *document, char **xml)
{
  g_autoptr (FlDocument) again = round_trip (document, xml);
  g_autoptr (GPtrArray) items = fl_page_list (fl_document_get_page (document, 0));

  for (guint i = 0; i < items->len; i++)
    assert_same_look (items->pdata[i], item_called (again, ((const FlItem *) items->pdata[i])->key));
}

static void
test_export_gives_back (void)
{
  g_autoptr (FlDocument) document = read_sample ("drawio/sample.drawio", NULL);
  g_autofree char *xml = NULL;
  FlItem pump = *item_called (document, "pump");

  pump.style.fill = 0x123456ff;
  pump.text.string = "<script> & \"quotes\"\nsecond";
  fl_page_put (fl_document_get_page (document, 0), &pump);
  assert_survives (document, &xml);
  g_assert_nonnull (
      strstr (xml, "shape=mxgraph.pid.pump;verticalLabelPosition=bottom;verticalAlign=top;rotation=30;odd=7;"));
  g_assert_nonnull (strstr (xml, "&amp;lt;script&amp;gt;"));
  g_assert_nonnull (strstr (xml, "link=\"page:2\""));
  g_assert_nonnull (strstr (xml, "image=data:image/png,iVBOR"));
  g_assert_true (strstr (xml, "id=\"lost\"") < strstr (xml, "id=\"badge\""));
}

static void
test_export_every_shape (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  g_autoptr (FlDocument) document = fl_document_new ();
  g_autofree char *xml = NULL;
  FlPage *page = fl_document_add_page (document, &(FlPageInfo){ .name = "Shapes" });
  guint n_shapes;
  const FlShape *shapes = fl_shapes (&n_shapes);
  FlId previous = FL_NO_ID;

  for (guint i = 0; i < 2 * n_shapes; i++)
    {
      g_autofree char *key = g_strdup_printf ("%u", i); /* among them the ids that draw.io gives its root and layer */
      guint row = i / 8;
      FlItem box = fl_box_draft (&shapes[i / 2], (FlRect){ i % 8 * 220, row * 160, 120, 80 });

      box.key = key;
      if (i % 2 && !fl_item_shape_has (&box, FL_SHAPE_HOLDS))
        {
          box.box.sideways = g_rand_boolean (rand);
          box.box.flip_y = g_rand_boolean (rand);
          box.style = (FlStyle){ FL_STYLE_DASH | FL_STYLE_TEXT_DY | FL_STYLE_ITALIC,
                                 .dash = g_rand_int_range (rand, 0, 4), .text_dy = 3, .italic = TRUE };
        }

      FlId id = fl_page_put (page, &box)->id;
      FlItem line = fl_connector_draft ((FlEnd){ previous }, (FlEnd){ id });

      line.style = (FlStyle){ FL_STYLE_START_ARROW, .start_arrow = i % (FL_ARROW_BAR + 1) };
      if (previous)
        fl_page_put (page, &line);
      previous = id;
    }
  assert_survives (document, &xml);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/drawio/boxes", test_boxes);
  g_test_add_func ("/drawio/connectors", test_connectors);
  g_test_add_func ("/drawio/courses", test_courses);
  g_test_add_func ("/drawio/line-into-its-box", test_line_into_its_box);
  g_test_add_func ("/drawio/loops", test_loops);
  g_test_add_func ("/drawio/message-between-bars", test_message_between_bars);
  g_test_add_func ("/drawio/cell-written-inside-another", test_cell_written_inside_another);
  g_test_add_func ("/drawio/bpmn-events", test_bpmn_events);
  g_test_add_func ("/drawio/hatched-fill", test_hatched_fill);
  g_test_add_func ("/drawio/heading-margin", test_heading_margin);
  g_test_add_func ("/drawio/forms", test_forms);
  g_test_add_func ("/drawio/pictures", test_pictures);
  g_test_add_func ("/drawio/refusals", test_refusals);
  g_test_add_func ("/drawio/limits", test_limits);
  g_test_add_func ("/drawio/export/gives-back", test_export_gives_back);
  g_test_add_func ("/drawio/export/every-shape", test_export_every_shape);
  return g_test_run ();
}
