#pragma once

#include <cairo.h>
#include <glib.h>

/* A #cairo_write_func_t that appends to the #GByteArray @array. */
static inline cairo_status_t
fl_cairo_append_bytes (void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (array, data, length);
  return CAIRO_STATUS_SUCCESS;
}
