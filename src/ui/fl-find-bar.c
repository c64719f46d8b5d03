#include "fl-find-bar.h"

#include <glib/gi18n.h>

#include "fl-application.h"
#include "fl-find.h"

struct _FlFindBar
{
  AdwBin parent_instance;
  FlCanvas *canvas;
  GtkSearchBar *bar;
  GtkEditable *query, *replacement;
  GtkToggleButton *match_case, *replacing;
  GtkLabel *status;
};

G_DEFINE_FINAL_TYPE (FlFindBar, fl_find_bar, ADW_TYPE_BIN)

static FlQuery
query_of (FlFindBar *self)
{
  return (FlQuery){ gtk_editable_get_text (self->query), gtk_toggle_button_get_active (self->match_case) };
}

static void
report (FlFindBar *self, const char *status, gboolean failed)
{
  gtk_label_set_text (self->status, status);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->query), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, status, -1);
  (failed ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self->query), "error");
}

static void
report_found (FlFindBar *self, FlFound found)
{
  /* Translators: which match is shown, as in "2 of 7". */
  g_autofree char *status = g_strdup_printf (_ ("%u of %u"), found.position, found.count);

  report (self, found.count > 0 ? status : _ ("No matches"), found.count == 0);
}

static void
find (FlFindBar *self, FlFindStep step)
{
  FlQuery query = query_of (self);

  if (query.text[0])
    report_found (self, fl_editor_find (fl_canvas_get_editor (self->canvas), &query, step));
  else
    report (self, "", FALSE);
}

static void
find_here (FlFindBar *self)
{
  find (self, FL_FIND_HERE);
}

static void
find_next (FlFindBar *self)
{
  find (self, FL_FIND_NEXT);
}

static void
find_previous (FlFindBar *self)
{
  find (self, FL_FIND_PREVIOUS);
}

static void
replace (FlFindBar *self)
{
  FlQuery query = query_of (self);

  if (query.text[0])
    report_found (self, fl_editor_replace (fl_canvas_get_editor (self->canvas), &query,
                                           gtk_editable_get_text (self->replacement)));
}

static void
replace_all (FlFindBar *self)
{
  FlQuery query = query_of (self);
  g_autofree char *status = NULL;
  guint count;

  if (!query.text[0])
    return;
  count =
      fl_editor_replace_all (fl_canvas_get_editor (self->canvas), &query, gtk_editable_get_text (self->replacement));
  status = g_strdup_printf (ngettext ("%u replaced", "%u replaced", count), count);
  report (self, status, FALSE);
}

static void
close_bar (FlFindBar *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  gtk_search_bar_set_search_mode (self->bar, FALSE);
}

static gboolean
on_key (FlFindBar *self, guint key, guint code, GdkModifierType state)
{
  if (key == GDK_KEY_Escape)
    close_bar (self);
  else if ((key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) && (state & GDK_SHIFT_MASK))
    find_previous (self);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
fl_find_bar_class_init (FlFindBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, FL_RESOURCE_PATH "/fl-find-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, FlFindBar, bar);
  gtk_widget_class_bind_template_child (widget_class, FlFindBar, query);
  gtk_widget_class_bind_template_child (widget_class, FlFindBar, replacement);
  gtk_widget_class_bind_template_child (widget_class, FlFindBar, match_case);
  gtk_widget_class_bind_template_child (widget_class, FlFindBar, replacing);
  gtk_widget_class_bind_template_child (widget_class, FlFindBar, status);
  gtk_widget_class_bind_template_callback (widget_class, find_here);
  gtk_widget_class_bind_template_callback (widget_class, find_next);
  gtk_widget_class_bind_template_callback (widget_class, find_previous);
  gtk_widget_class_bind_template_callback (widget_class, replace);
  gtk_widget_class_bind_template_callback (widget_class, replace_all);
  gtk_widget_class_bind_template_callback (widget_class, close_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void
fl_find_bar_init (FlFindBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fl_find_bar_new (FlCanvas *canvas)
{
  FlFindBar *self = g_object_new (FL_TYPE_FIND_BAR, NULL);

  self->canvas = canvas;
  return GTK_WIDGET (self);
}

void
fl_find_bar_open (FlFindBar *self, gboolean replacing)
{
  fl_editor_finish (fl_canvas_get_editor (self->canvas));
  gtk_toggle_button_set_active (self->replacing, replacing);
  gtk_search_bar_set_search_mode (self->bar, TRUE);
  report (self, "", FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->query));
  gtk_editable_select_region (self->query, 0, -1);
}
