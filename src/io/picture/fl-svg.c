#include <glib/gi18n.h>

#include "fl-describe.h"
#include "fl-picture.h"
#include "native/fl-native.h"

static void
append_element (GString *svg, const char *name, const char *text)
{
  g_string_append_printf (svg, "<%s>", name);
  fl_svg_append_text (svg, text, -1);
  g_string_append_printf (svg, "</%s>\n", name);
}

static void
append_size (GString *svg, FlRect frame, double scale)
{
  g_string_append (svg, " width=\"");
  fl_svg_append_number (svg, frame.width * scale);
  g_string_append (svg, "\" height=\"");
  fl_svg_append_number (svg, frame.height * scale);
  g_string_append_c (svg, '"');
}

static void
append_document (GString *svg, FlDocument *document)
{
  g_autoptr (GBytes) source = fl_native_serialize (document);
  g_autofree char *encoded = g_base64_encode (g_bytes_get_data (source, NULL), g_bytes_get_size (source));

  g_string_append_printf (svg, "<metadata><document xmlns=\"" FL_SVG_DOCUMENT_NAMESPACE "\">%s</document></metadata>\n",
                          encoded);
}

GBytes *
fl_svg_write (const FlExport *job, GError **error)
{
  FlScene *scene = job->scenes[0];
  FlRect frame = fl_picture_frame (scene);
  const char *name = fl_document_get_contents (job->document)->pages[0].name;
  g_autoptr (GPtrArray) items = fl_page_list (fl_scene_get_page (scene));
  g_autofree char *description = fl_describe_page (fl_scene_get_page (scene));
  GString *svg = g_string_new (
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\"");

  append_size (svg, frame, fl_picture_scale (job, frame));
  g_string_append_printf (svg, " viewBox=\"%.0f %.0f %.0f %.0f\">\n", frame.x, frame.y, frame.width, frame.height);
  append_element (svg, "title", name[0] ? name : _ ("Flowchart"));
  append_element (svg, "desc", description);
  if (job->options.embed)
    append_document (svg, job->document);
  if (!job->options.transparent)
    {
      g_string_append_printf (svg, "<rect x=\"%.0f\" y=\"%.0f\"", frame.x, frame.y);
      append_size (svg, frame, 1);
      g_string_append (svg, " fill=\"#ffffff\"/>\n");
    }
  fl_render_svg (scene, items, svg);
  g_string_append (svg, "</svg>\n");
  return g_string_free_to_bytes (svg);
}
