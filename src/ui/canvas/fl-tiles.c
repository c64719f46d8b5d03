#include "fl-tiles.h"
#include "fl-input.h"
#include "fl-render.h"
#include "fl-typing.h"
#include "fl-viewport.h"

/* In screen pixels. */
#define SELECTION_WIDTH 2.0
#define HALO_WIDTH 7.0
#define RING_MARGIN 3.0
#define GROUP_MARGIN 5.0
#define OVERPAINT 9.0 /* how far a highlight or a smoothed edge can reach past what the scene knows of */
#define MIN_DOT_SPACING 14.0

/* Below this zoom a selection is shown as plain patches, which are far quicker to paint. */
#define PATCH_ZOOM 0.2

#define HALO_ALPHA 0x50
#define PATCH_ALPHA 0x90

struct _FlTiles
{
  FlEditor *editor;
  FlLook look;
  GHashTable *tiles; /* a key to its tile */
  GArray *damage;
};

gboolean
fl_look_equal (const FlLook *a, const FlLook *b)
{
  return a->zoom == b->zoom && a->scale == b->scale && a->dark == b->dark && a->high_contrast == b->high_contrast
         && a->grid == b->grid && a->accent == b->accent;
}

FlColor
fl_look_background (const FlLook *look)
{
  return look->dark ? fl_render_darken (FL_COLOR_WHITE) : FL_COLOR_WHITE;
}

static void
tile_free (gpointer data)
{
  FlTile *tile = data;

  g_clear_pointer (&tile->node, gsk_render_node_unref);
  cairo_surface_destroy (tile->image);
  g_free (tile);
}

/* GLib's own hash of 64 bits can ignore the upper half. */
static guint
hash_key (gconstpointer key)
{
  const guint64 golden_ratio = 0x9e3779b97f4a7c15;

  return (guint) (*(const guint64 *) key * golden_ratio >> 32);
}

FlTiles *
fl_tiles_new (FlEditor *editor)
{
  FlTiles *self = g_new0 (FlTiles, 1);

  self->editor = g_object_ref (editor);
  self->tiles = g_hash_table_new_full (hash_key, g_int64_equal, NULL, tile_free);
  self->damage = g_array_new (FALSE, FALSE, sizeof (FlRect));
  return self;
}

void
fl_tiles_free (FlTiles *self)
{
  g_object_unref (self->editor);
  g_hash_table_unref (self->tiles);
  g_array_unref (self->damage);
  g_free (self);
}

guint
fl_tiles_count (const FlTiles *self)
{
  return g_hash_table_size (self->tiles);
}

static double
pixels_per_unit (const FlTiles *self)
{
  return self->look.zoom * self->look.scale;
}

static FlRect
page_area (const FlTiles *self, GdkRectangle area)
{
  double factor = pixels_per_unit (self);

  return fl_rect_inflate ((FlRect){ area.x / factor, area.y / factor, area.width / factor, area.height / factor },
                          OVERPAINT / self->look.zoom);
}

static void
damage_tile (gpointer key, gpointer value, gpointer data)
{
  const FlTiles *self = data;
  FlTile *tile = value;
  FlRect reach = page_area (self, tile->area), damaged = FL_RECT_NONE;
  double factor = pixels_per_unit (self);

  for (guint i = 0; i < self->damage->len; i++)
    if (fl_rect_meets (reach, g_array_index (self->damage, FlRect, i)))
      damaged = fl_rect_union (damaged, g_array_index (self->damage, FlRect, i));
  if (fl_rect_is_none (damaged))
    return;
  damaged = fl_rect_inflate (damaged, OVERPAINT / self->look.zoom);

  int left = (int) MAX (floor (damaged.x * factor), tile->area.x),
      top = (int) MAX (floor (damaged.y * factor), tile->area.y);
  int right = (int) MIN (ceil (fl_rect_right (damaged) * factor), tile->area.x + FL_TILE_SIZE);
  int bottom = (int) MIN (ceil (fl_rect_bottom (damaged) * factor), tile->area.y + FL_TILE_SIZE);
  GdkRectangle dirty = { left, top, right - left, bottom - top };

  if (dirty.width <= 0 || dirty.height <= 0)
    return;
  if (tile->dirty.width > 0)
    gdk_rectangle_union (&dirty, &tile->dirty, &dirty);
  tile->dirty = dirty;
}

