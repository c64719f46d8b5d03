/* Turns a model's edges into connectors. */
#include <glib/gi18n.h>

#include "fl-mx-course.h"
#include "fl-mx-look.h"
#include "fl-mx-reader-private.h"
#include "fl-stacking.h"

#define LABEL_FIELDS (FL_STYLE_SPAN_FIELDS | FL_STYLE_TEXT_BACKGROUND | FL_STYLE_ALIGN | FL_STYLE_UPRIGHT)
/* How far from the other end an end goes when the file does not say where. */
#define STRAY_DISTANCE 60.0
#define LOOP_SPAN 0.15 /* of a side */

static const char *const terminal_keys[] = { "source", "target" };
static const char *const point_roles[] = { "sourcePoint", "targetPoint" };

static FlMxCell *
terminal (FlMxReader *self, const FlMxCell *edge, guint end)
{
  const char *id = fl_xml_get (edge->node, terminal_keys[end]);

  return id ? g_hash_table_lookup (self->cells->by_id, id) : NULL;
}

static FlPoint
read_page_point (FlMxReader *self, const FlMxCell *edge, const FlXmlNode *node)
{
  FlPoint point = fl_mx_read_point (self, node);

  return (FlPoint){ edge->bounds.x + point.x, edge->bounds.y + point.y };
}

/* Returns: whether the end has a place */
static gboolean
read_end (FlMxReader *self, const FlMxCell *cell, guint end, FlMxEdge *edge)
{
  const FlMxCell *other = terminal (self, cell, end);
  const FlItem *item = other ? fl_page_get (self->page, other->item) : NULL;
  const FlXmlNode *point = fl_xml_child_with (cell->geometry, "as", point_roles[end]);
  const char *id = fl_xml_get (cell->node, terminal_keys[end]);

  if (item && fl_item_is_box (item))
    {
      edge->boxes[end] = item;
      edge->box_styles[end] = other->style;
      edge->loose[end] = fl_rect_centre (item->box.bounds);
      return TRUE;
    }
  if (other && other->is_edge)
    fl_notes_add (self->notes, _ ("Ends attached to another connector became free ends"), NULL);
  else if (id && *id)
    fl_notes_add (self->notes, _ ("Ends attached to something that does not exist became free ends"), id);
  if (item && item->connector.route.n_points > 0)
    edge->loose[end] = fl_polyline_at (item->connector.route, 0.5).point;
  else if (point)
    edge->loose[end] = read_page_point (self, cell, point);
  else
    return FALSE;
  return TRUE;
}

/* Returns: whether both ends had a place */
static gboolean
read_ends (FlMxReader *self, const FlMxCell *cell, FlMxEdge *edge)
{
  const gboolean placed[] = { read_end (self, cell, FL_FROM, edge), read_end (self, cell, FL_TO, edge) };

  for (guint end = 0; end < FL_N_ENDS; end++)
    if (!placed[end])
      {
        double distance = STRAY_DISTANCE + (edge->boxes[!end] ? edge->boxes[!end]->box.bounds.width / 2 : 0);

        edge->loose[end] =
            (FlPoint){ edge->loose[!end].x + (end == FL_TO ? distance : -distance), edge->loose[!end].y };
      }
  return placed[FL_FROM] && placed[FL_TO];
}

static void
read_hints (FlMxReader *self, const FlMxCell *cell, GArray *hints)
{
  const FlXmlNode *list = fl_xml_child_with (cell->geometry, "as", "points");

  for (const FlXmlNode *node = list ? list->children : NULL; node && !self->error; node = node->next)
    {
      FlPoint point = read_page_point (self, cell, node);

      if (fl_xml_is (node, "mxPoint"))
        g_array_append_val (hints, point);
      if (hints->len > FL_MAX_WAYPOINTS)
        fl_xml_fail (node, &self->error, _ ("a connector has more than the limit of %d points"), FL_MAX_WAYPOINTS);
    }
}

