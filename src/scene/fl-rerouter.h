/* Keeps the routes and label places of a page's connectors up to date, by telling the router what changed. */
#pragma once

#include "fl-document.h"

typedef struct _FlRerouter FlRerouter;

/* Watches @page, which must outlive it. Keeps each stored route that still fits its boxes, and routes the rest. */
FlRerouter *fl_rerouter_new (FlPage *page);
void fl_rerouter_free (FlRerouter *self);

/**
 * fl_rerouter_update:
 *
 * Reroutes what the changes since the last call affect, and puts the new routes in the page. A connector's stored
 * route is its present course, kept until another is clearly cheaper; one put with no route starts afresh.
 * Replayed changes bring their own routes and move nothing.
 */
void fl_rerouter_update (FlRerouter *self);

/* Routes every connector as if the page had just been opened with no routes. Hand-set pins stay. */
void fl_rerouter_reroute_all (FlRerouter *self);
