#include <string.h>

#include "driver.h"
#include "fl-find.h"
#include "native/fl-native.h"

FlEditor *
new_editor (void)
{
  FlEditor *editor = fl_editor_new (NULL);

  fl_editor_set_view (editor, (FlRect){ -1000, -1000, 3000, 3000 }, 1);
  return editor;
}

static FlId
put (FlEditor *editor, const FlItem *draft)
{
  fl_editor_begin (editor, "Put");

  FlId id = fl_page_put (fl_editor_get_page (editor), draft)->id;

  fl_editor_commit (editor);
  return id;
}

FlId
add_box (FlEditor *editor, const char *shape, FlRect bounds, const char *text)
{
  FlItem draft = fl_box_draft (fl_shape_find (shape), bounds);

  draft.text.string = text;
  return put (editor, &draft);
}

FlId
add_step (FlEditor *editor, double x, double y, const char *text)
{
  return add_box (editor, "process", (FlRect){ x, y, 140, 60 }, text);
}

FlId
add_link (FlEditor *editor, FlId from, FlId to)
{
  FlItem draft = fl_connector_draft ((FlEnd){ .box = from }, (FlEnd){ .box = to });

  return put (editor, &draft);
}

const FlItem *
item_of (FlEditor *editor, FlId id)
{
  return fl_page_get (fl_editor_get_page (editor), id);
}

FlRect
bounds_of (FlEditor *editor, FlId id)
{
  return item_of (editor, id)->box.bounds;
}

FlPoint
corner_of (FlEditor *editor, FlId id)
{
  return POINT (bounds_of (editor, id).x, bounds_of (editor, id).y);
}

FlPoint
centre_of (FlEditor *editor, FlId id)
{
  return fl_rect_centre (bounds_of (editor, id));
}

FlId
selected_id (FlEditor *editor)
{
  return fl_editor_get_selected (editor) ? fl_editor_get_selected (editor)->id : FL_NO_ID;
}

const FlItem *
find_text (FlEditor *editor, const char *text)
{
  g_autoptr (GPtrArray) items = fl_page_list (fl_editor_get_page (editor));

  for (guint i = 0; i < items->len; i++)
    if (g_str_equal (((const FlItem *) items->pdata[i])->text.string, text))
      return items->pdata[i];
  return NULL;
}

const FlItem *
find_link (FlEditor *editor, const char *from, const char *to)
{
  FlId start = find_text (editor, from)->id, end = find_text (editor, to)->id;
  g_autoptr (GPtrArray) connectors = fl_page_connectors_of (fl_editor_get_page (editor), start);

  for (guint i = 0; i < connectors->len; i++)
    {
      const FlItem *item = connectors->pdata[i];

      if (item->connector.ends[FL_FROM].box == start && item->connector.ends[FL_TO].box == end)
        return item;
    }
  return NULL;
}

void
run (FlEditor *editor, const char *name)
{
  g_assert_true (fl_editor_can_run (editor, fl_command_find (name)));
  fl_editor_run (editor, fl_command_find (name));
}

void
type (FlEditor *editor, const char *text)
{
  guint end = strlen (fl_editor_get_typing (editor)->text.string);

  g_assert_true (fl_editor_type (editor, end, end, text));
  fl_editor_tick (editor, 0);
}

FlId
run_and_type (FlEditor *editor, const char *name, const char *text)
{
  run (editor, name);
  type (editor, text);
  return selected_id (editor);
}

void
point (FlEditor *editor, FlPointerAction action, FlPoint at, FlModifiers modifiers)
{
  fl_editor_pointer (editor, &(FlPointerEvent){ action, at, modifiers, 1 });
  fl_editor_tick (editor, 0);
  g_array_unref (fl_editor_list_marks (editor));
}

void
click (FlEditor *editor, FlPoint at, FlModifiers modifiers)
{
  point (editor, FL_POINTER_PRESS, at, modifiers);
  point (editor, FL_POINTER_RELEASE, at, modifiers);
}

void
double_click (FlEditor *editor, FlPoint at)
{
  click (editor, at, 0);
  fl_editor_pointer (editor, &(FlPointerEvent){ FL_POINTER_PRESS, at, 0, 2 });
  point (editor, FL_POINTER_RELEASE, at, 0);
}

void
drag (FlEditor *editor, FlPoint from, FlPoint to, FlModifiers modifiers)
{
  point (editor, FL_POINTER_PRESS, from, modifiers);
  point (editor, FL_POINTER_MOVE, fl_point_lerp (from, to, 0.5), modifiers);
  point (editor, FL_POINTER_MOVE, to, modifiers);
  point (editor, FL_POINTER_RELEASE, to, modifiers);
}

guint
count_marks (FlEditor *editor, FlMarkKind kind)
{
  g_autoptr (GArray) marks = fl_editor_list_marks (editor);
  guint count = 0;

  for (guint i = 0; i < marks->len; i++)
    count += g_array_index (marks, FlMark, i).kind == kind;
  return count;
}

