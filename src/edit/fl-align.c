#include "fl-align-private.h"
#include "fl-holders-private.h"
#include "fl-motion-private.h"
#include "fl-selection-private.h"

void
fl_align_line_up (FlEditor *self, int line_up)
{
  g_autoptr (GPtrArray) boxes = fl_selection_root_boxes (self);
  FlAxis axis = line_up < FL_LINE_UP_TOP ? FL_X : FL_Y;
  double fraction = (line_up - (axis == FL_X ? FL_LINE_UP_LEFT : FL_LINE_UP_TOP)) / 2.0;
  FlRect all = fl_items_extents (boxes);
  double line = fl_rect_start (all, axis) + fraction * fl_rect_size (all, axis);

  fl_editor_begin (self, _ ("Align"));
  for (guint i = 0; i < boxes->len; i++)
    {
      FlRect r = fl_box_extents (boxes->pdata[i]);

      fl_move_item (self->page, fl_items_at (boxes, i)->id,
                    fl_point_along (axis, line - fl_rect_start (r, axis) - fraction * fl_rect_size (r, axis), 0));
    }
  fl_holders_settle_all (self, boxes);
  fl_editor_commit (self);
}

static int
compare_middles (gconstpointer first, gconstpointer second, gpointer axis)
{
  double a = fl_rect_middle (fl_box_extents (*(const FlItem *const *) first), GPOINTER_TO_INT (axis));
  double b = fl_rect_middle (fl_box_extents (*(const FlItem *const *) second), GPOINTER_TO_INT (axis));

  return fl_compare (a, b);
}

void
fl_align_distribute (FlEditor *self, int axis)
{
  g_autoptr (GPtrArray) boxes = fl_selection_root_boxes (self);
  FlRect all = fl_items_extents (boxes);
  double spare = fl_rect_size (all, axis), edge = fl_rect_start (all, axis);

  if (boxes->len < 2)
    return;
  g_ptr_array_sort_with_data (boxes, compare_middles, GINT_TO_POINTER (axis));
  for (guint i = 0; i < boxes->len; i++)
    spare -= fl_rect_size (fl_box_extents (boxes->pdata[i]), axis);
  fl_editor_begin (self, _ ("Distribute"));
  for (guint i = 0; i < boxes->len; i++)
    {
      FlRect r = fl_box_extents (boxes->pdata[i]);

      fl_move_item (self->page, fl_items_at (boxes, i)->id,
                    fl_point_along (axis, round (edge - fl_rect_start (r, axis)), 0));
      edge += fl_rect_size (r, axis) + spare / (boxes->len - 1);
    }
  fl_holders_settle_all (self, boxes);
  fl_editor_commit (self);
}

void
fl_align_match_size (FlEditor *self, int axes)
{
  g_autoptr (GPtrArray) boxes = fl_selection_root_boxes (self);
  FlPoint size = { 0, 0 };

  for (guint i = 0; i < boxes->len; i++)
    {
      size.x = MAX (size.x, fl_items_at (boxes, i)->box.bounds.width);
      size.y = MAX (size.y, fl_items_at (boxes, i)->box.bounds.height);
    }
  fl_editor_begin (self, _ ("Match Size"));
  for (guint i = 0; i < boxes->len; i++)
    {
      const FlItem *box = fl_editor_item (self, fl_items_at (boxes, i)->id);
      FlRect r = box->box.bounds;

      fl_holders_resize (self, box->id,
                         fl_rect_around (fl_rect_centre (r), axes & 1 << FL_X ? size.x : r.width,
                                         axes & 1 << FL_Y ? size.y : r.height));
    }
  fl_editor_commit (self);
}

static void
nudge (FlEditor *self, FlPoint offset)
{
  g_autoptr (GPtrArray) roots = fl_selection_roots (self);

  fl_editor_begin (self, _ ("Move"));
  fl_move_items (self->page, roots, offset);
  for (guint i = 0; i < roots->len && fl_item_is_box (roots->pdata[i]); i++)
    fl_holders_join (self, fl_items_at (roots, i)->id);
  fl_editor_reveal (self, fl_editor_get_selection_bounds (self));
  fl_editor_commit (self);
}

void
fl_align_nudge (FlEditor *self, int side)
{
  nudge (self, fl_side_step (side, FL_GRID_STEP));
}

void
fl_align_nudge_finely (FlEditor *self, int side)
{
  nudge (self, fl_side_step (side, 1));
}

void
fl_editor_set_bounds (FlEditor *self, FlRect bounds)
{
  fl_editor_begin (self, _ ("Resize"));

  const FlItem *box = fl_selection_only (self, FL_ITEM_BOX);

  if (box && !box->locked)
    {
      FlId id = box->id;
      FlRect old = box->box.bounds;

      fl_move_item (self->page, id, (FlPoint){ bounds.x - old.x, bounds.y - old.y });
      fl_holders_resize (
          self, id,
          (FlRect){ bounds.x, bounds.y, MAX (bounds.width, FL_MIN_BOX_SIZE), MAX (bounds.height, FL_MIN_BOX_SIZE) });
      fl_holders_settle (self, id);
    }
  fl_editor_commit (self);
}
