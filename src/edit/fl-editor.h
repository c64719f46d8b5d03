/* A document being edited: a scene for each page, the current page and the selection. It knows nothing of GTK.
 *
 * Signals come once for each command or event, never part-way through one:
 *   changed ()            the document changed, also during a drag or typing
 *   settled ()            an undo entry was made, undone, redone or abandoned, or typing began
 *   selection-changed ()
 *   pages-changed ()      the current page, or the names, order, routing or theme in the document's contents
 *   message (text)        news for a toast: translated plain text, not markup
 *   bulk-edit (FlBulk *)  see fl-bulk.h
 *
 * These are for the canvas:
 *   redraw ()             the picture, the marks or the cursor may differ
 *   typing-changed ()     fl_editor_get_typing() differs
 *   reveal (FlRect *)     this area should be scrolled into view
 *   choose-shape (FlPoint *)  see fl_editor_choose_shape()
 */
#pragma once

#include <glib-object.h>

#include "fl-scene.h"

#define FL_TYPE_EDITOR (fl_editor_get_type ())
G_DECLARE_FINAL_TYPE (FlEditor, fl_editor, FL, EDITOR, GObject)

/* Routes every page. With NULL, or a document with no page, it starts with one empty page. It may be called on a
 * worker thread, and the editor then handed to the main one. */
FlEditor *fl_editor_new (FlDocument *document);

FlDocument *fl_editor_get_document (FlEditor *self);

/* The current page, its scene and its position. */
FlPage *fl_editor_get_page (FlEditor *self);
FlScene *fl_editor_get_scene (FlEditor *self);
guint fl_editor_get_page_position (FlEditor *self);
void fl_editor_show_page (FlEditor *self, guint position);

/* Ends what is under way, so that no transaction is open: typing keeps its text, and a gesture is cancelled.
 * So is a bulk edit that does not end within a moment.
 * Call it before saving, exporting or printing. Every command calls it. */
void fl_editor_finish (FlEditor *self);

/* Bracket changes that are made to the document directly, so that they become one undo entry and are announced. */
void fl_editor_begin (FlEditor *self, const char *label);
void fl_editor_commit (FlEditor *self);

/* Returns: (transfer full): references to the selected items, from back to front */
GPtrArray *fl_editor_list_selection (FlEditor *self);

/* Returns: (transfer full) (nullable): the selection as a document, for a copy or an export */
FlDocument *fl_editor_excerpt (FlEditor *self);

guint fl_editor_count_selected (FlEditor *self);
gboolean fl_editor_is_selected (FlEditor *self, FlId id);

/* Returns: (nullable): the selected item, if there is exactly one */
const FlItem *fl_editor_get_selected (FlEditor *self);

/* Selects this item of the current page alone and scrolls to it. %FL_NO_ID selects nothing. */
void fl_editor_select (FlEditor *self, FlId id);

/* What is on screen, and the screen pixels to a unit. They decide where new boxes go and how near is near. */
void fl_editor_set_view (FlEditor *self, FlRect visible, double zoom);

/* Whether drags snap to the grid. They do at first. */
void fl_editor_set_snap_to_grid (FlEditor *self, gboolean snap);

/* Whether a box that is sent glides there, or arrives at once as it does at first. */
void fl_editor_set_animates (FlEditor *self, gboolean animates);
