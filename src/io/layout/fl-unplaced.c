#include "fl-unplaced.h"

#include <glib/gi18n.h>

#include "fl-format.h"
#include "fl-layout-private.h"

#define TITLE_FONT_SIZE 18
#define TITLE_LINE_WIDTH 900
#define TITLE_PADDING 7
#define OUTLINE_SHADE 0.68

typedef struct
{
  FlSide flow;
  char *engine;
  const FlItem *title; /* nullable */
  guint first_hidden;
} Plan;

static void
plan_clear (gpointer data)
{
  Plan *plan = data;

  g_free (plan->engine);
  if (plan->title)
    fl_item_unref (plan->title);
}

FlUnplaced *
fl_unplaced_new (FlNotes *notes)
{
  FlUnplaced *self = g_new (FlUnplaced, 1);

  *self = (FlUnplaced){ fl_document_new (),
                        NULL,
                        fl_theme_default (),
                        fl_layout_hints_new (),
                        g_array_new (FALSE, FALSE, sizeof (FlId)),
                        notes,
                        g_array_new (FALSE, FALSE, sizeof (Plan)) };
  g_array_set_clear_func (self->plans, plan_clear);
  return self;
}

void
fl_unplaced_free (FlUnplaced *self)
{
  fl_document_unref (self->document);
  g_hash_table_unref (self->hints);
  g_array_unref (self->hidden);
  g_array_unref (self->plans);
  g_free (self);
}

void
fl_unplaced_add_page (FlUnplaced *self, const FlText *title, FlSide flow, const char *engine)
{
  Plan plan = { flow, g_strdup (engine), NULL, self->hidden->len };
  gboolean has_title = title && title->string[0];
  g_autofree char *name = has_title ? g_strndup (title->string, strcspn (title->string, "\n"))
                                    : g_strdup_printf (_ ("Page %u"), self->plans->len + 1);

  if (has_title)
    {
      FlItem draft = fl_box_draft (fl_shape_find ("text"), (FlRect){ 0 });

      draft.key = FL_TITLE_KEY;
      draft.text = *title;
      draft.style = (FlStyle){ FL_STYLE_BOLD | FL_STYLE_FONT_SIZE, .bold = TRUE, .font_size = TITLE_FONT_SIZE };
      fl_layout_size_box (self->theme, &draft, TITLE_LINE_WIDTH);
      plan.title = fl_item_new (&draft);
    }
  self->page = fl_document_add_page (self->document, &(FlPageInfo){ .name = name });
  g_array_append_val (self->plans, plan);
}

/* The theme's outline suits only the theme's fill. */
static void
match_outline (FlStyle *style)
{
  if ((style->set & (FL_STYLE_FILL | FL_STYLE_STROKE)) != FL_STYLE_FILL || !fl_color_alpha (style->fill))
    return;
  style->stroke = 0xff;
  for (guint shift = 8; shift < 32; shift += 8)
    style->stroke |= (FlColor) ((style->fill >> shift & 0xff) * OUTLINE_SHADE) << shift;
  style->set |= FL_STYLE_STROKE;
}

/* A title at the left leaves the middle free for the flow to come in. With no title there is no band. */
static void
dress_container (const FlTheme *theme, FlItem *draft)
{
  FlStyle style = { FL_STYLE_ALIGN | FL_STYLE_PADDING, .align = FL_ALIGN_LEFT, .padding = TITLE_PADDING };

  if (!fl_item_has_text (draft))
    {
      draft->box.shape = fl_shape_find ("panel");
      style = (FlStyle){ FL_STYLE_FILL | FL_STYLE_STROKE | FL_STYLE_STROKE_WIDTH | FL_STYLE_RADIUS,
                         .fill = theme->holder_body, .stroke = theme->roles[FL_ROLE_HOLDER].stroke, .stroke_width = 1,
                         .radius = fl_shape_find ("container")->radius };
    }
  fl_style_merge (&style, &draft->style);
  draft->style = style;
}

const FlItem *
fl_unplaced_put (FlUnplaced *self, FlItem draft, FlHtmlText *label, double line_width)
{
  if (label)
    {
      fl_html_text_lift (label, &draft.style);
      draft.text = fl_html_text_view (label);
      if (label->had_image)
        fl_unplaced_note_image (self->notes);
    }
  if (fl_item_is_box (&draft))
    {
      if (draft.box.shape->role != FL_ROLE_BARE)
        match_outline (&draft.style);
      if (fl_item_shape_has (&draft, FL_SHAPE_TITLED))
        dress_container (self->theme, &draft);
      fl_layout_size_box (self->theme, &draft, line_width);
    }
  return fl_page_put (self->page, &draft);
}

static void
put_title (FlPage *page, const FlItem *title)
{
  g_autoptr (GPtrArray) items = fl_page_list (page);
  FlItem draft = *title;
  FlRect chart = items->len ? FL_RECT_NONE : (FlRect){ 0 };

  for (guint i = 0; i < items->len && fl_item_is_box (items->pdata[i]); i++)
    chart = fl_rect_union (chart, fl_box_extents (items->pdata[i]));
  draft.box.bounds.x = fl_layout_snap (fl_rect_centre (chart).x) - draft.box.bounds.width / 2;
  draft.box.bounds.y = chart.y - FL_LAYOUT_GAP + FL_GRID_STEP - draft.box.bounds.height;
  fl_page_put (page, &draft);
}

FlDocument *
fl_unplaced_finish (FlUnplaced *self, GCancellable *cancellable, GError **error)
{
  for (guint i = 0; i < self->plans->len; i++)
    {
      const Plan *plan = &g_array_index (self->plans, Plan, i);
      FlPage *page = fl_document_get_page (self->document, i);
      FlLayoutOptions options = { plan->flow, .hints = self->hints, .keep_sides = TRUE, .engine = plan->engine,
                                  .notes = self->notes };
      guint end_hidden = i + 1 < self->plans->len ? plan[1].first_hidden : self->hidden->len;

      if (!fl_layout_page (page, &options, cancellable, error))
        return NULL;
      for (guint k = plan->first_hidden; k < end_hidden; k++)
        fl_page_remove (page, g_array_index (self->hidden, FlId, k));
      if (plan->title)
        put_title (page, plan->title);
    }
  return fl_document_ref (self->document);
}

void
fl_unplaced_note_image (FlNotes *notes)
{
  fl_notes_add (notes, _ ("Images and icons were left out"), NULL);
}

void
fl_unplaced_note_hyperlink (FlNotes *notes)
{
  fl_notes_add (notes, _ ("Hyperlinks and tooltips were left out"), NULL);
}
