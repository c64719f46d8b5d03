#include "fl-mx-style.h"

#include <string.h>

#include "fl-css.h"
#include "fl-item.h"

/* Real styles have a few dozen. */
#define MAX_ENTRIES 300
#define NUMBER_STEPS 1e6

typedef struct
{
  const char *key;
  const char *value; /* NULL for a name */
  gboolean implied;  /* by a name, so not written */
} Entry;

struct _FlMxStyle
{
  GArray *entries; /* the last for a key counts */
  GPtrArray *strings;
};

#define BARE "fillColor=none;strokeColor=none;gradientColor=none;verticalAlign=top;"
#define CAPTIONED "labelBackgroundColor=default;verticalAlign=top;verticalLabelPosition=bottom;"

static const char *const built_in[][2] = {
  { "text", BARE "align=left" },
  { "edgeLabel", BARE "align=left;labelBackgroundColor=default;fontSize=11" },
  { "group", BARE },
  { "label", "fontStyle=1;align=left;spacingLeft=52;rounded=1" },
  { "icon", CAPTIONED "spacing=0;spacingTop=6;rounded=1" },
  { "swimlane", "shape=swimlane;fontStyle=1;startSize=23" },
  { "ellipse", "shape=ellipse;perimeter=ellipsePerimeter" },
  { "rhombus", "shape=rhombus;perimeter=rhombusPerimeter" },
  { "triangle", "shape=triangle;perimeter=trianglePerimeter" },
  { "line", "shape=line;strokeWidth=4;labelBackgroundColor=default;verticalAlign=top;spacingTop=8" },
  { "image", CAPTIONED "shape=image" },
  { "roundImage", CAPTIONED "shape=image" },
  { "rhombusImage", CAPTIONED "shape=image" },
  { "arrow", "shape=arrow;edgeStyle=none" },
  { "fancy", "shadow=1" },
};

/* Each has a shadow, unless its name starts with `plain-`. */
static const char *const palettes[][2] = {
  { "gray", "fillColor=#f5f5f5;gradientColor=#b3b3b3;strokeColor=#666666" },
  { "blue", "fillColor=#dae8fc;gradientColor=#7ea6e0;strokeColor=#6c8ebf" },
  { "green", "fillColor=#d5e8d4;gradientColor=#97d077;strokeColor=#82b366" },
  { "turquoise", "fillColor=#d5e8d4;gradientColor=#67ab9f;strokeColor=#6a9153" },
  { "yellow", "fillColor=#fff2cc;gradientColor=#ffd966;strokeColor=#d6b656" },
  { "orange", "fillColor=#ffcd28;gradientColor=#ffa500;strokeColor=#d79b00" },
  { "red", "fillColor=#f8cecc;gradientColor=#ea6b66;strokeColor=#b85450" },
  { "pink", "fillColor=#e6d0de;gradientColor=#b5739d;strokeColor=#996185" },
  { "purple", "fillColor=#e1d5e7;gradientColor=#8c6c9c;strokeColor=#9673a6" },
};

static char *
keep (FlMxStyle *self, const char *text)
{
  char *copy = g_strdup (text);

  g_ptr_array_add (self->strings, copy);
  return copy;
}

static void add_entries (FlMxStyle *self, const char *text, gboolean implied);

static void
expand_name (FlMxStyle *self, const char *name)
{
  const char *colour = g_str_has_prefix (name, "plain-") ? strchr (name, '-') + 1 : name;

  for (guint i = 0; i < G_N_ELEMENTS (built_in); i++)
    if (g_str_equal (name, built_in[i][0]))
      add_entries (self, built_in[i][1], TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (palettes); i++)
    if (g_str_equal (colour, palettes[i][0]))
      {
        add_entries (self, palettes[i][1], TRUE);
        add_entries (self, colour == name ? "shadow=1" : "", TRUE);
      }
}

static void
add_entries (FlMxStyle *self, const char *text, gboolean implied)
{
  char *rest = keep (self, text);

  while (rest && self->entries->len < MAX_ENTRIES)
    {
      char *value = strsep (&rest, ";");
      Entry entry = { .key = g_strstrip (strsep (&value, "=")), .implied = implied };

      if (!*entry.key)
        continue;
      entry.value = value;
      g_array_append_val (self->entries, entry);
      if (!value)
        expand_name (self, entry.key);
    }
}

