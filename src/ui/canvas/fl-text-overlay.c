#include <glib/gi18n.h>
#include <string.h>

#include "fl-render.h"
#include "fl-text-overlay.h"
#include "fl-typing.h"

/* A text view rounds glyphs and lines to whole pixels. Laid out this much larger and then scaled down, it breaks its
 * lines where the drawn text does, at any zoom. */
#define OVERSAMPLING 8.0

/* In screen pixels: smaller text is magnified while it is typed. */
#define MIN_READABLE_SIZE 9.0

struct _FlTextOverlay
{
  GtkTextView parent_instance;
  FlEditor *editor; /* nullable */
  GtkCssProvider *css;
  char *css_text;
  const FlItem *styled; /* nullable: the item as it was when the tags were made */
  gboolean dark;
};

G_DEFINE_FINAL_TYPE (FlTextOverlay, fl_text_overlay, GTK_TYPE_TEXT_VIEW)

static GtkTextBuffer *
buffer_of (FlTextOverlay *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
}

static const FlItem *
typed_item (FlTextOverlay *self)
{
  return self->editor ? fl_editor_get_typing (self->editor) : NULL;
}

static guint
byte_at (FlTextOverlay *self, const GtkTextIter *iter)
{
  const char *text = typed_item (self)->text.string;

  return g_utf8_offset_to_pointer (text, gtk_text_iter_get_offset (iter)) - text;
}

static void
on_insert (GtkTextBuffer *buffer, GtkTextIter *at, const char *text, int length, FlTextOverlay *self)
{
  g_autofree char *typed = g_strndup (text, length);

  if (typed_item (self) && !fl_editor_type (self->editor, byte_at (self, at), byte_at (self, at), typed))
    g_signal_stop_emission_by_name (buffer, "insert-text");
}

static void
on_delete (GtkTextBuffer *buffer, GtkTextIter *start, GtkTextIter *end, FlTextOverlay *self)
{
  if (typed_item (self))
    fl_editor_type (self->editor, byte_at (self, start), byte_at (self, end), "");
}

static void
on_mark_set (GtkTextBuffer *buffer, GtkTextIter *at, GtkTextMark *mark, FlTextOverlay *self)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_selection_bounds (buffer, &start, &end);
  if (typed_item (self))
    fl_editor_set_typing_range (self->editor, byte_at (self, &start), byte_at (self, &end));
}

void
fl_text_overlay_attach (FlTextOverlay *self, FlEditor *editor)
{
  GtkTextBuffer *buffer = buffer_of (self);
  GtkTextIter start, end;

  g_clear_object (&self->editor);
  g_clear_pointer (&self->styled, fl_item_unref);
  gtk_text_view_reset_im_context (GTK_TEXT_VIEW (self));
  gtk_text_buffer_set_text (buffer, editor ? fl_editor_get_typing (editor)->text.string : "", -1);
  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_select_range (buffer, &end, &start);
  g_set_object (&self->editor, editor);
}

gboolean
fl_text_overlay_is_attached (FlTextOverlay *self)
{
  return self->editor != NULL;
}

static FlColor
on_screen (const FlTextOverlay *self, FlColor color)
{
  return self->dark ? fl_render_darken (color) : color;
}

static void
add_tag (FlTextOverlay *self, const char *text, const FlSpan *span)
{
  const FlStyle *style = &span->style;
  g_autoptr (PangoFontDescription) font = fl_text_font (style);
  GdkRGBA color = fl_screen_color (on_screen (self, style->text_color));
  GtkTextBuffer *buffer = buffer_of (self);
  GtkTextIter start, end;

  pango_font_description_set_absolute_size (font, style->font_size * OVERSAMPLING * PANGO_SCALE);
  gtk_text_buffer_get_iter_at_offset (buffer, &start, (int) g_utf8_strlen (text, span->start));
  gtk_text_buffer_get_iter_at_offset (buffer, &end, (int) g_utf8_strlen (text, span->end));
  gtk_text_buffer_apply_tag (
      buffer,
      gtk_text_buffer_create_tag (buffer, NULL, "font-desc", font, "foreground-rgba", &color, "underline",
                                  style->underline ? PANGO_UNDERLINE_SINGLE : PANGO_UNDERLINE_NONE, "strikethrough",
                                  style->strike, NULL),
      &start, &end);
}

