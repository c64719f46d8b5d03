#include "fl-cli-export.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "fl-excerpt.h"
#include "fl-file.h"

#define ALL_PAGES G_MININT

typedef struct
{
  GStrv inputs;
  char *output, *output_format_name, *input_format_name;
  int page;
  gboolean quiet;
  FlExportOptions options;

  /* What follows from the above. */
  const FlFormat *input_format, *output_format;
  gboolean into_folder;
  GPtrArray *outputs; /* a path for each input */
} Request;

static void
request_clear (Request *self)
{
  g_strfreev (self->inputs);
  g_free (self->output);
  g_free (self->output_format_name);
  g_free (self->input_format_name);
  g_ptr_array_unref (self->outputs);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)

FlExitStatus
fl_cli_misuse (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *cause = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  g_printerr ("flowline-cli: %s\n%s\n", cause, _ ("Try “flowline-cli --help”."));
  return FL_EXIT_USAGE;
}

static char *
list_formats (gboolean writable)
{
  GString *list = g_string_new (NULL);
  guint n_formats;
  const FlFormat *formats = fl_formats (&n_formats);

  for (guint i = 0; i < n_formats; i++)
    if (writable ? formats[i].write != NULL : formats[i].read != NULL)
      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", formats[i].name);
  return g_string_free (list, FALSE);
}

static char *
describe (void)
{
  g_autofree char *readable = list_formats (FALSE), *writable = list_formats (TRUE);

  return g_strdup_printf (_ ("Reads:  %s\nWrites: %s\n\n"
                             "Examples:\n"
                             "  flowline-cli export order.flowline -o order.svg\n"
                             "  flowline-cli export order.drawio -o order.png --scale 2 --transparent\n"
                             "  flowline-cli export charts/*.flowline -o pictures/ --format svg\n"
                             "  flowline-cli export - -o - --format svg < order.mmd\n\n"
                             "The exit status is 0 on success, 1 on bad input or a failed write, and 2 on bad usage."),
                          readable, writable);
}

static gboolean
parse_arguments (Request *self, char **arguments, GError **error)
{
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &self->output,
      N_ ("The file or folder to write, or - for standard output"), N_ ("OUT") },
    { "format", 'f', 0, G_OPTION_ARG_STRING, &self->output_format_name,
      N_ ("The format to write, if OUT does not name it"), N_ ("FORMAT") },
    { "input-format", 0, 0, G_OPTION_ARG_STRING, &self->input_format_name,
      N_ ("The format to read, if the content does not show it"), N_ ("FORMAT") },
    { "page", 'p', 0, G_OPTION_ARG_INT, &self->page, N_ ("Write only this page, counted from 1"), "N" },
    { "scale", 's', 0, G_OPTION_ARG_DOUBLE, &self->options.scale, N_ ("Enlarge a picture by this factor (default 1)"),
      "X" },
    { "fit", 0, 0, G_OPTION_ARG_INT, &self->options.fit, N_ ("Scale a picture so that its longer side has N pixels"),
      "N" },
    { "transparent", 't', 0, G_OPTION_ARG_NONE, &self->options.transparent, N_ ("Leave out the white background") },
    { "embed", 0, 0, G_OPTION_ARG_NONE, &self->options.embed,
      N_ ("Put the chart in an SVG or PNG, so that it opens again") },
    { "reroute", 0, 0, G_OPTION_ARG_NONE, &self->options.reroute, N_ ("Discard the stored routes") },
    { "quiet", 'q', 0, G_OPTION_ARG_NONE, &self->quiet, N_ ("Do not list what could not be carried over") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->inputs, NULL, N_ ("IN… -o OUT") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autofree char *description = describe ();
  g_auto (GStrv) copy = g_strdupv (arguments);

  g_option_context_set_summary (context,
                                _ ("Converts flowcharts and makes pictures of them. IN may be - for standard input.\n"
                                   "Run “flowline-cli --version” for the version."));
  g_option_context_set_description (context, description);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  return g_option_context_parse_strv (context, &copy, error);
}

/* People type the extension as often as the name. */
static const FlFormat *
find_format (const char *name)
{
  g_autofree char *path = g_strconcat (".", name, NULL);
  const FlFormat *format = fl_format_find (name);

  return format ? format : fl_format_for_path (path);
}

static FlExitStatus
choose_formats (Request *self)
{
  g_autofree char *readable = list_formats (FALSE), *writable = list_formats (TRUE);

  if (self->input_format_name)
    {
      self->input_format = find_format (self->input_format_name);
      if (!self->input_format || !self->input_format->read)
        return fl_cli_misuse (_ ("--input-format must be one of: %s"), readable);
    }
  if (self->output_format_name)
    self->output_format = find_format (self->output_format_name);
  else if (!self->into_folder)
    self->output_format = fl_format_for_path (self->output);
  if (self->output_format && self->output_format->write)
    return FL_EXIT_SUCCESS;
  if (self->output_format_name)
    return fl_cli_misuse (_ ("--format must be one of: %s"), writable);
  return fl_cli_misuse (_ ("“%s” names no format to write; give --format with one of: %s"), self->output, writable);
}

