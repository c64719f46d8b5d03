#include "fl-unpack.h"

#include <glib/gi18n.h>

#include "fl-format.h"

#define CHUNK_SIZE 65536

GBytes *
fl_unpack_zlib (GBytes *bytes, GZlibCompressorFormat format, gsize limit, GError **error)
{
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (format);
  g_autoptr (GByteArray) output = g_byte_array_new ();
  gsize n_left;
  const guint8 *input = g_bytes_get_data (bytes, &n_left);
  GConverterResult result = n_left ? G_CONVERTER_CONVERTED : G_CONVERTER_ERROR;

  while (result == G_CONVERTER_CONVERTED && output->len <= limit)
    {
      guint8 chunk[CHUNK_SIZE];
      gsize n_read = 0, n_written = 0;

      result = g_converter_convert (G_CONVERTER (zlib), input, n_left, chunk, sizeof chunk, G_CONVERTER_INPUT_AT_END,
                                    &n_read, &n_written, NULL);
      g_byte_array_append (output, chunk, n_written);
      input += n_read;
      n_left -= n_read;
    }
  if (output->len > limit)
    g_set_error (error, FL_IO_ERROR, FL_IO_ERROR_TOO_LARGE,
                 _ ("the compressed data unpacks to more than the limit of %d MiB"), FL_MAX_FILE_BYTES >> 20);
  else if (result != G_CONVERTER_FINISHED)
    g_set_error (error, FL_IO_ERROR, FL_IO_ERROR_INVALID,
                 _ ("the compressed data is damaged or cut short after %lu bytes"),
                 (gulong) (g_bytes_get_size (bytes) - n_left));
  else
    return g_byte_array_free_to_bytes (g_steal_pointer (&output));
  return NULL;
}

GBytes *
fl_unpack_base64 (const char *text)
{
  gsize length;
  guchar *data = g_base64_decode (text, &length);

  return g_bytes_new_take (data, length);
}