static void
list_tag (GtkTextTag *tag, gpointer tags)
{
  g_ptr_array_add (tags, tag);
}

static void
make_tags (FlTextOverlay *self, const FlText *text, const FlStyle *style)
{
  GtkTextTagTable *table = gtk_text_buffer_get_tag_table (buffer_of (self));
  g_autoptr (GPtrArray) old = g_ptr_array_new ();

  gtk_text_tag_table_foreach (table, list_tag, old);
  for (guint i = 0; i < old->len; i++)
    gtk_text_tag_table_remove (table, old->pdata[i]);
  add_tag (self, text->string, &(FlSpan){ 0, strlen (text->string), *style });
  for (guint i = 0; i < text->n_spans; i++)
    {
      FlSpan span = { text->spans[i].start, text->spans[i].end, *style };

      fl_style_merge (&span.style, &text->spans[i].style);
      add_tag (self, text->string, &span);
    }
}

/* Screen pixels to a unit. */
static double
magnification (const FlViewport *viewport, const FlStyle *style)
{
  return MAX (viewport->zoom, MIN_READABLE_SIZE / style->font_size);
}

/* Tags cannot reach the cursor in an empty text, nor the background. */
static void
load_css (FlTextOverlay *self, const FlItem *item, const FlStyle *style, gboolean covers)
{
  FlColor paper = fl_item_is_box (item) && style->text_place == FL_TEXT_INSIDE && fl_color_alpha (style->fill)
                      ? style->fill
                      : FL_COLOR_WHITE;
  char ink[FL_COLOR_TEXT_SIZE], background[FL_COLOR_TEXT_SIZE];
  g_autofree char *css =
      g_strdup_printf ("textview { font-size: %ldpx; color: %s; caret-color: currentColor; background: %s; }",
                       lround (style->font_size * OVERSAMPLING),
                       fl_color_format (fl_color_with_alpha (on_screen (self, style->text_color), 0xff), ink),
                       fl_color_format (covers ? on_screen (self, paper) : FL_COLOR_NONE, background));

  if (g_strcmp0 (css, self->css_text) == 0)
    return;
  gtk_css_provider_load_from_data (self->css, css, -1);
  g_free (self->css_text);
  self->css_text = g_steal_pointer (&css);
}

static FlStyle
style_of (FlTextOverlay *self, const FlItem *item)
{
  return fl_theme_resolve (fl_scene_get_theme (fl_editor_get_scene (self->editor)), item);
}

void
fl_text_overlay_update (FlTextOverlay *self, const FlViewport *viewport, gboolean dark)
{
  static const GtkJustification justifications[] = {
    [FL_ALIGN_CENTRE] = GTK_JUSTIFY_CENTER, [FL_ALIGN_LEFT] = GTK_JUSTIFY_LEFT, [FL_ALIGN_RIGHT] = GTK_JUSTIFY_RIGHT
  };
  const FlItem *item = typed_item (self);

  if (!item)
    return;

  FlStyle style = style_of (self, item);
  gboolean is_current = item == self->styled && dark == self->dark;

  self->dark = dark;
  load_css (self, item, &style,
            magnification (viewport, &style) > viewport->zoom || (!fl_item_is_box (item) && !fl_item_has_text (item)));
  if (is_current)
    return;
  g_clear_pointer (&self->styled, fl_item_unref);
  self->styled = fl_item_ref (item);
  gtk_text_view_set_justification (GTK_TEXT_VIEW (self), justifications[style.align]);
  gtk_text_view_set_wrap_mode (GTK_TEXT_VIEW (self), style.wrap ? GTK_WRAP_WORD : GTK_WRAP_NONE);
  make_tags (self, &item->text, &style);
}

