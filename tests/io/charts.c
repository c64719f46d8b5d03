#include "charts.h"

Chart
chart_try (const char *name, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  Chart chart = { .notes = fl_notes_new () };
  const FlFormat *format = NULL;

  chart.document = fl_format_read (&(FlSource){ name, bytes, chart.notes }, &format, &chart.error);
  chart.page = chart.document ? fl_document_get_page (chart.document, 0) : NULL;
  return chart;
}

Chart
chart_read (const char *name, const char *text)
{
  Chart chart = chart_try (name, text);

  g_assert_no_error (chart.error);
  g_assert_cmpstr (fl_page_check (chart.page), ==, NULL);
  return chart;
}

void
chart_clear (Chart *self)
{
  g_clear_pointer (&self->document, fl_document_unref);
  fl_notes_free (self->notes);
  g_clear_error (&self->error);
}

void
chart_assert_refused (const char *name, const char *text, const char *words)
{
  g_autofree char *pattern = g_strconcat ("*", words, "*", NULL);

  assert_text_refused (name, text, pattern);
}

void
chart_assert_links (const Chart *self, const char *expected)
{
  g_autoptr (GPtrArray) items = fl_page_list (self->page);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < items->len; i++)
    {
      const FlItem *item = items->pdata[i];

      if (!fl_item_is_box (item))
        g_string_append_printf (found, "%s%s>%s%s%s", found->len ? " " : "",
                                fl_page_get (self->page, item->connector.ends[FL_FROM].box)->key,
                                fl_page_get (self->page, item->connector.ends[FL_TO].box)->key,
                                fl_item_has_text (item) ? ":" : "", item->text.string);
    }
  g_assert_cmpstr (found->str, ==, expected);
}

const FlItem *
chart_item (const Chart *self, const char *key)
{
  return item_called (self->document, key);
}

const FlItem *
chart_link (const Chart *self, guint position)
{
  g_autoptr (GPtrArray) items = fl_page_list (self->page);

  while (fl_item_is_box (items->pdata[0]))
    g_ptr_array_remove_index (items, 0);
  g_assert_cmpuint (position, <, items->len);
  return fl_page_get (self->page, ((const FlItem *) items->pdata[position])->id);
}

FlPoint
chart_centre (const Chart *self, const char *key)
{
  return fl_rect_centre (chart_item (self, key)->box.bounds);
}

const char *
chart_parent (const Chart *self, const char *key)
{
  const FlItem *parent = fl_page_get (self->page, chart_item (self, key)->parent);

  return parent ? parent->key : "";
}

char *
repeat (const char *head, const char *part, guint count, const char *tail)
{
  GString *text = g_string_new (head);

  for (guint i = 0; i < count; i++)
    for (const char *c = part; *c; c++)
      if (*c == '#')
        g_string_append_printf (text, "%u", i);
      else
        g_string_append_c (text, *c);
  return g_string_free (g_string_append (text, tail), FALSE);
}
