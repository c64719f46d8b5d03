/* Places a line's label, on the line or beside it, clear of boxes, other labels and other lines. */
#include "fl-router-private.h"

/* Each charge is in pixels of distance from the ideal place. */
#define BOX_CHARGE 900.0
#define LABEL_CHARGE 900.0
#define LINE_CHARGE 400.0
#define EDGE_CHARGE 150.0
#define HIDING_CHARGE 200.0 /* for covering a corner or an arrowhead of its own line */
#define BESIDE_CHARGE 45.0
#define LOYALTY 12.0

#define BOX_GAP 2.0
#define BESIDE_GAP 2.0
#define TIP_ROOM 14.0 /* of line left showing at an end */
#define CORNER_ROOM 6.0
#define STEP 12.0
#define MAX_STEPS 12
#define MAX_SEGMENTS 8
#define MAX_NEIGHBOURS 128

/* Something that a label should not cover: @area, or the slanted segment along a diagonal of it. */
typedef struct
{
  Area area;
  double charge;
  const FlPoint *slant;
} Hazard;

typedef struct
{
  Line *line;
  GArray *hazards;
  double length, ideal; /* along the line */
  double best_cost;
  FlRouteLabel best;
} Placing;

static Area
area_around (FlPoint centre, const FlRouteLabel *label)
{
  return area_of_rect (fl_rect_around (centre, label->width, label->height));
}

Area
fl_label_area (const Line *line, const FlRouteLabel *label)
{
  if (label->width <= 0 || !label->placed || line->n_points == 0)
    return AREA_NONE;

  FlPoint anchor = fl_polyline_at (line_route (line), label->along).point;

  return area_around ((FlPoint){ anchor.x + label->offset.x, anchor.y + label->offset.y }, label);
}

static void
add_hazard (Placing *self, Area area, double charge, const FlPoint *slant, Area near)
{
  Hazard hazard = { area, charge, slant };

  if (area_meets (area, near))
    g_array_append_val (self->hazards, hazard);
}

static void
add_box_hazards (Placing *self, const Box *box, Area near)
{
  if (box->flags & FL_ROUTE_BOX_UNSEEN)
    return;
  add_hazard (self, box->text, BOX_CHARGE, NULL, near);
  if (!(box->flags & FL_ROUTE_BOX_FRAME) && !area_holds (box->area, self->line->bounds))
    {
      add_hazard (self, area_inflate (box->area, BOX_GAP), BOX_CHARGE, NULL, near);
      return;
    }
  for (Heading side = 0; side < N_HEADINGS; side++)
    add_hazard (self, area_side (box->area, side), EDGE_CHARGE, NULL, near);
}

static void
gather_hazards (Placing *self, FlRouter *router, Area near)
{
  g_array_set_size (self->hazards, 0);
  fl_router_find (router, router->box_index, near, MAX_NEIGHBOURS);
  for (guint i = 0; i < router->found->len; i++)
    add_box_hazards (self, router->found->pdata[i], near);
  fl_router_find (router, router->line_index, near, MAX_NEIGHBOURS);
  for (guint i = 0; i < router->found->len; i++)
    {
      const Line *line = router->found->pdata[i];

      if (line == self->line)
        continue;
      add_hazard (self, line->label_area, LABEL_CHARGE, NULL, near);
      for (guint k = 0; k + 1 < line->n_points; k++)
        add_hazard (self, area_inflate (line_segment (line, k), BOX_GAP), LINE_CHARGE,
                    line->square ? NULL : &line->points[k], near);
    }
}

/* Covering a little of something is bad, and covering more is a little worse. The sum is of whole numbers, so
 * that the order of the hazards does not matter. */
static double
hazard_charge (const Placing *self, Area area)
{
  double total = 0;

  for (guint i = 0; i < self->hazards->len; i++)
    {
      const Hazard *hazard = &g_array_index (self->hazards, Hazard, i);
      double share = 1;

      if (!area_meets (hazard->area, area)
          || (hazard->slant && !fl_segment_meets_rect (hazard->slant[0], hazard->slant[1], area_rect (area))))
        continue;
      for (int axis = 0; axis < 2; axis++)
        share *= (MIN (area.high[axis], hazard->area.high[axis]) - MAX (area.low[axis], hazard->area.low[axis]))
                 / MAX (area_size (area, axis), 1);
      total += share > 0 ? floor (hazard->charge * (1 + 3 * share)) : 0;
    }
  return total;
}

static double
own_line_charge (const Placing *self, Area area, guint segment)
{
  const Line *line = self->line;
  double total = 0;

  for (guint i = MAX (segment, 2) - 2; i < MIN (segment + 4, line->n_points); i++)
    {
      double room = i == 0 ? CORNER_ROOM : i + 1 == line->n_points ? TIP_ROOM : CORNER_ROOM;
      Area corner = area_inflate (area_between (line->points[i], line->points[i]), room - 0.5);

      if (area_meets (corner, area) && fl_route_meets (line_route (line), area_inflate (area, 1 - BESIDE_GAP)))
        total += HIDING_CHARGE;
      if (line->square && i != segment && i + 1 < line->n_points && area_meets (line_segment (line, i), area))
        total += HIDING_CHARGE;
    }
  return total;
}

/* Tries the label at @offset from @anchor, which is @walked along the line. */
static void
try_place (Placing *self, guint segment, FlPoint anchor, double walked, FlPoint offset, double cost)
{
  Area area = area_around ((FlPoint){ anchor.x + offset.x, anchor.y + offset.y }, &self->best);

  cost += fabs (walked - self->ideal) / 2 + (offset.x != 0 || offset.y != 0 ? BESIDE_CHARGE : 0);
  if (cost >= self->best_cost)
    return;
  cost += hazard_charge (self, area) + own_line_charge (self, area, segment);
  if (cost >= self->best_cost)
    return;
  self->best_cost = cost;
  self->best.along = self->length > 0 ? round (walked / self->length * 1e4) / 1e4 : 0;
  self->best.offset = offset;
}

