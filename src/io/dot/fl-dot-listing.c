/* The listing in which Graphviz hands over what it parsed. Each line is a letter, numbers and strings:
 *
 *   G directed name    S parent name    M node    N name    E tail head    A name value    H name html
 *
 * Attributes and members belong to the object before them. A string is its length, a colon and its bytes. */
#include <glib/gi18n.h>

#include "fl-dot-private.h"

/* Colour names depend on a scheme, so Graphviz resolves them too. Its functions cannot recurse, hence the queue. */
static const char program[] =
    "BEGIN {\n"
    "  graph_t queue[int]; int place[node_t]; string parts[int]; string known[string];\n"
    "  int i, j, last, count; node_t n; edge_t e; graph_t s;\n"
    "  void put (string text) { printf (\" %d:%s\", length (text), text); }\n"
    "  string colours (obj_t owner, string list) {\n"
    "    string scheme = \"\", key, all = \"\", one, rgba;\n"
    "    if (hasAttr (owner, \"colorscheme\")) scheme = aget (owner, \"colorscheme\");\n"
    "    key = scheme + \"/\" + list;\n"
    "    if (key in known) return known[key];\n"
    "    unset (parts);\n"
    "    for (j = 0; j < 2 && j < tokens (list, parts, \":\"); j++) {\n"
    "      one = sub (parts[j], \";*\");\n"
    "      rgba = colorx (sprintf (\"/%s/%s\", scheme, one), \"RGBA\");\n"
    "      if (rgba == \"\") rgba = colorx (one, \"RGBA\");\n"
    "      if (rgba == \"\") rgba = one;\n"
    "      all = all + rgba + \":\";\n"
    "    }\n"
    "    known[key] = all;\n"
    "    return all;\n"
    "  }\n"
    "  void attributes (obj_t o, string kind) {\n"
    "    string k, v;\n"
    "    for (k = fstAttr (o.root, kind); length (k); k = nxtAttr (o.root, kind, k)) {\n"
    "      v = aget (o, k);\n"
    "      if (!length (v)) continue;\n"
    "      if (index (k, \"color\") >= 0 && index (k, \"scheme\") < 0) v = colours (o, v);\n"
    "      if (ishtml (aget (o, k))) printf (\"H\"); else printf (\"A\");\n"
    "      printf (\" %d:%s %d:%s\\n\", length (k), k, length (v), v);\n"
    "    }\n"
    "  }\n"
    "}\n"
    "BEG_G {\n"
    "  printf (\"G %d\", isDirect ($G)); put ($G.name); printf (\"\\n\"); attributes ($G, \"G\");\n"
    "  count = 0; unset (place);\n"
    "  for (n = fstnode ($G); n; n = nxtnode (n)) {\n"
    "    place[n] = count++; printf (\"N\"); put (n.name); printf (\"\\n\"); attributes (n, \"N\");\n"
    "  }\n"
    "  for (n = fstnode ($G); n; n = nxtnode (n))\n"
    "    for (e = fstout (n); e; e = nxtout (e)) {\n"
    "      printf (\"E %d %d\\n\", place[e.tail], place[e.head]); attributes (e, \"E\");\n"
    "    }\n"
    "  queue[0] = $G; last = 0;\n"
    "  for (i = 0; i <= last; i++)\n"
    "    for (s = fstsubg (queue[i]); s; s = nxtsubg (s)) {\n"
    "      queue[++last] = s; printf (\"S %d\", i); put (s.name); printf (\"\\n\"); attributes (s, \"G\");\n"
    "      for (n = fstnode (s); n; n = nxtnode_sg (s, n)) printf (\"M %d\\n\", place[n]);\n"
    "    }\n"
    "}\n";

typedef struct
{
  const char *at, *end;
  GPtrArray *graphs;
  FlDotGraph *graph;
  FlDotObject *latest;
  guint n_objects;
} Parser;

const char *
fl_dot_listing_program (void)
{
  return program;
}

const FlDotAttribute *
fl_dot_find (const FlDotObject *self, const char *name)
{
  for (guint i = 0; i < self->attributes->len; i++)
    if (g_str_equal (g_array_index (self->attributes, FlDotAttribute, i).name, name))
      return &g_array_index (self->attributes, FlDotAttribute, i);
  return NULL;
}

const char *
fl_dot_get (const FlDotObject *self, const char *name)
{
  const FlDotAttribute *attribute = fl_dot_find (self, name);

  return attribute ? attribute->value : "";
}

static void
object_free (gpointer data)
{
  FlDotObject *object = data;

  g_array_unref (object->attributes);
  g_clear_pointer (&object->members, g_ptr_array_unref);
  g_clear_pointer (&object->ports, g_hash_table_unref);
  g_free (object);
}

