/* The properties of the selection, the page and the document, as stateful actions that menus and the inspector share.
 *
 * An action is enabled when its property applies to something selected. Its state is what all those things have in
 * common: where they differ it is an empty string, %FL_MIXED_NUMBER or false. Activating it changes them all, and an
 * empty colour or font gives the choice back to the theme.
 *
 *   Boxes       shape, width, height
 *   Connectors  routing, start-side, start-exact, start-place (in percent), and the same for end-
 *   Style       the name of an #FlStyleField with hyphens, such as stroke-width
 *   Always      theme, page-routing
 */
#pragma once

#include "fl-window.h"

#define FL_MIXED_NUMBER (-1.0)

void fl_properties_install (FlWindow *window);

/* Brings the actions up to date. Its cost grows with the selection only. */
void fl_properties_refresh (FlWindow *window);

/* Sets the field of @style that the action called @name stands for. Returns: whether @value fits the field */
gboolean fl_properties_parse_style (const char *name, GVariant *value, FlStyle *style);
