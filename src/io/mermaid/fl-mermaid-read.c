/* Turns parsed flowcharts into pages. */
#include <glib/gi18n.h>

#include "fl-input.h"
#include "fl-mermaid-private.h"

#define LINE_WIDTH 200
#define CIRCLE_SIZE 60
#define DOT_SIZE 20
#define BAR_LENGTH 100

typedef struct
{
  FlUnplaced *target;
  const FlMermaidChart *chart;
  FlMermaidTheme theme;
} Reader;

static void
apply_class (const Reader *self, const char *name, FlStyle *style)
{
  const FlStyle *class = g_hash_table_lookup (self->chart->classes, name);

  if (class)
    fl_style_merge (style, class);
}

static void
apply_look (const Reader *self, const FlMermaidLook *look, FlStyle *style)
{
  for (guint i = 0; look->classes && i < look->classes->len; i++)
    apply_class (self, look->classes->pdata[i], style);
  fl_style_merge (style, &look->style);
}

static FlId
put (const Reader *self, const FlItem *draft, const char *label)
{
  g_autoptr (FlHtmlText) text =
      label
          ? fl_mermaid_label_parse (label, fl_theme_resolve (self->target->theme, draft).font_size, self->target->notes)
          : NULL;

  return fl_unplaced_put (self->target, *draft, text, LINE_WIDTH)->id;
}

static FlItem
draft_node (const Reader *self, const FlMermaidShape *shape)
{
  FlItem draft = fl_box_draft (fl_shape_find (shape->shape), (FlRect){ 0 });
  double size = shape->flags & FL_MERMAID_MARK ? DOT_SIZE : CIRCLE_SIZE;
  gboolean downward = fl_side_is_horizontal (self->chart->flow);

  draft.box.flip_x = (shape->flags & FL_MERMAID_FLIP_X) != 0;
  draft.box.flip_y = (shape->flags & FL_MERMAID_FLIP_Y) != 0;
  if (shape->flags & FL_MERMAID_CIRCLE)
    draft.box.bounds = (FlRect){ 0, 0, size, size };
  if (shape->flags & FL_MERMAID_BAR)
    draft.box.bounds = (FlRect){ 0, 0, downward ? BAR_LENGTH : size, downward ? size : BAR_LENGTH };
  draft.style = self->theme.node;
  if (draft.box.shape->role == FL_ROLE_BARE)
    draft.style.set &= FL_STYLE_SPAN_FIELDS;
  if (shape->flags & FL_MERMAID_SOLID)
    fl_style_merge (&draft.style, &(FlStyle){ FL_STYLE_FILL, .fill = self->target->theme->line });
  if (shape->flags & FL_MERMAID_MARK)
    fl_style_merge (&draft.style,
                    &(FlStyle){ FL_STYLE_TEXT_PLACE, .text_place = downward ? FL_TEXT_RIGHT : FL_TEXT_BELOW });
  apply_class (self, "default", &draft.style);
  apply_class (self, "node", &draft.style);
  return draft;
}

/* A subgraph goes in before its content, so that it lies behind. */
static FlId
put_node (const Reader *self, FlMermaidNode *node)
{
  if (!node || node->box)
    return node ? node->box : FL_NO_ID;

  const FlMermaidShape *shape = node->shape ? node->shape : fl_mermaid_shape_named ("rect");
  const char *label = node->look.label ? node->look.label : shape->flags & FL_MERMAID_MARK ? NULL : node->name;
  FlItem draft = node->is_subgraph
                     ? fl_box_draft (fl_shape_find ("container"), (FlRect){ 0, 0, CIRCLE_SIZE, CIRCLE_SIZE })
                     : draft_node (self, shape);

  if (node->is_subgraph)
    draft.style = self->theme.subgraph;
  apply_look (self, &node->look, &draft.style);
  if (node->is_subgraph && (draft.style.set & FL_STYLE_FILL))
    fl_style_merge (&draft.style, &(FlStyle){ FL_STYLE_BODY_FILL, .body_fill = draft.style.fill });
  if (!fl_item_shape_has (&draft, FL_SHAPE_RECTANGULAR))
    draft.style.set &= ~FL_STYLE_RADIUS;
  draft.key = node->name;
  draft.parent = put_node (self, node->parent);
  node->box = put (self, &draft, node->is_subgraph ? node->title : label);
  if (node->flow)
    fl_layout_hint (self->target->hints, node->box)->flow = node->flow;
  return node->box;
}

