#include "edit-script.h"

#include "fl-scene.h"

#define MAX_EDITS 60
#define MAX_WAYPOINTS 3

typedef struct
{
  const guint8 *bytes;
  gsize size;
  FlDocument *document;
  FlPage *page;
  FlScene *scene;
} Script;

static guint
take (Script *script, guint n_choices)
{
  if (script->size == 0)
    return 0;
  script->size--;
  return *script->bytes++ % n_choices;
}

/* Mostly on a coarse grid, so that things touch and line up; now and then tiny, uneven or enormous. */
static double
take_length (Script *script, guint n_steps)
{
  static const double scales[] = { 0.013, 1, 3.37, 1e3, FL_MAX_COORDINATE / 256 };
  guint scale = take (script, 64);

  return take (script, n_steps) * (scale < G_N_ELEMENTS (scales) ? scales[scale] : 10);
}

static FlPoint
take_point (Script *script)
{
  double x = take_length (script, 80) - 200;

  return (FlPoint){ x, take_length (script, 80) - 200 };
}

static const FlItem *
take_item (Script *script, FlItemKind kind)
{
  g_autoptr (GPtrArray) items = fl_page_list (script->page);

  for (guint i = 0, first = take (script, 256); i < items->len; i++)
    {
      const FlItem *item = items->pdata[(first + i) % items->len];

      if (item->kind == kind)
        return item;
    }
  return NULL;
}

static FlEnd
take_end (Script *script)
{
  const FlItem *box = take (script, 8) ? take_item (script, FL_ITEM_BOX) : NULL;
  FlEnd end = { box ? box->id : FL_NO_ID };

  if (!box)
    end.point = take_point (script);
  if (box && take (script, 2))
    end.side = take (script, FL_SIDE_LEFT + 1);
  end.has_at = end.side && take (script, 4) == 0;
  end.at = end.has_at ? take (script, 5) / 4.0 : 0;
  return end;
}

static void
add_box (Script *script)
{
  guint n_shapes;
  const FlShape *shapes = fl_shapes (&n_shapes), *shape = &shapes[take (script, take (script, 2) ? 5 : n_shapes)];
  FlPoint corner = take_point (script);
  double width = FL_MIN_BOX_SIZE + 9 * take (script, 2) + take_length (script, 20);
  FlItem draft =
      fl_box_draft (shape, (FlRect){ corner.x, corner.y, width, FL_MIN_BOX_SIZE + 9 + take_length (script, 12) });

  draft.box.rotation = take (script, 8) ? 0 : 15 * take (script, 24);
  draft.text.string = take (script, 4) ? "" : "Title";
  fl_page_put (script->page, &draft);
}

static void
add_connector (Script *script)
{
  FlEnd from = take_end (script);
  FlItem draft = fl_connector_draft (from, take_end (script));

  draft.connector.routing = take (script, 4) ? FL_ROUTING_ORTHOGONAL : take (script, FL_ROUTING_CURVED + 1);
  draft.text.string = take (script, 4) ? "" : "Yes";
  fl_page_put (script->page, &draft);
}

static void
drag_box (Script *script)
{
  const FlItem *box = take_item (script, FL_ITEM_BOX);
  FlId id = box ? box->id : FL_NO_ID;
  FlPoint goal = take_point (script);

  for (guint n_frames = 1 + take (script, 4); id && n_frames > 0; n_frames--)
    {
      FlItem draft = *fl_page_get (script->page, id);
      FlRect *bounds = &draft.box.bounds;

      bounds->x += (goal.x - bounds->x) / 8;
      bounds->y += (goal.y - bounds->y) / 8;
      if (take (script, 8) == 0)
        bounds->width = FL_MIN_BOX_SIZE + take_length (script, 40);
      fl_page_put (script->page, &draft);
      fl_scene_update (script->scene);
    }
}

