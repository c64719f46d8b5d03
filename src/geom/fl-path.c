#include "fl-path.h"

#include <string.h>

/* Where a cubic's control points go, along the way to the corner, to draw a quarter circle. */
#define QUARTER_CIRCLE 0.5522847498
#define PIECES_PER_CURVE 16

static FlPathStep *
writable_steps (FlPath *self)
{
  return self->heap ? self->heap : self->inline_steps;
}

static void
append (FlPath *self, FlPathStep step)
{
  if (self->n_steps == MAX (self->capacity, FL_PATH_INLINE_STEPS))
    {
      gboolean was_inline = !self->heap;

      self->capacity = self->n_steps * 2;
      self->heap = g_renew (FlPathStep, self->heap, self->capacity);
      if (was_inline)
        memcpy (self->heap, self->inline_steps, sizeof self->inline_steps);
    }
  writable_steps (self)[self->n_steps++] = step;
}

void
fl_path_clear (FlPath *self)
{
  g_clear_pointer (&self->heap, g_free);
  self->n_steps = self->capacity = 0;
}

void
fl_path_move (FlPath *self, FlPoint to)
{
  append (self, (FlPathStep){ FL_PATH_MOVE, to });
}

void
fl_path_line (FlPath *self, FlPoint to)
{
  append (self, (FlPathStep){ FL_PATH_LINE, to });
}

void
fl_path_curve (FlPath *self, FlPoint first_control, FlPoint second_control, FlPoint to)
{
  append (self, (FlPathStep){ FL_PATH_CURVE, to, { first_control, second_control } });
}

void
fl_path_close (FlPath *self)
{
  append (self, (FlPathStep){ FL_PATH_CLOSE });
}

void
fl_path_turn (FlPath *self, FlPoint corner, FlPoint to)
{
  g_return_if_fail (self->n_steps > 0);

  FlPoint from = fl_path_steps (self)[self->n_steps - 1].to;

  fl_path_curve (self, fl_point_lerp (from, corner, QUARTER_CIRCLE), fl_point_lerp (to, corner, QUARTER_CIRCLE), to);
}

/* The point @radius from @corner toward @neighbour, but no further than half way. */
static FlPoint
before_corner (FlPoint corner, FlPoint neighbour, double radius)
{
  double length = fl_point_distance (corner, neighbour);

  return fl_point_lerp (corner, neighbour, length > 2 * radius ? radius / length : 0.5);
}

void
fl_path_polygon (FlPath *self, FlPolyline corners, double radius)
{
  guint n = corners.n_points;

  for (guint i = 0; i < n; i++)
    {
      FlPoint corner = corners.points[i];
      FlPoint entry = radius > 0 ? before_corner (corner, corners.points[(i + n - 1) % n], radius) : corner;

      (i == 0 ? fl_path_move : fl_path_line) (self, entry);
      if (radius > 0)
        fl_path_turn (self, corner, before_corner (corner, corners.points[(i + 1) % n], radius));
    }
  fl_path_close (self);
}

void
fl_path_rect (FlPath *self, FlRect rect, double radius)
{
  double right = fl_rect_right (rect), bottom = fl_rect_bottom (rect), largest = MIN (rect.width, rect.height) / 2;
  const FlPoint corners[] = { { rect.x, rect.y }, { right, rect.y }, { right, bottom }, { rect.x, bottom } };

  fl_path_polygon (self, (FlPolyline){ corners, G_N_ELEMENTS (corners) }, MIN (radius, largest));
}

void
fl_path_ellipse (FlPath *self, FlRect rect)
{
  double right = fl_rect_right (rect), bottom = fl_rect_bottom (rect);
  FlPoint centre = fl_rect_centre (rect);

  fl_path_move (self, (FlPoint){ centre.x, rect.y });
  fl_path_turn (self, (FlPoint){ right, rect.y }, (FlPoint){ right, centre.y });
  fl_path_turn (self, (FlPoint){ right, bottom }, (FlPoint){ centre.x, bottom });
  fl_path_turn (self, (FlPoint){ rect.x, bottom }, (FlPoint){ rect.x, centre.y });
  fl_path_turn (self, (FlPoint){ rect.x, rect.y }, (FlPoint){ centre.x, rect.y });
  fl_path_close (self);
}

void
fl_path_transform (FlPath *self, FlPoint centre, gboolean flip_x, gboolean flip_y, double degrees)
{
  if (!flip_x && !flip_y && degrees == 0)
    return;
  for (guint i = 0; i < self->n_steps; i++)
    {
      FlPathStep *step = &writable_steps (self)[i];
      FlPoint *points[] = { &step->to, &step->controls[0], &step->controls[1] };

      for (guint k = 0; k < G_N_ELEMENTS (points); k++)
        {
          FlPoint p = *points[k];

          p = (FlPoint){ flip_x ? 2 * centre.x - p.x : p.x, flip_y ? 2 * centre.y - p.y : p.y };
          *points[k] = fl_point_rotate (p, centre, degrees);
        }
    }
}

static FlPoint
curve_point (FlPoint from, const FlPathStep *step, double t)
{
  FlPoint middle = fl_point_lerp (step->controls[0], step->controls[1], t);

  return fl_point_lerp (fl_point_lerp (fl_point_lerp (from, step->controls[0], t), middle, t),
                        fl_point_lerp (middle, fl_point_lerp (step->controls[1], step->to, t), t), t);
}

static void
flatten_step (FlPoint from, const FlPathStep *step, FlSegmentFunc func, gpointer data)
{
  FlPoint at = from;

  for (guint piece = 1; step->verb == FL_PATH_CURVE && piece < PIECES_PER_CURVE; piece++)
    {
      FlPoint next = curve_point (from, step, (double) piece / PIECES_PER_CURVE);

      func (at, next, data);
      at = next;
    }
  func (at, step->to, data);
}

