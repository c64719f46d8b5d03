/* bench-routing SCENE MOVES OUT: routes the first page of SCENE from nothing, drags boxes as the JSON file MOVES
 * says, writes the result to OUT and prints the times. */
#include <jansson.h>
#include <time.h>

#include "fl-file.h"
#include "native/fl-native.h"

static double
now_ms (void)
{
  struct timespec time;

  clock_gettime (CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static void
discard_routes (FlPage *page)
{
  g_autoptr (GPtrArray) items = fl_page_list (page);

  for (guint i = 0; i < items->len; i++)
    {
      FlItem draft = *(const FlItem *) items->pdata[i];

      if (!fl_item_is_box (&draft))
        {
          draft.connector.route = (FlPolyline){ 0 };
          fl_page_put (page, &draft);
        }
    }
}

/* Moves of one box in a row are the frames of one drag. Returns FALSE at a move that names no box. */
static gboolean
drag (FlScene *scene, json_t *moves, json_t *times)
{
  FlPage *page = fl_scene_get_page (scene);
  FlDocument *document = fl_page_get_document (page);
  FlId dragged = FL_NO_ID;

  for (size_t i = 0; i < json_array_size (moves); i++)
    {
      const char *key;
      double dx, dy;
      const FlItem *box =
          json_unpack (json_array_get (moves, i), "[sFF]", &key, &dx, &dy) == 0 ? fl_page_find (page, key) : NULL;

      if (!box || !fl_item_is_box (box))
        return FALSE;

      double start = now_ms ();
      FlItem draft = *box;

      if (draft.id != dragged)
        {
          if (dragged)
            fl_document_commit (document);
          fl_document_begin (document, "Move");
          dragged = draft.id;
        }
      draft.box.bounds.x += dx;
      draft.box.bounds.y += dy;
      fl_page_put (page, &draft);
      fl_scene_update (scene);
      json_array_append_new (times, json_real (now_ms () - start));
    }
  if (dragged)
    fl_document_commit (document);
  return TRUE;
}

static int
fail (const char *message)
{
  g_printerr ("bench-routing: %s\n", message);
  return 1;
}

int
main (int argc, char **argv)
{
  if (argc != 4)
    {
      g_printerr ("Usage: bench-routing SCENE MOVES OUT\n");
      return 2;
    }

  g_autoptr (GError) error = NULL;
  const FlFormat *format = NULL;
  g_autoptr (FlDocument) document = fl_file_read (argv[1], &format, NULL, NULL, &error);
  json_auto_t *moves = json_load_file (argv[2], 0, NULL);
  json_auto_t *times = json_array ();

  if (!document)
    return fail (error->message);
  if (!json_is_array (moves))
    return fail ("MOVES is not a JSON array");
  discard_routes (fl_document_get_page (document, 0));

  double start = now_ms ();
  g_autoptr (FlScene) scene = fl_scene_new (fl_document_get_page (document, 0));
  double full = now_ms () - start;

  if (!drag (scene, moves, times))
    return fail ("each move must be [box id, dx, dy]");

  g_autoptr (GBytes) bytes = fl_native_serialize (document);
  json_auto_t *result = json_pack ("{sfsO}", "full_ms", full, "move_ms", times);

  if (!fl_file_replace (argv[3], bytes, &error))
    return fail (error->message);
  json_dumpf (result, stdout, JSON_REAL_PRECISION (6));
  g_print ("\n");
  return 0;
}
