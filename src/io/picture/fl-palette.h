/* Gathers a picture's colours into a palette as its rows go by. A chart is a few flat colours and the soft edges
 * between them: the flat ones are kept exactly, and an edge pixel may take a colour very near its own. */
#pragma once

#include <glib.h>

#define FL_PALETTE_SIZE 256
#define FL_PALETTE_MEMORY_BITS 12

/* Starts as all zeros. */
typedef struct
{
  guint8 colors[FL_PALETTE_SIZE][3];
  guint n_colors;
  struct
  {
    guint32 key;
    guint8 index;
  } recent[1 << FL_PALETTE_MEMORY_BITS];
} FlPalette;

/* Turns opaque Cairo pixels into indices. Returns %FALSE if the palette has no room for their colours. */
gboolean fl_palette_map (FlPalette *self, const guint32 *pixels, int n_pixels, guint8 *indices);
