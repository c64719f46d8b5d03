/* Hand-set waypoints: whether a route meets them, and when one has to go. */
#include <string.h>

#include "fl-router-private.h"

/* A U-turn narrower than this reads as a line that doubles back. */
#define NARROWEST_TURN 8.0
#define ON_PIN 0.011

static gboolean
segment_meets_pin (FlPoint a, FlPoint b, FlWaypoint pin)
{
  if (pin.kind == FL_WAYPOINT_POINT)
    return area_meets (area_inflate (area_between (a, b), ON_PIN), area_between (pin.at, pin.at));

  int across = pin.kind == FL_WAYPOINT_HORIZONTAL;

  return heading_axis (heading_between (a, b)) != across
         && fabs (coordinate (a, across) - coordinate (pin.at, across)) <= ON_PIN;
}

gboolean
fl_pins_are_met (const Line *line, FlPolyline route)
{
  guint n_met = 0;

  for (guint i = 1; i < route.n_points; i++)
    while (n_met < line->n_pins && segment_meets_pin (route.points[i - 1], route.points[i], line->pins[n_met]))
      n_met++;
  return n_met == line->n_pins;
}

gboolean
fl_pins_lie_on (const Line *line, FlPoint a, FlPoint b)
{
  for (guint i = 0; i < line->n_pins; i++)
    if (segment_meets_pin (a, b, line->pins[i]))
      return TRUE;
  return FALSE;
}

static Heading
segment_heading (const Line *line, guint index)
{
  return heading_between (line->points[index], line->points[index + 1]);
}

/* A U-turn is what a pin is for, unless it is a mere spike, or the line must turn back again to go on its way. */
static gboolean
doubles_back_at (const Line *line, guint index)
{
  Heading before = segment_heading (line, index - 1), first = segment_heading (line, 0);
  int axis = heading_axis (before);
  double progress = coordinate (line->points[line->n_points - 1], axis) - coordinate (line->points[0], axis);

  if (segment_heading (line, index + 1) == before)
    return FALSE;
  return fl_point_distance (line->points[index], line->points[index + 1]) < NARROWEST_TURN
         || (line->n_pins == 1 && heading_axis (first) == axis && segment_heading (line, line->n_points - 2) == first
             && progress * heading_sign (first) > 0);
}

gboolean
fl_pins_drop_reversal (Line *line)
{
  for (guint pin = 0; line->square && pin < line->n_pins; pin++)
    for (guint i = 1; line->pins[pin].kind != FL_WAYPOINT_POINT && i + 2 < line->n_points; i++)
      if (segment_meets_pin (line->points[i], line->points[i + 1], line->pins[pin]) && doubles_back_at (line, i))
        {
          memmove (&line->pins[pin], &line->pins[pin + 1], (--line->n_pins - pin) * sizeof (FlWaypoint));
          return TRUE;
        }
  return FALSE;
}
