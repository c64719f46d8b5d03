#include "fl-theme.h"

#include <glib/gi18n.h>

#define DARK_LUMA 0.5

static const FlTheme themes[] = {
  { "soft", NC_ ("theme", "Soft"), .text = 0x1e293bff, .line = 0x475569ff, .holder_body = 0xf8fafcff,
    .roles = { [FL_ROLE_STEP] = { 0xdbeafeff, 0x5b8dd6ff }, [FL_ROLE_TERMINAL] = { 0xd7f5e1ff, 0x46a06cff }, [FL_ROLE_DECISION] = { 0xfef1c7ff, 0xd19a2aff }, [FL_ROLE_DATA] = { 0xebe5fdff, 0x8f78d6ff }, [FL_ROLE_JUNCTION] = { 0xeef2f6ff, 0x7686a0ff }, [FL_ROLE_NOTE] = { 0xfffbe6ff, 0xb3a56bff }, [FL_ROLE_HOLDER] = { 0xe8edf3ff, 0xb4bfceff }, } },
  { "print", NC_ ("theme", "Black and White"), .text = 0x000000ff, .line = 0x000000ff, .holder_body = FL_COLOR_NONE,
    .roles = { [FL_ROLE_STEP] = { 0xffffffff, 0x000000ff }, [FL_ROLE_TERMINAL] = { 0xffffffff, 0x000000ff }, [FL_ROLE_DECISION] = { 0xffffffff, 0x000000ff }, [FL_ROLE_DATA] = { 0xffffffff, 0x000000ff }, [FL_ROLE_JUNCTION] = { 0xffffffff, 0x000000ff }, [FL_ROLE_NOTE] = { 0xffffffff, 0x000000ff }, [FL_ROLE_HOLDER] = { 0xffffffff, 0x000000ff }, } },
  { "bold", NC_ ("theme", "Bold"), .text = 0x111827ff, .line = 0x1f2937ff, .holder_body = 0xf3f4f6ff,
    .roles = { [FL_ROLE_STEP] = { 0x2563ebff, 0x1e4fc0ff }, [FL_ROLE_TERMINAL] = { 0x15803dff, 0x116631ff }, [FL_ROLE_DECISION] = { 0xfbbf24ff, 0xd19a0fff }, [FL_ROLE_DATA] = { 0x7c3aedff, 0x632ac4ff }, [FL_ROLE_JUNCTION] = { 0xd1d5dbff, 0x4b5563ff }, [FL_ROLE_NOTE] = { 0xfef9c3ff, 0xa8962fff }, [FL_ROLE_HOLDER] = { 0x374151ff, 0x374151ff }, } },
  { "slate", NC_ ("theme", "Slate"), .text = 0x1e293bff, .line = 0x64748bff, .holder_body = 0xffffffff,
    .roles = { [FL_ROLE_STEP] = { 0xf1f5f9ff, 0x94a3b8ff }, [FL_ROLE_TERMINAL] = { 0x334155ff, 0x334155ff }, [FL_ROLE_DECISION] = { 0xd5f1f4ff, 0x4b9aa6ff }, [FL_ROLE_DATA] = { 0xe2e8f0ff, 0x94a3b8ff }, [FL_ROLE_JUNCTION] = { 0xffffffff, 0x64748bff }, [FL_ROLE_NOTE] = { 0xffffffff, 0x94a3b8ff }, [FL_ROLE_HOLDER] = { 0xf1f5f9ff, 0xcbd5e1ff }, } },
  { "warm", NC_ ("theme", "Warm"), .text = 0x3b2a20ff, .line = 0x6f5a4cff, .holder_body = 0xfffcf8ff,
    .roles = { [FL_ROLE_STEP] = { 0xffead5ff, 0xd68f52ff }, [FL_ROLE_TERMINAL] = { 0xe6efcfff, 0x86994aff }, [FL_ROLE_DECISION] = { 0xfddcd8ff, 0xcf6f64ff }, [FL_ROLE_DATA] = { 0xfdf3c4ff, 0xbfa032ff }, [FL_ROLE_JUNCTION] = { 0xf4eee8ff, 0x96826fff }, [FL_ROLE_NOTE] = { 0xfffbe6ff, 0xb3a56bff }, [FL_ROLE_HOLDER] = { 0xf3e9deff, 0xcdbba8ff }, } },
};

const FlTheme *
fl_themes (guint *n_themes)
{
  *n_themes = G_N_ELEMENTS (themes);
  return themes;
}

const FlTheme *
fl_theme_default (void)
{
  return &themes[0];
}

const FlTheme *
fl_theme_find (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (themes); i++)
    if (g_str_equal (themes[i].name, name))
      return &themes[i];
  return NULL;
}

static gboolean
is_dark (FlColor color)
{
  return 1 - (1 - fl_color_luma (color)) * fl_color_alpha (color) / 255 < DARK_LUMA;
}

static const char *
default_font (void)
{
  static const char *font;

  if (g_once_init_enter (&font))
    g_once_init_leave (&font, g_intern_static_string (FL_DEFAULT_FONT));
  return font;
}

static void
resolve_box (const FlTheme *self, const FlItem *item, FlStyle *style)
{
  const FlShape *shape = item->box.shape;
  gboolean titled = (shape->flags & FL_SHAPE_TITLED) != 0;

  style->fill = shape->flags & FL_SHAPE_OPEN ? FL_COLOR_NONE : self->roles[shape->role].fill;
  style->stroke = self->roles[shape->role].stroke;
  style->body_fill = self->holder_body;
  style->radius = shape->radius;
  style->font_size = 14;
  style->padding = titled ? 4 : 6;
  style->bold = titled;
  style->upright = titled && item->box.title_side == FL_SIDE_LEFT;
  style->text_place = shape->flags & FL_SHAPE_CAPTIONED ? FL_TEXT_BELOW : FL_TEXT_INSIDE;
  if (titled)
    style->stroke_width = 1;
  fl_style_merge (style, &item->style);

  /* Whoever picks a dark fill should not have to pick a text colour as well. */
  if (!(item->style.set & FL_STYLE_TEXT_COLOR) && style->text_place == FL_TEXT_INSIDE && is_dark (style->fill))
    style->text_color = FL_COLOR_WHITE;
}

FlStyle
fl_theme_resolve (const FlTheme *self, const FlItem *item)
{
  FlStyle style = { .set = ~0U, .text_color = self->text, .stroke_width = 1.5, .wrap = TRUE, .font = default_font () };

  if (fl_item_is_box (item))
    {
      resolve_box (self, item, &style);
      return style;
    }
  style.stroke = self->line;
  style.end_arrow = FL_ARROW_SOLID;
  style.radius = 6;
  style.font_size = 13;
  fl_style_merge (&style, &item->style);
  return style;
}