gboolean
fl_tiles_update (FlTiles *self, const FlLook *look)
{
  g_array_set_size (self->damage, 0);
  if (!fl_editor_take_damage (self->editor, self->damage) || !fl_look_equal (look, &self->look))
    {
      self->look = *look;
      g_hash_table_remove_all (self->tiles);
      return TRUE;
    }
  g_hash_table_foreach (self->tiles, damage_tile, self);
  return self->damage->len > 0;
}

static void
paint_grid (const FlTiles *self, cairo_t *cr, GdkRectangle area)
{
  const FlLook *look = &self->look;
  double spacing = 2 * FL_GRID_STEP * look->zoom;
  int size = look->scale;

  while (spacing < MIN_DOT_SPACING)
    spacing *= 2;
  spacing *= look->scale;
  for (int row = (int) floor (area.y / spacing); row * spacing < area.y + area.height + size; row++)
    for (int column = (int) floor (area.x / spacing); column * spacing < area.x + area.width + size; column++)
      cairo_rectangle (cr, round (column * spacing) - size, round (row * spacing) - size, size, size);
  fl_render_set_color (cr, (look->dark ? 0xffffff00 : 0) | (look->high_contrast ? 0x90 : 0x40));
  cairo_fill (cr);
}

static void
trace_rect (cairo_t *cr, FlRect rect)
{
  cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
}

void
fl_trace_item (cairo_t *cr, FlScene *scene, const FlItem *item)
{
  if (fl_item_is_box (item))
    {
      g_auto (FlFigure) figure = FL_FIGURE_INIT;

      fl_box_figure (item, &figure);
      fl_render_append_path (cr, &figure.outline);
      return;
    }

  FlStyle style = fl_theme_resolve (fl_scene_get_theme (scene), item);
  g_auto (FlStroke) stroke = FL_STROKE_INIT;

  fl_scene_stroke (scene, item, &style, &stroke);
  fl_render_append_path (cr, &stroke.line);
}

static void
paint_patch (const FlTiles *self, cairo_t *cr, const FlItem *item)
{
  double margin = 1 / self->look.zoom;

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  fl_render_set_color (
      cr, fl_color_with_alpha (self->look.accent, fl_item_shape_has (item, FL_SHAPE_HOLDS) ? HALO_ALPHA : PATCH_ALPHA));
  if (fl_item_is_box (item))
    trace_rect (cr, fl_rect_inflate (fl_box_extents (item), margin));
  for (guint i = 0; !fl_item_is_box (item) && i + 1 < item->connector.route.n_points; i++)
    {
      FlRect segment = fl_rect_between (item->connector.route.points[i], item->connector.route.points[i + 1]);

      if (MIN (segment.width, segment.height) < FL_EPSILON)
        trace_rect (cr, fl_rect_inflate (segment, margin / 2));
    }
  cairo_fill (cr);
}

/* Outside the box's own line, which stays in sight while it is being styled. */
static void
trace_ring (cairo_t *cr, FlScene *scene, const FlItem *box, double margin)
{
  FlStyle style = fl_theme_resolve (fl_scene_get_theme (scene), box);
  FlItem ring = *box;

  margin += style.stroke_width / 2;
  ring.box.bounds = fl_rect_inflate (box->box.bounds, margin);
  ring.style = (FlStyle){ FL_STYLE_RADIUS, .radius = style.radius > 0 ? style.radius + margin : 0 };
  fl_trace_item (cr, scene, &ring);
}

static void
paint_highlight (const FlTiles *self, cairo_t *cr, const FlItem *item)
{
  const FlLook *look = &self->look;
  const double dashes[] = { 5 / look->zoom, 4 / look->zoom };
  gboolean is_box = fl_item_is_box (item), is_group = is_box && fl_shape_is (item->box.shape, "group");

  if (is_group)
    trace_rect (cr, fl_rect_inflate (item->box.bounds, GROUP_MARGIN / look->zoom));
  else if (is_box)
    trace_ring (cr, fl_editor_get_scene (self->editor), item, RING_MARGIN / look->zoom);
  else
    fl_trace_item (cr, fl_editor_get_scene (self->editor), item);
  fl_render_set_color (cr, is_box ? look->accent
                                  : fl_color_with_alpha (look->accent, look->high_contrast ? PATCH_ALPHA : HALO_ALPHA));
  cairo_set_line_width (cr, (is_box ? SELECTION_WIDTH + look->high_contrast : HALO_WIDTH) / look->zoom);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash (cr, dashes, is_group || item->locked ? G_N_ELEMENTS (dashes) : 0, 0);
  cairo_stroke (cr);
}

