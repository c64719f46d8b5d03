/* Makes PNG files of the pictures that other formats carry inside them. Nothing is fetched. */
#pragma once

#include "fl-item.h"

/* The frame that shows where a missing picture was. */
#define FL_IMAGE_PLACEHOLDER_STYLE \
  ((FlStyle){ FL_STYLE_STROKE | FL_STYLE_DASH, .stroke = 0x9aa1abff, .dash = FL_DASH_DASHED })

/* Remembers each picture, and bounds the work done for one file. */
typedef struct _FlImageImport FlImageImport;

FlImageImport *fl_image_import_new (void);
void fl_image_import_free (FlImageImport *self);

/* @base64 spells a PNG, JPEG, GIF or SVG file that will be shown in @bounds.
 * Returns: (transfer none) (nullable): a PNG file, or NULL if the picture is damaged or too costly */
GBytes *fl_image_import_decode (FlImageImport *self, const char *base64, FlRect bounds);

gboolean fl_image_is_png (GBytes *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlImageImport, fl_image_import_free)