void
fl_path_flatten (const FlPath *self, FlSegmentFunc func, gpointer data)
{
  FlPoint start = { 0 }, at = { 0 };

  for (guint i = 0; i < self->n_steps; i++)
    {
      FlPathStep step = fl_path_steps (self)[i];

      if (step.verb == FL_PATH_CLOSE)
        step.to = start;
      if (step.verb == FL_PATH_MOVE)
        start = step.to;
      else
        flatten_step (at, &step, func, data);
      at = step.to;
    }
}

typedef struct
{
  FlRect gap;
  FlPath kept;
} Cut;

static void
resume_at (FlPath *path, FlPoint point)
{
  if (path->n_steps == 0 || !fl_point_equal (fl_path_steps (path)[path->n_steps - 1].to, point))
    fl_path_move (path, point);
}

/* Narrows @inside, a range along a segment, to where the segment lies between @low and @high on one axis. */
static void
clip_range (double from, double to, double low, double high, double inside[2])
{
  if (from == to)
    return;

  double first = (low - from) / (to - from), second = (high - from) / (to - from);

  inside[0] = MAX (inside[0], MIN (first, second));
  inside[1] = MIN (inside[1], MAX (first, second));
}

static void
cut_segment (FlPoint a, FlPoint b, gpointer data)
{
  Cut *cut = data;
  double inside[] = { 1, 1 };

  if (fl_segment_meets_rect (a, b, cut->gap))
    {
      inside[0] = 0;
      clip_range (a.x, b.x, cut->gap.x, fl_rect_right (cut->gap), inside);
      clip_range (a.y, b.y, cut->gap.y, fl_rect_bottom (cut->gap), inside);
    }
  if (inside[0] > 0)
    {
      resume_at (&cut->kept, a);
      fl_path_line (&cut->kept, fl_point_lerp (a, b, inside[0]));
    }
  if (inside[1] < 1)
    {
      fl_path_move (&cut->kept, fl_point_lerp (a, b, inside[1]));
      fl_path_line (&cut->kept, b);
    }
}

void
fl_path_cut (FlPath *self, FlRect gap)
{
  if (fl_rect_is_none (gap))
    return;

  Cut cut = { gap, FL_PATH_INIT };

  for (guint i = 1; i < self->n_steps; i++)
    {
      const FlPathStep *step = &fl_path_steps (self)[i];
      FlPoint from = step[-1].to;

      if (step->verb == FL_PATH_CURVE
          && !fl_rect_meets (gap, fl_rect_union (fl_rect_between (from, step->to),
                                                 fl_rect_between (step->controls[0], step->controls[1]))))
        {
          resume_at (&cut.kept, from);
          append (&cut.kept, *step);
        }
      else if (step->verb != FL_PATH_MOVE)
        flatten_step (from, step, cut_segment, &cut);
    }
  fl_path_clear (self);
  *self = cut.kept;
}

static void
unite_segment (FlPoint a, FlPoint b, gpointer data)
{
  FlRect *bounds = data;

  *bounds = fl_rect_union (*bounds, fl_rect_between (a, b));
}

FlRect
fl_path_bounds (const FlPath *self)
{
  FlRect bounds = FL_RECT_NONE;

  fl_path_flatten (self, unite_segment, &bounds);
  return bounds;
}

typedef struct
{
  FlPoint from, to;
  double result;
} Probe;

static double
cross (FlPoint origin, FlPoint a, FlPoint b)
{
  return (a.x - origin.x) * (b.y - origin.y) - (a.y - origin.y) * (b.x - origin.x);
}

static void
wind_segment (FlPoint a, FlPoint b, gpointer data)
{
  Probe *probe = data;
  gboolean downward = a.y <= probe->from.y;

  if (downward != (b.y <= probe->from.y) && downward == (cross (a, b, probe->from) > 0))
    probe->result += downward ? 1 : -1;
}

gboolean
fl_path_contains (const FlPath *self, FlPoint point)
{
  Probe probe = { .from = point };

  fl_path_flatten (self, wind_segment, &probe);
  return probe.result != 0;
}

static void
measure_segment (FlPoint a, FlPoint b, gpointer data)
{
  Probe *probe = data;
  double distance = fl_point_distance (probe->from, fl_point_lerp (a, b, fl_segment_project (a, b, probe->from)));

  probe->result = MIN (probe->result, distance);
}

double
fl_path_distance (const FlPath *self, FlPoint point)
{
  Probe probe = { .from = point, .result = G_MAXDOUBLE };

  fl_path_flatten (self, measure_segment, &probe);
  return probe.result;
}

static void
hit_segment (FlPoint a, FlPoint b, gpointer data)
{
  const double slack = 1e-9;
  Probe *probe = data;
  double side_a = cross (probe->from, probe->to, a), side_b = cross (probe->from, probe->to, b);

  if (side_a == side_b)
    return;

  double along_piece = side_a / (side_a - side_b);
  double along_probe = cross (probe->from, a, b) / (side_b - side_a);

  if (along_piece >= -slack && along_piece <= 1 + slack && along_probe >= -slack)
    probe->result = MIN (probe->result, MAX (along_probe, 0));
}

double
fl_path_first_hit (const FlPath *self, FlPoint from, FlPoint to)
{
  Probe probe = { from, to, G_MAXDOUBLE };

  fl_path_flatten (self, hit_segment, &probe);
  return probe.result <= 1 ? probe.result : -1;
}
