/* A small picture of some items, drawn as the canvas draws them, in the light or dark style. */
#pragma once

#include <adwaita.h>

#include "fl-theme.h"

#define FL_TYPE_PREVIEW (fl_preview_get_type ())
G_DECLARE_FINAL_TYPE (FlPreview, fl_preview, FL, PREVIEW, GtkWidget)

GtkWidget *fl_preview_new (int width, int height);

/* Shows @area of the page that @items are on, as large as fits. It keeps a reference to @items. */
void fl_preview_show (FlPreview *self, const FlTheme *theme, GPtrArray *items, FlRect area);

/* @name is as for fl_editor_add_shape(). An unknown one shows nothing. */
void fl_preview_show_shape (FlPreview *self, const FlTheme *theme, const char *name);

/* Shows a straight connector, with no arrowheads but those that @style sets. NULL shows nothing. */
void fl_preview_show_line (FlPreview *self, const FlStyle *style);

/* Shows a shape of each main role. */
void fl_preview_show_theme (FlPreview *self, const FlTheme *theme);
