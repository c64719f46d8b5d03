/* Writes an uncompressed draw.io file, which version control can compare. */
#include <glib/gi18n.h>
#include <jansson.h>
#include <libxml/tree.h>
#include <string.h>

#include "fl-drawio.h"
#include "fl-mx-course.h"
#include "fl-mx-look.h"
#include "fl-mx-reader-private.h"

#define SAME_PLACE 0.01

typedef struct
{
  GString *xml;
  const FlTheme *theme;
  FlPage *page;
  const char *layer;
  GHashTable *box_styles; /* by id; made on first use, as the ends of connectors need them too */
} Writer;

static void
append_number (GString *xml, const char *name, double value)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  fl_xml_append_attribute (xml, name, fl_mx_format_number (value, buffer));
}

static void
append_point (GString *xml, FlPoint point, const char *role)
{
  g_string_append (xml, "<mxPoint");
  append_number (xml, "x", point.x);
  append_number (xml, "y", point.y);
  if (role)
    fl_xml_append_attribute (xml, "as", role);
  g_string_append (xml, "/>");
}

/* Returns: whether the item has draw.io data, so that its cell is now inside an object */
static gboolean
open_object (GString *xml, const FlItem *item, const char *label)
{
  json_auto_t *fields = item->unknown_fields ? json_loads (item->unknown_fields, 0, NULL) : NULL;
  json_t *data = json_object_get (fields, FL_MX_DATA_FIELD), *value;
  const char *name;

  if (json_object_size (data) == 0)
    return FALSE;
  g_string_append (xml, "<UserObject");
  fl_xml_append_attribute (xml, "id", item->key);
  fl_xml_append_attribute (xml, "label", label);
  json_object_foreach (data, name,
                       value) if (json_is_string (value) && xmlValidateNCName ((const xmlChar *) name, FALSE) == 0
                                  && !g_strv_contains ((const char *[]){ "id", "label", "xmlns", NULL }, name))
      fl_xml_append_attribute (xml, name, json_string_value (value));
  g_string_append_c (xml, '>');
  return TRUE;
}

/* Leaves the cell's tag open for more attributes. Returns: what closes the cell */
static const char *
open_cell (Writer *self, const FlItem *item, FlMxStyle *mx)
{
  const FlItem *parent = fl_item_is_box (item) ? fl_page_get (self->page, item->parent) : NULL;
  g_autofree char *label = fl_html_text_format (&item->text);

  if (!fl_mx_style_flag (mx, "html"))
    fl_mx_style_set (mx, "html", "1");
  if (item->locked != fl_mx_style_flag (mx, "locked"))
    fl_mx_style_set_number (mx, "locked", item->locked);
  g_string_append (self->xml, "        ");

  g_autofree char *style = fl_mx_style_to_string (mx);
  gboolean wrapped = open_object (self->xml, item, label);

  g_string_append (self->xml, "<mxCell");
  if (!wrapped)
    {
      fl_xml_append_attribute (self->xml, "id", item->key);
      fl_xml_append_attribute (self->xml, "value", label);
    }
  fl_xml_append_attribute (self->xml, "style", style);
  fl_xml_append_attribute (self->xml, "parent", parent ? parent->key : self->layer);
  return wrapped ? "</mxCell></UserObject>\n" : "</mxCell>\n";
}

static void
write_image (FlMxStyle *mx, GBytes *png)
{
  g_autofree char *base64 = g_base64_encode (g_bytes_get_data (png, NULL), g_bytes_get_size (png));
  g_autofree char *address = g_strconcat ("data:image/png,", base64, NULL);

  fl_mx_style_set (mx, "image", address);
}

static FlMxStyle *
box_style (Writer *self, const FlItem *box)
{
  FlMxStyle *mx = g_hash_table_lookup (self->box_styles, GUINT_TO_POINTER (box->id));

  if (mx)
    return mx;

  FlStyle style = fl_theme_resolve (self->theme, box);

  mx = fl_mx_shape_write (box);
  if (!box->box.image && style.stroke == FL_IMAGE_PLACEHOLDER_STYLE.stroke && fl_shape_is (box->box.shape, "image"))
    fl_style_merge (&style, &(FlStyle){ FL_STYLE_STROKE | FL_STYLE_DASH });
  fl_mx_look_write (mx, box, &style);
  fl_mx_shape_name (mx, box);
  if (box->box.image && !fl_mx_style_get (mx, "image", NULL))
    write_image (mx, box->box.image);
  g_hash_table_insert (self->box_styles, GUINT_TO_POINTER (box->id), mx);
  return mx;
}

