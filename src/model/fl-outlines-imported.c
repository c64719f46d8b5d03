/* The geometry of shapes that charts from other editors use, and that the palette does not offer. */
#include "fl-outlines-private.h"

static FlRect
state_disc (FlRect r)
{
  return fl_rect_inflate (r, -MIN (4, MIN (r.width, r.height) / 5));
}

void
fl_outline_initial_state (FlFigure *f, FlRect r, double radius)
{
  fl_path_ellipse (&f->outline, state_disc (r));
}

void
fl_outline_final_state (FlFigure *f, FlRect r, double radius)
{
  /* Going round the ring once each way leaves it unfilled. */
  fl_path_ellipse (&f->outline, r);
  fl_path_transform (&f->outline, fl_rect_centre (r), TRUE, FALSE, 0);
  fl_path_ellipse (&f->outline, r);
  fl_path_ellipse (&f->outline, state_disc (r));
}

/* It has no corners to round, so its radius is the height of its head. */
void
fl_outline_lifeline (FlFigure *f, FlRect r, double radius)
{
  double head = fraction_of (r.height, radius, 1);

  stroke (&f->outline, POINTS (at (r, 0, 0), at (r, 1, 0), at (r, 1, head), at (r, 0.5, head), at (r, 0.5, 1),
                               at (r, 0.5, head), at (r, 0, head)));
  fl_path_close (&f->outline);
  f->inner = part (r, 0, 0, 1, head);
}

void
fl_outline_block_arrow (FlFigure *f, FlRect r, double radius)
{
  double neck = 1 - fraction_of (r.width, r.height / 2, 0.5);

  fl_path_polygon (&f->outline,
                   POINTS (at (r, 0, 0.25), at (r, neck, 0.25), at (r, neck, 0), at (r, 1, 0.5), at (r, neck, 1),
                           at (r, neck, 0.75), at (r, 0, 0.75)),
                   0);
  f->inner = part (r, 0, 0.25, (1 + neck) / 2, 0.75);
}

void
fl_outline_callout (FlFigure *f, FlRect r, double radius)
{
  double foot = 1 - fraction_of (r.height, 30, 0.4), base = fraction_of (r.width, 20, 0.3);

  fl_path_polygon (&f->outline,
                   POINTS (at (r, 0, 0), at (r, 1, 0), at (r, 1, foot), at (r, 0.5 + base, foot), at (r, 0.5, 1),
                           at (r, 0.5, foot), at (r, 0, foot)),
                   0);
  f->inner = part (r, 0, 0, 1, foot);
}

void
fl_outline_cube (FlFigure *f, FlRect r, double radius)
{
  double dx = fraction_of (r.width, 14, 0.25), dy = fraction_of (r.height, 14, 0.25);

  fl_path_polygon (
      &f->outline,
      POINTS (at (r, 0, 0), at (r, 1 - dx, 0), at (r, 1, dy), at (r, 1, 1), at (r, dx, 1), at (r, 0, 1 - dy)), 0);
  stroke (&f->details, POINTS (at (r, dx, 1), at (r, dx, dy), at (r, 1, dy)));
  stroke (&f->details, POINTS (at (r, 0, 0), at (r, dx, dy)));
  f->inner = part (r, dx, dy, 1, 1);
}

void
fl_outline_folder (FlFigure *f, FlRect r, double radius)
{
  double tab = fraction_of (r.width, MAX (60, r.width / 6), 0.5), top = fraction_of (r.height, 20, 0.3);

  fl_path_polygon (&f->outline,
                   POINTS (at (r, 0, 0), at (r, tab, 0), at (r, tab, top), at (r, 1, top), at (r, 1, 1), at (r, 0, 1)),
                   0);
  stroke (&f->details, POINTS (at (r, 0, top), at (r, tab, top)));
  f->inner = part (r, 0, top, 1, 1);
}

void
fl_outline_message (FlFigure *f, FlRect r, double radius)
{
  fl_path_rect (&f->outline, r, 0);
  stroke (&f->details, POINTS (at (r, 0, 0), at (r, 0.5, 0.5), at (r, 1, 0)));
}

void
fl_outline_open_store (FlFigure *f, FlRect r, double radius)
{
  fl_path_rect (&f->outline, r, 0);
  stroke (&f->details, POINTS (at (r, 0, 0), at (r, 1, 0)));
  stroke (&f->details, POINTS (at (r, 0, 1), at (r, 1, 1)));
}

void
fl_outline_rule (FlFigure *f, FlRect r, double radius)
{
  fl_path_rect (&f->outline, r, 0);
  stroke (&f->details, POINTS (at (r, 0, 0.5), at (r, 1, 0.5)));
}
