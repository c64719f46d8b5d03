#pragma once

#include "fl-losses.h"
#include "fl-page.h"

/* Our pages have no colour, and text on a dark page may be white. So unless @color is white or none, this puts a
 * locked box of that colour behind all that @page holds. */
void fl_backdrop_add (FlPage *page, FlColor color, FlLosses *losses);
