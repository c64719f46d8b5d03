#include "pages.h"

static FlPoint
direction (FlPolyline route, guint i)
{
  FlPoint a = route.points[i], b = route.points[i + 1];

  return (FlPoint){ (b.x - a.x) / fl_point_distance (a, b), (b.y - a.y) / fl_point_distance (a, b) };
}

static void
assert_leaves_square (FlPage *page, const FlEnd *end, FlPoint tip, FlPoint next)
{
  FlSide side = fl_side_toward (tip, next);

  g_assert_true (tip.x == next.x || tip.y == next.y);
  g_assert_true (end->side == FL_SIDE_AUTO || end->side == side);
  g_assert_true (
      fl_rect_contains (fl_rect_between (fl_rect_side_point (fl_page_get (page, end->box)->box.bounds, side, 0),
                                         fl_rect_side_point (fl_page_get (page, end->box)->box.bounds, side, 1)),
                        tip));
}

static void
assert_apart (FlPolyline route, guint i, FlPolyline other)
{
  FlPoint u = direction (route, i), origin = route.points[i];

  for (guint k = 0; k + 1 < other.n_points; k++)
    {
      FlPoint v = direction (other, k), a = other.points[k], b = other.points[k + 1];
      double from = (a.x - origin.x) * u.x + (a.y - origin.y) * u.y,
             to = (b.x - origin.x) * u.x + (b.y - origin.y) * u.y;

      if (fabs (u.x * v.y - u.y * v.x) < 0.01 && fabs ((a.x - origin.x) * u.y - (a.y - origin.y) * u.x) < 3)
        g_assert_cmpfloat (
            fmin (fmax (from, to), fl_point_distance (origin, route.points[i + 1])) - fmax (fmin (from, to), 0), <=, 3);
    }
}

/* Returns the length of all the lines. */
static double
check_page (FlPage *page)
{
  g_autoptr (GPtrArray) items = fl_page_list (page);
  double length = 0;

  for (guint n = COLUMNS * COLUMNS; n < items->len; n++)
    {
      const FlConnector *line = &((const FlItem *) items->pdata[n])->connector;
      FlPolyline route = line->route;

      assert_leaves_square (page, &line->ends[FL_FROM], route.points[0], route.points[1]);
      assert_leaves_square (page, &line->ends[FL_TO], route.points[route.n_points - 1],
                            route.points[route.n_points - 2]);
      for (guint i = 0; i + 1 < route.n_points; i++)
        {
          FlPoint u = direction (route, i), before = direction (route, i > 0 ? i - 1 : 0);

          g_assert_true (u.x == 0 || u.y == 0 || fabs (fabs (u.x) - fabs (u.y)) < 1e-6);
          g_assert_cmpfloat (u.x * before.x + u.y * before.y, >, -1e-6);
          for (guint k = 0; k < items->len; k++)
            {
              const FlItem *other = items->pdata[k];

              if (fl_item_is_box (other))
                g_assert_false (fl_segment_meets_rect (route.points[i], route.points[i + 1],
                                                       fl_rect_inflate (other->box.bounds, -0.5)));
              else if (k != n && line->routing == FL_ROUTING_DIAGONAL)
                assert_apart (route, i, other->connector.route);
            }
        }
      length += fl_polyline_length (route);
    }
  return length;
}

static double
route_scatter (guint32 seed, FlRouting routing)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  FlId boxes[COLUMNS * COLUMNS];
  FlPage *page = scatter (rand, routing, boxes);
  g_autoptr (FlDocument) document = fl_page_get_document (page);
  g_autoptr (FlScene) scene = fl_scene_new (page);

  return check_page (page);
}

static void
test_routes_are_legal_and_short (void)
{
  for (guint32 seed = 0; seed < 20; seed++)
    g_assert_cmpfloat (route_scatter (seed, FL_ROUTING_DIAGONAL), <,
                       0.95 * route_scatter (seed, FL_ROUTING_ORTHOGONAL));
}

static void
test_mixed_lines_keep_apart (void)
{
  for (guint32 seed = 0; seed < 10; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      FlId boxes[COLUMNS * COLUMNS];
      FlPage *page = scatter (rand, FL_ROUTING_DIAGONAL, boxes);
      g_autoptr (FlDocument) document = fl_page_get_document (page);
      g_autoptr (GPtrArray) items = fl_page_list (page);

      for (guint i = COLUMNS * COLUMNS; i < items->len; i += 2)
        {
          FlItem draft = *(const FlItem *) items->pdata[i];

          draft.connector.routing = FL_ROUTING_ORTHOGONAL;
          fl_page_put (page, &draft);
        }

      g_autoptr (FlScene) scene = fl_scene_new (page);

      check_page (page);
    }
}

static void
test_lines_follow_a_drag_and_undo (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  FlId boxes[COLUMNS * COLUMNS];
  FlPage *page = scatter (rand, FL_ROUTING_DIAGONAL, boxes);
  g_autoptr (FlDocument) document = fl_page_get_document (page);
  g_autoptr (FlScene) scene = fl_scene_new (page);
  double length = check_page (page);

  for (int i = 0; i < COLUMNS * COLUMNS; i += 3)
    {
      fl_document_begin (document, "Move");
      for (int frame = 0; frame < 8; frame++)
        {
          shift (scene, boxes[i], g_rand_int_range (rand, -2, 3), g_rand_int_range (rand, -2, 3));
          check_page (page);
        }
      if (fl_document_commit (document))
        fl_document_undo (document);
      fl_scene_update (scene);
      g_assert_cmpfloat (check_page (page), ==, length);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/diagonal/legal-and-short", test_routes_are_legal_and_short);
  g_test_add_func ("/diagonal/mixed", test_mixed_lines_keep_apart);
  g_test_add_func ("/diagonal/drag", test_lines_follow_a_drag_and_undo);
  return g_test_run ();
}
