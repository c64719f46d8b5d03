/* News that stays until it is dealt with, and questions that must be answered. */
#include <glib/gi18n.h>

#include "fl-files.h"
#include "fl-filing-private.h"

#define MAX_UNSCROLLED_NOTES 4
#define SCROLLED_NOTES_HEIGHT 90

void
fl_banner_hide (FlFiling *self, FlBannerKind kind)
{
  GtkWidget *banner = GTK_WIDGET (g_steal_pointer (&self->banners[kind]));

  if (!banner)
    return;
  if (gtk_widget_get_focus_child (banner))
    gtk_widget_grab_focus (GTK_WIDGET (fl_window_get_canvas (self->window)));
  gtk_box_remove (fl_window_get_banners (self->window), banner);
}

static void
on_response (GtkInfoBar *banner, int response, FlFiling *self)
{
  for (FlBannerKind kind = 0; response == GTK_RESPONSE_CLOSE && kind < FL_N_BANNERS; kind++)
    if (self->banners[kind] == banner)
      fl_banner_hide (self, kind);
}

static GtkWidget *
paragraph_new (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0,
                       "hexpand", TRUE, NULL);
}

static void
show_content (FlFiling *self, FlBannerKind kind, GtkWidget *content)
{
  gboolean is_warning = kind == FL_BANNER_OUTSIDE_CHANGE || kind == FL_BANNER_DRAFT_FAILED;
  GtkInfoBar *banner =
      g_object_new (GTK_TYPE_INFO_BAR, "message-type", is_warning ? GTK_MESSAGE_WARNING : GTK_MESSAGE_INFO,
                    "show-close-button", TRUE, NULL);

  fl_banner_hide (self, kind);
  self->banners[kind] = banner;
  gtk_widget_set_margin_start (content, 6);
  gtk_info_bar_add_child (banner, content);
  g_signal_connect (banner, "response", G_CALLBACK (on_response), self);
  gtk_box_append (fl_window_get_banners (self->window), GTK_WIDGET (banner));
}

void
fl_banner_show (FlFiling *self, FlBannerKind kind, const char *text)
{
  show_content (self, kind, paragraph_new (text));
}

void
fl_banner_add_button (FlFiling *self, FlBannerKind kind, const char *label, void (*clicked) (FlFiling *self))
{
  GtkWidget *button = gtk_info_bar_add_button (self->banners[kind], label, GTK_RESPONSE_NONE);

  gtk_widget_set_focus_on_click (button, FALSE);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (clicked), self);
}

void
fl_files_show_notes (FlWindow *window, const char *heading, const FlNotes *notes)
{
  g_auto (GStrv) lines = fl_notes_list (notes);

  if (!lines[0])
    return;

  g_autoptr (GString) list = g_string_new (NULL);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3), *title = paragraph_new (heading);

  for (guint i = 0; lines[i]; i++)
    g_string_append_printf (list, "%s• %s", i > 0 ? "\n" : "", lines[i]);

  GtkWidget *body = paragraph_new (list->str);

  gtk_widget_add_css_class (title, "heading");
  gtk_box_append (GTK_BOX (content), title);
  if (g_strv_length (lines) > MAX_UNSCROLLED_NOTES)
    body = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", body, "hscrollbar-policy", GTK_POLICY_NEVER,
                         "min-content-height", SCROLLED_NOTES_HEIGHT, NULL);
  gtk_box_append (GTK_BOX (content), body);
  show_content (fl_filing_of (window), FL_BANNER_NOTES, content);
}

typedef struct
{
  FlFiling *filing;
  FlConfirmedFunc confirmed;
  char *data;
} Question;

static void
question_free (gpointer data, GClosure *closure)
{
  g_free (((Question *) data)->data);
  g_free (data);
}

static void
on_confirmed (Question *question)
{
  question->confirmed (question->filing, question->data);
}

void
fl_confirm (FlFiling *self, const char *heading, const char *body, const char *verb, FlConfirmedFunc confirmed,
            const char *data)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (GTK_WINDOW (self->window), heading, body));
  Question question = { self, confirmed, g_strdup (data) };

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "confirm", verb, NULL);
  adw_message_dialog_set_response_appearance (dialog, "confirm", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "close");
  g_signal_connect_data (dialog, "response::confirm", G_CALLBACK (on_confirmed), g_memdup2 (&question, sizeof question),
                         question_free, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}