static FlExitStatus
name_outputs_in_folder (Request *self)
{
  g_autoptr (GHashTable) sources = g_hash_table_new (g_str_hash, g_str_equal);

  for (char **input = self->inputs; *input; input++)
    {
      g_autofree char *stem = fl_file_stem (*input);
      g_autofree char *name = g_strconcat (stem, ".", self->output_format->extensions[0], NULL);
      char *path = g_build_filename (self->output, name, NULL);
      const char *earlier = g_hash_table_lookup (sources, path);

      g_ptr_array_add (self->outputs, path);
      if (g_str_equal (*input, FL_STANDARD_STREAM))
        return fl_cli_misuse (_ ("standard input has no name to use in a folder"));
      if (earlier)
        return fl_cli_misuse (_ ("“%s” and “%s” would both be written to “%s”"), earlier, *input, path);
      g_hash_table_insert (sources, path, *input);
    }
  return FL_EXIT_SUCCESS;
}

static FlExitStatus
complete_request (Request *self)
{
  if (!self->inputs)
    return fl_cli_misuse (_ ("name a file to read"));
  if (!self->output || !self->output[0])
    return fl_cli_misuse (_ ("name the file to write with -o"));
  if (self->page != ALL_PAGES && self->page < 1)
    return fl_cli_misuse (_ ("--page counts from 1"));
  if (!isfinite (self->options.scale) || self->options.scale <= 0)
    return fl_cli_misuse (_ ("--scale must be a number above 0"));
  if (self->options.fit < 0)
    return fl_cli_misuse (_ ("--fit must be a number above 0"));

  self->into_folder = g_str_has_suffix (self->output, G_DIR_SEPARATOR_S)
                      || (!fl_format_for_path (self->output) && !g_str_equal (self->output, FL_STANDARD_STREAM)
                          && (self->inputs[1] || g_file_test (self->output, G_FILE_TEST_IS_DIR)));
  if (self->inputs[1] && !self->into_folder)
    return fl_cli_misuse (_ ("with several inputs, -o must name a folder"));

  FlExitStatus status = choose_formats (self);

  if (status != FL_EXIT_SUCCESS)
    return status;
  if (self->into_folder)
    return name_outputs_in_folder (self);
  g_ptr_array_add (self->outputs, g_strdup (self->output));
  return FL_EXIT_SUCCESS;
}

/* Only a whole Flowline chart comes out of an export with nothing lost. */
static gboolean
check_overwrite (const Request *self, const char *input, const FlFormat *format, const char *output, GError **error)
{
  if (!fl_file_is_same (input, output) || g_str_equal (input, FL_STANDARD_STREAM)
      || (format == fl_format_native () && self->output_format == format && self->page == ALL_PAGES))
    return TRUE;
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
               _ ("%s: it would be overwritten by its own export, which holds less; name another output"), input);
  return FALSE;
}

static FlDocument *
choose_pages (const Request *self, const char *input, FlDocument *document, GError **error)
{
  if (self->page == ALL_PAGES)
    return fl_document_ref (document);

  guint n_pages = fl_document_count_pages (document);

  if ((guint) self->page <= n_pages)
    return fl_excerpt_page (fl_document_get_page (document, self->page - 1));
  g_set_error (
      error, FL_IO_ERROR, FL_IO_ERROR_INVALID,
      ngettext ("%s: there is no page %d, as it has %u page", "%s: there is no page %d, as it has %u pages", n_pages),
      input, self->page, n_pages);
  return NULL;
}

static gboolean
convert (const Request *self, const char *input, const char *output, GError **error)
{
  g_autoptr (FlNotes) notes = fl_notes_new ();
  const FlFormat *format = self->input_format;
  g_autoptr (FlDocument) whole = fl_file_read (input, &format, notes, NULL, error);

  if (!whole || !check_overwrite (self, input, format, output, error))
    return FALSE;

  g_autoptr (FlDocument) document = choose_pages (self, input, whole, error);

  if (!document)
    return FALSE;

  g_autoptr (GBytes) bytes = fl_format_write (self->output_format, document, &self->options, notes, NULL, error);

  if (!bytes)
    {
      g_prefix_error (error, "%s: ", input);
      return FALSE;
    }

  g_auto (GStrv) lines = fl_notes_list (notes);

  for (char **line = lines; !self->quiet && *line; line++)
    g_printerr (_ ("%s: note: %s\n"), input, *line);
  return fl_file_replace (output, bytes, error);
}

FlExitStatus
fl_cli_export (char **arguments)
{
  g_auto (Request) self = { .page = ALL_PAGES, .options.scale = 1, .outputs = g_ptr_array_new_with_free_func (g_free) };
  g_autoptr (GError) error = NULL;

  if (!parse_arguments (&self, arguments, &error))
    return fl_cli_misuse ("%s", error->message);

  FlExitStatus status = complete_request (&self);

  if (status != FL_EXIT_SUCCESS)
    return status;
  if (self.into_folder && g_mkdir_with_parents (self.output, ACCESSPERMS) != 0)
    {
      g_printerr ("flowline-cli: %s: %s\n", self.output, g_strerror (errno));
      return FL_EXIT_FAILURE;
    }

  /* One bad chart does not keep a documentation build from getting the others. */
  for (guint i = 0; self.inputs[i]; i++)
    if (!convert (&self, self.inputs[i], self.outputs->pdata[i], &error))
      {
        g_printerr ("flowline-cli: %s\n", error->message);
        g_clear_error (&error);
        status = FL_EXIT_FAILURE;
      }
  return status;
}
