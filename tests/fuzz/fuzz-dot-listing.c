/* The libFuzzer target for what we do with a DOT file before and after Graphviz parses it. It starts no Graphviz. */
#include <stdint.h>

#include "dot/fl-dot.h"
#include "fl-input.h"
#include "fl-validate.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (FlNotes) notes = fl_notes_new ();
  g_autoptr (FlUnplaced) target = fl_unplaced_new (notes);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = fl_input_text (bytes, NULL);
  g_autoptr (GString) prepared = text ? fl_dot_prepare (text, NULL) : NULL;

  fl_dot_sniff (bytes);
  if (fl_dot_convert (bytes, target, &error))
    fl_validate_document (target->document, &error);
  g_assert_true (!error || g_utf8_validate (error->message, -1, NULL));
  return 0;
}
