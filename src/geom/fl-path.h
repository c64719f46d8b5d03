/* Outlines made of lines and cubic curves. */
#pragma once

#include "fl-geom.h"

typedef enum
{
  FL_PATH_MOVE,
  FL_PATH_LINE,
  FL_PATH_CURVE,
  FL_PATH_CLOSE,
} FlPathVerb;

typedef struct
{
  FlPathVerb verb;
  FlPoint to;
  FlPoint controls[2]; /* for curves only */
} FlPathStep;

#define FL_PATH_INLINE_STEPS 32

/* Lives on the stack: `g_auto (FlPath) path = FL_PATH_INIT;`. Short paths allocate nothing. */
typedef struct
{
  guint n_steps, capacity;
  FlPathStep *heap;
  FlPathStep inline_steps[FL_PATH_INLINE_STEPS];
} FlPath;

#define FL_PATH_INIT \
  {                  \
    0                \
  }

static inline const FlPathStep *
fl_path_steps (const FlPath *self)
{
  return self->heap ? self->heap : self->inline_steps;
}

/* Frees the steps and leaves an empty path that can be used again. */
void fl_path_clear (FlPath *self);

void fl_path_move (FlPath *self, FlPoint to);
void fl_path_line (FlPath *self, FlPoint to);
void fl_path_curve (FlPath *self, FlPoint first_control, FlPoint second_control, FlPoint to);
void fl_path_close (FlPath *self);

/* A curve that bulges toward @corner: a quarter of an ellipse when the corner is square. */
void fl_path_turn (FlPath *self, FlPoint corner, FlPoint to);

/* Each adds one closed figure. A corner's radius shrinks where its sides are short. */
void fl_path_polygon (FlPath *self, FlPolyline corners, double radius);
void fl_path_rect (FlPath *self, FlRect rect, double radius);
void fl_path_ellipse (FlPath *self, FlRect rect);

/* Mirrors about @centre as asked, then turns clockwise about it. */
void fl_path_transform (FlPath *self, FlPoint centre, gboolean flip_x, gboolean flip_y, double degrees);

/* Calls @func for each piece of the path, with curves cut into short lines. */
typedef void (*FlSegmentFunc) (FlPoint a, FlPoint b, gpointer data);
void fl_path_flatten (const FlPath *self, FlSegmentFunc func, gpointer data);

/* Removes from an open path all that lies in @gap. */
void fl_path_cut (FlPath *self, FlRect gap);

FlRect fl_path_bounds (const FlPath *self);

/* By the non-zero winding rule. */
gboolean fl_path_contains (const FlPath *self, FlPoint point);

/* The distance from @point to the nearest place on the outline. */
double fl_path_distance (const FlPath *self, FlPoint point);

/* How far from @from toward @to, from 0 to 1, the segment first meets the outline; negative if it never does. */
double fl_path_first_hit (const FlPath *self, FlPoint from, FlPoint to);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlPath, fl_path_clear)
