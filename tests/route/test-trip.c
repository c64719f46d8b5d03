#include <stdlib.h>

#include "fl-trip.h"

#define STEP 10.0
/* The reference map reaches this many cells each way from the box, which is well past every wall. */
#define REACH 60
#define SIDE (2 * REACH + 1)
#define NO_WAY G_MAXINT

typedef struct
{
  FlRect box;
  GArray *walls;
} Map;

static void
find_walls (FlRect area, GArray *found, gpointer data)
{
  const Map *map = data;

  for (guint i = 0; i < map->walls->len; i++)
    if (fl_rect_meets (area, g_array_index (map->walls, FlRect, i)))
      g_array_append_val (found, g_array_index (map->walls, FlRect, i));
}

static gboolean
has_room (const Map *map, int x, int y)
{
  FlRect box = { map->box.x + x * STEP, map->box.y + y * STEP, map->box.width, map->box.height };

  for (guint i = 0; i < map->walls->len; i++)
    if (fl_rect_overlaps (box, g_array_index (map->walls, FlRect, i)))
      return FALSE;
  return TRUE;
}

static gboolean
can_step (const Map *map, int x, int y, int dx, int dy)
{
  return has_room (map, x + dx, y + dy) && has_room (map, x + dx, y) && has_room (map, x, y + dy);
}

/* Dijkstra's search from the box, with a list of cells for each cost in place of a heap. Returns every cell's cost. */
static int *
reference_costs (const Map *map)
{
  int *costs = g_new (int, SIDE *SIDE);
  GSList *waiting[4] = { g_slist_prepend (NULL, GINT_TO_POINTER (REACH * SIDE + REACH)) };

  for (int i = 0; i < SIDE * SIDE; i++)
    costs[i] = NO_WAY;
  for (int cost = 0; waiting[0] || waiting[1] || waiting[2] || waiting[3]; cost++)
    for (GSList **list = &waiting[cost % 4]; *list; *list = g_slist_delete_link (*list, *list))
      {
        int cell = GPOINTER_TO_INT ((*list)->data), x = cell % SIDE - REACH, y = cell / SIDE - REACH;

        if (costs[cell] != NO_WAY)
          continue;
        costs[cell] = cost;
        for (int k = 0; k < 9; k++)
          {
            int dx = k % 3 - 1, dy = k / 3 - 1, slot = (cost + (dx && dy ? 3 : 2)) % 4;

            if (abs (x + dx) <= REACH && abs (y + dy) <= REACH && costs[cell + dy * SIDE + dx] == NO_WAY
                && can_step (map, x, y, dx, dy))
              waiting[slot] = g_slist_prepend (waiting[slot], GINT_TO_POINTER (cell + dy * SIDE + dx));
          }
      }
  return costs;
}

static int
legal_cost (const Map *map, FlPolyline path, int columns, int rows)
{
  int x = 0, y = 0, cost = 0;

  g_assert_true (fl_point_equal (path.points[0], (FlPoint){ 0, 0 }));
  for (guint i = 1; i < path.n_points; i++)
    {
      int dx = (int) (path.points[i].x / STEP) - x, dy = (int) (path.points[i].y / STEP) - y;

      g_assert_cmpint (MAX (abs (dx), abs (dy)), ==, 1);
      g_assert_true (can_step (map, x, y, dx, dy));
      cost += dx && dy ? 3 : 2;
      x += dx;
      y += dy;
    }
  g_assert_cmpint (x, ==, columns);
  g_assert_cmpint (y, ==, rows);
  return cost;
}

static Map
random_map (GRand *rand)
{
  Map map = { { g_rand_int_range (rand, 0, 10), 0, g_rand_int_range (rand, 10, 50), g_rand_int_range (rand, 10, 40) },
              g_array_new (FALSE, FALSE, sizeof (FlRect)) };

  /* A room round the box, with a door that it may or may not fit through. */
  const FlRect room[] = { { -150, -150, 300, 10 },
                          { -150, 150, 310, 10 },
                          { -150, -150, 10, 300 },
                          { 150, g_rand_int_range (rand, -140, -70), 10, 300 } };

  g_array_append_vals (map.walls, room, G_N_ELEMENTS (room));
  for (int n = g_rand_int_range (rand, 0, 15); n > 0; n--)
    {
      double length = g_rand_int_range (rand, 20, 250), thickness = g_rand_int_range (rand, 5, 40);
      gboolean level = g_rand_boolean (rand);
      FlRect wall = { g_rand_int_range (rand, -300, 250), g_rand_int_range (rand, -300, 250),
                      level ? length : thickness, level ? thickness : length };

      if (!fl_rect_overlaps (wall, map.box))
        g_array_append_val (map.walls, wall);
    }
  return map;
}

