#include "charts.h"
#include "fl-graphviz.h"
#include "fl-layout.h"

static const char order[] = "flowchart TD\n start([Start]) --> read[Read the order, with all its lines] --> "
                            "valid{Valid?}\n valid -->|No| fix --> ask --> read\n"
                            " valid -->|Yes| stock{In stock?}\n stock -->|No| buy --> ship\n stock -->|Yes| pick --> "
                            "pack --> ship --> stop([End])";

static void
arrange (const Chart *chart, FlLayoutOptions options)
{
  g_autoptr (GError) error = NULL;

  fl_layout_page (chart->page, &options, NULL, &error);
  g_assert_no_error (error);
}

static void
edit (const Chart *chart, const char *key, const char *shape, FlRect bounds)
{
  FlItem draft = *chart_item (chart, key);

  draft.box.shape = fl_shape_find (shape);
  draft.box.bounds = bounds;
  draft.box.title_side = FL_SIDE_LEFT;
  fl_page_put (chart->page, &draft);
}

/* Each box is on the grid, inside its holder, and clear of that one's title and of its other boxes. */
static void
assert_tidy (const Chart *chart)
{
  g_autoptr (GPtrArray) items = fl_page_list (chart->page);

  for (guint i = 0; i < items->len && fl_item_is_box (items->pdata[i]); i++)
    {
      const FlItem *box = items->pdata[i], *holder = fl_page_get (chart->page, box->parent);

      g_assert_cmpfloat (fmod (box->box.bounds.x, FL_GRID_STEP), ==, 0);
      g_assert_cmpfloat (fmod (box->box.bounds.y, FL_GRID_STEP), ==, 0);
      g_assert_true (!holder || fl_rect_holds (holder->box.bounds, box->box.bounds));
      g_assert_true (!holder || !fl_rect_overlaps (fl_box_title (holder), box->box.bounds));
      for (guint k = 0; k < i; k++)
        {
          const FlItem *other = items->pdata[k];

          g_assert_false (other->parent == box->parent && fl_rect_overlaps (other->box.bounds, box->box.bounds));
        }
    }
}

static void
assert_sides (const Chart *chart, guint link, FlSide from, FlSide to)
{
  g_assert_cmpint (chart_link (chart, link)->connector.ends[FL_FROM].side, ==, from);
  g_assert_cmpint (chart_link (chart, link)->connector.ends[FL_TO].side, ==, to);
}

static void
test_lines_go_with_the_flow (void)
{
  g_auto (Chart) merge = chart_read ("a.mmd", "graph LR; a & b --> c --> d --> a");
  g_auto (Chart) even = chart_read ("a.mmd", "graph LR; a & b --> c");
  g_auto (Chart) fork = chart_read ("a.mmd", "graph TD; a{a} --> b & c & d");

  assert_sides (&even, 0, FL_SIDE_RIGHT, FL_SIDE_LEFT);
  assert_sides (&even, 1, FL_SIDE_RIGHT, FL_SIDE_LEFT);
  assert_sides (&fork, 0, FL_SIDE_AUTO, FL_SIDE_TOP);
  assert_sides (&fork, 2, FL_SIDE_AUTO, FL_SIDE_TOP);
  /* A straight line, and one that goes back. */
  assert_sides (&fork, 1, FL_SIDE_AUTO, FL_SIDE_AUTO);
  assert_sides (&merge, 3, FL_SIDE_AUTO, FL_SIDE_AUTO);
}

static void
test_main_flow_is_straight (void)
{
  static const char *const flow[] = { "start", "read", "valid", "stock", "pick", "pack", "ship", "stop" };
  g_auto (Chart) chart = chart_read ("a.mmd", order);

  for (FlSide side = FL_SIDE_TOP; side <= FL_SIDE_LEFT; side++)
    {
      FlPoint forward = fl_side_outward (side);

      arrange (&chart, (FlLayoutOptions){ side });
      assert_tidy (&chart);
      for (guint i = 1; i < G_N_ELEMENTS (flow); i++)
        {
          FlPoint a = chart_centre (&chart, flow[i - 1]), b = chart_centre (&chart, flow[i]);

          g_assert_cmpfloat ((b.x - a.x) * forward.y + (b.y - a.y) * forward.x, ==, 0);
          g_assert_cmpfloat ((b.x - a.x) * forward.x + (b.y - a.y) * forward.y, >, 0);
        }
    }
}

static void
test_label_has_room (void)
{
  g_auto (Chart) chart = chart_read ("a.mmd", "flowchart LR\na -->|a label of some length| b");

  g_assert_cmpfloat (chart_item (&chart, "b")->box.bounds.x - fl_rect_right (chart_item (&chart, "a")->box.bounds), >,
                     fl_text_label_room (fl_theme_default (), chart_link (&chart, 0)).width + 2 * FL_GRID_STEP);
}