static void
write_box (Writer *self, const FlItem *box, FlPoint origin)
{
  g_autoptr (GPtrArray) children = fl_page_children_of (self->page, box->id);
  FlRect bounds = box->box.bounds;
  const char *closing = open_cell (self, box, box_style (self, box));

  g_string_append (self->xml, " vertex=\"1\"><mxGeometry");
  append_number (self->xml, "x", bounds.x - origin.x);
  append_number (self->xml, "y", bounds.y - origin.y);
  append_number (self->xml, "width", bounds.width);
  append_number (self->xml, "height", bounds.height);
  g_string_append (g_string_append (self->xml, " as=\"geometry\"/>"), closing);
  for (guint i = 0; i < children->len; i++)
    write_box (self, children->pdata[i], (FlPoint){ bounds.x, bounds.y });
}

static gboolean
is_square (const FlConnector *connector)
{
  return (connector->routing == FL_ROUTING_ORTHOGONAL || connector->routing == FL_ROUTING_CURVED)
         && fl_polyline_is_square (connector->route, SAME_PLACE);
}

static gboolean
gives_route (const FlMxEdge *edge, FlPolyline wanted)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (FlPoint));
  FlDrawnRoute route = { .points = points };
  FlEnd ends[FL_N_ENDS];
  gboolean same =
      fl_mx_course_trace (edge, &route) && fl_drawn_route_fit (&route, ends) && points->len == wanted.n_points;

  for (guint i = 0; same && i < points->len; i++)
    same = fl_point_distance (g_array_index (points, FlPoint, i), wanted.points[i]) < SAME_PLACE;
  return same;
}

/* Fixes as little as makes draw.io draw the same line, so that it still adapts there when a box moves.
 * Returns: the points to write, which for a single square segment may be its @middle */
static FlPolyline
choose_course (Writer *self, const FlConnector *connector, FlMxStyle *mx, const FlPoint *middle)
{
  enum
  {
    PIN_ENDS = 1,
    LIST_CORNERS = 2
  };
  FlPolyline route = connector->route, corners = route.n_points > 2 || !is_square (connector)
                                                     ? (FlPolyline){ route.points + 1, route.n_points - 2 }
                                                     : (FlPolyline){ middle, 1 };
  FlMxEdge edge = { mx, .loose = { route.points[0], route.points[route.n_points - 1] } };

  for (guint fixed = connector->n_waypoints > 0 ? LIST_CORNERS : 0; fixed <= (PIN_ENDS | LIST_CORNERS); fixed++)
    {
      for (guint end = 0; end < FL_N_ENDS; end++)
        {
          gboolean pinned = (fixed & PIN_ENDS) || connector->ends[end].side != FL_SIDE_AUTO;

          edge.boxes[end] = fl_page_get (self->page, connector->ends[end].box);
          edge.box_styles[end] = edge.boxes[end] ? box_style (self, edge.boxes[end]) : NULL;
          fl_mx_course_pin (mx, end, pinned ? edge.boxes[end] : NULL, edge.box_styles[end], edge.loose[end]);
        }
      edge.hints = fixed & LIST_CORNERS ? corners : (FlPolyline){ 0 };
      if (gives_route (&edge, route))
        break;
    }
  return edge.hints;
}

static void
write_label_place (Writer *self, const FlItem *item, const FlMxStyle *mx)
{
  const FlLabelPlace *label = &item->connector.label;
  FlPoint shift = fl_mx_label_shift (mx, self->theme, item),
          offset = { label->offset.x - shift.x, label->offset.y - shift.y };

  if (label->state != FL_LABEL_UNPLACED)
    append_number (self->xml, "x", 2 * label->along - 1);
  g_string_append_c (self->xml, '>');
  if (!fl_point_equal (offset, (FlPoint){ 0 }))
    append_point (self->xml, offset, "offset");
}

