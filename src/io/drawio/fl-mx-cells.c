#include "fl-mx-cells.h"

#include <glib/gi18n.h>
#include <string.h>

#include "fl-format.h"

/* The root and a layer are above every box. */
#define MAX_DEPTH (FL_MAX_NESTING + 2)
#define MAX_CELLS (FL_MAX_ITEMS + 2)
#define MAX_PLACEHOLDERS 50
#define MAX_STYLE_ENTRIES 6000000

static gboolean
is_on (const FlXmlNode *node, const char *attribute)
{
  return g_strcmp0 (fl_xml_get (node, attribute), "1") == 0 || g_strcmp0 (fl_xml_get (node, attribute), "true") == 0;
}

static void
add_cell (FlMxCells *self, const FlXmlNode *element)
{
  const FlXmlNode *node = fl_xml_is (element, "mxCell") ? element : fl_xml_child (element, "mxCell");
  FlMxCell cell = { fl_xml_get (element, "id"), node, node == element ? NULL : element,
                    fl_xml_child (node, "mxGeometry") };

  if (!node)
    return;
  if (!cell.id)
    cell.id = fl_xml_get (node, "id");
  cell.is_edge = is_on (node, "edge");
  cell.is_vertex = !cell.is_edge && is_on (node, "vertex");
  cell.hidden = g_strcmp0 (fl_xml_get (node, "visible"), "0") == 0;
  g_array_append_val (self->storage, cell);
  /* Scripts that write these files sometimes put a container's cells inside it. */
  for (const FlXmlNode *inner = node->children; inner && self->storage->len <= MAX_CELLS; inner = inner->next)
    add_cell (self, inner);
}

static gboolean
list_cells (FlMxCells *self, FlMxCell *first, guint depth, GError **error)
{
  for (FlMxCell *cell = first; cell; cell = cell->next)
    {
      if (depth > MAX_DEPTH)
        return fl_xml_fail (cell->node, error, _ ("boxes are nested deeper than the limit of %d"), FL_MAX_NESTING);
      cell->hidden |= cell->parent && cell->parent->hidden;
      cell->style = fl_mx_style_parse (fl_xml_get (cell->node, "style"));
      if (cell->parent)
        fl_mx_style_inherit (cell->style, cell->parent->style);
      g_ptr_array_add (self->ordered, cell);
      if ((*self->n_style_entries += fl_mx_style_count (cell->style)) > MAX_STYLE_ENTRIES)
        return fl_xml_fail (cell->node, error, _ ("the styles have more than the limit of %d entries"),
                            MAX_STYLE_ENTRIES);
      if (!list_cells (self, cell->children, depth + 1, error))
        return FALSE;
    }
  return TRUE;
}

/* Returns: the first of the cells that have no parent */
static FlMxCell *
link_cells (FlMxCells *self)
{
  FlMxCell *tops = NULL;

  for (guint i = self->storage->len; i-- > 0;)
    {
      FlMxCell *cell = &g_array_index (self->storage, FlMxCell, i);

      if (cell->id)
        g_hash_table_insert (self->by_id, (gpointer) cell->id, cell);
    }
  for (guint i = self->storage->len; i-- > 0;)
    {
      FlMxCell *cell = &g_array_index (self->storage, FlMxCell, i);
      const char *parent = fl_xml_get (cell->node, "parent");

      cell->parent = parent ? g_hash_table_lookup (self->by_id, parent) : NULL;

      FlMxCell **siblings = cell->parent ? &cell->parent->children : &tops;

      cell->next = *siblings;
      *siblings = cell;
    }
  return tops;
}

FlMxCells *
fl_mx_cells_new (const FlXmlNode *model, guint *n_style_entries, GError **error)
{
  g_autoptr (FlMxCells) self = g_new (FlMxCells, 1);
  const FlXmlNode *root = fl_xml_child (model, "root");

  *self = (FlMxCells){ g_array_new (FALSE, FALSE, sizeof (FlMxCell)), g_ptr_array_new (),
                       g_hash_table_new (g_str_hash, g_str_equal), n_style_entries };
  for (const FlXmlNode *element = root ? root->children : NULL; element; element = element->next)
    {
      add_cell (self, element);
      if (self->storage->len > MAX_CELLS)
        {
          fl_xml_fail (element, error, _ ("there are more than the limit of %d boxes and connectors"), FL_MAX_ITEMS);
          return NULL;
        }
    }
  if (!list_cells (self, link_cells (self), 0, error))
    return NULL;

  /* No walk from the top reaches a cycle. */
  for (guint i = 0; i < self->storage->len; i++)
    {
      const FlMxCell *cell = &g_array_index (self->storage, FlMxCell, i);

      if (!cell->style)
        {
          fl_xml_fail (cell->node, error, _ ("the parents of cell “%.60s” form a cycle"),
                       cell->id && g_str_is_ascii (cell->id) ? cell->id : "?");
          return NULL;
        }
    }
  return g_steal_pointer (&self);
}

void
fl_mx_cells_free (FlMxCells *self)
{
  for (guint i = 0; i < self->ordered->len; i++)
    fl_mx_style_free (((FlMxCell *) self->ordered->pdata[i])->style);
  g_hash_table_unref (self->by_id);
  g_ptr_array_unref (self->ordered);
  g_array_unref (self->storage);
  g_free (self);
}

/* A placeholder names data of the cell or of one that holds it. */
static const char *
look_up (const FlMxCell *cell, const char *name)
{
  while (cell && !fl_xml_get (cell->wrapper, name))
    cell = cell->parent;
  return cell && !g_str_equal (name, "label") ? fl_xml_get (cell->wrapper, name) : NULL;
}

char *
fl_mx_cell_label (const FlMxCell *self)
{
  const char *label = self->wrapper ? fl_xml_get (self->wrapper, "label") : fl_xml_get (self->node, "value");

  if (!label || !is_on (self->wrapper, "placeholders"))
    return g_strdup (label ? label : "");

  g_auto (GStrv) parts = g_strsplit (label, "%", 2 * MAX_PLACEHOLDERS + 1);
  GString *text = g_string_new (parts[0]);

  for (guint i = 1; parts[0] && parts[i]; i++)
    {
      const char *value = parts[i + 1] && text->len <= FL_MAX_TEXT_BYTES ? look_up (self, parts[i]) : NULL;

      if (value)
        g_string_append (g_string_append (text, value), parts[++i]);
      else
        g_string_append (g_string_append_c (text, '%'), parts[i]);
    }
  return g_string_free (text, FALSE);
}
