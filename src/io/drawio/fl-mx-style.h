/* A draw.io style: `name;key=value;…`, where a name stands for the keys of a built-in style. */
#pragma once

#include "fl-style.h"

typedef struct _FlMxStyle FlMxStyle;

FlMxStyle *fl_mx_style_parse (const char *text);
void fl_mx_style_free (FlMxStyle *self);

/* Returns: (transfer full): the style as it was written, with what was set since */
char *fl_mx_style_to_string (const FlMxStyle *self);

/* The number of keys and names, those of built-in styles included. */
guint fl_mx_style_count (const FlMxStyle *self);

gboolean fl_mx_style_has_name (const FlMxStyle *self, const char *name);

/* Each returns @fallback where the key is absent, or has no value of the type. */
const char *fl_mx_style_get (const FlMxStyle *self, const char *key, const char *fallback);
double fl_mx_style_number (const FlMxStyle *self, const char *key, double fallback);
FlColor fl_mx_style_color (const FlMxStyle *self, const char *key, FlColor fallback);

gboolean fl_mx_style_flag (const FlMxStyle *self, const char *key);
gboolean fl_mx_style_is (const FlMxStyle *self, const char *key, const char *value);

/* A NULL @value removes the key. */
void fl_mx_style_set (FlMxStyle *self, const char *key, const char *value);
void fl_mx_style_set_number (FlMxStyle *self, const char *key, double value);

/* Replaces each value `inherit` with that of @parent, which must outlive @self. */
void fl_mx_style_inherit (FlMxStyle *self, const FlMxStyle *parent);

/* Writes a number of pixels or a fraction, without needless digits. */
const char *fl_mx_format_number (double value, char buffer[G_ASCII_DTOSTR_BUF_SIZE]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlMxStyle, fl_mx_style_free)
