/* The table of file formats. A new format is one row in fl-format.c and one file or folder. */
#pragma once

#include <gio/gio.h>

#include "fl-notes.h"
#include "fl-scene.h"

#define FL_IO_ERROR (fl_io_error_quark ())
GQuark fl_io_error_quark (void);

typedef enum
{
  FL_IO_ERROR_INVALID,
  FL_IO_ERROR_TOO_NEW,
  FL_IO_ERROR_TOO_LARGE,
  FL_IO_ERROR_UNSUPPORTED,
  FL_IO_ERROR_MISSING_PROGRAM,
} FlIoError;

/* Input past a limit is refused. The manual states them all. */
#define FL_MAX_FILE_BYTES (100 << 20) /* also after decompression */
#define FL_MAX_ITEMS 400000           /* boxes and connectors in a document */
#define FL_MAX_NESTING 100            /* of containers and subgraphs */
#define FL_MAX_WAYPOINTS 1000         /* of one connector */
#define FL_MAX_IMAGE_PIXELS 32000000  /* of one image in a box */

/* A file being read. */
typedef struct
{
  const char *name; /* for messages, and its extension is a hint */
  GBytes *bytes;
  FlNotes *notes;            /* nullable: gains what could not be carried over */
  GCancellable *cancellable; /* nullable */
} FlSource;

typedef struct
{
  double scale; /* of a picture; 0 means 1 */
  int fit;      /* if not 0, the scale is such that the longer side has this many pixels */
  gboolean transparent;
  gboolean embed;   /* put the document in the picture, so that it opens again */
  gboolean reroute; /* discard stored routes */
} FlExportOptions;

/* A document being written. */
typedef struct
{
  FlDocument *document; /* only the pages to write, all routed */
  FlScene **scenes;     /* one for each page */
  FlExportOptions options;
  FlNotes *notes; /* as in #FlSource */
  GCancellable *cancellable;
} FlExport;

typedef struct
{
  const char *name;  /* on the command line */
  const char *title; /* untranslated */
  const char *mime_type;
  const char *const *extensions; /* lower case and without the dot, the usual one first, ending in NULL */
  gboolean is_picture;
  gboolean multi_page;

  /* Each is nullable. A reader need not route. Its error gives the place and the cause; the caller adds the file. */
  gboolean (*sniff) (GBytes *bytes);
  FlDocument *(*read) (const FlSource *source, GError **error);
  GBytes *(*write) (const FlExport *job, GError **error);
} FlFormat;

const FlFormat *fl_formats (guint *n_formats);
const FlFormat *fl_format_native (void);

/* Returns: (nullable): the format with this name, or with the extension of @path in any case */
const FlFormat *fl_format_find (const char *name);
const FlFormat *fl_format_for_path (const char *path);

/**
 * fl_format_read:
 * @format: (inout): the format to read as, or NULL to tell by the content and then the name; gets the one used
 *
 * Any thread may call this. The document has at least one page, and may lack routes until it has scenes.
 *
 * Returns: (transfer full) (nullable): the document, or NULL and an error with the file, the place and the cause
 */
FlDocument *fl_format_read (const FlSource *source, const FlFormat **format, GError **error);

/**
 * fl_format_write:
 * @document: a copy or an excerpt that nothing else is using, as routes are put in it
 * @notes: (nullable): gains what could not be carried over
 *
 * Writes every page, or the first if the format holds one. Any thread may call this.
 *
 * Returns: (transfer full) (nullable): the file's content
 */
GBytes *fl_format_write (const FlFormat *format, FlDocument *document, const FlExportOptions *options, FlNotes *notes,
                         GCancellable *cancellable, GError **error);
