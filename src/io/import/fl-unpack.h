/* Undoes the encodings that files wrap their content in. */
#pragma once

#include <gio/gio.h>

/* Returns: (transfer full) (nullable): the decompressed bytes, or NULL if they are damaged or more than @limit */
GBytes *fl_unpack_zlib (GBytes *bytes, GZlibCompressorFormat format, gsize limit, GError **error);

/* Returns: (transfer full): the bytes that @text spells. Other characters are skipped. */
GBytes *fl_unpack_base64 (const char *text);
