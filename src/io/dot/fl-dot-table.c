/* Lays out a record or a table as a group of boxes, so that lines can end on its cells. */
#include "fl-dot-private.h"

#define MAX_COLUMNS 1000
#define LEAST_CELL 20.0
#define LEAST_WIDTH 60.0
#define CELL_LINE_WIDTH 600
/* The bounds of a round or pointed shape, as a multiple of the table that it holds. */
#define FRAME_GROWTH 1.5

typedef struct
{
  FlUnplaced *target;
  FlItem frame;
  FlRect area; /* of the whole table */
  FlDotObject *node;
} Table;

typedef struct
{
  guint n_leaves;
  gboolean is_ruled, has_columns;
} Survey;

static void
survey (const FlDotCell *cell, Survey *found)
{
  found->n_leaves += cell->cells->len == 0;
  found->is_ruled |= cell->port || (cell->style.set & FL_STYLE_FILL) || (cell->cells->len == 0 && cell->has_border);
  for (guint i = 0; i < cell->cells->len; i++)
    {
      found->has_columns |=
          i > 0 && ((FlDotCell *) cell->cells->pdata[i])->row == ((FlDotCell *) cell->cells->pdata[i - 1])->row;
      survey (cell->cells->pdata[i], found);
    }
}

gboolean
fl_dot_cell_is_table (const FlDotCell *self)
{
  Survey found = { 0 };

  survey (self, &found);
  return found.n_leaves > 1 && (found.is_ruled || found.has_columns);
}

static double
whole_steps (double length, double step)
{
  return ceil (length / step - FL_EPSILON) * step;
}

/* Each cell takes the first column that no cell from a row above reaches into. */
static void
assign_columns (FlDotCell *table)
{
  g_autofree guint *free_from = g_new0 (guint, MAX_COLUMNS);

  for (guint i = 0, column = 0; i < table->cells->len; i++)
    {
      FlDotCell *cell = table->cells->pdata[i];

      if (i > 0 && cell->row != ((FlDotCell *) table->cells->pdata[i - 1])->row)
        column = 0;
      while (column < MAX_COLUMNS && free_from[column] > cell->row)
        column++;
      cell->column = column;
      for (; column < cell->column + cell->column_span; column++)
        if (column < MAX_COLUMNS)
          free_from[column] = cell->row + cell->row_span;
    }
}

/* Returns: (transfer full): where each column, or row, starts, and where the last ends. They fill @room at least. */
static GArray *
find_edges (const FlDotCell *table, gboolean columns, double room)
{
  GArray *edges = g_array_new (FALSE, TRUE, sizeof (double));

  /* First each element holds the size of the column before it. Cells that span several come second. */
  for (guint i = 0; i < 2 * table->cells->len; i++)
    {
      const FlDotCell *cell = table->cells->pdata[i % table->cells->len];
      guint first = 1 + (columns ? cell->column : cell->row), span = columns ? cell->column_span : cell->row_span;
      double lack = columns ? cell->size.x : cell->size.y;

      g_array_set_size (edges, MAX (edges->len, first + span));
      for (guint k = first; k < first + span; k++)
        lack -= g_array_index (edges, double, k);
      for (guint k = first; k < first + span && lack > 0 && (span > 1) == (i >= table->cells->len); k++)
        g_array_index (edges, double, k) += whole_steps (lack / span, FL_GRID_STEP);
    }

  double *edge = &g_array_index (edges, double, 0);

  for (guint k = 1; k < edges->len; k++)
    edge[k] += edge[k - 1];

  double spare_steps = MAX (0, room - edge[edges->len - 1]) / FL_GRID_STEP;

  for (guint k = 1; k < edges->len; k++)
    edge[k] += round (spare_steps * k / (edges->len - 1)) * FL_GRID_STEP;
  return edges;
}

static FlItem
draft_cell (const Table *self, FlDotCell *cell, FlRect bounds)
{
  FlItem draft = fl_box_draft (fl_shape_find ("process"), bounds);

  draft.parent = self->frame.parent;
  draft.style = self->frame.style;
  draft.style.set &= FL_STYLE_SPAN_FIELDS | FL_STYLE_STROKE;
  fl_style_merge (&draft.style,
                  &(FlStyle){ FL_STYLE_FILL | FL_STYLE_RADIUS | FL_STYLE_STROKE_WIDTH, .stroke_width = 1 });
  fl_style_merge (&draft.style, &cell->style);
  if (!(cell->style.set & FL_STYLE_FILL) && (self->frame.style.set & FL_STYLE_FILL))
    fl_style_merge (&draft.style,
                    &(FlStyle){ FL_STYLE_TEXT_COLOR,
                                .text_color = fl_theme_resolve (self->target->theme, &self->frame).text_color });
  if (!cell->has_border)
    fl_style_merge (&draft.style, &(FlStyle){ FL_STYLE_STROKE, .stroke = FL_COLOR_NONE });
  if (!cell->text)
    cell->text = fl_html_text_parse (cell->html->str, fl_theme_resolve (self->target->theme, &draft).font_size);
  draft.text = fl_html_text_view (cell->text);
  return draft;
}

