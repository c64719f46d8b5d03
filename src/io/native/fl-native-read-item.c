/* Reads one box or connector. What is left of its JSON afterwards, at any depth, is its unknown fields. */
#include <glib/gi18n.h>

#include "fl-native-private.h"

/* Puts @part back in @object if it still holds something. */
static void
keep_rest (json_t *object, const char *name, json_t *part)
{
  gsize left = json_object_size (part);

  for (gsize i = 0; i < json_array_size (part); i++)
    left += json_object_size (json_array_get (part, i));
  if (left > 0)
    json_object_set (object, name, part);
}

static double
take_required_number (FlJsonReader *json, json_t *object, const char *name)
{
  double number = fl_json_take_number (json, object, name, NAN);

  if (isnan (number))
    fl_json_fail_missing (json, name);
  return number;
}

static FlPoint
take_point (FlJsonReader *json, json_t *object)
{
  double x = take_required_number (json, object, "x");

  return (FlPoint){ x, take_required_number (json, object, "y") };
}

static FlId
take_reference (FlPageReader *reader, json_t *object, const char *name)
{
  g_autofree char *key = fl_json_take_string (reader->json, object, name);

  if (!key)
    return FL_NO_ID;

  const FlItem *item = fl_page_find (reader->page, key);

  if (item)
    return item->id;

  FlAwaited *awaited = g_hash_table_lookup (reader->awaited, key);

  if (!awaited)
    {
      awaited = g_memdup2 (&(FlAwaited){ fl_id_new (), reader->json->piece }, sizeof (FlAwaited));
      g_hash_table_insert (reader->awaited, g_steal_pointer (&key), awaited);
    }
  return awaited->id;
}

static void
take_style_field (FlJsonReader *json, json_t *object, const FlStyleField *field, gpointer member)
{
  g_autofree char *text = NULL;

  switch (field->type)
    {
    case FL_FIELD_COLOR:
      text = fl_json_take_string (json, object, field->name);
      if (text && !fl_color_parse (text, member))
        fl_json_fail (json, FL_IO_ERROR_INVALID, _ ("“%s” is “%s”, but must be a colour such as #dbeafe"), field->name,
                      text);
      break;
    case FL_FIELD_NUMBER:
      *(double *) member = fl_json_take_number (json, object, field->name, 0);
      break;
    case FL_FIELD_FLAG:
      *(gboolean *) member = fl_json_take_flag (json, object, field->name);
      break;
    case FL_FIELD_CHOICE:
      *(int *) member = fl_json_take_choice (json, object, field->name, field->choices, 0);
      break;
    case FL_FIELD_FONT:
      text = fl_json_take_string (json, object, field->name);
      *(const char **) member = g_intern_string (text);
      break;
    }
}

static FlStyle
take_style (FlJsonReader *json, json_t *owner, FlStyleFields allowed)
{
  g_autoptr (json_t) object = fl_json_take (json, owner, "style", JSON_OBJECT);
  FlStyle style = { 0 };
  guint n_fields;
  const FlStyleField *fields = fl_style_fields (&n_fields);

  for (guint i = 0; i < n_fields && json_object_size (object) > 0; i++)
    if (!fl_json_has (object, fields[i].name))
      json_object_del (object, fields[i].name);
    else if (fields[i].bit & allowed)
      {
        style.set |= fields[i].bit;
        take_style_field (json, object, &fields[i], G_STRUCT_MEMBER_P (&style, fields[i].offset));
      }
  keep_rest (owner, "style", object);
  return style;
}

/* Returns: (transfer full): the byte offset of each character, and of the end */
static GArray *
character_offsets (const char *text)
{
  GArray *offsets = g_array_new (FALSE, FALSE, sizeof (guint));

  for (const char *at = text;; at = g_utf8_next_char (at))
    {
      guint offset = at - text;

      g_array_append_val (offsets, offset);
      if (!*at)
        return offsets;
    }
}

static guint
take_offset (FlJsonReader *json, json_t *span, const char *name, const GArray *offsets)
{
  double position = take_required_number (json, span, name);

  if (position >= 0 && position < offsets->len)
    return g_array_index (offsets, guint, (guint) position);
  fl_json_fail (json, FL_IO_ERROR_INVALID, _ ("a span lies outside its text"));
  return 0;
}

