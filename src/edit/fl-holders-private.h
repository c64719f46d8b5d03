/* Keeps containers, lanes and groups true to the boxes in them. */
#pragma once

#include "fl-editor-private.h"

/* What a holder that grows leaves round a box. */
#define FL_HOLDER_PADDING 40.0

/* A holder's bounds without its title. */
FlRect fl_holder_body (const FlItem *holder);

/* Returns: (nullable): the container or lane that @box, which may be a draft, would join where it now is */
const FlItem *fl_holders_find (FlEditor *self, const FlItem *box);

/* Call after the user has put a box somewhere. It joins the holder there, which grows; a holder takes in the boxes
 * that it covers. */
void fl_holders_settle (FlEditor *self, FlId id);
void fl_holders_settle_all (FlEditor *self, const GPtrArray *items);

/* As fl_holders_settle(), but only a group changes its size, so that small steps can take a box across a border. */
void fl_holders_join (FlEditor *self, FlId id);

/* Grows the holders round a box that stays in them. */
void fl_holders_grow (FlEditor *self, FlId id);

/* Fits a group to its members, or removes it if none is left. Other items are left alone. */
void fl_holders_fit_group (FlEditor *self, FlId id);

/* Brings a box and its contents to the front. */
void fl_holders_raise (FlEditor *self, FlId id);

/* Makes @parent the holder of @id, and keeps the box in front of it. */
void fl_holders_adopt (FlEditor *self, FlId parent, FlId id);

/* Removes an item, and closes the gap that it leaves in a group or among lanes. */
void fl_holders_remove (FlEditor *self, FlId id);

/* Gives a box new bounds. A lane takes its neighbours along, and a group scales its members. */
void fl_holders_resize (FlEditor *self, FlId id, FlRect bounds);
