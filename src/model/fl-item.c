#include "fl-item.h"

#include <string.h>

const char *const fl_side_names[] = { "auto", "top", "right", "bottom", "left", NULL };
const char *const fl_routing_names[] = { "orthogonal", "diagonal", "straight", "curved", NULL };

FlId
fl_id_new (void)
{
  static int last;

  return (FlId) g_atomic_int_add (&last, 1) + 1;
}

FlItem
fl_box_draft (const FlShape *shape, FlRect bounds)
{
  return (FlItem){ .kind = FL_ITEM_BOX, .box = { .shape = shape, .bounds = bounds } };
}

FlItem
fl_connector_draft (FlEnd from, FlEnd to)
{
  return (FlItem){ .kind = FL_ITEM_CONNECTOR, .connector = { .ends = { from, to } } };
}

static gsize
string_size (const char *string)
{
  return string ? strlen (string) + 1 : 0;
}

static gconstpointer
stow (char **space, gconstpointer data, gsize size)
{
  if (size == 0)
    return NULL;
  *space += size;
  return memcpy (*space - size, data, size);
}

const FlItem *
fl_item_new (const FlItem *draft)
{
  gboolean is_box = fl_item_is_box (draft);
  const char *text = draft->text.string ? draft->text.string : "";
  gsize spans = draft->text.n_spans * sizeof (FlSpan);
  gsize waypoints = is_box ? 0 : draft->connector.n_waypoints * sizeof (FlWaypoint);
  gsize points = is_box ? 0 : draft->connector.route.n_points * sizeof (FlPoint);
  gsize strings = string_size (text) + string_size (draft->key) + string_size (draft->drawio_style)
                  + string_size (draft->behind) + string_size (draft->unknown_fields);

  /* One block holds it all, with the strings last so that the arrays stay aligned. */
  FlItem *self = g_atomic_rc_box_alloc (sizeof (FlItem) + spans + waypoints + points + strings);
  char *space = (char *) (self + 1);

  *self = *draft;
  self->text.spans = stow (&space, draft->text.spans, spans);
  if (!is_box)
    {
      self->connector.waypoints = stow (&space, draft->connector.waypoints, waypoints);
      self->connector.route.points = stow (&space, draft->connector.route.points, points);
    }
  else if (self->box.image)
    g_bytes_ref (self->box.image);
  self->text.string = stow (&space, text, string_size (text));
  self->key = stow (&space, draft->key, string_size (draft->key));
  self->behind = stow (&space, draft->behind, string_size (draft->behind));
  self->drawio_style = stow (&space, draft->drawio_style, string_size (draft->drawio_style));
  self->unknown_fields = stow (&space, draft->unknown_fields, string_size (draft->unknown_fields));
  return self;
}

const FlItem *
fl_item_ref (const FlItem *self)
{
  return g_atomic_rc_box_acquire ((FlItem *) self);
}

static void
item_clear (gpointer data)
{
  FlItem *self = data;

  if (fl_item_is_box (self))
    g_clear_pointer (&self->box.image, g_bytes_unref);
}

void
fl_item_unref (const FlItem *self)
{
  g_atomic_rc_box_release_full ((FlItem *) self, item_clear);
}

GPtrArray *
fl_item_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) fl_item_unref);
}

gboolean
fl_text_equal (const FlText *a, const FlText *b)
{
  if (a->n_spans != b->n_spans || !g_str_equal (a->string ? a->string : "", b->string ? b->string : ""))
    return FALSE;
  for (guint i = 0; i < a->n_spans; i++)
    {
      const FlSpan *p = &a->spans[i], *q = &b->spans[i];

      if (p->start != q->start || p->end != q->end || fl_style_differences (&p->style, &q->style))
        return FALSE;
    }
  return TRUE;
}

static gboolean
box_equal (const FlBox *a, const FlBox *b)
{
  return a->shape == b->shape && fl_rect_equal (a->bounds, b->bounds) && a->rotation == b->rotation
         && a->sideways == b->sideways && a->flip_x == b->flip_x && a->flip_y == b->flip_y
         && a->title_side == b->title_side && a->title_size == b->title_size
         && (a->image == b->image || (a->image && b->image && g_bytes_equal (a->image, b->image)));
}

static gboolean
end_equal (const FlEnd *a, const FlEnd *b)
{
  return a->box == b->box && a->side == b->side && a->has_at == b->has_at && (!a->has_at || a->at == b->at)
         && (a->box || fl_point_equal (a->point, b->point));
}

