#include "fl-json-writer.h"

#include <math.h>

#define QUICK_DECIMALS 3
#define QUICK_FACTOR 1000.0
#define QUICK_LIMIT 1e12

void
fl_json_write_separator (GString *out)
{
  char last = out->str[out->len - 1];

  if (last != '{' && last != '[')
    g_string_append_len (out, ", ", 2);
}

void
fl_json_write_name (GString *out, const char *name)
{
  fl_json_write_separator (out);
  fl_json_write_string (out, name);
  g_string_append_len (out, ": ", 2);
}

void
fl_json_write_string (GString *out, const char *text)
{
  g_string_append_c (out, '"');
  for (; *text; text++)
    if (*text == '"' || *text == '\\' || *text == '\n')
      {
        g_string_append_c (out, '\\');
        g_string_append_c (out, *text == '\n' ? 'n' : *text);
      }
    else if ((guchar) *text < ' ')
      g_string_append_printf (out, "\\u%04x", *text);
    else
      g_string_append_c (out, *text);
  g_string_append_c (out, '"');
}

/* Nearly every number in a chart has few decimals, and printf() would take most of the time of a save. */
static void
write_thousandths (GString *out, gint64 thousandths)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE], *end = buffer + sizeof buffer, *start = end;
  gint64 rest = ABS (thousandths);
  int decimals = QUICK_DECIMALS;

  for (; decimals > 0 && rest % 10 == 0; decimals--)
    rest /= 10;
  for (; rest > 0 || decimals >= 0; rest /= 10)
    {
      *--start = '0' + rest % 10;
      if (--decimals == 0)
        *--start = '.';
    }
  if (thousandths < 0)
    *--start = '-';
  g_string_append_len (out, start, end - start);
}

void
fl_json_write_number (GString *out, double number)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  double thousandths = rint (number * QUICK_FACTOR);
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (fabs (number) < QUICK_LIMIT && thousandths / QUICK_FACTOR == number)
    {
      write_thousandths (out, (gint64) thousandths);
      return;
    }
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (text, sizeof text, formats[i], number), NULL) == number)
      break;
  g_string_append (out, text);
}

void
fl_json_write_members (GString *out, json_t *object)
{
  for (void *member = json_object_iter (object); member; member = json_object_iter_next (object, member))
    {
      fl_json_write_name (out, json_object_iter_key (member));
      fl_json_write_value (out, json_object_iter_value (member));
    }
}

void
fl_json_write_value (GString *out, json_t *value)
{
  if (json_is_object (value))
    {
      g_string_append_c (out, '{');
      fl_json_write_members (out, value);
      g_string_append_c (out, '}');
    }
  else if (json_is_array (value))
    {
      g_string_append_c (out, '[');
      for (gsize i = 0; i < json_array_size (value); i++)
        {
          fl_json_write_separator (out);
          fl_json_write_value (out, json_array_get (value, i));
        }
      g_string_append_c (out, ']');
    }
  else if (json_is_string (value))
    fl_json_write_string (out, json_string_value (value));
  else if (json_is_integer (value))
    g_string_append_printf (out, "%" JSON_INTEGER_FORMAT, json_integer_value (value));
  else if (json_is_real (value))
    fl_json_write_number (out, json_real_value (value));
  else
    g_string_append (out, json_is_null (value) ? "null" : json_is_true (value) ? "true" : "false");
}
