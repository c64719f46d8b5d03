#include <glib/gi18n.h>

#include "fl-minimap.h"
#include "fl-render.h"
#include "fl-viewport.h"

#define WIDTH 176
#define HEIGHT 120
#define PADDING 8
#define MAX_SCALE 0.15
#define VIEW_ALPHA 0x20
#define LINE_ALPHA 0x70

struct _FlMinimap
{
  GtkWidget parent_instance;
  GskRenderNode *picture; /* nullable */
  FlViewport map;
  FlRect chart, visible;
  FlColor accent;
  GtkGesture *drag;
};

G_DEFINE_FINAL_TYPE (FlMinimap, fl_minimap, GTK_TYPE_WIDGET)

static guint moved_signal;

static FlRect
measure_chart (const GPtrArray *items)
{
  FlRect all = FL_RECT_NONE;

  for (guint i = 0; i < items->len; i++)
    all = fl_rect_union (all, fl_item_extents (items->pdata[i]));
  return all;
}

static FlViewport
fit_map (FlRect all)
{
  double scale =
      MIN (MAX_SCALE, MIN ((WIDTH - 2 * PADDING) / MAX (all.width, 1), (HEIGHT - 2 * PADDING) / MAX (all.height, 1)));
  FlPoint centre = fl_rect_centre (all);

  return (FlViewport){ scale, { centre.x * scale - WIDTH / 2.0, centre.y * scale - HEIGHT / 2.0 }, WIDTH, HEIGHT };
}

/* Whole pixels need no smoothing, which keeps many thousands of them quick. */
static void
fill_area (cairo_t *cr, const FlViewport *map, FlRect area, FlColor color)
{
  FlRect rect = fl_viewport_rect_to_widget (map, area);
  double size = MAX (rect.width, rect.height);

  /* What is hardly a pixel only tints it, or a large chart would be one dark blot. */
  fl_render_set_color (cr, fl_color_with_alpha (color, (guint) ceil (fl_color_alpha (color) * MIN (size / 2, 1))));
  cairo_rectangle (cr, round (rect.x), round (rect.y), MAX (round (rect.width), 1), MAX (round (rect.height), 1));
  cairo_fill (cr);
}

static void
paint_item (cairo_t *cr, const FlViewport *map, const FlItem *item, FlColor color)
{
  gboolean is_solid = fl_item_is_box (item) && !fl_item_shape_has (item, FL_SHAPE_HOLDS);

  if (!is_solid)
    color = fl_color_with_alpha (color, fl_color_alpha (color) * LINE_ALPHA / 0xff);
  if (fl_item_is_box (item))
    fill_area (cr, map, fl_box_extents (item), color);
  for (guint i = 0; !fl_item_is_box (item) && i + 1 < item->connector.route.n_points; i++)
    {
      FlRect segment = fl_rect_between (item->connector.route.points[i], item->connector.route.points[i + 1]);

      if (MIN (segment.width, segment.height) < FL_EPSILON && MAX (segment.width, segment.height) * map->zoom >= 2)
        fill_area (cr, map, segment, color);
    }
}

void
fl_minimap_paint (FlMinimap *self, FlScene *scene, const FlLook *look)
{
  g_autoptr (GPtrArray) items = fl_page_list (fl_scene_get_page (scene));
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH * look->scale, HEIGHT * look->scale);

  cairo_surface_set_device_scale (image, look->scale, look->scale);

  cairo_t *cr = cairo_create (image);

  self->chart = measure_chart (items);
  self->map = fit_map (self->chart);
  self->accent = look->accent;
  for (guint i = 0; i < items->len; i++)
    {
      FlColor color = fl_theme_resolve (fl_scene_get_theme (scene), items->pdata[i]).stroke;

      paint_item (cr, &self->map, items->pdata[i], look->dark ? fl_render_darken (color) : color);
    }
  cairo_destroy (cr);
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  self->picture = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, WIDTH, HEIGHT));
  cr = gsk_cairo_node_get_draw_context (self->picture);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
fl_minimap_set_visible_area (FlMinimap *self, FlRect area)
{
  if (fl_rect_equal (area, self->visible))
    return;
  self->visible = area;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
fl_minimap_is_useful (FlMinimap *self)
{
  return self->picture && !fl_rect_is_none (self->chart)
         && (gtk_gesture_is_active (self->drag) || !fl_rect_holds (self->visible, self->chart));
}

static void
fl_minimap_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  FlMinimap *self = FL_MINIMAP (widget);

  if (!self->picture)
    return;

  GdkRectangle view =
      fl_rect_to_gdk (fl_viewport_clamp (&self->map, fl_viewport_rect_to_widget (&self->map, self->visible), 1));
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (view.x, view.y, MAX (view.width, 3), MAX (view.height, 3));
  GdkRGBA edge = fl_screen_color (self->accent),
          tint = fl_screen_color (fl_color_with_alpha (self->accent, VIEW_ALPHA));

  gtk_snapshot_append_node (snapshot, self->picture);
  gtk_snapshot_append_color (snapshot, &tint, &bounds);
  gtk_snapshot_append_border (snapshot, &(GskRoundedRect){ bounds }, (float[]){ 1, 1, 1, 1 },
                              (GdkRGBA[]){ edge, edge, edge, edge });
}

static void
on_drag (GtkGestureDrag *gesture, double unused_x, double unused_y, FlMinimap *self)
{
  FlPoint at;

  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  if (!self->picture
      || !gtk_gesture_get_point (GTK_GESTURE (gesture),
                                 gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture)), &at.x, &at.y))
    return;
  at = fl_viewport_to_page (&self->map, (FlPoint){ CLAMP (at.x, 0, WIDTH), CLAMP (at.y, 0, HEIGHT) });
  g_signal_emit (self, moved_signal, 0, &at);
}

static void
fl_minimap_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                    int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? WIDTH : HEIGHT;
}

static void
fl_minimap_finalize (GObject *object)
{
  g_clear_pointer (&FL_MINIMAP (object)->picture, gsk_render_node_unref);
  G_OBJECT_CLASS (fl_minimap_parent_class)->finalize (object);
}

static void
fl_minimap_class_init (FlMinimapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_minimap_finalize;
  widget_class->snapshot = fl_minimap_snapshot;
  widget_class->measure = fl_minimap_measure;
  gtk_widget_class_set_css_name (widget_class, "minimap");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  moved_signal =
      g_signal_new ("moved", FL_TYPE_MINIMAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
fl_minimap_init (FlMinimap *self)
{
  self->drag = gtk_gesture_drag_new ();
  g_signal_connect (self->drag, "drag-begin", G_CALLBACK (on_drag), self);
  g_signal_connect (self->drag, "drag-update", G_CALLBACK (on_drag), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (self->drag));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "default");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Minimap"), -1);
}
