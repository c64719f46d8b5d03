/* Graphviz's shapes, colours, fonts and arrowheads, as ours. */
#include <glib/gi18n.h>

#include "fl-dot-private.h"

#define PIXELS_PER_INCH 96
#define MAX_STROKE_WIDTH 100
#define MAX_FONT_SIZE 1000
#define BOLD_WIDTH 3
#define DEFAULT_FILL 0xd3d3d3ff

typedef enum
{
  FLIP_X = 1 << 0,
  FLIP_Y = 1 << 1,
  INEXACT = 1 << 2
} ShapeFlags;

typedef struct
{
  const char *names, *shape;
  FlPoint size; /* or that of our shape */
  ShapeFlags flags;
} Shape;

static const Shape shapes[] = {
  { " ellipse oval ", "ellipse", { 100, 60 } },
  { " box rect rectangle ", "process" },
  { " record ", "process", { 60, 40 } },
  { " mrecord ", "rounded", { 60, 40 } },
  { " square msquare ", "process", { 60, 60 } },
  { " circle mcircle ", "ellipse", { 60, 60 } },
  { " doublecircle ", "double-circle" },
  { " point ", "on-page-connector", { 20, 20 } },
  { " diamond mdiamond ", "decision" },
  { " parallelogram ", "data" },
  { " trapezium ", "manual-operation", .flags = FLIP_Y },
  { " invtrapezium ", "manual-operation" },
  { " triangle ", "extract" },
  { " invtriangle ", "merge" },
  { " house ", "off-page-connector", { 100, 60 }, FLIP_Y },
  { " invhouse ", "off-page-connector", { 100, 60 } },
  { " hexagon ", "preparation" },
  { " cylinder ", "database" },
  { " note ", "note", { 120, 60 } },
  { " plaintext plain none underline ", "text", { 40, 40 } },
  { " egg ", "ellipse", { 100, 60 }, INEXACT },
  { " pentagon septagon octagon doubleoctagon tripleoctagon ", "preparation", .flags = INEXACT },
  { " box3d ", "multi-process", .flags = INEXACT },
  { " tab folder ", "card", .flags = INEXACT },
  { " component ", "lined-process", .flags = INEXACT },
  { " cds rarrow rpromoter ", "chevron", .flags = INEXACT },
  { " larrow lpromoter ", "chevron", .flags = INEXACT | FLIP_X },
  { "", "process", .flags = INEXACT },
};

static gboolean
has_style (const FlDotObject *self, const char *word)
{
  return strstr (fl_dot_get (self, "style"), word) != NULL;
}

gboolean
fl_dot_is_invisible (const FlDotObject *self)
{
  return has_style (self, "invis");
}

gboolean
fl_dot_flag (const FlDotObject *self, const char *name, gboolean otherwise)
{
  const char *value = fl_dot_get (self, name);

  if (!*value)
    return otherwise;
  return g_ascii_strcasecmp (value, "true") == 0 || g_ascii_strcasecmp (value, "yes") == 0
         || g_ascii_strtoll (value, NULL, 10) != 0;
}

/* Reads the colour at @position in a list. */
static gboolean
get_color (const FlDotObject *self, const char *name, guint position, FlColor *color)
{
  g_auto (GStrv) colors = g_strsplit (fl_dot_get (self, name), ":", 3);

  return g_strv_length (colors) > position && fl_css_color_parse (colors[position], color);
}

static double
get_number (const FlDotObject *self, const char *name, double most)
{
  return fmin (fmax (g_ascii_strtod (fl_dot_get (self, name), NULL), 0), most);
}

/* PostScript names carry the weight and the slant. The usual sans faces are left to the theme. */
static void
apply_font (const char *name, FlStyle *style)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);
  g_autofree char *family = g_strndup (name, strcspn (name, ",:"));

  if (strstr (lower, "bold"))
    fl_style_merge (style, &(FlStyle){ FL_STYLE_BOLD, .bold = TRUE });
  if (strstr (lower, "italic") || strstr (lower, "oblique"))
    fl_style_merge (style, &(FlStyle){ FL_STYLE_ITALIC, .italic = TRUE });
  if (*lower && !g_str_has_prefix (lower, "helvetica") && !g_str_has_prefix (lower, "arial")
      && !g_str_has_prefix (lower, "sans"))
    fl_css_apply_property ("font-family",
                           g_str_has_prefix (lower, "times")     ? "serif"
                           : g_str_has_prefix (lower, "courier") ? "monospace"
                                                                 : family,
                           style);
}

