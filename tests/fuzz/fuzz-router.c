/* The libFuzzer target for the router. */
#include <stdint.h>

#include "edit-script.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  edit_script_run (data, size);
  return 0;
}
