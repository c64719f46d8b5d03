#include <string.h>

#include "fl-bulk-private.h"
#include "fl-holders-private.h"
#include "fl-lanes-private.h"
#include "fl-motion-private.h"
#include "fl-paste-private.h"
#include "fl-room-private.h"
#include "fl-selection-private.h"
#include "fl-steps-private.h"

/* A copy lies this far down and to the right of what it would hide. */
#define CASCADE (2 * FL_GRID_STEP)

static FlId
renamed (GHashTable *names, FlId id)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (names, GUINT_TO_POINTER (id)));
}

void
fl_paste_page (FlEditor *self, const FlPage *source, FlPoint offset)
{
  g_autoptr (GPtrArray) items = fl_page_list (source);
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) outermost = g_array_new (FALSE, FALSE, sizeof (FlId));

  for (guint i = 0; i < items->len; i++)
    g_hash_table_insert (names, GUINT_TO_POINTER (fl_items_at (items, i)->id), GUINT_TO_POINTER (fl_id_new ()));
  for (guint i = 0; i < items->len; i++)
    {
      FlItem draft = *fl_items_at (items, i);

      draft.id = renamed (names, draft.id);
      draft.parent = renamed (names, draft.parent);
      draft.locked = FALSE;
      for (guint end = 0; !fl_item_is_box (&draft) && end < FL_N_ENDS; end++)
        draft.connector.ends[end].box = renamed (names, draft.connector.ends[end].box);
      fl_put_shifted (self->page, &draft, offset);
      if (!draft.parent)
        g_array_append_val (outermost, draft.id);
    }
  fl_selection_set_ids (self, outermost);
}

void
fl_paste_selection (FlEditor *self)
{
  g_autoptr (FlDocument) excerpt = fl_selection_excerpt (self);

  fl_paste_page (self, fl_document_get_page (excerpt, 0), (FlPoint){ 0, 0 });
}

static gboolean
would_hide_its_like (FlEditor *self, const FlItem *item, FlPoint offset)
{
  FlRect place = fl_rect_shift (fl_item_extents (item), offset);
  g_autoptr (GPtrArray) found =
      fl_item_is_box (item) ? fl_scene_query_boxes (self->scene, place) : fl_scene_query (self->scene, place);

  for (guint i = 0; i < found->len; i++)
    {
      FlRect other = fl_item_extents (found->pdata[i]);

      if (fl_items_at (found, i)->kind == item->kind && fl_point_equal (fl_rect_centre (other), fl_rect_centre (place)))
        return TRUE;
    }
  return FALSE;
}

static void
paste (FlEditor *self, FlDocument *excerpt, const FlPoint *centre)
{
  const FlPage *source = fl_document_get_page (excerpt, 0);
  g_autoptr (GPtrArray) items = fl_page_list (source);
  FlRect bounds = fl_items_extents (items);
  FlPoint offset = { 0, 0 };

  if (fl_rect_is_none (bounds))
    return;
  if (centre || !fl_rect_meets (bounds, self->view))
    {
      offset = fl_point_subtract (centre ? *centre : fl_rect_centre (self->view), fl_rect_centre (bounds));
      offset = (FlPoint){ fl_grid_round (offset.x), fl_grid_round (offset.y) };
    }
  while (would_hide_its_like (self, items->pdata[0], offset))
    offset = fl_point_add (offset, (FlPoint){ CASCADE, CASCADE });
  fl_paste_page (self, source, offset);

  g_autoptr (GPtrArray) roots = fl_selection_root_boxes (self);

  if (roots->len == 1 && fl_item_is (roots->pdata[0], "lane"))
    fl_lanes_dock (self, fl_items_at (roots, 0)->id, NULL);
  else
    fl_holders_settle_all (self, roots);
  fl_editor_reveal (self, fl_editor_get_selection_bounds (self));
}

typedef struct
{
  FlDocument *excerpt;
  FlPoint *centre; /* nullable */
} Pasting;

static void
pasting_free (gpointer data)
{
  Pasting *pasting = data;

  fl_document_unref (pasting->excerpt);
  g_free (pasting->centre);
  g_free (pasting);
}

static void
run_pasting (FlEditor *self, gconstpointer data)
{
  const Pasting *pasting = data;

  fl_editor_begin (self, _ ("Paste"));
  paste (self, pasting->excerpt, pasting->centre);
  fl_editor_commit (self);
}

void
fl_editor_paste (FlEditor *self, FlDocument *excerpt, const FlPoint *centre)
{
  Pasting pasting = { fl_document_copy (excerpt), g_memdup2 (centre, sizeof *centre) };

  fl_bulk_perform (self, fl_page_count (fl_document_get_page (excerpt, 0)), run_pasting,
                   g_memdup2 (&pasting, sizeof pasting), pasting_free);
}

void
fl_paste_duplicate (FlEditor *self, int unused)
{
  g_autoptr (FlDocument) excerpt = fl_selection_excerpt (self);

  fl_editor_begin (self, _ ("Duplicate"));
  paste (self, excerpt, NULL);
  fl_editor_commit (self);
}

void
fl_editor_paste_text (FlEditor *self, const char *text, const FlPoint *centre)
{
  g_autofree char *clean = g_strstrip (g_utf8_make_valid (text, -1));
  FlItem draft = fl_steps_draft (self, "process", centre ? *centre : fl_rect_centre (self->view));

  if (strlen (clean) > FL_MAX_TEXT_BYTES)
    {
      fl_editor_say (self, _ ("The text is too long"));
      return;
    }
  fl_editor_begin (self, _ ("Paste"));
  draft.text.string = clean;
  fl_text_fit_box (fl_editor_theme (self), &draft);
  draft.box.bounds = fl_room_find (self, draft.box.bounds);

  FlId id = fl_page_put (self->page, &draft)->id;

  fl_holders_settle (self, id);
  fl_editor_select (self, id);
  fl_editor_commit (self);
}
