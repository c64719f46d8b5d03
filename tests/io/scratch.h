/* A home folder that is empty for each test. G_TEST_OPTION_ISOLATE_DIRS does the same, but leaks. */
#pragma once

#include <ftw.h>
#include <glib/gstdio.h>

static inline int
scratch_remove (const char *path, const struct stat *status, int type, struct FTW *place)
{
  return g_remove (path);
}

static inline void
scratch_run (gconstpointer test)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), S_IRWXU));
  ((GTestFunc) test) ();
  g_assert_no_errno (nftw (g_get_home_dir (), scratch_remove, 1, FTW_DEPTH | FTW_PHYS));
}

/* Call it before anything else in main(). */
static inline void
scratch_init (void)
{
  g_autofree char *home = g_dir_make_tmp ("flowline-test-XXXXXX", NULL);

  g_assert_nonnull (home);
  g_setenv ("HOME", home, TRUE);
  g_unsetenv ("XDG_STATE_HOME");
  /* The folder is deleted with all that it holds, so it must not be the real one. */
  g_assert_cmpstr (g_get_home_dir (), ==, home);
}

static inline void
scratch_add_test (const char *name, GTestFunc test)
{
  g_test_add_data_func (name, test, scratch_run);
}
