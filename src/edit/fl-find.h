/* Finds and replaces text on every page. A match is an item; matches are in reading order, page by page. */
#pragma once

#include "fl-editor.h"

typedef struct
{
  const char *text;
  gboolean match_case;
} FlQuery;

typedef enum
{
  FL_FIND_HERE, /* stay on the selected item if it matches */
  FL_FIND_NEXT,
  FL_FIND_PREVIOUS,
} FlFindStep;

typedef struct
{
  guint position; /* from 1; 0 if nothing matches */
  guint count;
} FlFound;

/* Shows and selects a match, going round at the ends. */
FlFound fl_editor_find (FlEditor *self, const FlQuery *query, FlFindStep step);

/* Replaces in the selected item, if it matches, and goes on to the next match. */
FlFound fl_editor_replace (FlEditor *self, const FlQuery *query, const char *replacement);

/* Returns: how many occurrences were replaced, as one undo entry */
guint fl_editor_replace_all (FlEditor *self, const FlQuery *query, const char *replacement);
