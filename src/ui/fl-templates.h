/* Charts to start from. */
#pragma once

#include "fl-window.h"

/* Presents the templates. The one chosen goes on @window's page if that is empty, and otherwise in a new window. */
void fl_templates_present (FlWindow *window);
