#include "fl-align-private.h"
#include "fl-bulk-private.h"
#include "fl-connectors-private.h"
#include "fl-gesture-private.h"
#include "fl-lanes-private.h"
#include "fl-pages-private.h"
#include "fl-paste-private.h"
#include "fl-restyle-private.h"
#include "fl-selection-private.h"
#include "fl-steps-private.h"
#include "fl-structure-private.h"
#include "fl-typing-private.h"
#include "fl-walk-private.h"

static gboolean
always (FlEditor *self)
{
  return TRUE;
}

static gboolean
can_undo (FlEditor *self)
{
  return self->typing.id || self->bulk || fl_document_undo_label (self->document);
}

static gboolean
can_redo (FlEditor *self)
{
  return fl_document_redo_label (self->document) != NULL;
}

static gboolean
has_items (FlEditor *self)
{
  return fl_page_count (self->page) > 0;
}

static gboolean
has_pages (FlEditor *self)
{
  return fl_document_count_pages (self->document) > 1;
}

static gboolean
has_selection (FlEditor *self)
{
  return fl_editor_count_selected (self) > 0;
}

static gboolean
has_one (FlEditor *self)
{
  return fl_editor_count_selected (self) == 1;
}

static gboolean
has_parent (FlEditor *self)
{
  return has_one (self) && fl_editor_get_selected (self)->parent;
}

static gboolean
can_add_step (FlEditor *self)
{
  return !has_selection (self) || fl_selection_only (self, FL_ITEM_BOX);
}

static gboolean
has_locked (FlEditor *self)
{
  return fl_selection_tally (self)->n_locked > 0;
}

static gboolean
has_unlocked (FlEditor *self)
{
  return fl_editor_count_selected (self) > fl_selection_tally (self)->n_locked;
}

static gboolean
has_boxes (FlEditor *self)
{
  return fl_selection_tally (self)->n_boxes > 0;
}

static gboolean
has_two_boxes (FlEditor *self)
{
  return fl_selection_tally (self)->n_boxes >= 2;
}

static gboolean
has_three_boxes (FlEditor *self)
{
  return fl_selection_tally (self)->n_boxes >= 3;
}

static gboolean
has_groups (FlEditor *self)
{
  return fl_selection_tally (self)->n_groups > 0;
}

static gboolean
has_connectors (FlEditor *self)
{
  return fl_selection_tally (self)->n_connectors > 0;
}

static gboolean
has_one_connector (FlEditor *self)
{
  return has_one (self) && has_connectors (self) && fl_editor_get_selected (self)->connector.route.n_points > 1;
}

static gboolean
has_one_box (FlEditor *self)
{
  return has_one (self) && has_boxes (self);
}

static void
send_to (FlEditor *self, int unused)
{
  fl_gesture_send (self);
}

