/* What follows from one page: its routes, what lies where, and what needs repainting. */
#pragma once

#include "fl-document.h"
#include "fl-stroke.h"
#include "fl-text.h"

typedef struct _FlScene FlScene;

/* Routes what has no fitting route, and watches @page. It holds a reference to the document. A scene may be made on
 * one thread and then handed, with its document, to another. */
FlScene *fl_scene_new (FlPage *page);

/* The same for a page that is about to be drawn whole: its text is laid out on another thread meanwhile. */
FlScene *fl_scene_new_for_picture (FlPage *page);
void fl_scene_free (FlScene *self);

FlPage *fl_scene_get_page (const FlScene *self);
const FlTheme *fl_scene_get_theme (const FlScene *self);

/* Brings routes up to date: call it once a frame during a gesture. A commit calls it too. */
void fl_scene_update (FlScene *self);
void fl_scene_reroute_all (FlScene *self);

/* Does now the work that the first query would, so that a worker thread can take it on. */
void fl_scene_ensure_index (FlScene *self);

/* Returns: (transfer container): the items that may paint in @area, from back to front */
GPtrArray *fl_scene_query (FlScene *self, FlRect area);

/* Returns: (transfer container): the boxes whose extents meet @area, in no order */
GPtrArray *fl_scene_query_boxes (FlScene *self, FlRect area);

/* All that an item paints, with its text, stroke and arrowheads. */
FlRect fl_scene_item_bounds (FlScene *self, const FlItem *item);

/* All that the page paints, or %FL_RECT_NONE. Its cost grows with the page. */
FlRect fl_scene_bounds (FlScene *self);

/* The item's text as drawn, also when it is empty. The layout is borrowed until the next call on the scene. */
FlTextBlock fl_scene_text (FlScene *self, const FlItem *item);

/* The connector's line as drawn. @style is its resolved style. */
void fl_scene_stroke (FlScene *self, const FlItem *connector, const FlStyle *style, FlStroke *stroke);

/* Appends to @rects (of #FlRect) the areas whose picture changed since the last call. Returns %FALSE if the whole
 * picture did, as it has before the first call. */
gboolean fl_scene_take_damage (FlScene *self, GArray *rects);

typedef enum
{
  FL_HIT_NOTHING,
  FL_HIT_BOX,      /* its body or its text; of a container or lane, its title or border */
  FL_HIT_INTERIOR, /* the empty inside of a container or lane */
  FL_HIT_LINE,
  FL_HIT_LABEL,
} FlHitPart;

typedef struct
{
  FlHitPart part;
  const FlItem *item;
  guint segment; /* for a line: the index in its route of the segment's first point */
} FlHit;

/* The frontmost thing within @tolerance of @point, by true outlines. A group is never hit, only its members. */
FlHit fl_scene_pick (FlScene *self, FlPoint point, double tolerance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlScene, fl_scene_free)
