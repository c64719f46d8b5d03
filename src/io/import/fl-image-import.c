#include "fl-image-import.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <png.h>
#include <string.h>

#include "fl-format.h"
#include "fl-unpack.h"
#include "fl-xml.h"

#define PNG_SIGNATURE_SIZE 8
/* A converted picture stays sharp up to this zoom. */
#define SHARPNESS 3.0
#define MAX_SIDE 1600.0
#define MAX_SOURCE_PIXELS 25e6
/* For all the conversions of one file, each of which is charged something for its start and for its bytes. */
#define PIXEL_BUDGET 40e6
#define START_COST 1e5
#define SVG_BYTE_COST 20
#define COMPRESSION_COST 4
#define ELEMENTS_PER_COST 20
#define LEAST_PIXELS 1e4
#define MAX_SVG_REFERENCES 12

struct _FlImageImport
{
  GHashTable *pictures; /* the bytes of a source to those of its PNG, which are empty if it has none */
  double budget;
};

typedef struct
{
  FlImageImport *import;
  FlRect bounds;
  gboolean is_svg, refused;
  double work; /* for each pixel, besides compressing it */
} Conversion;

FlImageImport *
fl_image_import_new (void)
{
  FlImageImport *self = g_new (FlImageImport, 1);

  self->pictures = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                          (GDestroyNotify) g_bytes_unref);
  self->budget = PIXEL_BUDGET;
  return self;
}

void
fl_image_import_free (FlImageImport *self)
{
  g_hash_table_unref (self->pictures);
  g_free (self);
}

static gboolean
starts_with (GBytes *bytes, const char *prefix)
{
  return g_bytes_get_size (bytes) >= strlen (prefix)
         && memcmp (g_bytes_get_data (bytes, NULL), prefix, strlen (prefix)) == 0;
}

gboolean
fl_image_is_png (GBytes *bytes)
{
  return g_bytes_get_size (bytes) >= PNG_SIGNATURE_SIZE
         && png_sig_cmp (g_bytes_get_data (bytes, NULL), 0, PNG_SIGNATURE_SIZE) == 0;
}

static gboolean
is_usable_png (GBytes *bytes)
{
  png_image image = { .version = PNG_IMAGE_VERSION };
  gboolean usable =
      fl_image_is_png (bytes)
      && png_image_begin_read_from_memory (&image, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
      && (double) image.width * image.height <= FL_MAX_IMAGE_PIXELS;

  png_image_free (&image);
  return usable;
}

typedef struct
{
  double elements, uses, masks, effects;
} Census;

static void
take_census (const FlXmlNode *node, Census *census)
{
  census->elements++;
  census->uses += fl_xml_is (node, "use");
  census->masks += fl_xml_is (node, "mask") || fl_xml_is (node, "clipPath");
  census->effects += g_strv_contains ((const char *[]){ "filter", "pattern", "marker", "include", NULL }, node->name);
  for (const FlXmlNode *child = node->children; child; child = child->next)
    take_census (child, census);
}

/* Returns: about how many elements are painted, or infinity if that has no bound. Elements that draw others again
 * multiply the work. */
static double
svg_work (GBytes *bytes)
{
  g_autoptr (FlXml) xml = fl_xml_parse (bytes, NULL);
  Census census = { 0 };

  if (xml)
    take_census (fl_xml_get_root (xml), &census);
  if (!xml || census.effects > 0 || census.uses + census.masks > MAX_SVG_REFERENCES)
    return INFINITY;
  return census.elements * (1 + census.uses)
         * (census.masks > 0 ? pow (census.elements / census.masks, MIN (census.masks, 2)) : 1);
}

static void
choose_size (GdkPixbufLoader *loader, int width, int height, gpointer data)
{
  Conversion *conversion = data;
  double source_pixels = conversion->is_svg ? 0 : (double) width * height;
  double scale =
      SHARPNESS * MAX (conversion->bounds.width / MAX (width, 1), conversion->bounds.height / MAX (height, 1));

  scale = MIN (scale, MAX_SIDE / MAX (MAX (width, height), 1));
  if (!conversion->is_svg)
    scale = MIN (scale, 1);

  double cost = MAX (source_pixels / 2,
                     MAX (scale * width * scale * height, LEAST_PIXELS) * (COMPRESSION_COST + conversion->work));

  conversion->refused = source_pixels > MAX_SOURCE_PIXELS || cost > conversion->import->budget;
  conversion->import->budget -= conversion->refused ? 0 : cost;
  /* A size of zero stops the loader. */
  gdk_pixbuf_loader_set_size (loader, conversion->refused ? 0 : ceil (width * scale),
                              conversion->refused ? 0 : ceil (height * scale));
}

static GBytes *
convert (FlImageImport *self, GBytes *source, FlRect bounds)
{
  Conversion conversion = { self, bounds, fl_xml_has_root (source, "svg") };
  const char *type = conversion.is_svg                  ? "svg"
                     : starts_with (source, "GIF8")     ? "gif"
                     : starts_with (source, "\xff\xd8") ? "jpeg"
                                                        : NULL;

  self->budget -= START_COST + (conversion.is_svg ? SVG_BYTE_COST * (double) g_bytes_get_size (source) : 0);
  if (!type || self->budget < 0
      || (conversion.is_svg && isinf (conversion.work = svg_work (source) / ELEMENTS_PER_COST)))
    return NULL;

  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type (type, NULL);
  char *png = NULL;
  gsize size = 0;

  if (!loader)
    return NULL;
  g_signal_connect (loader, "size-prepared", G_CALLBACK (choose_size), &conversion);

  gboolean written = gdk_pixbuf_loader_write_bytes (loader, source, NULL);
  GdkPixbuf *pixbuf = gdk_pixbuf_loader_close (loader, NULL) && written && !conversion.refused
                          ? gdk_pixbuf_loader_get_pixbuf (loader)
                          : NULL;

  return pixbuf && gdk_pixbuf_save_to_buffer (pixbuf, &png, &size, "png", NULL, "compression", "3", NULL)
             ? g_bytes_new_take (png, size)
             : NULL;
}

GBytes *
fl_image_import_decode (FlImageImport *self, const char *base64, FlRect bounds)
{
  g_autoptr (GBytes) source = fl_unpack_base64 (base64);
  GBytes *png = g_hash_table_lookup (self->pictures, source);

  if (!png)
    {
      png = is_usable_png (source) ? g_bytes_ref (source) : convert (self, source, bounds);
      png = png ? png : g_bytes_new (NULL, 0);
      g_hash_table_insert (self->pictures, g_steal_pointer (&source), png);
    }
  return g_bytes_get_size (png) > 0 ? png : NULL;
}
