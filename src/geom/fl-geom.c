#include "fl-geom.h"

FlSide
fl_side_opposite (FlSide side)
{
  static const FlSide opposites[] = { FL_SIDE_AUTO, FL_SIDE_BOTTOM, FL_SIDE_LEFT, FL_SIDE_TOP, FL_SIDE_RIGHT };

  return opposites[side];
}

FlSide
fl_side_toward (FlPoint from, FlPoint to)
{
  if (fabs (to.x - from.x) > fabs (to.y - from.y))
    return to.x > from.x ? FL_SIDE_RIGHT : FL_SIDE_LEFT;
  return to.y >= from.y ? FL_SIDE_BOTTOM : FL_SIDE_TOP;
}

FlPoint
fl_point_rotate (FlPoint point, FlPoint centre, double degrees)
{
  if (degrees == 0)
    return point;

  double sine = sin (degrees * G_PI / 180), cosine = cos (degrees * G_PI / 180);
  double dx = point.x - centre.x, dy = point.y - centre.y;

  return (FlPoint){ centre.x + dx * cosine - dy * sine, centre.y + dx * sine + dy * cosine };
}

FlRect
fl_rect_union (FlRect a, FlRect b)
{
  if (fl_rect_is_none (a))
    return b;
  if (fl_rect_is_none (b))
    return a;

  double x = MIN (a.x, b.x), y = MIN (a.y, b.y);

  return (FlRect){ x, y, MAX (fl_rect_right (a), fl_rect_right (b)) - x,
                   MAX (fl_rect_bottom (a), fl_rect_bottom (b)) - y };
}

FlRect
fl_rect_rotate (FlRect rect, FlPoint centre, double degrees)
{
  if (degrees == 0 || fl_rect_is_none (rect))
    return rect;

  double sine = fabs (sin (degrees * G_PI / 180)), cosine = fabs (cos (degrees * G_PI / 180));

  return fl_rect_around (fl_point_rotate (fl_rect_centre (rect), centre, degrees),
                         rect.width * cosine + rect.height * sine, rect.width * sine + rect.height * cosine);
}

FlPoint
fl_rect_side_point (FlRect rect, FlSide side, double fraction)
{
  if (side == FL_SIDE_AUTO)
    return fl_rect_centre (rect);
  if (fl_side_is_horizontal (side))
    return (FlPoint){ rect.x + rect.width * fraction, side == FL_SIDE_TOP ? rect.y : fl_rect_bottom (rect) };
  return (FlPoint){ side == FL_SIDE_LEFT ? rect.x : fl_rect_right (rect), rect.y + rect.height * fraction };
}

double
fl_segment_project (FlPoint a, FlPoint b, FlPoint point)
{
  double dx = b.x - a.x, dy = b.y - a.y, square = dx * dx + dy * dy;
  double along = square > 0 ? ((point.x - a.x) * dx + (point.y - a.y) * dy) / square : 0;

  return CLAMP (along, 0, 1);
}

gboolean
fl_segment_meets_rect (FlPoint a, FlPoint b, FlRect rect)
{
  if (!fl_rect_meets (fl_rect_between (a, b), rect))
    return FALSE;

  /* The segment's own normal is the one separating axis left to try. */
  FlPoint centre = fl_rect_centre (rect);
  double dx = b.x - a.x, dy = b.y - a.y;

  return fabs ((centre.x - a.x) * dy - (centre.y - a.y) * dx) <= (rect.width * fabs (dy) + rect.height * fabs (dx)) / 2;
}

double
fl_polyline_length (FlPolyline line)
{
  double length = 0;

  for (guint i = 1; i < line.n_points; i++)
    length += fl_point_distance (line.points[i - 1], line.points[i]);
  return length;
}

FlRect
fl_polyline_bounds (FlPolyline line)
{
  if (line.n_points == 0)
    return FL_RECT_NONE;

  FlPoint low = line.points[0], high = low;

  for (guint i = 1; i < line.n_points; i++)
    {
      low = (FlPoint){ MIN (low.x, line.points[i].x), MIN (low.y, line.points[i].y) };
      high = (FlPoint){ MAX (high.x, line.points[i].x), MAX (high.y, line.points[i].y) };
    }
  return fl_rect_between (low, high);
}

gboolean
fl_polyline_is_square (FlPolyline line, double slack)
{
  for (guint i = 1; i < line.n_points; i++)
    if (fabs (line.points[i].x - line.points[i - 1].x) > slack
        && fabs (line.points[i].y - line.points[i - 1].y) > slack)
      return FALSE;
  return TRUE;
}

gboolean
fl_polyline_equal (FlPolyline a, FlPolyline b)
{
  if (a.n_points != b.n_points)
    return FALSE;
  for (guint i = 0; i < a.n_points; i++)
    if (!fl_point_equal (a.points[i], b.points[i]))
      return FALSE;
  return TRUE;
}

FlPolylinePlace
fl_polyline_at (FlPolyline line, double fraction)
{
  FlPolylinePlace place = { .point = line.points[0], .fraction = CLAMP (fraction, 0, 1) };
  double remaining = place.fraction * fl_polyline_length (line);

  for (guint i = 0; i + 1 < line.n_points; i++)
    {
      double length = fl_point_distance (line.points[i], line.points[i + 1]);

      place.segment = i;
      place.point = fl_point_lerp (line.points[i], line.points[i + 1], length > 0 ? MIN (remaining / length, 1) : 0);
      if (remaining <= length)
        break;
      remaining -= length;
    }
  return place;
}

FlPolylinePlace
fl_polyline_nearest (FlPolyline line, FlPoint point)
{
  FlPolylinePlace best = { .point = line.points[0], .distance = fl_point_distance (line.points[0], point) };
  double walked = 0, best_walked = 0;

  for (guint i = 0; i + 1 < line.n_points; i++)
    {
      FlPoint a = line.points[i], b = line.points[i + 1];
      FlPoint nearest = fl_point_lerp (a, b, fl_segment_project (a, b, point));
      double distance = fl_point_distance (nearest, point);

      if (distance < best.distance)
        {
          best = (FlPolylinePlace){ .point = nearest, .segment = i, .distance = distance };
          best_walked = walked + fl_point_distance (a, nearest);
        }
      walked += fl_point_distance (a, b);
    }
  best.fraction = walked > 0 ? best_walked / walked : 0;
  return best;
}