static FlSpan *
take_spans (FlJsonReader *json, json_t *owner, FlText *text)
{
  g_autoptr (json_t) list = fl_json_take (json, owner, "spans", JSON_ARRAY);

  if (!list)
    return NULL;

  g_autoptr (GArray) offsets = character_offsets (text->string ? text->string : "");
  FlSpan *spans = g_new0 (FlSpan, json_array_size (list));

  text->n_spans = json_array_size (list);
  for (guint i = 0; i < text->n_spans; i++)
    {
      json_t *span = json_array_get (list, i);

      spans[i].start = take_offset (json, span, "start", offsets);
      spans[i].end = take_offset (json, span, "end", offsets);
      spans[i].style = take_style (json, span, FL_STYLE_SPAN_FIELDS);
    }
  keep_rest (owner, "spans", list);
  return spans;
}

static GBytes *
take_image (FlJsonReader *json, json_t *object)
{
  g_autofree char *text = fl_json_take_string (json, object, "image");
  gsize size;

  if (!text)
    return NULL;

  guchar *data = g_base64_decode (text, &size);

  return g_bytes_new_take (data, size);
}

/* Takes what boxes and connectors have in common, and puts @draft in the page. */
static FlId
finish_item (FlPageReader *reader, json_t *object, FlItem draft)
{
  FlJsonReader *json = reader->json;
  g_autofree char *key = fl_json_take_string (json, object, "id");
  g_autofree char *text = fl_json_take_string (json, object, "text");
  g_autofree char *behind = fl_item_is_box (&draft) ? NULL : fl_json_take_string (json, object, "behind");
  g_autofree char *drawio_style = fl_json_take_string (json, object, "drawio_style");

  draft.behind = behind;
  draft.key = key;
  draft.text.string = text;
  draft.drawio_style = drawio_style;
  draft.locked = fl_json_take_flag (json, object, "locked");
  draft.style = take_style (json, object, ~0u);

  g_autofree FlSpan *spans = take_spans (json, object, &draft.text);
  g_autofree char *unknown = fl_json_leftovers (object);

  draft.text.spans = spans;
  draft.unknown_fields = unknown;
  if (!key)
    fl_json_fail_missing (json, "id");
  else if (fl_page_find (reader->page, key))
    fl_json_fail (json, FL_IO_ERROR_INVALID, _ ("duplicate id “%s”: it is already used on this page"), key);
  if (json->error)
    return FL_NO_ID;

  const FlAwaited *awaited = g_hash_table_lookup (reader->awaited, key);

  if (awaited)
    {
      draft.id = awaited->id;
      g_hash_table_remove (reader->awaited, key);
    }
  return fl_page_put (reader->page, &draft)->id;
}

static void
read_box (FlPageReader *reader, json_t *object)
{
  FlJsonReader *json = reader->json;
  g_autofree char *shape = fl_json_take_string (json, object, "shape");
  g_autoptr (GBytes) image = take_image (json, object);
  FlPoint corner = take_point (json, object);
  FlItem draft = fl_box_draft (fl_shape_find (shape ? shape : "process"), (FlRect){ corner.x, corner.y });
  FlBox *box = &draft.box;

  if (!box->shape)
    fl_json_fail (json, FL_IO_ERROR_INVALID, _ ("there is no shape called “%s”"), shape);
  box->bounds.width = take_required_number (json, object, "width");
  box->bounds.height = take_required_number (json, object, "height");
  box->rotation = fl_json_take_number (json, object, "rotation", 0);
  box->sideways = fl_json_take_flag (json, object, "sideways");
  box->flip_x = fl_json_take_flag (json, object, "flip_x");
  box->flip_y = fl_json_take_flag (json, object, "flip_y");
  box->title_side = fl_json_take_choice (json, object, "title_side", fl_side_names, FL_SIDE_AUTO);
  box->title_size = fl_json_take_number (json, object, "title_size", 0);
  box->image = image;
  draft.parent = take_reference (reader, object, "parent");
  finish_item (reader, object, draft);
}