static void
apply_common (const FlDotObject *self, FlStyle *style)
{
  if (get_color (self, "color", 0, &style->stroke))
    style->set |= FL_STYLE_STROKE;
  if (get_color (self, "fontcolor", 0, &style->text_color))
    style->set |= FL_STYLE_TEXT_COLOR;
  if (get_number (self, "fontsize", MAX_FONT_SIZE) >= 1)
    fl_style_merge (style, &(FlStyle){ FL_STYLE_FONT_SIZE, .font_size = get_number (self, "fontsize", MAX_FONT_SIZE) });
  apply_font (fl_dot_get (self, "fontname"), style);
  if (has_style (self, "dashed") || has_style (self, "dotted"))
    fl_style_merge (style,
                    &(FlStyle){ FL_STYLE_DASH, .dash = has_style (self, "dashed") ? FL_DASH_DASHED : FL_DASH_DOTTED });
  if (has_style (self, "bold"))
    fl_style_merge (style, &(FlStyle){ FL_STYLE_STROKE_WIDTH, .stroke_width = BOLD_WIDTH });
  /* Graphviz's usual width stands for ours. */
  if (fl_dot_find (self, "penwidth") && get_number (self, "penwidth", MAX_STROKE_WIDTH) != 1)
    fl_style_merge (
        style, &(FlStyle){ FL_STYLE_STROKE_WIDTH, .stroke_width = get_number (self, "penwidth", MAX_STROKE_WIDTH) });
  if (g_str_equal (fl_dot_get (self, "peripheries"), "0"))
    fl_style_merge (style, &(FlStyle){ FL_STYLE_STROKE, .stroke = FL_COLOR_NONE });
}

static void
apply_fill (const FlDotObject *self, FlStyle *style)
{
  const char *source = fl_dot_find (self, "fillcolor") ? "fillcolor"
                       : fl_dot_find (self, "color")   ? "color"
                                                       : "bgcolor";

  if (!has_style (self, "filled") && !has_style (self, "radial") && !has_style (self, "striped")
      && !has_style (self, "wedged"))
    return;
  style->fill = DEFAULT_FILL;
  get_color (self, source, 0, &style->fill);
  style->set |= FL_STYLE_FILL | (get_color (self, source, 1, &style->gradient) ? FL_STYLE_GRADIENT : 0);
}

static void
hide (FlStyle *style)
{
  fl_style_merge (style, &(FlStyle){ FL_STYLE_FILL | FL_STYLE_BODY_FILL | FL_STYLE_STROKE });
}

static const char *
shape_name (const FlDotObject *node)
{
  static const char *const polygons[] = { [3] = "triangle", "box", "pentagon", "hexagon", "octagon" };
  const char *name = fl_dot_get (node, "shape");
  guint sides = fl_dot_find (node, "sides") ? (guint) get_number (node, "sides", G_N_ELEMENTS (polygons) - 1) : 4;

  if (g_str_equal (name, "polygon"))
    return sides == 4 && g_ascii_strtod (fl_dot_get (node, "skew"), NULL) != 0 ? "parallelogram"
                                                                               : polygons[MAX (sides, 3)];
  return *name ? name : "ellipse";
}

static const Shape *
find_shape (const char *name)
{
  g_autofree char *word = g_strconcat (" ", name, " ", NULL), *lower = g_ascii_strdown (word, -1);
  const Shape *shape = shapes;

  while (shape->names[0] && !strstr (shape->names, lower))
    shape++;
  return shape;
}

/* A stated size is the least, but may be below our usual one. */
static FlRect
node_bounds (const FlDotObject *node, const Shape *shape)
{
  const FlShape *ours = fl_shape_find (shape->shape);
  FlPoint usual = shape->size.x > 0 ? shape->size : (FlPoint){ ours->width, ours->height };
  double width = get_number (node, "width", FL_MAX_COORDINATE) * PIXELS_PER_INCH,
         height = get_number (node, "height", FL_MAX_COORDINATE) * PIXELS_PER_INCH;

  if (usual.x == usual.y)
    width = height = MAX (width, height);
  return (FlRect){ 0, 0, width >= 1 ? width : usual.x, height >= 1 ? height : usual.y };
}

