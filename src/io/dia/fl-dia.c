/* Walks a Dia file's layers and groups. */
#include "fl-dia.h"

#include <glib/gi18n.h>
#include <string.h>

#include "fl-dia-private.h"
#include "fl-stacking.h"
#include "fl-unpack.h"

static gboolean
is_gzipped (GBytes *bytes)
{
  return g_bytes_get_size (bytes) >= 2 && memcmp (g_bytes_get_data (bytes, NULL), "\x1f\x8b", 2) == 0;
}

gboolean
fl_dia_sniff (GBytes *bytes)
{
  return is_gzipped (bytes) || fl_xml_has_root (bytes, "diagram");
}

const FlItem *
fl_dia_store (FlDiaReader *self, const FlXmlNode *object, const FlItem *draft)
{
  FlItem complete = *draft;
  const char *id = fl_xml_get (object, "id");

  if (fl_page_count (self->page) >= FL_MAX_ITEMS)
    fl_xml_fail (object, &self->error, _ ("there are more than the limit of %d boxes and connectors"), FL_MAX_ITEMS);
  complete.key = id && *id ? id : NULL;
  return fl_page_put (self->page, &complete);
}

static gboolean
is_shown (const FlXmlNode *node)
{
  return fl_xml_is (node, "group")
         || (fl_xml_is (node, "layer") && g_strcmp0 (fl_xml_get (node, "visible"), "false") != 0);
}

static void
list_objects (FlDiaReader *self, const FlXmlNode *holder, GPtrArray *objects)
{
  for (const FlXmlNode *node = holder->children; node; node = node->next)
    if (is_shown (node))
      list_objects (self, node, objects);
    else if (fl_xml_is (node, "layer") && node->children)
      fl_notes_add (self->notes, _ ("Hidden layers were left out"), fl_xml_get (node, "name"));
    else if (fl_xml_is (node, "object"))
      {
        g_ptr_array_add (objects, (gpointer) node);
        if (fl_xml_get (node, "id"))
          g_hash_table_insert (self->objects, (gpointer) fl_xml_get (node, "id"), (gpointer) node);
      }
}

/* Dia's plain boxes and lines have no text, so people attach one to them. */
static void
find_labels (FlDiaReader *self, const GPtrArray *objects)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < objects->len; i++)
    {
      const FlXmlNode *text = objects->pdata[i], *target = fl_dia_attachment (self, text, 0);

      if (target && g_str_equal (fl_dia_type (text), "Standard - Text") && fl_dia_has_text (text)
          && g_hash_table_add (seen, (gpointer) target) && !fl_dia_has_text (target)
          && !g_str_equal (fl_dia_type (target), "Standard - Text")
          && !g_str_equal (fl_dia_type (target), "UML - Class"))
        g_hash_table_insert (self->labels, (gpointer) target, (gpointer) text);
    }
}

static FlRect read_boxes (FlDiaReader *self, const FlXmlNode *holder, FlId parent);

static FlRect
read_group (FlDiaReader *self, const FlXmlNode *group, FlId parent)
{
  FlItem draft = { FL_ITEM_BOX, .parent = parent, .box.shape = fl_shape_find ("group") };
  const FlItem *stored = fl_dia_store (self, group, &draft);
  FlRect bounds = read_boxes (self, group, stored->id);

  draft = *stored;
  draft.box.bounds = bounds;
  if (fl_rect_is_none (bounds))
    fl_page_remove (self->page, draft.id);
  else
    fl_page_put (self->page, &draft);
  return bounds;
}

static FlRect
read_boxes (FlDiaReader *self, const FlXmlNode *holder, FlId parent)
{
  FlRect bounds = FL_RECT_NONE;

  for (const FlXmlNode *node = holder->children; node && !self->error; node = node->next)
    if (fl_xml_is (node, "group"))
      bounds = fl_rect_union (bounds, read_group (self, node, parent));
    else if (is_shown (node))
      bounds = fl_rect_union (bounds, read_boxes (self, node, parent));
    else if (fl_xml_is (node, "object") && fl_dia_is_line (node))
      g_array_append_val (self->levels, ((FlLevel){ .z = fl_page_front_z (self->page) - 0.5 }));
    else if (fl_xml_is (node, "object")
             && g_hash_table_lookup (self->labels, fl_dia_attachment (self, node, 0)) != node)
      bounds = fl_rect_union (bounds, fl_dia_read_box (self, node, parent));
  return bounds;
}

static void
read_diagram (FlDiaReader *self, const FlXmlNode *root)
{
  g_autoptr (GPtrArray) objects = g_ptr_array_new ();
  guint n_layers = 0;

  if (!fl_xml_is (root, "diagram") || !fl_xml_child (root, "layer"))
    {
      fl_xml_fail (root, &self->error, _ ("this XML is not a Dia diagram"));
      return;
    }
  for (const FlXmlNode *layer = root->children; layer; layer = layer->next)
    n_layers += is_shown (layer) && layer->children;
  if (n_layers > 1)
    fl_notes_add (self->notes, _ ("Layers were merged"), NULL);
  list_objects (self, root, objects);
  if (objects->len > FL_MAX_ITEMS)
    fl_xml_fail (objects->pdata[FL_MAX_ITEMS], &self->error,
                 _ ("there are more than the limit of %d boxes and connectors"), FL_MAX_ITEMS);
  find_labels (self, objects);
  read_boxes (self, root, FL_NO_ID);
  for (guint i = 0, n_lines = 0; !self->error && i < objects->len; i++)
    if (fl_dia_is_line (objects->pdata[i]))
      g_array_index (self->levels, FlLevel, n_lines++).connector = fl_dia_read_line (self, objects->pdata[i]);
  if (self->error)
    return;
  fl_stacking_restore (self->page, self->levels);
  fl_stacking_add_backdrop (self->page, fl_dia_color (fl_xml_child (root, "diagramdata"), "background", FL_COLOR_WHITE),
                            self->notes);
}

FlDocument *
fl_dia_read (const FlSource *source, GError **error)
{
  g_autoptr (GBytes) bytes = is_gzipped (source->bytes) ? fl_unpack_zlib (source->bytes, G_ZLIB_COMPRESSOR_FORMAT_GZIP,
                                                                          FL_MAX_FILE_BYTES, error)
                                                        : g_bytes_ref (source->bytes);
  g_autoptr (FlXml) xml = bytes ? fl_xml_parse (bytes, error) : NULL;

  if (!xml)
    return NULL;

  g_autoptr (FlDocument) document = fl_document_new ();
  g_autoptr (FlImageImport) images = fl_image_import_new ();
  g_autoptr (GHashTable) objects = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) labels = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) levels = g_array_new (FALSE, FALSE, sizeof (FlLevel));
  g_autofree char *name = g_strdup_printf (_ ("Page %u"), 1U);
  FlDiaReader reader = {
    fl_document_add_page (document, &(FlPageInfo){ .name = name }), source->notes, images, NULL, objects, labels, levels
  };

  read_diagram (&reader, fl_xml_get_root (xml));
  if (reader.error)
    {
      g_propagate_error (error, reader.error);
      return NULL;
    }
  return g_steal_pointer (&document);
}
