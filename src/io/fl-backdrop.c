#include "fl-backdrop.h"

#include <glib/gi18n.h>

#define MARGIN 40.0

void
fl_backdrop_add (FlPage *page, FlColor color, FlLosses *losses)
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
    }
  if (fl_rect_is_none (area))
    return;

  FlItem draft = fl_box_draft (fl_shape_find ("panel"), fl_rect_inflate (area, MARGIN));

  draft.locked = TRUE;
  draft.style = (FlStyle){ FL_STYLE_FILL | FL_STYLE_STROKE, .fill = color };
  draft = *fl_page_put (page, &draft);
  draft.z = fl_page_back_z (page);
  fl_page_put (page, &draft);
  fl_losses_add (losses, _ ("A page's colour became a locked box behind the chart"), NULL);
}
