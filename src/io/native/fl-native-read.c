/* Reads the document and its pages. Members may come in any order. */
#include <glib/gi18n.h>
#include <string.h>

#include "fl-input.h"
#include "fl-native-private.h"
#include "fl-native.h"

#define MAX_MEMBERS 1000

typedef struct
{
  FlJsonReader json;
  FlDocument *document;
  GCancellable *cancellable;
  guint n_items;
  gboolean version_seen;
} Reader;

/* After a fault it is only worth going on to learn whether a newer version explains it. */
static gboolean
wants_more (Reader *self)
{
  if ((self->json.error && self->version_seen) || g_cancellable_is_cancelled (self->cancellable))
    self->json.stopped = TRUE;
  return !self->json.stopped;
}

static void
refuse_past (Reader *self, guint count, guint limit, const char *what)
{
  if (count <= limit)
    return;
  /* Translators: such as “more than the limit of 2000 pages”. */
  fl_json_fail (&self->json, FL_IO_ERROR_TOO_LARGE, _ ("there are more than the limit of %u %s"), limit, what);
  self->json.stopped = TRUE;
}

/* Returns: (transfer full) (nullable): the name of the next member, once it is known to be new in @seen */
static char *
next_member (Reader *self, GHashTable *seen)
{
  char *name = wants_more (self) ? fl_json_next_member (&self->json, g_hash_table_size (seen)) : NULL;

  if (name && !g_hash_table_add (seen, g_strdup (name)))
    fl_json_fail (&self->json, FL_IO_ERROR_INVALID, _ ("“%s” is given twice"), name);
  refuse_past (self, g_hash_table_size (seen), MAX_MEMBERS, _ ("fields"));
  return name;
}

/* Unknown members are kept as text, which is far smaller than their parsed form. */
static void
keep_unknown (GString *unknown, json_t *member)
{
  g_autofree char *text = fl_json_leftovers (member);

  if (!text)
    return;
  if (unknown->len > 0)
    g_string_append (g_string_truncate (unknown, unknown->len - 1), ", ");
  g_string_append (unknown, unknown->len > 0 ? text + 1 : text);
}

/* Returns: (transfer full): an object with the next value as its one member */
static json_t *
read_member (Reader *self, const char *name)
{
  json_t *member = json_object ();

  json_object_set_new (member, name, fl_json_read_value (&self->json));
  return member;
}

static void
read_items (Reader *self, FlPageReader *page, FlItemKind kind)
{
  for (guint i = 0; wants_more (self) && fl_json_next_element (&self->json, i); i++)
    {
      refuse_past (self, ++self->n_items, FL_MAX_ITEMS, _ ("boxes and connectors"));
      fl_native_read_item (page, kind);
    }
}

static void
refuse_awaited (FlPageReader *page)
{
  const char *first = NULL;
  gpointer key, value;
  GHashTableIter iter;

  for (g_hash_table_iter_init (&iter, page->awaited); g_hash_table_iter_next (&iter, &key, &value);)
    if (!first || ((FlAwaited *) value)->mention < page->json->piece)
      {
        first = key;
        page->json->piece = ((FlAwaited *) value)->mention;
      }
  if (first)
    fl_json_fail (page->json, FL_IO_ERROR_INVALID, _ ("no box on this page has the id “%s”"), first);
}

static void
inherit_routing (FlPageReader *page, FlRouting routing)
{
  for (guint i = 0; routing != FL_ROUTING_ORTHOGONAL && i < page->inheritors->len; i++)
    {
      FlItem draft = *fl_page_get (page->page, g_array_index (page->inheritors, FlId, i));

      draft.connector.routing = routing;
      fl_page_put (page->page, &draft);
    }
}

static void
page_info_clear (gpointer data)
{
  FlPageInfo *info = data;

  g_free ((char *) info->name);
  g_free ((char *) info->unknown_fields);
}