static void
change_connector (Script *script)
{
  const FlItem *connector = take_item (script, FL_ITEM_CONNECTOR);
  FlWaypoint waypoints[MAX_WAYPOINTS];

  if (!connector)
    return;

  FlItem draft = *connector;
  guint change = take (script, 5);

  if (change < FL_N_ENDS)
    draft.connector.ends[change] = take_end (script);
  else if (change == FL_N_ENDS)
    draft.connector.routing = take (script, FL_ROUTING_CURVED + 1);
  else
    {
      draft.connector.waypoints = waypoints;
      draft.connector.n_waypoints = take (script, MAX_WAYPOINTS + 1);
      for (guint i = 0; i < draft.connector.n_waypoints; i++)
        {
          waypoints[i].at = take_point (script);
          waypoints[i].kind = take (script, FL_WAYPOINT_VERTICAL + 1);
        }
    }
  fl_page_put (script->page, &draft);
}

static void
remove_item (Script *script)
{
  const FlItem *item = take_item (script, take (script, 2) ? FL_ITEM_BOX : FL_ITEM_CONNECTOR);

  if (item)
    fl_page_remove (script->page, item->id);
}

static void
check_route (const FlConnector *connector)
{
  const FlPoint *points = connector->route.points;

  g_assert_cmpuint (connector->route.n_points, >=, 2);
  for (guint i = 0; i < connector->route.n_points; i++)
    g_assert_true (isfinite (points[i].x) && isfinite (points[i].y));
  for (guint i = 1; connector->routing == FL_ROUTING_ORTHOGONAL && i < connector->route.n_points; i++)
    {
      g_assert_true ((points[i].x == points[i - 1].x) != (points[i].y == points[i - 1].y));
      g_assert_true (i == 1 || (points[i].x == points[i - 1].x) != (points[i - 1].x == points[i - 2].x));
    }
}

static void
check_same (const FlPage *page, const FlDocument *expected)
{
  g_autoptr (GPtrArray) items = fl_page_list (page);

  g_assert_cmpuint (items->len, ==, fl_page_count (fl_document_get_page (expected, 0)));
  for (guint i = 0; i < items->len; i++)
    {
      const FlItem *item = items->pdata[i];

      if (!fl_item_is_box (item))
        check_route (&item->connector);
      g_assert_true (fl_item_equal (item, fl_page_get (fl_document_get_page (expected, 0), item->id)));
    }
}

static void
edit (Script *script)
{
  static void (*const edits[]) (Script *) = { add_box,  add_box,  add_connector,    add_connector,    add_connector,
                                              drag_box, drag_box, change_connector, change_connector, remove_item };
  g_autoptr (FlDocument) before = fl_document_copy (script->document);

  fl_document_begin (script->document, "Edit");
  for (guint n_edits = 1 + take (script, 2); n_edits > 0; n_edits--)
    edits[take (script, G_N_ELEMENTS (edits))](script);
  if (take (script, 32) == 1)
    fl_scene_reroute_all (script->scene);
  fl_scene_update (script->scene);

  g_autoptr (FlDocument) after = fl_document_copy (script->document);
  guint ending = take (script, 8);

  if (ending == 1)
    {
      fl_document_rollback (script->document);
      check_same (script->page, before);
      return;
    }
  if (fl_document_commit (script->document) && ending == 2)
    {
      fl_document_undo (script->document);
      check_same (script->page, before);
      fl_document_redo (script->document);
    }
  check_same (script->page, after);

  g_autoptr (FlScene) reopened = fl_scene_new (fl_document_get_page (after, 0));

  check_same (script->page, after);
}

void
edit_script_run (const guint8 *bytes, gsize size)
{
  g_autoptr (FlDocument) document = fl_document_new ();
  FlPage *page = fl_document_add_page (document, &(FlPageInfo){ 0 });
  g_autoptr (FlScene) scene = fl_scene_new (page);
  Script script = { bytes, size, document, page, scene };

  for (guint i = 0; i < MAX_EDITS && script.size > 0; i++)
    edit (&script);
}
