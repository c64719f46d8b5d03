/* Preloaded into a GTK program, this writes a line to the file $PROBE_LOG for each turn of the main loop: when it began
 * and ended, the CPU time so far of the main thread and of the process, how long the main thread waited for a free core
 * in the turn (all in microseconds), the frames painted in the turn, and the title of the first window. */
#include <fcntl.h>
#include <gtk/gtk.h>
#include <time.h>
#include <unistd.h>

static FILE *log_file;
static int scheduler_file;
static gint64 turn_start, wait_at_start;
static guint n_frames;

static gint64
read_clock (clockid_t clock)
{
  struct timespec time;

  clock_gettime (clock, &time);
  return time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

static gint64
read_wait_for_core (void)
{
  char text[80] = "", *second;

  if (pread (scheduler_file, text, sizeof text - 1, 0) < 0)
    return 0;
  g_ascii_strtoll (text, &second, 10);
  return g_ascii_strtoll (second, NULL, 10) / 1000;
}

static gboolean
count_frame (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  n_frames++;
  return TRUE;
}

static int
poll_between_turns (GPollFD *fds, guint n_fds, int timeout)
{
  g_autoptr (GtkWindow) window = g_list_model_get_item (gtk_window_get_toplevels (), 0);
  const char *title = window ? gtk_window_get_title (window) : NULL;

  fprintf (log_file,
           "%" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %" G_GINT64_FORMAT
           " %u %s\n",
           turn_start, read_clock (CLOCK_MONOTONIC), read_clock (CLOCK_THREAD_CPUTIME_ID),
           read_clock (CLOCK_PROCESS_CPUTIME_ID), read_wait_for_core () - wait_at_start, n_frames, title ? title : "");
  fflush (log_file);

  int n_ready = g_poll (fds, n_fds, timeout);

  n_frames = 0;
  wait_at_start = read_wait_for_core ();
  turn_start = read_clock (CLOCK_MONOTONIC);
  return n_ready;
}

__attribute__ ((constructor)) static void
install (void)
{
  g_unsetenv ("LD_PRELOAD");
  log_file = fopen (g_getenv ("PROBE_LOG"), "we");
  if (!log_file)
    g_error ("PROBE_LOG cannot be written");
  turn_start = read_clock (CLOCK_MONOTONIC);
  scheduler_file = open ("/proc/thread-self/schedstat", O_RDONLY | O_CLOEXEC);
  g_type_class_ref (GDK_TYPE_FRAME_CLOCK);
  g_signal_add_emission_hook (g_signal_lookup ("paint", GDK_TYPE_FRAME_CLOCK), 0, count_frame, NULL, NULL);
  g_main_context_set_poll_func (NULL, poll_between_turns);
}
