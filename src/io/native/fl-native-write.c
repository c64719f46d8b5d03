/* Writes a line for each box and connector, with the fields in a fixed order and the unknown ones last. */
#include <glib/gi18n.h>

#include "fl-json-writer.h"
#include "fl-native-private.h"
#include "fl-native.h"
#include "fl-validate.h"

const char *const fl_native_waypoint_kinds[] = { "point", "horizontal", "vertical", NULL };

static void
put_string (GString *out, const char *name, const char *text)
{
  fl_json_write_name (out, name);
  fl_json_write_string (out, text);
}

static void
put_number (GString *out, const char *name, double number)
{
  fl_json_write_name (out, name);
  fl_json_write_number (out, number);
}

static void
put_flag (GString *out, const char *name, gboolean flag)
{
  fl_json_write_name (out, name);
  g_string_append (out, flag ? "true" : "false");
}

static void
put_point (GString *out, FlPoint point)
{
  put_number (out, "x", point.x);
  put_number (out, "y", point.y);
}

/* Starts a member, or with no @name an element. */
static void
begin (GString *out, const char *name, char bracket)
{
  if (name)
    fl_json_write_name (out, name);
  else
    fl_json_write_separator (out);
  g_string_append_c (out, bracket);
}

static void
end_object (GString *out, json_t *unknown)
{
  fl_json_write_members (out, unknown);
  g_string_append_c (out, '}');
}

static json_t *
parse_unknown (const char *fields)
{
  return fields ? json_loads (fields, 0, NULL) : NULL;
}

/* Returns: (transfer full) (nullable): the unknown fields of the part called @name, taken out of @unknown */
static json_t *
unknown_part (json_t *unknown, const char *name)
{
  json_t *part = json_incref (json_object_get (unknown, name));

  json_object_del (unknown, name);
  return part;
}

/* Once a list has been edited to another length, there is no telling which element had which fields. */
static json_t *
unknown_element (json_t *list, guint index, guint length)
{
  return json_array_size (list) == length ? json_array_get (list, index) : NULL;
}

static void
put_style_field (GString *out, const FlStyleField *field, gconstpointer member)
{
  char color[FL_COLOR_TEXT_SIZE];

  switch (field->type)
    {
    case FL_FIELD_COLOR:
      put_string (out, field->name, fl_color_format (*(const FlColor *) member, color));
      break;
    case FL_FIELD_NUMBER:
      put_number (out, field->name, *(const double *) member);
      break;
    case FL_FIELD_FLAG:
      put_flag (out, field->name, *(const gboolean *) member);
      break;
    case FL_FIELD_CHOICE:
      put_string (out, field->name, field->choices[*(const int *) member]);
      break;
    case FL_FIELD_FONT:
      put_string (out, field->name, *(const char *const *) member);
      break;
    }
}

static void
put_style (GString *out, const FlStyle *style, json_t *owner_unknown)
{
  g_autoptr (json_t) unknown = unknown_part (owner_unknown, "style");
  guint n_fields;
  const FlStyleField *fields = fl_style_fields (&n_fields);

  if (!style->set && !unknown)
    return;
  begin (out, "style", '{');
  for (guint i = 0; i < n_fields; i++)
    if (style->set & fields[i].bit)
      {
        put_style_field (out, &fields[i], G_STRUCT_MEMBER_P (style, fields[i].offset));
        json_object_del (unknown, fields[i].name);
      }
  end_object (out, unknown);
}

static void
put_text (GString *out, const FlText *text, json_t *item_unknown)
{
  g_autoptr (json_t) list = unknown_part (item_unknown, "spans");

  if (text->string[0])
    put_string (out, "text", text->string);
  if (text->n_spans == 0)
    return;
  begin (out, "spans", '[');
  for (guint i = 0; i < text->n_spans; i++)
    {
      json_t *unknown = unknown_element (list, i, text->n_spans);

      begin (out, NULL, '{');
      put_number (out, "start", g_utf8_strlen (text->string, text->spans[i].start));
      put_number (out, "end", g_utf8_strlen (text->string, text->spans[i].end));
      put_style (out, &text->spans[i].style, unknown);
      end_object (out, unknown);
    }
  g_string_append_c (out, ']');
}