/* A label's x runs from -1 to 1 along the line, and its y is a distance to the left of it. */
static FlLabelPlace
read_label_place (FlMxReader *self, const FlMxCell *cell, FlPolyline line)
{
  FlPoint at = fl_mx_read_point (self, cell->geometry),
          offset = fl_mx_read_point (self, fl_xml_child_with (cell->geometry, "as", "offset"));

  if (g_strcmp0 (fl_xml_get (cell->geometry, "relative"), "1") != 0)
    {
      FlPoint middle = fl_point_lerp (line.points[0], line.points[line.n_points - 1], 0.5),
              on_line = fl_polyline_at (line, 0.5).point;

      return (
          FlLabelPlace){ FL_LABEL_PINNED, 0.5, { middle.x - on_line.x + offset.x, middle.y - on_line.y + offset.y } };
    }

  double along = (CLAMP (at.x, -1, 1) + 1) / 2;
  guint segment = MIN (fl_polyline_at (line, along).segment, line.n_points - 2);
  FlPoint a = line.points[segment], b = line.points[segment + 1];
  double aside = at.y / MAX (fl_point_distance (a, b), FL_EPSILON);

  return (FlLabelPlace){ FL_LABEL_PINNED, along, { offset.x + (b.y - a.y) * aside, offset.y - (b.x - a.x) * aside } };
}

/* Returns: (transfer full) (nullable): the text of @cell, which is the edge or its child, if it has any. It is then
 * the label of @draft. */
static FlHtmlText *
take_label (FlMxReader *self, const FlMxCell *cell, FlItem *draft, FlPolyline line)
{
  FlItem labelled = *draft;
  FlStyle style = fl_mx_look_read (cell->style, draft);

  style.set &= LABEL_FIELDS;
  fl_style_merge (&labelled.style, &style);

  g_autoptr (FlHtmlText) text = fl_mx_read_label (self, cell, &labelled);

  if (!fl_item_has_text (&labelled))
    return NULL;

  FlLabelPlace place = read_label_place (self, cell, line);
  FlPoint shift = fl_mx_label_shift (cell->style, fl_theme_default (), &labelled);

  place.offset = (FlPoint){ place.offset.x + shift.x, place.offset.y + shift.y };
  if (place.along == 0.5 && fl_point_equal (place.offset, (FlPoint){ 0 }))
    place.state = draft->connector.route.n_points > 0 ? FL_LABEL_PLACED : FL_LABEL_UNPLACED;
  labelled.connector.label = place;
  *draft = labelled;
  return g_steal_pointer (&text);
}

static void
read_child_box (FlMxReader *self, FlMxCell *child, FlPolyline line)
{
  g_autofree char *label = fl_mx_cell_label (child);
  FlLabelPlace place = read_label_place (self, child, line);
  FlPoint anchor = fl_polyline_at (line, place.along).point;

  child->bounds = (FlRect){ anchor.x + place.offset.x, anchor.y + place.offset.y,
                            fl_mx_read_number (self, child->geometry, "width"),
                            fl_mx_read_number (self, child->geometry, "height") };
  if (!*label && child->bounds.width <= 0 && !child->is_terminal)
    return;
  fl_mx_read_box (self, child);
  fl_notes_add (self->notes, _ ("Further labels of a connector became separate boxes"),
                fl_page_get (self->page, child->item)->text.string);
}

/* A connector has one label: the edge's own, or else its first child that is only text. */
static FlHtmlText *
read_labels (FlMxReader *self, FlMxCell *cell, FlItem *draft, FlPolyline line)
{
  FlHtmlText *text = take_label (self, cell, draft, line);

  for (FlMxCell *child = cell->children; child && !self->error; child = child->next)
    {
      if (!child->is_vertex || child->hidden)
        continue;
      if (!text && !child->is_terminal && fl_mx_read_number (self, child->geometry, "width") <= 0)
        text = take_label (self, child, draft, line);
      else
        read_child_box (self, child, line);
    }
  return text;
}

static void
note_look (FlMxReader *self, const FlMxStyle *style)
{
  const char *shape = fl_mx_style_get (style, "shape", "connector");
  FlArrow arrow;

  if (!g_str_equal (shape, "connector"))
    fl_notes_add (self->notes, _ ("Connectors are drawn as plain lines, and restored on export to draw.io"), shape);
  for (guint end = 0; end < FL_N_ENDS; end++)
    if (!fl_mx_arrow_read (style, end, &arrow))
      fl_notes_add (self->notes, _ ("Arrowheads are drawn as plain ones, and restored on export to draw.io"),
                    fl_mx_style_get (style, end == FL_TO ? "endArrow" : "startArrow", NULL));
}

