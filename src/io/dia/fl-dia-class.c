/* A UML class is a container with its name as the title, and a box for each list of members. */
#include "fl-dia-private.h"

#define EMPTY_COMPARTMENT 8.0

/* Appends the string property @name, if it has text, with @before in front. */
static void
append_part (GString *text, const FlXmlNode *member, const char *before, const char *name)
{
  gsize start = text->len;

  if (fl_dia_append_string (text, fl_dia_value (member, name)))
    g_string_insert (text, start, before);
}

static void
append_member (GString *text, const FlXmlNode *member, gboolean is_operation)
{
  static const char *const visibilities[] = { "+", "-", "#", "" };
  const FlXmlNode *parameters = fl_dia_value (member, "parameters");

  append_part (text, member, visibilities[fl_dia_choice (member, "visibility", 0) % G_N_ELEMENTS (visibilities)],
               "name");
  g_string_append (text, is_operation ? "(" : "");
  for (const FlXmlNode *parameter = parameters; parameter; parameter = parameter->next)
    {
      append_part (text, parameter, parameter == parameters ? "" : ", ", "name");
      append_part (text, parameter, ": ", "type");
      append_part (text, parameter, " = ", "value");
    }
  g_string_append (text, is_operation ? ")" : "");
  append_part (text, member, ": ", "type");
  append_part (text, member, " = ", "value");
}

/* Returns: the height of the list of a class's attributes or operations, which is now in @draft */
static double
read_compartment (FlDiaReader *self, const FlXmlNode *object, gboolean is_operations, FlItem *draft, GString *text)
{
  double line = fl_dia_read_font (self, object, "normal_font", "normal_font_height font_height", &draft->style),
         height = 2 * FL_DIA_UML_PADDING;

  if (!fl_dia_flag (object, is_operations ? "visible_operations" : "visible_attributes", TRUE))
    return 0;
  for (const FlXmlNode *member = fl_dia_value (object, is_operations ? "operations" : "attributes"); member;
       member = member->next)
    {
      if (fl_dia_flag (object, is_operations ? "suppress_operations" : "suppress_attributes", FALSE))
        break;
      append_member (g_string_append (text, text->len ? "\n" : ""), member, is_operations);
      height += line;
    }
  draft->text.string = text->str;
  fl_style_merge (&draft->style, &(FlStyle){ FL_STYLE_ALIGN | FL_STYLE_PADDING, .align = FL_ALIGN_LEFT,
                                             .padding = FL_DIA_UML_PADDING });
  return MAX (height, EMPTY_COMPARTMENT);
}

void
fl_dia_read_class (FlDiaReader *self, const FlXmlNode *object, FlItem draft)
{
  g_autoptr (GString) title = g_string_new (NULL);
  g_autoptr (GString) attributes = g_string_new (NULL);
  g_autoptr (GString) operations = g_string_new (NULL);
  FlRect bounds = draft.box.bounds;

  fl_style_merge (&draft.style,
                  &(FlStyle){ FL_STYLE_TEXT_COLOR,
                              .text_color = fl_dia_color (object, "text_color foreground_color", FL_COLOR_BLACK) });

  FlItem lists[] = { draft, draft };
  const double heights[] = { read_compartment (self, object, FALSE, &lists[0], attributes),
                             read_compartment (self, object, TRUE, &lists[1], operations) };

  append_part (title, object, "«", "stereotype");
  append_part (g_string_append (title, title->len ? "»\n" : ""), object, "", "name");
  fl_dia_read_font (self, object, "classname_font", "classname_font_height", &draft.style);
  fl_style_merge (&draft.style, &(FlStyle){ FL_STYLE_WIDE_TEXT | FL_STYLE_BODY_FILL, .body_fill = draft.style.fill });
  draft.text.string = title->str;
  draft.box.title_size = MAX (bounds.height - heights[0] - heights[1], FL_MIN_BOX_SIZE);

  FlId holder = fl_dia_store (self, object, &draft)->id;

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      lists[i].parent = holder;
      lists[i].box =
          (FlBox){ fl_shape_find ("process"),
                   { bounds.x, bounds.y + draft.box.title_size + i * heights[0], bounds.width, heights[i] } };
      if (heights[i] > 0)
        fl_dia_store (self, object, &lists[i]);
    }
}
