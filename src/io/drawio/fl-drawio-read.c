/* Finds the pages of a draw.io file, and unpacks them. */
#include <glib/gi18n.h>
#include <string.h>

#include "fl-drawio.h"
#include "fl-mx-reader-private.h"
#include "fl-unpack.h"

/* A picture's copy of a file may have been URL-encoded twice. */
#define MAX_ENCODINGS 2

gboolean
fl_drawio_sniff (GBytes *bytes)
{
  return fl_xml_has_root (bytes, "mxfile") || fl_xml_has_root (bytes, "mxGraphModel")
         || fl_xml_has_root (bytes, "mxlibrary");
}

static gboolean
starts_with (GBytes *bytes, char first)
{
  return g_bytes_get_size (bytes) > 0 && *(const char *) g_bytes_get_data (bytes, NULL) == first;
}

/* @text is XML, URL-encoded XML, or either of them deflated and in base64. @budget is the bytes left to inflate. */
static FlXml *
parse_packed (const char *text, gsize *budget, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  text += strspn (text, " \t\r\n");
  if (*text == '<' || *text == '%')
    bytes = g_bytes_new_static (text, strlen (text));
  else
    {
      g_autoptr (GBytes) deflated = fl_unpack_base64 (text);

      if (!(bytes = fl_unpack_zlib (deflated, G_ZLIB_COMPRESSOR_FORMAT_RAW, *budget, error)))
        return NULL;
      *budget -= g_bytes_get_size (bytes);
    }
  for (guint i = 0; i < MAX_ENCODINGS && starts_with (bytes, '%'); i++)
    {
      g_autoptr (GBytes) encoded = bytes;

      if (!(bytes = g_uri_unescape_bytes (g_bytes_get_data (encoded, NULL), g_bytes_get_size (encoded), NULL, NULL)))
        {
          g_set_error_literal (error, FL_IO_ERROR, FL_IO_ERROR_INVALID,
                               _ ("the URL-encoded data is damaged or cut short"));
          return NULL;
        }
    }
  return fl_xml_parse (bytes, error);
}

static void
read_page (FlMxReader *self, FlDocument *document, const FlXmlNode *diagram, gsize *budget)
{
  guint number = fl_document_count_pages (document) + 1;
  g_autofree char *numbered = g_strdup_printf (_ ("Page %u"), number);
  g_autoptr (FlXml) packed = NULL;
  const char *name = fl_xml_get (diagram, "name");
  const FlXmlNode *model = g_str_equal (diagram->name, "diagram") ? diagram->children : diagram;

  if (number > FL_MAX_PAGES)
    {
      fl_xml_fail (diagram, &self->error, _ ("there are more than the limit of %d pages"), FL_MAX_PAGES);
      return;
    }
  self->page = fl_document_add_page (document, &(FlPageInfo){ .name = name && *name ? name : numbered });

  gboolean is_packed = !model && diagram->text[strspn (diagram->text, " \t\r\n")];

  if (is_packed && (packed = parse_packed (diagram->text, budget, &self->error)))
    model = fl_xml_get_root (packed);
  if (model && !fl_xml_is (model, "mxGraphModel"))
    fl_xml_fail (model, &self->error, _ ("the page holds no draw.io model"));
  if (!self->error)
    fl_mx_read_model (self, model);
  if (is_packed)
    g_prefix_error (&self->error, _ ("line %d, in compressed page %u: "), diagram->line, number);
}

static FlDocument *
read_tree (const FlSource *source, const FlXmlNode *root, gsize budget, GError **error)
{
  g_autoptr (FlDocument) document = fl_document_new ();
  g_autoptr (FlImageImport) images = fl_image_import_new ();
  FlMxReader reader = { source->notes, images };

  if (fl_xml_is (root, "mxGraphModel") || fl_xml_is (root, "diagram"))
    read_page (&reader, document, root, &budget);
  else if (fl_xml_is (root, "mxlibrary"))
    fl_xml_fail (root, &reader.error, _ ("this is a library of draw.io shapes, not a chart"));
  else if (!fl_xml_is (root, "mxfile"))
    fl_xml_fail (root, &reader.error,
                 _ ("this XML is not a draw.io chart, which starts with <mxfile> or <mxGraphModel>"));
  else if (!fl_xml_child (root, "diagram"))
    fl_xml_fail (root, &reader.error, _ ("the draw.io file has no pages"));
  else
    for (const FlXmlNode *node = root->children;
         node && !reader.error && !g_cancellable_set_error_if_cancelled (source->cancellable, &reader.error);
         node = node->next)
      if (fl_xml_is (node, "diagram"))
        read_page (&reader, document, node, &budget);

  if (reader.error)
    {
      g_propagate_error (error, reader.error);
      return NULL;
    }
  return g_steal_pointer (&document);
}

FlDocument *
fl_drawio_read (const FlSource *source, GError **error)
{
  g_autoptr (FlXml) xml = fl_xml_parse (source->bytes, error);

  return xml ? read_tree (source, fl_xml_get_root (xml), FL_MAX_FILE_BYTES, error) : NULL;
}

FlDocument *
fl_drawio_read_embedded (const FlSource *source, const char *text, GError **error)
{
  gsize budget = FL_MAX_FILE_BYTES;
  g_autoptr (FlXml) xml = parse_packed (text, &budget, error);

  return xml ? read_tree (source, fl_xml_get_root (xml), budget, error) : NULL;
}