/* Keeps the ends of a line that our router is to draw. */
static void
leave_to_router (const FlDrawnRoute *route, FlConnector *connector)
{
  for (guint end = 0; end < FL_N_ENDS; end++)
    {
      const FlItem *box = route->boxes[end];
      FlPoint point = g_array_index (route->points, FlPoint, end);

      connector->ends[end] = !box                 ? (FlEnd){ .point = point }
                             : route->pinned[end] ? fl_drawn_route_pin (box, point)
                                                  : (FlEnd){ box->id };
    }
  /* A slip of the mouse leaves a loop with one pinned end, which draw.io barely shows. So it is kept small. */
  for (guint end = 0; end < FL_N_ENDS && route->boxes[FL_FROM] == route->boxes[FL_TO]; end++)
    if (route->boxes[end] && route->pinned[end] && !route->pinned[!end])
      {
        connector->ends[!end] = connector->ends[end];
        connector->ends[!end].at += connector->ends[end].at > 0.5 ? -LOOP_SPAN : LOOP_SPAN;
      }
}

static gboolean
is_meant (const FlMxCell *edge)
{
  g_autofree char *label = fl_mx_cell_label (edge);

  return *label || edge->children || (fl_xml_get (edge->node, "source") && fl_xml_get (edge->node, "target"));
}

static void
read_edge (FlMxReader *self, FlMxCell *cell)
{
  g_autoptr (GArray) hints = g_array_new (FALSE, FALSE, sizeof (FlPoint));
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (FlPoint));
  g_autoptr (GArray) waypoints = g_array_new (FALSE, FALSE, sizeof (FlWaypoint));
  FlItem draft = fl_connector_draft ((FlEnd){ 0 }, (FlEnd){ 0 });
  FlMxEdge edge = { cell->style };
  FlDrawnRoute route = { .points = points };

  /* draw.io does not draw an edge with an end nowhere. Editing leaves such edges behind. */
  if (!read_ends (self, cell, &edge) && !is_meant (cell))
    {
      fl_notes_add (self->notes, _ ("Hidden items and layers were left out"), NULL);
      return;
    }
  read_hints (self, cell, hints);
  edge.hints = fl_polyline_of (hints);
  if (fl_mx_course_trace (&edge, &route))
    fl_drawn_route_apply (&route, &draft.connector, waypoints);
  else
    leave_to_router (&route, &draft.connector);
  draft.connector.routing = route.square ? FL_ROUTING_ORTHOGONAL : FL_ROUTING_STRAIGHT;
  if (fl_mx_style_flag (cell->style, "curved") && (route.square || points->len > 2))
    draft.connector.routing = FL_ROUTING_CURVED;
  draft.style = fl_mx_look_read (cell->style, &draft);
  note_look (self, cell->style);

  g_autoptr (FlHtmlText) text = read_labels (self, cell, &draft, fl_polyline_of (points));

  fl_mx_store (self, cell, &draft);
}

/* Whether the edge ends on another edge or on a label of one, which has to be read first. */
static gboolean
depends_on_edge (FlMxReader *self, const FlMxCell *cell)
{
  const FlMxCell *from = terminal (self, cell, FL_FROM), *to = terminal (self, cell, FL_TO);

  return (from && (from->is_edge || !from->item)) || (to && (to->is_edge || !to->item));
}

void
fl_mx_read_edges (FlMxReader *self)
{
  g_autoptr (GPtrArray) edges = g_ptr_array_new ();
  g_autoptr (GPtrArray) later = g_ptr_array_new ();
  g_autoptr (GArray) levels = g_array_new (FALSE, FALSE, sizeof (FlLevel));

  for (guint i = 0; i < self->cells->ordered->len; i++)
    {
      FlMxCell *cell = self->cells->ordered->pdata[i];

      if (!cell->is_edge || cell->hidden)
        continue;

      FlMxCell *from = terminal (self, cell, FL_FROM), *to = terminal (self, cell, FL_TO);

      if (from)
        from->is_terminal = TRUE;
      if (to)
        to->is_terminal = TRUE;
      if ((from && from->hidden) || (to && to->hidden))
        fl_notes_add (self->notes, _ ("Hidden items and layers were left out"), NULL);
      else
        g_ptr_array_add (depends_on_edge (self, cell) ? later : edges, cell);
    }
  g_ptr_array_extend (edges, later, NULL, NULL);
  for (guint i = 0; !self->error && i < edges->len; i++)
    {
      FlMxCell *cell = edges->pdata[i];

      read_edge (self, cell);
      if (cell->item)
        g_array_append_val (levels, ((FlLevel){ cell->item, cell->level }));
    }
  if (!self->error)
    fl_stacking_restore (self->page, levels);
}
