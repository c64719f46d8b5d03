/* Gives the router's fuzz target seeded random edits, and each script that ever found a fault. */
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

static void
test_findings (void)
{
  g_autoptr (GDir) folder = g_dir_open (g_test_get_filename (G_TEST_DIST, "fuzz", "seeds", "router", NULL), 0, NULL);

  g_assert_nonnull (folder);
  for (const char *name = g_dir_read_name (folder); name; name = g_dir_read_name (folder))
    {
      g_autofree char *script = NULL;
      gsize size;

      g_test_message ("%s", name);
      g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "fuzz", "seeds", "router", name, NULL),
                                          &script, &size, NULL));
      edit_script_run ((const guint8 *) script, size);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edits/random", test_random_edits);
  g_test_add_func ("/edits/findings", test_findings);
  return g_test_run ();
}
