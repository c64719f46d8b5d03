#include "fl-pages-private.h"
#include "fl-paste-private.h"
#include "fl-selection-private.h"

static GArray *
copy_pages (FlEditor *self)
{
  const FlContents *contents = fl_document_get_contents (self->document);

  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (FlPageInfo)), contents->pages, contents->n_pages);
}

static void
put_pages (FlEditor *self, const GArray *pages)
{
  FlContents draft = *fl_document_get_contents (self->document);

  draft.pages = &g_array_index (pages, FlPageInfo, 0);
  draft.n_pages = pages->len;
  fl_document_set_contents (self->document, &draft);
}

void
fl_editor_move_page (FlEditor *self, guint from, guint to)
{
  g_return_if_fail (MAX (from, to) < fl_document_count_pages (self->document));

  fl_editor_begin (self, _ ("Move Page"));

  g_autoptr (GArray) pages = copy_pages (self);
  FlPageInfo moved = g_array_index (pages, FlPageInfo, from);

  g_array_remove_index (pages, from);
  g_array_insert_val (pages, to, moved);
  put_pages (self, pages);
  fl_editor_commit (self);
}

void
fl_editor_rename_page (FlEditor *self, guint position, const char *name)
{
  g_return_if_fail (position < fl_document_count_pages (self->document));

  fl_editor_begin (self, _ ("Rename Page"));

  g_autoptr (GArray) pages = copy_pages (self);

  g_array_index (pages, FlPageInfo, position).name = name;
  put_pages (self, pages);
  fl_editor_commit (self);
}

void
fl_editor_set_page_routing (FlEditor *self, FlRouting routing)
{
  fl_editor_begin (self, _ ("Change Routing"));

  g_autoptr (GArray) pages = copy_pages (self);

  g_array_index (pages, FlPageInfo, self->page_position).routing = routing;
  put_pages (self, pages);
  fl_editor_commit (self);
}

void
fl_editor_set_theme (FlEditor *self, const FlTheme *theme)
{
  fl_editor_begin (self, _ ("Change Theme"));

  FlContents draft = *fl_document_get_contents (self->document);

  draft.theme = theme;
  fl_document_set_contents (self->document, &draft);
  fl_editor_commit (self);
}

static char *
unused_name (const FlContents *contents)
{
  for (guint number = contents->n_pages + 1;; number++)
    {
      g_autofree char *name = g_strdup_printf (_ ("Page %u"), number);
      guint i = 0;

      while (i < contents->n_pages && !g_str_equal (contents->pages[i].name, name))
        i++;
      if (i == contents->n_pages)
        return g_steal_pointer (&name);
    }
}

gboolean
fl_pages_can_add (FlEditor *self)
{
  return fl_document_count_pages (self->document) < FL_MAX_PAGES;
}

void
fl_pages_add (FlEditor *self, int duplicate)
{
  const FlContents *contents = fl_document_get_contents (self->document);
  const FlPageInfo *info = &contents->pages[self->page_position];
  /* Translators: the name of a copy of the page called %s. */
  g_autofree char *name = duplicate ? g_strdup_printf (_ ("%s (Copy)"), info->name) : unused_name (contents);
  const FlPage *source = self->page;
  guint last = contents->n_pages;

  fl_editor_begin (self, duplicate ? _ ("Duplicate Page") : _ ("Add Page"));

  FlPage *page = fl_document_add_page (self->document, &(FlPageInfo){ .name = name, .routing = info->routing });

  if (duplicate)
    fl_editor_move_page (self, last, self->page_position + 1);
  fl_editor_turn_to (self, page);
  if (duplicate)
    fl_paste_page (self, source, (FlPoint){ 0, 0 });
  fl_selection_set (self, FL_NO_ID);
  fl_editor_commit (self);
}

void
fl_pages_delete (FlEditor *self, int unused)
{
  g_autoptr (GArray) pages = copy_pages (self);

  fl_editor_begin (self, _ ("Delete Page"));
  g_array_remove_index (pages, self->page_position);
  put_pages (self, pages);
  fl_editor_turn_to (self, fl_document_get_page (self->document, MIN (self->page_position, pages->len - 1)));
  fl_editor_commit (self);
}

void
fl_pages_turn (FlEditor *self, int step)
{
  guint n_pages = fl_document_count_pages (self->document);

  fl_editor_show_page (self, (self->page_position + n_pages + step) % n_pages);
}
