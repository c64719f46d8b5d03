/* What a back end must be able to draw. */
#pragma once

#include "fl-render.h"

/* Longer mitres are bevelled. The scene's paint margin relies on this. */
#define FL_MITRE_LIMIT 4

typedef struct
{
  FlColor fill, gradient, stroke;
  double width;
  double dashes[4];
  int n_dashes;
  gboolean round; /* caps and joins */
} FlPaint;

typedef struct _FlPainter FlPainter;

struct _FlPainter
{
  void (*path) (FlPainter *self, const FlPath *path, const FlPaint *paint);
  /* Of @style only the text's colour and alignment count; the layout has the rest. */
  void (*text) (FlPainter *self, const FlTextBlock *block, const FlStyle *style);
  void (*image) (FlPainter *self, const FlBox *box);
};

/* Draws @n_items, from back to front. @scene is nullable. */
void fl_painter_draw (FlPainter *self, FlScene *scene, const FlTheme *theme, const FlItem *const *items, guint n_items,
                      const FlRenderOptions *options);
