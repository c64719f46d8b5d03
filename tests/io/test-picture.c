#include <libxml/parser.h>
#include <libxml/xpath.h>
#include <png.h>
#include <string.h>

#include "fl-format.h"
#include "fl-render.h"

#define STEP_FILL 0xdbeafeff

typedef struct
{
  png_image info;
  guint8 *pixels;
} Image;

static void
image_clear (Image *image)
{
  g_free (image->pixels);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Image, image_clear)

static FlDocument *
chart (const char *text, FlStyle style)
{
  FlDocument *document = fl_document_new ();
  FlPage *page = fl_document_add_page (document, &(FlPageInfo){ .name = "A <page>" });
  FlItem box = fl_box_draft (fl_shape_find ("process"), (FlRect){ -500, -300, 140, 60 });

  box.text.string = text;
  box.style = style;

  FlId id = fl_page_put (page, &box)->id;
  FlItem loop = fl_connector_draft ((FlEnd){ id, FL_SIDE_TOP }, (FlEnd){ id, FL_SIDE_LEFT });

  loop.text.string = "A label wider than its loop";
  fl_page_put (page, &loop);
  return document;
}

static GBytes *export(FlDocument *document, const char *format, FlExportOptions options)
{
  g_autoptr (GError) error = NULL;
  GBytes *bytes = fl_format_write (fl_format_find (format), document, &options, NULL, NULL, &error);

  g_assert_no_error (error);
  return bytes;
}

static Image
decode (GBytes *png)
{
  Image image = { { .version = PNG_IMAGE_VERSION } };

  g_assert_true (png_image_begin_read_from_memory (&image.info, g_bytes_get_data (png, NULL), g_bytes_get_size (png)));
  image.info.format = PNG_FORMAT_RGBA;
  image.pixels = g_malloc (PNG_IMAGE_SIZE (image.info));
  g_assert_true (png_image_finish_read (&image.info, NULL, image.pixels, 0, NULL));
  return image;
}

static Image
export_image (FlDocument *document, FlExportOptions options)
{
  g_autoptr (GBytes) png = export(document, "png", options);

  return decode (png);
}

static FlColor
pixel (const Image *image, guint x, guint y)
{
  return png_get_uint_32 (image->pixels + ((gsize) y * image->info.width + x) * 4);
}

/* The bounds of all that is not @background. */
static FlRect
ink (const Image *image, FlColor background)
{
  FlRect bounds = FL_RECT_NONE;

  for (guint y = 0; y < image->info.height; y++)
    for (guint x = 0; x < image->info.width; x++)
      if (pixel (image, x, y) != background)
        bounds = fl_rect_union (bounds, (FlRect){ x, y, 1, 1 });
  return bounds;
}

static guint
count (const Image *image, FlColor color)
{
  guint found = 0;

  for (guint i = 0; i < image->info.width * image->info.height; i++)
    found += pixel (image, i, 0) == color;
  return found;
}

/* Equal glyphs are equally far apart, to well within a pixel, and a span keeps its colour. */
static void
test_png_spaces_text_evenly (void)
{
  const guint n_bars = 30;
  g_autofree char *bars = g_strnfill (n_bars, '|');
  g_autoptr (FlDocument) document = fl_document_new ();
  FlItem box = fl_box_draft (fl_shape_find ("text"), (FlRect){ 0, 0, 400, 40 });
  FlSpan red = { 0, n_bars, { FL_STYLE_TEXT_COLOR | FL_STYLE_FONT_SIZE, .text_color = 0xff0000ff, .font_size = 17 } };

  box.text = (FlText){ bars, &red, 1 };
  fl_page_put (fl_document_add_page (document, &(FlPageInfo){ 0 }), &box);

  g_auto (Image) image = export_image (document, (FlExportOptions){ .transparent = TRUE });
  double weight = 0, moment = 0, previous = 0, narrowest = G_MAXDOUBLE, widest = 0;
  guint n_found = 0;

  for (guint x = 0; x < image.info.width; x++)
    {
      FlColor color = pixel (&image, x, image.info.height / 2);

      weight += fl_color_alpha (color);
      moment += (double) x * fl_color_alpha (color);
      if (fl_color_alpha (color) > 0)
        g_assert_cmphex (color | 0xff, ==, red.style.text_color);
      else if (weight > 0)
        {
          narrowest = n_found ? MIN (narrowest, moment / weight - previous) : narrowest;
          widest = n_found++ ? MAX (widest, moment / weight - previous) : widest;
          previous = moment / weight;
          weight = moment = 0;
        }
    }
  g_assert_cmpuint (n_found, ==, n_bars);
  g_assert_cmpfloat (widest - narrowest, <, 0.5);
}

/* A large page has its text laid out by another thread. */
static void
test_large_svg_matches_plain_drawing (void)
{
  g_autoptr (FlDocument) document = chart ("First", (FlStyle){ 0 });
  FlPage *page = fl_document_get_page (document, 0);

  for (guint i = 0; i < 300; i++)
    {
      g_autofree char *text = g_strdup_printf ("Wrap this text, number %u", i);
      FlItem box = fl_box_draft (fl_shape_find ("process"), (FlRect){ i * 300.0, 0, 60 + i % 200, 60 });

      box.text.string = i % 7 ? text : "";
      fl_page_put (page, &box);
    }

  g_autoptr (FlScene) scene = fl_scene_new (page);
  g_autoptr (GPtrArray) items = fl_page_list (page);
  g_autoptr (GString) plain = g_string_new (NULL);
  g_autoptr (GBytes) svg = export(document, "svg", (FlExportOptions){ 0 });

  fl_render_svg (scene, items, plain);
  g_assert_nonnull (memmem (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg), plain->str, plain->len));
}

