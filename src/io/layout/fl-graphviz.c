#include "fl-graphviz.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

#include "fl-format.h"

#define MAX_MEMORY ((rlim_t) 640 << 20)
#define MAX_MESSAGE_BYTES 65536
#define N_STREAMS 3

/* Files in memory stand in for pipes: they cannot block either side, and the kernel bounds their size. */
typedef struct
{
  int files[N_STREAMS];
} Streams;

static void
streams_clear (Streams *self)
{
  for (guint i = 0; i < N_STREAMS; i++)
    if (self->files[i] >= 0)
      close (self->files[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Streams, streams_clear)

static gboolean
streams_open (Streams *self, const GString *input)
{
  for (guint i = 0; i < N_STREAMS; i++)
    {
      self->files[i] = memfd_create ("graphviz", MFD_CLOEXEC);
      if (self->files[i] < 0)
        return FALSE;
    }
  return pwrite (self->files[STDIN_FILENO], input->str, input->len, 0) == (gssize) input->len;
}

static void
lower_limit (int resource, rlim_t value)
{
  setrlimit (resource, &(struct rlimit){ value, value });
}

static void
confine (gpointer data)
{
  const FlGraphvizCall *call = data;
  gint64 time = (gint64) (call->seconds * G_USEC_PER_SEC);

  lower_limit (RLIMIT_AS, MAX_MEMORY);
  lower_limit (RLIMIT_FSIZE, call->max_output);
  lower_limit (RLIMIT_CORE, 0);
  signal (SIGXFSZ, SIG_DFL);
  signal (SIGPROF, SIG_DFL);
  /* Processor time gives the same result on a busy machine, and ends the child even if this process is gone. */
  setitimer (ITIMER_PROF, &(struct itimerval){ .it_value = { time / G_USEC_PER_SEC, time % G_USEC_PER_SEC } }, NULL);
}

static GSubprocess *
start (const FlGraphvizCall *call, const Streams *streams, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GError) failure = NULL;

  g_subprocess_launcher_take_stdin_fd (launcher, dup (streams->files[STDIN_FILENO]));
  g_subprocess_launcher_take_stdout_fd (launcher, dup (streams->files[STDOUT_FILENO]));
  g_subprocess_launcher_take_stderr_fd (launcher, dup (streams->files[STDERR_FILENO]));
  g_subprocess_launcher_set_child_setup (launcher, confine, (gpointer) call, NULL);

  GSubprocess *child = g_subprocess_launcher_spawnv (launcher, call->argv, &failure);

  if (g_error_matches (failure, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT))
    g_set_error (error, FL_IO_ERROR, FL_IO_ERROR_MISSING_PROGRAM,
                 _ ("Graphviz is needed, but its program “%s” was not found. Install the “graphviz” package."),
                 call->argv[0]);
  else if (failure)
    g_set_error (error, FL_IO_ERROR, FL_IO_ERROR_MISSING_PROGRAM, _ ("Graphviz could not be started: %s"),
                 failure->message);
  return child;
}

static gboolean
check_ending (GSubprocess *child, const char *messages, GError **error)
{
  int ending = g_subprocess_get_if_signaled (child) ? g_subprocess_get_term_sig (child) : 0;

  if (ending == SIGPROF || ending == SIGXFSZ
      || (!g_subprocess_get_successful (child) && strstr (messages, "out of memory")))
    g_set_error_literal (error, FL_IO_ERROR, FL_IO_ERROR_TOO_LARGE,
                         _ ("Graphviz needs too much time or memory for this graph"));
  else if (!g_subprocess_get_successful (child))
    g_set_error (error, FL_IO_ERROR, FL_IO_ERROR_INVALID, _ ("Graphviz failed: %s"),
                 ending ? g_strsignal (ending) : messages);
  return g_subprocess_get_successful (child);
}

static char *
read_messages (int file)
{
  g_autofree char *bytes = g_malloc (MAX_MESSAGE_BYTES);
  gssize length = pread (file, bytes, MAX_MESSAGE_BYTES, 0);

  return g_utf8_make_valid (bytes, MAX (length, 0));
}

GBytes *
fl_graphviz_run (const FlGraphvizCall *call, char **messages, GCancellable *cancellable, GError **error)
{
  g_auto (Streams) streams = { { -1, -1, -1 } };

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (!streams_open (&streams, call->input))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Graphviz could not be started: %s"), g_strerror (errno));
      return NULL;
    }

  g_autoptr (GSubprocess) child = start (call, &streams, error);

  if (!child)
    return NULL;
  if (!g_subprocess_wait (child, cancellable, error))
    {
      g_subprocess_force_exit (child);
      g_subprocess_wait (child, NULL, NULL);
      return NULL;
    }

  g_autofree char *said = read_messages (streams.files[STDERR_FILENO]);
  g_autoptr (GMappedFile) output =
      check_ending (child, said, error) ? g_mapped_file_new_from_fd (streams.files[STDOUT_FILENO], FALSE, error) : NULL;

  if (messages)
    *messages = g_steal_pointer (&said);
  return output ? g_mapped_file_get_bytes (output) : NULL;
}
