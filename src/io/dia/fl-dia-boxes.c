/* Turns Dia's shapes, texts and pictures into boxes. */
#include <glib/gi18n.h>
#include <string.h>

#include "fl-dia-private.h"

#define FILL_NAMES "inner_color fill_colour fill_color background_color"
/* Text nearer than this to where we would put it is not shifted. */
#define TEXT_SLACK 1.5
#define PACKAGE_TAB 20.0

/* A type matches by its start, so the longer of two alike comes first. */
static const struct
{
  const char *type, *shape;
  gboolean flip_x, flip_y, sideways;
} shapes[] = {
  { "Standard - Box", "process" },
  { "Standard - Ellipse", "ellipse" },
  { "Standard - Text", "text" },
  { "Standard - Outline", "text" },
  { "Standard - Image", "image" },
  { "Standard - Polygon", "process" },
  { "Standard - Beziergon", "process" },
  { "Flowchart - Box", "process" },
  { "Flowchart - Diamond", "decision" },
  { "Flowchart - Ellipse", "ellipse" },
  { "Flowchart - Parallelogram", "data" },
  { "Flowchart - Collate", "collate" },
  { "Flowchart - Data Source", "database" },
  { "Flowchart - Delay", "delay" },
  { "Flowchart - Display", "display" },
  { "Flowchart - Document", "document" },
  { "Flowchart - Extract", "extract" },
  { "Flowchart - Internal Storage", "internal-storage" },
  { "Flowchart - Magnetic Disk", "database" },
  { "Flowchart - Magnetic Drum", "direct-access-storage" },
  { "Flowchart - Magnetic Tape", "sequential-access-storage" },
  { "Flowchart - Manual Input", "manual-input" },
  { "Flowchart - Manual Operation", "manual-operation" },
  { "Flowchart - Merge", "merge" },
  { "Flowchart - Offline Storage", "merge" },
  { "Flowchart - Off Page Connector", "off-page-connector" },
  { "Flowchart - Or", "or" },
  { "Flowchart - Predefined Process", "predefined-process" },
  { "Flowchart - Preparation", "preparation" },
  { "Flowchart - Punched Card", "card" },
  { "Flowchart - Punched Tape", "paper-tape" },
  { "Flowchart - Sort", "sort" },
  { "Flowchart - Summing Junction", "summing-junction" },
  { "Flowchart - Terminal", "terminator" },
  { "Flowchart - Transaction File", "stored-data" },
  { "Flowchart - Transmittal Tape", "document" },
  { "BPMN - Start Event", "ellipse" },
  { "BPMN - End Event", "ellipse" },
  { "BPMN - Intermediate Event", "double-circle" },
  { "BPMN - Gateway - Exclusive", "exclusive-gateway" },
  { "BPMN - Gateway - Parallel", "parallel-gateway" },
  { "BPMN - Gateway - Inclusive", "inclusive-gateway" },
  { "BPMN - Gateway", "decision" },
  { "BPMN - Data Object", "note" },
  { "BPMN - Text Annotation", "annotation" },
  { "BPMN - Task", "rounded" },
  { "UML - Activity", "terminator" },
  { "UML - Actor", "actor" },
  { "UML - Branch", "decision" },
  { "UML - Classicon", "ellipse" },
  { "UML - Class", "container" },
  { "UML - Fork", "process" },
  { "UML - LargePackage", "folder" },
  { "UML - SmallPackage", "folder" },
  { "UML - Node", "cube", TRUE },
  { "UML - Note", "note" },
  { "UML - Object", "process" },
  { "UML - State Term", "ellipse" },
  { "UML - State", "rounded" },
  { "UML - Usecase", "ellipse" },
  { "ER - Entity", "process" },
  { "ER - Relationship", "decision" },
  { "ER - Attribute", "ellipse" },
  { "SADT - box", "process" },
  { "Geometric - Perfect Square", "process" },
  { "Geometric - Perfect Circle", "ellipse" },
  { "Geometric - Diamond", "decision" },
  { "Geometric - Hexagon", "preparation" },
  { "Geometric - Horizontal Parallelogram", "data" },
  { "Geometric - Isoceles Triangle", "extract" },
  { "Geometric - Trapezoid", "manual-operation" },
  { "Geometric - Right Arrow", "block-arrow" },
  { "Geometric - Left Arrow", "block-arrow", TRUE },
  { "Geometric - Down Arrow", "block-arrow", .sideways = TRUE },
  { "Geometric - Up Arrow", "block-arrow", FALSE, TRUE, TRUE },
  { "Block Arrow - Chevron", "chevron" },
  { "Network - Cloud", "cloud" },
  { "Cisco - Cloud", "cloud" },
  { "Network - Storage", "database" },
  { "Cisco - Relational Database", "database" },
  { "Filesystem - File", "note" },
  { "Filesystem - Folder", "folder" },
  { "SDL - Task", "process" },
  { "SDL - Decision", "decision" },
  { "SDL - State", "terminator" },
  { "SDL - Note", "note" },
};