static gboolean
connector_equal (const FlConnector *a, const FlConnector *b)
{
  if (a->routing != b->routing || a->n_waypoints != b->n_waypoints || !fl_polyline_equal (a->route, b->route))
    return FALSE;
  for (guint i = 0; i < a->n_waypoints; i++)
    if (a->waypoints[i].kind != b->waypoints[i].kind || !fl_point_equal (a->waypoints[i].at, b->waypoints[i].at))
      return FALSE;
  return end_equal (&a->ends[FL_FROM], &b->ends[FL_FROM]) && end_equal (&a->ends[FL_TO], &b->ends[FL_TO])
         && a->label.state == b->label.state && a->label.along == b->label.along
         && fl_point_equal (a->label.offset, b->label.offset);
}

gboolean
fl_item_equal (const FlItem *a, const FlItem *b)
{
  return a->kind == b->kind
         && (fl_item_is_box (a) ? box_equal (&a->box, &b->box) : connector_equal (&a->connector, &b->connector))
         && a->id == b->id && a->z == b->z && a->parent == b->parent && a->locked == b->locked
         && g_strcmp0 (a->key, b->key) == 0 && fl_text_equal (&a->text, &b->text)
         && !fl_style_differences (&a->style, &b->style) && g_strcmp0 (a->drawio_style, b->drawio_style) == 0
         && g_strcmp0 (a->behind, b->behind) == 0 && g_strcmp0 (a->unknown_fields, b->unknown_fields) == 0;
}

static int
compare_stacking (gconstpointer first, gconstpointer second)
{
  const FlItem *a = *(const FlItem *const *) first, *b = *(const FlItem *const *) second;

  if (a->kind != b->kind)
    return fl_item_is_box (a) ? -1 : 1;
  if (a->z != b->z)
    return a->z < b->z ? -1 : 1;
  return (a->id > b->id) - (a->id < b->id);
}

void
fl_items_sort (GPtrArray *items)
{
  g_ptr_array_sort (items, compare_stacking);
}

FlRect
fl_box_extents (const FlItem *self)
{
  return fl_rect_rotate (self->box.bounds, fl_rect_centre (self->box.bounds), self->box.rotation);
}

FlRect
fl_box_title (const FlItem *self)
{
  FlRect title = self->box.bounds;
  double size = self->box.title_size > 0 ? self->box.title_size : FL_DEFAULT_TITLE_SIZE;

  if (!fl_item_shape_has (self, FL_SHAPE_TITLED))
    return FL_RECT_NONE;
  if (self->box.title_side == FL_SIDE_LEFT)
    title.width = MIN (title.width, size);
  else
    title.height = MIN (title.height, size);
  return title;
}

void
fl_box_figure (const FlItem *self, FlFigure *figure)
{
  const FlBox *box = &self->box;
  FlPoint centre = fl_rect_centre (box->bounds);

  fl_shape_build (box->shape, box->sideways ? fl_rect_rotate (box->bounds, centre, 90) : box->bounds,
                  self->style.set & FL_STYLE_RADIUS ? self->style.radius : box->shape->radius, figure);
  if (box->sideways)
    {
      fl_path_transform (&figure->outline, centre, FALSE, FALSE, 90);
      fl_path_transform (&figure->details, centre, FALSE, FALSE, 90);
      figure->inner = fl_rect_rotate (figure->inner, centre, 90);
    }
  fl_path_transform (&figure->outline, centre, box->flip_x, box->flip_y, box->rotation);
  fl_path_transform (&figure->details, centre, box->flip_x, box->flip_y, box->rotation);
  if (box->flip_x)
    figure->inner.x = 2 * centre.x - fl_rect_right (figure->inner);
  if (box->flip_y)
    figure->inner.y = 2 * centre.y - fl_rect_bottom (figure->inner);
  if (box->shape->flags & FL_SHAPE_TITLED)
    figure->inner = fl_box_title (self);
}

FlPoint
fl_box_port (const FlItem *self, FlSide side, double fraction)
{
  g_auto (FlFigure) figure = FL_FIGURE_INIT;
  FlRect extents = fl_box_extents (self);
  FlPoint near = fl_rect_side_point (extents, side, fraction);
  FlPoint far = fl_rect_side_point (extents, fl_side_opposite (side), fraction);
  FlPoint outward = fl_side_outward (side);
  /* Curves may stray a little outside the bounds. */
  FlPoint outside = { near.x + outward.x, near.y + outward.y };

  fl_box_figure (self, &figure);

  double hit = fl_path_first_hit (&figure.outline, outside, far);
  FlPoint port = fl_point_lerp (outside, far, hit);

  return hit < 0 || fl_point_equal (port, near) || !fl_rect_contains (extents, port) ? near : port;
}

FlPoint
fl_connector_label_centre (const FlItem *self)
{
  const FlLabelPlace *label = &self->connector.label;

  g_return_val_if_fail (self->connector.route.n_points > 0, ((FlPoint){ 0 }));

  FlPoint anchor = fl_polyline_at (self->connector.route, label->state == FL_LABEL_UNPLACED ? 0.5 : label->along).point;

  return (FlPoint){ anchor.x + label->offset.x, anchor.y + label->offset.y };
}