/* clang-format off */
static const FlCommand commands[] = {
  { "undo", N_ ("Undo"), "<Control>z", can_undo, fl_editor_travel, FALSE, FL_TYPING_ENDS },
  { "redo", N_ ("Redo"), "<Control><Shift>z <Control>y", can_redo, fl_editor_travel, TRUE, FL_TYPING_ENDS },

  { "select-all", N_ ("Select All"), "<Control>a", has_items, fl_selection_all, TRUE },
  { "select-none", N_ ("Select None"), "Escape <Control><Shift>a", has_selection, fl_selection_all, FALSE },
  { "select-parent", N_ ("Select Lane or Container"), "p", has_parent, fl_walk_to_parent },
  { "go-up", N_ ("Go Up"), "<Alt>Up", has_items, fl_walk_toward, FL_SIDE_TOP, FL_TYPING_ENDS },
  { "go-right", N_ ("Go Right"), "<Alt>Right", has_items, fl_walk_toward, FL_SIDE_RIGHT, FL_TYPING_ENDS },
  { "go-down", N_ ("Go Down"), "<Alt>Down", has_items, fl_walk_toward, FL_SIDE_BOTTOM, FL_TYPING_ENDS },
  { "go-left", N_ ("Go Left"), "<Alt>Left", has_items, fl_walk_toward, FL_SIDE_LEFT, FL_TYPING_ENDS },
  { "go-to-start", N_ ("Go to the Start of the Flow"), "Home", has_items, fl_walk_to_start },
  { "go-on", N_ ("Follow the Flow"), "n", has_one, fl_walk_flow, FL_TO },
  { "go-back", N_ ("Follow the Flow Back"), "<Shift>n", has_one, fl_walk_flow, FL_FROM },
  { "next-connector", N_ ("Next Connector"), "c", has_one, fl_walk_connectors, 1 },
  { "previous-connector", N_ ("Previous Connector"), "<Shift>c", has_one, fl_walk_connectors, -1 },

  { "edit-text", N_ ("Edit Text"), "Return KP_Enter F2", always, fl_steps_edit },
  { "add-step-up", N_ ("Add Step Above"), "<Control>Up", can_add_step, fl_steps_add, FL_SIDE_TOP, FL_TYPING_ENDS },
  { "add-step-right", N_ ("Add Step to the Right"), "<Control>Right", can_add_step, fl_steps_add, FL_SIDE_RIGHT, FL_TYPING_ENDS_AHEAD },
  { "add-step-down", N_ ("Add Step Below"), "<Control>Down", can_add_step, fl_steps_add, FL_SIDE_BOTTOM,
    FL_TYPING_ENDS },
  { "add-step-left", N_ ("Add Step to the Left"), "<Control>Left", can_add_step, fl_steps_add, FL_SIDE_LEFT, FL_TYPING_ENDS_AHEAD },
  { "insert-step", N_ ("Insert Step"), "i", has_one_connector, fl_steps_insert },
  { "send-to", N_ ("Send To"), "m", has_one_box, send_to },
  { "remove-step", N_ ("Remove from Flow"), "<Shift>Delete", has_boxes, fl_steps_remove },
  { "delete", N_ ("Delete"), "Delete KP_Delete BackSpace", has_unlocked, fl_structure_delete },
  { "duplicate", N_ ("Duplicate"), "<Control>d", has_selection, fl_paste_duplicate },

  { "cycle-start-side", N_ ("Next Side for the Start"), "f", has_connectors, fl_connectors_cycle_side, FL_FROM },
  { "cycle-end-side", N_ ("Next Side for the End"), "t", has_connectors, fl_connectors_cycle_side, FL_TO },
  { "reverse", N_ ("Reverse"), NULL, has_connectors, fl_connectors_reverse },
  { "reset-route", N_ ("Reset Route"), "r", has_connectors, fl_connectors_reset },
  { "reroute-all", N_ ("Reroute All"), NULL, has_items, fl_connectors_reroute_all },

  { "nudge-up", N_ ("Nudge Up"), "Up", has_unlocked, fl_align_nudge, FL_SIDE_TOP },
  { "nudge-right", N_ ("Nudge Right"), "Right", has_unlocked, fl_align_nudge, FL_SIDE_RIGHT },
  { "nudge-down", N_ ("Nudge Down"), "Down", has_unlocked, fl_align_nudge, FL_SIDE_BOTTOM },
  { "nudge-left", N_ ("Nudge Left"), "Left", has_unlocked, fl_align_nudge, FL_SIDE_LEFT },
  { "nudge-fine-up", N_ ("Nudge Up a Pixel"), "<Shift>Up", has_unlocked, fl_align_nudge_finely, FL_SIDE_TOP },
  { "nudge-fine-right", N_ ("Nudge Right a Pixel"), "<Shift>Right", has_unlocked, fl_align_nudge_finely,
    FL_SIDE_RIGHT },
  { "nudge-fine-down", N_ ("Nudge Down a Pixel"), "<Shift>Down", has_unlocked, fl_align_nudge_finely, FL_SIDE_BOTTOM },
  { "nudge-fine-left", N_ ("Nudge Left a Pixel"), "<Shift>Left", has_unlocked, fl_align_nudge_finely, FL_SIDE_LEFT },

  { "align-left", N_ ("Align Left"), NULL, has_two_boxes, fl_align_line_up, FL_LINE_UP_LEFT },
  { "align-centre", N_ ("Align Centers"), NULL, has_two_boxes, fl_align_line_up, FL_LINE_UP_CENTRE },
  { "align-right", N_ ("Align Right"), NULL, has_two_boxes, fl_align_line_up, FL_LINE_UP_RIGHT },
  { "align-top", N_ ("Align Top"), NULL, has_two_boxes, fl_align_line_up, FL_LINE_UP_TOP },
  { "align-middle", N_ ("Align Middles"), NULL, has_two_boxes, fl_align_line_up, FL_LINE_UP_MIDDLE },
  { "align-bottom", N_ ("Align Bottom"), NULL, has_two_boxes, fl_align_line_up, FL_LINE_UP_BOTTOM },
  { "distribute-horizontally", N_ ("Distribute Horizontally"), NULL, has_three_boxes, fl_align_distribute, FL_X },
  { "distribute-vertically", N_ ("Distribute Vertically"), NULL, has_three_boxes, fl_align_distribute, FL_Y },
  { "match-width", N_ ("Match Width"), NULL, has_two_boxes, fl_align_match_size, 1 << FL_X },
  { "match-height", N_ ("Match Height"), NULL, has_two_boxes, fl_align_match_size, 1 << FL_Y },
  { "match-size", N_ ("Match Size"), NULL, has_two_boxes, fl_align_match_size, 1 << FL_X | 1 << FL_Y },

  { "bring-to-front", N_ ("Bring to Front"), "<Shift>Page_Up", has_unlocked, fl_structure_stack_fully, 1 },
  { "bring-forward", N_ ("Bring Forward"), "Page_Up", has_unlocked, fl_structure_stack_once, 1 },
  { "send-backward", N_ ("Send Backward"), "Page_Down", has_unlocked, fl_structure_stack_once, -1 },
  { "send-to-back", N_ ("Send to Back"), "<Shift>Page_Down", has_unlocked, fl_structure_stack_fully, -1 },
  { "group", N_ ("Group"), "<Control>g", has_two_boxes, fl_structure_group },
  { "ungroup", N_ ("Ungroup"), "<Control><Shift>g", has_groups, fl_structure_ungroup },
  { "lock", N_ ("Lock"), "<Control>l", has_unlocked, fl_structure_lock, TRUE },
  { "unlock", N_ ("Unlock"), "<Control><Shift>l", has_locked, fl_structure_lock, FALSE },

  { "bold", N_ ("Bold"), "<Control>b", has_unlocked, fl_restyle_toggle, FL_STYLE_BOLD, FL_TYPING_GOES_ON },
  { "italic", N_ ("Italic"), "<Control>i", has_unlocked, fl_restyle_toggle, FL_STYLE_ITALIC, FL_TYPING_GOES_ON },
  { "underline", N_ ("Underline"), "<Control>u", has_unlocked, fl_restyle_toggle, FL_STYLE_UNDERLINE,
    FL_TYPING_GOES_ON },
  { "copy-style", N_ ("Copy Style"), "<Control><Alt>c", has_one, fl_restyle_copy },
  { "paste-style", N_ ("Paste Style"), "<Control><Alt>v", fl_restyle_can_paste, fl_restyle_paste },
  { "reset-style", N_ ("Reset Style"), NULL, has_unlocked, fl_restyle_reset },

  { "add-lane", N_ ("Add Lane"), NULL, fl_lanes_can_add, fl_lanes_add },
  { "move-lane-earlier", N_ ("Move Lane Earlier"), NULL, fl_lanes_can_reorder, fl_lanes_reorder, -1 },
  { "move-lane-later", N_ ("Move Lane Later"), NULL, fl_lanes_can_reorder, fl_lanes_reorder, 1 },

  { "add-page", N_ ("Add Page"), NULL, fl_pages_can_add, fl_pages_add, FALSE },
  { "duplicate-page", N_ ("Duplicate Page"), NULL, fl_pages_can_add, fl_pages_add, TRUE },
  { "delete-page", N_ ("Delete Page"), NULL, has_pages, fl_pages_delete },
  { "next-page", N_ ("Next Page"), "<Control>Page_Down", has_pages, fl_pages_turn, 1, FL_TYPING_ENDS },
  { "previous-page", N_ ("Previous Page"), "<Control>Page_Up", has_pages, fl_pages_turn, -1, FL_TYPING_ENDS },
};
/* clang-format on */

