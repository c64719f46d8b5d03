/* Keeps a draft of each changed document, and brings drafts back after a crash. */
#include <glib/gi18n.h>

#include "fl-files.h"
#include "fl-filing-private.h"
#include "fl-job.h"

/* From the first change that no draft holds. Later changes do not postpone it. */
#define DRAFT_DELAY_MS 1000

typedef struct
{
  FlDraft *draft;
  FlDocument *document;
  FlOrigin origin;
} Drafting;

static gboolean
drafting_run (gpointer data, GCancellable *cancellable, GError **error)
{
  Drafting *self = data;

  return fl_draft_write (self->draft, self->document, &self->origin, error);
}

static void
drafting_finish (FlWindow *window, gpointer data, const GError *error)
{
  FlFiling *filing = fl_filing_of (window);

  filing->drafting = FALSE;
  if (!error)
    fl_banner_hide (filing, FL_BANNER_DRAFT_FAILED);
  else
    {
      g_autofree char *text = g_strdup_printf (
          _ ("Changes are not safe from a crash until you save. Still trying to write a draft: %s"), error->message);

      filing->drafted_revision = FL_NEVER_SAVED;
      if (!filing->banners[FL_BANNER_DRAFT_FAILED])
        {
          fl_banner_show (filing, FL_BANNER_DRAFT_FAILED, text);
          gtk_info_bar_set_show_close_button (filing->banners[FL_BANNER_DRAFT_FAILED], FALSE);
          fl_banner_add_button (filing, FL_BANNER_DRAFT_FAILED, _ ("Save"), fl_filing_save);
        }
    }
  fl_filing_update_draft (filing);
}

static void
drafting_free (gpointer data)
{
  Drafting *self = data;

  fl_draft_unref (self->draft);
  fl_document_unref (self->document);
  fl_origin_clear (&self->origin);
  g_free (self);
}

static void
write_draft (gpointer data)
{
  static const FlJobType type = { drafting_run, drafting_finish, drafting_free };
  FlFiling *self = data;

  /* The write under way looks for later changes when it finishes. */
  self->draft_timer = 0;
  if (self->drafting)
    return;
  if (!self->draft)
    self->draft = fl_draft_new ();

  Drafting drafting = { fl_draft_ref (self->draft), fl_document_copy (fl_editor_get_document (self->editor)),
                        fl_origin_copy (&self->origin) };

  self->drafting = TRUE;
  self->drafted_revision = fl_filing_get_revision (self);
  fl_job_start (self->window, NULL, &type, g_memdup2 (&drafting, sizeof drafting));
}

void
fl_filing_discard_draft (FlFiling *self)
{
  g_clear_handle_id (&self->draft_timer, g_source_remove);
  g_clear_pointer (&self->draft, fl_draft_discard);
  fl_banner_hide (self, FL_BANNER_DRAFT_FAILED);
}

void
fl_filing_update_draft (FlFiling *self)
{
  if (!fl_filing_is_modified (self))
    fl_filing_discard_draft (self);
  else if (!self->draft_timer && (!self->draft || self->drafted_revision != fl_filing_get_revision (self)))
    self->draft_timer = g_timeout_add_once (DRAFT_DELAY_MS, write_draft, self);
}

static void
discard_recovered (FlFiling *self, const char *unused)
{
  g_autoptr (FlEditor) empty = fl_editor_new (NULL);
  g_autoptr (GFile) original = self->origin.path ? g_file_new_for_path (self->origin.path) : NULL;

  fl_filing_load (self, empty, &(FlOrigin){ 0 });
  if (original)
    fl_files_open (gtk_window_get_application (GTK_WINDOW (self->window)), original);
}

static void
on_discard (FlFiling *self)
{
  FlDocument *document = fl_editor_get_document (self->editor);

  fl_editor_finish (self->editor);
  if (fl_document_undo_label (document))
    fl_confirm (self, _ ("Discard All Changes?"), _ ("The changes made since the recovery will be lost too."),
                _ ("_Discard"), discard_recovered, NULL);
  else
    discard_recovered (self, NULL);
}

static void
show_recovered (GtkApplication *application, FlDraft *draft, FlDocument *document, const FlOrigin *origin)
{
  FlFiling *self = fl_filing_of (fl_window_new (application, document));

  fl_filing_set_origin (self, origin);
  self->draft = fl_draft_ref (draft);
  self->drafted_revision = fl_filing_get_revision (self);
  fl_filing_set_saved_revision (self, FL_NEVER_SAVED);
  fl_banner_show (self, FL_BANNER_RECOVERED,
                  origin->name && !origin->path
                      ? _ ("Unsaved work was recovered. Its file has changed since, so this is a copy.")
                      : _ ("Unsaved work was recovered."));
  fl_banner_add_button (self, FL_BANNER_RECOVERED, _ ("Discard"), on_discard);
  fl_banner_add_button (self, FL_BANNER_RECOVERED, _ ("Save"), fl_filing_save);
  gtk_window_present (GTK_WINDOW (self->window));
}

gboolean
fl_files_recover (GtkApplication *application)
{
  g_autoptr (GPtrArray) drafts = fl_draft_claim_all ();

  for (guint i = 0; i < drafts->len; i++)
    {
      g_auto (FlOrigin) origin = { 0 };
      g_autoptr (GError) error = NULL;
      g_autoptr (FlDocument) document = fl_draft_read (drafts->pdata[i], &origin, &error);

      if (document)
        show_recovered (application, drafts->pdata[i], document, &origin);
      else
        fl_job_report (fl_some_window (application), _ ("Could Not Recover a Draft"), error);
    }
  return drafts->len > 0;
}
