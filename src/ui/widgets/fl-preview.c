#include "fl-preview.h"

#include "fl-commands.h"
#include "fl-render.h"

#define ICON_STROKE 1.25 /* on screen */
#define ICON_MAX_ASPECT 1.7
#define ICON_MAX_SCALE 0.5
#define ICON_TITLE_SHARE 0.26
#define LINE_ZOOM 1.33

struct _FlPreview
{
  GtkWidget parent_instance;
  int width, height;
  const FlTheme *theme;
  GPtrArray *items;
  FlRect area;
};

G_DEFINE_FINAL_TYPE (FlPreview, fl_preview, GTK_TYPE_WIDGET)

static void
fl_preview_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  FlPreview *self = FL_PREVIEW (widget);
  FlRenderOptions options = { .dark = adw_style_manager_get_dark (adw_style_manager_get_default ()) };
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  FlPoint centre = fl_rect_centre (self->area);
  double scale;
  cairo_t *cr;

  if (!self->items)
    return;
  scale = MIN (self->width / self->area.width, self->height / self->area.height);
  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -centre.x, -centre.y);
  for (guint i = 0; i < self->items->len; i++)
    fl_render_cairo_loose (self->theme, self->items->pdata[i], &options, cr);
  cairo_destroy (cr);
}

static void
fl_preview_finalize (GObject *object)
{
  g_clear_pointer (&FL_PREVIEW (object)->items, g_ptr_array_unref);
  G_OBJECT_CLASS (fl_preview_parent_class)->finalize (object);
}

static void
fl_preview_class_init (FlPreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_preview_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = fl_preview_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
fl_preview_init (FlPreview *self)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
fl_preview_new (int width, int height)
{
  FlPreview *self = g_object_new (FL_TYPE_PREVIEW, "width-request", width, "height-request", height, NULL);

  self->width = width;
  self->height = height;
  return GTK_WIDGET (self);
}

void
fl_preview_show (FlPreview *self, const FlTheme *theme, GPtrArray *items, FlRect area)
{
  g_clear_pointer (&self->items, g_ptr_array_unref);
  self->items = g_ptr_array_ref (items);
  self->theme = theme;
  self->area = area;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
add_item (GPtrArray *items, const FlItem *draft)
{
  g_ptr_array_add (items, (gpointer) fl_item_new (draft));
}

/* A shape at its usual size, but squat enough to be told apart when it is small. */
static FlItem
icon_draft (const FlTheme *theme, const FlShape *shape, gboolean vertical)
{
  FlItem draft = fl_box_draft (shape, (FlRect){ 0, 0, shape->width, shape->height });

  if (shape->flags & FL_SHAPE_TITLED)
    {
      double length = MIN (shape->width, shape->height * ICON_MAX_ASPECT);

      draft.box.bounds = vertical ? (FlRect){ 0, 0, shape->height, length } : (FlRect){ 0, 0, length, shape->height };
      draft.box.title_side = fl_shape_is (shape, "lane") && !vertical ? FL_SIDE_LEFT : FL_SIDE_TOP;
      draft.box.title_size = ICON_TITLE_SHARE * (fl_shape_is (shape, "lane") ? length : shape->height);
      draft.style = (FlStyle){ .set = FL_STYLE_STROKE, .stroke = theme->roles[FL_ROLE_JUNCTION].stroke };
    }
  else if (shape->role == FL_ROLE_BARE)
    {
      draft.box.bounds.width = draft.box.bounds.height * ICON_MAX_ASPECT;
      draft.text.string = "Aa";
      draft.style = (FlStyle){ .set = FL_STYLE_FONT_SIZE | FL_STYLE_WRAP, .font_size = shape->height };
    }
  else if (shape->width > 2 * shape->height)
    {
      draft.box.bounds.height *= 4 / 3.0;
      draft.box.bounds.width *= 0.8;
    }
  return draft;
}

void
fl_preview_show_shape (FlPreview *self, const FlTheme *theme, const char *name)
{
  g_autoptr (GPtrArray) items = fl_item_array_new ();
  gboolean vertical = g_str_equal (name, FL_VERTICAL_LANE);
  const FlShape *shape = fl_shape_find (vertical ? "lane" : name);
  FlRect area = { 0, 0, self->width, self->height };

  if (shape)
    {
      FlItem draft = icon_draft (theme, shape, vertical);
      FlRect bounds = draft.box.bounds;
      double fit =
          MIN ((self->width - 2 * ICON_STROKE) / bounds.width, (self->height - 2 * ICON_STROKE) / bounds.height);
      double scale = MIN (fit, ICON_MAX_SCALE);

      draft.style.set |= FL_STYLE_STROKE_WIDTH;
      draft.style.stroke_width = ICON_STROKE / scale;
      add_item (items, &draft);
      area = fl_rect_around (fl_rect_centre (bounds), self->width / scale, self->height / scale);
    }
  fl_preview_show (self, theme, items, area);
}

void
fl_preview_show_line (FlPreview *self, const FlStyle *style)
{
  g_autoptr (GPtrArray) items = fl_item_array_new ();
  FlRect area = { 0, 0, self->width / LINE_ZOOM, self->height / LINE_ZOOM };
  FlPoint points[] = { { 2, area.height / 2 }, { area.width - 2, area.height / 2 } };
  FlItem draft = fl_connector_draft ((FlEnd){ .point = points[0] }, (FlEnd){ .point = points[1] });

  if (style)
    {
      draft.connector.route = (FlPolyline){ points, G_N_ELEMENTS (points) };
      draft.style = (FlStyle){ .set = FL_STYLE_END_ARROW };
      fl_style_merge (&draft.style, style);
      add_item (items, &draft);
    }
  fl_preview_show (self, fl_theme_default (), items, area);
}

void
fl_preview_show_theme (FlPreview *self, const FlTheme *theme)
{
  static const struct
  {
    const char *shape;
    FlRect bounds;
  } samples[] = {
    { "terminator", { 2, 7, 26, 14 } },
    { "process", { 34, 5, 26, 18 } },
    { "decision", { 65, 3, 28, 22 } },
    { "data", { 96, 5, 28, 18 } },
  };
  g_autoptr (GPtrArray) items = fl_item_array_new ();

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      FlItem draft = fl_box_draft (fl_shape_find (samples[i].shape), samples[i].bounds);

      add_item (items, &draft);
    }
  fl_preview_show (self, theme, items, (FlRect){ 0, 0, 126, 28 });
}
