#include "fl-xml.h"

#include <string.h>

#define MAX_ATTRIBUTES 500

const char *
fl_xml_find_crowded_tag (const char *text, gsize length)
{
  const char *end = text + length;

  while ((text = memchr (text, '<', end - text)))
    {
      const char *tag = text++;
      guint n_attributes = 0;

      if (text == end || strchr ("!?/ ", *text))
        continue;
      for (; text < end && *text != '>'; text++)
        {
          gboolean quoted = (*text == '"' || *text == '\'') && text[-1] == '=';
          const char *closing = quoted ? memchr (text + 1, *text, end - text - 1) : NULL;

          n_attributes += closing || (g_ascii_isspace (text[-1]) && !g_ascii_isspace (*text));
          if (n_attributes > 2 * MAX_ATTRIBUTES)
            return tag;
          if (closing)
            text = closing;
        }
    }
  return NULL;
}
