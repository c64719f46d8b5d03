/* Keeps the boxes and lines, and notes what each change leaves for the next update. */
#include <string.h>

#include "fl-router-private.h"

/* A line is indexed with this much to spare, so that finishing seldom has to index it again. */
#define INDEX_SLACK 12.0
/* A stored segment that slants by no more than this is square. */
#define SLANT 0.011

static void
line_free (gpointer data)
{
  Line *line = data;

  if (line->points != line->few_points)
    g_free (line->points);
  g_free (line->pins);
  g_free (line);
}

FlRouter *
fl_router_new (const FlRouterHost *host, gpointer data)
{
  FlRouter *self = g_new0 (FlRouter, 1);

  self->host = host;
  self->host_data = data;
  self->crossing_charge = FL_ROUTE_CROSSING_CHARGE;
  self->boxes = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->lines = g_hash_table_new_full (NULL, NULL, NULL, line_free);
  self->box_index = fl_index_new ();
  self->line_index = fl_index_new ();
  self->touched = g_ptr_array_new ();
  self->disturbances = g_array_new (FALSE, FALSE, sizeof (Disturbance));
  self->found = g_ptr_array_new ();
  self->gesture = 1;
  self->search = fl_search_new (self);
  self->diagonal = fl_diagonal_new (self);
  self->finisher = fl_finisher_new (self);
  return self;
}

void
fl_router_free (FlRouter *self)
{
  fl_router_sweep (self);
  fl_finisher_free (self->finisher);
  fl_search_free (self->search);
  fl_diagonal_free (self->diagonal);
  g_free (self->course.data);
  g_ptr_array_unref (self->found);
  g_array_unref (self->disturbances);
  g_ptr_array_unref (self->touched);
  fl_index_free (self->line_index);
  fl_index_free (self->box_index);
  g_hash_table_unref (self->lines);
  g_hash_table_unref (self->boxes);
  g_free (self);
}

void
fl_router_set_crossing_charge (FlRouter *self, double charge)
{
  self->crossing_charge = charge;
}

void
fl_router_end_gesture (FlRouter *self)
{
  self->gesture++;
}

gboolean
fl_router_find (FlRouter *router, const FlIndex *index, Area area, guint limit)
{
  router->found->len = 0;
  if (fl_index_query_some (index, area_rect (area), router->found, limit))
    return TRUE;
  router->found->len = 0;
  return FALSE;
}

gboolean
fl_route_meets (FlPolyline route, Area area)
{
  for (guint i = 1; i < route.n_points; i++)
    if (area_meets (area_between (route.points[i - 1], route.points[i]), area))
      return TRUE;
  return FALSE;
}

void
fl_line_touch (FlRouter *router, Line *line, LineFlags flags)
{
  if (!(line->flags & WAS_LISTED))
    g_ptr_array_add (router->touched, line);
  line->flags |= flags | WAS_LISTED;
}

void
fl_line_reindex (FlRouter *router, Line *line)
{
  line->bounds = AREA_NONE;
  for (guint i = 0; i < line->n_points; i++)
    line->bounds = area_union (line->bounds, area_between (line->points[i], line->points[i]));
  line->label_area = fl_label_area (line, &line->label);

  Area all = area_union (line_scope (line), line->label_area);

  if (area_holds (line->indexed, all) && area_holds (area_inflate (all, 2 * INDEX_SLACK), line->indexed))
    return;
  if (!area_is_none (line->indexed))
    fl_index_remove (router->line_index, area_rect (line->indexed), line);
  line->indexed = area_inflate (all, INDEX_SLACK);
  if (!area_is_none (line->indexed))
    fl_index_insert (router->line_index, area_rect (line->indexed), line);
}

/* Leaves only the corners of a square route. It is no longer square if it doubles back or has no length. */
static void
keep_corners (Line *line)
{
  Heading last = NO_HEADING;
  guint n = 1;

  for (guint i = 1; i < line->n_points; i++)
    {
      FlPoint from = line->points[n - 1], to = line->points[i];
      Heading heading = heading_between (from, to);
      int axis = heading_axis (heading);

      if (fabs (coordinate (to, axis) - coordinate (from, axis)) < FL_EPSILON)
        continue;
      line->square &= heading != heading_reverse (last);
      n -= heading == last;
      line->points[n++] = point_on (axis, coordinate (to, axis), coordinate (from, !axis));
      last = heading;
    }
  line->square &= n > 1;
  line->n_points = MAX (n, 2);
}

