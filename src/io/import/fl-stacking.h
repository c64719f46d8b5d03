/* Keeps what lay in front of what, in charts from editors that stack things otherwise. */
#pragma once

#include "fl-notes.h"
#include "fl-page.h"

/* A connector, and the z that it had among the boxes. */
typedef struct
{
  FlId connector;
  double z;
} FlLevel;

/* Puts each connector of @levels, an array of #FlLevel, behind the first box that hid part of it. */
void fl_stacking_restore (FlPage *page, const GArray *levels);

/* Our pages have no colour, and text on a dark page may be white. So unless @color is white or none, this puts a
 * locked box of that colour behind all that @page holds. */
void fl_stacking_add_backdrop (FlPage *page, FlColor color, FlNotes *notes);
