#include "fl-clip.h"

#include "fl-format.h"

struct _FlClip
{
  GdkContentProvider parent_instance;
  FlDocument *excerpt;
};

typedef struct
{
  const FlFormat *format;
  FlDocument *document;
  GOutputStream *stream;
} Request;

G_DEFINE_FINAL_TYPE (FlClip, fl_clip, GDK_TYPE_CONTENT_PROVIDER)

static const char *const offered[] = { "flowline", "png", "svg" };

static void
request_free (Request *request)
{
  fl_document_unref (request->document);
  g_object_unref (request->stream);
  g_free (request);
}

static void
write_on_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  GError *error = NULL;
  GBytes *bytes =
      fl_format_write (request->format, request->document, &(FlExportOptions){ 0 }, NULL, cancellable, &error);

  if (bytes)
    g_task_return_pointer (task, bytes, (GDestroyNotify) g_bytes_unref);
  else
    g_task_return_error (task, error);
}

static void
on_sent (GObject *stream, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (stream), result, &error) >= 0)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* The clipboard's streams belong to the main thread. */
static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  const Request *request = g_task_get_task_data (task);
  GError *error = NULL;
  g_autoptr (GBytes) bytes = g_task_propagate_pointer (G_TASK (result), &error);

  if (bytes)
    {
      g_autoptr (GInputStream) input = g_memory_input_stream_new_from_bytes (bytes);

      g_output_stream_splice_async (request->stream, input, 0, G_PRIORITY_DEFAULT, g_task_get_cancellable (task),
                                    on_sent, g_object_ref (task));
    }
  else
    g_task_return_error (task, error);
}

static void
fl_clip_write_async (GdkContentProvider *provider, const char *mime_type, GOutputStream *stream, int priority,
                     GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  for (guint i = 0; i < G_N_ELEMENTS (offered); i++)
    {
      const FlFormat *format = fl_format_find (offered[i]);

      if (g_str_equal (format->mime_type, mime_type))
        {
          GTask *task = g_task_new (provider, cancellable, callback, data);
          g_autoptr (GTask) writing = g_task_new (NULL, cancellable, on_written, task);
          Request *request = g_new (Request, 1);

          *request = (Request){ format, fl_document_copy (FL_CLIP (provider)->excerpt), g_object_ref (stream) };
          g_task_set_task_data (task, request, (GDestroyNotify) request_free);
          g_task_set_task_data (writing, request, NULL);
          g_task_run_in_thread (writing, write_on_thread);
          return;
        }
    }
  GDK_CONTENT_PROVIDER_CLASS (fl_clip_parent_class)
      ->write_mime_type_async (provider, mime_type, stream, priority, cancellable, callback, data);
}

static gboolean
fl_clip_write_finish (GdkContentProvider *provider, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static GdkContentFormats *
fl_clip_ref_formats (GdkContentProvider *provider)
{
  GdkContentFormatsBuilder *builder = gdk_content_formats_builder_new ();

  for (guint i = 0; i < G_N_ELEMENTS (offered); i++)
    gdk_content_formats_builder_add_mime_type (builder, fl_format_find (offered[i])->mime_type);
  return gdk_content_formats_builder_free_to_formats (builder);
}

static void
fl_clip_finalize (GObject *object)
{
  fl_document_unref (FL_CLIP (object)->excerpt);
  G_OBJECT_CLASS (fl_clip_parent_class)->finalize (object);
}

static void
fl_clip_class_init (FlClipClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_clip_finalize;
  GDK_CONTENT_PROVIDER_CLASS (klass)->ref_formats = fl_clip_ref_formats;
  GDK_CONTENT_PROVIDER_CLASS (klass)->write_mime_type_async = fl_clip_write_async;
  GDK_CONTENT_PROVIDER_CLASS (klass)->write_mime_type_finish = fl_clip_write_finish;
}

static void
fl_clip_init (FlClip *self)
{
}

GdkContentProvider *
fl_clip_new (FlDocument *excerpt)
{
  FlClip *self = g_object_new (FL_TYPE_CLIP, NULL);

  self->excerpt = fl_document_ref (excerpt);
  return GDK_CONTENT_PROVIDER (self);
}

FlDocument *
fl_clip_get_excerpt (FlClip *self)
{
  return self->excerpt;
}
