#include "fl-origin.h"

#include <glib/gi18n.h>

#include "fl-file.h"
#include "native/fl-native.h"

FlOrigin
fl_origin_copy (const FlOrigin *self)
{
  return (FlOrigin){ g_strdup (self->name), g_strdup (self->path), g_strdup (self->stamp) };
}

void
fl_origin_clear (FlOrigin *self)
{
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->stamp, g_free);
}

static char *
stamp_of (GBytes *content)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_MD5, content);
}

static void
describe (FlOrigin *self, const char *path, GBytes *native_content)
{
  FlOrigin described = { g_filename_display_basename (path), g_strdup (path),
                         native_content ? stamp_of (native_content) : NULL };

  fl_origin_clear (self);
  *self = described;
}

FlOriginState
fl_origin_inspect (const FlOrigin *self)
{
  if (!self->stamp)
    return FL_ORIGIN_UNCHANGED;
  if (!g_file_test (self->path, G_FILE_TEST_IS_REGULAR))
    return FL_ORIGIN_GONE;

  g_autoptr (GBytes) content = fl_file_load (self->path, NULL);
  g_autofree char *stamp = content ? stamp_of (content) : NULL;

  return g_strcmp0 (stamp, self->stamp) == 0 ? FL_ORIGIN_UNCHANGED : FL_ORIGIN_CHANGED;
}

FlDocument *
fl_origin_read (FlOrigin *self, const char *path, FlNotes *notes, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) content = fl_file_load (path, error);
  const FlFormat *format = NULL;
  FlDocument *document =
      content ? fl_format_read (&(FlSource){ path, content, notes, cancellable }, &format, error) : NULL;

  if (document)
    describe (self, path, format == fl_format_native () ? content : NULL);
  return document;
}

gboolean
fl_origin_save (FlOrigin *self, const char *path, FlDocument *document, GError **error)
{
  g_autoptr (GBytes) content = fl_native_write (&(FlExport){ .document = document }, error);

  if (!content)
    return FALSE;
  if (fl_origin_inspect (self) == FL_ORIGIN_CHANGED)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG, _ ("“%s” was changed by another program."), self->name);
      return FALSE;
    }
  if (!fl_file_replace (path, content, error))
    return FALSE;
  describe (self, path, content);
  return TRUE;
}
