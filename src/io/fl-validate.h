/* The rules that every document in a file keeps, whatever its format. */
#pragma once

#include "fl-format.h"

/**
 * fl_validate_document:
 *
 * Refuses a document that is past a limit, has a number out of range, text that is not UTF-8, a reference to nothing
 * or a cycle of parents. fl_format_read() calls it on what any reader returns, so a reader only has to stop early
 * where its own time or memory would run away.
 */
gboolean fl_validate_document (FlDocument *document, GError **error);