static void
graph_free (gpointer data)
{
  FlDotGraph *graph = data;

  g_ptr_array_unref (graph->subgraphs);
  g_ptr_array_unref (graph->nodes);
  g_ptr_array_unref (graph->edges);
  g_string_chunk_free (graph->strings);
  g_free (graph);
}

static gboolean
skip (Parser *self, char character)
{
  return self->at < self->end && *self->at++ == character;
}

static gboolean
read_number (Parser *self, gsize *number)
{
  if (!skip (self, ' '))
    return FALSE;
  for (*number = 0; self->at < self->end && g_ascii_isdigit (*self->at) && *number <= FL_MAX_FILE_BYTES; self->at++)
    *number = *number * 10 + g_ascii_digit_value (*self->at);
  return TRUE;
}

static gboolean
read_string (Parser *self, const char **string)
{
  gsize length;

  if (!read_number (self, &length) || !skip (self, ':') || length > (gsize) (self->end - self->at)
      || !g_utf8_validate_len (self->at, length, NULL))
    return FALSE;
  *string = g_string_chunk_insert_len (self->graph->strings, self->at, length);
  self->at += length;
  return TRUE;
}

static gboolean
read_reference (Parser *self, const GPtrArray *objects, FlDotObject **object)
{
  gsize index;

  *object = read_number (self, &index) && index < objects->len ? objects->pdata[index] : NULL;
  return *object != NULL;
}

static FlDotObject *
add_object (Parser *self, GPtrArray *objects)
{
  self->latest = g_new0 (FlDotObject, 1);
  self->latest->name = "";
  self->latest->attributes = g_array_new (FALSE, FALSE, sizeof (FlDotAttribute));
  self->n_objects++;
  g_ptr_array_add (objects, self->latest);
  return self->latest;
}

static gboolean
read_graph (Parser *self)
{
  gsize directed = 0;
  gboolean complete = read_number (self, &directed);

  self->graph = g_new (FlDotGraph, 1);
  *self->graph = (FlDotGraph){ directed != 0, g_ptr_array_new_with_free_func (object_free),
                               g_ptr_array_new_with_free_func (object_free),
                               g_ptr_array_new_with_free_func (object_free), g_string_chunk_new (1024) };
  g_ptr_array_add (self->graphs, self->graph);
  return complete && read_string (self, &add_object (self, self->graph->subgraphs)->name);
}

static gboolean
read_line (Parser *self)
{
  char kind = *self->at++;
  FlDotAttribute attribute = { .is_html = kind == 'H' };
  FlDotObject *other;

  if (kind == 'G' || !self->graph)
    return kind == 'G' && read_graph (self);
  switch (kind)
    {
    case 'N':
      return read_string (self, &add_object (self, self->graph->nodes)->name);
    case 'E':
      other = add_object (self, self->graph->edges);
      return read_reference (self, self->graph->nodes, &other->ends[FL_FROM])
             && read_reference (self, self->graph->nodes, &other->ends[FL_TO]);
    case 'S':
      if (!read_reference (self, self->graph->subgraphs, &other))
        return FALSE;
      add_object (self, self->graph->subgraphs)->parent = other;
      self->latest->members = g_ptr_array_new ();
      return read_string (self, &self->latest->name);
    case 'M':
      if (!self->latest->members || !read_reference (self, self->graph->nodes, &other))
        return FALSE;
      g_ptr_array_add (self->latest->members, other);
      return TRUE;
    case 'A':
    case 'H':
      if (!read_string (self, &attribute.name) || !read_string (self, &attribute.value))
        return FALSE;
      g_array_append_val (self->latest->attributes, attribute);
      return TRUE;
    default:
      return FALSE;
    }
}

GPtrArray *
fl_dot_listing_parse (GBytes *listing, GError **error)
{
  g_autoptr (GPtrArray) graphs = g_ptr_array_new_with_free_func (graph_free);
  gsize length;
  const char *text = g_bytes_get_data (listing, &length);
  Parser self = { text, length ? text + length : text, graphs };

  while (self.at < self.end)
    {
      if (!read_line (&self) || !skip (&self, '\n'))
        {
          g_set_error_literal (error, FL_IO_ERROR, FL_IO_ERROR_INVALID, _ ("Graphviz’s answer could not be read"));
          return NULL;
        }
      if (self.n_objects > FL_MAX_ITEMS || graphs->len > FL_MAX_PAGES)
        {
          g_set_error (error, FL_IO_ERROR, FL_IO_ERROR_TOO_LARGE,
                       _ ("the file has more than %d graphs, or %d nodes and edges"), FL_MAX_PAGES, FL_MAX_ITEMS);
          return NULL;
        }
    }
  if (graphs->len == 0)
    g_set_error_literal (error, FL_IO_ERROR, FL_IO_ERROR_INVALID, _ ("the file holds no graph"));
  return graphs->len ? g_steal_pointer (&graphs) : NULL;
}