char *
saved_text (FlDocument *document)
{
  g_autoptr (GBytes) bytes = fl_native_serialize (document);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

void
assert_no_overlaps (FlEditor *editor)
{
  g_autoptr (GPtrArray) items = fl_page_list (fl_editor_get_page (editor));

  for (guint i = 0; i < items->len && fl_item_is_box (items->pdata[i]); i++)
    for (guint k = 0; k < i; k++)
      {
        const FlItem *a = items->pdata[i], *b = items->pdata[k];

        if (!fl_item_shape_has (a, FL_SHAPE_HOLDS) && !fl_item_shape_has (b, FL_SHAPE_HOLDS))
          g_assert_false (fl_rect_overlaps (a->box.bounds, b->box.bounds));
      }
}

static guint
below (GRand *random, guint limit)
{
  return g_rand_int_range (random, 0, (int) limit);
}

/* Mostly a place where there is something to take hold of. */
static FlPoint
random_point (FlEditor *editor, GRand *random)
{
  g_autoptr (GPtrArray) items = fl_page_list (fl_editor_get_page (editor));

  if (items->len == 0 || below (random, 4) == 0)
    return POINT (g_rand_double_range (random, -100, 900), g_rand_double_range (random, -100, 700));

  const FlItem *item = items->pdata[below (random, items->len)];

  if (!fl_item_is_box (item))
    return item->connector.route.n_points ? fl_polyline_at (item->connector.route, below (random, 5) / 4.0).point
                                          : POINT (0, 0);
  if (below (random, 2))
    return fl_rect_centre (item->box.bounds);
  return fl_rect_side_point (item->box.bounds, FL_SIDE_TOP + below (random, 4), below (random, 5) / 4.0);
}

static const FlShape *
random_shape (GRand *random)
{
  guint n_shapes;
  const FlShape *shapes = fl_shapes (&n_shapes);

  return &shapes[below (random, n_shapes)];
}

static void
type_at_random (FlEditor *editor, GRand *random)
{
  static const char *const texts[] = {
    "Check", " the order ", "?", "End", "größe", "\n", "שלום", "a rather long run of words that makes a box grow"
  };
  const char *text = fl_editor_get_typing (editor)->text.string;
  guint length = g_utf8_strlen (text, -1), first = below (random, length + 1),
        last = first + below (random, length - first + 1);
  guint start = g_utf8_offset_to_pointer (text, first) - text, end = g_utf8_offset_to_pointer (text, last) - text;

  fl_editor_set_typing_range (editor, start, end);
  if (below (random, 3) == 0)
    fl_editor_run (editor, fl_command_find ("bold"));
  else
    fl_editor_type (editor, start, end, texts[below (random, G_N_ELEMENTS (texts))]);
}

static void
change_at_random (FlEditor *editor, GRand *random)
{
  guint n_themes;
  const FlTheme *themes = fl_themes (&n_themes);
  g_autoptr (FlDocument) excerpt = fl_editor_excerpt (editor);

  switch (below (random, 8))
    {
    case 0:
      fl_editor_set_shape (editor, random_shape (random));
      break;
    case 1:
      fl_editor_set_side (editor, below (random, FL_N_ENDS), below (random, FL_SIDE_LEFT + 1));
      break;
    case 2:
      fl_editor_set_routing (editor, below (random, FL_ROUTING_CURVED + 1));
      break;
    case 3:
      fl_editor_set_style (editor,
                           &(FlStyle){ .set = FL_STYLE_FILL | FL_STYLE_FONT_SIZE | FL_STYLE_HOPS,
                                       .fill = g_rand_int (random) | 0xff,
                                       .font_size = 10 + below (random, 12),
                                       .hops = TRUE },
                           0);
      break;
    case 4:
      fl_editor_set_theme (editor, &themes[below (random, n_themes)]);
      break;
    case 5:
      fl_editor_replace_all (editor, &(FlQuery){ "e" }, "é");
      break;
    case 6:
      fl_editor_set_bounds (editor, (FlRect){ below (random, 500), below (random, 500), 10 + below (random, 300),
                                              10 + below (random, 200) });
      break;
    default:
      if (excerpt)
        fl_editor_paste (editor, excerpt, NULL);
    }
}

void
act_at_random (FlEditor *editor, GRand *random)
{
  static const char *const holders[] = { "container", "lane", FL_VERTICAL_LANE };
  const guint crowd = 60;
  guint n_commands, choice = below (random, 20);
  const FlCommand *commands = fl_commands (&n_commands);
  FlPoint from = random_point (editor, random), to = random_point (editor, random);
  FlModifiers modifiers = below (random, 3) == 0 ? 1 << below (random, 3) : 0;

  if (fl_editor_get_typing (editor) && below (random, 3) > 0)
    type_at_random (editor, random);
  else if (fl_page_count (fl_editor_get_page (editor)) > crowd)
    {
      click (editor, from, 0);
      fl_editor_run (editor, fl_command_find ("unlock"));
      fl_editor_run (editor, fl_command_find ("delete"));
    }
  else if (choice < 7)
    fl_editor_run (editor, &commands[below (random, n_commands)]);
  else if (choice < 9)
    click (editor, from, modifiers);
  else if (choice < 14)
    {
      drag (editor, from, to, modifiers);
      fl_editor_choose_shape (editor, below (random, 4) ? fl_shape_find ("data") : NULL);
    }
  else if (choice < 15)
    {
      point (editor, FL_POINTER_PRESS, from, modifiers);
      point (editor, FL_POINTER_MOVE, to, modifiers);
    }
  else if (choice < 17)
    fl_editor_add_shape (
        editor, below (random, 3) ? random_shape (random)->name : holders[below (random, G_N_ELEMENTS (holders))],
        &from);
  else
    change_at_random (editor, random);
  fl_editor_tick (editor, 0);
}
