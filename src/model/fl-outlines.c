/* The geometry of each shape. Slants and caps follow the shorter side, so that a wide box keeps its look. */
#include "fl-outlines-private.h"

/* The share of an ellipse's width that the largest rectangle inside it takes. */
#define INSCRIBED (G_SQRT2 / 2)

static FlRect
middle (FlRect r, double share)
{
  return fl_rect_around (fl_rect_centre (r), r.width * share, r.height * share);
}

/* A sloping outline meets only the corners of @inner, so it can give back the padding that text keeps clear. */
static FlRect
with_slack (FlRect inner, FlRect bounds, double across, double down)
{
  return fl_rect_around (fl_rect_centre (inner), MIN (inner.width + across, bounds.width),
                         MIN (inner.height + down, bounds.height));
}

/* @share of the height as a fraction of the width, and at most @most. */
static double
across_by_height (FlRect r, double share, double most)
{
  return r.height * share < r.width * most ? r.height * share / r.width : most;
}

/* Half an ellipse from the path's end on one level edge, out to @reach, and back to @across on the edge at @down. */
static void
cap (FlPath *path, FlRect r, double across, double reach, double down)
{
  fl_path_turn (path, at (r, reach, 1 - down), at (r, reach, 0.5));
  fl_path_turn (path, at (r, reach, down), at (r, across, down));
}

/* One wave from the path's end to @to. A positive @swing starts upward. */
static void
wave (FlPath *path, FlPoint from, FlPoint to, double swing)
{
  /* A cubic reaches 1 / (2 * sqrt (3)) of the way to its control points. */
  double pull = swing * 2 * sqrt (3);
  FlPoint middle = fl_point_lerp (from, to, 0.5);

  fl_path_line (path, from);
  fl_path_curve (path, (FlPoint){ middle.x, middle.y - pull }, (FlPoint){ middle.x, middle.y + pull }, to);
}

void
fl_outline_rectangle (FlFigure *f, FlRect r, double radius)
{
  fl_path_rect (&f->outline, r, radius);
}

void
fl_outline_diamond (FlFigure *f, FlRect r, double radius)
{
  fl_path_polygon (&f->outline, POINTS (at (r, 0.5, 0), at (r, 1, 0.5), at (r, 0.5, 1), at (r, 0, 0.5)), 0);
  f->inner = with_slack (middle (r, 0.5), r, 24, 6);
}

void
fl_outline_pill (FlFigure *f, FlRect r, double radius)
{
  double end = across_by_height (r, 0.15, 0.15);

  fl_path_rect (&f->outline, r, r.height);
  f->inner = part (r, end, 0, 1 - end, 1);
}

void
fl_outline_parallelogram (FlFigure *f, FlRect r, double radius)
{
  double slant = fraction_of (r.width, MIN (r.height / 3, 20), 0.25);

  fl_path_polygon (&f->outline, POINTS (at (r, slant, 0), at (r, 1, 0), at (r, 1 - slant, 1), at (r, 0, 1)), radius);
  f->inner = part (r, slant * 0.7, 0, 1 - slant * 0.7, 1);
}

void
fl_outline_ellipse (FlFigure *f, FlRect r, double radius)
{
  fl_path_ellipse (&f->outline, r);
  f->inner = with_slack (middle (r, INSCRIBED), r, 12, 12);
}

void
fl_outline_double_circle (FlFigure *f, FlRect r, double radius)
{
  FlRect ring = fl_rect_inflate (r, -MIN (4, MIN (r.width, r.height) / 8));

  fl_path_ellipse (&f->outline, r);
  fl_path_ellipse (&f->details, ring);
  f->inner = with_slack (middle (ring, INSCRIBED), ring, 12, 12);
}

void
fl_outline_document (FlFigure *f, FlRect r, double radius)
{
  double swing = fraction_of (r.height, 7, 0.09);

  stroke (&f->outline, POINTS (at (r, 0, 0), at (r, 1, 0)));
  wave (&f->outline, at (r, 1, 1 - swing), at (r, 0, 1 - swing), swing * r.height);
  fl_path_close (&f->outline);
  f->inner = part (r, 0, 0, 1, 1 - 2 * swing);
}

