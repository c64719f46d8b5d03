/* The libFuzzer target for the Mermaid parser and writer. It starts no Graphviz. */
#include <stdint.h>

#include "fl-input.h"
#include "fl-validate.h"
#include "mermaid/fl-mermaid.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (FlNotes) notes = fl_notes_new ();
  g_autoptr (FlUnplaced) target = fl_unplaced_new (notes);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = fl_input_text (bytes, NULL);

  fl_mermaid_sniff (bytes);
  if (!text || !fl_mermaid_parse (text, target, &error))
    {
      g_assert_true (!text || g_utf8_validate (error->message, -1, NULL));
      return 0;
    }
  fl_validate_document (target->document, &error);
  g_assert_no_error (error);

  g_autoptr (GBytes) written = fl_mermaid_write (&(FlExport){ target->document, .notes = notes }, NULL);
  g_autofree char *again = fl_input_text (written, NULL);

  fl_mermaid_parse (again, target, &error);
  g_assert_true (!error || error->code == FL_IO_ERROR_TOO_LARGE);
  return 0;
}
