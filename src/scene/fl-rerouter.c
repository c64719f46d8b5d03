/* Joins the ends of each connector directly. */
#include "fl-rerouter.h"

struct _FlRerouter
{
  FlPage *page;
};

static FlPoint
centre (FlPage *page, const FlEnd *end)
{
  return end->box ? fl_rect_centre (fl_page_get (page, end->box)->box.bounds) : end->point;
}

static void
join (FlRerouter *self, gboolean all)
{
  g_autoptr (GPtrArray) items = fl_page_list (self->page);

  for (guint i = 0; i < items->len; i++)
    {
      FlItem draft = *(const FlItem *) items->pdata[i];
      FlPoint points[FL_N_ENDS];

      if (fl_item_is_box (&draft) || (!all && draft.connector.route.n_points > 1))
        continue;
      for (guint k = 0; k < FL_N_ENDS; k++)
        {
          const FlEnd *end = &draft.connector.ends[k];
          FlSide side =
              end->side ? end->side
                        : fl_side_toward (centre (self->page, end), centre (self->page, &draft.connector.ends[1 - k]));

          points[k] = end->box ? fl_box_port (fl_page_get (self->page, end->box), side, end->has_at ? end->at : 0.5)
                               : end->point;
        }
      draft.connector.route = (FlPolyline){ points, FL_N_ENDS };
      fl_page_put (self->page, &draft);
    }
}

FlRerouter *
fl_rerouter_new (FlPage *page)
{
  FlRerouter *self = g_new0 (FlRerouter, 1);

  self->page = page;
  join (self, FALSE);
  return self;
}

void
fl_rerouter_free (FlRerouter *self)
{
  g_free (self);
}

void
fl_rerouter_update (FlRerouter *self)
{
  if (fl_document_in_transaction (fl_page_get_document (self->page)))
    join (self, TRUE);
}

void
fl_rerouter_reroute_all (FlRerouter *self)
{
  join (self, TRUE);
}