void
fl_outline_documents (FlFigure *f, FlRect r, double radius)
{
  double dx = fraction_of (r.width, 6, 0.08), dy = fraction_of (r.height, 6, 0.08);
  double swing = fraction_of (r.height, 6, 0.08), foot = 1 - swing;

  stroke (&f->outline, POINTS (at (r, 0, 2 * dy), at (r, dx, 2 * dy), at (r, dx, dy), at (r, 2 * dx, dy),
                               at (r, 2 * dx, 0), at (r, 1, 0), at (r, 1, foot - 2 * dy), at (r, 1 - dx, foot - 2 * dy),
                               at (r, 1 - dx, foot - dy), at (r, 1 - 2 * dx, foot - dy)));
  wave (&f->outline, at (r, 1 - 2 * dx, foot), at (r, 0, foot), swing * r.height);
  fl_path_close (&f->outline);
  for (int sheet = 1; sheet <= 2; sheet++)
    stroke (&f->details, POINTS (at (r, (3 - sheet) * dx, sheet * dy), at (r, 1 - sheet * dx, sheet * dy),
                                 at (r, 1 - sheet * dx, foot - (3 - sheet) * dy)));
  f->inner = part (r, 0, 2 * dy, 1 - 2 * dx, 1 - 2 * swing);
}

void
fl_outline_tape (FlFigure *f, FlRect r, double radius)
{
  double swing = fraction_of (r.height, 7, 0.09);

  fl_path_move (&f->outline, at (r, 0, 1 - swing));
  wave (&f->outline, at (r, 0, swing), at (r, 1, swing), -swing * r.height);
  wave (&f->outline, at (r, 1, 1 - swing), at (r, 0, 1 - swing), swing * r.height);
  fl_path_close (&f->outline);
  f->inner = part (r, 0, 2 * swing, 1, 1 - 2 * swing);
}

void
fl_outline_predefined_process (FlFigure *f, FlRect r, double radius)
{
  double bar = fraction_of (r.width, 10, 0.12);

  fl_path_rect (&f->outline, r, radius);
  stroke (&f->details, POINTS (at (r, bar, 0), at (r, bar, 1)));
  stroke (&f->details, POINTS (at (r, 1 - bar, 0), at (r, 1 - bar, 1)));
  f->inner = part (r, bar, 0, 1 - bar, 1);
}

void
fl_outline_internal_storage (FlFigure *f, FlRect r, double radius)
{
  double left = fraction_of (r.width, 12, 0.2), top = fraction_of (r.height, 12, 0.2);

  fl_path_rect (&f->outline, r, radius);
  stroke (&f->details, POINTS (at (r, left, 0), at (r, left, 1)));
  stroke (&f->details, POINTS (at (r, 0, top), at (r, 1, top)));
  f->inner = part (r, left, top, 1, 1);
}

/* Half an ellipse across the whole width, from the path's end at height @down. */
static void
rim (FlPath *path, FlRect r, double from_across, double down, double reach)
{
  fl_path_turn (path, at (r, from_across, reach), at (r, 0.5, reach));
  fl_path_turn (path, at (r, 1 - from_across, reach), at (r, 1 - from_across, down));
}

void
fl_outline_database (FlFigure *f, FlRect r, double radius)
{
  double lid = fraction_of (r.height, 10, 0.14);

  fl_path_move (&f->outline, at (r, 0, lid));
  rim (&f->outline, r, 0, lid, 0);
  fl_path_line (&f->outline, at (r, 1, 1 - lid));
  rim (&f->outline, r, 1, 1 - lid, 1);
  fl_path_close (&f->outline);
  fl_path_move (&f->details, at (r, 0, lid));
  rim (&f->details, r, 0, lid, 2 * lid);
  f->inner = part (r, 0, 2 * lid, 1, 1 - lid / 2);
}

/* A band whose right end bulges from @right to @right_reach, and whose left end bulges from @left to the bounds. */
static void
capped_band (FlPath *path, FlRect r, double left, double right, double right_reach)
{
  stroke (path, POINTS (at (r, left, 0), at (r, right, 0)));
  cap (path, r, right, right_reach, 1);
  fl_path_line (path, at (r, left, 1));
  cap (path, r, left, 0, 0);
  fl_path_close (path);
}

