#include <glib/gi18n.h>
#include <string.h>

#include "fl-validate.h"

#define PNG_HEADER "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
#define PNG_HEADER_SIZE (sizeof PNG_HEADER - 1)

#define REFUSE(error, code, ...) (g_set_error (error, FL_IO_ERROR, FL_IO_ERROR_##code, __VA_ARGS__), FALSE)

/* Each comparison here is written so that NaN fails it. */
static gboolean
check_point (FlPoint point, GError **error)
{
  return (fabs (point.x) <= FL_MAX_COORDINATE && fabs (point.y) <= FL_MAX_COORDINATE)
         || REFUSE (error, INVALID, _ ("a position or size is not a number within %.0f of zero"), FL_MAX_COORDINATE);
}

static gboolean
check_fraction (double value, GError **error)
{
  return (value >= 0 && value <= 1)
         || REFUSE (error, INVALID, _ ("a place along a side or a line is not between 0 and 1"));
}

static gboolean
check_utf8 (const char *text, GError **error)
{
  return !text || g_utf8_validate (text, -1, NULL) || REFUSE (error, INVALID, _ ("its text is not UTF-8"));
}

static gboolean
check_style (const FlStyle *style, GError **error)
{
  guint n_fields;
  const FlStyleField *fields = fl_style_fields (&n_fields);

  for (guint i = 0; style->set && i < n_fields; i++)
    {
      const FlStyleField *field = &fields[i];

      if (!(style->set & field->bit) || field->type != FL_FIELD_NUMBER)
        continue;

      double value = G_STRUCT_MEMBER (double, style, field->offset);

      if (!(value >= field->min && value <= field->max))
        return REFUSE (error, INVALID, _ ("“%s” is not between %g and %g"), field->name, field->min, field->max);
    }
  return !(style->set & FL_STYLE_FONT) || check_utf8 (style->font, error);
}

static gboolean
starts_character (const char *text, gsize offset)
{
  return (text[offset] & 0xc0) != 0x80;
}

static gboolean
check_text (const FlText *text, GError **error)
{
  gsize length = strlen (text->string);

  if (length > FL_MAX_TEXT_BYTES || text->n_spans > FL_MAX_TEXT_BYTES)
    return REFUSE (error, TOO_LARGE, _ ("its text is longer than the limit of %d bytes"), FL_MAX_TEXT_BYTES);
  for (guint i = 0; i < text->n_spans; i++)
    {
      const FlSpan *span = &text->spans[i];

      if (span->start > span->end || span->end > length || !starts_character (text->string, span->start)
          || !starts_character (text->string, span->end))
        return REFUSE (error, INVALID, _ ("a span lies outside its text"));
      if (!check_style (&span->style, error))
        return FALSE;
    }
  return check_utf8 (text->string, error);
}

static gboolean
check_image (GBytes *image, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (image, &size);
  guint32 sides[2];

  if (size < PNG_HEADER_SIZE + sizeof sides || memcmp (data, PNG_HEADER, PNG_HEADER_SIZE) != 0)
    return REFUSE (error, INVALID, _ ("its image is not a PNG file"));
  memcpy (sides, data + PNG_HEADER_SIZE, sizeof sides);
  return (guint64) GUINT32_FROM_BE (sides[0]) * GUINT32_FROM_BE (sides[1]) <= FL_MAX_IMAGE_PIXELS
         || REFUSE (error, TOO_LARGE, _ ("its image is larger than the limit of %d pixels"), FL_MAX_IMAGE_PIXELS);
}

static gboolean
check_ancestors (const FlPage *page, const FlItem *box, GError **error)
{
  const FlItem *item = box;

  for (guint depth = 0; item->parent; depth++)
    {
      item = fl_page_get (page, item->parent);
      if (!item || !fl_item_shape_has (item, FL_SHAPE_HOLDS))
        return REFUSE (error, INVALID, _ ("it is inside something that is not a container, lane or group"));
      if (depth == FL_MAX_NESTING && !fl_page_is_inside (page, item->id, item->id))
        return REFUSE (error, TOO_LARGE, _ ("it is nested deeper than the limit of %d levels"), FL_MAX_NESTING);
      if (item == box || depth == FL_MAX_NESTING)
        return REFUSE (error, INVALID, _ ("its parents form a cycle"));
    }
  return TRUE;
}