static void
test_flow_passes_containers (void)
{
  g_auto (Chart) chart =
      chart_read ("a.mmd", "flowchart TD\nsubgraph s[A title of some length]\nb;d\nend\na --> b --> c --> d");
  g_autoptr (FlScene) scene = fl_scene_new (chart.page);

  g_assert_cmpuint (chart_link (&chart, 0)->connector.route.n_points, ==, 2);
  g_assert_cmpfloat (chart_centre (&chart, "b").y, <, chart_centre (&chart, "c").y);
  g_assert_cmpfloat (chart_centre (&chart, "c").y, <, chart_centre (&chart, "d").y);
}

static void
test_retry_stands_beside (void)
{
  g_auto (Chart) chart = chart_read ("a.mmd", "flowchart TD\na --> b{Valid?} -->|No| fix --> a\nb -->|Yes| c");

  g_assert_cmpfloat (chart_centre (&chart, "fix").y, ==, chart_centre (&chart, "b").y);
  g_assert_cmpfloat (chart_centre (&chart, "a").x, ==, chart_centre (&chart, "c").x);
}

static void
test_parts_keep_their_order (void)
{
  g_auto (Chart) chart = chart_read ("a.mmd", "flowchart LR\na --> b\nc --> d");

  g_assert_cmpfloat (chart_centre (&chart, "a").y, <, chart_centre (&chart, "c").y);
}

static char *
random_chart (GRand *random)
{
  GString *text = g_string_new ("flowchart TD\n");
  const int n_nodes = 14;
  guint depth = 0;

  for (int i = 0; i < n_nodes; i++)
    {
      while (g_rand_int_range (random, 0, 4) == 0)
        g_string_append_printf (text, "subgraph s%d_%u[%.*s]\n", i, depth++, g_rand_int_range (random, 1, 50),
                                "A title that is much longer than the boxes under it");
      g_string_append_printf (text, g_rand_boolean (random) ? "n%d\n" : "n%d{Is it?}\n", i);
      for (; depth > 0 && (i == n_nodes - 1 || g_rand_int_range (random, 0, 3) == 0); depth--)
        g_string_append (text, "end\n");
    }
  for (int i = 0; i < n_nodes; i++)
    g_string_append_printf (text, "n%d -->%s n%d\n", g_rand_int_range (random, 0, n_nodes), i % 4 ? "" : "|label|",
                            g_rand_int_range (random, 0, n_nodes));
  return g_string_free (text, FALSE);
}

static void
test_random_charts_are_tidy (void)
{
  for (guint seed = 0; seed < (g_test_thorough () ? 400 : 40); seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autofree char *text = random_chart (random);
      g_auto (Chart) chart = chart_read ("a.mmd", text);

      g_test_message ("%s", text);
      assert_tidy (&chart);
      arrange (&chart, (FlLayoutOptions){ FL_SIDE_TOP + seed % 4 });
      assert_tidy (&chart);
    }
}

static void
test_lanes (void)
{
  g_auto (Chart) chart = chart_read (
      "a.mmd",
      "flowchart TD\nsubgraph one\na;d\nend\nsubgraph two\nb;c;e\nend\nsubgraph idle\nend\na-->b-->c-->d\nb-->e");

  edit (&chart, "two", "lane", (FlRect){ 0, 0, 800, 100 });
  edit (&chart, "idle", "lane", (FlRect){ 0, 100, 800, 100 });
  edit (&chart, "one", "lane", (FlRect){ 0, 200, 800, 100 });
  arrange (&chart, (FlLayoutOptions){ FL_SIDE_RIGHT });
  assert_tidy (&chart);

  FlBox first = chart_item (&chart, "two")->box, middle = chart_item (&chart, "idle")->box,
        last = chart_item (&chart, "one")->box;

  g_assert_cmpint (first.title_side, ==, FL_SIDE_LEFT);
  g_assert_cmpfloat (fl_rect_bottom (first.bounds), ==, middle.bounds.y);
  g_assert_cmpfloat (fl_rect_bottom (middle.bounds), ==, last.bounds.y);
  g_assert_cmpfloat (first.bounds.width, ==, last.bounds.width);
  g_assert_cmpfloat (chart_centre (&chart, "b").y, ==, chart_centre (&chart, "c").y);
  arrange (&chart, (FlLayoutOptions){ FL_SIDE_BOTTOM });
  assert_tidy (&chart);
  g_assert_cmpfloat (fl_rect_right (chart_item (&chart, "two")->box.bounds), ==,
                     chart_item (&chart, "idle")->box.bounds.x);
}

static void
test_selection (void)
{
  g_auto (Chart) chart = chart_read ("a.mmd", "flowchart TD\nsubgraph s\na-->b\nend\nfar");
  FlId chosen[] = { chart_item (&chart, "a")->id, chart_item (&chart, "b")->id };

  edit (&chart, "far", "process", (FlRect){ -500, -500, 100, 60 });
  arrange (&chart, (FlLayoutOptions){ FL_SIDE_RIGHT, chosen, G_N_ELEMENTS (chosen) });
  assert_tidy (&chart);
  g_assert_cmpfloat (chart_centre (&chart, "a").y, ==, chart_centre (&chart, "b").y);
  g_assert_cmpfloat (chart_item (&chart, "far")->box.bounds.x, ==, -500);
}

