/* The statements that style nodes and links. */
#include <glib/gi18n.h>

#include "fl-mermaid-parser-private.h"

/* Returns: names with commas between them */
static char *
take_list (Parser *self)
{
  const char *end;

  skip (self, BLANKS);
  for (end = self->scanner.at; TRUE; end += strspn (end, BLANKS ","))
    {
      end += strcspn (end, SPACES ";,");
      if (end[strspn (end, BLANKS)] != ',')
        return take (self, end - self->scanner.at);
    }
}

/* Returns: (nullable): the next name of a list, which is cut up in place */
static char *
next_in_list (char **list)
{
  return strtok_r (*list, BLANKS ",", list);
}

/* A semicolon ends the statement, unless another declaration follows it. */
static FlStyle
take_style (Parser *self)
{
  const char *end = self->scanner.at + strcspn (self->scanner.at, ";\n");
  FlStyle style = { 0 };

  while (*end == ';')
    {
      const char *colon = end + 1 + strspn (end + 1, BLANKS G_CSET_a_2_z "-");

      if (colon[0] != ':' || colon[1] == ':')
        break;
      end = colon + strcspn (colon, ";\n");
    }
  fl_mermaid_style_parse (take (self, end - self->scanner.at), &style, self->chart->notes);
  return style;
}

static FlMermaidLook *
look_named (Parser *self, const char *name, gboolean states_node)
{
  FlMermaidLink *link = g_hash_table_lookup (self->chart->links_by_name, name);
  FlMermaidNode *node = link ? NULL : fl_mermaid_node_named (self, name);

  if (link)
    return &link->look;
  node->is_stated |= states_node;
  return &node->look;
}

gboolean
fl_mermaid_parse_style (Parser *self)
{
  char *names = take_list (self);
  FlStyle style = take_style (self);

  for (const char *name = next_in_list (&names); name && self->chart->nodes->len <= FL_MAX_ITEMS;
       name = next_in_list (&names))
    fl_style_merge (&look_named (self, name, TRUE)->style, &style);
  return fl_mermaid_check_count (self);
}

gboolean
fl_mermaid_parse_class (Parser *self)
{
  char *names = take_list (self);
  const char *class = take_word (self);

  if (!*class)
    return fl_mermaid_expected (self, _ ("expected the name of a class"));
  for (const char *name = next_in_list (&names); name && self->chart->nodes->len <= FL_MAX_ITEMS;
       name = next_in_list (&names))
    add_class (look_named (self, name, FALSE), class);
  return fl_mermaid_check_count (self);
}

gboolean
fl_mermaid_parse_class_definition (Parser *self)
{
  char *names = take_list (self);
  FlStyle style = take_style (self);

  for (char *name = next_in_list (&names); name; name = next_in_list (&names))
    {
      if (g_hash_table_size (self->chart->classes) > FL_MAX_ITEMS)
        return fl_mermaid_fail (&self->scanner, self->scanner.at, FL_IO_ERROR_TOO_LARGE,
                                _ ("the chart has more than %d classes"), FL_MAX_ITEMS);
      if (!g_hash_table_contains (self->chart->classes, name))
        g_hash_table_insert (self->chart->classes, name, g_new0 (FlStyle, 1));
      fl_style_merge (g_hash_table_lookup (self->chart->classes, name), &style);
    }
  return TRUE;
}

gboolean
fl_mermaid_parse_link_style (Parser *self)
{
  const char *at = self->scanner.at;
  const GPtrArray *links = self->chart->links;
  char *numbers = take_list (self);
  guint64 index;

  skip (self, BLANKS);
  if (skip_text (self, "interpolate"))
    take_word (self);

  FlStyle style = take_style (self);

  for (const char *number = next_in_list (&numbers); number; number = next_in_list (&numbers))
    if (g_str_equal (number, "default"))
      fl_style_merge (&self->chart->link_style, &style);
    else if (links->len > 0 && g_ascii_string_to_unsigned (number, 10, 0, links->len - 1, &index, NULL))
      fl_style_merge (&((FlMermaidLink *) links->pdata[index])->look.style, &style);
    else
      return fl_mermaid_fail (
          &self->scanner, at, FL_IO_ERROR_INVALID,
          _ ("“linkStyle” names a link that does not exist; links count from 0, and %u come before it"), links->len);
  return TRUE;
}
