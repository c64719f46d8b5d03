#include <glib/gi18n.h>

#include "fl-describe.h"
#include "fl-proxies.h"

#define MAX_PROXIES 300

/* Further from the view than this many pixels, a proxy's place is only hinted at. */
#define MAX_DISTANCE 30000

#define FL_TYPE_PROXY (fl_proxy_get_type ())
G_DECLARE_FINAL_TYPE (FlProxy, fl_proxy, FL, PROXY, GtkWidget)

struct _FlProxy
{
  GtkWidget parent_instance;
  FlId id;
  FlRect place; /* in the canvas */
  char *name, *description;
  gboolean wanted, selected;
};

struct _FlProxies
{
  GtkWidget parent_instance;
  GHashTable *proxies; /* an id to its proxy */
  FlEditor *editor;
};

G_DEFINE_FINAL_TYPE (FlProxy, fl_proxy, GTK_TYPE_WIDGET)
G_DEFINE_FINAL_TYPE (FlProxies, fl_proxies, GTK_TYPE_WIDGET)

static void
fl_proxy_finalize (GObject *object)
{
  g_free (FL_PROXY (object)->name);
  g_free (FL_PROXY (object)->description);
  G_OBJECT_CLASS (fl_proxy_parent_class)->finalize (object);
}

static void
select_item (GtkWidget *widget, const char *action, GVariant *parameter)
{
  fl_editor_select (FL_PROXIES (gtk_widget_get_parent (widget))->editor, FL_PROXY (widget)->id);
}

static void
fl_proxy_class_init (FlProxyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_proxy_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_LIST_ITEM);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "item.select", NULL, select_item);
}