static void
test_huge_chart_gets_rows (void)
{
  g_autofree char *text = repeat ("flowchart TD\n", "n# --> ", 5000, "last");
  g_auto (Chart) chart = chart_read ("a.mmd", text);

  assert_note (chart.notes, "*plain rows*");
  g_assert_cmpfloat (chart_centre (&chart, "n0").x, ==, chart_centre (&chart, "last").x);
  g_assert_cmpfloat (chart_centre (&chart, "last").y - chart_centre (&chart, "n0").y, ==, 5000 * 100);
}

/* A mesh that is written in no order comes out flat, with each box near those that it is linked to. */
static void
test_rows_keep_links_short (void)
{
  const guint side = 64, scramble = 1237;
  g_autoptr (GString) text = g_string_new ("flowchart TD\n");

  for (guint i = 0; i < side * side; i++)
    {
      guint n = i * scramble % (side * side);

      g_string_append_printf (text, "n%u --> n%u\n", n, n + side);
      if (n % side > 0)
        g_string_append_printf (text, "n%u --> n%u\n", n, n + side - 1);
    }

  g_auto (Chart) chart = chart_read ("a.mmd", text->str);
  g_autoptr (GPtrArray) items = fl_page_list (chart.page);

  assert_note (chart.notes, "*plain rows*");
  assert_tidy (&chart);
  for (guint i = side * (side + 1); i < items->len; i++)
    {
      const FlEnd *ends = ((const FlItem *) items->pdata[i])->connector.ends;
      FlRect from = fl_page_get (chart.page, ends[FL_FROM].box)->box.bounds,
             to = fl_page_get (chart.page, ends[FL_TO].box)->box.bounds;

      g_assert_cmpfloat (to.y, >, fl_rect_bottom (from));
      g_assert_cmpfloat (fl_point_distance (fl_rect_centre (from), fl_rect_centre (to)), <, 3 * from.width);
    }
}

static void
test_missing_graphviz (void)
{
  g_autofree char *path = g_strdup (g_getenv ("PATH"));

  g_setenv ("PATH", "/nonexistent", TRUE);
  chart_assert_refused ("a.mmd", order, "Install the “graphviz” package");
  chart_assert_refused ("a.gv", "digraph { a }", "Install the “graphviz” package");
  g_setenv ("PATH", path, TRUE);
}

static gpointer
cancel_soon (gpointer cancellable)
{
  g_usleep (G_USEC_PER_SEC / 20);
  g_cancellable_cancel (cancellable);
  return NULL;
}

static void
test_child_is_stopped (void)
{
  const char *const endless[] = { "gvpr", "BEGIN { while (1) ; }", NULL }, *const wordy[] = {
    "gvpr", "BEGIN { while (1) print (\"word\"); }", NULL
  };
  g_autoptr (GString) input = g_string_new (NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) slow = NULL, large = NULL, cancelled = NULL;
  GThread *thread = g_thread_new (NULL, cancel_soon, cancellable);

  g_assert_null (fl_graphviz_run (&(FlGraphvizCall){ endless, input, 60, 1000 }, NULL, cancellable, &cancelled));
  g_assert_error (cancelled, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_thread_join (thread);
  g_assert_null (fl_graphviz_run (&(FlGraphvizCall){ endless, input, 0.1, 1000 }, NULL, NULL, &slow));
  g_assert_error (slow, FL_IO_ERROR, FL_IO_ERROR_TOO_LARGE);
  g_assert_null (fl_graphviz_run (&(FlGraphvizCall){ wordy, input, 60, 1000 }, NULL, NULL, &large));
  g_assert_error (large, FL_IO_ERROR, FL_IO_ERROR_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layout/missing-graphviz", test_missing_graphviz);
  g_test_add_func ("/layout/main-flow-is-straight", test_main_flow_is_straight);
  g_test_add_func ("/layout/label-has-room", test_label_has_room);
  g_test_add_func ("/layout/parts-keep-their-order", test_parts_keep_their_order);
  g_test_add_func ("/layout/flow-passes-containers", test_flow_passes_containers);
  g_test_add_func ("/layout/retry-stands-beside", test_retry_stands_beside);
  g_test_add_func ("/layout/lanes", test_lanes);
  g_test_add_func ("/layout/selection", test_selection);
  g_test_add_func ("/layout/huge-chart-gets-rows", test_huge_chart_gets_rows);
  g_test_add_func ("/layout/rows-keep-links-short", test_rows_keep_links_short);
  g_test_add_func ("/layout/child-is-stopped", test_child_is_stopped);
  g_test_add_func ("/layout/random-charts-are-tidy", test_random_charts_are_tidy);
  g_test_add_func ("/layout/lines-go-with-the-flow", test_lines_go_with_the_flow);
  return g_test_run ();
}
