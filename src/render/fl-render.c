/* The one description of how items look. */
#include <string.h>

#include "fl-painter-private.h"

#define SHADOW_COLOR ((FlColor) 0x00000038)
/* Text under this many screen pixels cannot be read, and is drawn as a faint bar. */
#define SMALLEST_TEXT 4.5
#define TEXT_BAR_ALPHA 0x48
/* Under this zoom, corners, hops, dashes and arrowheads cannot be seen. */
#define SKETCH_ZOOM 0.2
#define THINNEST_LINE 0.6
#define DARK_PAPER 0.118
#define DARK_INK 0.95
#define DARK_CHROMA_GAIN 1.25

typedef struct
{
  FlPainter *painter;
  FlScene *scene;
  const FlTheme *theme;
  FlRenderOptions options;
  gboolean sketch;
  double thinnest; /* line, in page units */
} Job;

FlColor
fl_render_darken (FlColor color)
{
  const double channels[] = { (color >> 24) / 255.0, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0 };
  double luma = fl_color_luma (color), target = DARK_INK + (DARK_PAPER - DARK_INK) * luma, gain = DARK_CHROMA_GAIN;
  FlColor result = 0;

  /* Lightness is turned over and the hue kept, with as much colour as still fits. */
  for (guint i = 0; i < G_N_ELEMENTS (channels); i++)
    if (fabs (channels[i] - luma) > FL_EPSILON)
      gain = fmin (gain, (channels[i] > luma ? 1 - target : target * 0.6) / fabs (channels[i] - luma));
  for (guint i = 0; i < G_N_ELEMENTS (channels); i++)
    result = result << 8 | (guint) lround (255 * fmin (1, target + (channels[i] - luma) * gain));
  return result << 8 | fl_color_alpha (color);
}

static FlStyle
style_of (const Job *job, const FlItem *item)
{
  FlStyle style = fl_theme_resolve (job->theme, item);
  FlColor *colors[] = { &style.fill,   &style.body_fill,  &style.gradient,
                        &style.stroke, &style.text_color, &style.text_background };

  for (guint i = 0; job->options.dark && i < G_N_ELEMENTS (colors); i++)
    if (fl_color_alpha (*colors[i]))
      *colors[i] = fl_render_darken (*colors[i]);
  return style;
}

static FlPaint
outline_paint (const Job *job, const FlStyle *style)
{
  static const FlPaint patterns[] = {
    [FL_DASH_DASHED] = { .dashes = { 4, 3 }, .n_dashes = 2 },
    [FL_DASH_DOTTED] = { .dashes = { 1, 2 }, .n_dashes = 2 },
    [FL_DASH_DASH_DOT] = { .dashes = { 5, 2, 1, 2 }, .n_dashes = 4 },
  };
  FlPaint paint = patterns[job->sketch ? FL_DASH_SOLID : style->dash];

  paint.stroke = style->stroke_width > 0 ? style->stroke : FL_COLOR_NONE;
  paint.width = fmax (style->stroke_width, job->thinnest);
  for (int i = 0; i < paint.n_dashes; i++)
    paint.dashes[i] *= MAX (style->stroke_width, 1);
  return paint;
}

static void
draw_path (const Job *job, const FlPath *path, FlPaint paint)
{
  if (path->n_steps > 0 && (fl_color_alpha (paint.fill) || fl_color_alpha (paint.stroke)))
    job->painter->path (job->painter, path, &paint);
}

static void
fill_turned_rect (const Job *job, FlRect rect, FlPoint pivot, double rotation, FlColor color)
{
  g_auto (FlPath) path = FL_PATH_INIT;

  fl_path_rect (&path, rect, 0);
  fl_path_transform (&path, pivot, FALSE, FALSE, rotation);
  draw_path (job, &path, (FlPaint){ color });
}

/* Stands for a box's text without the cost of laying it out. */
static void
draw_text_bar (const Job *job, const FlItem *box, const FlStyle *style)
{
  if (style->text_place != FL_TEXT_INSIDE || fl_item_shape_has (box, FL_SHAPE_HOLDS))
    return;

  FlRect bounds = box->box.bounds;
  double width = fmin (bounds.width * 0.55, (double) strlen (box->text.string) * style->font_size / 2);
  FlRect bar = fl_rect_around (fl_rect_centre (bounds), width, fmin (style->font_size * 0.7, bounds.height / 3));

  fill_turned_rect (job, bar, fl_rect_centre (bounds), box->box.rotation,
                    (style->text_color & ~0xffU) | TEXT_BAR_ALPHA);
}