static gboolean
has_type (const FlXmlNode *object, const char *type)
{
  return g_str_equal (fl_dia_type (object), type);
}

static void
read_shape (FlDiaReader *self, const FlXmlNode *object, FlBox *box)
{
  for (guint i = 0; !box->shape && i < G_N_ELEMENTS (shapes); i++)
    if (g_str_has_prefix (fl_dia_type (object), shapes[i].type))
      *box = (FlBox){ fl_shape_find (shapes[i].shape), .flip_x = shapes[i].flip_x, .flip_y = shapes[i].flip_y,
                      .sideways = shapes[i].sideways };
  if (!box->shape)
    {
      fl_notes_add (self->notes, _ ("Shapes were replaced by simpler ones"), fl_dia_type (object));
      box->shape = fl_shape_find ("process");
    }
  if (fl_dia_flag (object, "is_final", FALSE))
    box->shape = fl_shape_find ("final-state");
  box->flip_x ^= fl_dia_flag (object, "flip_horizontal", FALSE)
                 ^ (fl_dia_length (self, object, "shear_angle", 0) > 90 * FL_DIA_PIXELS_PER_CM);
  box->flip_y ^= fl_dia_flag (object, "flip_vertical", FALSE);
  /* Dia turns the other way. */
  box->rotation = fmod (0 - fl_dia_length (self, object, "angle text_angle", 0) / FL_DIA_PIXELS_PER_CM, 360);
}

static FlRect
read_bounds (FlDiaReader *self, const FlXmlNode *object)
{
  gboolean is_element = fl_dia_value (object, "elem_corner") != NULL;
  gboolean has_corners = fl_dia_value (object, "poly_points") != NULL;
  g_autoptr (GArray) points = fl_dia_points (self, object,
                                             is_element    ? "elem_corner"
                                             : has_corners ? "poly_points"
                                                           : "obj_bb");
  FlRect bounds = points->len ? fl_polyline_bounds (fl_polyline_of (points)) : (FlRect){ 0 };

  if (is_element)
    {
      bounds.width = fl_dia_length (self, object, "elem_width", 2);
      bounds.height = fl_dia_length (self, object, "elem_height", 1);
    }
  return (FlRect){ bounds.x, bounds.y, MAX (bounds.width, FL_MIN_BOX_SIZE), MAX (bounds.height, FL_MIN_BOX_SIZE) };
}

static FlStyle
read_paint (FlDiaReader *self, const FlXmlNode *object, const FlShape *shape)
{
  FlStyle style = fl_dia_line_style (self, object);
  gboolean is_bare = shape->role == FL_ROLE_BARE;
  double radius = fl_dia_length (self, object, "corner_radius", fl_shape_is (shape, "rounded") ? 0.5 : 0);

  if (fl_dia_flag (object, "show_background", !is_bare) && !(shape->flags & FL_SHAPE_OPEN))
    style.fill = fl_dia_color (object, FILL_NAMES, FL_COLOR_WHITE);
  if (has_type (object, "UML - Fork") || has_type (object, "UML - State Term"))
    style.fill = style.stroke;
  if (is_bare && !fl_dia_flag (object, "draw_border", FALSE))
    style.stroke = FL_COLOR_NONE;
  style.radius = CLAMP (radius, 0, 1000);
  style.wide_text = TRUE;
  style.set |= FL_STYLE_FILL | FL_STYLE_RADIUS | FL_STYLE_PADDING | FL_STYLE_WIDE_TEXT | FL_STYLE_TEXT_PLACE;
  return style;
}