static void
test_png_clips_nothing (void)
{
  g_autoptr (FlDocument) document =
      chart ("Far\nmore\nlines\nthan\nthe\nbox\nholds and_one_very_very_long_word_as_well", (FlStyle){ 0 });

  for (int transparent = FALSE; transparent <= TRUE; transparent++)
    {
      g_auto (Image) image = export_image (document, (FlExportOptions){ .transparent = transparent });
      FlRect whole = { 0, 0, image.info.width, image.info.height };
      FlRect painted = ink (&image, transparent ? FL_COLOR_NONE : FL_COLOR_WHITE);

      g_assert_true (fl_rect_holds (fl_rect_inflate (whole, -19), painted));
      g_assert_true (fl_rect_holds (painted, fl_rect_inflate (whole, -30)));
      g_assert_cmpuint (count (&image, STEP_FILL), >, 5000);
    }
}

static void
test_png_density_follows_the_scale (void)
{
  g_autoptr (FlDocument) document = chart ("", (FlStyle){ 0 });
  g_autoptr (GBytes) png = export(document, "png", (FlExportOptions){ .scale = 2 });
  g_auto (Image) plain = export_image (document, (FlExportOptions){ 0 });
  g_auto (Image) doubled = decode (png);
  const guint8 *chunk = memmem (g_bytes_get_data (png, NULL), g_bytes_get_size (png), "pHYs", 4);

  g_assert_cmpuint (doubled.info.width, ==, 2 * plain.info.width);
  g_assert_nonnull (chunk);
  g_assert_cmpint (lround (png_get_uint_32 (chunk + 4) * 0.0254), ==, 192);
}

/* A transparent picture never has a palette, so its opaque pixels show what the colours should be. */
static void
test_large_png_keeps_its_colours (void)
{
  const FlStyle styles[] = { { 0 }, { FL_STYLE_FILL | FL_STYLE_GRADIENT, .fill = 0xff0080ff, .gradient = 0x00ff20ff } };

  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    {
      g_autoptr (FlDocument) document = chart ("Some text", styles[i]);
      g_auto (Image) image = export_image (document, (FlExportOptions){ .fit = 3600 });
      g_auto (Image) exact = export_image (document, (FlExportOptions){ .fit = 3600, .transparent = TRUE });
      int worst = 0;

      g_assert_cmpuint (image.info.width * image.info.height, >, 4000000);
      for (guint k = 0; k < PNG_IMAGE_SIZE (image.info); k++)
        if (exact.pixels[k | 3] == 0xff)
          worst = MAX (worst, abs (image.pixels[k] - exact.pixels[k]));
      g_assert_cmpint (worst, <=, i == 0 ? 9 : 2);
      g_assert_cmpuint (count (&image, STEP_FILL), >=, count (&exact, STEP_FILL));
    }
}

static void
test_huge_png_suggests_a_scale (void)
{
  g_autoptr (FlDocument) document = chart ("", (FlStyle){ 0 });
  g_autoptr (GError) error = NULL;

  g_assert_null (
      fl_format_write (fl_format_find ("png"), document, &(FlExportOptions){ .scale = 1000 }, NULL, NULL, &error));
  g_assert_error (error, FL_IO_ERROR, FL_IO_ERROR_TOO_LARGE);
  g_assert_nonnull (strstr (error->message, "Use a scale of"));
}

static void
assert_xpath (GBytes *svg, const char *expression, const char *expected)
{
  xmlDoc *tree =
      xmlReadMemory (g_bytes_get_data (svg, NULL), (int) g_bytes_get_size (svg), NULL, NULL, XML_PARSE_NONET);

  g_assert_nonnull (tree);

  xmlXPathContext *context = xmlXPathNewContext (tree);
  xmlXPathObject *result = xmlXPathConvertString (xmlXPathEval ((const xmlChar *) expression, context));

  g_assert_cmpstr ((const char *) result->stringval, ==, expected);
  xmlXPathFreeObject (result);
  xmlXPathFreeContext (context);
  xmlFreeDoc (tree);
}

static void
test_svg_text_stays_text (void)
{
  g_autoptr (FlDocument) document = chart (
      "<script>\"&amp;\x01", (FlStyle){ FL_STYLE_FONT | FL_STYLE_WRAP, .font = g_intern_string ("x'\"><a href=\"y") });
  g_autoptr (GBytes) svg = export(document, "svg", (FlExportOptions){ 0 });

  assert_xpath (svg, "//*[name()='text']", "<script>\"&amp;\ufffd");
  assert_xpath (svg, "/*/*[name()='title']", "A <page>");
  assert_xpath (svg, "contains(/*/*[name()='desc'], 'Leads to <script>')", "true");
  assert_xpath (svg, "count(//*[name()='script' or name()='a' or name()='metadata' or name()='foreignObject'])", "0");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/svg/large-matches-plain-drawing", test_large_svg_matches_plain_drawing);
  g_test_add_func ("/png/spaces-text-evenly", test_png_spaces_text_evenly);
  g_test_add_func ("/png/clips-nothing", test_png_clips_nothing);
  g_test_add_func ("/png/density", test_png_density_follows_the_scale);
  g_test_add_func ("/png/palette", test_large_png_keeps_its_colours);
  g_test_add_func ("/png/too-large", test_huge_png_suggests_a_scale);
  g_test_add_func ("/svg/text-stays-text", test_svg_text_stays_text);
  return g_test_run ();
}
