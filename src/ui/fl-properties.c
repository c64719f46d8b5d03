#include "fl-properties.h"

#include "fl-commands.h"

#define PERCENT 100.0

/* What a property can apply to. */
typedef enum
{
  STEP = 1 << 0,
  HOLDER = 1 << 1,
  CONNECTOR = 1 << 2,
  CORNERED = 1 << 3,
  WORDED = 1 << 4,
  BOX = STEP | HOLDER,
} Traits;

static const struct
{
  const char *name;
  FlStyleFields bit;
  Traits applies_to;
} style_properties[] = {
  { "fill", FL_STYLE_FILL, BOX },
  { "body-fill", FL_STYLE_BODY_FILL, HOLDER },
  { "shadow", FL_STYLE_SHADOW, STEP },
  { "stroke", FL_STYLE_STROKE, BOX | CONNECTOR },
  { "stroke-width", FL_STYLE_STROKE_WIDTH, BOX | CONNECTOR },
  { "dash", FL_STYLE_DASH, BOX | CONNECTOR },
  { "radius", FL_STYLE_RADIUS, CORNERED },
  { "start-arrow", FL_STYLE_START_ARROW, CONNECTOR },
  { "end-arrow", FL_STYLE_END_ARROW, CONNECTOR },
  { "hops", FL_STYLE_HOPS, CONNECTOR },
  { "font", FL_STYLE_FONT, WORDED },
  { "font-size", FL_STYLE_FONT_SIZE, WORDED },
  { "text-color", FL_STYLE_TEXT_COLOR, WORDED },
  { "bold", FL_STYLE_BOLD, WORDED },
  { "italic", FL_STYLE_ITALIC, WORDED },
  { "underline", FL_STYLE_UNDERLINE, WORDED },
  { "align", FL_STYLE_ALIGN, WORDED },
  { "valign", FL_STYLE_VALIGN, STEP },
};

static const struct
{
  const char *side, *exact, *place;
} end_actions[FL_N_ENDS] = {
  [FL_FROM] = { "start-side", "start-exact", "start-place" },
  [FL_TO] = { "end-side", "end-exact", "end-place" },
};

/* What the items seen so far have in common. */
typedef struct
{
  gboolean seen, mixed;
  double value;
} Common;

typedef struct
{
  FlStyle style;
  FlStyleFields applies, mixed;
  Common shape, routing, side[FL_N_ENDS], exact[FL_N_ENDS], place[FL_N_ENDS];
} Summary;

static int
choice_index (const char *const *choices, GVariant *name)
{
  for (int i = 0; choices[i]; i++)
    if (g_str_equal (choices[i], g_variant_get_string (name, NULL)))
      return i;
  return -1;
}

static const FlStyleField *
field_called (const char *name)
{
  guint n_fields, i = 0;
  const FlStyleField *field = fl_style_fields (&n_fields);

  while (!g_str_equal (style_properties[i].name, name))
    i++;
  while (field->bit != style_properties[i].bit)
    field++;
  return field;
}

gboolean
fl_properties_parse_style (const char *name, GVariant *value, FlStyle *style)
{
  const FlStyleField *field = field_called (name);
  gpointer member = G_STRUCT_MEMBER_P (style, field->offset);

  style->set |= field->bit;
  switch (field->type)
    {
    case FL_FIELD_COLOR:
      return fl_color_parse (g_variant_get_string (value, NULL), member);
    case FL_FIELD_NUMBER:
      *(double *) member = g_variant_get_double (value);
      return *(double *) member >= field->min && *(double *) member <= field->max;
    case FL_FIELD_FLAG:
      *(gboolean *) member = g_variant_get_boolean (value);
      return TRUE;
    case FL_FIELD_CHOICE:
      *(int *) member = choice_index (field->choices, value);
      return *(int *) member >= 0;
    case FL_FIELD_FONT:
    default:
      style->font = g_intern_string (g_variant_get_string (value, NULL));
      return style->font[0] != '\0';
    }
}

/* With no @style, gives the state for a mixed selection. */
static GVariant *
style_state (const FlStyleField *field, const FlStyle *style)
{
  char color[FL_COLOR_TEXT_SIZE];

  switch (field->type)
    {
    case FL_FIELD_COLOR:
      return g_variant_new_string (style ? fl_color_format (G_STRUCT_MEMBER (FlColor, style, field->offset), color)
                                         : "");
    case FL_FIELD_NUMBER:
      return g_variant_new_double (style ? G_STRUCT_MEMBER (double, style, field->offset) : FL_MIXED_NUMBER);
    case FL_FIELD_FLAG:
      return g_variant_new_boolean (style && G_STRUCT_MEMBER (gboolean, style, field->offset));
    case FL_FIELD_CHOICE:
      return g_variant_new_string (style ? field->choices[G_STRUCT_MEMBER (int, style, field->offset)] : "");
    case FL_FIELD_FONT:
    default:
      return g_variant_new_string (style ? style->font : "");
    }
}

