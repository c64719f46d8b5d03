/* Lines stay where the author last saw them. */
#include "pages.h"

#define N_BOXES (COLUMNS * COLUMNS)

typedef struct
{
  GRand *rand;
  FlId boxes[N_BOXES];
  FlPage *page;
  FlDocument *document;
  FlScene *scene;
} Chart;

static void
for_each_seed (gconstpointer data)
{
  void (*const *check) (Chart *) = data;

  for (guint32 seed = 0; seed < (g_test_thorough () ? 2000 : 40); seed++)
    {
      Chart chart = { g_rand_new_with_seed (seed) };

      g_test_message ("seed %u", seed);
      chart.page = scatter (chart.rand, seed % 4 == 3 ? FL_ROUTING_DIAGONAL : FL_ROUTING_ORTHOGONAL, chart.boxes);
      chart.document = fl_page_get_document (chart.page);
      chart.scene = fl_scene_new (chart.page);
      (*check) (&chart);
      fl_scene_free (chart.scene);
      fl_document_unref (chart.document);
      g_rand_free (chart.rand);
    }
}

/* Leaves the drag open, with the box somewhere over its neighbours. */
static FlId
begin_drag (Chart *chart)
{
  FlId box = chart->boxes[g_rand_int_range (chart->rand, 0, N_BOXES)];
  int dx = g_rand_int_range (chart->rand, -14, 15), dy = g_rand_int_range (chart->rand, -14, 15);

  fl_document_begin (chart->document, "Move");
  for (int n_frames = g_rand_int_range (chart->rand, 1, 12); n_frames > 0; n_frames--)
    shift (chart->scene, box, dx, dy);
  return box;
}

static const FlItem *
item_in (const FlDocument *copy, FlId id)
{
  return fl_page_get (fl_document_get_page (copy, 0), id);
}

static void
assert_as_in (Chart *chart, const FlDocument *copy)
{
  g_autoptr (GPtrArray) items = fl_page_list (chart->page);

  for (guint i = N_BOXES; i < items->len; i++)
    g_assert_true (fl_item_equal (items->pdata[i], item_in (copy, ((const FlItem *) items->pdata[i])->id)));
}

/* Whether the two differ by more than a wobble can account for. */
static gboolean
has_jumped (FlPolyline before, FlPolyline after)
{
  for (guint i = 0; before.n_points == after.n_points && i < after.n_points; i++)
    if (fl_point_distance (before.points[i], after.points[i]) > 8)
      return TRUE;
  return before.n_points != after.n_points;
}

/* The first step each way may force a line to change, but from then on none does. */
static void
check_wobble (Chart *chart)
{
  for (int n_drags = 0; n_drags < 5; n_drags++)
    {
      FlId box = begin_drag (chart);
      int axis = g_rand_int_range (chart->rand, 0, 2);

      for (int frame = 0; frame < 8; frame++)
        {
          g_autoptr (FlDocument) before = fl_document_copy (chart->document);
          int step = frame % 2 ? -1 : 1;

          shift (chart->scene, box, axis ? 0 : step, axis ? step : 0);

          g_autoptr (GPtrArray) items = fl_page_list (chart->page);

          for (guint i = N_BOXES; frame >= 2 && i < items->len; i++)
            {
              const FlItem *line = items->pdata[i];

              if (has_jumped (item_in (before, line->id)->connector.route, line->connector.route))
                g_test_fail_printf ("connector %u jumped in frame %d of drag %d", i, frame, n_drags);
            }
        }
      fl_document_commit (chart->document);
    }
}

static void
check_release_and_undo (Chart *chart)
{
  g_autoptr (FlDocument) before = fl_document_copy (chart->document);

  begin_drag (chart);

  g_autoptr (FlDocument) held = fl_document_copy (chart->document);

  if (!fl_document_commit (chart->document))
    return;
  fl_scene_update (chart->scene);
  assert_as_in (chart, held);
  fl_document_undo (chart->document);
  fl_scene_update (chart->scene);
  assert_as_in (chart, before);
  fl_document_redo (chart->document);
  fl_scene_update (chart->scene);
  assert_as_in (chart, held);
}

static gboolean
is_near (const FlItem *line, FlRect area)
{
  return fl_rect_meets (fl_rect_inflate (fl_polyline_bounds (line->connector.route), 100), area);
}

/* A line is far if it is clear of the box and of everything that the lines near the box cover. */
static void
check_far_lines (Chart *chart)
{
  g_autoptr (FlDocument) before = fl_document_copy (chart->document);
  FlId box = begin_drag (chart);
  FlRect moved = fl_rect_union (item_in (before, box)->box.bounds, fl_page_get (chart->page, box)->box.bounds),
         reach = moved;
  g_autoptr (GPtrArray) items = fl_page_list (chart->page);

  for (guint i = N_BOXES; i < items->len; i++)
    {
      const FlItem *line = items->pdata[i], *old = item_in (before, line->id);

      if (is_near (old, moved) && !fl_item_equal (old, line))
        reach = fl_rect_union (reach, fl_rect_union (fl_polyline_bounds (old->connector.route),
                                                     fl_polyline_bounds (line->connector.route)));
    }
  for (guint i = N_BOXES; i < items->len; i++)
    {
      const FlItem *line = items->pdata[i], *old = item_in (before, line->id);

      g_assert_true (is_near (old, reach) || fl_item_equal (old, line));
    }

  fl_document_commit (chart->document);
}

static void
check_reroute_all (Chart *chart)
{
  g_autoptr (FlDocument) fresh = fl_document_copy (chart->document);
  FlId box = begin_drag (chart);

  fl_page_put (chart->page, item_in (fresh, box));
  fl_scene_update (chart->scene);
  fl_scene_reroute_all (chart->scene);
  fl_document_commit (chart->document);
  assert_as_in (chart, fresh);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*check) (Chart *);
  } tests[] = {
    { "/steadiness/wobble", check_wobble },
    { "/steadiness/release-and-undo", check_release_and_undo },
    { "/steadiness/far-lines", check_far_lines },
    { "/steadiness/reroute-all", check_reroute_all },
  };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add_data_func (tests[i].path, &tests[i].check, for_each_seed);
  return g_test_run ();
}
