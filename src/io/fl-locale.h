/* The user's language. */
#pragma once

/* Call first. The translations come from $FLOWLINE_LOCALEDIR if that is set, and otherwise from the installation. */
void fl_locale_init (void);
