/* Puts the tiles and the marks together, remaking only what has changed. */
#include <adwaita.h>

#include "fl-canvas-private.h"

/* In microseconds: a picture that took longer is stretched during a zoom, and painted again at rest. */
#define SLOW_PAINT 25000
/* A picture that takes longer still is finished in later frames, so that input gets its turn. */
#define PAINT_BUDGET 50000

FlLook
fl_canvas_get_look (FlCanvas *self)
{
  AdwStyleManager *styles = adw_style_manager_get_default ();
  GdkRGBA accent;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (self)), &accent);
  return (FlLook){
    .zoom = self->viewport.zoom,
    .scale = gtk_widget_get_scale_factor (GTK_WIDGET (self)),
    .dark = adw_style_manager_get_dark (styles),
    .high_contrast = adw_style_manager_get_high_contrast (styles),
    .grid = self->show_grid,
    .accent = (FlColor) (accent.red * 0xff) << 24 | (FlColor) (accent.green * 0xff) << 16
              | (FlColor) (accent.blue * 0xff) << 8 | 0xff,
  };
}

static void
set_layer (FlLayer *layer, GskRenderNode *node, const FlViewport *viewport)
{
  g_clear_pointer (&layer->node, gsk_render_node_unref);
  *layer = (FlLayer){ node, *viewport };
}

void
fl_canvas_forget_pictures (FlCanvas *self)
{
  set_layer (&self->picture, NULL, &(FlViewport){ 0 });
  set_layer (&self->overlay, NULL, &(FlViewport){ 0 });
  g_clear_pointer (&self->marks, g_array_unref);
  g_clear_pointer (&self->tiles, fl_tiles_free);
}

static void
paint_stretched (FlCanvas *self, GtkSnapshot *snapshot)
{
  const FlViewport *old = &self->picture.viewport;
  GdkRGBA paper = fl_screen_color (fl_look_background (&self->look));

  gtk_snapshot_append_color (snapshot, &paper, &GRAPHENE_RECT_INIT (0, 0, self->viewport.width, self->viewport.height));
  if (!self->picture.node)
    return;

  FlRect place = fl_viewport_rect_to_widget (&self->viewport, fl_viewport_visible (old));
  float scale = self->viewport.zoom / old->zoom;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (place.x, place.y));
  gtk_snapshot_scale (snapshot, scale, scale);
  gtk_snapshot_append_node (snapshot, self->picture.node);
  gtk_snapshot_restore (snapshot);
}

static gboolean
should_stretch (FlCanvas *self)
{
  const double max_stretch = 3;
  double stretch = self->picture.node ? self->viewport.zoom / self->picture.viewport.zoom : 1;

  return self->zooming && self->paint_time > SLOW_PAINT && stretch != 1 && stretch < max_stretch;
}

/* A cairo node, as the software renderer would download a texture again on every frame. */
static GskRenderNode *
wrap_image (cairo_surface_t *image, int scale)
{
  float size = (float) FL_TILE_SIZE / (float) scale;
  GskRenderNode *node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, size, size));
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_scale (cr, 1.0 / scale, 1.0 / scale);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}

static GskRenderNode *
render_tiles (const GPtrArray *tiles, GdkRectangle view, int scale)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  for (guint i = 0; i < tiles->len; i++)
    {
      FlTile *tile = tiles->pdata[i];

      if (!tile->node)
        tile->node = wrap_image (tile->image, scale);
      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) (tile->area.x - view.x) / scale,
                                                              (float) (tile->area.y - view.y) / scale));
      gtk_snapshot_append_node (snapshot, tile->node);
      gtk_snapshot_restore (snapshot);
    }
  return gtk_snapshot_free_to_node (snapshot);
}

static void
update_picture (FlCanvas *self)
{
  const FlViewport *viewport = &self->viewport;
  int scale = self->look.scale;
  gboolean is_whole = fl_tiles_count (self->tiles) == 0;
  gint64 start = g_get_monotonic_time ();
  GdkRectangle view = fl_rect_to_gdk ((FlRect){ viewport->scroll.x * scale, viewport->scroll.y * scale,
                                                viewport->width * scale, viewport->height * scale });
  g_autoptr (GPtrArray) tiles = fl_tiles_cover (self->tiles, view, start + PAINT_BUDGET);

  self->behind = !tiles;
  if (tiles)
    set_layer (&self->picture, render_tiles (tiles, view, scale), viewport);
  if (is_whole)
    self->paint_time = g_get_monotonic_time () - start;
}

void
fl_canvas_paint (FlCanvas *self, GtkSnapshot *snapshot)
{
  if (should_stretch (self))
    {
      paint_stretched (self, snapshot);
      return;
    }
  if (!self->tiles)
    self->tiles = fl_tiles_new (self->editor);
  self->look = fl_canvas_get_look (self);

  gboolean changed = fl_tiles_update (self->tiles, &self->look)
                     || !fl_viewport_equal (&self->viewport, &self->picture.viewport) || self->behind;

  if (changed)
    update_picture (self);
  if (self->behind)
    {
      paint_stretched (self, snapshot);
      fl_canvas_wake (self);
      return;
    }

  GArray *marks = fl_editor_list_marks (self->editor);

  if (changed || !fl_marks_equal (marks, self->marks))
    set_layer (&self->overlay,
               fl_marks_render (marks, fl_editor_get_scene (self->editor), &self->viewport, &self->look),
               &self->viewport);
  g_clear_pointer (&self->marks, g_array_unref);
  self->marks = marks;
  gtk_snapshot_append_node (snapshot, self->picture.node);
  if (self->overlay.node)
    gtk_snapshot_append_node (snapshot, self->overlay.node);
}
