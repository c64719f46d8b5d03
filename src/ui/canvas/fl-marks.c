#include "fl-marks.h"
#include "fl-render.h"

/* In screen pixels. */
#define PORT_SIZE 10.0
#define LIT_PORT_SIZE 16.0
#define HANDLE_SIZE 8.0
#define END_SIZE 12.0
#define RING_WIDTH 1.5
#define GAP_TICK 4.0
#define SLOT_WIDTH 4.0
#define MARGIN 8.0 /* round anything that is drawn with Cairo */

#define GUIDE_COLOR 0xe0408aff
#define BAND_ALPHA 0x20
#define HOVER_ALPHA 0xa0
#define GHOST_OPACITY 0.6

typedef struct
{
  GtkSnapshot *snapshot;
  FlScene *scene;
  const FlViewport *viewport;
  const FlLook *look;
} Pen;

gboolean
fl_marks_equal (const GArray *a, const GArray *b)
{
  if (a->len != b->len)
    return FALSE;
  for (guint i = 0; i < a->len; i++)
    {
      const FlMark *p = &g_array_index (a, FlMark, i), *q = &g_array_index (b, FlMark, i);

      /* Ghosts and paths change in place. */
      if (p->kind != q->kind || p->kind == FL_MARK_GHOST || p->kind == FL_MARK_PATH || p->item != q->item
          || p->active != q->active || !fl_point_equal (p->a, q->a) || !fl_point_equal (p->b, q->b))
        return FALSE;
    }
  return TRUE;
}

static void
fill (const Pen *pen, FlRect rect, FlColor color)
{
  GdkRGBA rgba = fl_screen_color (color);
  graphene_rect_t bounds = fl_rect_to_graphene (fl_viewport_clamp (pen->viewport, rect, MARGIN));

  gtk_snapshot_append_color (pen->snapshot, &rgba, &bounds);
}

static void
frame (const Pen *pen, FlRect rect, double radius, double width, FlColor color)
{
  GdkRGBA rgba = fl_screen_color (color);
  graphene_rect_t bounds = fl_rect_to_graphene (fl_viewport_clamp (pen->viewport, rect, radius + MARGIN));
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, &bounds, radius);
  gtk_snapshot_append_border (pen->snapshot, &outline, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ rgba, rgba, rgba, rgba });
}

static FlPoint
on_pixel (const Pen *pen, FlPoint point)
{
  FlPoint place = fl_viewport_to_widget (pen->viewport, point);

  return (FlPoint){ round (place.x), round (place.y) };
}

/* Returns: (transfer full): a context for drawing within @area, in the widget's coordinates */
static cairo_t *
begin_cairo (const Pen *pen, FlRect area)
{
  FlRect rect = fl_viewport_clamp (pen->viewport, fl_rect_inflate (area, MARGIN), 0);
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (floor (rect.x), floor (rect.y), ceil (rect.width) + 1, ceil (rect.height) + 1);

  return gtk_snapshot_append_cairo (pen->snapshot, &bounds);
}

/* The same in the page's coordinates. */
static cairo_t *
begin_page_cairo (const Pen *pen, FlRect area)
{
  cairo_t *cr = begin_cairo (pen, fl_viewport_rect_to_widget (pen->viewport, area));

  cairo_translate (cr, -pen->viewport->scroll.x, -pen->viewport->scroll.y);
  cairo_scale (cr, pen->viewport->zoom, pen->viewport->zoom);
  return cr;
}

