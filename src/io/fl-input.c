#include "fl-input.h"

#include <glib/gi18n.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static const char *
after_byte_order_mark (GBytes *bytes, gsize *size)
{
  const char *data = g_bytes_get_data (bytes, size);
  gsize mark = strlen (BYTE_ORDER_MARK);

  if (*size < mark || memcmp (data, BYTE_ORDER_MARK, mark) != 0)
    return data ? data : "";
  *size -= mark;
  return data + mark;
}

char *
fl_input_text (GBytes *bytes, GError **error)
{
  gsize size;
  const char *text = after_byte_order_mark (bytes, &size), *end;

  if (g_utf8_validate_len (text, size, &end))
    return g_strndup (text, size);
  fl_input_error_at (error, FL_IO_ERROR_INVALID, text, 1, end, _ ("this is not UTF-8 text; save the file as UTF-8"));
  return NULL;
}

const char *
fl_input_start (GBytes *bytes, gsize *size)
{
  const char *start = after_byte_order_mark (bytes, size);

  for (; *size > 0 && g_ascii_isspace (*start); --*size)
    start++;
  return start;
}

void
fl_input_error_at (GError **error, FlIoError code, const char *text, guint line, const char *at, const char *cause)
{
  for (const char *end; (end = memchr (text, '\n', at - text)); text = end + 1)
    line++;
  g_set_error (error, FL_IO_ERROR, code, _ ("line %u, column %u: %s"), line,
               (guint) g_utf8_strlen (text, at - text) + 1, cause);
}
