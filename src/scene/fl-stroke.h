/* A connector's route as it is drawn: rounded or curved, with hops, a gap for its label, and arrowheads. */
#pragma once

#include "fl-item.h"

typedef struct
{
  FlPath line;
  FlPath solid_heads; /* only filled */
  FlPath open_heads;  /* only stroked, and never dashed */
} FlStroke;

#define FL_STROKE_INIT \
  {                    \
    FL_PATH_INIT       \
  }

/* Whether the stroke depends on the items near it: a hop needs a line to jump, and a curve must miss boxes. */
gboolean fl_stroke_needs_neighbours (const FlItem *connector);

/* @style is resolved. @neighbours is nullable, and @gap may be %FL_RECT_NONE. */
void fl_stroke_build (FlStroke *self, const FlItem *connector, const FlStyle *style, const GPtrArray *neighbours,
                      FlRect gap);
void fl_stroke_clear (FlStroke *self);

/* How far hops and arrowheads can reach beyond the route. A curve also stays within the route's bounds. */
double fl_stroke_reach (const FlStyle *style);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlStroke, fl_stroke_clear)
