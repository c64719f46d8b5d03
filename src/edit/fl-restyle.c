#include "fl-bulk-private.h"
#include "fl-restyle-private.h"
#include "fl-room-private.h"
#include "fl-selection-private.h"
#include "fl-typing-private.h"

#define ALL_FIELDS ((FlStyleFields) ~0U)
#define CONNECTOR_ONLY_FIELDS (FL_STYLE_START_ARROW | FL_STYLE_END_ARROW | FL_STYLE_HOPS)
#define BOX_ONLY_FIELDS                                                                                             \
  (FL_STYLE_FILL | FL_STYLE_BODY_FILL | FL_STYLE_GRADIENT | FL_STYLE_SHADOW | FL_STYLE_VALIGN | FL_STYLE_TEXT_PLACE \
   | FL_STYLE_WRAP | FL_STYLE_PADDING | FL_STYLE_UPRIGHT)
#define SIZING_FIELDS                                                                                     \
  ((FL_STYLE_SPAN_FIELDS & ~FL_STYLE_TEXT_COLOR) | FL_STYLE_WRAP | FL_STYLE_PADDING | FL_STYLE_TEXT_PLACE \
   | FL_STYLE_UPRIGHT)

/* What the theme gives for these belongs to the shape, and is not copied with a look. */
#define SHAPE_FIELDS (FL_STYLE_RADIUS | FL_STYLE_TEXT_PLACE | FL_STYLE_PADDING | FL_STYLE_UPRIGHT | FL_STYLE_TEXT_COLOR)

/* The copied style is shared by all windows, as the clipboard is. */
static struct
{
  gboolean present;
  FlItemKind kind;
  FlStyleFields own;
  FlStyle resolved;
} copied;

static FlStyleFields
fields_of (FlItemKind kind)
{
  return ~(FlStyleFields) (kind == FL_ITEM_BOX ? CONNECTOR_ONLY_FIELDS : BOX_ONLY_FIELDS);
}

void
fl_restyle_draft (FlItem *draft, FlTextDraft *text, const FlStyle *style, FlStyleFields unset)
{
  FlStyle fitting = *style;

  fitting.set &= fields_of (draft->kind);
  draft->style.set &= ~unset;
  fl_style_merge (&draft->style, &fitting);
  fl_text_draft_restyle (text, 0, text->string->len, &(FlStyle){ 0 }, style->set | unset);
  draft->text = fl_text_draft_view (text);
}

void
fl_restyle_put (FlEditor *self, FlItem *draft)
{
  const FlItem *item = fl_editor_item (self, draft->id);
  FlRect before = fl_item_extents (item);

  if (!fl_item_is_box (draft))
    {
      fl_page_put (self->page, draft);
      return;
    }
  fl_room_put_fitted (self, draft, item->box.bounds);
  fl_room_spread (self, draft->id, before);
}

/* Returns: (transfer full): the selection, with each group replaced by its members */
static GPtrArray *
list_styled (FlEditor *self)
{
  GPtrArray *items = fl_editor_list_selection (self);

  for (guint i = 0; i < items->len; i++)
    if (fl_item_is (items->pdata[i], "group"))
      g_ptr_array_extend_and_steal (items, fl_page_children_of (self->page, fl_items_at (items, i)->id));
  for (guint i = items->len; i-- > 0;)
    if (fl_item_is (items->pdata[i], "group") || fl_items_at (items, i)->locked)
      g_ptr_array_remove_index_fast (items, i);
  return items;
}

static void
restyle_item (FlEditor *self, FlId id, const FlStyle *style, FlStyleFields unset)
{
  FlItem draft = *fl_editor_item (self, id);
  g_auto (FlTextDraft) text = fl_text_draft_init (&draft.text);

  fl_restyle_draft (&draft, &text, style, unset);
  if (fl_style_differences (&draft.style, &fl_editor_item (self, id)->style) & SIZING_FIELDS)
    fl_restyle_put (self, &draft);
  else
    fl_page_put (self->page, &draft);
}

typedef struct
{
  FlStyle style;
  FlStyleFields unset;
} Restyling;

static void
restyle_selection (FlEditor *self, gconstpointer data)
{
  const Restyling *restyling = data;

  fl_editor_begin (self, _ ("Change Style"));

  g_autoptr (GPtrArray) items = list_styled (self);

  for (guint i = 0; i < items->len; i++)
    restyle_item (self, fl_items_at (items, i)->id, &restyling->style, restyling->unset);
  fl_editor_commit (self);
}

