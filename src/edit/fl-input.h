/* What a canvas tells an editor, as plain events, and what it draws over the page for it, as plain data. */
#pragma once

#include "fl-editor.h"

typedef enum
{
  FL_POINTER_PRESS,
  FL_POINTER_MOVE,
  FL_POINTER_RELEASE,
  FL_POINTER_LEAVE,
} FlPointerAction;

typedef enum
{
  FL_SHIFT = 1 << 0,   /* adds to the selection; keeps a drag to eight directions, or a resize in proportion */
  FL_CONTROL = 1 << 1, /* suspends snapping */
  FL_ALT = 1 << 2,     /* drags a copy */
} FlModifiers;

/* An event of the primary button. */
typedef struct
{
  FlPointerAction action;
  FlPoint at; /* on the page */
  FlModifiers modifiers;
  guint clicks; /* of a press: 2 for a double click */
} FlPointerEvent;

void fl_editor_pointer (FlEditor *self, const FlPointerEvent *event);

typedef enum
{
  FL_KEY_ESCAPE,
  FL_KEY_UP = FL_SIDE_TOP,
  FL_KEY_RIGHT = FL_SIDE_RIGHT,
  FL_KEY_DOWN = FL_SIDE_BOTTOM,
  FL_KEY_LEFT = FL_SIDE_LEFT,
  FL_KEY_ENTER,
} FlKey;

/* Offers a key to the gesture or the typing under way, ahead of any command. Returns: whether it was taken */
gboolean fl_editor_key (FlEditor *self, FlKey key, FlModifiers modifiers);

/* Selects what a context menu at @point is about. */
void fl_editor_select_at (FlEditor *self, FlPoint point);

/* Shows where fl_editor_add_shape() would put @name. NULL shows nothing. */
void fl_editor_preview_shape (FlEditor *self, const char *name, FlPoint centre);

/* Call once before each frame that follows `redraw`. It brings the routes up to date.
 * Returns: whether an animation wants another frame */
gboolean fl_editor_tick (FlEditor *self, gint64 microseconds);

/* Whether something follows the pointer, so that the view should scroll at its edges. */
gboolean fl_editor_is_dragging (FlEditor *self);

/* As fl_scene_take_damage(), with the items that were selected or deselected, and the text being typed. */
gboolean fl_editor_take_damage (FlEditor *self, GArray *rects);

/* The extents of the selection, or %FL_RECT_NONE. */
FlRect fl_editor_get_selection_bounds (FlEditor *self);

typedef enum
{
  /* At the point @a, in a size that does not depend on the zoom. */
  FL_MARK_PORT,
  FL_MARK_HANDLE,
  FL_MARK_SEGMENT, /* @active if it is pinned */
  FL_MARK_END,     /* @active if its side is pinned */

  /* From @a to @b. */
  FL_MARK_GUIDE,
  FL_MARK_GAP,
  FL_MARK_BAND,
  FL_MARK_SLOT, /* where a lane will go */

  FL_MARK_OUTLINE, /* of @item; @active if it is about to be joined or to take something in */
  FL_MARK_GHOST,   /* of @item, which may be on no page */
  FL_MARK_PATH,    /* along @line */
} FlMarkKind;

typedef struct
{
  FlMarkKind kind;
  FlPoint a, b;
  gboolean active;
  const FlItem *item;
  FlPolyline line;
} FlMark;

/* Returns: (transfer full): the #FlMark to draw, from back to front. They hold until the next call on the editor. */
GArray *fl_editor_list_marks (FlEditor *self);

typedef enum
{
  FL_CURSOR_DEFAULT,
  FL_CURSOR_MOVE,
  FL_CURSOR_CROSSHAIR,
  FL_CURSOR_RESIZE_X,
  FL_CURSOR_RESIZE_Y,
  FL_CURSOR_RESIZE_FALLING, /* from top left to bottom right */
  FL_CURSOR_RESIZE_RISING,
} FlCursor;

FlCursor fl_editor_get_cursor (FlEditor *self);
