#include <string.h>

#include "fl-bulk-private.h"
#include "fl-find.h"
#include "fl-selection-private.h"
#include "fl-spans-private.h"
#include "fl-typing-private.h"

typedef struct
{
  guint page;
  FlPoint at;
  FlId id;
} Match;

static GRegex *
compile (const FlQuery *query)
{
  g_autofree char *pattern = g_regex_escape_string (query->text, -1);

  return g_regex_new (pattern, query->match_case ? 0 : G_REGEX_CASELESS, 0, NULL);
}

static Match
match_of (guint page, const FlItem *item)
{
  gboolean has_label = !fl_item_is_box (item) && item->connector.route.n_points > 0;

  return (Match){ page, has_label ? fl_connector_label_centre (item) : fl_rect_centre (fl_item_extents (item)),
                  item->id };
}

static int
compare_matches (gconstpointer first, gconstpointer second)
{
  const Match *a = first, *b = second;

  if (a->page != b->page)
    return fl_compare (a->page, b->page);
  if (a->at.y != b->at.y)
    return fl_compare (a->at.y, b->at.y);
  return a->at.x != b->at.x ? fl_compare (a->at.x, b->at.x) : fl_compare (a->id, b->id);
}

static GArray *
list_matches (FlEditor *self, const FlQuery *query)
{
  g_autoptr (GRegex) regex = query->text[0] ? compile (query) : NULL;
  GArray *matches = g_array_new (FALSE, FALSE, sizeof (Match));

  for (guint page = 0; regex && page < fl_document_count_pages (self->document); page++)
    {
      g_autoptr (GPtrArray) items = fl_page_list (fl_document_get_page (self->document, page));

      for (guint i = 0; i < items->len; i++)
        if (fl_item_has_text (items->pdata[i]) && g_regex_match (regex, fl_items_at (items, i)->text.string, 0, NULL))
          {
            Match match = match_of (page, items->pdata[i]);

            g_array_append_val (matches, match);
          }
    }
  g_array_sort (matches, compare_matches);
  return matches;
}

FlFound
fl_editor_find (FlEditor *self, const FlQuery *query, FlFindStep step)
{
  fl_editor_finish (self);

  g_autoptr (GArray) matches = list_matches (self, query);
  const FlItem *selected = fl_editor_get_selected (self);
  Match here =
      selected ? match_of (self->page_position, selected) : (Match){ self->page_position, { -INFINITY, -INFINITY } };
  guint position = 0;

  if (matches->len == 0)
    return (FlFound){ 0 };
  while (position < matches->len
         && compare_matches (&g_array_index (matches, Match, position), &here) < (step == FL_FIND_NEXT))
    position++;
  position = (position + matches->len - (step == FL_FIND_PREVIOUS)) % matches->len;

  const Match *match = &g_array_index (matches, Match, position);

  fl_editor_hold (self);
  fl_editor_show_page (self, match->page);
  fl_editor_select (self, match->id);
  fl_editor_release (self);
  return (FlFound){ position + 1, matches->len };
}

static guint
splice_matches (const FlItem *item, const GRegex *regex, const char *replacement, FlTextDraft *text)
{
  g_autoptr (GMatchInfo) info = NULL;
  int start, end, growth = 0;
  guint count = 0;

  for (g_regex_match (regex, item->text.string, 0, &info); g_match_info_matches (info); g_match_info_next (info, NULL))
    {
      g_match_info_fetch_pos (info, 0, &start, &end);
      fl_text_draft_splice (text, start + growth, end + growth, replacement);
      growth += (int) strlen (replacement) - (end - start);
      count++;
      if (text->string->len > FL_MAX_TEXT_BYTES)
        return 0;
    }
  return item->locked ? 0 : count;
}

static void
replace_in (FlEditor *self, FlId id, const GRegex *regex, const char *replacement)
{
  const FlItem *item = fl_editor_item (self, id);
  g_auto (FlTextDraft) text = fl_text_draft_init (&item->text);

  if (splice_matches (item, regex, replacement, &text) > 0)
    fl_typing_put_text (self, id, fl_text_draft_view (&text));
}

FlFound
fl_editor_replace (FlEditor *self, const FlQuery *query, const char *replacement)
{
  g_autoptr (GRegex) regex = query->text[0] ? compile (query) : NULL;

  fl_editor_begin (self, _ ("Replace"));
  if (regex && fl_editor_get_selected (self))
    replace_in (self, fl_editor_get_selected (self)->id, regex, replacement);
  fl_editor_commit (self);
  return fl_editor_find (self, query, FL_FIND_NEXT);
}

typedef struct
{
  GArray *matches;
  GRegex *regex;
  char *replacement;
} Replacing;

static void
replacing_free (gpointer data)
{
  Replacing *replacing = data;

  g_array_unref (replacing->matches);
  g_clear_pointer (&replacing->regex, g_regex_unref);
  g_free (replacing->replacement);
  g_free (replacing);
}

static void
replace_matches (FlEditor *self, gconstpointer data)
{
  const Replacing *replacing = data;
  g_autoptr (GArray) selection = fl_selection_ids (self);
  FlPage *shown = self->page;

  fl_editor_begin (self, _ ("Replace All"));
  for (guint i = 0; i < replacing->matches->len; i++)
    {
      const Match *match = &g_array_index (replacing->matches, Match, i);

      fl_editor_turn_to (self, fl_document_get_page (self->document, match->page));
      replace_in (self, match->id, replacing->regex, replacing->replacement);
    }
  fl_editor_turn_to (self, shown);
  fl_selection_set_ids (self, selection);
  fl_editor_commit (self);
}

guint
fl_editor_replace_all (FlEditor *self, const FlQuery *query, const char *replacement)
{
  fl_editor_finish (self);

  Replacing replacing = { list_matches (self, query), compile (query), g_strdup (replacement) };
  guint count = 0;

  for (guint i = 0; i < replacing.matches->len; i++)
    {
      const Match *match = &g_array_index (replacing.matches, Match, i);
      const FlItem *item = fl_page_get (fl_document_get_page (self->document, match->page), match->id);
      g_auto (FlTextDraft) text = fl_text_draft_init (&item->text);

      count += splice_matches (item, replacing.regex, replacement, &text);
    }
  fl_bulk_perform (self, replacing.matches->len, replace_matches, g_memdup2 (&replacing, sizeof replacing),
                   replacing_free);
  return count;
}
