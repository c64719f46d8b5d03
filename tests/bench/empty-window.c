/* The least that a libadwaita program can be, to compare start-up with. */
#include <adwaita.h>

/* The editor's default size. */
#define WIDTH 1200
#define HEIGHT 760

static void
on_activate (GtkApplication *application)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (content), adw_header_bar_new ());
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application, "title", "Empty",
                                    "default-width", WIDTH, "default-height", HEIGHT, "content", content, NULL));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = adw_application_new (FL_APP_ID ".Empty", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