const FlCommand *
fl_commands (guint *n_commands)
{
  *n_commands = G_N_ELEMENTS (commands);
  return commands;
}

const FlCommand *
fl_command_find (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i].name, name))
      return &commands[i];
  return NULL;
}

gboolean
fl_editor_can_run (FlEditor *self, const FlCommand *command)
{
  return command->enabled (self);
}

gboolean
fl_editor_interrupts_typing (FlEditor *self, const FlCommand *command)
{
  if (command->typing == FL_TYPING_ENDS_AHEAD)
    return fl_typing_is_at_edge (self, command->argument);
  return command->typing != FL_TYPING_KEEPS_KEYS;
}

/* How many items @command may have to reroute or refit. Moving and deleting cost too little to count. */
static guint
count_work (FlEditor *self, const FlCommand *command)
{
  static void (*const costly[]) (FlEditor *, int) = {
    fl_steps_remove,  fl_paste_duplicate,  fl_connectors_reverse, fl_align_line_up,
    fl_restyle_paste, fl_align_distribute, fl_align_match_size,
  };

  for (guint i = 0; i < G_N_ELEMENTS (costly); i++)
    if (command->run == costly[i])
      return fl_editor_count_selected (self);
  return command->run == fl_connectors_reroute_all ? fl_page_count (self->page) : 0;
}

static void
run_command (FlEditor *self, gconstpointer data)
{
  const FlCommand *command = data;

  command->run (self, command->argument);
}

void
fl_editor_run (FlEditor *self, const FlCommand *command)
{
  /* To undo an edit that is still under way is to cancel it. */
  if (self->bulk && command == fl_command_find ("undo"))
    {
      fl_editor_end_bulk (self, self->bulk, FALSE);
      return;
    }
  fl_editor_hold (self);
  fl_editor_forget_pointer (self);
  if (!self->typing.id || command->typing != FL_TYPING_GOES_ON)
    fl_editor_finish (self);
  if (command->enabled (self))
    fl_bulk_perform (self, count_work (self, command), run_command, (gpointer) command, NULL);
  fl_editor_release (self);
}
