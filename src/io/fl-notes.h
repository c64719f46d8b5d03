/* The list of what an import or an export could not carry over. */
#pragma once

#include <glib.h>

/* Adds a translated sentence to @notes, unless it is there already or the list is too long to be read. */
void fl_notes_add (GPtrArray *notes, const char *format, ...) G_GNUC_PRINTF (2, 3);