void
fl_outline_drum (FlFigure *f, FlRect r, double radius)
{
  double end = fraction_of (r.width, 10, 0.14);

  capped_band (&f->outline, r, end, 1 - end, 1);
  fl_path_move (&f->details, at (r, 1 - end, 0));
  cap (&f->details, r, 1 - end, 1 - 2 * end, 1);
  f->inner = part (r, end / 2, 0, 1 - 2 * end, 1);
}

void
fl_outline_stored_data (FlFigure *f, FlRect r, double radius)
{
  double end = fraction_of (r.width, 14, 0.15);

  capped_band (&f->outline, r, end, 1, 1 - end);
  f->inner = part (r, end / 2, 0, 1 - end, 1);
}

/* A box with a round right end, and a left end that comes to a point over @nose. */
static void
bullet (FlFigure *f, FlRect r, double nose, double end)
{
  stroke (&f->outline, POINTS (at (r, nose, 1), at (r, 0, 0.5), at (r, nose, 0), at (r, 1 - end, 0)));
  cap (&f->outline, r, 1 - end, 1, 1);
  fl_path_close (&f->outline);
  f->inner = part (r, nose * 0.7, 0, 1 - end * 0.4, 1);
}

void
fl_outline_delay (FlFigure *f, FlRect r, double radius)
{
  bullet (f, r, 0, across_by_height (r, 0.5, 0.5));
}

void
fl_outline_display (FlFigure *f, FlRect r, double radius)
{
  bullet (f, r, across_by_height (r, 0.4, 0.25), across_by_height (r, 0.25, 0.2));
}

void
fl_outline_reel (FlFigure *f, FlRect r, double radius)
{
  fl_outline_ellipse (f, r, radius);
  stroke (&f->details, POINTS (at (r, 0.5, 1), at (r, 1, 1)));
}

void
fl_outline_manual_input (FlFigure *f, FlRect r, double radius)
{
  double drop = fraction_of (r.height, 18, 0.3);

  fl_path_polygon (&f->outline, POINTS (at (r, 0, drop), at (r, 1, 0), at (r, 1, 1), at (r, 0, 1)), radius);
  f->inner = part (r, 0, drop * 0.7, 1, 1);
}

void
fl_outline_manual_operation (FlFigure *f, FlRect r, double radius)
{
  double slant = fraction_of (r.width, MIN (r.height / 3, 20), 0.25);

  fl_path_polygon (&f->outline, POINTS (at (r, 0, 0), at (r, 1, 0), at (r, 1 - slant, 1), at (r, slant, 1)), radius);
  f->inner = part (r, slant * 0.7, 0, 1 - slant * 0.7, 1);
}

void
fl_outline_hexagon (FlFigure *f, FlRect r, double radius)
{
  double tip = across_by_height (r, 1.0 / 3, 0.25);

  fl_path_polygon (
      &f->outline,
      POINTS (at (r, tip, 0), at (r, 1 - tip, 0), at (r, 1, 0.5), at (r, 1 - tip, 1), at (r, tip, 1), at (r, 0, 0.5)),
      radius);
  f->inner = part (r, tip * 0.6, 0, 1 - tip * 0.6, 1);
}

/* A rectangle whose top corners are cut off by so many pixels. */
static void
clipped (FlFigure *f, FlRect r, double left, double right)
{
  double right_edge = fl_rect_right (r);

  fl_path_polygon (&f->outline,
                   POINTS ({ r.x, r.y + left }, { r.x + left, r.y }, { right_edge - right, r.y },
                           { right_edge, r.y + right }, at (r, 1, 1), at (r, 0, 1)),
                   0);
}

static double
corner_cut (FlRect r)
{
  return MIN (16, MIN (r.width, r.height) / 3);
}

void
fl_outline_card (FlFigure *f, FlRect r, double radius)
{
  clipped (f, r, corner_cut (r), 0);
}

void
fl_outline_loop_limit (FlFigure *f, FlRect r, double radius)
{
  clipped (f, r, corner_cut (r), corner_cut (r));
}

void
fl_outline_note (FlFigure *f, FlRect r, double radius)
{
  double fold = corner_cut (r), right = fl_rect_right (r);

  clipped (f, r, 0, fold);
  stroke (&f->details, POINTS ({ right - fold, r.y }, { right - fold, r.y + fold }, { right, r.y + fold }));
  f->inner = (FlRect){ r.x + fold / 3, r.y + fold / 3, r.width - fold * 2 / 3, r.height - fold * 2 / 3 };
}

