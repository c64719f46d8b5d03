#include "fl-excerpt.h"

#include "fl-page-private.h"

static FlPage *
new_document_like (const FlPage *page)
{
  const FlContents *source = fl_document_get_contents (fl_page_get_document (page));
  FlDocument *document = fl_document_new ();

  fl_document_set_contents (document,
                            &(FlContents){ .theme = source->theme, .unknown_fields = source->unknown_fields });
  return fl_document_add_page (document, &source->pages[fl_document_locate_page (fl_page_get_document (page), page)]);
}

FlDocument *
fl_excerpt_page (const FlPage *page)
{
  FlPage *copy = new_document_like (page);

  fl_page_share (copy, page);
  return fl_page_get_document (copy);
}

static void
take (FlPage *copy, const FlItem *item, GPtrArray *taken)
{
  if (!item || fl_page_get (copy, item->id))
    return;
  fl_page_store (copy, item->id, item);
  g_ptr_array_add (taken, (gpointer) item);
}

static void
take_inner_connectors (FlPage *page, FlPage *copy, FlId box, GPtrArray *taken)
{
  g_autoptr (GPtrArray) connectors = fl_page_connectors_of (page, box);

  for (guint i = 0; i < connectors->len; i++)
    {
      const FlItem *item = connectors->pdata[i];

      if (fl_page_get (copy, item->connector.ends[FL_FROM].box) && fl_page_get (copy, item->connector.ends[FL_TO].box))
        take (copy, item, taken);
    }
}

static void
cut_loose (const FlPage *page, FlPage *copy, const FlItem *item)
{
  FlItem draft = *item;

  if (!fl_page_get (copy, item->parent))
    draft.parent = FL_NO_ID;
  for (guint i = 0; !fl_item_is_box (item) && i < FL_N_ENDS; i++)
    {
      FlId box = item->connector.ends[i].box;
      FlPolyline route = item->connector.route;

      if (box && !fl_page_get (copy, box))
        draft.connector.ends[i] =
            (FlEnd){ .point = route.n_points > 0 ? route.points[i == FL_FROM ? 0 : route.n_points - 1]
                                                 : fl_rect_centre (fl_page_get (page, box)->box.bounds) };
    }
  fl_page_put (copy, &draft);
}

FlDocument *
fl_excerpt_items (FlPage *page, const FlId *ids, guint n_ids)
{
  g_autoptr (GPtrArray) taken = g_ptr_array_new ();
  FlPage *copy = new_document_like (page);

  for (guint i = 0; i < n_ids; i++)
    take (copy, fl_page_get (page, ids[i]), taken);
  for (guint i = 0; i < taken->len; i++)
    {
      FlId id = ((const FlItem *) taken->pdata[i])->id;
      g_autoptr (GPtrArray) children = fl_page_children_of (page, id);

      for (guint k = 0; k < children->len; k++)
        take (copy, children->pdata[k], taken);
      take_inner_connectors (page, copy, id, taken);
    }
  for (guint i = 0; i < taken->len; i++)
    cut_loose (page, copy, taken->pdata[i]);
  return fl_page_get_document (copy);
}