FlMxStyle *
fl_mx_style_parse (const char *text)
{
  FlMxStyle *self = g_new (FlMxStyle, 1);

  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  self->strings = g_ptr_array_new_with_free_func (g_free);
  add_entries (self, text ? text : "", FALSE);
  return self;
}

void
fl_mx_style_free (FlMxStyle *self)
{
  g_array_unref (self->entries);
  g_ptr_array_unref (self->strings);
  g_free (self);
}

char *
fl_mx_style_to_string (const FlMxStyle *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->entries->len; i++)
    {
      const Entry *entry = &g_array_index (self->entries, Entry, i);

      if (entry->implied)
        continue;
      g_string_append (text, entry->key);
      if (entry->value)
        g_string_append (g_string_append_c (text, '='), entry->value);
      g_string_append_c (text, ';');
    }
  return g_string_free (text, FALSE);
}

static Entry *
find (const FlMxStyle *self, const char *key, gboolean is_name)
{
  for (guint i = self->entries->len; i-- > 0;)
    {
      Entry *entry = &g_array_index (self->entries, Entry, i);

      if (entry->key[0] == key[0] && (entry->value == NULL) == is_name && g_str_equal (entry->key, key))
        return entry;
    }
  return NULL;
}

guint
fl_mx_style_count (const FlMxStyle *self)
{
  return self->entries->len;
}

gboolean
fl_mx_style_has_name (const FlMxStyle *self, const char *name)
{
  return find (self, name, TRUE) != NULL;
}

const char *
fl_mx_style_get (const FlMxStyle *self, const char *key, const char *fallback)
{
  const Entry *entry = find (self, key, FALSE);

  return entry && *entry->value ? entry->value : fallback;
}

double
fl_mx_style_number (const FlMxStyle *self, const char *key, double fallback)
{
  const char *text = fl_mx_style_get (self, key, "");
  char *end;
  double value = g_ascii_strtod (text, &end);

  return end > text && fabs (value) <= FL_MAX_COORDINATE ? value : fallback;
}

FlColor
fl_mx_style_color (const FlMxStyle *self, const char *key, FlColor fallback)
{
  const char *text = fl_mx_style_get (self, key, "default");
  FlColor color;

  /* One colour may name another. */
  if (g_str_has_suffix (text, "Color"))
    text = fl_mx_style_get (self, text, g_str_equal (text, "fillColor") ? "#fff" : "#000");
  return !g_str_equal (text, "default") && fl_css_color_parse (text, &color) ? color : fallback;
}

gboolean
fl_mx_style_flag (const FlMxStyle *self, const char *key)
{
  return fl_mx_style_is (self, key, "1") || fl_mx_style_is (self, key, "true");
}

gboolean
fl_mx_style_is (const FlMxStyle *self, const char *key, const char *value)
{
  return g_str_equal (fl_mx_style_get (self, key, ""), value);
}

void
fl_mx_style_set (FlMxStyle *self, const char *key, const char *value)
{
  for (Entry *entry = find (self, key, FALSE); entry; entry = find (self, key, FALSE))
    g_array_remove_index (self->entries, entry - &g_array_index (self->entries, Entry, 0));
  if (value)
    g_array_append_val (self->entries, ((Entry){ keep (self, key), g_strdelimit (keep (self, value), ";", ' ') }));
}

const char *
fl_mx_format_number (double value, char buffer[G_ASCII_DTOSTR_BUF_SIZE])
{
  /* Adding zero turns -0 into 0. */
  return g_ascii_formatd (buffer, G_ASCII_DTOSTR_BUF_SIZE, "%.14g", round (value * NUMBER_STEPS) / NUMBER_STEPS + 0.0);
}

void
fl_mx_style_set_number (FlMxStyle *self, const char *key, double value)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  fl_mx_style_set (self, key, fl_mx_format_number (value, buffer));
}

void
fl_mx_style_inherit (FlMxStyle *self, const FlMxStyle *parent)
{
  for (guint i = 0; i < self->entries->len; i++)
    {
      Entry *entry = &g_array_index (self->entries, Entry, i);

      if (entry->value && (g_str_equal (entry->value, "inherit") || g_str_equal (entry->value, "swimlane"))
          && !g_str_equal (entry->key, "shape"))
        entry->value = fl_mx_style_get (parent, entry->key, "");
    }
}
