#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>

#include "fl-cli-export.h"
#include "fl-locale.h"

/* GLib would turn accents into question marks where a build runs with no locale. */
static void
print_output (const char *text)
{
  fputs (text, stdout);
}

static void
print_message (const char *text)
{
  fputs (text, stderr);
}

int
main (int argc, char **argv)
{
  fl_locale_init ();
  g_set_print_handler (print_output);
  g_set_printerr_handler (print_message);
  g_set_prgname ("flowline-cli export");

  /* A write past the file size limit then fails like any other, and is cleaned up. */
  signal (SIGXFSZ, SIG_IGN);

  if (argc < 2)
    return fl_cli_misuse (_ ("give a command, such as “export”"));
  if (g_str_equal (argv[1], "export"))
    return fl_cli_export (argv + 1);
  if (g_str_equal (argv[1], "--help") || g_str_equal (argv[1], "-h"))
    return fl_cli_export (argv);
  if (!g_str_equal (argv[1], "--version"))
    return fl_cli_misuse (_ ("there is no command called “%s”"), argv[1]);
  g_print ("flowline-cli %s\n", FL_VERSION);
  return FL_EXIT_SUCCESS;
}
