/* Widgets that draw nothing and stand for items, so that a screen reader finds each box and can follow the selection.
 * On a large page they stand for the selection and for what is in view. */
#pragma once

#include "fl-editor.h"
#include "fl-viewport.h"

#define FL_TYPE_PROXIES (fl_proxies_get_type ())
G_DECLARE_FINAL_TYPE (FlProxies, fl_proxies, FL, PROXIES, GtkWidget)

/* Chooses the items and describes them afresh. If a proxy that goes has the focus, the selection's gets it, or else
 * the parent. */
void fl_proxies_update (FlProxies *self, FlEditor *editor, const FlViewport *viewport);

/* Returns: (nullable): the proxy of the selected item, if that is alone and has one */
GtkWidget *fl_proxies_get_selected (FlProxies *self, FlEditor *editor);