/* Returns: (transfer full) (nullable): a layout with the colours of the spans darkened, if any has one */
static PangoLayout *
darkened_layout (const FlItem *item, const FlStyle *style)
{
  g_autofree FlSpan *spans = g_memdup2 (item->text.spans, item->text.n_spans * sizeof (FlSpan));
  FlItem draft = *item;
  FlStyleFields fields = 0;

  for (guint i = 0; i < item->text.n_spans; i++)
    {
      spans[i].style.text_color = fl_render_darken (spans[i].style.text_color);
      fields |= spans[i].style.set;
    }
  draft.text.spans = spans;
  return fields & FL_STYLE_TEXT_COLOR ? fl_text_layout_new (&draft, style) : NULL;
}

static gboolean
is_legible (const Job *job, const FlStyle *style)
{
  return job->options.zoom == 0 || style->font_size * job->options.zoom >= SMALLEST_TEXT;
}

static void
draw_text (const Job *job, const FlItem *item, const FlStyle *style)
{
  if (!fl_item_has_text (item) || (item->id && item->id == job->options.hidden_text))
    return;
  if (!is_legible (job, style))
    {
      if (fl_item_is_box (item) && !job->sketch)
        draw_text_bar (job, item, style);
      return;
    }

  g_autoptr (PangoLayout) own = job->options.dark ? darkened_layout (item, style) : NULL;

  if (!own && !job->scene)
    own = fl_text_layout_new (item, style);

  FlTextBlock block = own ? fl_text_place (item, style, own) : fl_scene_text (job->scene, item);

  if (fl_color_alpha (style->text_background))
    fill_turned_rect (job, fl_rect_inflate (block.bounds, 1), block.pivot, block.rotation, style->text_background);
  job->painter->text (job->painter, &block, style);
}

static void
draw_shadow (const Job *job, const FlItem *box)
{
  g_auto (FlFigure) figure = FL_FIGURE_INIT;
  FlItem shifted = *box;

  shifted.box.bounds.x += FL_SHADOW_OFFSET;
  shifted.box.bounds.y += FL_SHADOW_OFFSET;
  fl_box_figure (&shifted, &figure);
  draw_path (job, &figure.outline, (FlPaint){ SHADOW_COLOR });
}

/* The title band has the box's rounded corners on its outer side, and square ones where it meets the body. */
static void
draw_title_band (const Job *job, const FlItem *box, const FlStyle *style, FlPaint paint)
{
  g_auto (FlPath) band = FL_PATH_INIT;
  FlRect title = fl_box_title (box);
  FlSide outer = box->box.title_side == FL_SIDE_LEFT ? FL_SIDE_LEFT : FL_SIDE_TOP;
  double radius = fmin (style->radius, fmin (title.width, title.height) / 2);

  fl_path_move (&band, fl_rect_side_point (title, fl_side_opposite (outer), 0));
  for (int end = 0; end <= 1; end++)
    {
      FlPoint corner = fl_rect_side_point (title, outer, end), outward = fl_side_outward (outer);
      double along = end == 0 ? radius : -radius;
      FlPoint on_flank = { corner.x - outward.x * radius, corner.y - outward.y * radius };
      FlPoint on_outer = { corner.x - outward.y * along, corner.y - outward.x * along };

      fl_path_line (&band, end == 0 ? on_flank : on_outer);
      if (radius > 0)
        fl_path_turn (&band, corner, end == 0 ? on_outer : on_flank);
    }
  fl_path_line (&band, fl_rect_side_point (title, fl_side_opposite (outer), 1));
  fl_path_close (&band);
  fl_path_transform (&band, fl_rect_centre (box->box.bounds), box->box.flip_x, box->box.flip_y, box->box.rotation);
  draw_path (job, &band, paint);
}

