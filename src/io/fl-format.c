#include "fl-format.h"

#include <glib/gi18n.h>
#include <string.h>

#include "dia/fl-dia.h"
#include "dot/fl-dot.h"
#include "drawio/fl-drawio.h"
#include "fl-embedded.h"
#include "fl-excerpt.h"
#include "fl-input.h"
#include "fl-validate.h"
#include "mermaid/fl-mermaid.h"
#include "native/fl-native.h"
#include "picture/fl-picture.h"

G_DEFINE_QUARK (fl_io_error, fl_io_error)

#define EXTENSIONS(...) \
  (const char *const[]) { __VA_ARGS__, NULL }

/* The native format comes first. Content is sniffed in this order. */
static const FlFormat formats[] = {
  { "flowline", N_ ("Flowline Chart"), "application/x-flowline", EXTENSIONS ("flowline"), .multi_page = TRUE,
    .sniff = fl_native_sniff, .read = fl_native_read, .write = fl_native_write },
  { "svg", N_ ("SVG Picture"), "image/svg+xml", EXTENSIONS ("svg"), .sniff = fl_embedded_sniff_svg,
    .read = fl_embedded_read_svg, .write = fl_svg_write, .is_picture = TRUE },
  { "png", N_ ("PNG Picture"), "image/png", EXTENSIONS ("png"), .sniff = fl_embedded_sniff_png,
    .read = fl_embedded_read_png, .write = fl_png_write, .is_picture = TRUE },
  { "pdf", N_ ("PDF Document"), "application/pdf", EXTENSIONS ("pdf"), .multi_page = TRUE, .write = fl_pdf_write,
    .is_picture = TRUE },
  { "drawio", N_ ("draw.io Diagram"), "application/vnd.jgraph.mxfile", EXTENSIONS ("drawio", "xml", "dio"),
    .multi_page = TRUE, .sniff = fl_drawio_sniff, .read = fl_drawio_read, .write = fl_drawio_write },
  { "dia", N_ ("Dia Diagram"), "application/x-dia-diagram", EXTENSIONS ("dia"), .sniff = fl_dia_sniff,
    .read = fl_dia_read },
  { "dot", N_ ("Graphviz Graph"), "text/vnd.graphviz", EXTENSIONS ("gv", "dot"), .multi_page = TRUE,
    .sniff = fl_dot_sniff, .read = fl_dot_read },
  { "mermaid", N_ ("Mermaid Flowchart"), "text/vnd.mermaid", EXTENSIONS ("mmd", "mermaid"), .sniff = fl_mermaid_sniff,
    .read = fl_mermaid_read, .write = fl_mermaid_write },
  { "markdown", N_ ("Markdown with Mermaid"), "text/markdown", EXTENSIONS ("md", "markdown", "mdx"), .multi_page = TRUE,
    .read = fl_mermaid_read },
};

const FlFormat *
fl_formats (guint *n_formats)
{
  *n_formats = G_N_ELEMENTS (formats);
  return formats;
}

const FlFormat *
fl_format_native (void)
{
  return &formats[0];
}

const FlFormat *
fl_format_find (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strcasecmp (formats[i].name, name) == 0)
      return &formats[i];
  return NULL;
}

const FlFormat *
fl_format_for_path (const char *path)
{
  const char *dot = strrchr (path, '.');

  for (guint i = 0; dot && i < G_N_ELEMENTS (formats); i++)
    for (const char *const *extension = formats[i].extensions; *extension; extension++)
      if (g_ascii_strcasecmp (*extension, dot + 1) == 0)
        return &formats[i];
  return NULL;
}

static const FlFormat *
recognise (const FlSource *source)
{
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i].sniff && formats[i].sniff (source->bytes))
      return &formats[i];
  return fl_format_for_path (source->name);
}

static FlDocument *
read_checked (const FlSource *source, const FlFormat **format, GError **error)
{
  g_autoptr (FlDocument) document = NULL;
  gsize size;

  fl_input_start (source->bytes, &size);
  if (size == 0)
    g_set_error_literal (error, FL_IO_ERROR, FL_IO_ERROR_INVALID, _ ("the file is empty"));
  else if (size > FL_MAX_FILE_BYTES)
    g_set_error (error, FL_IO_ERROR, FL_IO_ERROR_TOO_LARGE, _ ("the file is larger than the limit of %d MiB"),
                 FL_MAX_FILE_BYTES >> 20);
  else if (!(*format || (*format = recognise (source))) || !(*format)->read)
    g_set_error_literal (error, FL_IO_ERROR, FL_IO_ERROR_UNSUPPORTED,
                         _ ("this is not a kind of file that Flowline opens"));
  else
    document = (*format)->read (source, error);
  return document && fl_validate_document (document, error) ? g_steal_pointer (&document) : NULL;
}

FlDocument *
fl_format_read (const FlSource *source, const FlFormat **format, GError **error)
{
  FlDocument *document = read_checked (source, format, error);

  if (!document)
    {
      g_autofree char *name = g_filename_display_name (source->name);

      g_prefix_error (error, "%s: ", name);
    }
  return document;
}

static void
discard_routes (FlPage *page)
{
  g_autoptr (GPtrArray) items = fl_page_list (page);

  for (guint i = 0; i < items->len; i++)
    {
      FlItem draft = *(const FlItem *) items->pdata[i];

      if (fl_item_is_box (&draft))
        continue;
      draft.connector.route = (FlPolyline){ 0 };
      if (draft.connector.label.state == FL_LABEL_PLACED)
        draft.connector.label = (FlLabelPlace){ 0 };
      fl_page_put (page, &draft);
    }
}

GBytes *
fl_format_write (const FlFormat *format, FlDocument *document, const FlExportOptions *options, FlNotes *notes,
                 GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (format->write, NULL);

  g_autoptr (FlDocument) written =
      format->multi_page ? fl_document_ref (document) : fl_excerpt_page (fl_document_get_page (document, 0));
  g_autoptr (GPtrArray) scenes = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_scene_free);

  for (guint i = 0; i < fl_document_count_pages (written); i++)
    {
      FlPage *page = fl_document_get_page (written, i);

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      if (options->reroute)
        discard_routes (page);
      g_ptr_array_add (scenes, format->is_picture ? fl_scene_new_for_picture (page) : fl_scene_new (page));
    }

  FlExport job = { written, (FlScene **) scenes->pdata, *options, notes, cancellable };

  if (job.options.scale <= 0)
    job.options.scale = 1;
  return format->write (&job, error);
}
