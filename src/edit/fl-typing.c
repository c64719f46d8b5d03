#include <string.h>

#include "fl-guess-private.h"
#include "fl-holders-private.h"
#include "fl-restyle-private.h"
#include "fl-room-private.h"
#include "fl-selection-private.h"
#include "fl-spans-private.h"
#include "fl-typing-private.h"

const FlItem *
fl_editor_get_typing (FlEditor *self)
{
  return fl_editor_item (self, self->typing.id);
}

void
fl_typing_start (FlEditor *self, FlId id)
{
  const FlItem *item = fl_editor_item (self, id);

  fl_editor_open (self, _ ("Edit Text"));
  self->typing =
      (FlTyping){ id, fl_item_is_box (item) ? item->box : (FlBox){ 0 }, .was_empty = !fl_item_has_text (item),
                  .is_appending = !fl_item_has_text (item), .end = strlen (item->text.string) };
  self->news |= FL_NEWS_TYPING | FL_NEWS_SETTLED;
  fl_selection_set (self, id);
  fl_editor_damage (self, item);
  fl_editor_forget_pointer (self);
  fl_scene_update (self->scene);
  item = fl_editor_item (self, id);

  FlRect extents = fl_item_extents (item);
  gboolean fits = extents.width <= self->view.width && extents.height <= self->view.height;

  fl_editor_reveal (self, fl_item_is_box (item) && fits ? extents : fl_scene_text (self->scene, item).bounds);
}

/* A box is fitted from the size it began with, so it shrinks again when text is taken out. */
static void
put_typed (FlEditor *self, FlItem draft, FlTextDraft *text)
{
  FlStyle whole = fl_theme_resolve (fl_editor_theme (self), &draft);

  fl_text_draft_prune (text, &whole);
  draft.text = fl_text_draft_view (text);
  if (!fl_item_is_box (&draft))
    {
      fl_page_put (self->page, &draft);
      return;
    }
  draft.box = self->typing.box;
  fl_room_put_fitted (self, &draft, draft.box.bounds);
}

gboolean
fl_editor_type (FlEditor *self, guint start, guint end, const char *text)
{
  const FlItem *item = fl_editor_get_typing (self);

  g_return_val_if_fail (item && start <= end && end <= strlen (item->text.string), FALSE);

  if (strlen (item->text.string) - (end - start) + strlen (text) > FL_MAX_TEXT_BYTES)
    {
      fl_editor_say (self, _ ("The text is too long"));
      return FALSE;
    }

  g_auto (FlTextDraft) draft = fl_text_draft_init (&item->text);

  fl_editor_hold (self);
  fl_text_draft_splice (&draft, start, end, text);
  self->typing.start = self->typing.end = start + strlen (text);
  self->typing.is_appending = self->typing.end == draft.string->len;
  fl_text_draft_restyle (&draft, start, self->typing.end, &self->typing.next, 0);
  put_typed (self, *item, &draft);
  fl_editor_release (self);
  return TRUE;
}

void
fl_editor_set_typing_range (FlEditor *self, guint start, guint end)
{
  if (start != self->typing.start || end != self->typing.end)
    {
      self->typing.next.set = 0;
      self->typing.is_appending = FALSE;
    }
  self->typing.start = start;
  self->typing.end = end;
}

/* Whoever is moving by words, and overshoots, gets no step: the cursor did not get there by typing. */
gboolean
fl_typing_is_at_edge (FlEditor *self, FlSide side)
{
  const FlItem *item = fl_editor_get_typing (self);
  gboolean runs_left = pango_layout_get_direction (fl_scene_text (self->scene, item).layout, 0) == PANGO_DIRECTION_RTL;

  return self->typing.is_appending && (!fl_item_has_text (item) || side == (runs_left ? FL_SIDE_LEFT : FL_SIDE_RIGHT));
}

/* A stray Enter or space at the end would push the text off centre. */
static void
trim (FlEditor *self)
{
  g_auto (FlTextDraft) draft = fl_text_draft_init (&fl_editor_get_typing (self)->text);
  const FlItem *original = fl_document_original (self->document, self->page, self->typing.id);
  guint length = draft.string->len;

  while (length > 0 && g_ascii_isspace (draft.string->str[length - 1]))
    length--;
  if (length == draft.string->len || (original && g_str_equal (original->text.string, draft.string->str)))
    return;
  fl_text_draft_splice (&draft, length, draft.string->len, "");
  put_typed (self, *fl_editor_get_typing (self), &draft);
}

void
fl_typing_finish (FlEditor *self)
{
  FlTyping typing = self->typing;

  if (!typing.id)
    return;
  trim (self);

  const FlItem *item = fl_editor_get_typing (self);

  self->typing.id = FL_NO_ID;
  self->news |= FL_NEWS_TYPING;
  fl_editor_damage (self, item);
  if (fl_item_is (item, "text") && !fl_item_has_text (item) && !item->style.set)
    fl_holders_remove (self, typing.id);
  else if (fl_item_is_box (item))
    {
      fl_room_spread (self, typing.id,
                      fl_rect_rotate (typing.box.bounds, fl_rect_centre (typing.box.bounds), item->box.rotation));
      if (typing.was_empty)
        fl_guess_terminator (self, typing.id);
    }
  fl_editor_close (self);
  if (typing.was_empty)
    fl_guess_decision (self, typing.id);
}

void
fl_typing_restyle (FlEditor *self, const FlStyle *style, FlStyleFields unset)
{
  FlItem draft = *fl_editor_get_typing (self);
  g_auto (FlTextDraft) text = fl_text_draft_init (&draft.text);
  FlTyping *typing = &self->typing;
  gboolean is_part = typing->start < typing->end && typing->end - typing->start < text.string->len;
  FlStyleFields part_fields = is_part ? FL_STYLE_SPAN_FIELDS : 0;
  FlStyle part = *style, whole = *style;

  part.set &= part_fields;
  whole.set &= ~part_fields;
  fl_text_draft_restyle (&text, typing->start, typing->end, &part, unset & part_fields);
  fl_restyle_draft (&draft, &text, &whole, unset & ~part_fields);
  put_typed (self, draft, &text);
  self->news |= FL_NEWS_SETTLED;
}

void
fl_typing_toggle (FlEditor *self, FlStyleFields field)
{
  const FlItem *item = fl_editor_get_typing (self);
  FlTyping *typing = &self->typing;
  gboolean has_range = typing->start < typing->end;
  FlStyle now = fl_theme_resolve (fl_editor_theme (self), item);
  FlStyle spans = fl_text_style_at (&item->text, has_range ? typing->start : MAX (typing->start, 1) - 1);

  fl_style_merge (&now, &spans);
  fl_style_merge (&now, &typing->next);

  FlStyle toggled = fl_restyle_toggled (&now, field);

  if (has_range)
    fl_typing_restyle (self, &toggled, 0);
  else
    fl_style_merge (&typing->next, &toggled);
}

void
fl_typing_put_text (FlEditor *self, FlId id, FlText text)
{
  FlItem draft = *fl_editor_item (self, id);

  draft.text = text;
  fl_restyle_put (self, &draft);
}
