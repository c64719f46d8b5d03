/* Links the selected box to another that is named by its text. */
#include <string.h>

#include "fl-connectors-private.h"
#include "fl-selection-private.h"

typedef struct
{
  const FlItem *box;
  int rank;
  double distance;
} Target;

static int
compare_targets (gconstpointer first, gconstpointer second)
{
  const Target *a = first, *b = second;

  return a->rank != b->rank ? a->rank - b->rank : fl_compare (a->distance, b->distance);
}

/* Returns: lower for a better match, or -1 for none */
static int
rank_text (const char *text, const char *folded_query)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);
  const char *found = strstr (folded, folded_query);

  if (!found)
    return -1;
  if (found == folded)
    return folded_query[0] && g_str_equal (folded, folded_query) ? 0 : 1;
  return g_ascii_isspace (found[-1]) ? 2 : 3;
}

GPtrArray *
fl_editor_list_link_targets (FlEditor *self, const char *query, guint limit)
{
  const FlItem *source = fl_selection_only (self, FL_ITEM_BOX);
  g_autoptr (GPtrArray) items = fl_page_list (self->page);
  g_autoptr (GArray) targets = g_array_new (FALSE, FALSE, sizeof (Target));
  g_autofree char *folded = g_utf8_casefold (query, -1);
  GPtrArray *boxes = fl_item_array_new ();

  for (guint i = 0; source && i < items->len && fl_item_is_box (items->pdata[i]); i++)
    {
      const FlItem *box = items->pdata[i];
      Target target = { box, rank_text (box->text.string, folded),
                        fl_point_distance (fl_rect_centre (source->box.bounds), fl_rect_centre (box->box.bounds)) };

      if (target.rank < 0 || fl_item_is (box, "group") || fl_item_is (box, "lane"))
        continue;
      /* A loop back to the box itself is the least likely. */
      if (box == source)
        target.rank = G_MAXINT;
      g_array_append_val (targets, target);
    }
  g_array_sort (targets, compare_targets);
  for (guint i = 0; i < MIN (limit, targets->len); i++)
    fl_items_add (boxes, g_array_index (targets, Target, i).box);
  return boxes;
}

void
fl_editor_link (FlEditor *self, FlId target)
{
  fl_editor_begin (self, _ ("Connect"));

  const FlItem *source = fl_selection_only (self, FL_ITEM_BOX), *box = fl_editor_item (self, target);

  if (source && box && fl_item_is_box (box))
    fl_connectors_add (self, (FlEnd){ .box = source->id }, (FlEnd){ .box = target });
  fl_editor_commit (self);
}
