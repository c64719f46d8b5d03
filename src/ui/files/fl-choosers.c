/* The dialogs that pick files. */
#include <glib/gi18n.h>

#include "fl-file.h"
#include "fl-files.h"
#include "fl-filing-private.h"

/* Nothing else keeps a native dialog alive. */
#define CHOOSER_KEY "fl-chooser"

static GtkFileFilter *
filter_new (const char *title)
{
  return g_object_new (GTK_TYPE_FILE_FILTER, "name", title, NULL);
}

static void
filter_add (GtkFileFilter *filter, const FlFormat *format)
{
  for (const char *const *extension = format->extensions; *extension; extension++)
    gtk_file_filter_add_suffix (filter, *extension);
}

static void
offer_format (GtkFileChooser *chooser, const FlFormat *format)
{
  g_autoptr (GtkFileFilter) filter = filter_new (_ (format->title));

  filter_add (filter, format);
  gtk_file_chooser_add_filter (chooser, filter);
}

static GtkFileChooser *
chooser_new (FlWindow *window, const char *title, GtkFileChooserAction action, const char *verb)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (title, GTK_WINDOW (window), action, verb, NULL);
  const char *path = fl_filing_of (window)->origin.path;

  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_object_set_data_full (G_OBJECT (window), CHOOSER_KEY, chooser, g_object_unref);
  if (path)
    {
      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autoptr (GFile) folder = g_file_get_parent (file);

      gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), folder, NULL);
    }
  return GTK_FILE_CHOOSER (chooser);
}

static void
on_open_response (GtkFileChooser *chooser, int response, FlWindow *window)
{
  g_autoptr (GListModel) files = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;

  for (guint i = 0; files && i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      fl_files_open (gtk_window_get_application (GTK_WINDOW (window)), file);
    }
  g_object_set_data (G_OBJECT (window), CHOOSER_KEY, NULL);
}

void
fl_choose_files_to_open (FlWindow *window)
{
  GtkFileChooser *chooser = chooser_new (window, _ ("Open Chart"), GTK_FILE_CHOOSER_ACTION_OPEN, _ ("_Open"));
  g_autoptr (GtkFileFilter) charts = filter_new (_ ("All Charts"));
  g_autoptr (GtkFileFilter) anything = filter_new (_ ("All Files"));
  guint n_formats;
  const FlFormat *formats = fl_formats (&n_formats);

  gtk_file_chooser_add_filter (chooser, charts);
  for (guint i = 0; i < n_formats; i++)
    if (formats[i].read)
      {
        filter_add (charts, &formats[i]);
        offer_format (chooser, &formats[i]);
      }
  gtk_file_filter_add_pattern (anything, "*");
  gtk_file_chooser_add_filter (chooser, anything);
  gtk_file_chooser_set_select_multiple (chooser, TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (on_open_response), window);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

typedef struct
{
  FlFiling *filing;
  const FlFormat *format;
  FlConfirmedFunc chosen;
} WriteRequest;

/* An export goes by any extension that the user types, but a save is always native. */
static gboolean
has_fitting_extension (const char *path, const FlFormat *wanted)
{
  const FlFormat *named = fl_format_for_path (path);

  return named == wanted || (named && named->write && wanted != fl_format_native ());
}

static void
complete_choice (const WriteRequest *request, const char *path)
{
  if (has_fitting_extension (path, request->format))
    {
      request->chosen (request->filing, path);
      return;
    }

  /* The dialog asked only about the name as it was typed. */
  g_autofree char *full_path = g_strconcat (path, ".", request->format->extensions[0], NULL);
  g_autofree char *name = g_filename_display_basename (full_path);
  g_autofree char *body =
      g_strdup_printf (_ ("A file named “%s” already exists. Replacing it overwrites its content."), name);

  if (g_file_test (full_path, G_FILE_TEST_EXISTS))
    fl_confirm (request->filing, _ ("Replace the File?"), body, _ ("_Replace"), request->chosen, full_path);
  else
    request->chosen (request->filing, full_path);
}

static void
on_write_response (GtkFileChooser *chooser, int response, WriteRequest *request)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  FlFiling *filing = request->filing;

  if (file && g_file_peek_path (file))
    complete_choice (request, g_file_peek_path (file));
  else if (file)
    fl_window_toast (filing->window, _ ("Nothing was written, as that place is not a folder on this computer"));

  /* Only a write that has begun closes the window. */
  filing->closing &= filing->n_writes > 0;
  g_object_set_data (G_OBJECT (filing->window), CHOOSER_KEY, NULL);
}

/* Never the name of the file that was imported, which holds more than an export of it would. */
static char *
suggest_name (FlFiling *self, const FlFormat *format)
{
  const char *path = self->origin.path;
  g_autofree char *stem = path ? fl_file_stem (fl_filing_get_name (self)) : g_strdup (fl_filing_get_name (self));

  if (path && !self->origin.stamp && fl_format_for_path (path) == format)
    return g_strdup_printf (_ ("%s (copy).%s"), stem, format->extensions[0]);
  return g_strconcat (stem, ".", format->extensions[0], NULL);
}

void
fl_choose_file_to_write (FlFiling *self, const FlFormat *format, FlConfirmedFunc chosen)
{
  gboolean is_save = format == fl_format_native ();
  GtkFileChooser *chooser = chooser_new (self->window, is_save ? _ ("Save Chart") : _ ("Export Chart"),
                                         GTK_FILE_CHOOSER_ACTION_SAVE, is_save ? _ ("_Save") : _ ("_Export"));
  g_autofree char *name = suggest_name (self, format);
  WriteRequest *request = g_memdup2 (&(WriteRequest){ self, format, chosen }, sizeof (WriteRequest));

  offer_format (chooser, format);
  gtk_file_chooser_set_current_name (chooser, name);
  g_object_set_data_full (G_OBJECT (chooser), "fl-request", request, g_free);
  g_signal_connect (chooser, "response", G_CALLBACK (on_write_response), request);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