static void
write_connector (Writer *self, const FlItem *item)
{
  const FlConnector *connector = &item->connector;
  g_autoptr (FlMxStyle) mx = fl_mx_style_parse (item->drawio_style);
  FlStyle style = fl_theme_resolve (self->theme, item);
  FlPolyline hints = { 0 };
  FlPoint middle;

  fl_mx_style_set (mx, "edgeStyle", is_square (connector) ? "orthogonalEdgeStyle" : "none");
  fl_mx_style_set (mx, "noEdgeStyle", NULL);
  fl_mx_style_set (mx, "orthogonalLoop", "1");
  fl_mx_style_set (mx, "jettySize", "auto");
  fl_mx_style_set (mx, "curved", connector->routing == FL_ROUTING_CURVED ? "1" : NULL);
  fl_mx_look_write (mx, item, &style);
  if (connector->route.n_points >= 2)
    {
      middle = fl_polyline_at (connector->route, 0.5).point;
      hints = choose_course (self, connector, mx, &middle);
    }

  const char *closing = open_cell (self, item, mx);

  for (guint end = 0; end < FL_N_ENDS; end++)
    if (connector->ends[end].box)
      fl_xml_append_attribute (self->xml, end == FL_FROM ? "source" : "target",
                               fl_page_get (self->page, connector->ends[end].box)->key);
  g_string_append (self->xml, " edge=\"1\"><mxGeometry relative=\"1\" as=\"geometry\"");
  if (fl_item_has_text (item))
    write_label_place (self, item, mx);
  else
    g_string_append_c (self->xml, '>');
  for (guint end = 0; end < FL_N_ENDS; end++)
    if (!connector->ends[end].box)
      append_point (self->xml, connector->ends[end].point, end == FL_FROM ? "sourcePoint" : "targetPoint");
  if (hints.n_points > 0)
    {
      g_string_append (self->xml, "<Array as=\"points\">");
      for (guint i = 0; i < hints.n_points; i++)
        append_point (self->xml, hints.points[i], NULL);
      g_string_append (self->xml, "</Array>");
    }
  g_string_append (g_string_append (self->xml, "</mxGeometry>"), closing);
}

/* Returns: (transfer full): @usual, or the like if an item has that id */
static char *
unused_id (FlPage *page, const char *usual)
{
  char *id = g_strdup (usual);

  for (guint i = 1; fl_page_find (page, id); i++)
    {
      g_free (id);
      id = g_strdup_printf ("%s-%u", usual, i);
    }
  return id;
}

/* draw.io stacks lines among the boxes, and a box with all that it holds. */
static double
level_of (FlPage *page, const FlItem *item)
{
  const FlItem *box = fl_item_is_box (item) ? item : item->behind ? fl_page_find (page, item->behind) : NULL;

  if (!box || box == item)
    return box ? box->z : INFINITY;
  while (box->parent)
    box = fl_page_get (page, box->parent);
  return nextafter (box->z, g_str_equal (box->key, item->behind) ? -INFINITY : INFINITY);
}

static int
compare_levels (gconstpointer first, gconstpointer second, gpointer page)
{
  double a = level_of (page, *(const FlItem *const *) first), b = level_of (page, *(const FlItem *const *) second);

  return (a > b) - (a < b);
}

static void
write_page (GString *xml, FlDocument *document, guint position)
{
  const FlContents *contents = fl_document_get_contents (document);
  FlPage *page = fl_document_get_page (document, position);
  g_autoptr (GPtrArray) items = fl_page_list (page);
  g_autoptr (GHashTable) box_styles = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) fl_mx_style_free);
  g_autofree char *root = unused_id (page, "0");
  g_autofree char *layer = unused_id (page, "1");
  Writer writer = { xml, contents->theme, page, layer, box_styles };

  g_string_append_printf (xml, "  <diagram id=\"page-%u\"", position + 1);
  fl_xml_append_attribute (xml, "name", contents->pages[position].name);
  g_string_append (xml, ">\n    <mxGraphModel grid=\"1\" gridSize=\"10\" guides=\"1\" page=\"0\">\n      <root>\n");
  g_string_append_printf (xml, "        <mxCell id=\"%s\"/>\n        <mxCell id=\"%s\" parent=\"%s\"/>\n", root, layer,
                          root);
  g_ptr_array_sort_with_data (items, compare_levels, page);
  for (guint i = 0; i < items->len; i++)
    {
      const FlItem *item = items->pdata[i];

      if (!fl_item_is_box (item))
        write_connector (&writer, item);
      else if (!item->parent)
        write_box (&writer, item, (FlPoint){ 0 });
    }
  g_string_append (xml, "      </root>\n    </mxGraphModel>\n  </diagram>\n");
}

GBytes *
fl_drawio_write (const FlExport *job, GError **error)
{
  g_autoptr (GString) xml = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<mxfile host=\"Flowline\">\n");

  for (guint i = 0; i < fl_document_count_pages (job->document); i++)
    {
      if (g_cancellable_set_error_if_cancelled (job->cancellable, error))
        return NULL;
      write_page (xml, job->document, i);
    }
  g_string_append (xml, "</mxfile>\n");
  return g_string_free_to_bytes (g_steal_pointer (&xml));
}
