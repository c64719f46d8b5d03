#include <cairo-pdf.h>
#include <glib/gi18n.h>

#include "fl-cairo-bytes.h"
#include "fl-picture.h"

#define POINTS_PER_UNIT 0.75
/* Acrobat refuses a larger page, so a larger chart is scaled down. It loses nothing, being vectors. */
#define MAX_PAGE_POINTS 14400.0

static cairo_status_t
add_page (cairo_surface_t *surface, const FlExport *job, guint position)
{
  const char *name = fl_document_get_contents (job->document)->pages[position].name;
  FlRect frame = fl_picture_frame (job->scenes[position]);
  double scale =
      fmin (POINTS_PER_UNIT * fl_picture_scale (job, frame), MAX_PAGE_POINTS / fmax (frame.width, frame.height));

  cairo_pdf_surface_set_size (surface, frame.width * scale, frame.height * scale);
  if (name[0] && fl_document_count_pages (job->document) > 1)
    {
      g_autofree char *link = g_strdup_printf ("page=%u", position + 1);

      cairo_pdf_surface_add_outline (surface, CAIRO_PDF_OUTLINE_ROOT, name, link, 0);
    }

  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -frame.x, -frame.y);
  fl_picture_draw (job->scenes[position], frame, job->options.transparent, cr);
  cairo_show_page (cr);

  cairo_status_t status = cairo_status (cr);

  cairo_destroy (cr);
  return status;
}

GBytes *
fl_pdf_write (const FlExport *job, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (fl_cairo_append_bytes, bytes, 1, 1);
  cairo_status_t status = CAIRO_STATUS_SUCCESS;

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Flowline");
  for (guint i = 0;
       i < fl_document_count_pages (job->document) && !status && !g_cancellable_is_cancelled (job->cancellable); i++)
    status = add_page (surface, job, i);
  cairo_surface_finish (surface);
  status = status ? status : cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  if (g_cancellable_set_error_if_cancelled (job->cancellable, error))
    return NULL;
  if (status)
    {
      g_set_error (error, FL_IO_ERROR, FL_IO_ERROR_INVALID, _ ("The PDF could not be made: %s"),
                   cairo_status_to_string (status));
      return NULL;
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}
