/* The libFuzzer target for the reader that FL_FUZZ_FORMAT names. */
#include <stdint.h>

#include "exercise.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  const char *name = g_getenv ("FL_FUZZ_FORMAT");
  const FlFormat *format = name ? fl_format_find (name) : NULL;
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);

  if (!format)
    g_error ("FL_FUZZ_FORMAT must name a format");
  exercise_format (format, bytes);
  return 0;
}
