/* What a route does in the situations that people meet while drawing. */
#include "fl-text.h"
#include "pages.h"

typedef struct
{
  FlDocument *document;
  FlPage *page;
  FlScene *scene;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->document = fl_document_new ();
  f->page = fl_document_add_page (f->document, &(FlPageInfo){ 0 });
  f->scene = fl_scene_new (f->page);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  fl_scene_free (f->scene);
  fl_document_unref (f->document);
}

static FlId
put (Fixture *f, FlItem draft)
{
  FlId id = fl_page_put (f->page, &draft)->id;

  fl_scene_update (f->scene);
  return id;
}

static FlId
add_shape (Fixture *f, const char *shape, FlRect bounds)
{
  return put (f, fl_box_draft (fl_shape_find (shape), bounds));
}

static FlId
add_step (Fixture *f, double x, double y)
{
  return add_shape (f, "process", (FlRect){ x, y, 120, 60 });
}

static FlId
join (Fixture *f, FlEnd from, FlEnd to, const char *label)
{
  FlItem draft = fl_connector_draft (from, to);

  draft.text.string = label;
  return put (f, draft);
}

static FlPolyline
route_of (Fixture *f, FlId line)
{
  return fl_page_get (f->page, line)->connector.route;
}

static gboolean
meets (FlPolyline route, FlRect area)
{
  for (guint i = 1; i < route.n_points; i++)
    if (fl_segment_meets_rect (route.points[i - 1], route.points[i], area))
      return TRUE;
  return FALSE;
}

static gboolean
meets_box (Fixture *f, FlId line, FlId box)
{
  return meets (route_of (f, line), fl_page_get (f->page, box)->box.bounds);
}

static void
pin (Fixture *f, FlId line, FlWaypoint waypoint)
{
  FlItem draft = *fl_page_get (f->page, line);

  draft.connector.waypoints = &waypoint;
  draft.connector.n_waypoints = 1;
  put (f, draft);
}

static void
test_gives_way_and_straightens (Fixture *f, gconstpointer data)
{
  FlId line = join (f, (FlEnd){ add_step (f, 0, 0) }, (FlEnd){ add_step (f, 0, 400) }, ""),
       intruder = add_step (f, 300, 200);

  for (int frame = 0; frame < 60; frame++)
    {
      shift (f->scene, intruder, -10, 0);
      g_assert_false (meets_box (f, line, intruder));
    }
  g_assert_cmpuint (route_of (f, line).n_points, ==, 2);
  g_assert_cmpfloat (route_of (f, line).points[0].x, ==, 60);
  fl_document_begin (f->document, "Move");
  shift (f->scene, intruder, 300, 0);
  fl_document_commit (f->document);
  g_assert_cmpuint (route_of (f, line).n_points, >, 2);
  fl_document_begin (f->document, "Delete");
  fl_page_remove (f->page, intruder);
  fl_document_commit (f->document);
  g_assert_cmpuint (route_of (f, line).n_points, ==, 2);
}

/* A detour by either side ends when the box backs out by the other, though it then never comes near the line. */
static void
test_straightens_when_a_box_backs_out (Fixture *f, gconstpointer data)
{
  FlId line = join (f, (FlEnd){ add_step (f, 0, 0) }, (FlEnd){ add_step (f, 0, 400) }, "");
  FlId intruder = add_shape (f, "process", (FlRect){ -300, 200, 415, 60 });

  g_assert_cmpuint (route_of (f, line).n_points, ==, 4);
  for (int frame = 0; frame < 40; frame++)
    shift (f->scene, intruder, -3, 0);
  g_assert_cmpuint (route_of (f, line).n_points, ==, 2);
}

static void
test_tips_touch_every_outline (Fixture *f, gconstpointer data)
{
  guint n_shapes;
  const FlShape *shapes = fl_shapes (&n_shapes);

  for (guint i = 0; i < n_shapes; i++)
    {
      FlId box = add_shape (f, shapes[i].name, (FlRect){ i * 1000, 0, shapes[i].width, shapes[i].height });
      g_auto (FlFigure) figure = FL_FIGURE_INIT;

      fl_box_figure (fl_page_get (f->page, box), &figure);
      for (guint k = 0; k < 8; k++)
        {
          FlEnd end = { box, FL_SIDE_TOP + k % 4, .has_at = k >= 4, .at = k >= 4 ? 0.3 : 0 };
          FlId line = join (f, end, (FlEnd){ .point = { i * 1000.0 - 200, -200 } }, "");

          g_assert_cmpfloat (fl_path_distance (&figure.outline, route_of (f, line).points[0]), <, 1.5);
          g_assert_cmpint (fl_side_toward (route_of (f, line).points[0], route_of (f, line).points[1]), ==, end.side);
          fl_page_remove (f->page, line);
        }
    }
}