static double
shift_of (double distance)
{
  return fabs (distance) < TEXT_SLACK ? 0 : round (CLAMP (distance, -FL_MAX_TEXT_SHIFT, FL_MAX_TEXT_SHIFT));
}

static void
place_text (FlItem *draft, FlRect room)
{
  FlRect bounds = draft->box.bounds;
  FlStyle *style = &draft->style;
  FlSide side = style->align == FL_ALIGN_LEFT    ? FL_SIDE_LEFT
                : style->align == FL_ALIGN_RIGHT ? FL_SIDE_RIGHT
                                                 : FL_SIDE_TOP;

  style->text_dx = shift_of (fl_rect_side_point (room, side, 0.5).x - fl_rect_side_point (bounds, side, 0.5).x);
  style->text_dy = shift_of (fl_rect_centre (room).y - fl_rect_centre (bounds).y);
  style->set |= (style->text_dx != 0 ? FL_STYLE_TEXT_DX : 0) | (style->text_dy != 0 ? FL_STYLE_TEXT_DY : 0);
}

static void
read_picture (FlDiaReader *self, const FlXmlNode *object, FlItem *draft)
{
  const FlXmlNode *data = fl_dia_value (fl_dia_value (object, "pixbuf"), "data");
  g_autoptr (GString) file = g_string_new (NULL);

  if (data && (draft->box.image = fl_image_import_decode (self->images, data->text, draft->box.bounds)))
    return;
  fl_dia_append_string (file, fl_dia_value (object, "file"));
  fl_notes_add (self->notes, _ ("Linked pictures are not fetched, and are left empty"), file->str);
  fl_style_merge (&draft->style, &FL_IMAGE_PLACEHOLDER_STYLE);
}

/* A package's bounds leave out its tab. */
static void
add_package_tab (FlItem *draft, gboolean holds_name)
{
  draft->box.bounds.y -= PACKAGE_TAB;
  draft->box.bounds.height += PACKAGE_TAB;
  if (holds_name)
    fl_style_merge (&draft->style,
                    &(FlStyle){ FL_STYLE_ALIGN | FL_STYLE_VALIGN | FL_STYLE_PADDING, .align = FL_ALIGN_LEFT,
                                .valign = FL_VALIGN_TOP, .padding = FL_DIA_UML_PADDING });
}

FlRect
fl_dia_read_box (FlDiaReader *self, const FlXmlNode *object, FlId parent)
{
  g_autoptr (GString) text = g_string_new (NULL);
  FlItem draft = { FL_ITEM_BOX, .parent = parent };

  read_shape (self, object, &draft.box);
  draft.box.bounds = read_bounds (self, object);
  draft.style = read_paint (self, object, draft.box.shape);
  if (has_type (object, "UML - Class"))
    {
      fl_dia_read_class (self, object, draft);
      return draft.box.bounds;
    }
  if (has_type (object, "Standard - Image"))
    read_picture (self, object, &draft);

  g_autoptr (GBytes) drawing = fl_dia_read_freeform (self, object, &draft);
  FlRect room = fl_dia_read_label (self, object, &draft, text);
  gboolean is_text = fl_shape_is (draft.box.shape, "text");

  if (is_text && text->len == 0)
    return FL_RECT_NONE;
  if (g_str_has_suffix (fl_dia_type (object), "Package"))
    add_package_tab (&draft, fl_rect_is_none (room));
  /* The bounds of these include the caption below them. */
  if ((has_type (object, "UML - Actor") || has_type (object, "UML - Classicon")) && !fl_rect_is_none (room))
    draft.box.bounds.height = MAX (room.y - draft.box.bounds.y, FL_MIN_BOX_SIZE);
  if (is_text && !fl_rect_is_none (room))
    draft.box.bounds = room;
  else if (!fl_rect_is_none (room))
    place_text (&draft, room);
  return fl_box_extents (fl_dia_store (self, object, &draft));
}