static gboolean
check_box (const FlPage *page, const FlItem *item, GError **error)
{
  const FlBox *box = &item->box;
  FlRect r = box->bounds;

  if (!check_point ((FlPoint){ r.x, r.y }, error) || !check_point ((FlPoint){ r.width, r.height }, error)
      || !check_point ((FlPoint){ box->rotation, box->title_size }, error))
    return FALSE;
  if (r.width <= 0 || r.height <= 0 || box->title_size < 0)
    return REFUSE (error, INVALID, _ ("its size is not above zero"));
  return (!box->image || check_image (box->image, error)) && check_ancestors (page, item, error);
}

static gboolean
check_end (const FlPage *page, const FlEnd *end, GError **error)
{
  const FlItem *box = fl_page_get (page, end->box);

  if (end->box && !(box && fl_item_is_box (box)))
    return REFUSE (error, INVALID, _ ("it ends on something that is not a box"));
  return (end->box || check_point (end->point, error)) && (!end->has_at || check_fraction (end->at, error));
}

static gboolean
check_connector (const FlPage *page, const FlConnector *connector, GError **error)
{
  if (connector->n_waypoints > FL_MAX_WAYPOINTS)
    return REFUSE (error, TOO_LARGE, _ ("it has more than the limit of %d waypoints"), FL_MAX_WAYPOINTS);
  for (guint i = 0; i < connector->n_waypoints; i++)
    if (!check_point (connector->waypoints[i].at, error))
      return FALSE;

  /* A route may go round a box that reaches from the furthest position by the largest size. */
  for (guint i = 0; i < connector->route.n_points; i++)
    if (!check_point (fl_point_lerp ((FlPoint){ 0 }, connector->route.points[i], 0.25), error))
      return FALSE;
  return check_end (page, &connector->ends[FL_FROM], error) && check_end (page, &connector->ends[FL_TO], error)
         && check_fraction (connector->label.along, error) && check_point (connector->label.offset, error);
}

static gboolean
check_item (const FlPage *page, const FlItem *item, GError **error)
{
  return check_utf8 (item->key, error) && check_utf8 (item->drawio_style, error) && check_text (&item->text, error)
         && check_style (&item->style, error)
         && (fl_item_is_box (item) ? check_box (page, item, error) : check_connector (page, &item->connector, error));
}

static gboolean
check_page (const FlPage *page, guint number, GError **error)
{
  g_autoptr (GPtrArray) items = fl_page_list (page);

  for (guint i = 0; i < items->len; i++)
    {
      const FlItem *item = items->pdata[i];

      if (check_item (page, item, error))
        continue;

      g_autofree char *key = g_utf8_make_valid (item->key, -1);

      g_prefix_error (error, fl_item_is_box (item) ? _ ("page %u, box “%s”: ") : _ ("page %u, connector “%s”: "),
                      number, key);
      return FALSE;
    }
  return TRUE;
}

gboolean
fl_validate_document (FlDocument *document, GError **error)
{
  const FlContents *contents = fl_document_get_contents (document);
  guint n_items = 0;

  if (contents->n_pages == 0)
    return REFUSE (error, INVALID, _ ("it has no pages"));
  if (contents->n_pages > FL_MAX_PAGES)
    return REFUSE (error, TOO_LARGE, _ ("it has more than the limit of %d pages"), FL_MAX_PAGES);
  for (guint i = 0; i < contents->n_pages; i++)
    {
      const FlPage *page = fl_document_get_page (document, i);

      n_items += fl_page_count (page);
      if (n_items > FL_MAX_ITEMS)
        return REFUSE (error, TOO_LARGE, _ ("it has more than the limit of %d boxes and connectors"), FL_MAX_ITEMS);
      if (!check_utf8 (contents->pages[i].name, error) || !check_page (page, i + 1, error))
        return FALSE;
    }
  return TRUE;
}
