#include "charts.h"
#include "mermaid/fl-mermaid.h"

static Chart
read_body (const char *body)
{
  g_autofree char *text = g_strconcat ("flowchart TD\n", body, NULL);

  return chart_read ("a.mmd", text);
}

static char *
write_chart (const Chart *chart)
{
  g_autoptr (GBytes) bytes =
      fl_format_write (fl_format_find ("mermaid"), chart->document, &(FlExportOptions){ 0 }, chart->notes, NULL, NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
test_links (void)
{
  static const char *const cases[][2] = {
    { "a-->b-->c", "a>b b>c" },
    { "a & b --> c & d", "a>c a>d b>c b>d" },
    { "a --- b; b ==> c;c-.->a", "a>b b>c c>a" },
    { "a-- one -->b\nb-->|two|c\nc -. three .-> d\nd == four ==> e", "a>b:one b>c:two c>d:three d>e:four" },
    { "a -- \"x --> y\" --> b\nb --> |\"p|q\"| c", "a>b:x --> y b>c:p|q" },
    { "\u00a0a\u00a0-->\u00a0b", "a>b" },
    { "a--No-->b", "a>b:No" },
    { "a-- well-known --- b", "a>b:well-known" },
    { "a -. v1.2 .-> b", "a>b:v1.2" },
    { "my-node.1 --> größe", "my-node.1>größe" },
    { "a e1@--> b\ne1@{ animate: true }", "a>b" },
    { "a ~~~ b --> c", "b>c" },
    { "a\n  --> b\nx --> o", "a>b x>o" },
    { "a --> b %% why\n%% b --> c", "a>b" },
    { "a:::k --> endpoint\nclassic --> styles", "a>endpoint classic>styles" },
    { "subgraph s\na\nend\ns --> b", "s>b" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Chart) chart = read_body (cases[i][0]);

      chart_assert_links (&chart, cases[i][1]);
    }
}

static void
test_link_kinds (void)
{
  g_auto (Chart) chart = read_body ("a <--> b\na o--o c\na --x d\na === e\na -.- f\na ----> g");

  g_assert_cmpint (chart_link (&chart, 0)->style.start_arrow, ==, FL_ARROW_SOLID);
  g_assert_cmpint (chart_link (&chart, 1)->style.end_arrow, ==, FL_ARROW_DOT);
  g_assert_cmpint (chart_link (&chart, 2)->style.end_arrow, ==, FL_ARROW_CROSS);
  g_assert_cmpfloat (chart_link (&chart, 3)->style.stroke_width, ==, 3);
  g_assert_cmpint (chart_link (&chart, 4)->style.dash, ==, FL_DASH_DASHED);
  g_assert_cmpint (fl_theme_resolve (fl_theme_default (), chart_link (&chart, 4)).end_arrow, ==, FL_ARROW_NONE);
  g_assert_cmpfloat (chart_centre (&chart, "g").y, >, chart_centre (&chart, "f").y);
}

static void
test_nodes (void)
{
  static const char *const cases[][3] = {
    { "a", "process", "a" },
    { "a(t)", "rounded", "t" },
    { "a([t])", "terminator", "t" },
    { "a[[t]]", "predefined-process", "t" },
    { "a[(t)]", "database", "t" },
    { "a((t))", "ellipse", "t" },
    { "a(((t)))", "double-circle", "t" },
    { "a>t]", "flag", "t" },
    { "a{t}", "decision", "t" },
    { "a{{t}}", "preparation", "t" },
    { "a[/t/]", "data", "t" },
    { "a[/t\\]", "manual-operation", "t" },
    { "a[\"(x] y\"]", "process", "(x] y" },
    { "a[f(x) /b]", "process", "f(x) /b" },
    { "a@{ shape: docs, label: \"x, }\" }", "multi-document", "x, }" },
    { "a@{\n  shape: hex\n  label: it, too\n}", "preparation", "it, too" },
    { "a@{ label: 'it''s \"so\"' }", "process", "it's \"so\"" },
    { "a@{\n  label: |\n    one\n    two\n  \"shape\": doc\n}", "document", "one\ntwo" },
    { "a@{ label: \"caf\\u00e9\" }", "process", "café" },
    { "a[old]\na(new)", "rounded", "new" },
    { "a[\"#quot;q#quot; #9829; &amp; a<b\"]", "process", "\"q\" ♥ & a<b" },
    { "a[one<br/>two\\nthree]", "process", "one\ntwo\nthree" },
    { "a[List<String>]", "process", "List<String>" },
    { "a[\"<a href=\"u\">link</a>\"]", "process", "link" },
    { "a[\"`**b** _i_ a_b_c\n  2 * 3`\"]", "process", "b i a_b_c\n2 * 3" },
    { "a[fa:fa-car Car]", "process", "Car" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Chart) chart = read_body (cases[i][0]);

      g_assert_cmpstr (chart_item (&chart, "a")->box.shape->name, ==, cases[i][1]);
      g_assert_cmpstr (chart_item (&chart, "a")->text.string, ==, cases[i][2]);
    }
}

static void
test_subgraphs (void)
{
  g_auto (Chart) chart =
      read_body ("c --> a\nsubgraph outer [Big one]\n a\n subgraph Two words\n  direction LR\n  p --> q\n end\n "
                 "p\nend\nsubgraph other\n a\n outer\nend\nsubgraph outer\nother\nend");

  g_assert_cmpstr (chart_item (&chart, "outer")->text.string, ==, "Big one");
  g_assert_cmpstr (chart_parent (&chart, "a"), ==, "outer");
  g_assert_cmpstr (chart_parent (&chart, "p"), ==, "subGraph0");
  g_assert_cmpstr (chart_parent (&chart, "outer"), ==, "other");
  g_assert_cmpstr (chart_parent (&chart, "other"), ==, "");
  g_assert_cmpfloat (chart_centre (&chart, "p").y, ==, chart_centre (&chart, "q").y);
  g_assert_cmpfloat (chart_centre (&chart, "p").x, <, chart_centre (&chart, "q").x);
}

static void
test_styles (void)
{
  g_auto (Chart) chart = read_body ("a:::warm --> b --> c\nclassDef default color:#111\nclassDef warm,hot "
                                    "fill:#f96,stroke-width:4px;\nclass b, ghost hot\n"
                                    "style b fill:rgb(1, 2, 3),stroke-dasharray: 5 5,filter:blur\nlinkStyle default "
                                    "stroke:blue\nlinkStyle 1 stroke:#f00\nclick a \"u;v\"");

  g_assert_cmphex (chart_item (&chart, "a")->style.fill, ==, 0xff9966ff);
  g_assert_cmphex (chart_item (&chart, "b")->style.fill, ==, 0x010203ff);
  g_assert_cmpfloat (chart_item (&chart, "b")->style.stroke_width, ==, 4);
  g_assert_cmpint (chart_item (&chart, "c")->style.set, ==, FL_STYLE_TEXT_COLOR);
  g_assert_cmphex (chart_link (&chart, 0)->style.stroke, ==, 0x0000ffff);
  g_assert_cmphex (chart_link (&chart, 1)->style.stroke, ==, 0xff0000ff);
  g_assert_null (fl_page_find (chart.page, "ghost"));
  assert_note (chart.notes, "*filter*");
  assert_note (chart.notes, "*Hyperlinks*");
}

static void
test_front_matter (void)
{
  g_auto (Chart) chart = chart_read ("pasted", "\ufeff---\r\ntitle: \"A: b\"\r\n---\r\n%%{init: "
                                               "{'themeVariables':\r\n{'lineColor': '#123456'}}}%%\r\ngraph RL;a-->b");

  g_assert_cmpstr (fl_document_get_contents (chart.document)->pages[0].name, ==, "A: b");
  g_assert_cmpstr (chart_item (&chart, FL_TITLE_KEY)->text.string, ==, "A: b");
  g_assert_cmphex (chart_link (&chart, 0)->style.stroke, ==, 0x123456ff);
  g_assert_cmpfloat (chart_centre (&chart, "a").x, >, chart_centre (&chart, "b").x);
}

static void
test_markdown (void)
{
  g_auto (Chart) chart =
      chart_read ("a.md", "# T\n````md\n```mermaid\ngraph TD\nno-->pe\n```\n````\n- item\n  ```mermaid\n  graph TD\n  "
                          "a-->b\n  ```\n~~~mermaid\npie\n~~~\n> ```mermaid\n> graph LR\n> c\n> ```\n");

  g_assert_cmpuint (fl_document_count_pages (chart.document), ==, 2);
  chart_assert_links (&chart, "a>b");
  assert_note (chart.notes, "*not flowcharts were left out: pie*");
}

static void
test_sniff (void)
{
  static const struct
  {
    const char *text;
    gboolean is_mermaid;
  } cases[] = {
    { "graph TD\na", TRUE },
    { "%% c\nflowchart\n a-->b", TRUE },
    { "sequenceDiagram\nA->>B: x", TRUE },
    { "graph {a--b}", FALSE },
    { "graph LR {a--b}", FALSE },
    { "graph\n{a--b}", FALSE },
    { "graph of sales", FALSE },
    { "pie", FALSE },
    { "timeline of the project", FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new (cases[i].text, strlen (cases[i].text));

      g_assert_cmpint (fl_mermaid_sniff (bytes), ==, cases[i].is_mermaid);
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "stateDiagram-v2\n[*] --> a", "Mermaid “stateDiagram”" },
    { "graph TD\n  é[cut", "line 2, column 4: this “[” has no closing" },
    { "graph TD\na[\"cut]", "line 2, column 3: this quotation" },
    { "graph TD\na -->\n", "line 2, column 6: expected the name" },
    { "graph TD\na --", "never finished" },
    { "graph TD\nsubgraph s\na", "line 2, column 1: this subgraph has no" },
    { "graph TD\nend", "closes no subgraph" },
    { "graph XY\na", "a direction" },
    { "graph TD\na -> b", "(at “-> b”)" },
    { "graph TD\na-->b\nlinkStyle 99999999999999999999 stroke:red", "line 3" },
    { "# Words only", "“flowchart”" },
    { "text\n```mermaid\ngraph TD\na{\n```", "line 4, column 2" },
    { "graph TD\na@{ shape", "no closing" },
  };
  g_autofree char *deep = repeat ("graph TD\n", "subgraph s#\n", 5000, ""),
                  *long_text = repeat ("graph TD\na[", "word ", 5000, "]");
  g_autofree char *half = repeat ("graph TD\n", "a# & ", 3000, "a --> "), *product = repeat (half, "b# & ", 3000, "b");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    chart_assert_refused ("a.mmd", cases[i][0], cases[i][1]);
  chart_assert_refused ("a.mmd", deep, "line 102, column 1: subgraphs are nested");
  chart_assert_refused ("a.mmd", long_text, "longer than");
  chart_assert_refused ("a.mmd", product, "multiplies");
}

static void
test_write (void)
{
  static const char text[] = "---\ntitle: \"T\"\n---\nflowchart LR\n    a([\"Start\"])\n    subgraph s[\"Box\"]\n      "
                             "  direction LR\n        b{\"Is <b>it</b>?\"}\n"
                             "        c@{ shape: doc, label: \"c\" }\n    end\n    a <-.-> b\n    b ==>|\"yes\"| c\n   "
                             " classDef look1 fill:#ffeeee,stroke:#000000\n"
                             "    class c look1\n    linkStyle 0 stroke:#00ff00\n";
  g_auto (Chart) chart = chart_read ("a.mmd", text);
  g_autofree char *written = write_chart (&chart);

  g_assert_cmpstr (written, ==, text);
}

static void
test_text_stays_text (void)
{
  static const char *const pieces[] = { "\"",          "]",     "|",    "`",         "<b>",
                                        "<br>",        "&amp;", "#35;", "%%",        "%%{init:}%%",
                                        "\\n",         "**",    "_",    "fa:fa-car", "direction TB",
                                        "style a:#f;", "x\ny",  "-->",  "end",       "é",
                                        "}",           "'" };
  static const char *const keys[] = { "end", "two words", "x", "style", "1", "a-b" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint round = 0; round < 30; round++)
    {
      g_auto (Chart) chart = read_body ("");
      g_autoptr (GString) text = g_string_new (NULL);
      FlItem box = fl_box_draft (fl_shape_find (round % 2 ? "document" : "process"), (FlRect){ 0, 0, 100, 60 });

      for (guint i = 0; i < 6; i++)
        g_string_append (text, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);
      box.key = keys[round % G_N_ELEMENTS (keys)];
      box.text.string = text->str;

      FlEnd end = { fl_page_put (chart.page, &box)->id };
      FlItem link = fl_connector_draft (end, end);

      link.text = box.text;
      fl_page_put (chart.page, &link);

      g_autofree char *written = write_chart (&chart);
      g_auto (Chart) again = chart_read ("a.mmd", written);

      g_assert_cmpuint (fl_page_count (again.page), ==, 2);
      g_assert_cmpstr (chart_item (&again, "n1")->text.string, ==, text->str);
      g_assert_cmpstr (chart_link (&again, 0)->text.string, ==, text->str);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mermaid/links", test_links);
  g_test_add_func ("/mermaid/link-kinds", test_link_kinds);
  g_test_add_func ("/mermaid/nodes", test_nodes);
  g_test_add_func ("/mermaid/subgraphs", test_subgraphs);
  g_test_add_func ("/mermaid/styles", test_styles);
  g_test_add_func ("/mermaid/front-matter", test_front_matter);
  g_test_add_func ("/mermaid/markdown", test_markdown);
  g_test_add_func ("/mermaid/sniff", test_sniff);
  g_test_add_func ("/mermaid/refusals", test_refusals);
  g_test_add_func ("/mermaid/write", test_write);
  g_test_add_func ("/mermaid/text-stays-text", test_text_stays_text);
  return g_test_run ();
}
