/* Appends JSON to a string. jansson's writer cannot choose where lines break, and prints 0.1 with 17 digits or
 * other numbers inexactly. */
#pragma once

#include <glib.h>
#include <jansson.h>

/* Writes the comma before a member or an element, unless it is the first. */
void fl_json_write_separator (GString *out);

/* Starts a member. */
void fl_json_write_name (GString *out, const char *name);

void fl_json_write_string (GString *out, const char *text);

/* The shortest form that reads back as the same number, in any locale. */
void fl_json_write_number (GString *out, double number);

void fl_json_write_value (GString *out, json_t *value);

/* Adds the members of @object, which may be NULL, to the object being written. */
void fl_json_write_members (GString *out, json_t *object);
