/* What every reader needs: text from bytes, and messages with a place. */
#pragma once

#include "fl-format.h"

/* Returns: (transfer full) (nullable): UTF-8 @bytes as a string with no byte order mark, or NULL and an error with
 * the place of the first byte that is not text. Line ends stay as they are. */
char *fl_input_text (GBytes *bytes, GError **error);

/* For sniffing. Returns: the first byte after any byte order mark and white space; @size gets the number left */
const char *fl_input_start (GBytes *bytes, gsize *size);

/* Sets "line 3, column 7: @cause" for the place @at within the UTF-8 @text, which starts on line @line of its file. */
void fl_input_error_at (GError **error, FlIoError code, const char *text, guint line, const char *at,
                        const char *cause);
