/* Gives the router's fuzz target seeded random edits. */
#include "edit-script.h"

#define SCRIPT_SIZE 900

static void
test_random_edits (void)
{
  for (guint seed = 0; seed < (g_test_thorough () ? 5000 : 40); seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      guint8 bytes[SCRIPT_SIZE];

      for (guint i = 0; i < SCRIPT_SIZE; i++)
        bytes[i] = g_rand_int (random);
      g_test_message ("seed %u", seed);
      edit_script_run (bytes, SCRIPT_SIZE);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edits/random", test_random_edits);
  return g_test_run ();
}
