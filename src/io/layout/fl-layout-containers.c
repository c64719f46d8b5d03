/* Fits open containers round their settled content. */
#include "fl-layout-private.h"

/* The content of a holder, in page axes. */
typedef struct
{
  FlRect rough, settled;
} Content;

static double
spare (double rough_margin, double needed)
{
  return MAX (0, floor ((rough_margin - needed - FL_GRID_STEP + FL_LAYOUT_SAME_LINE) / FL_GRID_STEP) * FL_GRID_STEP);
}

/* Graphviz's own rectangle is off the grid, but tells what more it kept for the title, labels and passing lines. */
static FlRect
wrap (const FlLayoutGraph *graph, const FlLayoutNode *holder, Content content)
{
  FlRect r = fl_rect_inflate (content.settled, FL_LAYOUT_PADDING),
         rough = fl_rect_is_none (holder->rough) ? content.rough : holder->rough;
  double left = spare (content.rough.x - rough.x, FL_LAYOUT_PADDING),
         right = spare (fl_rect_right (rough) - fl_rect_right (content.rough), FL_LAYOUT_PADDING);
  double top = holder->title.y, bottom = 0;

  if (!fl_side_is_horizontal (graph->flow))
    {
      double share = left + right > 0 ? CLAMP ((holder->title.x - r.width) / (left + right), 0, 1) : 0;

      left = fl_layout_snap (left * share);
      right = fl_layout_snap (right * share);
      top += spare (content.rough.y - rough.y, FL_LAYOUT_PADDING + holder->title.y);
      bottom = spare (fl_rect_bottom (rough) - fl_rect_bottom (content.rough), FL_LAYOUT_PADDING);
    }

  double lack = fl_layout_even (MAX (0, holder->title.x - r.width - left - right));

  return (FlRect){ r.x - left - lack / 2, r.y - top, r.width + left + right + lack, r.height + top + bottom };
}

static gboolean
title_meets (const FlLayoutNode *holder, FlAlign align, double x)
{
  double start = holder->rect.x
                 + (holder->rect.width - holder->title.x)
                       * (align == FL_ALIGN_LEFT    ? 0
                          : align == FL_ALIGN_RIGHT ? 1
                                                    : 0.5);

  return x > start && x < start + holder->title.x;
}

static void
dodge_lines (FlLayoutGraph *graph)
{
  static const FlAlign choices[] = { FL_ALIGN_LEFT, FL_ALIGN_RIGHT, FL_ALIGN_CENTRE };
  g_autofree guint (*hits)[G_N_ELEMENTS (choices)] = g_malloc0_n (graph->nodes->len, sizeof *hits);

  for (guint i = 0; i < graph->links->len; i++)
    {
      const FlLayoutLink *link = fl_layout_link (graph, i);
      guint end = fl_layout_lower_end (graph, link), common = fl_layout_common_holder (graph, link->from, link->to);

      for (guint node = end; node != common && node != FL_LAYOUT_NONE; node = fl_layout_node (graph, node)->parent)
        for (guint k = 0; k < G_N_ELEMENTS (choices); k++)
          hits[node][choices[k]] += title_meets (fl_layout_node (graph, node), choices[k],
                                                 fl_rect_centre (fl_layout_node (graph, end)->rect).x)
                                    * (1 + link->straight);
    }
  for (guint i = 0; i < graph->nodes->len; i++)
    for (guint k = 0; k < G_N_ELEMENTS (choices) && fl_layout_node (graph, i)->open; k++)
      if (hits[i][choices[k]] < hits[i][fl_layout_node (graph, i)->title_align])
        fl_layout_node (graph, i)->title_align = choices[k];
}

void
fl_layout_wrap_containers (FlLayoutGraph *graph)
{
  g_autofree Content *contents = g_new (Content, graph->nodes->len);

  for (guint i = 0; i < graph->nodes->len; i++)
    contents[i] = (Content){ FL_RECT_NONE, FL_RECT_NONE };
  for (guint i = graph->nodes->len; i-- > 0;)
    {
      FlLayoutNode *node = fl_layout_node (graph, i);

      if (node->open)
        node->rect = wrap (graph, node, contents[i]);
      if (node->parent == FL_LAYOUT_NONE)
        continue;

      Content *content = &contents[node->parent];

      content->rough = fl_rect_union (content->rough, node->rough);
      content->settled = fl_rect_union (content->settled, fl_layout_taken (node));
    }
  dodge_lines (graph);
}