static Traits
traits_of (const FlItem *item)
{
  if (!fl_item_is_box (item))
    {
      gboolean bends =
          item->connector.routing == FL_ROUTING_ORTHOGONAL || item->connector.routing == FL_ROUTING_DIAGONAL;

      return CONNECTOR | (bends ? CORNERED : 0) | (fl_item_has_text (item) ? WORDED : 0);
    }
  if (fl_shape_is (item->box.shape, "group"))
    return 0;
  return WORDED | (fl_item_shape_has (item, FL_SHAPE_HOLDS) ? HOLDER : STEP)
         | (item->box.shape->radius > 0 ? CORNERED : 0);
}

static void
note (Common *common, double value)
{
  common->mixed |= common->seen && common->value != value;
  common->seen = TRUE;
  common->value = value;
}

static void
note_style (Summary *summary, FlStyle style, Traits traits)
{
  FlStyleFields applies = 0;

  for (guint i = 0; i < G_N_ELEMENTS (style_properties); i++)
    if (style_properties[i].applies_to & traits)
      applies |= style_properties[i].bit;
  summary->mixed |= fl_style_differences (&summary->style, &style) & summary->applies & applies;
  style.set = applies & ~summary->applies;
  fl_style_merge (&summary->style, &style);
  summary->applies |= applies;
}

static void
note_connector (Summary *summary, const FlConnector *connector)
{
  note (&summary->routing, connector->routing);
  for (guint i = 0; i < FL_N_ENDS; i++)
    {
      const FlEnd *end = &connector->ends[i];

      if (end->box == FL_NO_ID)
        continue;
      note (&summary->side[i], end->side);
      if (end->side == FL_SIDE_AUTO)
        continue;
      note (&summary->exact[i], end->has_at);
      if (end->has_at)
        note (&summary->place[i], end->at * PERCENT);
    }
}

static void
note_item (Summary *summary, FlEditor *editor, const FlItem *item)
{
  Traits traits = traits_of (item);
  guint n_shapes;

  if (item->locked)
    return;
  if (traits == 0)
    {
      g_autoptr (GPtrArray) members = fl_page_children_of (fl_editor_get_page (editor), item->id);

      for (guint i = 0; i < members->len; i++)
        note_item (summary, editor, members->pdata[i]);
      return;
    }
  note_style (summary, fl_theme_resolve (fl_scene_get_theme (fl_editor_get_scene (editor)), item), traits);
  if (traits & STEP)
    note (&summary->shape, item->box.shape - fl_shapes (&n_shapes));
  if (traits & CONNECTOR)
    note_connector (summary, &item->connector);
}

static void
publish (FlWindow *window, const char *name, gboolean enabled, GVariant *state)
{
  GSimpleAction *action = G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), name));

  g_simple_action_set_state (action, state);
  g_simple_action_set_enabled (action, enabled);
}

static gboolean
is_shared (Common common)
{
  return common.seen && !common.mixed;
}

static void
publish_choice (FlWindow *window, const char *name, Common common, const char *const *choices)
{
  publish (window, name, common.seen, g_variant_new_string (is_shared (common) ? choices[(int) common.value] : ""));
}

static void
publish_summary (FlWindow *window, const Summary *summary)
{
  guint n_shapes;
  const FlShape *shape = fl_shapes (&n_shapes) + (int) summary->shape.value;

  for (guint i = 0; i < G_N_ELEMENTS (style_properties); i++)
    {
      const FlStyleField *field = field_called (style_properties[i].name);
      gboolean shared = (summary->applies & ~summary->mixed & field->bit) != 0;

      publish (window, style_properties[i].name, (summary->applies & field->bit) != 0,
               style_state (field, shared ? &summary->style : NULL));
    }
  publish (window, "shape", summary->shape.seen, g_variant_new_string (is_shared (summary->shape) ? shape->name : ""));
  publish_choice (window, "routing", summary->routing, fl_routing_names);
  for (guint i = 0; i < FL_N_ENDS; i++)
    {
      Common exact = summary->exact[i], place = summary->place[i];

      publish_choice (window, end_actions[i].side, summary->side[i], fl_side_names);
      publish (window, end_actions[i].exact, exact.seen, g_variant_new_boolean (is_shared (exact) && exact.value != 0));
      publish (window, end_actions[i].place, place.seen,
               g_variant_new_double (is_shared (place) ? place.value : FL_MIXED_NUMBER));
    }
}

void
fl_properties_refresh (FlWindow *window)
{
  FlEditor *editor = fl_window_get_editor (window);
  g_autoptr (GPtrArray) selection = fl_editor_list_selection (editor);
  const FlContents *contents = fl_document_get_contents (fl_editor_get_document (editor));
  const FlItem *only = fl_editor_get_selected (editor);
  gboolean sizable = only && (traits_of (only) & BOX) && !only->locked;
  Summary summary = { 0 };

  for (guint i = 0; i < selection->len; i++)
    note_item (&summary, editor, selection->pdata[i]);
  publish_summary (window, &summary);
  publish (window, "width", sizable, g_variant_new_double (sizable ? only->box.bounds.width : FL_MIXED_NUMBER));
  publish (window, "height", sizable, g_variant_new_double (sizable ? only->box.bounds.height : FL_MIXED_NUMBER));
  publish (window, "theme", TRUE, g_variant_new_string (contents->theme->name));
  publish (window, "page-routing", TRUE,
           g_variant_new_string (fl_routing_names[contents->pages[fl_editor_get_page_position (editor)].routing]));
}

