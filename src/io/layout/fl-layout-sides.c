/* The router takes the fewest bends and knows nothing of a flow. Where that would hide the flow, sides are pinned. */
#include "fl-layout-private.h"

/* A shorter overlap leaves no room for a straight line, and a shorter gap none for a single bend. */
#define CRAMPED 24.0

/* The gap from @a to @b in the direction of @side, which is below zero if they overlap. */
static double
gap_toward (FlRect a, FlRect b, FlSide side)
{
  FlPoint from = fl_rect_side_point (a, side, 0), to = fl_rect_side_point (b, fl_side_opposite (side), 0);

  return (to.x - from.x) * fl_side_outward (side).x + (to.y - from.y) * fl_side_outward (side).y;
}

static double
gap_across (FlRect a, FlRect b, FlSide flow)
{
  FlSide aside = fl_side_is_horizontal (flow) ? FL_SIDE_RIGHT : FL_SIDE_BOTTOM;

  return MAX (gap_toward (a, b, aside), gap_toward (b, a, aside));
}

/* Returns: (nullable): the group that @box is part of, as a cell is of a table */
static const FlItem *
group_of (const FlPage *page, const FlItem *box)
{
  const FlItem *parent = fl_page_get (page, box->parent);

  return parent && fl_shape_is (parent->box.shape, "group") ? parent : NULL;
}

static gboolean
is_flush (const FlItem *box, const FlItem *group, FlSide side)
{
  FlPoint a = fl_rect_side_point (box->box.bounds, side, 0), b = fl_rect_side_point (group->box.bounds, side, 0);

  return fabs (fl_side_is_horizontal (side) ? a.y - b.y : a.x - b.x) < FL_EPSILON;
}

void
fl_layout_pin_sides (const FlPage *page, FlEnd ends[FL_N_ENDS], FlSide flow, gboolean is_only_way_in)
{
  const FlItem *boxes[] = { fl_page_get (page, ends[FL_FROM].box), fl_page_get (page, ends[FL_TO].box) };
  FlRect from = fl_box_extents (boxes[FL_FROM]), to = fl_box_extents (boxes[FL_TO]);
  double across = gap_across (from, to, flow);

  if (gap_toward (from, to, flow) < FL_LAYOUT_GAP - FL_EPSILON || across <= -CRAMPED)
    return;
  for (guint end = 0; end < FL_N_ENDS; end++)
    {
      const FlItem *group = group_of (page, boxes[end]);
      FlSide side = end == FL_FROM ? flow : fl_side_opposite (flow);
      gboolean is_decision = boxes[end]->box.shape->role == FL_ROLE_DECISION;

      if (ends[end].side == FL_SIDE_AUTO
          && (group ? is_flush (boxes[end], group, side)
                    : (across < CRAMPED && !is_decision) || (end == FL_TO && is_only_way_in)))
        ends[end].side = side;
    }
}
