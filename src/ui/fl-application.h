/* The program: its windows, its settings and the actions that belong to no document. */
#pragma once

#include <adwaita.h>

#define FL_RESOURCE_PATH "/io/github/flowline/Flowline"

#define FL_TYPE_APPLICATION (fl_application_get_type ())
G_DECLARE_FINAL_TYPE (FlApplication, fl_application, FL, APPLICATION, AdwApplication)

FlApplication *fl_application_new (void);

/* Returns: (transfer none): the running application's settings */
GSettings *fl_application_get_settings (void);