static const char *
name_of (GSimpleAction *action)
{
  return g_action_get_name (G_ACTION (action));
}

static guint
end_of (GSimpleAction *action)
{
  return g_str_has_prefix (name_of (action), "start") ? FL_FROM : FL_TO;
}

static void
change_style (GSimpleAction *action, GVariant *value, gpointer window)
{
  const FlCommand *toggle = fl_command_find (name_of (action));
  FlEditor *editor = fl_window_get_editor (window);
  FlStyle style = { 0 };
  gboolean places_text = g_str_has_suffix (name_of (action), "align");

  /* Only the command knows whether the part of a text that is selected is bold already. */
  if (toggle)
    fl_editor_run (editor, toggle);
  else if (fl_properties_parse_style (name_of (action), value, &style))
    fl_editor_set_style (editor, &style, places_text ? FL_STYLE_TEXT_DX | FL_STYLE_TEXT_DY : 0);
  else
    fl_editor_set_style (editor, &(FlStyle){ 0 }, style.set);
}

static void
change_shape (GSimpleAction *action, GVariant *value, gpointer window)
{
  const FlShape *shape = fl_shape_find (g_variant_get_string (value, NULL));

  if (shape)
    fl_editor_set_shape (fl_window_get_editor (window), shape);
}

static void
change_size (GSimpleAction *action, GVariant *value, gpointer window)
{
  FlEditor *editor = fl_window_get_editor (window);
  const FlItem *box = fl_editor_get_selected (editor);
  double size = g_variant_get_double (value);

  if (box && fl_item_is_box (box) && size >= FL_MIN_BOX_SIZE && size <= FL_MAX_COORDINATE)
    {
      FlRect bounds = box->box.bounds;
      gboolean is_width = g_str_equal (name_of (action), "width");

      /* A step grows about its centre, so that its lines stay straight. */
      *(is_width ? &bounds.width : &bounds.height) = size;
      if (traits_of (box) & STEP)
        bounds = fl_rect_around (fl_rect_centre (box->box.bounds), bounds.width, bounds.height);
      fl_editor_set_bounds (editor, bounds);
    }
}

static void
change_routing (GSimpleAction *action, GVariant *value, gpointer window)
{
  int routing = choice_index (fl_routing_names, value);

  if (routing >= 0)
    fl_editor_set_routing (fl_window_get_editor (window), routing);
}

static void
change_page_routing (GSimpleAction *action, GVariant *value, gpointer window)
{
  int routing = choice_index (fl_routing_names, value);

  if (routing >= 0)
    fl_editor_set_page_routing (fl_window_get_editor (window), routing);
}

static void
change_side (GSimpleAction *action, GVariant *value, gpointer window)
{
  int side = choice_index (fl_side_names, value);

  if (side >= 0)
    fl_editor_set_side (fl_window_get_editor (window), end_of (action), side);
}

static void
change_exact (GSimpleAction *action, GVariant *value, gpointer window)
{
  fl_editor_set_end_place (fl_window_get_editor (window), end_of (action), g_variant_get_boolean (value) ? 0.5 : -1);
}

static void
change_place (GSimpleAction *action, GVariant *value, gpointer window)
{
  double place = g_variant_get_double (value) / PERCENT;

  if (place >= 0 && place <= 1)
    fl_editor_set_end_place (fl_window_get_editor (window), end_of (action), place);
}

static void
change_theme (GSimpleAction *action, GVariant *value, gpointer window)
{
  const FlTheme *theme = fl_theme_find (g_variant_get_string (value, NULL));

  if (theme)
    fl_editor_set_theme (fl_window_get_editor (window), theme);
}

void
fl_properties_install (FlWindow *window)
{
  static const GActionEntry entries[] = {
    { "shape", NULL, "s", "''", change_shape },         { "width", NULL, "d", "0.0", change_size },
    { "height", NULL, "d", "0.0", change_size },        { "routing", NULL, "s", "''", change_routing },
    { "start-side", NULL, "s", "''", change_side },     { "start-exact", NULL, NULL, "false", change_exact },
    { "start-place", NULL, "d", "0.0", change_place },  { "end-side", NULL, "s", "''", change_side },
    { "end-exact", NULL, NULL, "false", change_exact }, { "end-place", NULL, "d", "0.0", change_place },
    { "theme", NULL, "s", "''", change_theme },         { "page-routing", NULL, "s", "''", change_page_routing },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  for (guint i = 0; i < G_N_ELEMENTS (style_properties); i++)
    {
      const FlStyleField *field = field_called (style_properties[i].name);
      GVariant *state = style_state (field, NULL);
      const GVariantType *type = field->type == FL_FIELD_FLAG ? NULL : g_variant_get_type (state);
      g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (style_properties[i].name, type, state);

      g_signal_connect (action, "change-state", G_CALLBACK (change_style), window);
      g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
    }
  fl_properties_refresh (window);
}
