/* Dia files, gzipped or plain. */
#pragma once

#include "fl-format.h"

gboolean fl_dia_sniff (GBytes *bytes);
FlDocument *fl_dia_read (const FlSource *source, GError **error);