void
fl_editor_set_style (FlEditor *self, const FlStyle *style, FlStyleFields unset)
{
  if (self->typing.id)
    {
      fl_editor_hold (self);
      fl_typing_restyle (self, style, unset);
      fl_editor_release (self);
      return;
    }

  Restyling restyling = { *style, unset };
  guint n_refitted = (style->set | unset) & SIZING_FIELDS ? fl_editor_count_selected (self) : 0;

  fl_bulk_perform (self, n_refitted, restyle_selection, g_memdup2 (&restyling, sizeof restyling), g_free);
}

FlStyle
fl_restyle_toggled (const FlStyle *style, FlStyleFields field)
{
  return (FlStyle){ .set = field, .bold = !style->bold, .italic = !style->italic, .underline = !style->underline };
}

void
fl_restyle_toggle (FlEditor *self, int field)
{
  if (self->typing.id)
    {
      fl_typing_toggle (self, field);
      return;
    }

  g_autoptr (GPtrArray) items = list_styled (self);

  if (items->len == 0)
    return;

  FlStyle now = fl_theme_resolve (fl_editor_theme (self), items->pdata[0]), toggled = fl_restyle_toggled (&now, field);

  fl_editor_set_style (self, &toggled, 0);
}

void
fl_restyle_copy (FlEditor *self, int unused)
{
  const FlItem *item = fl_editor_get_selected (self);

  copied.present = TRUE;
  copied.kind = item->kind;
  copied.own = item->style.set;
  copied.resolved = fl_theme_resolve (fl_editor_theme (self), item);
  self->news |= FL_NEWS_SETTLED;
  fl_editor_say (self, _ ("Style copied"));
}

gboolean
fl_restyle_can_paste (FlEditor *self)
{
  return copied.present && fl_editor_count_selected (self) > 0;
}

void
fl_restyle_paste (FlEditor *self, int unused)
{
  g_autoptr (GPtrArray) items = list_styled (self);

  fl_editor_begin (self, _ ("Paste Style"));
  for (guint i = 0; i < items->len; i++)
    {
      FlItem plain = *fl_items_at (items, i);

      plain.style.set = 0;

      FlStyle themed = fl_theme_resolve (fl_editor_theme (self), &plain), style = copied.resolved;
      FlStyleFields looks = plain.kind == copied.kind ? fl_style_differences (&style, &themed) & ~SHAPE_FIELDS : 0;

      style.set = (copied.own | looks) & fields_of (copied.kind);
      restyle_item (self, plain.id, &style, fields_of (copied.kind));
    }
  fl_editor_commit (self);
}

void
fl_restyle_reset (FlEditor *self, int unused)
{
  fl_editor_set_style (self, &(FlStyle){ 0 }, ALL_FIELDS);
}

void
fl_restyle_shape (FlEditor *self, FlId id, const FlShape *shape)
{
  FlItem draft = *fl_editor_item (self, id), usual = draft;
  const FlShape *old = draft.box.shape;

  if (old == shape || (old->flags ^ shape->flags) & FL_SHAPE_HOLDS || (old->flags | shape->flags) & FL_SHAPE_UNLISTED)
    return;

  /* A size that the user chose is kept; one that only came from the old shape and the text is not. */
  usual.box.bounds = (FlRect){ 0, 0, old->width, old->height };
  fl_text_fit_box (fl_editor_theme (self), &usual);
  if (!(shape->flags & FL_SHAPE_HOLDS) && usual.box.bounds.width == draft.box.bounds.width
      && usual.box.bounds.height == draft.box.bounds.height)
    draft.box.bounds = fl_rect_around (fl_rect_centre (draft.box.bounds), shape->width, shape->height);
  draft.box.shape = shape;
  draft.drawio_style = NULL;
  fl_restyle_put (self, &draft);
}

static void
reshape_selection (FlEditor *self, gconstpointer shape)
{
  fl_editor_begin (self, _ ("Change Shape"));

  g_autoptr (GPtrArray) items = list_styled (self);

  for (guint i = 0; i < items->len; i++)
    if (fl_item_is_box (items->pdata[i]))
      fl_restyle_shape (self, fl_items_at (items, i)->id, shape);
  fl_editor_commit (self);
}

void
fl_editor_set_shape (FlEditor *self, const FlShape *shape)
{
  fl_bulk_perform (self, fl_editor_count_selected (self), reshape_selection, (gpointer) shape, NULL);
}
