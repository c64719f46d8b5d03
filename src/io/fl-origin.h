/* Where a document came from, and whether that file is still as it was. These block; any thread may call them. */
#pragma once

#include "fl-format.h"

typedef struct
{
  char *name;  /* for people to read; NULL if untitled */
  char *path;  /* nullable */
  char *stamp; /* a digest of the content. NULL for an import, whose file a save must never replace */
} FlOrigin;

typedef enum
{
  FL_ORIGIN_UNCHANGED,
  FL_ORIGIN_CHANGED,
  FL_ORIGIN_GONE,
} FlOriginState;

FlOrigin fl_origin_copy (const FlOrigin *self);
void fl_origin_clear (FlOrigin *self);

/* Goes by content, so a file that was only touched is unchanged. So is an origin with no stamp. */
FlOriginState fl_origin_inspect (const FlOrigin *self);

/* Reads a file of any format as fl_format_read() does, and on success makes @self describe it. */
FlDocument *fl_origin_read (FlOrigin *self, const char *path, FlNotes *notes, GCancellable *cancellable,
                            GError **error);

/* Saves in the native format, and on success makes @self describe the file. If @self has a stamp and its file has
 * changed, nothing is written and the error is %G_IO_ERROR_WRONG_ETAG. */
gboolean fl_origin_save (FlOrigin *self, const char *path, FlDocument *document, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlOrigin, fl_origin_clear)
