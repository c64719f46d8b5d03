#include "import-helpers.h"

#include <string.h>

#include "fl-file.h"

GBytes *
load_sample (const char *path)
{
  g_autoptr (GError) error = NULL;
  GBytes *bytes = fl_file_load (g_test_get_filename (G_TEST_DIST, "fuzz", "seeds", path, NULL), &error);

  g_assert_no_error (error);
  return bytes;
}

FlDocument *
read_bytes (GBytes *bytes, FlNotes *notes)
{
  g_autoptr (GError) error = NULL;
  const FlFormat *format = NULL;
  FlDocument *document = fl_format_read (&(FlSource){ "chart", bytes, notes }, &format, &error);

  g_assert_no_error (error);
  for (guint i = 0; i < fl_document_count_pages (document); i++)
    g_assert_cmpstr (fl_page_check (fl_document_get_page (document, i)), ==, NULL);
  return document;
}

FlDocument *
read_sample (const char *path, FlNotes *notes)
{
  g_autoptr (GBytes) bytes = load_sample (path);

  return read_bytes (bytes, notes);
}

FlDocument *
read_text (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return read_bytes (bytes, NULL);
}

void
assert_refused (const char *name, GBytes *bytes, const char *pattern)
{
  g_autoptr (GError) error = NULL;
  const FlFormat *format = NULL;

  g_assert_null (fl_format_read (&(FlSource){ name, bytes }, &format, &error));
  if (!g_pattern_match_simple (pattern, error->message))
    g_error ("“%s” does not match “%s”", error->message, pattern);
}

void
assert_text_refused (const char *name, const char *text, const char *pattern)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  assert_refused (name, bytes, pattern);
}

const FlItem *
item_called (FlDocument *document, const char *key)
{
  const FlItem *item = fl_page_find (fl_document_get_page (document, 0), key);

  if (!item)
    g_error ("there is no item “%s”", key);
  return item;
}

void
assert_bounds (const FlItem *box, FlRect expected)
{
  g_assert_cmpfloat_with_epsilon (box->box.bounds.x, expected.x, FL_EPSILON);
  g_assert_cmpfloat_with_epsilon (box->box.bounds.y, expected.y, FL_EPSILON);
  g_assert_cmpfloat_with_epsilon (box->box.bounds.width, expected.width, FL_EPSILON);
  g_assert_cmpfloat_with_epsilon (box->box.bounds.height, expected.height, FL_EPSILON);
}

void
assert_route (const FlItem *connector, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);
  FlPolyline route = connector->connector.route;

  for (guint i = 0; i < route.n_points; i++)
    g_string_append_printf (text, "%s%ld,%ld", i ? " " : "", lround (route.points[i].x), lround (route.points[i].y));
  g_assert_cmpstr (text->str, ==, expected);
}

void
assert_note (const FlNotes *notes, const char *pattern)
{
  g_auto (GStrv) lines = fl_notes_list (notes);

  for (char **line = lines; *line; line++)
    if (g_pattern_match_simple (pattern, *line))
      return;
  g_error ("no note matches “%s”", pattern);
}

GBytes *
make_bomb (GZlibCompressorFormat format, gsize size)
{
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (format, 1);
  g_autofree char *spaces = g_strnfill (size, ' ');
  char *packed = g_malloc (size / 100);
  gsize n_read, n_written;

  g_assert_cmpint (g_converter_convert (G_CONVERTER (zlib), spaces, size, packed, size / 100, G_CONVERTER_INPUT_AT_END,
                                        &n_read, &n_written, NULL),
                   ==, G_CONVERTER_FINISHED);
  return g_bytes_new_take (packed, n_written);
}
