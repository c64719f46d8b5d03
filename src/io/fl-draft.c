#include "fl-draft.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "fl-file.h"
#include "native/fl-json-reader.h"
#include "native/fl-native.h"

#define DRAFT_SUFFIX ".flowline"
#define ASIDE_SUFFIX ".unreadable"
#define ORIGIN_FIELD "draft_of"

struct _FlDraft
{
  char *path;
  char *lock_path; /* a file of its own, as each write replaces the draft's */
  int lock;
  gboolean discarded;
};

static char *
drafts_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "flowline", "drafts", NULL);
}

static FlDraft *
draft_named (const char *name)
{
  g_autofree char *folder = drafts_folder ();
  FlDraft *self = g_atomic_rc_box_new0 (FlDraft);

  self->path = g_build_filename (folder, name, NULL);
  self->lock_path = g_strconcat (self->path, ".lock", NULL);
  self->lock = -1;
  return self;
}

FlDraft *
fl_draft_new (void)
{
  g_autofree char *unique = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (unique, DRAFT_SUFFIX, NULL);

  return draft_named (name);
}

FlDraft *
fl_draft_ref (FlDraft *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
draft_clear (gpointer data)
{
  FlDraft *self = data;

  if (self->discarded)
    g_unlink (self->path);
  if (self->lock >= 0)
    {
      g_unlink (self->lock_path);
      close (self->lock);
    }
  g_free (self->path);
  g_free (self->lock_path);
}

void
fl_draft_unref (FlDraft *self)
{
  g_atomic_rc_box_release_full (self, draft_clear);
}

void
fl_draft_discard (FlDraft *self)
{
  self->discarded = TRUE;
  fl_draft_unref (self);
}

/* Returns: %FALSE only if another owner holds the lock. Where locks do not work, drafts still must. */
static gboolean
take_lock (FlDraft *self)
{
  if (self->lock >= 0)
    return TRUE;

  int fd = open (self->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);

  if (fd >= 0 && flock (fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    {
      close (fd);
      return FALSE;
    }
  self->lock = fd;
  return TRUE;
}

/* Makes @origin, which may be NULL, the document's origin field. Returns: (transfer full) (nullable): the old one */
static json_t *
swap_origin_field (FlDocument *document, json_t *origin)
{
  FlContents contents = *fl_document_get_contents (document);
  g_autoptr (json_t) fields = json_loads (contents.unknown_fields ? contents.unknown_fields : "{}", 0, NULL);
  json_t *old = json_incref (json_object_get (fields, ORIGIN_FIELD));

  if (origin)
    json_object_set (fields, ORIGIN_FIELD, origin);
  else
    json_object_del (fields, ORIGIN_FIELD);

  g_autofree char *text = fl_json_leftovers (fields);

  contents.unknown_fields = text;
  fl_document_set_contents (document, &contents);
  return old;
}

gboolean
fl_draft_write (FlDraft *self, FlDocument *document, const FlOrigin *origin, GError **error)
{
  /* A path need not be UTF-8, but its URI is. */
  g_autofree char *uri = origin->path ? g_filename_to_uri (origin->path, NULL, NULL) : NULL;
  g_autoptr (json_t) field = json_pack ("{s:s*, s:s*, s:s*}", "name", origin->name, "uri", uri, "stamp", origin->stamp);
  g_autofree char *folder = drafts_folder ();

  json_decref (swap_origin_field (document, field));

  g_autoptr (GBytes) content = fl_native_serialize (document);

  /* If the folder cannot be made, the write says why. */
  g_mkdir_with_parents (folder, S_IRWXU);
  take_lock (self);
  return fl_file_replace (self->path, content, error);
}

GPtrArray *
fl_draft_claim_all (void)
{
  GPtrArray *drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_draft_unref);
  g_autofree char *folder = drafts_folder ();
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  for (const char *name; listing && (name = g_dir_read_name (listing));)
    {
      g_autoptr (FlDraft) draft = g_str_has_suffix (name, DRAFT_SUFFIX) ? draft_named (name) : NULL;

      /* Its owner may have discarded it since the listing. */
      if (draft && take_lock (draft) && g_file_test (draft->path, G_FILE_TEST_EXISTS))
        g_ptr_array_add (drafts, g_steal_pointer (&draft));
    }
  return drafts;
}

static FlOrigin
take_origin (FlDocument *document)
{
  g_autoptr (json_t) field = swap_origin_field (document, NULL);
  const char *uri = json_string_value (json_object_get (field, "uri"));
  FlOrigin origin = { g_strdup (json_string_value (json_object_get (field, "name"))),
                      uri ? g_filename_from_uri (uri, NULL, NULL) : NULL };

  if (origin.name && origin.path)
    origin.stamp = g_strdup (json_string_value (json_object_get (field, "stamp")));
  if (fl_origin_inspect (&origin) == FL_ORIGIN_UNCHANGED)
    return origin;

  g_autofree char *stem = fl_file_stem (origin.name);

  fl_origin_clear (&origin);
  return (FlOrigin){ g_strdup_printf (_ ("%s (recovered copy)"), stem) };
}

FlDocument *
fl_draft_read (FlDraft *self, FlOrigin *origin, GError **error)
{
  g_autoptr (GError) fault = NULL;
  const FlFormat *format = fl_format_native ();
  FlDocument *document = fl_file_read (self->path, &format, NULL, NULL, &fault);

  if (document)
    {
      *origin = take_origin (document);
      return document;
    }

  g_autofree char *aside = g_strconcat (self->path, ASIDE_SUFFIX, NULL);
  g_autofree char *kept = g_filename_display_name (g_rename (self->path, aside) == 0 ? aside : self->path);

  g_set_error (error, fault->domain, fault->code, _ ("%s\n\nIt is kept as %s"), fault->message, kept);
  return NULL;
}
