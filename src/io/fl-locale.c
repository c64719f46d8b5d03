#include "fl-locale.h"

#include <glib/gi18n.h>
#include <locale.h>

void
fl_locale_init (void)
{
  const char *folder = g_getenv ("FLOWLINE_LOCALEDIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder ? folder : FL_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
