/* Reads from what is typed in a new step which shape it should have, and how its branches are labelled. */
#pragma once

#include "fl-editor-private.h"

/* A step called Start or End becomes a terminator. */
void fl_guess_terminator (FlEditor *self, FlId id);

/* A question becomes a decision, in an undo entry of its own. */
void fl_guess_decision (FlEditor *self, FlId id);

/* A new connector to or from a note is no part of the flow, and is drawn dashed with no arrowhead. */
void fl_guess_remark (FlEditor *self, FlId id);

/* Returns: (nullable): the label for a further connector that leaves @box */
const char *fl_guess_branch_label (FlEditor *self, FlId box);
