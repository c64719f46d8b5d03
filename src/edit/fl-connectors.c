#include "fl-bulk-private.h"
#include "fl-connectors-private.h"
#include "fl-guess-private.h"
#include "fl-selection-private.h"

FlId
fl_connectors_add (FlEditor *self, FlEnd from, FlEnd to)
{
  FlItem draft = fl_connector_draft (from, to);

  draft.connector.routing = fl_document_get_contents (self->document)->pages[self->page_position].routing;
  draft.text.string = fl_guess_branch_label (self, from.box);

  FlId id = fl_page_put (self->page, &draft)->id;

  fl_guess_remark (self, id);
  return id;
}

static void
put_afresh (FlEditor *self, FlItem *draft)
{
  draft->connector.route = (FlPolyline){ 0 };
  if (draft->connector.label.state != FL_LABEL_PINNED)
    draft->connector.label = (FlLabelPlace){ 0 };
  fl_page_put (self->page, draft);
}

void
fl_connectors_reattach (FlEditor *self, FlId id, guint end, FlEnd to)
{
  FlItem draft = *fl_editor_item (self, id);

  if (draft.connector.ends[end].box != to.box)
    draft.connector.n_waypoints = 0;
  draft.connector.ends[end] = to;
  put_afresh (self, &draft);
}

void
fl_connectors_split (FlEditor *self, FlId id, FlId box)
{
  const FlItem *first = fl_editor_item (self, id);
  FlItem second = fl_connector_draft ((FlEnd){ .box = box }, first->connector.ends[FL_TO]);

  second.style = first->style;
  second.connector.routing = first->connector.routing;
  fl_page_put (self->page, &second);
  fl_connectors_reattach (self, id, FL_TO, (FlEnd){ .box = box });
}

/* Returns: whether @line changed */
typedef gboolean (*ChangeFunc) (FlConnector *line, guint end, double value);

typedef struct
{
  const char *label;
  ChangeFunc func;
  guint end;
  double value;
} Change;

static void
make_change (FlEditor *self, gconstpointer data)
{
  const Change *change = data;

  fl_editor_begin (self, change->label);

  g_autoptr (GPtrArray) connectors = fl_selection_list (self, FL_ITEM_CONNECTOR);

  for (guint i = 0; i < connectors->len; i++)
    {
      FlItem draft = *fl_items_at (connectors, i);

      if (change->func (&draft.connector, change->end, change->value))
        put_afresh (self, &draft);
    }
  fl_editor_commit (self);
}

static void
change_selected (FlEditor *self, const char *label, ChangeFunc func, guint end, double value)
{
  Change change = { label, func, end, value };

  fl_bulk_perform (self, fl_editor_count_selected (self), make_change, g_memdup2 (&change, sizeof change), g_free);
}

static gboolean
change_side (FlConnector *line, guint end, double side)
{
  FlEnd *changed = &line->ends[end];

  if (!changed->box || (changed->side == (FlSide) side && !changed->has_at))
    return FALSE;
  *changed = (FlEnd){ changed->box, (FlSide) side };
  return TRUE;
}

void
fl_editor_set_side (FlEditor *self, guint end, FlSide side)
{
  change_selected (self, _ ("Set Side"), change_side, end, side);
}

static gboolean
change_place (FlConnector *line, guint end, double at)
{
  FlEnd *changed = &line->ends[end];

  if (!changed->box || !changed->side)
    return FALSE;
  changed->has_at = at >= 0;
  changed->at = CLAMP (at, 0, 1);
  return TRUE;
}

void
fl_editor_set_end_place (FlEditor *self, guint end, double at)
{
  change_selected (self, _ ("Move End"), change_place, end, at);
}

void
fl_connectors_cycle_side (FlEditor *self, int end)
{
  g_autoptr (GPtrArray) connectors = fl_selection_list (self, FL_ITEM_CONNECTOR);

  fl_editor_set_side (self, end, (fl_items_at (connectors, 0)->connector.ends[end].side + 1) % (FL_SIDE_LEFT + 1));
}

static gboolean
change_routing (FlConnector *line, guint end, double value)
{
  FlRouting routing = (FlRouting) value;

  if (line->routing == routing)
    return FALSE;

  /* A curve follows the orthogonal route, so only between those two do pinned segments keep their sense. */
  if (routing == FL_ROUTING_DIAGONAL || routing == FL_ROUTING_STRAIGHT || line->routing == FL_ROUTING_DIAGONAL
      || line->routing == FL_ROUTING_STRAIGHT)
    line->n_waypoints = 0;
  line->routing = routing;
  return TRUE;
}

void
fl_editor_set_routing (FlEditor *self, FlRouting routing)
{
  change_selected (self, _ ("Change Routing"), change_routing, 0, routing);
}

static gboolean
forget_adjustments (FlConnector *line, guint end, double value)
{
  for (guint i = 0; i < FL_N_ENDS; i++)
    if (line->ends[i].has_at)
      line->ends[i] = (FlEnd){ line->ends[i].box };
  line->n_waypoints = 0;
  line->label.state = FL_LABEL_UNPLACED;
  return TRUE;
}

void
fl_connectors_reset (FlEditor *self, int unused)
{
  change_selected (self, _ ("Reset Route"), forget_adjustments, 0, 0);
}

static void
reverse (FlEditor *self, const FlItem *item)
{
  const FlConnector *line = &item->connector;
  FlItem draft = *item;
  g_autofree FlPoint *points = g_new (FlPoint, line->route.n_points);
  g_autofree FlWaypoint *waypoints = g_new (FlWaypoint, line->n_waypoints);

  for (guint i = 0; i < line->route.n_points; i++)
    points[i] = line->route.points[line->route.n_points - 1 - i];
  for (guint i = 0; i < line->n_waypoints; i++)
    waypoints[i] = line->waypoints[line->n_waypoints - 1 - i];
  draft.connector.route.points = points;
  draft.connector.waypoints = waypoints;
  draft.connector.ends[FL_FROM] = line->ends[FL_TO];
  draft.connector.ends[FL_TO] = line->ends[FL_FROM];
  if (line->label.state != FL_LABEL_UNPLACED)
    draft.connector.label.along = 1 - line->label.along;
  fl_page_put (self->page, &draft);
}

void
fl_connectors_reverse (FlEditor *self, int unused)
{
  g_autoptr (GPtrArray) connectors = fl_selection_list (self, FL_ITEM_CONNECTOR);

  fl_editor_begin (self, _ ("Reverse"));
  for (guint i = 0; i < connectors->len; i++)
    reverse (self, connectors->pdata[i]);
  fl_editor_commit (self);
}

void
fl_connectors_reroute_all (FlEditor *self, int unused)
{
  fl_editor_begin (self, _ ("Reroute All"));
  fl_scene_reroute_all (self->scene);
  fl_editor_commit (self);
}
