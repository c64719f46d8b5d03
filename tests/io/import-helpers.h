#pragma once

#include "fl-format.h"

/* Returns: (transfer full): a file of tests/fuzz/seeds, which also serve as samples */
GBytes *load_sample (const char *path);

/* Reads @bytes under a name that gives no hint, and checks the pages. @notes may be NULL. */
FlDocument *read_bytes (GBytes *bytes, FlNotes *notes);
FlDocument *read_sample (const char *path, FlNotes *notes);
FlDocument *read_text (const char *text);

/* Checks that @bytes, in a file called @name, are refused with a message that matches the glob @pattern. */
void assert_refused (const char *name, GBytes *bytes, const char *pattern);
void assert_text_refused (const char *name, const char *text, const char *pattern);

/* The item of the first page, which must have it. */
const FlItem *item_called (FlDocument *document, const char *key);

void assert_bounds (const FlItem *box, FlRect expected);

/* @expected is like `0,0 10,0`, in whole pixels. */
void assert_route (const FlItem *connector, const char *expected);

void assert_note (const FlNotes *notes, const char *pattern);

/* Returns: (transfer full): @size bytes of spaces, compressed */
GBytes *make_bomb (GZlibCompressorFormat format, gsize size);