void
fl_line_set_route (FlRouter *router, Line *line, FlPolyline route)
{
  if (route.n_points > line->capacity)
    {
      line->points = g_renew (FlPoint, line->points == line->few_points ? NULL : line->points, route.n_points);
      line->capacity = route.n_points;
    }
  line->n_points = route.n_points < 2 ? 0 : route.n_points;
  for (guint i = 0; i < line->n_points; i++)
    line->points[i] = route.points[i];
  line->square = line->n_points > 0 && !fl_line_is_direct (line) && !fl_line_is_diagonal (line)
                 && fl_polyline_is_square (route, SLANT);
  if (line->square)
    keep_corners (line);
  for (End *end = line->ends; end < line->ends + 2; end++)
    fl_end_count (end, line->square ? fl_end_side_for (end, line_route (line)) : end->pinned);
  fl_line_reindex (router, line);
}

static void
disturb (FlRouter *self, Area area, gboolean taken)
{
  Disturbance disturbance = { area, taken };

  if (!area_is_none (area))
    g_array_append_val (self->disturbances, disturbance);
}

static Area
box_reach (const Box *box)
{
  return area_union (box->area, box->text);
}

static Area
tidy_area (FlRect r)
{
  return (Area){ { tidy (r.x), tidy (r.y) }, { tidy (fl_rect_right (r)), tidy (fl_rect_bottom (r)) } };
}

void
fl_router_set_box (FlRouter *self, FlId id, const FlRouteBox *spec, FlChangeKind kind)
{
  Box *box = g_hash_table_lookup (self->boxes, GUINT_TO_POINTER (id));
  Area area = tidy_area (spec->extents), before = box ? box_reach (box) : AREA_NONE;

  if (box)
    {
      fl_index_remove (self->box_index, area_rect (before), box);
      box->shift = (FlPoint){ area_middle (area, 0) - area_middle (box->area, 0),
                              area_middle (area, 1) - area_middle (box->area, 1) };
    }
  else
    {
      box = g_new0 (Box, 1);
      box->id = id;
      g_hash_table_insert (self->boxes, GUINT_TO_POINTER (id), box);
    }
  box->area = area;
  box->text = area_of_rect (spec->text);
  box->flags = spec->flags;
  box->radius = spec->radius;
  for (Heading side = 0; side < N_HEADINGS; side++)
    box->tips[side] = NAN;
  fl_index_insert (self->box_index, area_rect (box_reach (box)), box);

  for (End *end = box->ends; end; end = end->next)
    {
      end->moved = TRUE;
      fl_line_touch (self, end->line, OWED_CHECK | (kind == FL_CHANGE_EDIT ? EDITED_BOX : 0));
    }
  if (kind == FL_CHANGE_RESTORED || (box->flags & FL_ROUTE_BOX_UNSEEN))
    return;
  self->edited = TRUE;
  self->focus = area_centre (area);
  disturb (self, before, FALSE);
  disturb (self, box_reach (box), TRUE);
}

void
fl_router_remove_box (FlRouter *self, FlId id, FlChangeKind kind)
{
  Box *box = g_hash_table_lookup (self->boxes, GUINT_TO_POINTER (id));

  if (!box)
    return;
  g_return_if_fail (!box->ends);

  self->edited |= kind == FL_CHANGE_EDIT;
  if (kind == FL_CHANGE_EDIT && !(box->flags & FL_ROUTE_BOX_UNSEEN))
    disturb (self, box_reach (box), FALSE);
  fl_index_remove (self->box_index, area_rect (box_reach (box)), box);
  g_hash_table_remove (self->boxes, GUINT_TO_POINTER (id));
}

static void
attach (End *end, Box *box)
{
  fl_end_count (end, NO_HEADING);
  if (end->box == box)
    return;
  if (end->box)
    *(end->previous ? &end->previous->next : &end->box->ends) = end->next;
  if (end->next)
    end->next->previous = end->previous;
  end->box = box;
  end->previous = NULL;
  end->next = box ? box->ends : NULL;
  if (end->next)
    end->next->previous = end;
  if (box)
    box->ends = end;
}

/* Returns whether the end asks for anything new. */
static gboolean
set_end (FlRouter *self, End *end, const FlRouteEnd *spec, Traffic traffic)
{
  Box *box = g_hash_table_lookup (self->boxes, GUINT_TO_POINTER (spec->box));
  FlPoint point = box ? (FlPoint){ 0 } : (FlPoint){ tidy (spec->point.x), tidy (spec->point.y) };
  Heading pinned = heading_of_side (spec->side);
  double at = box && pinned != NO_HEADING && spec->at >= 0 ? MIN (spec->at, 1) : -1;
  gboolean changed = box != end->box || pinned != end->pinned || at != end->at || !fl_point_equal (point, end->point);

  if (changed && !box)
    self->focus = point;
  attach (end, box);
  end->moved |= changed;
  end->point = point;
  end->pinned = pinned;
  end->at = at;
  end->traffic = traffic;
  return changed;
}

