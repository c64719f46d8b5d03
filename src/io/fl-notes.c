#include "fl-notes.h"

#define MAX_NOTES 100
#define MAX_NOTE_BYTES 400

void
fl_notes_add (GPtrArray *notes, const char *format, ...)
{
  char note[MAX_NOTE_BYTES];
  va_list arguments;

  if (!notes || notes->len >= MAX_NOTES)
    return;
  va_start (arguments, format);
  g_vsnprintf (note, sizeof note, format, arguments);
  va_end (arguments);

  g_autofree char *valid = g_utf8_make_valid (note, -1);

  if (!g_ptr_array_find_with_equal_func (notes, valid, g_str_equal, NULL))
    g_ptr_array_add (notes, g_steal_pointer (&valid));
}