static void
measure (const Table *self, FlDotCell *cell)
{
  if (cell->cells->len == 0)
    {
      FlItem draft = draft_cell (self, cell, (FlRect){ 0, 0, LEAST_CELL, LEAST_CELL });
      FlPoint text = fl_layout_measure_text (self->target->theme, &draft, CELL_LINE_WIDTH);
      double margin = 2 * fl_theme_resolve (self->target->theme, &draft).padding + 1;

      cell->size = (FlPoint){ MAX (text.x + margin, LEAST_CELL), MAX (text.y + margin, LEAST_CELL) };
      return;
    }
  for (guint i = 0; i < cell->cells->len; i++)
    {
      FlDotCell *inner = cell->cells->pdata[i];
      FlStyle style = cell->style;

      fl_style_merge (&style, &inner->style);
      inner->style = style;
      measure (self, inner);
    }
  assign_columns (cell);

  g_autoptr (GArray) xs = find_edges (cell, TRUE, 0), ys = find_edges (cell, FALSE, 0);

  cell->size = (FlPoint){ g_array_index (xs, double, xs->len - 1), g_array_index (ys, double, ys->len - 1) };
}

static void
put_leaf (const Table *self, FlDotCell *cell, FlRect bounds)
{
  FlItem draft = draft_cell (self, cell, bounds);

  if (cell->text->had_image)
    fl_unplaced_note_image (self->target->notes);
  fl_html_text_lift (cell->text, &draft.style);
  draft.text = fl_html_text_view (cell->text);

  FlId box = fl_page_put (self->target->page, &draft)->id;

  /* No line could reach a cell that others surround. */
  if (cell->port && fl_rect_holds (fl_rect_inflate (self->area, -1), bounds))
    box = self->node->box;
  if (cell->port)
    g_hash_table_insert (self->node->ports, g_strdup (cell->port), GUINT_TO_POINTER (box));
}

static void
put_cells (const Table *self, FlDotCell *table, FlRect bounds)
{
  if (table->cells->len == 0)
    {
      put_leaf (self, table, bounds);
      return;
    }

  g_autoptr (GArray) xs = find_edges (table, TRUE, bounds.width), ys = find_edges (table, FALSE, bounds.height);
  const double *x = &g_array_index (xs, double, 0), *y = &g_array_index (ys, double, 0);

  for (guint i = 0; i < table->cells->len; i++)
    {
      FlDotCell *cell = table->cells->pdata[i];

      put_cells (self, cell,
                 (FlRect){ bounds.x + x[cell->column], bounds.y + y[cell->row],
                           x[cell->column + cell->column_span] - x[cell->column],
                           y[cell->row + cell->row_span] - y[cell->row] });
    }
}

void
fl_dot_put_table (FlUnplaced *target, FlItem frame, FlDotCell *table, FlDotObject *node)
{
  Table self = { target, frame, .node = node };
  gboolean snug = fl_item_shape_has (&frame, FL_SHAPE_RECTANGULAR);
  double growth = snug ? 1 : frame.box.shape->role == FL_ROLE_DECISION ? 2 : FRAME_GROWTH;

  measure (&self, table);

  FlPoint size = { whole_steps (MAX (table->size.x, LEAST_WIDTH), 2 * FL_GRID_STEP),
                   whole_steps (table->size.y, FL_GRID_STEP) };
  FlItem group = fl_box_draft (fl_shape_find ("group"), (FlRect){ 0, 0, whole_steps (size.x * growth, FL_GRID_STEP),
                                                                  whole_steps (size.y * growth, FL_GRID_STEP) });

  group.parent = frame.parent;
  self.area = fl_rect_around (fl_rect_centre (group.box.bounds), size.x, size.y);
  self.frame.parent = fl_page_put (target->page, &group)->id;
  self.frame.box.bounds = group.box.bounds;
  if (snug)
    fl_style_merge (&self.frame.style, &(FlStyle){ FL_STYLE_RADIUS, .radius = 0 });
  node->box = fl_page_put (target->page, &self.frame)->id;
  node->ports = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  put_cells (&self, table, self.area);
}
