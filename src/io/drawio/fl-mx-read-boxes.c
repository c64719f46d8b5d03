/* Turns a model's vertices into boxes. */
#include <glib/gi18n.h>
#include <jansson.h>
#include <string.h>

#include "fl-mx-look.h"
#include "fl-mx-reader-private.h"
#include "fl-stacking.h"
#include "fl-text.h"

#define MAX_TAGS 2000000
#define MAX_LABEL_TAGS 20000

double
fl_mx_read_number (FlMxReader *self, const FlXmlNode *node, const char *attribute)
{
  return fl_xml_number (node, fl_xml_get (node, attribute), FL_MAX_COORDINATE, &self->error);
}

FlPoint
fl_mx_read_point (FlMxReader *self, const FlXmlNode *node)
{
  return (FlPoint){ fl_mx_read_number (self, node, "x"), fl_mx_read_number (self, node, "y") };
}

static gboolean
admit_markup (FlMxReader *self, const FlMxCell *cell, const char *label)
{
  guint n_tags = 0;

  for (const char *c = strchr (label, '<'); c; c = strchr (c + 1, '<'))
    n_tags++;
  self->n_tags += n_tags;
  return (n_tags <= MAX_LABEL_TAGS && self->n_tags <= MAX_TAGS)
         || fl_xml_fail (cell->node, &self->error,
                         _ ("the labels have more HTML tags than the limit of %d in one and %d in all"), MAX_LABEL_TAGS,
                         MAX_TAGS);
}

FlHtmlText *
fl_mx_read_label (FlMxReader *self, const FlMxCell *cell, FlItem *draft)
{
  g_autofree char *label = fl_mx_cell_label (cell);
  gboolean is_html = fl_mx_style_flag (cell->style, "html") && admit_markup (self, cell, label);
  /* Unlike a last <br>, a last newline adds an empty line. */
  g_autofree char *html =
      g_strconcat (is_html ? label : "", is_html && g_str_has_suffix (label, "\n") ? "\n" : NULL, NULL);
  FlHtmlText *text = fl_html_text_parse (html, draft->style.font_size);

  if (!is_html)
    g_string_replace (g_string_assign (text->string, label), "\r\n", "\n", 0);
  if (text->string->len > FL_MAX_TEXT_BYTES)
    {
      fl_xml_fail (cell->node, &self->error, _ ("a label is longer than the limit of %d bytes"), FL_MAX_TEXT_BYTES);
      g_string_truncate (text->string, 0);
      g_array_set_size (text->spans, 0);
    }
  if (text->had_image)
    fl_notes_add (self->notes, _ ("Pictures inside labels were left out"), text->string->str);

  /* Unless it wraps, a label is only as wide as its text, so the markup's alignment cannot move it. */
  if (!draft->style.wrap && fl_item_is_box (draft) && !fl_mx_style_get (cell->style, "overflow", NULL)
      && draft->style.text_place == FL_TEXT_INSIDE)
    text->block.set &= ~FL_STYLE_ALIGN;
  if (fl_item_is_box (draft) && draft->style.valign == FL_VALIGN_TOP)
    draft->style.text_dy = MIN (draft->style.text_dy + round (text->top_margin), FL_MAX_TEXT_SHIFT);
  fl_html_text_lift (text, &draft->style);
  draft->text = fl_html_text_view (text);
  return text;
}

/* Returns: (transfer full) (nullable): the cell's link, tooltip and other data, as JSON */
static char *
keep_data (FlMxReader *self, const FlMxCell *cell)
{
  static const char *const consumed[] = { "id", "label", "placeholders", NULL };
  json_auto_t *data = json_object ();

  for (const char **pair = cell->wrapper->attributes; *pair; pair += 2)
    if (!g_strv_contains (consumed, pair[0]))
      json_object_set_new (data, pair[0], json_string (pair[1]));
  if (json_object_size (data) == 0)
    return NULL;
  fl_notes_add (self->notes, _ ("Links, tooltips and data are kept for export to draw.io, but not shown"), NULL);

  json_auto_t *fields = json_pack ("{sO}", FL_MX_DATA_FIELD, data);

  return json_dumps (fields, JSON_COMPACT);
}

