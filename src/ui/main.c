#include <glib/gi18n.h>

#include "fl-application.h"
#include "fl-locale.h"

int
main (int argc, char **argv)
{
  g_autoptr (FlApplication) application = NULL;

  fl_locale_init ();
  g_set_application_name (_ ("Flowline"));

  application = fl_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
