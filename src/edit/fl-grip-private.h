/* What the pointer can take hold of, and the marks that show it. */
#pragma once

#include "fl-editor-private.h"

typedef enum
{
  FL_GRIP_NOTHING,
  FL_GRIP_INTERIOR, /* of a container or lane */
  FL_GRIP_BOX,
  FL_GRIP_PORT,
  FL_GRIP_EDGE,
  FL_GRIP_END,
  FL_GRIP_SEGMENT,
  FL_GRIP_LABEL,
} FlGripKind;

typedef struct
{
  FlGripKind kind;
  FlId id;
  FlSide side;     /* of a port */
  FlSide edges[2]; /* by axis: the edges that a resize moves, or %FL_SIDE_AUTO */
  guint index;     /* of an end or a segment */
} FlGrip;

FlGrip fl_grip_find (FlEditor *self, FlPoint point);
FlCursor fl_grip_cursor (FlEditor *self, const FlGrip *grip);

/* Whether @box is large enough on screen to have handles, or ports. */
gboolean fl_grip_has_room (FlEditor *self, const FlItem *box);
gboolean fl_grip_has_ports (FlEditor *self, const FlItem *item);

FlPoint fl_grip_end_point (const FlItem *connector, guint end);

/* Returns: the port near @point, or a grip of nothing */
FlGrip fl_grip_find_port (FlEditor *self, FlPoint point);

/* Returns: the position of the waypoint that pins this segment of @connector's route, or -1 */
int fl_grip_find_pin (const FlItem *connector, guint segment);

static inline void
fl_marks_add (GArray *marks, FlMark mark)
{
  g_array_append_val (marks, mark);
}

/* @lit is the port to highlight, or %FL_SIDE_AUTO. */
void fl_marks_add_ports (FlEditor *self, GArray *marks, const FlItem *box, FlSide lit);

/* The handles of the selected item, if it is alone. */
void fl_marks_add_handles (FlEditor *self, GArray *marks);
void fl_marks_add_ends (GArray *marks, const FlItem *connector);

/* All that shows while no gesture is under way. */
void fl_marks_add_resting (FlEditor *self, GArray *marks);
