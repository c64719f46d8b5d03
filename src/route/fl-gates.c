/* The sides that each end offers to the search, and what each one charges. */
#include "fl-search-private.h"

/* A new end keeps a little further from a corner than an old one has to, so that it does not come and go. */
#define NEW_INSET (ARROW_ROOM + 2)
/* A line may miss a tip by this much to be straight, as a jog so small looks worse. */
#define TIP_PLAY 6.0

#define SHARED_SIDE_CHARGE 12.0
#define FULL_SIDE_CHARGE 300.0
#define MERGE_CHARGE 12.0
#define SHARED_BRANCH_CHARGE 260.0
#define FLANK_CHARGE 320.0
#define SHARED_CURVE_CHARGE 60.0

/* Whether every end on @side is of a traffic that @end can merge with. */
static gboolean
can_join (const End *end, Heading side)
{
  if (end->traffic == LEAVING_LABELLED || end->box->n_ends[side][end->traffic] != box_count_ends (end->box, side))
    return FALSE;

  guint n_seen = 0;

  for (const End *other = end->box->ends; other && n_seen++ < MAX_RUNS; other = other->next)
    if (other->side == side && !fl_ends_may_merge (end, other))
      return FALSE;
  return TRUE;
}

static void
share_gate (Gate *gate, const End *end, guint n_others)
{
  gboolean branching = end_box_has (end, FL_ROUTE_BOX_BRANCHING);

  if (end_box_has (end, FL_ROUTE_BOX_TIPPED) && can_join (end, gate->side))
    {
      gate->straight_play = 0;
      gate->charge = branching && end->traffic != ARRIVING ? SHARED_BRANCH_CHARGE : MERGE_CHARGE;
      return;
    }
  gate->play = gate->straight_play = gate->slide;
  gate->charge = branching                                ? FLANK_CHARGE
                 : end_box_has (end, FL_ROUTE_BOX_TIPPED) ? SHARED_CURVE_CHARGE
                                                          : SHARED_SIDE_CHARGE;
  if (n_others * MIN_SPACING > 2 * fl_end_play (end, gate->side, ARROW_ROOM))
    gate->charge += FULL_SIDE_CHARGE;
}

static Gate
open_gate (const End *end, Heading side, gboolean inward)
{
  Gate gate = { side, inward ? heading_reverse (side) : side, area_edge (end_area (end), side),
                fl_end_home (end, side) };
  guint n_others = end->box && end->at < 0 ? box_count_ends (end->box, side) : 0;

  gate.slide = fl_end_play (end, side, NEW_INSET);
  gate.straight_play = end_box_has (end, FL_ROUTE_BOX_BRANCHING) ? MIN (gate.slide, TIP_PLAY) : gate.slide;
  if (end_box_has (end, FL_ROUTE_BOX_TIPPED))
    gate.straight_play = MIN (gate.straight_play, MAX (TIP_PLAY, gate.slide / 2));
  if (n_others > 0)
    share_gate (&gate, end, n_others);
  if (!end->box || end->at >= 0)
    gate.straight_play = end->is_cut || end_other (end)->is_cut ? 0 : POINT_PLAY;
  if (end->pinned != NO_HEADING)
    gate.charge = 0;
  return gate;
}

/* A loop goes round a corner unless both its ends are pinned. */
static gboolean
suits_loop (const End *end, Heading side)
{
  Heading other = end_other (end)->pinned;

  return heading_axis (side) == (other == NO_HEADING ? end_number (end) : !heading_axis (other));
}

/* Parts two ends that would leave at one place, as those of a loop on one side do. */
static void
part_gates (Gate *first, Gate *second)
{
  double apart = MAX (first->slide, second->slide) / 2;

  if (apart == 0 || first->side != second->side || fabs (first->home - second->home) > ARROW_ROOM)
    return;
  apart = MAX (floor (MIN (apart, FL_ROUTE_MARGIN)), 1);
  first->home -= first->slide > 0 ? apart : 0;
  second->home += second->slide > 0 ? apart : 0;
  first->play = second->play = first->slide = second->slide = 0;
}

void
fl_terminals_open (Terminal terminals[2], const Line *line)
{
  gboolean loop = area_equal (end_area (&line->ends[0]), end_area (&line->ends[1]));

  for (int number = 0; number < 2; number++)
    {
      const End *end = &line->ends[number];
      Terminal *terminal = &terminals[number];
      gboolean inward = fl_end_is_inward (end);

      terminal->end = end;
      terminal->area = end_area (end);
      terminal->n_gates = 0;
      for (Heading side = 0; side < N_HEADINGS; side++)
        if (end->pinned == NO_HEADING ? !loop || line->n_pins > 0 || suits_loop (end, side) : side == end->pinned)
          terminal->gates[terminal->n_gates++] = open_gate (end, side, inward);
    }
  if (area_meets (terminals[0].area, terminals[1].area) && terminals[0].n_gates == 1 && terminals[1].n_gates == 1)
    part_gates (terminals[0].gates, terminals[1].gates);
}

/* Finishing brings an end home where it can, so the way there counts. */
static double
gate_charge (const Gate *gate, FlPolyline route, int number)
{
  int axis = heading_axis (gate->heading);
  FlPoint tip = route_point (route, number, 0);
  double aside = fabs (coordinate (tip, !axis) - gate->home);
  double depth = (gate->base - coordinate (tip, axis)) * heading_sign (gate->heading);

  if (route.n_points > 2)
    return gate->charge - depth + aside + (gate->play == 0 && aside > TOUCH ? SLIDE_CHARGE : 0);
  return gate->charge - depth + (aside > gate->straight_play + NEW_INSET - ARROW_ROOM ? FLANK_CHARGE : 0);
}

double
fl_terminals_charge (const Terminal terminals[2], FlPolyline route)
{
  double total = 0;

  for (int number = 0; number < 2; number++)
    {
      const Terminal *terminal = &terminals[number];
      Heading side = fl_end_side_for (terminal->end, route);
      Heading heading = heading_between (route_point (route, number, 0), route_point (route, number, 1));
      double charge = INFINITY;

      for (const Gate *gate = terminal->gates; gate < terminal->gates + terminal->n_gates; gate++)
        if (gate->side == side && gate->heading == heading)
          charge = gate_charge (gate, route, number);
      total += charge;
    }
  return total;
}

static double
bent_bound (const Gate *from, const Gate *to)
{
  FlPoint start = point_on (heading_axis (from->heading), from->base, from->home);
  FlPoint goal = point_on (heading_axis (to->heading), to->base, to->home);
  double bound = fabs (goal.x - start.x) + fabs (goal.y - start.y) + from->charge + to->charge;
  int axis = heading_axis (from->heading);

  if (heading_axis (to->heading) == axis)
    return bound + 2 * FL_ROUTE_BEND_CHARGE;

  gboolean ahead = (coordinate (goal, axis) - from->base) * heading_sign (from->heading) + to->play > 0;
  gboolean facing = (coordinate (start, !axis) - to->base) * heading_sign (to->heading) + from->play > 0;

  return bound + (ahead && facing ? 1 : 3) * FL_ROUTE_BEND_CHARGE;
}

double
fl_terminals_bent_bound (const Terminal terminals[2])
{
  double least = INFINITY;

  for (guint i = 0; i < terminals[0].n_gates; i++)
    for (guint k = 0; k < terminals[1].n_gates; k++)
      {
        double bound = bent_bound (&terminals[0].gates[i], &terminals[1].gates[k]);

        least = MIN (least, bound);
      }
  return least;
}
