#include "fl-clipboard.h"

#include <glib/gi18n.h>

#include "fl-actions.h"
#include "fl-clip.h"
#include "fl-commands.h"
#include "fl-files.h"
#include "fl-format.h"
#include "fl-job.h"

typedef struct
{
  GWeakRef window;
  gboolean has_place;
  FlPoint place;
  GBytes *bytes;
  FlDocument *document; /* NULL if the bytes are plain text */
  FlNotes *notes;
} Paste;

static void
paste_free (Paste *paste)
{
  g_weak_ref_clear (&paste->window);
  g_clear_pointer (&paste->bytes, g_bytes_unref);
  g_clear_pointer (&paste->document, fl_document_unref);
  fl_notes_free (paste->notes);
  g_free (paste);
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (FlDocument) excerpt = NULL;
  g_autoptr (GdkContentProvider) clip = NULL;

  fl_editor_finish (fl_window_get_editor (window));
  excerpt = fl_editor_excerpt (fl_window_get_editor (window));
  if (!excerpt)
    return;
  clip = fl_clip_new (excerpt);
  gdk_clipboard_set_content (gtk_widget_get_clipboard (window), clip);
}

static void
cut (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  copy (action, parameter, window);
  fl_editor_run (fl_window_get_editor (window), fl_command_find ("delete"));
}

static gboolean
read_paste (gpointer data, GCancellable *cancellable, GError **error)
{
  Paste *paste = data;
  gsize size;
  const char *text = g_bytes_get_data (paste->bytes, &size);
  guint n_formats;
  const FlFormat *format = fl_formats (&n_formats), *end = format + n_formats;
  gboolean is_one_line = size <= FL_MAX_TEXT_BYTES && !memchr (text, '\n', size);

  while (format < end && !(format->sniff && format->sniff (paste->bytes)))
    format++;
  if (format < end)
    {
      /* A phrase such as "graph the results" only looks like the start of a chart. */
      paste->document = fl_format_read (&(FlSource){ _ ("Clipboard"), paste->bytes, paste->notes, cancellable },
                                        &format, is_one_line ? NULL : error);
      if (paste->document && fl_page_count (fl_document_get_page (paste->document, 0)) == 0)
        g_clear_pointer (&paste->document, fl_document_unref);
      else if (paste->document || !is_one_line)
        return paste->document != NULL;
    }
  if (size > FL_MAX_TEXT_BYTES)
    g_set_error (error, FL_IO_ERROR, FL_IO_ERROR_TOO_LARGE,
                 _ ("The text is longer than the %d bytes that a box can hold."), FL_MAX_TEXT_BYTES);
  return size <= FL_MAX_TEXT_BYTES;
}

static void
finish_paste (FlWindow *window, gpointer data, const GError *error)
{
  Paste *paste = data;
  const FlPoint *place = paste->has_place ? &paste->place : NULL;

  if (error)
    fl_job_report (window, _ ("Could Not Paste"), error);
  else if (paste->document)
    {
      fl_editor_paste (fl_window_get_editor (window), paste->document, place);
      if (fl_document_count_pages (paste->document) > 1)
        fl_window_toast (window, _ ("Only the first page was pasted"));
      fl_files_show_notes (window, _ ("Some of what was pasted could not be carried over."), paste->notes);
    }
  else
    {
      g_autofree char *text =
          g_utf8_make_valid (g_bytes_get_data (paste->bytes, NULL), g_bytes_get_size (paste->bytes));

      fl_editor_paste_text (fl_window_get_editor (window), text, place);
    }
}

/* Takes both. @bytes is NULL if the clipboard could not be read. */
static void
received (Paste *paste, GBytes *bytes)
{
  static const FlJobType job = { read_paste, finish_paste, (GDestroyNotify) paste_free };
  g_autoptr (FlWindow) window = g_weak_ref_get (&paste->window);

  paste->bytes = bytes;
  if (window && bytes && g_bytes_get_size (bytes) > 0)
    {
      fl_job_start (window, _ ("Pasting…"), &job, paste);
      return;
    }
  if (window)
    fl_window_toast (window, _ ("The clipboard holds no chart or text"));
  paste_free (paste);
}

static void
on_text (GObject *clipboard, GAsyncResult *result, gpointer paste)
{
  char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  received (paste, text ? g_bytes_new_take (text, strlen (g_strstrip (text))) : NULL);
}

static void
on_spliced (GObject *stream, GAsyncResult *result, gpointer paste)
{
  gboolean whole = g_output_stream_splice_finish (G_OUTPUT_STREAM (stream), result, NULL) >= 0;

  received (paste, whole ? g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream)) : NULL);
}

static void
on_stream (GObject *clipboard, GAsyncResult *result, gpointer paste)
{
  g_autoptr (GInputStream) input = gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);
  g_autoptr (GOutputStream) output = g_memory_output_stream_new_resizable ();

  if (input)
    g_output_stream_splice_async (output, input,
                                  G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
                                  G_PRIORITY_DEFAULT, NULL, on_spliced, paste);
  else
    received (paste, NULL);
}

static void
start_paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (window);
  GdkContentProvider *own = gdk_clipboard_get_content (clipboard);
  const char *native[] = { fl_format_native ()->mime_type, NULL };
  Paste *paste = g_new0 (Paste, 1);

  g_weak_ref_init (&paste->window, window);
  paste->notes = fl_notes_new ();
  paste->has_place = fl_canvas_get_pointer (fl_window_get_canvas (window), &paste->place);
  if (own && FL_IS_CLIP (own))
    {
      paste->document = fl_document_ref (fl_clip_get_excerpt (FL_CLIP (own)));
      finish_paste (window, paste, NULL);
      paste_free (paste);
    }
  else if (gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), native[0]))
    gdk_clipboard_read_async (clipboard, native, G_PRIORITY_DEFAULT, NULL, on_stream, paste);
  else
    gdk_clipboard_read_text_async (clipboard, NULL, on_text, paste);
}

void
fl_clipboard_install (FlWindow *window)
{
  static const GActionEntry entries[] = { { "cut", cut }, { "copy", copy }, { "paste", start_paste } };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
}

void
fl_clipboard_refresh (FlWindow *window)
{
  FlEditor *editor = fl_window_get_editor (window);

  fl_action_set_enabled (window, "cut", fl_editor_can_run (editor, fl_command_find ("delete")));
  fl_action_set_enabled (window, "copy", fl_editor_count_selected (editor) > 0);
}
