/* Whole files in and out. Each call blocks, and any thread may make it. An error names the file and the cause. */
#pragma once

#include "fl-format.h"

/* The path that means standard input or standard output. */
#define FL_STANDARD_STREAM "-"

/* Returns: (transfer full) (nullable): the content, cut off a little past %FL_MAX_FILE_BYTES */
GBytes *fl_file_load (const char *path, GError **error);

/* Loads a file and gives it to fl_format_read(), which describes the other arguments. */
FlDocument *fl_file_read (const char *path, const FlFormat **format, FlNotes *notes, GCancellable *cancellable,
                          GError **error);

/* Whatever fails and wherever the process dies, @path holds all of its old content or all of @bytes. Follows
 * symbolic links and keeps the permissions. A pipe or a device is simply written to. */
gboolean fl_file_replace (const char *path, GBytes *bytes, GError **error);

/* Returns: (transfer full): the last part of @path without its extension */
char *fl_file_stem (const char *path);

/* Whether both paths lead to one existing file. */
gboolean fl_file_is_same (const char *a, const char *b);