static void
put_link (const Reader *self, const FlMermaidLink *link)
{
  FlItem draft = fl_connector_draft ((FlEnd){ link->from->box }, (FlEnd){ link->to->box });
  FlStyle own = {
    .end_arrow = link->head, .start_arrow = link->head, .stroke_width = FL_MERMAID_THICK_WIDTH, .dash = FL_DASH_DASHED
  };

  own.set = (link->head != FL_ARROW_SOLID ? FL_STYLE_END_ARROW : 0) | (link->both_ways ? FL_STYLE_START_ARROW : 0)
            | (link->stroke == FL_MERMAID_THICK    ? FL_STYLE_STROKE_WIDTH
               : link->stroke == FL_MERMAID_DOTTED ? FL_STYLE_DASH
                                                   : 0);
  draft.key = link->name;
  draft.style = self->theme.link;
  fl_style_merge (&draft.style, &own);
  fl_style_merge (&draft.style, &self->chart->link_style);
  apply_look (self, &link->look, &draft.style);
  draft.style.set &= ~(FL_STYLE_FILL | FL_STYLE_RADIUS);
  if (link->stroke == FL_MERMAID_INVISIBLE)
    fl_style_merge (&draft.style, &(FlStyle){ FL_STYLE_STROKE, .stroke = FL_COLOR_NONE });

  FlId id = put (self, &draft, link->look.label);

  if (link->length > 1)
    fl_layout_hint (self->target->hints, id)->extra_length = (int) link->length - 1;
  if (link->stroke == FL_MERMAID_INVISIBLE && !link->look.label)
    g_array_append_val (self->target->hidden, id);
}

static void
put_chart (const FlMermaidChart *chart, FlUnplaced *target)
{
  Reader self = { target, chart, fl_mermaid_theme_parse (chart->block->settings->str, target->notes) };

  fl_unplaced_add_page (target, chart->block->title ? &(FlText){ chart->block->title } : NULL, chart->flow, NULL);
  for (guint i = 0; i < chart->nodes->len; i++)
    if (((FlMermaidNode *) chart->nodes->pdata[i])->is_stated)
      put_node (&self, chart->nodes->pdata[i]);
  for (guint i = 0; i < chart->links->len; i++)
    put_link (&self, chart->links->pdata[i]);
}

static gboolean
parse_blocks (const GPtrArray *blocks, GPtrArray *charts, FlNotes *notes, GError **error)
{
  guint n_items = 0;

  for (guint i = 0; i < blocks->len; i++)
    {
      const FlMermaidBlock *block = blocks->pdata[i];
      const char *kind = fl_mermaid_other_kind (block);

      if (kind)
        {
          fl_notes_add (notes, _ ("Diagrams that are not flowcharts were left out"), kind);
          continue;
        }

      FlMermaidChart *chart = fl_mermaid_chart_parse (block, notes, error);

      if (!chart)
        return FALSE;
      g_ptr_array_add (charts, chart);
      n_items += chart->nodes->len + chart->links->len;
      if (n_items > FL_MAX_ITEMS || i >= FL_MAX_PAGES)
        {
          g_set_error (error, FL_IO_ERROR, FL_IO_ERROR_TOO_LARGE,
                       _ ("line %u: the file has more than %d diagrams, or %d nodes and links"), block->first_line,
                       FL_MAX_PAGES, FL_MAX_ITEMS);
          return FALSE;
        }
    }
  return TRUE;
}

gboolean
fl_mermaid_parse (const char *text, FlUnplaced *target, GError **error)
{
  g_autoptr (GPtrArray) blocks = fl_mermaid_split (text),
                        charts = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_mermaid_chart_free);

  if (!parse_blocks (blocks, charts, target->notes, error))
    return FALSE;
  if (charts->len == 0)
    {
      const FlMermaidBlock *first = blocks->pdata[0];

      g_set_error (error, FL_IO_ERROR, FL_IO_ERROR_UNSUPPORTED,
                   _ ("line %u: this is a Mermaid “%s”, but only flowcharts can be opened"), first->first_line,
                   fl_mermaid_other_kind (first));
      return FALSE;
    }
  for (guint i = 0; i < charts->len; i++)
    put_chart (charts->pdata[i], target);
  return TRUE;
}

FlDocument *
fl_mermaid_read (const FlSource *source, GError **error)
{
  g_autofree char *text = fl_input_text (source->bytes, error);
  g_autoptr (FlUnplaced) target = fl_unplaced_new (source->notes);

  return text && fl_mermaid_parse (text, target, error) ? fl_unplaced_finish (target, source->cancellable, error)
                                                        : NULL;
}
