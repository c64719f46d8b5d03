#pragma once

#include "fl-json-reader.h"

/* The words in a file, by value, each ending in NULL. */

extern const char *const fl_native_waypoint_kinds[];

/* The page being read. */
typedef struct
{
  FlJsonReader *json;
  FlPage *page;
  GHashTable *awaited; /* a key that was referred to and not yet met, to its #FlAwaited */
  GArray *inheritors;  /* the ids of connectors that take the page's routing */
} FlPageReader;

typedef struct
{
  FlId id;
  const char *mention; /* the place in the text */
} FlAwaited;

/* Reads the next value as an item, and puts it in the page. */
void fl_native_read_item (FlPageReader *reader, FlItemKind kind);
