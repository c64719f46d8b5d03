/* Prints each page on one sheet, at its true size if it fits and smaller if it does not. */
#include <glib/gi18n.h>

#include "fl-filing-private.h"
#include "fl-job.h"
#include "fl-render.h"

#define POINTS_PER_PIXEL 0.75
#define MARGIN 18.0 /* in points, inside what the printer can reach */

/* Turns the sheet for a chart that is too wide for it, and would be larger sideways. */
static void
on_request_page_setup (GtkPrintOperation *operation, GtkPrintContext *context, int number, GtkPageSetup *setup,
                       FlDocument *document)
{
  g_autoptr (FlScene) scene = fl_scene_new (fl_document_get_page (document, number));
  FlRect bounds = fl_scene_bounds (scene);

  if (gtk_page_setup_get_orientation (setup) == GTK_PAGE_ORIENTATION_PORTRAIT && bounds.width > bounds.height
      && bounds.width * POINTS_PER_PIXEL > gtk_page_setup_get_page_width (setup, GTK_UNIT_POINTS) - 2 * MARGIN)
    gtk_page_setup_set_orientation (setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int number, FlDocument *document)
{
  g_autoptr (FlScene) scene = fl_scene_new (fl_document_get_page (document, number));
  FlRect bounds = fl_scene_bounds (scene);

  if (bounds.width <= 0 || bounds.height <= 0)
    return;

  g_autoptr (GPtrArray) items = fl_scene_query (scene, bounds);
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  double width = gtk_print_context_get_width (context), height = gtk_print_context_get_height (context);
  double fit = MIN ((width - 2 * MARGIN) / bounds.width, (height - 2 * MARGIN) / bounds.height);
  double scale = MIN (fit, POINTS_PER_PIXEL);

  cairo_translate (cr, width / 2, MARGIN);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -fl_rect_centre (bounds).x, -bounds.y);
  fl_render_cairo (scene, items, &(FlRenderOptions){ 0 }, cr);
}

void
fl_filing_print (FlFiling *self)
{
  static GtkPrintSettings *last_settings;

  fl_editor_finish (self->editor);

  /* The window handles events while it prints, so it may be edited or closed meanwhile. */
  g_autoptr (FlWindow) window = g_object_ref (self->window);
  FlDocument *document = fl_document_copy (fl_editor_get_document (self->editor));
  g_autoptr (GError) error = NULL;
  g_autoptr (GtkPrintOperation) operation = g_object_new (
      GTK_TYPE_PRINT_OPERATION, "job-name", fl_filing_get_name (self), "n-pages", fl_document_count_pages (document),
      "unit", GTK_UNIT_POINTS, "embed-page-setup", TRUE, "show-progress", TRUE, "print-settings", last_settings, NULL);

  gtk_print_operation_set_current_page (operation, fl_editor_get_page_position (self->editor));
  g_object_set_data_full (G_OBJECT (operation), "fl-document", document, (GDestroyNotify) fl_document_unref);
  g_signal_connect (operation, "request-page-setup", G_CALLBACK (on_request_page_setup), document);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), document);
  if (gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, GTK_WINDOW (window), &error)
      == GTK_PRINT_OPERATION_RESULT_APPLY)
    g_set_object (&last_settings, gtk_print_operation_get_print_settings (operation));
  else if (error)
    fl_job_report (window, _ ("Could Not Print the Chart"), error);
}