static void
test_branches_take_a_tip_each (Fixture *f, gconstpointer data)
{
  FlId decision = add_shape (f, "decision", (FlRect){ 0, 0, 120, 80 }), lines[3];

  for (int i = 0; i < 3; i++)
    lines[i] = join (f, (FlEnd){ decision }, (FlEnd){ add_step (f, (i - 1) * 160, 300) }, "Yes");
  g_assert_true (fl_point_equal (route_of (f, lines[0]).points[0], (FlPoint){ 0, 40 }));
  g_assert_true (fl_point_equal (route_of (f, lines[1]).points[0], (FlPoint){ 60, 80 }));
  g_assert_true (fl_point_equal (route_of (f, lines[2]).points[0], (FlPoint){ 120, 40 }));
  for (int i = 0; i < 3; i++)
    g_assert_cmpfloat (fl_point_distance (fl_connector_label_centre (fl_page_get (f->page, lines[i])),
                                          route_of (f, lines[i]).points[0]),
                       <, 50);
}

static void
test_the_straight_branch_gets_the_tip (Fixture *f, gconstpointer data)
{
  FlId decision = add_shape (f, "decision", (FlRect){ 0, 0, 220, 80 });
  FlId aside = join (f, (FlEnd){ decision }, (FlEnd){ add_step (f, 300, 130), FL_SIDE_LEFT }, "No");
  FlId ahead = join (f, (FlEnd){ decision }, (FlEnd){ add_step (f, 370, 10) }, "Yes");

  fl_scene_reroute_all (f->scene);
  g_assert_true (fl_point_equal (route_of (f, aside).points[0], (FlPoint){ 110, 80 }));
  g_assert_true (fl_point_equal (route_of (f, ahead).points[0], (FlPoint){ 220, 40 }));
}

static void
test_a_pinned_segment_still_avoids_boxes (Fixture *f, gconstpointer data)
{
  FlId line =
      join (f, (FlEnd){ add_step (f, 0, 0), FL_SIDE_BOTTOM }, (FlEnd){ add_step (f, 400, 500), FL_SIDE_TOP }, "");

  pin (f, line, (FlWaypoint){ { 260, 420 }, FL_WAYPOINT_HORIZONTAL });
  g_assert_cmpfloat (route_of (f, line).points[1].y, ==, 420);

  FlId intruder = add_step (f, 0, 200);

  g_assert_false (meets_box (f, line, intruder));
  FlPolyline route = route_of (f, line);

  g_assert_cmpfloat (route.points[route.n_points - 2].y, ==, 420);
  g_assert_cmpfloat (route.points[route.n_points - 3].y, ==, 420);
}

static void
test_a_segment_pinned_aside_is_long (Fixture *f, gconstpointer data)
{
  FlId line = join (f, (FlEnd){ add_step (f, 0, 0), FL_SIDE_BOTTOM }, (FlEnd){ add_step (f, 0, 400), FL_SIDE_TOP }, "");

  pin (f, line, (FlWaypoint){ { 200, 230 }, FL_WAYPOINT_VERTICAL });
  g_assert_cmpuint (route_of (f, line).n_points, ==, 6);
  g_assert_true (fl_point_equal (route_of (f, line).points[2], (FlPoint){ 200, 76 }));
  g_assert_true (fl_point_equal (route_of (f, line).points[3], (FlPoint){ 200, 384 }));
}

static void
test_a_diagonal_leaves_on_its_own_side_of_a_neighbour (Fixture *f, gconstpointer data)
{
  FlId shared = add_shape (f, "process", (FlRect){ 420, 10, 140, 90 });
  FlId level = join (f, (FlEnd){ add_step (f, 170, 40) }, (FlEnd){ shared }, "");
  FlItem draft = fl_connector_draft ((FlEnd){ shared, FL_SIDE_LEFT }, (FlEnd){ add_step (f, 0, 230) });

  draft.connector.routing = FL_ROUTING_DIAGONAL;
  g_assert_false (meets (route_of (f, put (f, draft)), fl_polyline_bounds (route_of (f, level))));
}

static void
test_a_pin_that_doubles_back_is_dropped (Fixture *f, gconstpointer data)
{
  FlId target = add_step (f, 400, 500),
       line = join (f, (FlEnd){ add_step (f, 0, 0), FL_SIDE_BOTTOM }, (FlEnd){ target, FL_SIDE_TOP }, "");

  pin (f, line, (FlWaypoint){ { 260, 420 }, FL_WAYPOINT_HORIZONTAL });
  shift (f->scene, target, 0, -300);
  g_assert_cmpuint (fl_page_get (f->page, line)->connector.n_waypoints, ==, 0);
  g_assert_cmpuint (route_of (f, line).n_points, ==, 4);
}

