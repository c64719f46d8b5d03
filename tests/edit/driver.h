/* Drives an editor as a user would, with no display. */
#pragma once

#include "fl-commands.h"
#include "fl-input.h"
#include "fl-typing.h"

#define POINT(x, y) ((FlPoint){ x, y })

#define assert_point(point, expected_x, expected_y)                    \
  G_STMT_START                                                         \
  {                                                                    \
    FlPoint actual = point;                                            \
    g_assert_cmpfloat_with_epsilon (actual.x, expected_x, FL_EPSILON); \
    g_assert_cmpfloat_with_epsilon (actual.y, expected_y, FL_EPSILON); \
  }                                                                    \
  G_STMT_END

/* An editor of an empty document that shows a wide area at 100%. */
FlEditor *new_editor (void);

/* Each is one undo entry. */
FlId add_box (FlEditor *editor, const char *shape, FlRect bounds, const char *text);
FlId add_step (FlEditor *editor, double x, double y, const char *text);
FlId add_link (FlEditor *editor, FlId from, FlId to);

const FlItem *item_of (FlEditor *editor, FlId id);
FlRect bounds_of (FlEditor *editor, FlId id);
FlPoint corner_of (FlEditor *editor, FlId id);
FlPoint centre_of (FlEditor *editor, FlId id);
FlId selected_id (FlEditor *editor);

/* Returns: (nullable): the item with this text, or the connector between the boxes with these texts */
const FlItem *find_text (FlEditor *editor, const char *text);
const FlItem *find_link (FlEditor *editor, const char *from, const char *to);

/* Runs a command, which must be enabled. */
void run (FlEditor *editor, const char *name);

/* Adds to the end of the text that is being typed. */
void type (FlEditor *editor, const char *text);

/* Runs a command that starts typing, and types. Returns: the item */
FlId run_and_type (FlEditor *editor, const char *name, const char *text);

/* Each event is followed by a frame. */
void point (FlEditor *editor, FlPointerAction action, FlPoint at, FlModifiers modifiers);
void click (FlEditor *editor, FlPoint at, FlModifiers modifiers);
void double_click (FlEditor *editor, FlPoint at);
void drag (FlEditor *editor, FlPoint from, FlPoint to, FlModifiers modifiers);

guint count_marks (FlEditor *editor, FlMarkKind kind);

/* Returns: (transfer full): the file that a save would write */
char *saved_text (FlDocument *document);

void assert_no_overlaps (FlEditor *editor);

/* Does one thing that a user might, chosen by @random. Typing or a gesture may be left under way. */
void act_at_random (FlEditor *editor, GRand *random);