static void
draw_box (const Job *job, const FlItem *box)
{
  g_auto (FlFigure) figure = FL_FIGURE_INIT;
  FlStyle style = style_of (job, box);
  FlPaint line = outline_paint (job, &style), filled = line;
  FlItem squared = *box;

  filled.fill = style.fill;
  filled.gradient = style.gradient;
  if (job->sketch)
    fl_style_merge (&squared.style, &(FlStyle){ FL_STYLE_RADIUS });
  fl_box_figure (&squared, &figure);
  if (style.shadow && fl_color_alpha (fl_item_shape_has (box, FL_SHAPE_TITLED) ? style.body_fill : style.fill))
    draw_shadow (job, box);
  if (fl_item_shape_has (box, FL_SHAPE_TITLED))
    {
      FlPaint body = line;

      body.fill = style.body_fill;
      draw_path (job, &figure.outline, body);
      draw_title_band (job, box, &style, filled);
    }
  else
    {
      if (fl_item_shape_has (box, FL_SHAPE_OPEN))
        filled.stroke = FL_COLOR_NONE;
      draw_path (job, &figure.outline, filled);
    }
  draw_path (job, &figure.details, line);
  if (box->box.image)
    job->painter->image (job->painter, &box->box);
  draw_text (job, box, &style);
}

static void
draw_line (const Job *job, const FlItem *connector)
{
  g_auto (FlStroke) stroke = FL_STROKE_INIT;
  FlStyle style = style_of (job, connector);
  FlPaint paint = outline_paint (job, &style);
  gboolean hops_only = connector->connector.routing != FL_ROUTING_CURVED;
  gboolean heeds_neighbours = fl_stroke_needs_neighbours (connector) && !(job->sketch && hops_only);

  if (job->sketch)
    {
      style.radius = 0;
      style.start_arrow = style.end_arrow = FL_ARROW_NONE;
    }
  if (job->scene && (is_legible (job, &style) || heeds_neighbours))
    fl_scene_stroke (job->scene, connector, &style, &stroke);
  else
    fl_stroke_build (&stroke, connector, &style, NULL, FL_RECT_NONE);
  draw_path (job, &stroke.line, paint);
  draw_path (job, &stroke.solid_heads, (FlPaint){ paint.stroke });
  draw_path (job, &stroke.open_heads, (FlPaint){ .stroke = paint.stroke, .width = paint.width, .round = TRUE });
}

/* Returns: (nullable): the box that @item is drawn just below */
static const FlItem *
cover_of (FlScene *scene, const FlItem *item)
{
  const FlItem *cover = scene && item->behind ? fl_page_find (fl_scene_get_page (scene), item->behind) : NULL;

  return cover && fl_item_is_box (cover) ? cover : NULL;
}

static int
compare_covers (gconstpointer first, gconstpointer second, gpointer scene)
{
  double a = cover_of (scene, *(const FlItem *const *) first)->z,
         b = cover_of (scene, *(const FlItem *const *) second)->z;

  return (a > b) - (a < b);
}

static void
draw_stacked (const Job *job, const FlItem *const *items, guint n_items)
{
  g_autoptr (GPtrArray) covered = g_ptr_array_new ();
  guint next = 0;

  for (guint i = 0; i < n_items; i++)
    if (cover_of (job->scene, items[i]))
      g_ptr_array_add (covered, (gpointer) items[i]);
  g_ptr_array_sort_with_data (covered, compare_covers, job->scene);
  for (guint i = 0; i < n_items; i++)
    {
      gboolean is_box = fl_item_is_box (items[i]);

      while (next < covered->len && (!is_box || cover_of (job->scene, covered->pdata[next])->z <= items[i]->z))
        draw_line (job, covered->pdata[next++]);
      if (!cover_of (job->scene, items[i]))
        (is_box ? draw_box : draw_line) (job, items[i]);
    }
}

void
fl_painter_draw (FlPainter *self, FlScene *scene, const FlTheme *theme, const FlItem *const *items, guint n_items,
                 const FlRenderOptions *options)
{
  Job job = { self, scene, theme, *options, options->zoom > 0 && options->zoom < SKETCH_ZOOM };

  /* Far away, lines fade more slowly than boxes shrink: they stay visible without blotting the boxes out. */
  if (options->zoom > 0)
    job.thinnest = THINNEST_LINE / sqrt (options->zoom * fmax (options->zoom, SKETCH_ZOOM));

  draw_stacked (&job, items, n_items);

  /* Labels come last, so that no line is drawn over one. */
  for (guint i = 0; i < n_items; i++)
    {
      if (fl_item_is_box (items[i]) || !fl_item_has_text (items[i]) || items[i]->connector.route.n_points == 0)
        continue;

      FlStyle style = style_of (&job, items[i]);

      draw_text (&job, items[i], &style);
    }
}
