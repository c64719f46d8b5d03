#include <glib/gstdio.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "charts.h"
#include "fl-unplaced.h"

static const FlItem *
end_box (const Chart *chart, guint link, guint end)
{
  return fl_page_get (chart->page, chart_link (chart, link)->connector.ends[end].box);
}

static void
test_graphs (void)
{
  g_auto (Chart) chart =
      chart_read ("pasted", "\ufeff/* { */ # <\r\nstrict digraph G { label=\"\\G!\"; a -> {b c} [label=\"\\T to "
                            "\\H\"]; a -> b; b -> c [style=invis] }\r\ngraph { x -- y }");

  chart_assert_links (&chart, "a>b:a to b a>c:a to c");
  g_assert_cmpstr (chart_item (&chart, FL_TITLE_KEY)->text.string, ==, "G!");
  g_assert_cmpfloat (chart_centre (&chart, "c").y, >, chart_centre (&chart, "b").y);
  g_assert_cmpuint (fl_document_count_pages (chart.document), ==, 2);
}

static void
test_labels (void)
{
  static const char *const cases[][2] = {
    { "", "a" },
    { "label=\"\"", "" },
    { "label=\"<b>x</b> &amp; \\N\\\\\"", "<b>x</b> & a\\" },
    { "label=\"if\\l  then\\l\"", "if\n  then" },
    { "label=<<b>x</b>\n&nbsp;&lt;<BR/>y>", "x \u00a0<\ny" },
    { "label=<<table border=\"0\"><tr><td>p</td></tr><tr><td>q</td></tr></table>>", "p\nq" },
    { "label=<<b>bad>", "bad" },
    { "shape=record label=\"{one\\|two}\"", "one|two" },
    { "xlabel=aside", "a\naside" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf ("digraph { a [%s] }", cases[i][0]);
      g_auto (Chart) chart = chart_read ("a.gv", text);

      g_assert_cmpstr (chart_item (&chart, "a")->text.string, ==, cases[i][1]);
    }
}

static void
test_latin1 (void)
{
  g_auto (Chart) chart = chart_read ("a.gv", "digraph { charset=latin1; a [label=\"caf\xe9\"] }");

  g_assert_cmpstr (chart_item (&chart, "a")->text.string, ==, "café");
}

static void
test_looks (void)
{
  g_auto (Chart) chart = chart_read (
      "a.gv",
      "digraph { plain; a [shape=diamond style=filled fillcolor=green]; b [shape=star colorscheme=rdbu5 color=1]; "
      "a:e -> b:n [dir=both arrowtail=odiamond style=dashed color=\"red;0.5:blue\"] }");
  const FlItem *link = chart_link (&chart, 0);

  g_assert_cmpint (chart_item (&chart, "plain")->style.set, ==, 0);
  g_assert_cmpstr (chart_item (&chart, "a")->box.shape->name, ==, "decision");
  g_assert_cmphex (chart_item (&chart, "a")->style.fill, ==, 0x00ff00ff);
  g_assert_cmphex (chart_item (&chart, "b")->style.stroke, ==, 0xca0020ff);
  g_assert_cmphex (link->style.stroke, ==, 0xff0000ff);
  g_assert_cmpint (link->style.start_arrow, ==, FL_ARROW_HOLLOW_DIAMOND);
  g_assert_cmpint (link->connector.ends[FL_FROM].side, ==, FL_SIDE_RIGHT);
  g_assert_cmpint (link->connector.ends[FL_TO].side, ==, FL_SIDE_TOP);
  assert_note (chart.notes, "*star*");
}

static void
test_clusters_and_ranks (void)
{
  g_auto (Chart) chart =
      chart_read ("a.gv", "digraph { compound=true; subgraph cluster_o { label=O; a; { subgraph cluster_i { b } } } x "
                          "-> b [lhead=cluster_o]; x -> y; { rank=same; x; y } }");

  g_assert_cmpstr (chart_parent (&chart, "b"), ==, "cluster_i");
  g_assert_cmpstr (chart_parent (&chart, "cluster_i"), ==, "cluster_o");
  chart_assert_links (&chart, "x>cluster_o x>y");
  g_assert_cmpfloat (chart_centre (&chart, "x").y, ==, chart_centre (&chart, "y").y);
}

static void
test_tables (void)
{
  g_auto (Chart) chart =
      chart_read ("a.gv", "digraph { r [shape=record label=\"<l> left | { up | <d> down }\"]; t [shape=none "
                          "label=<<table><tr><td rowspan=\"2\" port=\"w\">tall</td>"
                          "<td>top</td></tr><tr><td port=\"b\" bgcolor=\"yellow\">low</td></tr></table>>]; r:l -> t:w; "
                          "r:d:s -> t:b; r -> t }");

  for (guint end = 0; end < FL_N_ENDS; end++)
    {
      FlRect tall = end_box (&chart, 0, end)->box.bounds, low = end_box (&chart, 1, end)->box.bounds;

      g_assert_cmpfloat (fl_rect_right (tall), ==, low.x);
      g_assert_cmpfloat (fl_rect_bottom (tall), ==, fl_rect_bottom (low));
      g_assert_cmpfloat (tall.y, <, low.y);
      g_assert_true (fl_rect_holds (end_box (&chart, 2, end)->box.bounds, fl_rect_union (tall, low)));
    }
  g_assert_cmpstr (end_box (&chart, 1, FL_FROM)->text.string, ==, "down");
  g_assert_cmphex (end_box (&chart, 1, FL_TO)->style.fill, ==, 0xffff00ff);
}

static void
test_opens_no_other_file (void)
{
  g_autofree char *path = NULL;
  int watcher = inotify_init1 (IN_NONBLOCK);
  char events[1024];

  close (g_file_open_tmp (NULL, &path, NULL));
  inotify_add_watch (watcher, path, IN_OPEN);

  g_autofree char *text = g_strdup_printf ("digraph { a [image=\"%s\"]; b [shape=epsf shapefile=\"%s\"]; c "
                                           "[label=<<table><tr><td><img src=\"%s\"/></td></tr></table>>] }",
                                           path, path, path);
  g_auto (Chart) chart = chart_read ("a.gv", text);

  g_assert_cmpint (read (watcher, events, sizeof events), ==, -1);
  g_assert_true (g_file_set_contents_full (path, "x", 1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_assert_cmpint (read (watcher, events, sizeof events), >, 0);
  assert_note (chart.notes, "*Images*");
  close (watcher);
  g_unlink (path);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "digraph {\na ->\n", "syntax error in line" },
    { "digraph {\na [label=\"cut", "line 2" },
    { "// nothing", "no graph" },
    { "digraph { a -> b [minlen=2000000000] }", "at “a -> b”: “minlen”" },
    { "digraph { a -> b [weight=\"1e30\"] }", "“weight”" },
    { "digraph { a [width=nan] }", "at “a”: “width”" },
  };
  g_autofree char *deep = repeat ("digraph {\n", "{", 100000, ""), *half = repeat ("digraph {{", "a# ", 150, "} -> {"),
                  *product = repeat (half, "b# ", 150, "}}");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    chart_assert_refused ("a.gv", cases[i][0], cases[i][1]);
  chart_assert_refused ("a.gv", deep, "line 2, column 100: subgraphs are nested");
  chart_assert_refused ("a.gv", product, "line 1, column 1297: edges between sets");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dot/graphs", test_graphs);
  g_test_add_func ("/dot/labels", test_labels);
  g_test_add_func ("/dot/latin1", test_latin1);
  g_test_add_func ("/dot/looks", test_looks);
  g_test_add_func ("/dot/clusters-and-ranks", test_clusters_and_ranks);
  g_test_add_func ("/dot/tables", test_tables);
  g_test_add_func ("/dot/opens-no-other-file", test_opens_no_other_file);
  g_test_add_func ("/dot/refusals", test_refusals);
  return g_test_run ();
}