/* The part of the page that the view covers, before it is turned. */
static FlRect
find_frame (const FlItem *item, const FlStyle *style, const FlTextBlock *block)
{
  static const double anchors[] = { [FL_ALIGN_CENTRE] = 0.5, [FL_ALIGN_LEFT] = 0, [FL_ALIGN_RIGHT] = 1 };
  gboolean fills_area = pango_layout_is_wrapped (block->layout) || (style->wrap && fl_item_is_box (item));
  double width = fills_area ? MAX (block->area.width, block->bounds.width) : block->bounds.width + style->font_size;
  double anchor = pango_layout_get_direction (block->layout, 0) == PANGO_DIRECTION_RTL ? 1 - anchors[style->align]
                                                                                       : anchors[style->align];

  return (FlRect){ block->bounds.x - (width - block->bounds.width) * anchor, block->bounds.y, width,
                   block->bounds.height };
}

void
fl_text_overlay_place (FlTextOverlay *self, const FlViewport *viewport)
{
  const FlItem *item = typed_item (self);

  if (!item)
    return;

  FlStyle style = style_of (self, item);
  FlTextBlock block = fl_scene_text (fl_editor_get_scene (self->editor), item);
  FlRect frame = find_frame (item, &style, &block);
  FlPoint pivot = fl_viewport_to_widget (viewport, block.pivot);
  float scale = magnification (viewport, &style) / OVERSAMPLING;
  GskTransform *transform = gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (pivot.x, pivot.y));
  GtkRequisition least;

  transform = gsk_transform_scale (gsk_transform_rotate (transform, block.rotation), scale, scale);
  transform = gsk_transform_translate (transform, &GRAPHENE_POINT_INIT ((frame.x - block.pivot.x) * OVERSAMPLING,
                                                                        (frame.y - block.pivot.y) * OVERSAMPLING));

  /* Text that an input method is still composing is not in the item yet, and may need another line. */
  gtk_widget_get_preferred_size (GTK_WIDGET (self), &least, NULL);
  gtk_widget_allocate (GTK_WIDGET (self), (int) ceil (frame.width * OVERSAMPLING) + 1,
                       MAX ((int) ceil ((frame.height + 1) * OVERSAMPLING), least.height), -1, transform);
}

static void
fl_text_overlay_dispose (GObject *object)
{
  FlTextOverlay *self = FL_TEXT_OVERLAY (object);

  g_clear_object (&self->editor);
  g_clear_object (&self->css);
  g_clear_pointer (&self->css_text, g_free);
  g_clear_pointer (&self->styled, fl_item_unref);
  G_OBJECT_CLASS (fl_text_overlay_parent_class)->dispose (object);
}

static void
fl_text_overlay_class_init (FlTextOverlayClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = fl_text_overlay_dispose;
}

static void
fl_text_overlay_init (FlTextOverlay *self)
{
  GtkTextBuffer *buffer = buffer_of (self);

  self->css = gtk_css_provider_new ();
  gtk_style_context_add_provider (gtk_widget_get_style_context (GTK_WIDGET (self)), GTK_STYLE_PROVIDER (self->css),
                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Text of the Selection"),
                                  -1);
  /* As in the drawn text, the words decide the direction and the window does not. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_text_view_set_accepts_tab (GTK_TEXT_VIEW (self), FALSE);
  gtk_text_buffer_set_enable_undo (buffer, FALSE);
  g_signal_connect_object (buffer, "insert-text", G_CALLBACK (on_insert), self, 0);
  g_signal_connect_object (buffer, "delete-range", G_CALLBACK (on_delete), self, 0);
  g_signal_connect_object (buffer, "mark-set", G_CALLBACK (on_mark_set), self, 0);
}
