/* Gives every seed to the fuzzers' code, so that what they once found stays mended. */
#include "exercise.h"
#include "fl-file.h"

static void
test_seed (gconstpointer path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (folder);
  g_autoptr (GBytes) bytes = fl_file_load (path, NULL);

  g_assert_nonnull (bytes);
  exercise_format (fl_format_find (name), bytes);
}

int
main (int argc, char **argv)
{
  guint n_formats;
  const FlFormat *formats = fl_formats (&n_formats);

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < n_formats; i++)
    {
      g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "fuzz", "seeds", formats[i].name, NULL);
      g_autoptr (GDir) seeds = g_dir_open (folder, 0, NULL);

      for (const char *seed; seeds && (seed = g_dir_read_name (seeds));)
        {
          g_autofree char *name = g_strdup_printf ("/seeds/%s/%s", formats[i].name, seed);

          g_test_add_data_func_full (name, g_build_filename (folder, seed, NULL), test_seed, g_free);
        }
    }
  return g_test_run ();
}