static void
fl_proxy_init (FlProxy *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

static char *
name_end (FlPage *page, const FlEnd *end)
{
  return end->box ? fl_describe_name (fl_page_get (page, end->box)) : g_strdup (_ ("nothing"));
}

static char *
name_connector (FlPage *page, const FlItem *item)
{
  g_autofree char *from = name_end (page, &item->connector.ends[FL_FROM]),
                  *to = name_end (page, &item->connector.ends[FL_TO]);

  if (fl_item_has_text (item))
    return g_strdup_printf (_ ("Connector “%s” from %s to %s"), item->text.string, from, to);
  return g_strdup_printf (_ ("Connector from %s to %s"), from, to);
}

/* Where the box leads, and the lane or container that it is in. */
static char *
describe_place (FlPage *page, const FlItem *box)
{
  const FlItem *holder = fl_page_get (page, box->parent);
  g_autofree char *exits = fl_describe_exits (page, box), *name = holder ? fl_describe_name (holder) : NULL;
  /* Translators: %s is a swimlane, a container or a group. */
  g_autofree char *inside = holder ? g_strdup_printf (_ ("In %s"), name) : NULL;

  return exits[0] ? g_strjoin (". ", exits, inside, NULL) : g_strdup (inside ? inside : "");
}

static char *
describe_sides (const FlItem *connector)
{
  static const char *const sides[] = { N_ ("Automatic"), N_ ("Top"), N_ ("Right"), N_ ("Bottom"), N_ ("Left") };

  return g_strdup_printf (_ ("Start side: %s. End side: %s."), _ (sides[connector->connector.ends[FL_FROM].side]),
                          _ (sides[connector->connector.ends[FL_TO].side]));
}

/* Takes @text. Each update is announced, so one that changes nothing is left out. */
static void
set_property (FlProxy *proxy, GtkAccessibleProperty property, char **field, char *text)
{
  if (g_strcmp0 (*field, text) != 0)
    gtk_accessible_update_property (GTK_ACCESSIBLE (proxy), property, text, -1);
  g_free (*field);
  *field = text;
}

static void
stand_for (FlProxies *self, const FlItem *item, const FlViewport *viewport)
{
  FlProxy *proxy = g_hash_table_lookup (self->proxies, GUINT_TO_POINTER (item->id));
  FlPage *page = fl_editor_get_page (self->editor);
  gboolean is_box = fl_item_is_box (item), is_new = !proxy, selected = fl_editor_is_selected (self->editor, item->id);

  if (is_new)
    {
      proxy = g_object_new (FL_TYPE_PROXY, NULL);
      proxy->id = item->id;
      g_hash_table_insert (self->proxies, GUINT_TO_POINTER (item->id), proxy);
    }
  proxy->wanted = TRUE;
  proxy->place =
      fl_viewport_clamp (viewport, fl_viewport_rect_to_widget (viewport, fl_item_extents (item)), MAX_DISTANCE);
  set_property (proxy, GTK_ACCESSIBLE_PROPERTY_LABEL, &proxy->name,
                is_box ? fl_describe_box (item) : name_connector (page, item));
  set_property (proxy, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, &proxy->description,
                is_box ? describe_place (page, item) : describe_sides (item));
  if (is_new || selected != proxy->selected)
    gtk_accessible_update_state (GTK_ACCESSIBLE (proxy), GTK_ACCESSIBLE_STATE_SELECTED, selected, -1);
  proxy->selected = selected;
  if (is_new)
    gtk_widget_set_parent (GTK_WIDGET (proxy), GTK_WIDGET (self));
}

static gboolean
drop_unwanted (gpointer id, gpointer value, gpointer heir)
{
  FlProxy *proxy = value;
  gboolean wanted = proxy->wanted;

  proxy->wanted = FALSE;
  if (wanted)
    return FALSE;
  if (gtk_widget_is_focus (value))
    gtk_root_set_focus (gtk_widget_get_root (value), heir);
  gtk_widget_unparent (value);
  return TRUE;
}

/* Returns: (transfer container): all the boxes of a small page, or else some about the middle of the view */
static GPtrArray *
choose_boxes (FlEditor *editor, const FlViewport *viewport)
{
  /* As many boxes of the usual size as there are proxies need about this much room. */
  const double side = 3000;
  FlRect area = fl_viewport_visible (viewport);

  if (fl_page_count (fl_editor_get_page (editor)) <= 2 * MAX_PROXIES)
    area = fl_rect_around ((FlPoint){ 0, 0 }, 4 * FL_MAX_COORDINATE, 4 * FL_MAX_COORDINATE);
  else
    area = fl_rect_around (fl_rect_centre (area), MIN (area.width, side), MIN (area.height, side));

  GPtrArray *boxes = fl_scene_query_boxes (fl_editor_get_scene (editor), area);

  fl_items_sort (boxes);
  g_ptr_array_set_size (boxes, (int) MIN (boxes->len, MAX_PROXIES));
  return boxes;
}

void
fl_proxies_update (FlProxies *self, FlEditor *editor, const FlViewport *viewport)
{
  g_autoptr (GPtrArray) boxes = choose_boxes (editor, viewport);

  g_set_object (&self->editor, editor);
  for (guint i = 0; i < boxes->len; i++)
    stand_for (self, boxes->pdata[i], viewport);
  if (fl_editor_get_selected (editor))
    stand_for (self, fl_editor_get_selected (editor), viewport);

  GtkWidget *selected = fl_proxies_get_selected (self, editor);

  g_hash_table_foreach_remove (self->proxies, drop_unwanted,
                               selected ? selected : gtk_widget_get_parent (GTK_WIDGET (self)));
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

GtkWidget *
fl_proxies_get_selected (FlProxies *self, FlEditor *editor)
{
  const FlItem *item = fl_editor_get_selected (editor);

  return item ? g_hash_table_lookup (self->proxies, GUINT_TO_POINTER (item->id)) : NULL;
}

static void
fl_proxies_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child; child = gtk_widget_get_next_sibling (child))
    {
      GdkRectangle place = fl_rect_to_gdk (FL_PROXY (child)->place);
      GtkRequisition least;

      gtk_widget_get_preferred_size (child, &least, NULL);
      gtk_widget_size_allocate (child, &place, -1);
    }
}

static void
fl_proxies_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
}

static void
fl_proxies_dispose (GObject *object)
{
  FlProxies *self = FL_PROXIES (object);

  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self)));)
    gtk_widget_unparent (child);
  g_clear_pointer (&self->proxies, g_hash_table_unref);
  g_clear_object (&self->editor);
  G_OBJECT_CLASS (fl_proxies_parent_class)->dispose (object);
}

static void
fl_proxies_class_init (FlProxiesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_proxies_dispose;
  widget_class->size_allocate = fl_proxies_size_allocate;
  widget_class->snapshot = fl_proxies_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST);
}

static void
fl_proxies_init (FlProxies *self)
{
  self->proxies = g_hash_table_new (NULL, NULL);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Boxes"), -1);
}
