#include "fl-palette.h"

#include <stdlib.h>
#include <string.h>

/* A colour that runs for this many pixels is a flat one. */
#define FLAT_RUN 12
/* How far, out of 255 in any channel, an edge pixel may stray. */
#define EDGE_TOLERANCE 7

/* Returns: the index of a colour within @tolerance of @pixel, which is added if need be, or -1 */
static int
find_or_add (FlPalette *self, guint32 pixel, int tolerance)
{
  const guint8 color[] = { pixel >> 16, pixel >> 8, pixel };
  int best = -1;

  for (guint i = 0; i < self->n_colors; i++)
    {
      int distance = 0;

      for (guint k = 0; k < sizeof color; k++)
        distance = MAX (distance, abs (color[k] - self->colors[i][k]));
      if (distance <= tolerance)
        {
          best = (int) i;
          tolerance = distance - 1;
        }
    }
  if (best >= 0 || self->n_colors == FL_PALETTE_SIZE)
    return best;
  memcpy (self->colors[self->n_colors], color, sizeof color);
  return (int) self->n_colors++;
}

static int
index_of (FlPalette *self, guint32 pixel, gboolean flat)
{
  guint32 key = (pixel & 0xffffff) | (flat ? 1 : 2) << 24;
  guint slot = key * 2654435761U >> (32 - FL_PALETTE_MEMORY_BITS);

  if (self->recent[slot].key == key)
    return self->recent[slot].index;

  int index = find_or_add (self, pixel, flat ? 0 : EDGE_TOLERANCE);

  if (index >= 0)
    {
      self->recent[slot].key = key;
      self->recent[slot].index = index;
    }
  return index;
}

gboolean
fl_palette_map (FlPalette *self, const guint32 *pixels, int n_pixels, guint8 *indices)
{
  for (int start = 0, end = 0; start < n_pixels; start = end)
    {
      while (end < n_pixels && pixels[end] == pixels[start])
        end++;

      int index = index_of (self, pixels[start], end - start >= FLAT_RUN);

      if (index < 0)
        return FALSE;
      memset (indices + start, index, end - start);
    }
  return TRUE;
}
