/* Reads charts from strings, and describes them in strings. */
#pragma once

#include "import-helpers.h"

typedef struct
{
  FlDocument *document; /* or NULL and an error */
  FlPage *page;         /* the first */
  FlNotes *notes;
  GError *error;
} Chart;

/* Tells the format by the content, and then by @name. */
Chart chart_try (const char *name, const char *text);

/* Fails the test unless the text reads as a sound document. */
Chart chart_read (const char *name, const char *text);
void chart_clear (Chart *self);

/* Fails the test unless the text is refused with a message that holds @words. */
void chart_assert_refused (const char *name, const char *text, const char *words);

/* @expected has "from>to" or "from>to:label" for each connector in order, with spaces between. */
void chart_assert_links (const Chart *self, const char *expected);

const FlItem *chart_item (const Chart *self, const char *key);
const FlItem *chart_link (const Chart *self, guint position);
FlPoint chart_centre (const Chart *self, const char *key);

/* Returns: the key of the box that holds this one, or "" */
const char *chart_parent (const Chart *self, const char *key);

/* Returns: (transfer full): @head, @count copies of @part with each "#" as its number, and @tail */
char *repeat (const char *head, const char *part, guint count, const char *tail);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Chart, chart_clear)
