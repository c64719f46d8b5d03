/* With the crossing charge off, the walk's route costs no more than the best that a search of every point finds.
 *
 * The boxes stand on a lattice two margins wide, so every line that a cheapest route needs is a whole number of
 * margins from the origin, and the plain search here can try them all. It shares no code with the router. */
#include "fl-router.h"

#define UNIT FL_ROUTE_MARGIN
#define SIZE 45 /* lattice points each way */
#define MAX_BOXES 24
#define NEVER 1e9

/* In lattice units. */
typedef struct
{
  int left, top, right, bottom;
} Block;

typedef struct
{
  Block blocks[MAX_BOXES];
  guint n_blocks;
  FlSide sides[2]; /* of the line from the first block to the second */
  gboolean walled[SIZE][SIZE];
  double costs[SIZE][SIZE][FL_SIDE_LEFT + 1]; /* by the side that the heading leaves through */
  GArray *route;
} Scene;

static void
add_blocks (Scene *scene, GRand *random)
{
  for (guint tries = g_rand_int_range (random, 0, 80);
       scene->n_blocks < MAX_BOXES && (tries > 0 || scene->n_blocks < 2); tries -= tries > 0)
    {
      int left = 2 * g_rand_int_range (random, 1, 20), top = 2 * g_rand_int_range (random, 1, 20);
      int width = 2 * g_rand_int_range (random, 1, tries % 5 ? 4 : 16),
          height = 2 * g_rand_int_range (random, 1, tries % 7 ? 4 : 16);
      Block block = { left, top, left + width, top + height };
      gboolean free = block.right < SIZE - 2 && block.bottom < SIZE - 2;

      for (const Block *other = scene->blocks; other < scene->blocks + scene->n_blocks; other++)
        free &= block.left > other->right || other->left > block.right || block.top > other->bottom
                || other->top > block.bottom;
      if (!free)
        continue;
      scene->blocks[scene->n_blocks++] = block;
      for (int x = block.left; x <= block.right; x++)
        for (int y = block.top; y <= block.bottom; y++)
          scene->walled[x][y] = TRUE;
    }
}

static FlRect
block_rect (Block block, double unit)
{
  return (FlRect){ block.left * unit, block.top * unit, (block.right - block.left) * unit,
                   (block.bottom - block.top) * unit };
}

/* The cost of the state one step out from the middle of a side of an end's block. */
static double *
cost_outside (Scene *scene, int end, FlSide side, FlSide heading)
{
  FlPoint port = fl_rect_side_point (block_rect (scene->blocks[end], 1), side, 0.5), out = fl_side_outward (side);

  return &scene->costs[(int) (port.x + out.x)][(int) (port.y + out.y)][heading];
}

static gboolean
relax (Scene *scene, int x, int y, FlSide heading)
{
  gboolean lowered = FALSE;

  for (FlSide next = FL_SIDE_TOP; scene->costs[x][y][heading] < NEVER && next <= FL_SIDE_LEFT; next++)
    {
      int to_x = x + (int) fl_side_outward (next).x, to_y = y + (int) fl_side_outward (next).y;
      double cost = scene->costs[x][y][heading] + UNIT + (next == heading ? 0 : FL_ROUTE_BEND_CHARGE);

      if (next == fl_side_opposite (heading) || to_x < 0 || to_y < 0 || to_x >= SIZE || to_y >= SIZE
          || scene->walled[to_x][to_y] || cost >= scene->costs[to_x][to_y][next])
        continue;
      scene->costs[to_x][to_y][next] = cost;
      lowered = TRUE;
    }
  return lowered;
}

static gboolean
allows (const Scene *scene, int end, FlSide side)
{
  return scene->sides[end] == FL_SIDE_AUTO || scene->sides[end] == side;
}

