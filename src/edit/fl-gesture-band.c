/* A rubber band selects what lies wholly inside it. */
#include "fl-gesture-private.h"
#include "fl-selection-private.h"

typedef struct
{
  FlGesture gesture;
  FlPoint from, to;
  GArray *kept; /* the ids that were selected before, with Shift */
} Band;

static void
band_pointer (FlGesture *gesture, const FlPointerEvent *event)
{
  Band *band = (Band *) gesture;
  FlEditor *self = gesture->editor;
  FlRect area = fl_rect_between (band->from, event->at);
  g_autoptr (GPtrArray) found = fl_scene_query (self->scene, area);
  g_autoptr (GArray) ids = g_array_copy (band->kept);

  band->to = event->at;
  for (guint i = 0; i < found->len; i++)
    {
      const FlItem *item = found->pdata[i];

      while (fl_item_is (fl_editor_item (self, item->parent), "group"))
        item = fl_editor_item (self, item->parent);
      if (!item->locked && fl_rect_holds (area, fl_item_extents (item)))
        g_array_append_val (ids, item->id);
    }
  fl_selection_set_ids (self, ids);
  if (event->action == FL_POINTER_RELEASE)
    fl_gesture_end (self);
}

static void
band_add_marks (FlGesture *gesture, GArray *marks)
{
  const Band *band = (Band *) gesture;

  fl_marks_add (marks, (FlMark){ FL_MARK_BAND, band->from, band->to });
}

static void
band_clear (FlGesture *gesture)
{
  g_array_unref (((Band *) gesture)->kept);
}

static const FlGestureClass band_class = { sizeof (Band), band_pointer, .add_marks = band_add_marks,
                                           .clear = band_clear };

void
fl_gesture_band (FlEditor *self, const FlPointerEvent *press)
{
  /* The transaction stays empty; it is there for Esc to bring the old selection back. */
  Band *band = fl_gesture_start (self, &band_class, _ ("Select"));

  band->from = band->to = press->at;
  band->kept = press->modifiers & FL_SHIFT ? fl_selection_ids (self) : g_array_new (FALSE, FALSE, sizeof (FlId));
}
