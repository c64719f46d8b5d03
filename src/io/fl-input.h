/* What every reader needs: text from bytes, messages with a place, and the limits. */
#pragma once

#include "fl-format.h"

/* Returns: (transfer full) (nullable): UTF-8 @bytes as a string with no byte order mark, or NULL and an error with
 * the place of the first byte that is not text. Line ends stay as they are. */
char *fl_input_text (GBytes *bytes, GError **error);

/* For sniffing. Returns: the first byte after any byte order mark and white space; @size gets the number left */
const char *fl_input_start (GBytes *bytes, gsize *size);

/* Sets "line 3, column 7: @cause" for the place @at within the UTF-8 @text. */
void fl_input_error_at (GError **error, FlIoError code, const char *text, const char *at, const char *cause);

/**
 * fl_input_check:
 *
 * Refuses a document that is past a limit, has a number out of range, text that is not UTF-8, a reference to nothing
 * or a cycle of parents. fl_format_read() calls it on what any reader returns, so a reader only has to stop early
 * where its own time or memory would run away.
 */
gboolean fl_input_check (FlDocument *document, GError **error);
