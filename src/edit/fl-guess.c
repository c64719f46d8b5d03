#include "fl-guess-private.h"
#include "fl-restyle-private.h"

static gboolean
is_question (const FlItem *item)
{
  const char *text = item->text.string;

  return g_str_has_suffix (text, "?") || g_str_has_suffix (text, "？") || g_str_has_suffix (text, "؟");
}

void
fl_guess_terminator (FlEditor *self, FlId id)
{
  const FlItem *item = fl_editor_item (self, id);
  /* Translators: a step with one of these texts, in lower case and parted by semicolons, is drawn as a start or an end.
   */
  g_auto (GStrv) words = g_strsplit (_ ("start;begin;end;stop;done;finish"), ";", -1);
  g_autofree char *text = g_utf8_strdown (item->text.string, -1);

  if (fl_item_is (item, "process") && g_strv_contains ((const char *const *) words, text))
    fl_restyle_shape (self, id, fl_shape_find ("terminator"));
}

static gboolean
meets_note (FlEditor *self, const FlItem *connector)
{
  for (guint end = 0; end < FL_N_ENDS; end++)
    {
      const FlItem *box = fl_editor_item (self, connector->connector.ends[end].box);

      if (box && box->box.shape->role == FL_ROLE_NOTE)
        return TRUE;
    }
  return FALSE;
}

void
fl_guess_remark (FlEditor *self, FlId id)
{
  FlItem draft = *fl_editor_item (self, id);

  if (!meets_note (self, &draft))
    return;
  draft.text = (FlText){ 0 };
  draft.style = (FlStyle){ FL_STYLE_DASH | FL_STYLE_END_ARROW, .dash = FL_DASH_DASHED, .end_arrow = FL_ARROW_NONE };
  fl_page_put (self->page, &draft);
}

/* Returns: (transfer full): the connectors by which the flow leaves @box */
static GPtrArray *
list_branches (FlEditor *self, FlId box)
{
  GPtrArray *branches = fl_page_connectors_of (self->page, box);

  for (guint i = branches->len; i-- > 0;)
    if (fl_items_at (branches, i)->connector.ends[FL_FROM].box != box || meets_note (self, branches->pdata[i]))
      g_ptr_array_remove_index (branches, i);
  return branches;
}

void
fl_guess_decision (FlEditor *self, FlId id)
{
  const FlItem *item = fl_editor_item (self, id);

  if (!(fl_item_is (item, "process") || fl_item_is (item, "decision")) || !is_question (item))
    return;

  g_autoptr (GPtrArray) branches = list_branches (self, id);
  const char *labels[] = { _ ("Yes"), _ ("No") };

  fl_editor_open (self, _ ("Make Decision"));
  for (guint i = 0; i < MIN (branches->len, G_N_ELEMENTS (labels)) && !fl_item_has_text (branches->pdata[i]); i++)
    {
      FlItem draft = *fl_items_at (branches, i);

      draft.text.string = labels[i];
      fl_page_put (self->page, &draft);
    }
  fl_restyle_shape (self, id, fl_shape_find ("decision"));
  fl_editor_close (self);
}

const char *
fl_guess_branch_label (FlEditor *self, FlId box)
{
  const FlItem *item = fl_editor_item (self, box);

  if (!fl_item_is (item, "decision") || !is_question (item))
    return NULL;

  g_autoptr (GPtrArray) branches = list_branches (self, box);
  const char *taken = branches->len == 1 ? fl_items_at (branches, 0)->text.string : "";

  if (branches->len == 0 || g_str_equal (taken, _ ("No")))
    return _ ("Yes");
  return g_str_equal (taken, _ ("Yes")) ? _ ("No") : NULL;
}
