/* Everything that a menu, a key or the inspector can do to a document. Each call is one undo entry. */
#pragma once

#include "fl-editor.h"

typedef enum
{
  FL_TYPING_KEEPS_KEYS, /* while a text is typed, the keys do what they do in any text */
  FL_TYPING_ENDS,       /* the keys work then too */
  FL_TYPING_ENDS_AHEAD, /* the keys work when they point past the end of what has just been typed */
  FL_TYPING_GOES_ON,    /* the keys work then too, and the typing is not finished */
} FlTypingRule;

/* A command that takes nothing from its caller. The table is in fl-commands.c. */
typedef struct
{
  const char *name;  /* valid as an action name */
  const char *title; /* untranslated */
  const char *keys;  /* nullable: accelerators in GTK's syntax, parted by spaces. The canvas binds them itself. */
  gboolean (*enabled) (FlEditor *editor);
  void (*run) (FlEditor *editor, int argument);
  int argument;
  FlTypingRule typing;
} FlCommand;

const FlCommand *fl_commands (guint *n_commands);

/* Returns: (nullable): the command called @name */
const FlCommand *fl_command_find (const char *name);

/* The answer can differ after `settled`, `selection-changed` and `pages-changed`. */
gboolean fl_editor_can_run (FlEditor *self, const FlCommand *command);

/* Whether @command's keys belong to it, and not to the text that is being typed. */
gboolean fl_editor_interrupts_typing (FlEditor *self, const FlCommand *command);

/* Finishes any typing, then runs @command if it is enabled. */
void fl_editor_run (FlEditor *self, const FlCommand *command);

/* Stands for a shape's name below. The shape `lane` is added as a horizontal lane. */
#define FL_VERTICAL_LANE "vertical-lane"

/* Adds a box and starts typing in it. It goes at @centre, into the connector there if there is one, or with NULL at a
 * free place in view. Returns %FALSE if no shape has that @name. */
gboolean fl_editor_add_shape (FlEditor *self, const char *name, const FlPoint *centre);

/* Answers `choose-shape`: puts a box at the loose end of the connector just drawn and starts typing in it. With NULL
 * the connector is taken back. It does nothing once the question is answered or another command has run. */
void fl_editor_choose_shape (FlEditor *self, const FlShape *shape);

/* Adds the items of @excerpt's first page and selects them: about @centre, or with NULL near where they were. */
void fl_editor_paste (FlEditor *self, FlDocument *excerpt, const FlPoint *centre);

/* Adds a step that holds @text. @centre is nullable. */
void fl_editor_paste_text (FlEditor *self, const char *text, const FlPoint *centre);

/* These change each selected item that they apply to. */
void fl_editor_set_shape (FlEditor *self, const FlShape *shape);
void fl_editor_set_side (FlEditor *self, guint end, FlSide side); /* @end is %FL_FROM or %FL_TO */
void fl_editor_set_routing (FlEditor *self, FlRouting routing);

/* Pins each end that has a side @at a place along it, from 0 to 1. A negative @at leaves the place to the router. */
void fl_editor_set_end_place (FlEditor *self, guint end, double at);

/* Moves and resizes the one selected box. */
void fl_editor_set_bounds (FlEditor *self, FlRect bounds);

/* Sets the fields that @style sets, and gives those in @unset back to the theme. While part of a text is selected for
 * typing, %FL_STYLE_SPAN_FIELDS go to that part alone. */
void fl_editor_set_style (FlEditor *self, const FlStyle *style, FlStyleFields unset);

void fl_editor_set_theme (FlEditor *self, const FlTheme *theme);

/* How the current page's new connectors are routed. */
void fl_editor_set_page_routing (FlEditor *self, FlRouting routing);
void fl_editor_rename_page (FlEditor *self, guint position, const char *name);
void fl_editor_move_page (FlEditor *self, guint from, guint to);

/* Returns: (transfer full): references to at most @limit boxes that the selected box could be linked to and whose text
 * holds @query, the likeliest first. An empty @query gives the nearest. */
GPtrArray *fl_editor_list_link_targets (FlEditor *self, const char *query, guint limit);

/* Connects the selected box to @target. */
void fl_editor_link (FlEditor *self, FlId target);
