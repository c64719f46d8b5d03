/* Turns Dia's lines into connectors. */
#include <glib/gi18n.h>

#include "fl-dia-private.h"
#include "fl-drawn-route.h"

/* An end further than this inside its box is attached to the box as a whole. */
#define OUTLINE_SLACK 3.0
#define DEFAULT_HEAD_CM 0.6
#define ARC_PIECES 4
#define FOCUS_WIDTH 14.0

enum
{
  MESSAGE_CALL,
  MESSAGE_CREATE,
  MESSAGE_DESTROY,
  MESSAGE_SIMPLE,
  MESSAGE_RETURN,
  MESSAGE_SEND,
  MESSAGE_RECURSIVE
};

/* Lines whose look follows from their type. */
static const struct
{
  const char *type;
  FlArrow start, end;
  FlDash dash;
} looks[] = {
  { "UML - Generalization", FL_ARROW_HOLLOW },
  { "UML - Realizes", FL_ARROW_HOLLOW, .dash = FL_DASH_DASHED },
  { "UML - Dependency", .end = FL_ARROW_OPEN, .dash = FL_DASH_DASHED },
  { "UML - Constraint", .end = FL_ARROW_OPEN, .dash = FL_DASH_DASHED },
  { "UML - Transition", .end = FL_ARROW_OPEN },
  { "UML - Implements", .end = FL_ARROW_CIRCLE },
  { "UML - Message", .end = FL_ARROW_SOLID },
  { "UML - Lifeline", .dash = FL_DASH_DASHED },
  { "SADT - arrow", .end = FL_ARROW_SOLID },
  { "FS - Flow", .end = FL_ARROW_SOLID },
  { "FS - Orthflow", .end = FL_ARROW_SOLID },
};

gboolean
fl_dia_is_line (const FlXmlNode *object)
{
  return fl_dia_value (object, "conn_endpoints orth_points")
         || g_str_equal (fl_dia_type (object), "Standard - PolyLine")
         || g_str_equal (fl_dia_type (object), "Standard - BezierLine");
}

static FlArrow
read_arrow (FlDiaReader *self, const FlXmlNode *object, const char *name)
{
  /* By Dia's number; the gaps are heads that we have nothing like. */
  static const FlArrow arrows[] = {
    [1] = FL_ARROW_OPEN, FL_ARROW_HOLLOW,     FL_ARROW_SOLID, FL_ARROW_HOLLOW_DIAMOND, FL_ARROW_DIAMOND,
    FL_ARROW_OPEN,       FL_ARROW_CROSS,      FL_ARROW_DOT,   FL_ARROW_CIRCLE,         FL_ARROW_HOLLOW,
    FL_ARROW_SOLID,      FL_ARROW_HOLLOW,     FL_ARROW_DOT,   FL_ARROW_CIRCLE,         FL_ARROW_CIRCLE,
    [18] = FL_ARROW_BAR, [21] = FL_ARROW_BAR, FL_ARROW_SOLID, FL_ARROW_HOLLOW,         [27] = FL_ARROW_SOLID,
  };
  guint number = fl_dia_choice (object, name, 0);

  if (number == 0 || (number < G_N_ELEMENTS (arrows) && arrows[number]))
    return arrows[number];
  fl_notes_add (self->notes, _ ("Arrowheads were replaced by similar ones"), NULL);
  return FL_ARROW_OPEN;
}

static int
message_kind (const FlXmlNode *object)
{
  return g_str_equal (fl_dia_type (object), "UML - Message") ? fl_dia_choice (object, "type", MESSAGE_CALL)
                                                             : MESSAGE_CALL;
}

static FlArrow
aggregation_head (int kind)
{
  return kind == 1 ? FL_ARROW_HOLLOW_DIAMOND : FL_ARROW_DIAMOND;
}

