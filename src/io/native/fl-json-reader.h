/* Reads JSON a piece at a time. jansson parses each piece, so that memory does not grow with the file and a fault
 * in a piece's meaning still has a line number.
 *
 * The first fault is kept and later ones are dropped, so callers check once, at the end. */
#pragma once

#include <jansson.h>

#include "fl-format.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_t, json_decref)

typedef struct
{
  const char *text, *end;
  const char *at;    /* the next byte to read */
  const char *piece; /* the start of the latest value, which faults point at */
  gsize n_values;    /* roughly, so far */
  gboolean stopped;  /* nothing more can be read */
  GError *error;
} FlJsonReader;

void fl_json_fail (FlJsonReader *self, FlIoError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Steps into an object or array and on to each member or element, whose value the caller must then read.
 * @index counts from 0. Returns: NULL or %FALSE after the last; otherwise (transfer full) the member's name */
char *fl_json_next_member (FlJsonReader *self, guint index);
gboolean fl_json_next_element (FlJsonReader *self, guint index);

/* Returns: (transfer full) (nullable): the whole of the next value */
json_t *fl_json_read_value (FlJsonReader *self);

void fl_json_expect_end (FlJsonReader *self);

/* Each of these takes a member out of @object, so that what is left at the end is what nobody knew. A member that
 * is absent or null gives NULL or @fallback; one of the wrong type is a fault. @object may be NULL. */

/* Returns: (transfer full) (nullable): the value. %JSON_REAL stands for any number, and %JSON_TRUE for any flag. */
json_t *fl_json_take (FlJsonReader *self, json_t *object, const char *name, json_type type);
char *fl_json_take_string (FlJsonReader *self, json_t *object, const char *name);
double fl_json_take_number (FlJsonReader *self, json_t *object, const char *name, double fallback);
gboolean fl_json_take_flag (FlJsonReader *self, json_t *object, const char *name);
int fl_json_take_choice (FlJsonReader *self, json_t *object, const char *name, const char *const *choices,
                         int fallback);

/* Whether the member is there and not null. */
gboolean fl_json_has (const json_t *object, const char *name);

void fl_json_fail_missing (FlJsonReader *self, const char *name);

/* Returns: (transfer full) (nullable): what is left of @object as text, or NULL if nothing is */
char *fl_json_leftovers (json_t *object);