/* Returns: (transfer full): what the page says of itself */
static FlPageInfo
read_page (Reader *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) awaited = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GArray) inheritors = g_array_new (FALSE, FALSE, sizeof (FlId));
  g_autoptr (GString) unknown = g_string_new (NULL);
  FlPageReader page = { &self->json, fl_document_add_page (self->document, &(FlPageInfo){ 0 }), awaited, inheritors };
  FlPageInfo info = { fl_page_get_id (page.page) };

  for (char *name; (name = next_member (self, seen)); g_free (name))
    if (g_str_equal (name, "boxes"))
      read_items (self, &page, FL_ITEM_BOX);
    else if (g_str_equal (name, "connectors"))
      read_items (self, &page, FL_ITEM_CONNECTOR);
    else
      {
        g_autoptr (json_t) member = read_member (self, name);

        if (!info.name)
          info.name = fl_json_take_string (&self->json, member, "name");
        info.routing = fl_json_take_choice (&self->json, member, "routing", fl_routing_names, info.routing);
        keep_unknown (unknown, member);
      }
  refuse_awaited (&page);
  inherit_routing (&page, info.routing);
  info.unknown_fields = unknown->len > 0 ? g_strdup (unknown->str) : NULL;
  return info;
}

static void
read_pages (Reader *self, GArray *pages)
{
  for (guint i = 0; wants_more (self) && fl_json_next_element (&self->json, i); i++)
    {
      refuse_past (self, pages->len + 1, FL_MAX_PAGES, _ ("pages"));

      FlPageInfo info = read_page (self);

      g_array_append_val (pages, info);
    }
}

static void
read_version (Reader *self, json_t *member)
{
  double version = fl_json_take_number (&self->json, member, "version", 0);

  self->version_seen = TRUE;
  if (version > FL_NATIVE_VERSION)
    {
      g_clear_error (&self->json.error);
      g_set_error (&self->json.error, FL_IO_ERROR, FL_IO_ERROR_TOO_NEW,
                   _ ("this file has format version %g, and needs a newer Flowline; this one reads version %d"),
                   version, FL_NATIVE_VERSION);
    }
  else if (version != FL_NATIVE_VERSION)
    fl_json_fail (&self->json, FL_IO_ERROR_INVALID, _ ("“version” must be %d"), FL_NATIVE_VERSION);
}

static const FlTheme *
take_theme (Reader *self, json_t *member, const FlTheme *fallback)
{
  g_autofree char *name = fl_json_take_string (&self->json, member, "theme");
  const FlTheme *theme = name ? fl_theme_find (name) : fallback;

  if (!theme)
    fl_json_fail (&self->json, FL_IO_ERROR_INVALID, _ ("there is no theme called “%s”"), name);
  return theme ? theme : fallback;
}

static void
read_document (Reader *self)
{
  static const char *const formats[] = { "flowline", NULL };
  static const char *const required[] = { "format", "version", "pages" };
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) pages = g_array_new (FALSE, FALSE, sizeof (FlPageInfo));
  g_autoptr (GString) unknown = g_string_new (NULL);
  const FlTheme *theme = fl_theme_default ();

  g_array_set_clear_func (pages, page_info_clear);
  for (char *name; (name = next_member (self, seen)); g_free (name))
    if (g_str_equal (name, "pages"))
      read_pages (self, pages);
    else
      {
        g_autoptr (json_t) member = read_member (self, name);

        if (g_str_equal (name, "version"))
          read_version (self, member);
        fl_json_take_choice (&self->json, member, "format", formats, 0);
        theme = take_theme (self, member, theme);
        keep_unknown (unknown, member);
      }
  fl_json_expect_end (&self->json);

  self->json.piece = self->json.text;
  for (guint i = 0; i < G_N_ELEMENTS (required); i++)
    if (!g_hash_table_contains (seen, required[i]))
      fl_json_fail (&self->json, FL_IO_ERROR_INVALID, _ ("this is not a Flowline chart, as “%s” is missing"),
                    required[i]);
  fl_document_set_contents (self->document, &(FlContents){ theme, (FlPageInfo *) (void *) pages->data, pages->len,
                                                           unknown->len > 0 ? unknown->str : NULL });
}

FlDocument *
fl_native_read (const FlSource *source, GError **error)
{
  g_autofree char *text = fl_input_text (source->bytes, error);

  if (!text)
    return NULL;

  g_autoptr (FlDocument) document = fl_document_new ();
  Reader self = { { text, text + strlen (text), text, text }, document, source->cancellable };

  read_document (&self);

  g_autoptr (GError) fault = self.json.error;

  if (g_cancellable_set_error_if_cancelled (source->cancellable, error))
    return NULL;
  if (!fault)
    return g_steal_pointer (&document);
  g_propagate_error (error, g_steal_pointer (&fault));
  return NULL;
}

gboolean
fl_native_sniff (GBytes *bytes)
{
  gsize size;
  const char *start = fl_input_start (bytes, &size);

  return size > 0 && *start == '{';
}
