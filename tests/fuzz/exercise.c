#include "exercise.h"

#include "native/fl-native.h"

static void
assert_reopens (GBytes *saved)
{
  g_autoptr (FlNotes) notes = fl_notes_new ();
  g_autoptr (GError) error = NULL;
  const FlFormat *format = fl_format_native ();
  g_autoptr (FlDocument) document = fl_format_read (&(FlSource){ "saved", saved, notes }, &format, &error);

  g_assert_no_error (error);

  g_autoptr (GBytes) again = fl_native_serialize (document);

  g_assert_true (g_bytes_equal (saved, again));
}

void
exercise_format (const FlFormat *format, GBytes *bytes)
{
  static const char *const exports[] = { "svg", "drawio", "mermaid" };
  g_autoptr (FlNotes) notes = fl_notes_new ();
  g_autoptr (GError) error = NULL;

  if (format->sniff)
    format->sniff (bytes);

  g_autoptr (FlDocument) document = fl_format_read (&(FlSource){ "input", bytes, notes }, &format, &error);

  if (!document)
    {
      g_assert_nonnull (error);
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return;
    }

  g_autoptr (GBytes) saved =
      fl_format_write (fl_format_native (), document, &(FlExportOptions){ 0 }, notes, NULL, &error);

  g_assert_no_error (error);
  assert_reopens (saved);

  /* One export is enough for each input, and keeps the fuzzer quick. */
  const FlFormat *export = fl_format_find (exports[g_bytes_get_size (bytes) % G_N_ELEMENTS (exports)]);

  if (export && export->write)
    g_bytes_unref (fl_format_write (export, document, &(FlExportOptions){ 0 }, notes, NULL, NULL));
}
