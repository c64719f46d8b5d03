#include "fl-embedded.h"

#include <glib/gi18n.h>
#include <string.h>

#include "drawio/fl-drawio.h"
#include "fl-image-import.h"
#include "fl-unpack.h"
#include "fl-xml.h"
#include "native/fl-native.h"
#include "picture/fl-picture.h"

#define PNG_SIGNATURE_SIZE 8
#define CHUNK_HEAD_SIZE 8 /* the length and the type */
#define CHUNK_CHECK_SIZE 4

gboolean
fl_embedded_sniff_svg (GBytes *bytes)
{
  return fl_xml_has_root (bytes, "svg");
}

gboolean
fl_embedded_sniff_png (GBytes *bytes)
{
  return fl_image_is_png (bytes);
}

static FlDocument *
refuse_plain_picture (GError **error)
{
  g_set_error_literal (error, FL_IO_ERROR, FL_IO_ERROR_UNSUPPORTED,
                       _ ("this picture holds no chart to edit; export it again as an editable picture, or from "
                          "draw.io with “Include a copy of my diagram”"));
  return NULL;
}

static FlDocument *
placed (FlDocument *document, GError **error)
{
  g_prefix_error (error, _ ("in the picture's chart, "));
  return document;
}

static FlDocument *
read_native (const FlSource *picture, GBytes *json, GError **error)
{
  FlSource source = *picture;

  source.bytes = json;
  return placed (fl_native_read (&source, error), error);
}

FlDocument *
fl_embedded_read_svg (const FlSource *source, GError **error)
{
  g_autoptr (FlXml) xml = fl_xml_parse (source->bytes, error);

  if (!xml)
    return NULL;

  const FlXmlNode *root = fl_xml_get_root (xml);
  const char *content = fl_xml_get (root, "content");

  /* Other editors add metadata of their own. */
  for (const FlXmlNode *node = root->children; node; node = node->next)
    if (fl_xml_is (node, "metadata") && fl_xml_child (node, "document"))
      {
        g_autoptr (GBytes) json = fl_unpack_base64 (fl_xml_child (node, "document")->text);

        return read_native (source, json, error);
      }
  return content && *content ? placed (fl_drawio_read_embedded (source, content, error), error)
                             : refuse_plain_picture (error);
}

/* The chunks are read here because libpng drops those that older draw.io wrote: they lack a zlib header or have a
 * wrong checksum. */
typedef struct
{
  const char *type, *data;
  gsize size;
} Chunk;

static void
skip (Chunk *chunk, gsize count)
{
  count = MIN (count, chunk->size);
  chunk->data += count;
  chunk->size -= count;
}

static void
skip_string (Chunk *chunk)
{
  skip (chunk, strnlen (chunk->data, chunk->size) + 1);
}

static gboolean
has_type (const Chunk *chunk, const char *type)
{
  return memcmp (chunk->type, type, strlen (type)) == 0;
}

static gboolean
has_keyword (const Chunk *chunk, const char *keyword)
{
  return (has_type (chunk, "tEXt") || has_type (chunk, "zTXt") || has_type (chunk, "iTXt"))
         && chunk->size > strlen (keyword) && memcmp (chunk->data, keyword, strlen (keyword) + 1) == 0;
}

static GBytes *
chunk_text (Chunk chunk, GError **error)
{
  const guint zlib_header_divisor = 31;
  gboolean compressed = has_type (&chunk, "zTXt");

  skip_string (&chunk);
  if (has_type (&chunk, "iTXt"))
    {
      compressed = chunk.size > 0 && chunk.data[0];
      skip (&chunk, 2);
      skip_string (&chunk); /* the language */
      skip_string (&chunk); /* the keyword in that language */
    }
  else if (compressed)
    skip (&chunk, 1);

  g_autoptr (GBytes) text = g_bytes_new_static (chunk.data, chunk.size);
  const guint8 *head = (const guint8 *) chunk.data;
  gboolean has_header = chunk.size >= 2 && (head[0] & 0x0f) == 8 && (head[0] << 8 | head[1]) % zlib_header_divisor == 0;

  return compressed ? fl_unpack_zlib (text, has_header ? G_ZLIB_COMPRESSOR_FORMAT_ZLIB : G_ZLIB_COMPRESSOR_FORMAT_RAW,
                                      FL_MAX_FILE_BYTES, error)
                    : g_steal_pointer (&text);
}

static FlDocument *
read_chunk (const FlSource *source, Chunk chunk, GError **error)
{
  g_autoptr (GBytes) bytes = chunk_text (chunk, error);

  if (!bytes)
    return placed (NULL, error);
  if (has_keyword (&chunk, FL_PNG_DOCUMENT_KEYWORD))
    return read_native (source, bytes, error);

  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  /* draw.io's server encoded this kind of chunk as a web form, with a plus for each space. */
  if (text && text[0] == '%' && has_type (&chunk, "zTXt"))
    g_strdelimit (text, "+", ' ');
  return placed (fl_drawio_read_embedded (source, text ? text : "", error), error);
}

FlDocument *
fl_embedded_read_png (const FlSource *source, GError **error)
{
  gsize size, at = PNG_SIGNATURE_SIZE;
  const char *data = g_bytes_get_data (source->bytes, &size);

  if (!fl_image_is_png (source->bytes))
    {
      g_set_error_literal (error, FL_IO_ERROR, FL_IO_ERROR_INVALID, _ ("byte 0: this is not a PNG picture"));
      return NULL;
    }
  while (size - at >= CHUNK_HEAD_SIZE)
    {
      guint32 length;

      memcpy (&length, data + at, sizeof length);

      Chunk chunk = { data + at + sizeof length, data + at + CHUNK_HEAD_SIZE, GUINT32_FROM_BE (length) };

      if (has_type (&chunk, "IEND"))
        return refuse_plain_picture (error);
      if (size - at - CHUNK_HEAD_SIZE < (guint64) chunk.size + CHUNK_CHECK_SIZE)
        break;
      if (has_keyword (&chunk, FL_PNG_DOCUMENT_KEYWORD) || has_keyword (&chunk, "mxfile")
          || has_keyword (&chunk, "mxGraphModel"))
        return read_chunk (source, chunk, error);
      at += CHUNK_HEAD_SIZE + chunk.size + CHUNK_CHECK_SIZE;
    }
  g_set_error (error, FL_IO_ERROR, FL_IO_ERROR_INVALID, _ ("byte %lu: the PNG picture is damaged or cut short"),
               (gulong) at);
  return NULL;
}
