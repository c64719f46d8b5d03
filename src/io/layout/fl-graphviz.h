/* Runs a Graphviz program as a child process, as in this one it could crash, leak or refuse to stop. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  const char *const *argv; /* ending in NULL */
  const GString *input;
  double seconds;   /* of processor time */
  gsize max_output; /* in bytes */
} FlGraphvizCall;

/**
 * fl_graphviz_run:
 * @messages: (out) (optional) (transfer full): the start of what the program wrote to its standard error
 *
 * Blocks until the program ends or @cancellable stops it. The error is %FL_IO_ERROR_MISSING_PROGRAM if it could not
 * start, %FL_IO_ERROR_TOO_LARGE if it ran out of time, memory or output, and %FL_IO_ERROR_INVALID if it failed.
 *
 * Returns: (transfer full) (nullable): its standard output
 */
GBytes *fl_graphviz_run (const FlGraphvizCall *call, char **messages, GCancellable *cancellable, GError **error);