void
fl_outline_merge (FlFigure *f, FlRect r, double radius)
{
  fl_path_polygon (&f->outline, POINTS (at (r, 0, 0), at (r, 1, 0), at (r, 0.5, 1)), 0);
  f->inner = with_slack (part (r, 0.25, 0, 0.75, 0.5), r, 16, 0);
}

void
fl_outline_extract (FlFigure *f, FlRect r, double radius)
{
  fl_path_polygon (&f->outline, POINTS (at (r, 0.5, 0), at (r, 1, 1), at (r, 0, 1)), 0);
  f->inner = with_slack (part (r, 0.25, 0.5, 0.75, 1), r, 16, 0);
}

void
fl_outline_collate (FlFigure *f, FlRect r, double radius)
{
  fl_path_polygon (&f->outline, POINTS (at (r, 0, 0), at (r, 1, 0), at (r, 0, 1), at (r, 1, 1)), 0);
}

void
fl_outline_sort (FlFigure *f, FlRect r, double radius)
{
  fl_outline_diamond (f, r, radius);
  stroke (&f->details, POINTS (at (r, 0, 0.5), at (r, 1, 0.5)));
}

static void
plus (FlPath *path, FlRect r)
{
  stroke (path, POINTS (at (r, 0, 0.5), at (r, 1, 0.5)));
  stroke (path, POINTS (at (r, 0.5, 0), at (r, 0.5, 1)));
}

static void
saltire (FlPath *path, FlRect r)
{
  stroke (path, POINTS (at (r, 0, 0), at (r, 1, 1)));
  stroke (path, POINTS (at (r, 1, 0), at (r, 0, 1)));
}

void
fl_outline_or (FlFigure *f, FlRect r, double radius)
{
  fl_outline_ellipse (f, r, radius);
  plus (&f->details, r);
}

void
fl_outline_summing_junction (FlFigure *f, FlRect r, double radius)
{
  fl_outline_ellipse (f, r, radius);
  saltire (&f->details, middle (r, INSCRIBED));
}

void
fl_outline_exclusive_gateway (FlFigure *f, FlRect r, double radius)
{
  fl_outline_diamond (f, r, radius);
  saltire (&f->details, middle (r, 0.3));
}

void
fl_outline_parallel_gateway (FlFigure *f, FlRect r, double radius)
{
  fl_outline_diamond (f, r, radius);
  plus (&f->details, middle (r, 0.45));
}

void
fl_outline_inclusive_gateway (FlFigure *f, FlRect r, double radius)
{
  fl_outline_diamond (f, r, radius);
  fl_path_ellipse (&f->details, middle (r, 0.45));
}

void
fl_outline_off_page (FlFigure *f, FlRect r, double radius)
{
  fl_path_polygon (&f->outline, POINTS (at (r, 0, 0), at (r, 1, 0), at (r, 1, 0.62), at (r, 0.5, 1), at (r, 0, 0.62)),
                   radius);
  f->inner = part (r, 0, 0, 1, 0.76);
}

void
fl_outline_annotation (FlFigure *f, FlRect r, double radius)
{
  double lip = fraction_of (r.width, 14, 0.5);

  fl_path_rect (&f->outline, r, 0);
  stroke (&f->details, POINTS (at (r, lip, 0), at (r, 0, 0), at (r, 0, 1), at (r, lip, 1)));
}

/* A band with a notch in its left end, and a right end that comes to a point over @tip. */
static void
notched (FlFigure *f, FlRect r, double notch, double tip)
{
  fl_path_polygon (
      &f->outline,
      POINTS (at (r, 0, 0), at (r, 1 - tip, 0), at (r, 1, 0.5), at (r, 1 - tip, 1), at (r, 0, 1), at (r, notch, 0.5)),
      0);
  f->inner = part (r, notch, 0, 1 - tip / 2, 1);
}

void
fl_outline_flag (FlFigure *f, FlRect r, double radius)
{
  notched (f, r, across_by_height (r, 0.3, 0.25), 0);
}

void
fl_outline_chevron (FlFigure *f, FlRect r, double radius)
{
  notched (f, r, across_by_height (r, 0.3, 0.25), across_by_height (r, 0.3, 0.25));
}

