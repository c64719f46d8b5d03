/* A document's theme gives every look that an item's own style leaves open. */
#pragma once

#include "fl-item.h"

#define FL_DEFAULT_FONT "Liberation Sans"

typedef struct
{
  FlColor fill, stroke;
} FlRoleColors;

typedef struct
{
  const char *name;  /* in a .flowline file */
  const char *title; /* untranslated, in the context "theme" */
  FlColor text, line, holder_body;
  FlRoleColors roles[FL_N_ROLES];
} FlTheme;

/* Every theme, the default first. */
const FlTheme *fl_themes (guint *n_themes);
const FlTheme *fl_theme_default (void);

/* Returns: (nullable): the theme called @name */
const FlTheme *fl_theme_find (const char *name);

/* The style that @item is drawn with: every field counts. */
FlStyle fl_theme_resolve (const FlTheme *self, const FlItem *item);