/* Returns whether the pins are other than they were. */
static gboolean
set_pins (FlRouter *self, Line *line, const FlRouteLine *spec)
{
  gboolean changed = line->n_pins != spec->n_waypoints;

  for (guint i = 0; !changed && i < line->n_pins; i++)
    {
      changed =
          line->pins[i].kind != spec->waypoints[i].kind || !fl_point_equal (line->pins[i].at, spec->waypoints[i].at);
      if (changed)
        self->focus = spec->waypoints[i].at;
    }
  if (changed)
    {
      g_free (line->pins);
      line->pins = g_memdup2 (spec->waypoints, spec->n_waypoints * sizeof (FlWaypoint));
      line->n_pins = spec->n_waypoints;
    }
  return changed;
}

static Line *
add_line (FlRouter *self, FlId id)
{
  Line *line = g_new0 (Line, 1);

  line->id = id;
  line->points = line->few_points;
  line->capacity = G_N_ELEMENTS (line->few_points);
  line->bounds = line->label_area = line->indexed = line->unfinished = line->freed = line->disturbed = AREA_NONE;
  line->ends[0] = line->ends[1] = (End){ .line = line, .side = NO_HEADING };
  g_hash_table_insert (self->lines, GUINT_TO_POINTER (id), line);
  return line;
}

/* Lets the lines that gave way to @line take the room back. */
static void
vacate (FlRouter *self, Line *line)
{
  disturb (self, line->bounds, FALSE);
  line->unfinished = line->bounds;
  fl_finisher_recruit (self->finisher, line);
  line->unfinished = AREA_NONE;
}

void
fl_router_set_line (FlRouter *self, FlId id, const FlRouteLine *spec, FlChangeKind kind)
{
  Line *known = g_hash_table_lookup (self->lines, GUINT_TO_POINTER (id));
  Line *line = known ? known : add_line (self, id);
  gboolean given = !fl_polyline_equal (line_route (line), spec->route);
  gboolean resized = line->label.width != spec->label.width || line->label.height != spec->label.height;
  gboolean rerouted = known && line->routing != spec->routing && kind == FL_CHANGE_EDIT;
  gboolean edited = FALSE;

  self->edited |= kind == FL_CHANGE_EDIT;
  if (known && kind == FL_CHANGE_EDIT && (rerouted || spec->route.n_points == 0))
    vacate (self, line);
  edited |= set_end (self, &line->ends[0], &spec->ends[0], spec->label.width > 0 ? LEAVING_LABELLED : LEAVING);
  edited |= set_end (self, &line->ends[1], &spec->ends[1], ARRIVING);
  edited |= set_pins (self, line, spec);
  line->order = spec->order;
  line->routing = spec->routing;
  self->has_diagonals |= spec->routing == FL_ROUTING_DIAGONAL;
  line->label = spec->label;
  fl_line_set_route (self, line, rerouted && !given ? (FlPolyline){ 0 } : spec->route);

  fl_line_touch (self, line, OWED_CHECK | (given ? GIVEN_ROUTE : 0));
  if (kind == FL_CHANGE_EDIT && known)
    line->flags |= (edited ? EDITED_LINE : 0) | (resized || given ? OWED_LABEL : 0);
  if (!line->label.placed)
    line->flags |= OWED_LABEL;
}

void
fl_router_remove_line (FlRouter *self, FlId id, FlChangeKind kind)
{
  Line *line = g_hash_table_lookup (self->lines, GUINT_TO_POINTER (id));

  if (!line)
    return;
  self->edited |= kind == FL_CHANGE_EDIT;
  if (kind == FL_CHANGE_EDIT)
    vacate (self, line);
  attach (&line->ends[0], NULL);
  attach (&line->ends[1], NULL);
  fl_line_set_route (self, line, (FlPolyline){ 0 });

  /* The touched lines may still list it, so the update frees it. */
  fl_line_touch (self, line, WAS_REMOVED);
  g_hash_table_steal (self->lines, GUINT_TO_POINTER (id));
}

void
fl_router_sweep (FlRouter *self)
{
  guint n = 0;

  for (guint i = 0; i < self->touched->len; i++)
    {
      Line *line = self->touched->pdata[i];

      if (line->flags & WAS_REMOVED)
        line_free (line);
      else
        self->touched->pdata[n++] = line;
    }
  g_ptr_array_set_size (self->touched, (int) n);
}

static void
forget_route (gpointer id, gpointer data, gpointer router)
{
  Line *line = data;

  line->label.placed = line->label.pinned;
  line->switched_in = 0;
  fl_line_set_route (router, line, (FlPolyline){ 0 });
  fl_line_touch (router, line, OWED_CHECK);
}

void
fl_router_forget_routes (FlRouter *self)
{
  g_hash_table_foreach (self->lines, forget_route, self);
}
