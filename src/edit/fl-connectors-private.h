/* Makes connectors and changes their ends and routes. */
#pragma once

#include "fl-editor-private.h"

/* Adds a connector as the page routes them, with Yes or No if it leaves a question. */
FlId fl_connectors_add (FlEditor *self, FlEnd from, FlEnd to);

/* Gives a connector another end. It is routed afresh, and loses its pinned segments if the end is on another box. */
void fl_connectors_reattach (FlEditor *self, FlId id, guint end, FlEnd to);

/* Ends a connector at @box, and adds one like it from there to where it went. */
void fl_connectors_split (FlEditor *self, FlId id, FlId box);

/* Commands. */
void fl_connectors_cycle_side (FlEditor *self, int end);
void fl_connectors_reverse (FlEditor *self, int unused);
void fl_connectors_reset (FlEditor *self, int unused);
void fl_connectors_reroute_all (FlEditor *self, int unused);