static void
read_uml_look (const FlXmlNode *object, FlStyle *style)
{
  int message = message_kind (object);
  int aggregation = fl_dia_choice (object, "assoc_type", 0);

  if (message == MESSAGE_SIMPLE || message == MESSAGE_SEND)
    style->end_arrow = FL_ARROW_OPEN;
  if (message == MESSAGE_RETURN)
    fl_style_merge (style, &(FlStyle){ FL_STYLE_DASH | FL_STYLE_START_ARROW | FL_STYLE_END_ARROW,
                                       .dash = FL_DASH_DASHED, .start_arrow = FL_ARROW_SOLID });
  if (fl_dia_flag (object, "show_arrow_a", FALSE))
    style->start_arrow = FL_ARROW_OPEN;
  if (fl_dia_flag (object, "show_arrow_b", FALSE))
    style->end_arrow = FL_ARROW_OPEN;
  /* Dia before 0.97 described each end on its own. */
  for (const FlXmlNode *first = fl_dia_value (object, "ends"), *end = first; end; end = end->next)
    {
      int kind = fl_dia_choice (end, "aggregate", 0);

      *(end == first ? &style->start_arrow : &style->end_arrow) = kind ? aggregation_head (kind)
                                                                  : fl_dia_flag (end, "arrow", FALSE) ? FL_ARROW_OPEN
                                                                                                      : FL_ARROW_NONE;
    }
  if (aggregation && fl_dia_choice (object, "direction", 0))
    *(fl_dia_choice (object, "direction", 0) == 1 ? &style->start_arrow : &style->end_arrow) =
        aggregation_head (aggregation);
}

static FlStyle
read_look (FlDiaReader *self, const FlXmlNode *object)
{
  FlStyle style = fl_dia_line_style (self, object);
  double radius = fl_dia_length (self, object, "corner_radius", 0);
  double head =
      fl_dia_length (self, object, "start_arrow_length end_arrow_length", DEFAULT_HEAD_CM) + style.stroke_width;

  style.start_arrow = read_arrow (self, object, "start_arrow");
  style.end_arrow = read_arrow (self, object, "end_arrow");
  style.radius = CLAMP (radius, 0, 1000);
  style.arrow_size = CLAMP (head, 0, 200);
  style.set |= FL_STYLE_START_ARROW | FL_STYLE_ARROW_SIZE | FL_STYLE_END_ARROW | FL_STYLE_RADIUS;
  for (guint i = 0; i < G_N_ELEMENTS (looks); i++)
    if (g_str_equal (fl_dia_type (object), looks[i].type))
      {
        style.start_arrow = looks[i].start;
        style.end_arrow = looks[i].end;
        style.dash = looks[i].dash;
      }
  read_uml_look (object, &style);
  return style;
}

/* Puts between an arc's ends the corners of its tangents, which a curved connector rounds into the same arc. */
static void
bend_arc (GArray *points, double bulge)
{
  FlPoint a = g_array_index (points, FlPoint, 0), b = g_array_index (points, FlPoint, 1),
          middle = fl_point_lerp (a, b, 0.5);
  double half = fl_point_distance (a, b) / 2, radius = (half * half + bulge * bulge) / (2 * bulge),
         step = 4 * atan2 (bulge, half) / ARC_PIECES;

  if (half < 1)
    return;

  double back = (radius - bulge) / (2 * half);
  FlPoint centre = { middle.x + (b.y - a.y) * back, middle.y - (b.x - a.x) * back };

  for (guint i = 0; i < ARC_PIECES; i++)
    {
      FlPoint corner =
          fl_point_lerp (centre, fl_point_rotate (a, centre, -(i + 0.5) * step * 180 / G_PI), 1 / cos (step / 2));

      g_array_insert_val (points, i + 1, corner);
    }
}

/* Replaces each cubic piece with the corners of two quadratic ones, which is what a curved connector draws. */
static void
bend_bezier (GArray *points)
{
  const double reach = 0.75;
  FlPoint *p = &g_array_index (points, FlPoint, 0);
  guint n = 1, last = points->len - 1;

  for (guint i = 0; i + 3 <= last; i += 3)
    {
      FlPoint first = fl_point_lerp (p[i], p[i + 1], reach), second = fl_point_lerp (p[i + 3], p[i + 2], reach);

      p[n++] = first;
      p[n++] = second;
    }
  p[n++] = p[last];
  g_array_set_size (points, n);
}

static void
attach (FlDiaReader *self, const FlXmlNode *object, guint handle, FlDrawnRoute *route, guint end)
{
  g_auto (FlFigure) figure = FL_FIGURE_INIT;
  const FlXmlNode *target = fl_dia_attachment (self, object, handle);
  const FlItem *box = target && !fl_dia_is_line (target) ? fl_page_find (self->page, fl_xml_get (target, "id")) : NULL;
  FlPoint tip = g_array_index (route->points, FlPoint, end == FL_FROM ? 0 : route->points->len - 1);

  route->pinned[end] = TRUE;
  if (target && !box)
    fl_notes_add (self->notes, _ ("Ends attached to another connector became free ends"), NULL);
  if (!box || !fl_item_is_box (box))
    return;
  fl_box_figure (box, &figure);
  route->boxes[end] = box;
  route->pinned[end] =
      fl_point_distance (tip, fl_rect_centre (box->box.bounds)) > OUTLINE_SLACK
      && (!fl_path_contains (&figure.outline, tip)
          || fl_path_distance (&figure.outline, tip) < MIN (box->box.bounds.width, box->box.bounds.height) / 4);
}

