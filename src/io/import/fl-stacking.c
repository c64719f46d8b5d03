#include "fl-stacking.h"

#include <glib/gi18n.h>

#include "fl-index.h"

#define MARGIN 40.0
#define DARK_LUMA 0.3
/* A line that only touches a box is not hidden by it. */
#define TOUCH 3.0
/* Bounds the work on a page where everything overlaps. */
#define MAX_COMPARISONS 20000000

static gboolean
is_opaque (const FlItem *box)
{
  return box->box.image || box->style.text_background
         || (fl_item_shape_has (box, FL_SHAPE_TITLED) ? box->style.body_fill : box->style.fill);
}

static gboolean
hides (const FlItem *box, const FlConnector *connector, FlPoint a, FlPoint b)
{
  FlRect core = fl_rect_inflate (fl_box_extents (box), -TOUCH);

  return box->id != connector->ends[FL_FROM].box && box->id != connector->ends[FL_TO].box && !fl_rect_is_none (core)
         && fl_segment_meets_rect (a, b, core);
}

static const FlItem *
find_cover (const FlIndex *boxes, const FlConnector *connector, double z, GPtrArray *near)
{
  const FlItem *cover = NULL;

  for (guint i = 1; i < connector->route.n_points; i++)
    {
      FlPoint a = connector->route.points[i - 1], b = connector->route.points[i];
      guint first = near->len;

      fl_index_query (boxes, fl_rect_between (a, b), near);
      for (guint k = first; k < near->len; k++)
        {
          const FlItem *box = near->pdata[k];

          if (box->z > z && (!cover || box->z < cover->z) && hides (box, connector, a, b))
            cover = box;
        }
      if (near->len > MAX_COMPARISONS / 10)
        break;
    }
  return cover;
}

void
fl_stacking_restore (FlPage *page, const GArray *levels)
{
  g_autoptr (GPtrArray) items = fl_page_list (page);
  g_autoptr (GPtrArray) near = g_ptr_array_new ();
  g_autoptr (FlIndex) boxes = fl_index_new ();

  for (guint i = 0; i < items->len && fl_item_is_box (items->pdata[i]); i++)
    if (is_opaque (items->pdata[i]))
      fl_index_insert (boxes, fl_box_extents (items->pdata[i]), items->pdata[i]);
  for (guint i = 0, n_compared = 0; i < levels->len && n_compared < MAX_COMPARISONS; i++)
    {
      FlLevel level = g_array_index (levels, FlLevel, i);
      FlItem draft = *fl_page_get (page, level.connector);
      const FlItem *cover = find_cover (boxes, &draft.connector, level.z, near);

      draft.behind = cover ? cover->key : NULL;
      fl_page_put (page, &draft);
      n_compared += near->len;
      g_ptr_array_set_size (near, 0);
    }
}

/* On a dark page, the author saw the default ink as light. */
static void
lighten (FlPage *page, const FlItem *item)
{
  FlItem draft = *item;
  gboolean is_box = fl_item_is_box (item);

  if (!is_box && draft.style.stroke == FL_COLOR_BLACK)
    draft.style.stroke = FL_COLOR_WHITE;
  if (draft.style.text_color == FL_COLOR_BLACK && !draft.style.text_background
      && (!is_box || !draft.style.fill || draft.style.text_place != FL_TEXT_INSIDE))
    draft.style.text_color = FL_COLOR_WHITE;
  fl_page_put (page, &draft);
}

void
fl_stacking_add_backdrop (FlPage *page, FlColor color, FlNotes *notes)
{
  if (fl_color_alpha (color) == 0 || color == FL_COLOR_WHITE)
    return;

  g_autoptr (GPtrArray) items = fl_page_list (page);
  FlRect area = FL_RECT_NONE;

  for (guint i = 0; i < items->len; i++)
    {
      const FlItem *item = items->pdata[i];

      area = fl_rect_union (area,
                            fl_item_is_box (item) ? fl_box_extents (item) : fl_polyline_bounds (item->connector.route));
      if (fl_color_luma (color) < DARK_LUMA)
        lighten (page, item);
    }
  if (fl_rect_is_none (area))
    return;

  FlItem draft = fl_box_draft (fl_shape_find ("panel"), fl_rect_inflate (area, MARGIN));

  draft.locked = TRUE;
  draft.style = (FlStyle){ FL_STYLE_FILL | FL_STYLE_STROKE, .fill = color };
  draft = *fl_page_put (page, &draft);
  draft.z = fl_page_back_z (page);
  fl_page_put (page, &draft);
  fl_notes_add (notes, _ ("A page’s colour became a locked box behind the chart"), NULL);
}