/* Relaxes every state until none changes. */
static double
least_cost (Scene *scene)
{
  double least = NEVER;

  for (int i = 0; i < SIZE * SIZE; i++)
    for (FlSide side = FL_SIDE_TOP; side <= FL_SIDE_LEFT; side++)
      scene->costs[i / SIZE][i % SIZE][side] = NEVER;
  for (FlSide side = FL_SIDE_TOP; side <= FL_SIDE_LEFT; side++)
    if (allows (scene, 0, side))
      *cost_outside (scene, 0, side, side) = UNIT;
  for (gboolean lowered = TRUE; lowered;)
    {
      lowered = FALSE;
      for (int i = 0; i < SIZE * SIZE; i++)
        for (FlSide side = FL_SIDE_TOP; side <= FL_SIDE_LEFT; side++)
          lowered |=
              relax (scene, i / SIZE, i % SIZE, side) | relax (scene, SIZE - 1 - i / SIZE, SIZE - 1 - i % SIZE, side);
    }
  for (FlSide side = FL_SIDE_TOP; side <= FL_SIDE_LEFT; side++)
    for (FlSide heading = FL_SIDE_TOP; allows (scene, 1, side) && heading <= FL_SIDE_LEFT; heading++)
      if (heading != side)
        least = fmin (least, *cost_outside (scene, 1, side, heading) + UNIT
                                 + (heading == fl_side_opposite (side) ? 0 : FL_ROUTE_BEND_CHARGE));
  return least;
}

static void
keep_route (const FlRouteResult *result, gpointer data)
{
  g_assert_cmpint (result->status, ==, FL_ROUTE_CLEAR);
  g_array_append_vals (((Scene *) data)->route, result->route.points, result->route.n_points);
}

static double
routed_cost (Scene *scene)
{
  static const FlRouterHost host = { .routed = keep_route };
  g_autoptr (FlRouter) router = fl_router_new (&host, scene);
  /* Decisions keep a line at the middles of their sides, so it cannot slide to be straight. */
  FlRouteBoxFlags flags = FL_ROUTE_BOX_PLAIN | FL_ROUTE_BOX_TIPPED | FL_ROUTE_BOX_BRANCHING;
  FlRouteLine line = { { { 1, scene->sides[0], -1 }, { 2, scene->sides[1], -1 } } };

  fl_router_set_crossing_charge (router, 0);
  for (guint i = 0; i < scene->n_blocks; i++)
    fl_router_set_box (router, i + 1, &(FlRouteBox){ block_rect (scene->blocks[i], UNIT), FL_RECT_NONE, 0, flags },
                       FL_CHANGE_EDIT);
  fl_router_set_line (router, MAX_BOXES + 1, &line, FL_CHANGE_EDIT);
  fl_router_update (router);

  FlPolyline route = fl_polyline_of (scene->route);

  for (guint i = 1; i < route.n_points; i++)
    for (guint k = 0; k < scene->n_blocks; k++)
      g_assert_false (fl_segment_meets_rect (route.points[i - 1], route.points[i],
                                             fl_rect_inflate (block_rect (scene->blocks[k], UNIT), -1)));
  return fl_polyline_length (route) + (route.n_points - 2) * FL_ROUTE_BEND_CHARGE;
}

static void
test_walk_finds_least_cost (void)
{
  for (guint seed = 0; seed < (g_test_thorough () ? 20000 : 300); seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (GArray) route = g_array_new (FALSE, FALSE, sizeof (FlPoint));
      g_autofree Scene *scene = g_new0 (Scene, 1);

      scene->route = route;
      add_blocks (scene, random);
      for (int end = 0; end < 2; end++)
        scene->sides[end] = g_rand_int_range (random, FL_SIDE_AUTO, FL_SIDE_LEFT + 1);

      double routed = routed_cost (scene), least = least_cost (scene);

      if (routed != least)
        g_test_fail_printf ("seed %u: the route costs %g, and the least is %g", seed, routed, least);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/route/least-cost", test_walk_finds_least_cost);
  return g_test_run ();
}