/* The covered side has to be left through the cover, but that is no reason to turn back through the box itself. */
static void
test_a_covered_end_does_not_cross_its_own_box (Fixture *f, gconstpointer data)
{
  FlId covered = add_shape (f, "process", (FlRect){ 0, 0, 40, 60 });

  add_shape (f, "process", (FlRect){ 20, -300, 400, 660 });

  FlPolyline route = route_of (f, join (f, (FlEnd){ covered, FL_SIDE_RIGHT }, (FlEnd){ add_step (f, -300, 0) }, ""));

  g_assert_false (meets (route, (FlRect){ 1, 1, 38, 58 }));
}

static void
test_lanes_are_crossed_but_not_their_titles (Fixture *f, gconstpointer data)
{
  FlId lanes[3];

  for (int i = 0; i < 3; i++)
    {
      FlItem lane = fl_box_draft (fl_shape_find ("lane"), (FlRect){ i * 200, 0, 200, 500 });

      lane.text.string = "Lane";
      lanes[i] = put (f, lane);
    }
  add_step (f, 240, 44);

  FlId line = join (f, (FlEnd){ add_step (f, 40, 44) }, (FlEnd){ add_step (f, 440, 44) }, "");
  FlPolyline route = route_of (f, line);

  g_assert_cmpfloat (fl_polyline_bounds (route).y, >, 44);
  for (int i = 0; i < 3; i++)
    {
      g_assert_false (meets (route, fl_box_title (fl_page_get (f->page, lanes[i]))));
      for (guint k = 0; k < route.n_points; k++)
        g_assert_cmpfloat (fabs (route.points[k].x - i * 200), >=, 6);
    }
}

static FlRect
label_area (FlScene *scene, const FlItem *line)
{
  return fl_scene_text (scene, line).bounds;
}

static void
test_labels_are_clear (void)
{
  guint n_labels = 0, n_covering = 0;

  for (guint32 seed = 0; seed < 20; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      FlId boxes[COLUMNS * COLUMNS];
      FlPage *page = scatter (rand, FL_ROUTING_ORTHOGONAL, boxes);
      g_autoptr (FlDocument) document = fl_page_get_document (page);
      g_autoptr (GPtrArray) unlabelled = fl_page_list (page);

      for (guint i = COLUMNS * COLUMNS; i < unlabelled->len; i++)
        {
          FlItem draft = *(const FlItem *) unlabelled->pdata[i];

          draft.text.string = i % 2 ? "No" : "Retry";
          fl_page_put (page, &draft);
        }

      g_autoptr (FlScene) scene = fl_scene_new (page);
      g_autoptr (GPtrArray) items = fl_page_list (page);

      for (guint i = COLUMNS * COLUMNS; i < items->len; i++, n_labels++)
        for (guint k = 0; k < items->len; k++)
          {
            const FlItem *other = items->pdata[k];
            FlRect area = label_area (scene, items->pdata[i]);

            if (fl_item_is_box (other))
              n_covering += fl_rect_overlaps (area, other->box.bounds);
            else if (k != i)
              n_covering += fl_rect_overlaps (area, label_area (scene, other)) || meets (other->connector.route, area);
          }
    }
  g_assert_cmpuint (n_labels, >, 500);
  /* A line that is little longer than its label, with others close on both sides, has no clear place. */
  g_assert_cmpuint (n_covering, <=, n_labels / 500);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/routes/gives-way", Fixture, NULL, set_up, test_gives_way_and_straightens, tear_down);
  g_test_add ("/routes/backs-out", Fixture, NULL, set_up, test_straightens_when_a_box_backs_out, tear_down);
  g_test_add ("/routes/outlines", Fixture, NULL, set_up, test_tips_touch_every_outline, tear_down);
  g_test_add ("/routes/branches", Fixture, NULL, set_up, test_branches_take_a_tip_each, tear_down);
  g_test_add ("/routes/contested-tip", Fixture, NULL, set_up, test_the_straight_branch_gets_the_tip, tear_down);
  g_test_add ("/routes/pin-avoids", Fixture, NULL, set_up, test_a_pinned_segment_still_avoids_boxes, tear_down);
  g_test_add ("/routes/pin-aside", Fixture, NULL, set_up, test_a_segment_pinned_aside_is_long, tear_down);
  g_test_add ("/routes/diagonal-beside", Fixture, NULL, set_up, test_a_diagonal_leaves_on_its_own_side_of_a_neighbour,
              tear_down);
  g_test_add ("/routes/pin-dropped", Fixture, NULL, set_up, test_a_pin_that_doubles_back_is_dropped, tear_down);
  g_test_add ("/routes/covered", Fixture, NULL, set_up, test_a_covered_end_does_not_cross_its_own_box, tear_down);
  g_test_add ("/routes/lanes", Fixture, NULL, set_up, test_lanes_are_crossed_but_not_their_titles, tear_down);
  g_test_add_func ("/routes/labels", test_labels_are_clear);
  return g_test_run ();
}