static FlEnd
take_end (FlPageReader *reader, json_t *owner, const char *name)
{
  FlJsonReader *json = reader->json;
  g_autoptr (json_t) object = fl_json_take (json, owner, name, JSON_OBJECT);
  FlEnd end = { .box = take_reference (reader, object, "box"), .has_at = fl_json_has (object, "at") };

  if (!object)
    fl_json_fail_missing (json, name);
  else if (!end.box && !fl_json_has (object, "x"))
    fl_json_fail (json, FL_IO_ERROR_INVALID, _ ("“%s” needs either “box”, or “x” and “y”"), name);
  if (!end.box)
    end.point = take_point (json, object);
  json_object_del (object, "x");
  json_object_del (object, "y");
  end.side = fl_json_take_choice (json, object, "side", fl_side_names, FL_SIDE_AUTO);
  end.at = fl_json_take_number (json, object, "at", 0);
  keep_rest (owner, name, object);
  return end;
}

static FlWaypoint *
take_waypoints (FlJsonReader *json, json_t *owner, guint *n_waypoints)
{
  g_autoptr (json_t) list = fl_json_take (json, owner, "waypoints", JSON_ARRAY);
  FlWaypoint *waypoints = g_new0 (FlWaypoint, json_array_size (list));

  *n_waypoints = json_array_size (list);
  for (guint i = 0; i < *n_waypoints; i++)
    {
      json_t *object = json_array_get (list, i);

      waypoints[i].at = take_point (json, object);
      waypoints[i].kind = fl_json_take_choice (json, object, "kind", fl_native_waypoint_kinds, FL_WAYPOINT_POINT);
    }
  keep_rest (owner, "waypoints", list);
  return waypoints;
}

static FlPoint *
take_route (FlJsonReader *json, json_t *owner, guint *n_points)
{
  g_autoptr (json_t) list = fl_json_take (json, owner, "route", JSON_ARRAY);
  FlPoint *points = g_new0 (FlPoint, json_array_size (list));

  /* One point is no line, so such a connector is routed afresh. */
  *n_points = json_array_size (list) > 1 ? json_array_size (list) : 0;
  for (guint i = 0; i < json_array_size (list); i++)
    {
      const json_t *pair = json_array_get (list, i), *x = json_array_get (pair, 0), *y = json_array_get (pair, 1);

      if (json_array_size (pair) != 2 || !json_is_number (x) || !json_is_number (y))
        fl_json_fail (json, FL_IO_ERROR_INVALID, _ ("each point of “route” must be a pair of numbers"));
      points[i] = (FlPoint){ json_number_value (x), json_number_value (y) };
    }
  return points;
}

static FlLabelPlace
take_label (FlJsonReader *json, json_t *owner)
{
  g_autoptr (json_t) object = fl_json_take (json, owner, "label", JSON_OBJECT);
  FlLabelPlace label = { 0 };

  if (fl_json_take_flag (json, object, "pinned"))
    label.state = FL_LABEL_PINNED;
  else if (fl_json_has (object, "along"))
    label.state = FL_LABEL_PLACED;
  label.along = fl_json_take_number (json, object, "along", label.state == FL_LABEL_UNPLACED ? 0 : 0.5);
  label.offset.x = fl_json_take_number (json, object, "dx", 0);
  label.offset.y = fl_json_take_number (json, object, "dy", 0);
  keep_rest (owner, "label", object);
  return label;
}

static void
read_connector (FlPageReader *reader, json_t *object)
{
  FlJsonReader *json = reader->json;
  FlEnd from = take_end (reader, object, "from");
  FlItem draft = fl_connector_draft (from, take_end (reader, object, "to"));
  FlConnector *connector = &draft.connector;
  g_autofree FlWaypoint *waypoints = take_waypoints (json, object, &connector->n_waypoints);
  g_autofree FlPoint *points = take_route (json, object, &connector->route.n_points);
  gboolean inherits = !fl_json_has (object, "routing");

  connector->waypoints = waypoints;
  connector->route.points = points;
  connector->routing = fl_json_take_choice (json, object, "routing", fl_routing_names, FL_ROUTING_ORTHOGONAL);
  connector->label = take_label (json, object);

  FlId id = finish_item (reader, object, draft);

  if (id && inherits)
    g_array_append_val (reader->inheritors, id);
}

void
fl_native_read_item (FlPageReader *reader, FlItemKind kind)
{
  g_autoptr (json_t) object = fl_json_read_value (reader->json);

  if (!json_is_object (object))
    fl_json_fail (reader->json, FL_IO_ERROR_INVALID, _ ("a box or a connector must be an object"));
  if (reader->json->error)
    return;
  if (kind == FL_ITEM_BOX)
    read_box (reader, object);
  else
    read_connector (reader, object);
}