static void
paint_items (const FlTiles *self, cairo_t *cr, FlRect area)
{
  FlScene *scene = fl_editor_get_scene (self->editor);
  const FlItem *typed = fl_editor_get_typing (self->editor);
  g_autoptr (GPtrArray) items = fl_scene_query (scene, area);

  cairo_save (cr);
  fl_render_cairo (scene, items,
                   &(FlRenderOptions){
                       .dark = self->look.dark, .hidden_text = typed ? typed->id : FL_NO_ID, .zoom = self->look.zoom },
                   cr);
  cairo_restore (cr);
  for (guint i = 0; i < items->len; i++)
    {
      const FlItem *item = items->pdata[i];

      if (fl_editor_is_selected (self->editor, item->id))
        (self->look.zoom < PATCH_ZOOM ? paint_patch : paint_highlight) (self, cr, item);
    }
}

static void
repaint (const FlTiles *self, FlTile *tile)
{
  cairo_t *cr = cairo_create (tile->image);

  cairo_rectangle (cr, tile->dirty.x - tile->area.x, tile->dirty.y - tile->area.y, tile->dirty.width,
                   tile->dirty.height);
  cairo_clip (cr);
  fl_render_set_color (cr, fl_look_background (&self->look));
  cairo_paint (cr);
  cairo_translate (cr, -tile->area.x, -tile->area.y);
  if (self->look.grid)
    paint_grid (self, cr, tile->dirty);
  cairo_scale (cr, pixels_per_unit (self), pixels_per_unit (self));
  paint_items (self, cr, page_area (self, tile->dirty));
  cairo_destroy (cr);
  tile->dirty = (GdkRectangle){ 0 };
  g_clear_pointer (&tile->node, gsk_render_node_unref);
}

static gint64
key_of (int column, int row)
{
  return (gint64) ((guint64) (guint32) row << 32 | (guint32) column);
}

static FlTile *
add_tile (FlTiles *self, int column, int row)
{
  GdkRectangle area = { column * FL_TILE_SIZE, row * FL_TILE_SIZE, FL_TILE_SIZE, FL_TILE_SIZE };
  FlTile *tile = g_new (FlTile, 1);

  *tile = (FlTile){ key_of (column, row), area, area,
                    cairo_image_surface_create (CAIRO_FORMAT_RGB24, FL_TILE_SIZE, FL_TILE_SIZE) };
  g_hash_table_insert (self->tiles, &tile->key, tile);
  return tile;
}

static gboolean
is_outside (gpointer key, gpointer tile, gpointer area)
{
  return !gdk_rectangle_intersect (&((FlTile *) tile)->area, area, NULL);
}

static int
tile_of (int pixel)
{
  return (int) floor ((double) pixel / FL_TILE_SIZE);
}

GPtrArray *
fl_tiles_cover (FlTiles *self, GdkRectangle view, gint64 deadline)
{
  GdkRectangle kept = { view.x - FL_TILE_SIZE / 2, view.y - FL_TILE_SIZE / 2, view.width + FL_TILE_SIZE,
                        view.height + FL_TILE_SIZE };
  g_autoptr (GPtrArray) tiles = g_ptr_array_new ();
  guint n_added = 0;

  g_hash_table_foreach_remove (self->tiles, is_outside, &kept);
  for (int row = tile_of (view.y); row <= tile_of (view.y + view.height - 1); row++)
    for (int column = tile_of (view.x); column <= tile_of (view.x + view.width - 1); column++)
      {
        FlTile *tile = g_hash_table_lookup (self->tiles, &(gint64){ key_of (column, row) });

        if (!tile && n_added++ > 0 && g_get_monotonic_time () > deadline)
          return NULL;
        if (!tile)
          tile = add_tile (self, column, row);
        if (tile->dirty.width > 0)
          repaint (self, tile);
        g_ptr_array_add (tiles, tile);
      }
  return g_steal_pointer (&tiles);
}