static void
test_agrees_with_dijkstra (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  guint n_found = 0, n_walled_off = 0;

  for (int round = 0; round < 24; round++)
    {
      Map map = random_map (rand);
      g_autofree int *costs = reference_costs (&map);

      for (int attempt = 0; attempt < 25; attempt++)
        {
          int columns = g_rand_int_range (rand, -40, 40), rows = g_rand_int_range (rand, -40, 40);
          int expected = costs[(rows + REACH) * SIDE + columns + REACH];
          g_autoptr (FlTrip) trip = fl_trip_new (map.box, STEP, columns, rows, find_walls, &map);

          g_assert_cmpint (fl_trip_search (trip, G_MAXUINT), ==,
                           expected == NO_WAY ? FL_TRIP_UNREACHABLE : FL_TRIP_FOUND);
          if (expected != NO_WAY)
            g_assert_cmpint (legal_cost (&map, fl_trip_get_path (trip), columns, rows), ==, expected);
          n_found += expected != NO_WAY;
          n_walled_off += expected == NO_WAY && has_room (&map, columns, rows);
        }
      g_array_unref (map.walls);
    }
  g_assert_cmpuint (n_found, >, 100);
  g_assert_cmpuint (n_walled_off, >, 50);
}

static FlTripStatus
search_briefly (FlRect box, const FlRect *walls, guint n_walls, int columns, int rows)
{
  g_autoptr (GArray) list = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (FlRect)), walls, n_walls);
  Map map = { box, list };
  g_autoptr (FlTrip) trip = fl_trip_new (box, STEP, columns, rows, find_walls, &map);

  return fl_trip_search (trip, 5000);
}

static void
test_a_vast_room_is_not_flooded (void)
{
  const FlRect walls[] = {
    { -1e6, -1e6, 2e6, 10 }, { -1e6, 1e6, 2e6, 10 }, { -1e6, -1e6, 10, 2e6 }, { 1e6, -1e6, 10, 2e6 }
  };

  g_assert_cmpint (search_briefly ((FlRect){ 0, 0, 140, 60 }, walls, 4, 200000, 0), ==, FL_TRIP_UNREACHABLE);
  g_assert_cmpint (search_briefly ((FlRect){ 0, 0, 140, 60 }, walls, 3, 200000, 0), ==, FL_TRIP_SEARCHING);
}

static void
test_leaves_a_box_it_lies_on (void)
{
  const FlRect under = { 50, 20, 140, 60 };

  g_assert_cmpint (search_briefly ((FlRect){ 0, 0, 140, 60 }, &under, 1, 30, 0), ==, FL_TRIP_FOUND);
  g_assert_cmpint (search_briefly ((FlRect){ 0, 0, 140, 60 }, &under, 1, 3, 0), ==, FL_TRIP_UNREACHABLE);
}

static void
test_goes_straight_first (void)
{
  g_autoptr (GArray) walls = g_array_new (FALSE, FALSE, sizeof (FlRect));
  Map map = { { 0, 0, 140, 60 }, walls };
  g_autoptr (FlTrip) trip = fl_trip_new (map.box, STEP, 30, 10, find_walls, &map);

  g_assert_cmpint (fl_trip_search (trip, 100), ==, FL_TRIP_FOUND);
  g_assert_true (fl_point_equal (fl_trip_get_path (trip).points[20], (FlPoint){ 200, 0 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trip/dijkstra", test_agrees_with_dijkstra);
  g_test_add_func ("/trip/vast-room", test_a_vast_room_is_not_flooded);
  g_test_add_func ("/trip/lies-on-a-box", test_leaves_a_box_it_lies_on);
  g_test_add_func ("/trip/straight-first", test_goes_straight_first);
  return g_test_run ();
}