/* A message to oneself goes round three sides of the rectangle that its two handles span. */
static void
loop_back (FlDrawnRoute *route)
{
  FlPoint start = g_array_index (route->points, FlPoint, 0), far = g_array_index (route->points, FlPoint, 1);

  g_array_insert_val (route->points, 1, ((FlPoint){ far.x, start.y }));
  g_array_append_val (route->points, ((FlPoint){ start.x, far.y }));
  route->boxes[FL_TO] = route->boxes[FL_FROM];
  route->pinned[FL_FROM] = route->pinned[FL_TO] = TRUE;
}

static FlRouting
read_course (FlDiaReader *self, const FlXmlNode *object, FlDrawnRoute *route)
{
  double bulge = fl_dia_length (self, object, "curve_distance", 0);
  gboolean is_bezier = fl_dia_value (object, "bez_points") != NULL;

  attach (self, object, 0, route, FL_FROM);
  attach (self, object, is_bezier || fl_dia_value (object, "poly_points") ? route->points->len - 1 : 1, route, FL_TO);
  route->square =
      fl_dia_value (object, "orth_points") && fl_polyline_is_square (fl_polyline_of (route->points), FL_EPSILON);
  route->hand_set = !fl_dia_flag (object, "autorouting orth_autoroute", FALSE);
  if (message_kind (object) == MESSAGE_RECURSIVE)
    loop_back (route);
  if (is_bezier)
    bend_bezier (route->points);
  else if (fabs (bulge) >= 1)
    bend_arc (route->points, bulge);
  else
    return route->square ? FL_ROUTING_ORTHOGONAL : FL_ROUTING_STRAIGHT;
  return FL_ROUTING_CURVED;
}

/* The bar on a lifeline that shows when its object is active. */
static void
add_focus (FlDiaReader *self, const FlXmlNode *object, FlPoint head, FlStyle style)
{
  double top = fl_dia_length (self, object, "rtop", 0), bottom = fl_dia_length (self, object, "rbot", 0);
  FlItem draft = fl_box_draft (fl_shape_find ("process"), (FlRect){ head.x - FOCUS_WIDTH / 2, head.y + top, FOCUS_WIDTH,
                                                                    MAX (bottom - top, FL_MIN_BOX_SIZE) });

  draft.style =
      (FlStyle){ FL_STYLE_FILL | FL_STYLE_STROKE | FL_STYLE_RADIUS,
                 .fill = fl_dia_color (object, "fill_colour fill_color", FL_COLOR_WHITE), .stroke = style.stroke };
  fl_dia_store (self, object, &draft);
}

FlId
fl_dia_read_line (FlDiaReader *self, const FlXmlNode *object)
{
  g_autoptr (GArray) points = fl_dia_points (self, object, "conn_endpoints orth_points poly_points bez_points");
  g_autoptr (GArray) waypoints = g_array_new (FALSE, FALSE, sizeof (FlWaypoint));
  g_autoptr (GString) text = g_string_new (NULL);
  FlItem draft = { FL_ITEM_CONNECTOR, .style = read_look (self, object) };
  FlDrawnRoute route = { .points = points };

  if (points->len < 2)
    fl_xml_fail (object, &self->error, _ ("a line has fewer than two points"));
  if (self->error)
    return FL_NO_ID;
  draft.connector.routing = read_course (self, object, &route);
  fl_drawn_route_apply (&route, &draft.connector, waypoints);
  if (draft.connector.routing == FL_ROUTING_ORTHOGONAL && !route.square)
    draft.connector.routing = FL_ROUTING_STRAIGHT;

  FlRect room = fl_dia_read_label (self, object, &draft, text);

  if (!fl_rect_is_none (room))
    {
      FlPoint centre = fl_rect_centre (room);
      FlPolylinePlace place = fl_polyline_nearest (fl_polyline_of (points), centre);

      draft.connector.label = (FlLabelPlace){ FL_LABEL_PINNED,
                                              CLAMP (place.fraction, 0, 1),
                                              { centre.x - place.point.x, centre.y - place.point.y } };
    }

  FlId id = fl_dia_store (self, object, &draft)->id;

  if (fl_dia_flag (object, "draw_focus", FALSE))
    add_focus (self, object, g_array_index (points, FlPoint, 0), draft.style);
  return id;
}
