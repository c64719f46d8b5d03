#pragma once

#include <glib/gi18n.h>

#include "fl-axis-private.h"
#include "fl-bulk.h"
#include "fl-commands.h"
#include "fl-input.h"

typedef struct _FlGesture FlGesture;

/* The signals that are due. */
typedef enum
{
  FL_NEWS_PAGES = 1 << 0,
  FL_NEWS_CHANGED = 1 << 1,
  FL_NEWS_SELECTION = 1 << 2,
  FL_NEWS_SETTLED = 1 << 3,
  FL_NEWS_TYPING = 1 << 4,
  FL_NEWS_REVEAL = 1 << 5,
  FL_NEWS_CHOOSE_SHAPE = 1 << 6,
  FL_NEWS_REDRAW = 1 << 7,
} FlNews;

/* What the selection holds. Locked items count as such and as nothing else. */
typedef struct
{
  gboolean valid;
  guint n_boxes, n_connectors, n_groups, n_locked;
} FlTally;

typedef struct
{
  FlId id;   /* or %FL_NO_ID */
  FlBox box; /* of a box, before the first key */
  gboolean was_empty;
  gboolean is_appending; /* the cursor is at the end, and got there by typing */
  guint start, end;      /* the selected bytes */
  FlStyle next;          /* chosen with nothing selected, for what is typed next */
} FlTyping;

/* A page and a selection on it. */
typedef struct
{
  FlPage *page;
  GArray *ids;
} FlPlace;

struct _FlEditor
{
  GObject parent_instance;

  FlDocument *document;
  GHashTable *scenes; /* a page to its scene */
  FlPage *page;
  FlScene *scene;
  guint page_position;

  GHashTable *selection; /* of ids */
  FlTally tally;
  FlId hub; /* the box whose connectors are being stepped through */

  /* Where the user was on leaving a revision, for undo, and on reaching it, for redo. */
  GHashTable *departures, *arrivals;
  FlPlace *departure;
  guint64 departure_revision;

  guint n_holds, n_commands;
  FlNews news;
  FlRect reveal;
  FlPoint loose_end;
  GArray *damage;
  gboolean all_damaged;

  FlRect view;
  double zoom;
  gboolean snap_to_grid, animates;

  FlTyping typing;
  FlGesture *gesture;
  FlBulk *bulk;
  gboolean has_pointer;
  FlPoint pointer;
  FlItem preview; /* of a shape dragged from the palette; it has no shape otherwise */
};

/* Signals wait until the last hold is released. */
void fl_editor_hold (FlEditor *self);
void fl_editor_release (FlEditor *self);

/* A transaction that outlasts the call that opens it, for gestures and typing. */
void fl_editor_open (FlEditor *self, const char *label);
void fl_editor_close (FlEditor *self);

/* Closes the open transaction by reversing it. */
void fl_editor_abandon (FlEditor *self);

void fl_editor_travel (FlEditor *self, int forward);
void fl_editor_turn_to (FlEditor *self, FlPage *page);
/* Hides the ports under a pointer that the user has let go of, until it moves again. */
void fl_editor_forget_pointer (FlEditor *self);

void fl_editor_reveal (FlEditor *self, FlRect area);
void fl_editor_say (FlEditor *self, const char *message);
void fl_editor_damage (FlEditor *self, const FlItem *item);

static inline const FlItem *
fl_editor_item (FlEditor *self, FlId id)
{
  return fl_page_get (self->page, id);
}
static inline const FlTheme *
fl_editor_theme (FlEditor *self)
{
  return fl_document_get_contents (self->document)->theme;
}

/* The length on the page of so many screen pixels. */
static inline double
fl_editor_pixels (FlEditor *self, double pixels)
{
  return pixels / self->zoom;
}

static inline const FlItem *
fl_items_at (const GPtrArray *items, guint position)
{
  return items->pdata[position];
}
static inline void
fl_items_add (GPtrArray *items, const FlItem *item)
{
  g_ptr_array_add (items, (gpointer) fl_item_ref (item));
}

static inline gboolean
fl_ids_add (GHashTable *ids, FlId id)
{
  return g_hash_table_add (ids, GUINT_TO_POINTER (id));
}
static inline gboolean
fl_ids_have (GHashTable *ids, FlId id)
{
  return g_hash_table_contains (ids, GUINT_TO_POINTER (id));
}

static inline gboolean
fl_item_is (const FlItem *item, const char *shape)
{
  return item && fl_item_is_box (item) && fl_shape_is (item->box.shape, shape);
}

/* The box at the other end of @connector from @box. */
static inline FlId
fl_connector_other (const FlItem *connector, FlId box)
{
  return connector->connector.ends[connector->connector.ends[FL_FROM].box == box ? FL_TO : FL_FROM].box;
}
