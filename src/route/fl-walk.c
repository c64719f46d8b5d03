/* Stage 3: follows the flood's neighbour graph from the start. Every path through it is a cheapest one to where it
 * leads, so the walk only chooses among equals, and backs out of those that do not lead to the goal. */
#include "fl-search-private.h"

static FlPoint
state_point (const Grid *grid, State state)
{
  return (FlPoint){ grid->lines[0].data[state.place[0]], grid->lines[1].data[state.place[1]] };
}

/* Straight on if possible, else toward the end, else the other way. */
static gboolean
way_on (const Search *self, State from, State *to)
{
  const Grid *grid = &self->grid;
  int across = !heading_axis (from.heading);
  gboolean forward = area_middle (self->terminals[1].area, across) >= grid->lines[across].data[from.place[across]];
  Heading toward = forward ? across : heading_reverse (across);
  Heading choices[] = { from.heading, toward, heading_reverse (toward) };

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      if (!state_step (grid, from, choices[i], to))
        continue;

      guint number = state_number (grid, *to);

      if (self->flood.frontier.settled[number] && (self->flood.ways.data[number] & state_way (from, *to)))
        return TRUE;
    }
  return FALSE;
}

/* Leaves in the trail the states from @first to the flood's last, if there is such a path. */
static gboolean
walk_from (Search *self, State first)
{
  Flood *flood = &self->flood;

  flood->trail.length = 0;
  scratch_add (flood->trail, first);
  while (flood->trail.length > 0)
    {
      State state = flood->trail.data[flood->trail.length - 1], next;
      guint number = state_number (&self->grid, state);

      if (number == flood->last)
        return TRUE;
      /* A state is entered once only: if the walk backs out of it, it is a dead end. */
      flood->ways.data[number] = 0;
      if (way_on (self, state, &next))
        scratch_add (flood->trail, next);
      else
        flood->trail.length--;
    }
  return FALSE;
}

static void
add_corner (Points *course, FlPoint point)
{
  const FlPoint *last = course->length > 1 ? course->data + course->length : NULL;

  if (last && ((last[-2].x == point.x && last[-1].x == point.x) || (last[-2].y == point.y && last[-1].y == point.y)))
    course->length--;
  scratch_add (*course, point);
}

static FlPoint
port_tip (Search *self, int number, const Port *port)
{
  FlPoint point = state_point (&self->grid, state_of (&self->grid, port->point * N_HEADINGS));

  return fl_end_tip (self->router, self->terminals[number].end, port->gate->side,
                     coordinate (point, !heading_axis (port->gate->side)));
}

void
fl_walk (Search *self)
{
  const Grid *grid = &self->grid;
  const Flood *flood = &self->flood;

  for (const Port *port = grid->ports[0].data; port < grid->ports[0].data + grid->ports[0].length; port++)
    {
      State first = state_at_port (grid, port);

      if (flood->frontier.costs[state_number (grid, first)] != port->cost || !walk_from (self, first))
        continue;
      if (self->terminals[0].end)
        add_corner (&self->course, port_tip (self, 0, port));
      for (guint i = 0; i < flood->trail.length; i++)
        add_corner (&self->course, state_point (grid, flood->trail.data[i]));
      if (flood->port)
        add_corner (&self->course, port_tip (self, 1, flood->port));
      return;
    }
  g_assert_not_reached ();
}
