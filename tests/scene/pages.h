/* Pages for the tests of routing. */
#pragma once

#include "fl-scene.h"

#define COLUMNS 7

/* A page of a new document, which the caller owns: boxes of mixed sizes off any grid, and then their connectors. */
FlPage *scatter (GRand *rand, FlRouting routing, FlId boxes[COLUMNS * COLUMNS]);

/* One frame of a drag. */
void shift (FlScene *scene, FlId id, double dx, double dy);
