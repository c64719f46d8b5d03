/* Replacing a file. What may die, or must give up root, runs in a child process. */
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "fl-file.h"
#include "scratch.h"

#define OLD "old content"
#define NEW_SIZE 200000
#define NOBODY 65534

static GBytes *new_content;

/* Works in an empty folder of the test's own, which holds the old file as `chart`. */
static void
set_up (void)
{
  g_assert_no_errno (g_chdir (g_get_home_dir ()));
  g_assert_true (g_file_set_contents ("chart", OLD, -1, NULL));
}

static gboolean
holds_new (const char *path)
{
  g_autoptr (GBytes) content = fl_file_load (path, NULL);

  if (g_bytes_equal (content, new_content))
    return TRUE;
  g_assert_cmpmem (g_bytes_get_data (content, NULL), g_bytes_get_size (content), OLD, strlen (OLD));
  return FALSE;
}

static guint
count_files (void)
{
  g_autoptr (GDir) listing = g_dir_open (".", 0, NULL);
  guint count = 0;

  while (g_dir_read_name (listing))
    count++;
  return count;
}

/* The child exits with 0, or with 1 + the #GIOErrorEnum of its failure. */
static pid_t
start_replacing (void (*prepare) (rlim_t value), rlim_t value)
{
  pid_t child = fork ();
  GError *error = NULL;

  g_assert_cmpint (child, >=, 0);
  if (child > 0)
    return child;
  if (prepare)
    prepare (value);
  _exit (fl_file_replace ("chart", new_content, &error) ? 0 : error->code + 1);
}

static int
status_of (pid_t child)
{
  int status;

  g_assert_no_errno (waitpid (child, &status, 0));
  return status;
}

static void
die_after (rlim_t bytes)
{
  setrlimit (RLIMIT_CORE, &(struct rlimit){ 0 });
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ bytes, bytes });
}

static void
run_out_of_room_after (rlim_t bytes)
{
  signal (SIGXFSZ, SIG_IGN);
  die_after (bytes);
}

static void
give_up_root (rlim_t user)
{
  if (getuid () == 0)
    g_assert_no_errno (setuid (user));
}

static void
test_death_while_writing (void)
{
  set_up ();
  for (rlim_t bytes = 0; bytes < NEW_SIZE; bytes += 4999)
    {
      g_assert_true (WIFSIGNALED (status_of (start_replacing (die_after, bytes))));
      g_assert_false (holds_new ("chart"));
    }
}

static void
test_death_at_any_moment (void)
{
  gboolean finished = FALSE;

  /* Each kill comes a little later, until the save gets through. */
  set_up ();
  for (gulong delay = 0; !finished; delay += delay / 20 + 5)
    {
      pid_t child = start_replacing (NULL, 0);

      g_usleep (delay);
      kill (child, SIGKILL);
      finished = WIFEXITED (status_of (child));
      g_assert_true (holds_new ("chart") || !finished);
    }
}

static void
test_no_room (void)
{
  set_up ();

  int status = status_of (start_replacing (run_out_of_room_after, NEW_SIZE / 2));

  g_assert_cmpint (WEXITSTATUS (status), !=, 0);
  g_assert_false (holds_new ("chart"));
  g_assert_cmpuint (count_files (), ==, 1);
}

static void
assert_denied (mode_t folder_mode, mode_t file_mode)
{
  g_chmod ("chart", file_mode);
  g_chmod (".", folder_mode);

  int status = status_of (start_replacing (give_up_root, NOBODY));

  g_chmod (".", S_IRWXU);
  g_assert_cmpint (WEXITSTATUS (status), ==, G_IO_ERROR_PERMISSION_DENIED + 1);
  g_assert_false (holds_new ("chart"));
}

static void
test_read_only (void)
{
  set_up ();
  assert_denied (0555, 0666);
  assert_denied (0777, 0444);
}

static void
test_links_and_permissions (void)
{
  GStatBuf status;

  set_up ();
  umask (027);
  g_chmod ("chart", 0604);
  g_mkdir ("links", S_IRWXU);
  g_assert_no_errno (symlink ("../chart", "links/near"));
  g_assert_no_errno (symlink ("links/near", "far"));
  g_assert_true (fl_file_replace ("far", new_content, NULL));
  g_assert_true (g_file_test ("far", G_FILE_TEST_IS_SYMLINK) && holds_new ("chart"));
  g_assert_no_errno (g_stat ("chart", &status));
  g_assert_cmpuint (status.st_mode & ALLPERMS, ==, 0604);

  g_assert_no_errno (symlink ("unmade", "dangling"));
  g_assert_true (fl_file_replace ("dangling", new_content, NULL));
  g_assert_no_errno (g_stat ("unmade", &status));
  g_assert_cmpuint (status.st_mode & ALLPERMS, ==, 0640);
}

int
main (int argc, char **argv)
{
  scratch_init ();
  g_test_init (&argc, &argv, NULL);
  new_content = g_bytes_new_take (g_strnfill (NEW_SIZE, 'n'), NEW_SIZE);
  scratch_add_test ("/file/death-while-writing", test_death_while_writing);
  scratch_add_test ("/file/death-at-any-moment", test_death_at_any_moment);
  scratch_add_test ("/file/no-room", test_no_room);
  scratch_add_test ("/file/read-only", test_read_only);
  scratch_add_test ("/file/links-and-permissions", test_links_and_permissions);
  return g_test_run ();
}
