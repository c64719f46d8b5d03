#include "fl-pickers.h"

#include <glib/gi18n.h>

#include "fl-commands.h"
#include "fl-picker.h"
#include "fl-preview.h"
#include "fl-widgets.h"

#define SHAPE_COLUMNS 4
#define TILE_WIDTH 52
#define TILE_HEIGHT 32
#define ROW_ICON_WIDTH 26
#define ROW_ICON_HEIGHT 18
#define MAX_LINK_TARGETS 30

static const FlTheme *
theme_of (FlWindow *window)
{
  return fl_scene_get_theme (fl_editor_get_scene (fl_window_get_editor (window)));
}

static GtkWidget *
shape_picture (FlWindow *window, const char *name, int width, int height)
{
  GtkWidget *preview = fl_preview_new (width, height);

  fl_preview_show_shape (FL_PREVIEW (preview), theme_of (window), name);
  return preview;
}

const char *
fl_shape_title (const char *name)
{
  const FlShape *shape = fl_shape_find (name);

  if (g_str_equal (name, FL_VERTICAL_LANE))
    return _ ("Vertical Swimlane");
  return shape ? fl_shape_get_title (shape) : NULL;
}

static void
on_drag_begin (GtkDragSource *source, GdkDrag *drag)
{
  /* The canvas shows the shape at its true size, so the pointer needs no icon. */
  g_autoptr (GdkPaintable) nothing = gdk_paintable_new_empty (1, 1);

  gtk_drag_source_set_icon (source, nothing, 0, 0);
  fl_popover_close_around (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (source)));
}

void
fl_shape_offer_drag (GtkWidget *widget, const char *name)
{
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (G_TYPE_STRING, name);
  GtkDragSource *source = gtk_drag_source_new ();

  gtk_drag_source_set_content (source, content);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (source), GTK_PHASE_CAPTURE);
  g_signal_connect (source, "drag-begin", G_CALLBACK (on_drag_begin), NULL);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (source));
}

/* Returns: (nullable): the tile, if the shape fits @query */
static GtkWidget *
offer_shape (FlPicker *picker, const char *query, FlWindow *window, const char *name)
{
  const char *title = fl_shape_title (name);
  g_autofree char *words = g_strjoin (" ", title, name, NULL);
  GtkWidget *tile, *label;

  if (!g_str_match_string (query, words, TRUE))
    return NULL;
  tile = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  label = g_object_new (GTK_TYPE_LABEL, "label", title, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, "width-chars", 11,
                        "max-width-chars", 11, NULL);
  gtk_widget_add_css_class (label, "caption");
  gtk_box_append (GTK_BOX (tile), shape_picture (window, name, TILE_WIDTH, TILE_HEIGHT));
  gtk_box_append (GTK_BOX (tile), label);
  fl_picker_add (picker, tile, title, g_variant_new_string (name));
  return tile;
}

static void
offer_shapes (FlPicker *picker, const char *query, FlWindow *window, FlShapeFlags holds, gboolean draggable)
{
  guint n_shapes;
  const FlShape *shapes = fl_shapes (&n_shapes);

  for (guint i = 0; i < n_shapes; i++)
    if ((shapes[i].flags & (FL_SHAPE_UNLISTED | FL_SHAPE_HOLDS)) == holds)
      {
        GtkWidget *tile = offer_shape (picker, query, window, shapes[i].name);

        if (tile && draggable)
          fl_shape_offer_drag (tile, shapes[i].name);
      }
}

static void
fill_for_adding (FlPicker *picker, const char *query, gpointer window)
{
  GtkWidget *tile;

  offer_shapes (picker, query, window, FL_SHAPE_HOLDS, TRUE);
  tile = offer_shape (picker, query, window, FL_VERTICAL_LANE);
  if (tile)
    fl_shape_offer_drag (tile, FL_VERTICAL_LANE);
  offer_shapes (picker, query, window, 0, TRUE);
}

static void
fill_with_steps (FlPicker *picker, const char *query, gpointer window)
{
  offer_shapes (picker, query, window, 0, FALSE);
}

GtkWidget *
fl_picker_new_for_adding (FlWindow *window)
{
  return fl_picker_new (_ ("Search shapes"), SHAPE_COLUMNS, "win.add-shape", fill_for_adding, window);
}

GtkWidget *
fl_picker_new_for_changing (FlWindow *window)
{
  return fl_picker_new (_ ("Search shapes"), SHAPE_COLUMNS, "win.shape", fill_with_steps, window);
}

GtkWidget *
fl_picker_new_for_ending (FlWindow *window)
{
  return fl_picker_new (_ ("Search shapes"), SHAPE_COLUMNS, "win.choose-shape", fill_with_steps, window);
}

static GtkWidget *
row_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                       "max-width-chars", 1, "hexpand", TRUE, NULL);
}

static void
fill_with_boxes (FlPicker *picker, const char *query, gpointer window)
{
  g_autoptr (GPtrArray) boxes = fl_editor_list_link_targets (fl_window_get_editor (window), query, MAX_LINK_TARGETS);

  for (guint i = 0; i < boxes->len; i++)
    {
      const FlItem *box = boxes->pdata[i];
      g_autofree char *text =
          g_strdup (fl_item_has_text (box) ? box->text.string : fl_shape_get_title (box->box.shape));
      GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);

      g_strdelimit (text, "\r\n\t", ' ');
      gtk_box_append (GTK_BOX (row), shape_picture (window, box->box.shape->name, ROW_ICON_WIDTH, ROW_ICON_HEIGHT));
      gtk_box_append (GTK_BOX (row), row_label (text));
      fl_picker_add (picker, row, text, g_variant_new_uint32 (box->id));
    }
}

GtkWidget *
fl_picker_new_for_linking (FlWindow *window)
{
  return fl_picker_new (_ ("Link to the box that says…"), 1, "win.link-to", fill_with_boxes, window);
}

static int
compare_families (const void *a, const void *b)
{
  return g_utf8_collate (pango_font_family_get_name (*(PangoFontFamily *const *) a),
                         pango_font_family_get_name (*(PangoFontFamily *const *) b));
}

static void
offer_font (FlPicker *picker, const char *query, const char *title, const char *family)
{
  if (g_str_match_string (query, title, TRUE))
    fl_picker_add (picker, row_label (title), title, g_variant_new_string (family));
}

static void
fill_with_fonts (FlPicker *picker, const char *query, gpointer window)
{
  g_autofree PangoFontFamily **families = NULL;
  int n_families;

  pango_context_list_families (gtk_widget_get_pango_context (window), &families, &n_families);
  qsort (families, n_families, sizeof *families, compare_families);
  offer_font (picker, query, _ ("Default Font"), "");
  for (int i = 0; i < n_families; i++)
    offer_font (picker, query, pango_font_family_get_name (families[i]), pango_font_family_get_name (families[i]));
}

GtkWidget *
fl_picker_new_for_fonts (FlWindow *window)
{
  return fl_picker_new (_ ("Search fonts"), 1, "win.font", fill_with_fonts, window);
}