/* Hollow, or filled if the mark is active. */
static void
draw_knob (const Pen *pen, const FlMark *mark, double size, gboolean square)
{
  FlRect rect = fl_rect_around (on_pixel (pen, mark->a), size - RING_WIDTH, size - RING_WIDTH);
  FlColor paper = fl_look_background (pen->look), accent = pen->look->accent;
  g_auto (FlPath) path = FL_PATH_INIT;
  cairo_t *cr = begin_cairo (pen, rect);

  fl_path_rect (&path, rect, square ? RING_WIDTH : size / 2);
  fl_render_append_path (cr, &path);
  fl_render_set_color (cr, mark->active ? accent : paper);
  cairo_fill_preserve (cr);
  fl_render_set_color (cr, accent);
  cairo_set_line_width (cr, RING_WIDTH + pen->look->high_contrast);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

static void
draw_port (const Pen *pen, const FlMark *mark)
{
  const double arm = 4, thickness = 2;
  FlPoint centre = on_pixel (pen, mark->a);

  draw_knob (pen, mark, mark->active ? LIT_PORT_SIZE : PORT_SIZE, FALSE);
  if (!mark->active)
    return;
  fill (pen, fl_rect_around (centre, 2 * arm, thickness), fl_look_background (pen->look));
  fill (pen, fl_rect_around (centre, thickness, 2 * arm), fl_look_background (pen->look));
}

static FlRect
between (const Pen *pen, const FlMark *mark)
{
  return fl_rect_between (on_pixel (pen, mark->a), on_pixel (pen, mark->b));
}

static void
draw_guide (const Pen *pen, const FlMark *mark)
{
  FlRect line = between (pen, mark);
  gboolean upright = line.width < line.height;

  fill (pen, (FlRect){ line.x, line.y, MAX (line.width, 1), MAX (line.height, 1) }, GUIDE_COLOR);
  for (guint end = 0; mark->kind == FL_MARK_GAP && end < 2; end++)
    fill (pen,
          upright ? (FlRect){ line.x - GAP_TICK, line.y + 1 + end * (line.height - 4), 2 * GAP_TICK + 1, 2 }
                  : (FlRect){ line.x + 1 + end * (line.width - 4), line.y - GAP_TICK, 2, 2 * GAP_TICK + 1 },
          GUIDE_COLOR);
}

static void
draw_outline (const Pen *pen, const FlMark *mark)
{
  const FlItem *item = mark->item;
  double width = mark->active ? 3 : 2;
  FlColor color = mark->active ? pen->look->accent : fl_color_with_alpha (pen->look->accent, HOVER_ALPHA);

  /* A lane can fill the view, and a picture of that size on each frame would slow a drag. */
  if (fl_item_shape_has (item, FL_SHAPE_HOLDS) && item->box.rotation == 0)
    {
      frame (pen, fl_rect_inflate (fl_viewport_rect_to_widget (pen->viewport, item->box.bounds), width / 2),
             item->box.shape->radius * pen->viewport->zoom, width, color);
      return;
    }

  cairo_t *cr = begin_page_cairo (pen, fl_scene_item_bounds (pen->scene, item));

  fl_trace_item (cr, pen->scene, item);
  fl_render_set_color (cr, color);
  cairo_set_line_width (cr, width / pen->viewport->zoom);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

static void
draw_ghost (const Pen *pen, const FlItem *box)
{
  gtk_snapshot_push_opacity (pen->snapshot, GHOST_OPACITY);

  cairo_t *cr = begin_page_cairo (pen, fl_box_extents (box));

  fl_render_cairo_loose (fl_scene_get_theme (pen->scene), box,
                         &(FlRenderOptions){ .dark = pen->look->dark, .zoom = pen->viewport->zoom }, cr);
  cairo_destroy (cr);
  gtk_snapshot_pop (pen->snapshot);
}

static void
draw_path (const Pen *pen, FlPolyline line)
{
  double pixel = 1 / pen->viewport->zoom;
  cairo_t *cr = begin_page_cairo (pen, fl_polyline_bounds (line));

  for (guint i = 0; i < line.n_points; i++)
    cairo_line_to (cr, line.points[i].x, line.points[i].y);
  fl_render_set_color (cr, pen->look->accent);
  cairo_set_line_width (cr, 2 * pixel);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash (cr, (double[]){ 6 * pixel, 4 * pixel }, 2, 0);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

static void
draw_mark (const Pen *pen, const FlMark *mark)
{
  switch (mark->kind)
    {
    case FL_MARK_PORT:
      draw_port (pen, mark);
      break;
    case FL_MARK_HANDLE:
    case FL_MARK_SEGMENT:
      draw_knob (pen, mark, HANDLE_SIZE, TRUE);
      break;
    case FL_MARK_END:
      draw_knob (pen, mark, END_SIZE, FALSE);
      break;
    case FL_MARK_GUIDE:
    case FL_MARK_GAP:
      draw_guide (pen, mark);
      break;
    case FL_MARK_BAND:
      fill (pen, between (pen, mark), fl_color_with_alpha (pen->look->accent, BAND_ALPHA));
      frame (pen, between (pen, mark), 0, 1, pen->look->accent);
      break;
    case FL_MARK_SLOT:
      fill (pen, fl_rect_inflate (between (pen, mark), SLOT_WIDTH / 2), pen->look->accent);
      break;
    case FL_MARK_OUTLINE:
      draw_outline (pen, mark);
      break;
    case FL_MARK_GHOST:
      draw_ghost (pen, mark->item);
      break;
    case FL_MARK_PATH:
      draw_path (pen, mark->line);
      break;
    }
}

GskRenderNode *
fl_marks_render (const GArray *marks, FlScene *scene, const FlViewport *viewport, const FlLook *look)
{
  Pen pen = { gtk_snapshot_new (), scene, viewport, look };

  for (guint i = 0; i < marks->len; i++)
    draw_mark (&pen, &g_array_index (marks, FlMark, i));
  return gtk_snapshot_free_to_node (pen.snapshot);
}
