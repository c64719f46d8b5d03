/* The `export` command. */
#pragma once

#include <glib.h>

typedef enum
{
  FL_EXIT_SUCCESS,
  FL_EXIT_FAILURE, /* bad input or a failed write */
  FL_EXIT_USAGE,
} FlExitStatus;

/* @arguments begins with the command's name. Prints its own messages. */
FlExitStatus fl_cli_export (char **arguments);

/* Says what is wrong and where to find help. Returns: %FL_EXIT_USAGE */
FlExitStatus fl_cli_misuse (const char *format, ...) G_GNUC_PRINTF (1, 2);
