#include "fl-menus.h"

#include <glib/gi18n.h>

#include "fl-application.h"
#include "fl-canvas.h"
#include "fl-widgets.h"

#define MAX_RECENT_FILES 10
#define MAX_NAME_CHARS 48

/* The menu for several boxes is the one for a box, with a section more. */
static GtkWidget *
build_menu (gpointer id)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (FL_RESOURCE_PATH "/fl-menus.ui");

  if (g_str_equal (id, "boxes"))
    {
      id = (gpointer) "box";
      g_menu_insert_section (G_MENU (gtk_builder_get_object (builder, id)), 1, NULL,
                             G_MENU_MODEL (gtk_builder_get_object (builder, "alignment")));
    }
  return gtk_popover_menu_new_from_model (G_MENU_MODEL (gtk_builder_get_object (builder, id)));
}

void
fl_menus_show_context (GtkWidget *parent, const char *id, double x, double y)
{
  GtkWidget *menu = build_menu ((gpointer) id);

  g_object_set (menu, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
  fl_popover_show_once (menu, parent, &(GdkRectangle){ x, y, 1, 1 });
}

static void
on_context_menu (FlCanvas *canvas, double x, double y)
{
  g_autoptr (GPtrArray) selection = fl_editor_list_selection (fl_canvas_get_editor (canvas));
  const char *id = "canvas";

  /* Boxes come first in the list. */
  if (selection->len > 0)
    id = !fl_item_is_box (selection->pdata[0]) ? "connector" : selection->len > 1 ? "boxes" : "box";
  fl_menus_show_context (GTK_WIDGET (canvas), id, x, y);
}

static int
compare_recency (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

static void
append_recent (GMenu *menu, GtkRecentInfo *info)
{
  const char *name = gtk_recent_info_get_display_name (info);
  g_autofree char *start = g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MAX_NAME_CHARS));
  g_autoptr (GString) label = g_string_new (start);
  g_autoptr (GMenuItem) item = NULL;

  if (!g_str_equal (start, name))
    g_string_append (label, "…");

  /* One underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "app.open-uri", "s", gtk_recent_info_get_uri (info));
  g_menu_append_item (menu, item);
}

static void
list_recent (GtkPopoverMenu *popover)
{
  GList *infos = g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()), compare_recency);
  g_autoptr (GMenu) menu = g_menu_new ();
  guint count = 0;

  for (GList *link = infos; link && count < MAX_RECENT_FILES; link = link->next)
    if (gtk_recent_info_has_application (link->data, g_get_application_name ())
        && (!gtk_recent_info_is_local (link->data) || gtk_recent_info_exists (link->data)))
      {
        append_recent (menu, link->data);
        count++;
      }
  g_list_free_full (infos, (GDestroyNotify) gtk_recent_info_unref);
  if (count == 0)
    g_menu_append (menu, _ ("No Recent Charts"), "app.none");
  gtk_popover_menu_set_menu_model (popover, G_MENU_MODEL (menu));
}

static GtkWidget *
build_recent (gpointer data)
{
  GtkWidget *popover = gtk_popover_menu_new_from_model (NULL);

  list_recent (GTK_POPOVER_MENU (popover));
  g_signal_connect_object (gtk_recent_manager_get_default (), "changed", G_CALLBACK (list_recent), popover,
                           G_CONNECT_SWAPPED);
  return popover;
}

void
fl_menus_install (FlWindow *window, GtkMenuButton *primary, GtkMenuButton *recent, GtkMenuButton *zoom)
{
  fl_menu_button_set_builder (primary, build_menu, (gpointer) "primary");
  fl_menu_button_set_builder (recent, build_recent, NULL);
  fl_menu_button_set_builder (zoom, build_menu, (gpointer) "zoom");
  g_signal_connect (fl_window_get_canvas (window), "context-menu", G_CALLBACK (on_context_menu), NULL);
}
