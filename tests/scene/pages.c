#include "pages.h"

#define PITCH 220

FlPage *
scatter (GRand *rand, FlRouting routing, FlId boxes[COLUMNS * COLUMNS])
{
  FlPage *page = fl_document_add_page (fl_document_new (), &(FlPageInfo){ 0 });

  for (int i = 0; i < COLUMNS * COLUMNS; i++)
    {
      int width = g_rand_int_range (rand, 60, 150), height = g_rand_int_range (rand, 50, 110);
      int x = i % COLUMNS * PITCH + g_rand_int_range (rand, 0, PITCH - width - 40),
          y = i / COLUMNS * PITCH + g_rand_int_range (rand, 0, PITCH - height - 40);
      FlItem box = fl_box_draft (fl_shape_find ("process"), (FlRect){ x, y, width, height });

      boxes[i] = fl_page_put (page, &box)->id;
    }
  for (int i = 0; i < COLUMNS * COLUMNS; i++)
    {
      const int steps[] = { 1, COLUMNS - 1, COLUMNS, COLUMNS + 1, 3 * COLUMNS + 2 };
      int other = i + steps[g_rand_int_range (rand, 0, G_N_ELEMENTS (steps))];
      FlItem line = fl_connector_draft ((FlEnd){ boxes[i], g_rand_int_range (rand, 0, 5) },
                                        (FlEnd){ boxes[other % (COLUMNS * COLUMNS)] });

      line.connector.routing = routing;
      if (other < COLUMNS * COLUMNS)
        fl_page_put (page, &line);
    }
  return page;
}

void
shift (FlScene *scene, FlId id, double dx, double dy)
{
  FlItem draft = *fl_page_get (fl_scene_get_page (scene), id);

  draft.box.bounds.x += dx;
  draft.box.bounds.y += dy;
  fl_page_put (fl_scene_get_page (scene), &draft);
  fl_scene_update (scene);
}