/* A field that says what would hold anyway only makes the file longer. Colours stay, whatever the theme. */
static void
drop_needless_fields (FlItem *draft)
{
  const FlStyleFields painted = FL_STYLE_FILL | FL_STYLE_BODY_FILL | FL_STYLE_STROKE | FL_STYLE_TEXT_COLOR
                                | FL_STYLE_START_ARROW | FL_STYLE_END_ARROW;
  FlItem plain = *draft;

  plain.style.set = 0;

  FlStyle usual = fl_theme_resolve (fl_theme_default (), &plain);

  draft->style.set &= fl_style_differences (&draft->style, &usual) | painted;
}

void
fl_mx_store (FlMxReader *self, FlMxCell *cell, FlItem *draft)
{
  g_autofree char *data = cell->wrapper ? keep_data (self, cell) : NULL;
  FlItem complete = *draft;

  if (++self->n_items > FL_MAX_ITEMS)
    fl_xml_fail (cell->node, &self->error, _ ("there are more than the limit of %d boxes and connectors"),
                 FL_MAX_ITEMS);
  if (fl_mx_style_flag (cell->style, "sketch") || fl_mx_style_flag (cell->style, "comic"))
    fl_notes_add (self->notes, _ ("Hand-drawn styles are drawn plainly"), NULL);
  complete.key = cell->id && *cell->id ? cell->id : NULL;
  complete.locked = cell->locked;
  complete.unknown_fields = data;
  if (!complete.drawio_style)
    complete.drawio_style = fl_xml_get (cell->node, "style");
  drop_needless_fields (&complete);
  cell->item = fl_page_put (self->page, &complete)->id;
}

/* Returns: (transfer full) (nullable): the style without the picture, if the box now holds that very file */
static char *
read_image (FlMxReader *self, const FlMxCell *cell, FlItem *draft)
{
  const char *address = fl_mx_style_get (cell->style, "image", NULL);
  const char *data = address && g_str_has_prefix (address, "data:") ? strchr (address, ',') : NULL;
  gboolean is_picture = fl_shape_is (draft->box.shape, "image");

  if (!address)
    return NULL;
  if (data && is_picture)
    draft->box.image = fl_image_import_decode (self->images, data + 1, draft->box.bounds);
  if (!draft->box.image)
    {
      fl_notes_add (self->notes,
                    data ? _ ("Pictures that cannot be shown are left empty")
                         : _ ("Linked pictures are not fetched, and are left empty"),
                    data ? draft->text.string : address);
      if (is_picture)
        fl_style_merge (&draft->style, &FL_IMAGE_PLACEHOLDER_STYLE);
      return NULL;
    }
  if (!g_str_has_prefix (address, "data:image/png"))
    return NULL;

  g_autoptr (FlMxStyle) rest = fl_mx_style_parse (fl_xml_get (cell->node, "style"));

  fl_mx_style_set (rest, "image", NULL);
  return fl_mx_style_to_string (rest);
}

static gboolean
holds_vertices (const FlMxCell *cell)
{
  const FlMxCell *child = cell->children;

  while (child && !child->is_vertex)
    child = child->next;
  return child != NULL;
}