static void
put_box (GString *out, const FlPage *page, const FlItem *item)
{
  const FlBox *box = &item->box;

  put_string (out, "shape", box->shape->name);
  if (item->parent)
    put_string (out, "parent", fl_page_get (page, item->parent)->key);
  put_point (out, (FlPoint){ box->bounds.x, box->bounds.y });
  put_number (out, "width", box->bounds.width);
  put_number (out, "height", box->bounds.height);
  if (box->rotation != 0)
    put_number (out, "rotation", box->rotation);
  if (box->sideways)
    put_flag (out, "sideways", TRUE);
  if (box->flip_x)
    put_flag (out, "flip_x", TRUE);
  if (box->flip_y)
    put_flag (out, "flip_y", TRUE);
  if (box->title_side != FL_SIDE_AUTO)
    put_string (out, "title_side", fl_side_names[box->title_side]);
  if (box->title_size != 0)
    put_number (out, "title_size", box->title_size);
  if (box->image)
    {
      g_autofree char *text = g_base64_encode (g_bytes_get_data (box->image, NULL), g_bytes_get_size (box->image));

      put_string (out, "image", text);
    }
}

static void
put_end (GString *out, const char *name, const FlPage *page, const FlEnd *end, json_t *item_unknown)
{
  g_autoptr (json_t) unknown = unknown_part (item_unknown, name);

  begin (out, name, '{');
  if (end->box)
    put_string (out, "box", fl_page_get (page, end->box)->key);
  else
    put_point (out, end->point);
  if (end->side != FL_SIDE_AUTO)
    put_string (out, "side", fl_side_names[end->side]);
  if (end->has_at)
    put_number (out, "at", end->at);
  end_object (out, unknown);
}

static void
put_waypoints (GString *out, const FlConnector *connector, json_t *item_unknown)
{
  g_autoptr (json_t) list = unknown_part (item_unknown, "waypoints");

  if (connector->n_waypoints == 0)
    return;
  begin (out, "waypoints", '[');
  for (guint i = 0; i < connector->n_waypoints; i++)
    {
      const FlWaypoint *waypoint = &connector->waypoints[i];

      begin (out, NULL, '{');
      put_point (out, waypoint->at);
      if (waypoint->kind != FL_WAYPOINT_POINT)
        put_string (out, "kind", fl_native_waypoint_kinds[waypoint->kind]);
      end_object (out, unknown_element (list, i, connector->n_waypoints));
    }
  g_string_append_c (out, ']');
}

static void
put_label (GString *out, const FlLabelPlace *label, json_t *item_unknown)
{
  g_autoptr (json_t) unknown = unknown_part (item_unknown, "label");

  if (label->state == FL_LABEL_UNPLACED && label->offset.x == 0 && label->offset.y == 0 && !unknown)
    return;
  begin (out, "label", '{');
  if (label->state != FL_LABEL_UNPLACED)
    put_number (out, "along", label->along);
  if (label->offset.x != 0)
    put_number (out, "dx", label->offset.x);
  if (label->offset.y != 0)
    put_number (out, "dy", label->offset.y);
  if (label->state == FL_LABEL_PINNED)
    put_flag (out, "pinned", TRUE);
  end_object (out, unknown);
}

static void
put_route (GString *out, FlPolyline route)
{
  begin (out, "route", '[');
  for (guint i = 0; i < route.n_points; i++)
    {
      begin (out, NULL, '[');
      fl_json_write_number (out, route.points[i].x);
      fl_json_write_separator (out);
      fl_json_write_number (out, route.points[i].y);
      g_string_append_c (out, ']');
    }
  g_string_append_c (out, ']');
}