void
fl_outline_cloud (FlFigure *f, FlRect r, double radius)
{
  static const FlPoint puffs[][3] = {
    { { -0.06, 0.76 }, { -0.06, 0.3 }, { 0.17, 0.3 } }, { { 0.15, 0.02 }, { 0.38, -0.02 }, { 0.46, 0.12 } },
    { { 0.56, -0.09 }, { 0.82, 0 }, { 0.82, 0.26 } },   { { 1.05, 0.26 }, { 1.06, 0.72 }, { 0.85, 0.75 } },
    { { 0.82, 1 }, { 0.62, 1.01 }, { 0.54, 0.88 } },    { { 0.44, 1.08 }, { 0.2, 1.01 }, { 0.18, 0.78 } },
  };

  fl_path_move (&f->outline, at (r, 0.18, 0.78));
  for (guint i = 0; i < G_N_ELEMENTS (puffs); i++)
    {
      const FlPoint *p = puffs[i];

      fl_path_curve (&f->outline, at (r, p[0].x, p[0].y), at (r, p[1].x, p[1].y), at (r, p[2].x, p[2].y));
    }
  fl_path_close (&f->outline);
  f->inner = part (r, 0.14, 0.2, 0.86, 0.82);
}

void
fl_outline_actor (FlFigure *f, FlRect r, double radius)
{
  double head = MIN (r.height * 0.28, r.width);

  fl_path_rect (&f->outline, r, 0);
  fl_path_ellipse (&f->details, (FlRect){ r.x + (r.width - head) / 2, r.y, head, head });
  stroke (&f->details, POINTS ({ r.x + r.width / 2, r.y + head }, at (r, 0.5, 0.66), at (r, 0.05, 1)));
  stroke (&f->details, POINTS (at (r, 0.5, 0.66), at (r, 0.95, 1)));
  stroke (&f->details, POINTS (at (r, 0, 0.4), at (r, 1, 0.4)));
}

void
fl_outline_processes (FlFigure *f, FlRect r, double radius)
{
  double dx = fraction_of (r.width, 5, 0.08), dy = fraction_of (r.height, 5, 0.08);

  fl_path_polygon (&f->outline,
                   POINTS (at (r, 0, 2 * dy), at (r, dx, 2 * dy), at (r, dx, dy), at (r, 2 * dx, dy), at (r, 2 * dx, 0),
                           at (r, 1, 0), at (r, 1, 1 - 2 * dy), at (r, 1 - dx, 1 - 2 * dy), at (r, 1 - dx, 1 - dy),
                           at (r, 1 - 2 * dx, 1 - dy), at (r, 1 - 2 * dx, 1), at (r, 0, 1)),
                   0);
  for (int sheet = 1; sheet <= 2; sheet++)
    stroke (&f->details, POINTS (at (r, (3 - sheet) * dx, sheet * dy), at (r, 1 - sheet * dx, sheet * dy),
                                 at (r, 1 - sheet * dx, 1 - (3 - sheet) * dy)));
  f->inner = part (r, 0, 2 * dy, 1 - 2 * dx, 1);
}

void
fl_outline_lined_process (FlFigure *f, FlRect r, double radius)
{
  double bar = fraction_of (r.width, 10, 0.12);

  fl_path_rect (&f->outline, r, radius);
  stroke (&f->details, POINTS (at (r, bar, 0), at (r, bar, 1)));
  f->inner = part (r, bar, 0, 1, 1);
}

void
fl_outline_divided_process (FlFigure *f, FlRect r, double radius)
{
  double bar = fraction_of (r.height, 12, 0.2);

  fl_path_rect (&f->outline, r, radius);
  stroke (&f->details, POINTS (at (r, 0, bar), at (r, 1, bar)));
  f->inner = part (r, 0, bar, 1, 1);
}

void
fl_outline_tagged_process (FlFigure *f, FlRect r, double radius)
{
  FlPoint corner = at (r, 1, 1);

  fl_path_rect (&f->outline, r, radius);
  stroke (&f->details, POINTS ({ corner.x - corner_cut (r), corner.y }, { corner.x, corner.y - corner_cut (r) }));
}

void
fl_outline_bolt (FlFigure *f, FlRect r, double radius)
{
  fl_path_polygon (
      &f->outline,
      POINTS (at (r, 0.9, 0), at (r, 0.6, 0.42), at (r, 1, 0.42), at (r, 0.1, 1), at (r, 0.4, 0.58), at (r, 0, 0.58)),
      0);
}