/* A table draws the lines between its rows and cells, which have no borders of their own. */
static void
adjust_borders (const FlMxCell *cell, FlItem *draft)
{
  const FlMxCell *row =
      cell->parent && fl_mx_style_is (cell->parent->style, "childLayout", "tableLayout") ? cell : cell->parent;
  const FlMxStyle *table = row && row->parent && fl_mx_style_is (row->parent->style, "childLayout", "tableLayout")
                               ? row->parent->style
                               : NULL;
  guint n_borders = !fl_mx_style_is (cell->style, "top", "0") + !fl_mx_style_is (cell->style, "right", "0")
                    + !fl_mx_style_is (cell->style, "bottom", "0") + !fl_mx_style_is (cell->style, "left", "0");

  if (table && !fl_mx_style_is (table, "rowLines", "0") && (row == cell || !fl_mx_style_is (table, "columnLines", "0")))
    draft->style.stroke = fl_mx_style_color (table, "strokeColor", FL_COLOR_BLACK);
  else if (n_borders == 0)
    draft->style.stroke = FL_COLOR_NONE;
}

/* A label with no size of its own stands at a point, on the side that its alignment says. */
static void
fit_to_text (const FlMxCell *cell, FlItem *draft)
{
  FlPoint anchor = fl_rect_centre (cell->bounds);

  draft->style.wrap = FALSE;

  FlRect size = fl_text_measure (fl_theme_default (), draft);
  FlPoint shift = fl_mx_label_shift (cell->style, fl_theme_default (), draft);

  draft->box.bounds = fl_rect_around ((FlPoint){ anchor.x + shift.x, anchor.y + shift.y },
                                      MAX (size.width, FL_MIN_BOX_SIZE), MAX (size.height, FL_MIN_BOX_SIZE));
  fl_style_merge (&draft->style,
                  &(FlStyle){ FL_STYLE_PADDING | FL_STYLE_TEXT_DX | FL_STYLE_TEXT_DY | FL_STYLE_VALIGN });
}

/* Where a vertex is not placed relative to its parent, its offset is that of its label. */
static void
shift_label (FlMxReader *self, const FlMxCell *cell, FlItem *draft)
{
  FlPoint offset = fl_mx_read_point (self, fl_xml_child_with (cell->geometry, "as", "offset"));

  if (g_strcmp0 (fl_xml_get (cell->geometry, "relative"), "1") == 0)
    return;
  if (fl_shape_is (draft->box.shape, "text"))
    {
      draft->box.bounds.x += offset.x;
      draft->box.bounds.y += offset.y;
      return;
    }
  draft->style.text_dx = CLAMP (draft->style.text_dx + offset.x, -FL_MAX_TEXT_SHIFT, FL_MAX_TEXT_SHIFT);
  draft->style.text_dy = CLAMP (draft->style.text_dy + offset.y, -FL_MAX_TEXT_SHIFT, FL_MAX_TEXT_SHIFT);
}

void
fl_mx_read_box (FlMxReader *self, FlMxCell *cell)
{
  FlRect bounds = { cell->bounds.x, cell->bounds.y, MAX (cell->bounds.width, FL_MIN_BOX_SIZE),
                    MAX (cell->bounds.height, FL_MIN_BOX_SIZE) };
  FlItem draft = fl_box_draft (NULL, bounds);
  const char *stencil = fl_mx_style_get (cell->style, "shape", "");

  if (!fl_mx_shape_read (cell->style, holds_vertices (cell), &draft.box))
    fl_notes_add (self->notes, _ ("Shapes are drawn as plain boxes, and restored on export to draw.io"),
                  g_str_has_prefix (stencil, "stencil(") ? "stencil" : stencil);
  else if (g_str_has_prefix (stencil, "mxgraph.bpmn.") && fl_mx_shape_has_marker (cell->style))
    fl_notes_add (self->notes,
                  _ ("BPMN symbols inside events and tasks are not drawn, and are restored on export to draw.io"),
                  NULL);
  draft.style = fl_mx_look_read (cell->style, &draft);
  draft.parent = cell->parent ? cell->parent->holder : FL_NO_ID;
  adjust_borders (cell, &draft);

  g_autoptr (FlHtmlText) text = fl_mx_read_label (self, cell, &draft);
  g_autofree char *style = read_image (self, cell, &draft);

  if (cell->bounds.width < FL_MIN_BOX_SIZE && cell->bounds.height < FL_MIN_BOX_SIZE && fl_item_has_text (&draft))
    {
      draft.box.shape = fl_shape_find ("text");
      fl_style_merge (&draft.style, &(FlStyle){ FL_STYLE_FILL | FL_STYLE_STROKE });
      fit_to_text (cell, &draft);
    }
  shift_label (self, cell, &draft);
  draft.drawio_style = style;
  fl_mx_store (self, cell, &draft);
  cell->holder = fl_item_shape_has (&draft, FL_SHAPE_HOLDS) ? cell->item : draft.parent;
}

