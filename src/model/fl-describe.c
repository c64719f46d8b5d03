#include "fl-describe.h"

#include <glib/gi18n.h>

/* Nobody listens to more, and a hub's name is repeated for each line into it. */
#define MAX_NAME_CHARACTERS 200

static char *
one_line (const char *text)
{
  glong length = g_utf8_strlen (text, -1);

  return g_strdelimit (g_utf8_substring (text, 0, MIN (length, MAX_NAME_CHARACTERS)), "\n\r\t", ' ');
}

char *
fl_describe_name (const FlItem *box)
{
  return fl_item_has_text (box) ? one_line (box->text.string) : g_strdup (fl_shape_get_title (box->box.shape));
}

char *
fl_describe_box (const FlItem *box)
{
  g_autofree char *name = fl_describe_name (box);

  /* Translators: a shape's name, and the text in it. */
  return fl_item_has_text (box) ? g_strdup_printf (_ ("%s: %s"), fl_shape_get_title (box->box.shape), name)
                                : g_steal_pointer (&name);
}

char *
fl_describe_exits (FlPage *page, const FlItem *box)
{
  g_autoptr (GPtrArray) connectors = fl_page_connectors_of (page, box->id);
  g_autoptr (GString) targets = g_string_new (NULL);

  for (guint i = 0; i < connectors->len; i++)
    {
      const FlItem *item = connectors->pdata[i];
      const FlItem *target = fl_page_get (page, item->connector.ends[FL_TO].box);

      if (item->connector.ends[FL_FROM].box != box->id || !target)
        continue;

      g_autofree char *name = fl_describe_name (target);

      g_string_append (targets, targets->len > 0 ? ", " : "");
      g_string_append (targets, name);
      if (fl_item_has_text (item))
        {
          g_autofree char *label = one_line (item->text.string);

          g_string_append_printf (targets, " (%s)", label);
        }
    }
  /* Translators: %s is a list of boxes. */
  return targets->len > 0 ? g_strdup_printf (_ ("Leads to %s"), targets->str) : g_strdup ("");
}

char *
fl_describe_page (FlPage *page)
{
  g_autoptr (GPtrArray) items = fl_page_list (page);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < items->len && fl_item_is_box (items->pdata[i]); i++)
    {
      g_autofree char *box = fl_describe_box (items->pdata[i]);
      g_autofree char *exits = fl_describe_exits (page, items->pdata[i]);

      g_string_append (text, i > 0 ? "\n" : "");
      g_string_append (text, box);
      g_string_append (text, exits[0] ? " — " : "");
      g_string_append (text, exits);
    }
  return g_string_free (text, FALSE);
}
