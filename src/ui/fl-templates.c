#include "fl-templates.h"

#include <glib/gi18n.h>

#include "fl-application.h"
#include "fl-canvas.h"
#include "fl-commands.h"
#include "fl-format.h"
#include "fl-preview.h"
#include "fl-text.h"
#include "fl-widgets.h"

#define PREVIEW_WIDTH 300
#define PREVIEW_HEIGHT 170
#define PREVIEW_MARGIN 10
#define COLUMNS 2
#define DOCUMENT_KEY "fl-document"

static const struct
{
  const char *file, *title;
} templates[] = {
  { "basic-flow.flowline", N_ ("Basic Flow") },
  { "decision-tree.flowline", N_ ("Decision Tree") },
  { "approval.flowline", N_ ("Approval in Swimlanes") },
  { "data-pipeline.flowline", N_ ("Data Pipeline") },
};

/* The texts reach the catalogues through templates/texts.h. */
static void
translate (FlPage *page, const FlTheme *theme)
{
  g_autoptr (GPtrArray) items = fl_page_list (page);

  for (guint i = 0; i < items->len; i++)
    {
      FlItem draft = *(const FlItem *) items->pdata[i];

      if (!fl_item_has_text (&draft))
        continue;
      draft.text.string = _ (draft.text.string);
      if (fl_item_is_box (&draft))
        fl_text_fit_box (theme, &draft);
      fl_page_put (page, &draft);
    }
}

static FlDocument *
read_template (const char *file, const FlTheme *theme)
{
  g_autofree char *path = g_strconcat (FL_RESOURCE_PATH "/templates/", file, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);
  g_autoptr (GError) error = NULL;
  const FlFormat *format = fl_format_native ();
  FlDocument *document = fl_format_read (&(FlSource){ file, bytes }, &format, &error);

  g_assert_no_error (error);
  translate (fl_document_get_page (document, 0), theme);
  return document;
}

static void
use_template (GtkWidget *button, FlWindow *window)
{
  g_autoptr (FlDocument) document = fl_document_ref (g_object_get_data (G_OBJECT (button), DOCUMENT_KEY));
  FlEditor *editor;

  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (button)));
  if (fl_page_count (fl_editor_get_page (fl_window_get_editor (window))) > 0)
    {
      window = fl_window_new (gtk_window_get_application (GTK_WINDOW (window)), NULL);
      gtk_window_present (GTK_WINDOW (window));
    }
  editor = fl_window_get_editor (window);
  fl_editor_paste (editor, document, NULL);
  fl_editor_select (editor, FL_NO_ID);
  fl_canvas_zoom_to_fit (fl_window_get_canvas (window));
  gtk_widget_grab_focus (GTK_WIDGET (fl_window_get_canvas (window)));
}

static GtkWidget *
template_button (FlWindow *window, const char *file, const char *title)
{
  const FlTheme *theme = fl_scene_get_theme (fl_editor_get_scene (fl_window_get_editor (window)));
  FlDocument *document = read_template (file, theme);
  g_autoptr (FlScene) scene = fl_scene_new (fl_document_get_page (document, 0));
  g_autoptr (GPtrArray) items = fl_page_list (fl_scene_get_page (scene));
  GtkWidget *preview = fl_preview_new (PREVIEW_WIDTH, PREVIEW_HEIGHT),
            *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);

  fl_preview_show (FL_PREVIEW (preview), theme, items, fl_rect_inflate (fl_scene_bounds (scene), PREVIEW_MARGIN));
  gtk_box_append (GTK_BOX (box), preview);
  gtk_box_append (GTK_BOX (box), gtk_label_new (title));
  gtk_widget_add_css_class (button, "card");
  fl_widget_set_spoken_name (button, title);
  g_object_set_data_full (G_OBJECT (button), DOCUMENT_KEY, document, (GDestroyNotify) fl_document_unref);
  g_signal_connect_object (button, "clicked", G_CALLBACK (use_template), window, 0);
  return button;
}

void
fl_templates_present (FlWindow *window)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (FL_RESOURCE_PATH "/fl-templates.ui");
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));
  GtkGrid *grid = GTK_GRID (gtk_builder_get_object (builder, "grid"));

  for (guint i = 0; i < G_N_ELEMENTS (templates); i++)
    gtk_grid_attach (grid, template_button (window, templates[i].file, _ (templates[i].title)), i % COLUMNS,
                     i / COLUMNS, 1, 1);
  gtk_window_set_transient_for (dialog, GTK_WINDOW (window));
  gtk_window_set_focus (dialog, gtk_grid_get_child_at (grid, 0, 0));
  gtk_window_present (dialog);
}