static void
locate (FlMxReader *self, FlMxCell *cell)
{
  const FlXmlNode *expanded = fl_xml_child_with (cell->geometry, "as", "alternateBounds");
  const FlXmlNode *size = cell->geometry;
  FlRect frame = cell->parent ? cell->parent->bounds : (FlRect){ 0 };
  FlPoint at = fl_mx_read_point (self, cell->geometry);

  if (g_strcmp0 (fl_xml_get (cell->node, "collapsed"), "1") == 0 && cell->children)
    {
      fl_notes_add (self->notes, _ ("Collapsed containers were opened"), NULL);
      size = expanded ? expanded : size;
    }
  cell->bounds = (FlRect){ frame.x + at.x, frame.y + at.y, fl_mx_read_number (self, size, "width"),
                           fl_mx_read_number (self, size, "height") };
  if (g_strcmp0 (fl_xml_get (cell->geometry, "relative"), "1") != 0 || !cell->parent || !cell->parent->is_vertex)
    return;

  FlPoint offset = fl_mx_read_point (self, fl_xml_child_with (cell->geometry, "as", "offset"));
  FlPoint centre = { frame.x + at.x * frame.width + offset.x + cell->bounds.width / 2,
                     frame.y + at.y * frame.height + offset.y + cell->bounds.height / 2 };

  centre = fl_point_rotate (centre, fl_rect_centre (frame), fl_mx_style_number (cell->parent->style, "rotation", 0));
  cell->bounds = fl_rect_around (centre, cell->bounds.width, cell->bounds.height);
}

static void
read_cell (FlMxReader *self, FlMxCell *cell)
{
  cell->locked = fl_mx_style_flag (cell->style, "locked") || (cell->parent && cell->parent->locked);
  if (cell->hidden && (cell->is_vertex || cell->is_edge))
    {
      fl_notes_add (self->notes, _ ("Hidden items and layers were left out"), NULL);
      return;
    }
  if (cell->parent)
    {
      cell->bounds = cell->parent->bounds;
      cell->holder = cell->parent->holder;
    }
  cell->level = fl_page_front_z (self->page) - 0.5;
  /* An edge's children are read with it. */
  if (!cell->is_vertex || (cell->parent && cell->parent->is_edge))
    return;
  locate (self, cell);
  fl_mx_read_box (self, cell);
}

void
fl_mx_read_model (FlMxReader *self, const FlXmlNode *model)
{
  g_autoptr (FlMxCells) cells = fl_mx_cells_new (model, &self->n_style_entries, &self->error);
  const char *background = fl_xml_get (model, "background");
  guint n_layers = 0;
  FlColor color;

  self->cells = cells;
  for (guint i = 0; !self->error && i < cells->ordered->len; i++)
    {
      FlMxCell *cell = cells->ordered->pdata[i];

      read_cell (self, cell);
      n_layers += cell->parent && !cell->is_vertex && !cell->is_edge && !cell->hidden && cell->children;
    }
  if (self->error)
    return;
  fl_mx_read_edges (self);
  if (n_layers > 1)
    fl_notes_add (self->notes, _ ("Layers were merged"), NULL);
  if (fl_xml_get (model, "backgroundImage"))
    fl_notes_add (self->notes, _ ("Background pictures were left out"), NULL);
  if (background && fl_css_color_parse (background, &color))
    fl_stacking_add_backdrop (self->page, color, self->notes);
}