FlItem
fl_dot_draft_node (const FlDotObject *node, FlNotes *notes)
{
  const Shape *shape = find_shape (shape_name (node));
  const char *ours = shape->shape;

  if (g_str_equal (ours, "process") && has_style (node, "rounded"))
    ours = "rounded";
  if (g_str_equal (ours, "ellipse") && get_number (node, "peripheries", 2) > 1)
    ours = "double-circle";
  if (shape->flags & INEXACT)
    fl_notes_add (notes, _ ("Shapes were replaced by simpler ones"), fl_dot_get (node, "shape"));

  FlItem draft = fl_box_draft (fl_shape_find (ours), node_bounds (node, shape));

  draft.box.flip_x = (shape->flags & FLIP_X) != 0;
  draft.box.flip_y = (shape->flags & FLIP_Y) != 0;
  apply_common (node, &draft.style);
  if (draft.box.shape->role == FL_ROLE_BARE)
    draft.style.set &= ~FL_STYLE_STROKE;
  if (g_str_equal (ours, "on-page-connector"))
    fl_style_merge (&draft.style, &(FlStyle){ FL_STYLE_FILL | FL_STYLE_TEXT_PLACE, .text_place = FL_TEXT_BELOW,
                                              .fill = draft.style.set & FL_STYLE_STROKE ? draft.style.stroke
                                                                                        : fl_theme_default ()->line });
  /* The theme's fill would fight a coloured outline. */
  else if (draft.style.set & FL_STYLE_STROKE)
    fl_style_merge (&draft.style, &(FlStyle){ FL_STYLE_FILL, .fill = FL_COLOR_WHITE });
  apply_fill (node, &draft.style);
  if (fl_dot_is_invisible (node))
    hide (&draft.style);
  return draft;
}

FlItem
fl_dot_draft_cluster (const FlDotObject *cluster)
{
  FlItem draft = fl_box_draft (fl_shape_find ("container"), (FlRect){ 0, 0, 1, 1 });
  FlStyle *style = &draft.style;
  const char *justification = fl_dot_get (cluster, "labeljust");

  apply_common (cluster, style);
  if (get_color (cluster, "pencolor", 0, &style->stroke))
    style->set |= FL_STYLE_STROKE;
  if (get_color (cluster, "bgcolor", 0, &style->fill))
    style->set |= FL_STYLE_FILL;
  apply_fill (cluster, style);
  style->set &= ~FL_STYLE_GRADIENT;
  if (style->set & FL_STYLE_FILL)
    fl_style_merge (style, &(FlStyle){ FL_STYLE_BODY_FILL, .body_fill = style->fill });
  if (*justification == 'l' || *justification == 'r')
    fl_css_apply_property ("text-align", *justification == 'l' ? "left" : "right", style);
  /* A border in the colour of the paper is how authors hide a cluster. */
  if (fl_dot_is_invisible (cluster)
      || ((style->set & (FL_STYLE_STROKE | FL_STYLE_FILL)) == FL_STYLE_STROKE
          && (style->stroke == FL_COLOR_WHITE || !fl_color_alpha (style->stroke))))
    hide (style);
  return draft;
}

static FlArrow
arrow_named (const char *name)
{
  static const struct
  {
    const char *start;
    FlArrow arrow;
  } arrows[] = {
    { "none", FL_ARROW_NONE },
    { "vee", FL_ARROW_OPEN },
    { "open", FL_ARROW_OPEN },
    { "halfopen", FL_ARROW_OPEN },
    { "crow", FL_ARROW_OPEN },
    { "empty", FL_ARROW_HOLLOW },
    { "onormal", FL_ARROW_HOLLOW },
    { "oinv", FL_ARROW_HOLLOW },
    { "diamond", FL_ARROW_DIAMOND },
    { "box", FL_ARROW_DIAMOND },
    { "odiamond", FL_ARROW_HOLLOW_DIAMOND },
    { "ediamond", FL_ARROW_HOLLOW_DIAMOND },
    { "obox", FL_ARROW_HOLLOW_DIAMOND },
    { "dot", FL_ARROW_DOT },
    { "odot", FL_ARROW_CIRCLE },
    { "tee", FL_ARROW_BAR },
  };

  /* In a compound name, "none" is only a gap. */
  while (strncmp (name, "none", strlen ("none")) == 0 && name[strlen ("none")])
    name += strlen ("none");
  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    if (g_str_has_prefix (name, arrows[i].start))
      return arrows[i].arrow;
  return FL_ARROW_SOLID;
}

FlItem
fl_dot_draft_edge (const FlDotObject *edge, gboolean directed)
{
  FlItem draft = fl_connector_draft ((FlEnd){ 0 }, (FlEnd){ 0 });
  const char *way = fl_dot_find (edge, "dir") ? fl_dot_get (edge, "dir") : directed ? "forward" : "none";
  gboolean both = g_str_equal (way, "both");
  FlStyle *style = &draft.style;

  apply_common (edge, style);
  style->end_arrow =
      both || g_str_equal (way, "forward") ? arrow_named (fl_dot_get (edge, "arrowhead")) : FL_ARROW_NONE;
  style->start_arrow = both || g_str_equal (way, "back") ? arrow_named (fl_dot_get (edge, "arrowtail")) : FL_ARROW_NONE;
  style->set |=
      (style->end_arrow != FL_ARROW_SOLID ? FL_STYLE_END_ARROW : 0) | (style->start_arrow ? FL_STYLE_START_ARROW : 0);
  return draft;
}
