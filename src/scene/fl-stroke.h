/* A connector's route as it is drawn: rounded or curved, with hops, a gap for its label, and arrowheads. */
#pragma once

#include "fl-item.h"

typedef struct
{
  FlPath line;
  FlPath solid_heads; /* filled and stroked, never dashed */
  FlPath open_heads;  /* only stroked */
} FlStroke;

#define FL_STROKE_INIT \
  {                    \
    FL_PATH_INIT       \
  }

/* A place where a line jumps over another. */
typedef struct
{
  guint segment;
  double distance; /* from the segment's start */
} FlHop;

/* @style is resolved. @hops, nullable, holds #FlHop in order along the route. @gap may be %FL_RECT_NONE. */
void fl_stroke_build (FlStroke *self, const FlItem *connector, const FlStyle *style, const GArray *hops, FlRect gap);
void fl_stroke_clear (FlStroke *self);

/* How far the stroke can reach beyond the route's segments. */
double fl_stroke_reach (const FlItem *connector, const FlStyle *style);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlStroke, fl_stroke_clear)