static void
put_connector (GString *out, const FlPage *page, const FlPageInfo *info, const FlConnector *connector, json_t *unknown)
{
  put_end (out, "from", page, &connector->ends[FL_FROM], unknown);
  put_end (out, "to", page, &connector->ends[FL_TO], unknown);
  if (connector->routing != FL_ROUTING_ORTHOGONAL || info->routing != FL_ROUTING_ORTHOGONAL)
    put_string (out, "routing", fl_routing_names[connector->routing]);
  put_waypoints (out, connector, unknown);
  put_route (out, connector->route);
  put_label (out, &connector->label, unknown);
}

static void
put_item (GString *out, const FlPage *page, const FlPageInfo *info, const FlItem *item)
{
  g_autoptr (json_t) unknown = parse_unknown (item->unknown_fields);

  g_string_append_c (out, '{');
  put_string (out, "id", item->key);
  if (fl_item_is_box (item))
    put_box (out, page, item);
  else
    put_connector (out, page, info, &item->connector, unknown);
  put_text (out, &item->text, unknown);
  put_style (out, &item->style, unknown);
  if (item->behind)
    put_string (out, "behind", item->behind);
  if (item->locked)
    put_flag (out, "locked", TRUE);
  if (item->drawio_style)
    put_string (out, "drawio_style", item->drawio_style);
  end_object (out, unknown);
}

static void
put_page (GString *out, const FlPage *page, const FlPageInfo *info)
{
  static const char *const lists[] = { [FL_ITEM_BOX] = "boxes", [FL_ITEM_CONNECTOR] = "connectors" };
  g_autoptr (json_t) unknown = parse_unknown (info->unknown_fields);
  g_autoptr (GPtrArray) items = fl_page_list (page);
  guint next = 0;

  g_string_append_c (out, '{');
  put_string (out, "name", info->name);
  if (info->routing != FL_ROUTING_ORTHOGONAL)
    put_string (out, "routing", fl_routing_names[info->routing]);
  fl_json_write_members (out, unknown);
  for (FlItemKind kind = FL_ITEM_BOX; kind <= FL_ITEM_CONNECTOR; kind++)
    {
      guint first = next;

      g_string_append_printf (out, ",\n   \"%s\": [", lists[kind]);
      for (; next < items->len && ((const FlItem *) items->pdata[next])->kind == kind; next++)
        {
          g_string_append (out, next > first ? ",\n    " : "\n    ");
          put_item (out, page, info, items->pdata[next]);
        }
      g_string_append (out, next > first ? "\n   ]" : "]");
    }
  g_string_append_c (out, '}');
}

GBytes *
fl_native_serialize (FlDocument *document)
{
  const FlContents *contents = fl_document_get_contents (document);
  g_autoptr (json_t) unknown = parse_unknown (contents->unknown_fields);
  GString *out = g_string_new ("{");

  put_string (out, "format", "flowline");
  put_number (out, "version", FL_NATIVE_VERSION);
  if (contents->theme != fl_theme_default ())
    put_string (out, "theme", contents->theme->name);
  fl_json_write_members (out, unknown);
  begin (out, "pages", '[');
  for (guint i = 0; i < contents->n_pages; i++)
    {
      g_string_append (out, i > 0 ? ",\n  " : "\n  ");
      put_page (out, fl_document_get_page (document, i), &contents->pages[i]);
    }
  g_string_append (out, "\n]}\n");
  return g_string_free_to_bytes (out);
}

GBytes *
fl_native_write (const FlExport *job, GError **error)
{
  if (!fl_validate_document (job->document, error))
    return NULL;

  g_autoptr (GBytes) bytes = fl_native_serialize (job->document);

  if (g_bytes_get_size (bytes) <= FL_MAX_FILE_BYTES)
    return g_steal_pointer (&bytes);
  g_set_error (error, FL_IO_ERROR, FL_IO_ERROR_TOO_LARGE,
               _ ("as a Flowline file, the chart would be larger than the limit of %d MiB"), FL_MAX_FILE_BYTES >> 20);
  return NULL;
}
