/* Draws and compresses a band of rows at a time, so that memory does not grow with the picture. */
#include <glib/gi18n.h>
#include <png.h>
#include <string.h>
#include <zlib.h>

#include "fl-palette.h"
#include "fl-picture.h"
#include "native/fl-native.h"

#define BAND_PIXELS (1 << 20)
#define MIN_BAND_ROWS 128
#define UNITS_PER_METRE (96 / 0.0254)
/* Flat colours pack well at a low level, in well under half the time of the default. */
#define COMPRESSION_LEVEL 3
/* From this size on a palette is tried first, as it halves both the time and the file. */
#define PALETTE_PIXELS 4e6
/* The palette's chunk follows the signature and the header, and this is where its type begins. */
#define PALETTE_CHUNK_OFFSET 37
#define CHUNK_TYPE_SIZE 4

typedef struct
{
  const FlExport *job;
  FlRect frame;
  double scale;
  int width, height;
  cairo_surface_t *band;
  guint8 *row;
  FlPalette *palette; /* NULL for true colour */
  char *source;       /* nullable: the document to embed */
} Picture;

static double
pixels_for (double length, double scale)
{
  return fmax (1, ceil (length * scale - FL_EPSILON));
}

static gboolean
check_size (FlRect frame, double scale, GError **error)
{
  double width = pixels_for (frame.width, scale), height = pixels_for (frame.height, scale);

  if (fmax (width, height) <= FL_MAX_PNG_SIDE && width * height <= FL_MAX_PNG_PIXELS)
    return TRUE;

  double fits = 0.999
                * fmin (FL_MAX_PNG_SIDE / fmax (frame.width, frame.height),
                        sqrt (FL_MAX_PNG_PIXELS / (frame.width * frame.height)));
  double second_digit = pow (10, floor (log10 (fits)) - 1);
  char suggestion[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (suggestion, sizeof suggestion, "%g", floor (fits / second_digit) * second_digit);
  g_set_error (error, FL_IO_ERROR, FL_IO_ERROR_TOO_LARGE,
               _ ("A PNG of %.0f × %.0f pixels is too large to make. Use a scale of %s or less, or export SVG or PDF"),
               width, height, suggestion);
  return FALSE;
}

static void
draw_band (const Picture *picture, int top)
{
  cairo_t *cr = cairo_create (picture->band);
  FlRect area = { picture->frame.x, picture->frame.y + top / picture->scale, picture->frame.width,
                  cairo_image_surface_get_height (picture->band) / picture->scale };

  if (picture->job->options.transparent)
    {
      cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
      cairo_paint (cr);
      cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
    }
  cairo_translate (cr, 0, -top);
  cairo_scale (cr, picture->scale, picture->scale);
  cairo_translate (cr, -picture->frame.x, -picture->frame.y);
  fl_picture_draw (picture->job->scenes[0], fl_rect_inflate (area, 1 / picture->scale),
                   picture->job->options.transparent, cr);
  cairo_destroy (cr);
  cairo_surface_flush (picture->band);
}

/* Cairo keeps native words with the alpha multiplied in; PNG wants plain bytes. */
static void
convert_row (const guint32 *pixels, int width, gboolean transparent, guint8 *row)
{
  for (int x = 0; x < width; x++)
    {
      guint32 pixel = pixels[x], alpha = pixel >> 24;

      for (int shift = 16; shift >= 0; shift -= 8)
        {
          guint32 channel = pixel >> shift & 0xff;

          *row++ = alpha == 0xff || alpha == 0 ? channel : (channel * 0xff + alpha / 2) / alpha;
        }
      if (transparent)
        *row++ = alpha;
    }
}

static void
write_header (const Picture *picture, png_structp png, png_infop info)
{
  png_uint_32 density = lround (UNITS_PER_METRE * picture->scale);
  int true_color = picture->job->options.transparent ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_RGB;

  png_set_IHDR (png, info, picture->width, picture->height, 8, picture->palette ? PNG_COLOR_TYPE_PALETTE : true_color,
                PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_pHYs (png, info, density, density, PNG_RESOLUTION_METER);
  png_set_filter (png, PNG_FILTER_TYPE_BASE, picture->palette ? PNG_FILTER_NONE : PNG_FILTER_UP);
  if (picture->palette)
    png_set_PLTE (png, info, (png_color[FL_PALETTE_SIZE]){ 0 }, FL_PALETTE_SIZE);
  png_set_compression_level (png, COMPRESSION_LEVEL);
  if (picture->source)
    png_set_text (png, info,
                  &(png_text){ .compression = PNG_ITXT_COMPRESSION_zTXt,
                               .key = (char *) FL_PNG_DOCUMENT_KEYWORD,
                               .text = picture->source },
                  1);
  png_write_info (png, info);
}

static void
write_rows (const Picture *picture, png_structp png)
{
  int band_rows = cairo_image_surface_get_height (picture->band);

  for (int y = 0; y < picture->height; y++)
    {
      if (g_cancellable_is_cancelled (picture->job->cancellable))
        png_error (png, "cancelled");
      if (y % band_rows == 0)
        draw_band (picture, y);

      const guint32 *pixels = (const guint32 *) (void *) cairo_image_surface_get_data (picture->band)
                              + (gsize) (y % band_rows) * picture->width;

      if (!picture->palette)
        convert_row (pixels, picture->width, picture->job->options.transparent, picture->row);
      else if (!fl_palette_map (picture->palette, pixels, picture->width, picture->row))
        png_error (png, "too many colours");
      png_write_row (png, picture->row);
    }
  png_write_end (png, NULL);
}

static void
on_data (png_structp png, png_bytep data, size_t length)
{
  g_byte_array_append (png_get_io_ptr (png), data, length);
}

static void
on_error (png_structp png, png_const_charp message)
{
  g_set_error (png_get_error_ptr (png), FL_IO_ERROR, FL_IO_ERROR_INVALID, _ ("The PNG could not be made: %s"), message);
  png_longjmp (png, 1);
}

static gboolean
write_or_fail (const Picture *picture, png_structp png, png_infop info)
{
  if (setjmp (png_jmpbuf (png)))
    return FALSE;
  if (cairo_surface_status (picture->band))
    png_error (png, cairo_status_to_string (cairo_surface_status (picture->band)));
  write_header (picture, png, info);
  write_rows (picture, png);
  return TRUE;
}

/* The colours are known only once the rows have been written. */
static void
fill_in_palette (const FlPalette *palette, GByteArray *file)
{
  guint8 *chunk = file->data + PALETTE_CHUNK_OFFSET;

  memcpy (chunk + CHUNK_TYPE_SIZE, palette->colors, sizeof palette->colors);
  png_save_uint_32 (chunk + CHUNK_TYPE_SIZE + sizeof palette->colors,
                    crc32 (0, chunk, CHUNK_TYPE_SIZE + sizeof palette->colors));
}

static GBytes *
encode (const Picture *picture, GError **error)
{
  g_autoptr (GByteArray) file = g_byte_array_new ();
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, error, on_error, NULL);
  png_infop info = png_create_info_struct (png);

  png_set_write_fn (png, file, on_data, NULL);
  png_set_check_for_invalid_index (png, 0);

  gboolean done = write_or_fail (picture, png, info);

  png_destroy_write_struct (&png, &info);
  if (done && picture->palette)
    fill_in_palette (picture->palette, file);
  return done ? g_byte_array_free_to_bytes (g_steal_pointer (&file)) : NULL;
}

GBytes *
fl_png_write (const FlExport *job, GError **error)
{
  FlRect frame = fl_picture_frame (job->scenes[0]);
  double scale = fl_picture_scale (job, frame);

  if (!check_size (frame, scale, error))
    return NULL;

  int width = (int) pixels_for (frame.width, scale), height = (int) pixels_for (frame.height, scale);
  int band_rows = MAX (MIN_BAND_ROWS, BAND_PIXELS / width);
  g_autoptr (GBytes) document = job->options.embed ? fl_native_serialize (job->document) : NULL;
  g_autofree char *source =
      document ? g_strndup (g_bytes_get_data (document, NULL), g_bytes_get_size (document)) : NULL;
  g_autofree guint8 *row = g_malloc_n (width, sizeof (guint32));
  g_autofree FlPalette *palette = g_new0 (FlPalette, 1);
  Picture picture = { job,   frame,   scale,
                      width, height,  cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, MIN (height, band_rows)),
                      row,   palette, source };
  GBytes *file =
      !job->options.transparent && (double) width * height >= PALETTE_PIXELS ? encode (&picture, NULL) : NULL;

  picture.palette = NULL;
  if (!file)
    file = encode (&picture, error);
  cairo_surface_destroy (picture.band);
  if (!file && g_cancellable_is_cancelled (job->cancellable))
    {
      g_clear_error (error);
      g_cancellable_set_error_if_cancelled (job->cancellable, error);
    }
  return file;
}
