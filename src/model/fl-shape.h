/* The table of shapes. A new shape is one row in fl-shape.c and one outline in fl-outlines.c. */
#pragma once

#include "fl-path.h"

/* What a shape is for; a theme colours by it. */
typedef enum
{
  FL_ROLE_STEP,
  FL_ROLE_TERMINAL,
  FL_ROLE_DECISION,
  FL_ROLE_DATA,
  FL_ROLE_JUNCTION,
  FL_ROLE_NOTE,
  FL_ROLE_HOLDER,
  FL_ROLE_BARE,
  FL_N_ROLES,
} FlRole;

typedef enum
{
  FL_SHAPE_TIPPED = 1 << 0,      /* lines meet it at the middle of a side, and may merge there */
  FL_SHAPE_HOLDS = 1 << 1,       /* can be a parent, and is no obstacle */
  FL_SHAPE_TITLED = 1 << 2,      /* its text is in a title band */
  FL_SHAPE_RECTANGULAR = 1 << 3, /* the outline is the bounds, but for the corners' radius */
  FL_SHAPE_ROUND = 1 << 4,       /* grows equally both ways to fit its text */
  FL_SHAPE_CAPTIONED = 1 << 5,   /* has no room inside, so its text goes below */
  FL_SHAPE_OPEN = 1 << 6,        /* only the details are drawn */
  FL_SHAPE_UNLISTED = 1 << 7,    /* not offered in the palette */
} FlShapeFlags;

/* What a shape is made of, within some bounds. */
typedef struct
{
  FlPath outline; /* one closed figure: filled, stroked, hit and met by lines */
  FlPath details; /* stroked on top */
  FlRect inner;   /* holds the text */
} FlFigure;

#define FL_FIGURE_INIT \
  {                    \
    FL_PATH_INIT       \
  }

/* @figure arrives with empty paths and with @inner equal to @bounds. */
typedef void FlFigureFunc (FlFigure *figure, FlRect bounds, double radius);

typedef struct
{
  const char *name;  /* in a .flowline file */
  const char *title; /* untranslated */
  FlRole role;
  double width, height; /* of a new box */
  FlFigureFunc *build;
  FlShapeFlags flags;
  double radius; /* unless a style sets it */
} FlShape;

/* Every shape, the commonest first. */
const FlShape *fl_shapes (guint *n_shapes);

/* In the user's language. */
const char *fl_shape_get_title (const FlShape *shape);

/* Returns: (nullable): the shape called @name */
const FlShape *fl_shape_find (const char *name);

gboolean fl_shape_is (const FlShape *shape, const char *name);

void fl_shape_build (const FlShape *shape, FlRect bounds, double radius, FlFigure *figure);
void fl_figure_clear (FlFigure *figure);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlFigure, fl_figure_clear)