static void
try_point (Placing *self, guint segment, double start, double distance)
{
  FlPoint a = self->line->points[segment], b = self->line->points[segment + 1];
  double length = fl_point_distance (a, b);
  FlPoint anchor = fl_point_lerp (a, b, distance / length), normal = { (b.y - a.y) / length, (a.x - b.x) / length };
  double aside = ceil ((fabs (normal.x) * self->best.width + fabs (normal.y) * self->best.height) / 2 + BESIDE_GAP);

  /* Above or to the right comes first. */
  if (normal.x - normal.y < 0)
    aside = -aside;
  try_place (self, segment, anchor, start + distance, (FlPoint){ 0 }, 0);
  try_place (self, segment, anchor, start + distance,
             (FlPoint){ round (normal.x * aside) + 0.0, round (normal.y * aside) + 0.0 }, 0);
  try_place (self, segment, anchor, start + distance,
             (FlPoint){ round (-normal.x * aside) + 0.0, round (-normal.y * aside) + 0.0 }, 1);
}

static double
segment_length (const Line *line, guint segment)
{
  return fl_point_distance (line->points[segment], line->points[segment + 1]);
}

/* Tries places outward from the one nearest to the ideal. The segment begins @start along the line. */
static void
try_segment (Placing *self, FlRouter *router, guint segment, double start)
{
  const Line *line = self->line;
  double length = segment_length (line, segment), nearest = CLAMP (self->ideal - start, 0, length);
  double step = MAX (STEP, MIN (length, 40 * STEP) / MAX_STEPS), size = MAX (self->best.width, self->best.height);

  if (length < FL_EPSILON || fabs (start + nearest - self->ideal) / 2 >= self->best_cost)
    return;

  FlPoint a = line->points[segment], b = line->points[segment + 1];
  double low = MAX (nearest - MAX_STEPS * step, 0), high = MIN (nearest + MAX_STEPS * step, length);

  gather_hazards (self, router,
                  area_inflate (area_between (fl_point_lerp (a, b, low / length), fl_point_lerp (a, b, high / length)),
                                size + 2 * BESIDE_GAP));
  if (low < length / 2 && length / 2 < high)
    try_point (self, segment, start, length / 2);
  for (int i = 0; i <= MAX_STEPS; i++)
    {
      if (nearest + i * step <= length)
        try_point (self, segment, start, nearest + i * step);
      if (i > 0 && nearest - i * step >= 0)
        try_point (self, segment, start, nearest - i * step);
    }
}

/* Just past a decision; otherwise in the middle of the segment that is both long and near the middle of the line. */
static double
ideal_place (const Line *line, double length)
{
  double walked = 0, ideal = length / 2, best = -INFINITY;

  if (end_box_has (&line->ends[0], FL_ROUTE_BOX_BRANCHING))
    {
      int axis = heading_axis (heading_between (line->points[0], line->points[1]));

      return MIN ((axis ? line->label.height : line->label.width) / 2 + TIP_ROOM,
                  MAX (length - TIP_ROOM + CORNER_ROOM, length / 2) / 2);
    }
  for (guint i = 0; i + 1 < line->n_points; i++)
    {
      double piece = segment_length (line, i),
             merit = MIN (piece, 2 * line->label.width + 40) - fabs (walked + piece / 2 - length / 2) / 2;

      if (merit > best)
        {
          best = merit;
          ideal = walked + piece / 2;
        }
      walked += piece;
    }
  return ideal;
}

static void
try_present (Placing *self, FlRouter *router)
{
  const Line *line = self->line;
  FlPolylinePlace place = fl_polyline_at (line_route (line), line->label.along);
  FlPoint a = line->points[place.segment], b = line->points[place.segment + 1], offset = line->label.offset;

  /* An offset that no longer leads away from the line is of no use. */
  if (fabs ((b.x - a.x) * offset.x + (b.y - a.y) * offset.y) > fl_point_distance (a, b))
    return;
  gather_hazards (self, router, line->label_area);
  try_place (self, place.segment, place.point, place.fraction * self->length, offset, -LOYALTY);
}

void
fl_label_place (FlRouter *router, Line *line)
{
  if (line->label.width <= 0 || line->label.pinned || line->n_points == 0)
    return;

  g_autoptr (GArray) hazards = g_array_new (FALSE, FALSE, sizeof (Hazard));
  Placing self = { line, hazards, fl_polyline_length (line_route (line)), .best_cost = INFINITY, .best = line->label };

  self.ideal = ideal_place (line, self.length);
  if (line->label.placed)
    try_present (&self, router);

  guint central = fl_polyline_at (line_route (line), self.length > 0 ? self.ideal / self.length : 0).segment;
  double after = fl_polyline_length ((FlPolyline){ line->points, central + 1 }), before = after;

  for (guint i = 0; i < MAX_SEGMENTS; i++)
    {
      if (central + i + 1 < line->n_points)
        {
          try_segment (&self, router, central + i, after);
          after += segment_length (line, central + i);
        }
      if (i < central)
        {
          before -= segment_length (line, central - i - 1);
          try_segment (&self, router, central - i - 1, before);
        }
    }
  line->label = self.best;
  line->label.placed = TRUE;
  fl_line_reindex (router, line);
  line->flags |= OWED_REPORT;
}
