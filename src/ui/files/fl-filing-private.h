/* How one window's document stands to its file. The window owns this. */
#pragma once

#include "fl-draft.h"
#include "fl-editor.h"
#include "fl-window.h"

/* A window shows at most one banner of each kind. */
typedef enum
{
  FL_BANNER_NOTES,
  FL_BANNER_RECOVERED,
  FL_BANNER_OUTSIDE_CHANGE,
  FL_BANNER_DRAFT_FAILED,
  FL_N_BANNERS,
} FlBannerKind;

/* No document has this revision, so one that was saved at it counts as changed. */
#define FL_NEVER_SAVED G_MAXUINT64

typedef struct
{
  FlWindow *window;
  FlEditor *editor;
  FlOrigin origin;
  guint64 saved_revision;
  gboolean shown_modified;
  GtkInfoBar *banners[FL_N_BANNERS];

  gboolean saving, save_again;
  guint n_writes;   /* saves and exports under way, which closing waits for */
  gboolean closing; /* close once they have succeeded */
  GtkWindow *close_prompt;

  FlDraft *draft;
  guint64 drafted_revision;
  gboolean drafting;
  guint draft_timer;

  GFileMonitor *monitor;
  guint inspection_timer;
} FlFiling;

/* fl-filing.c */
FlFiling *fl_filing_of (FlWindow *window);
gboolean fl_filing_is_modified (FlFiling *self);
guint64 fl_filing_get_revision (FlFiling *self);
const char *fl_filing_get_name (FlFiling *self);

/* Shows another document, which counts as saved, and forgets all about the last. Copies @origin. */
void fl_filing_load (FlFiling *self, FlEditor *editor, const FlOrigin *origin);
void fl_filing_set_origin (FlFiling *self, const FlOrigin *origin);
void fl_filing_set_saved_revision (FlFiling *self, guint64 revision);

/* fl-banners.c. No text is markup. */
void fl_banner_show (FlFiling *self, FlBannerKind kind, const char *text);
void fl_banner_hide (FlFiling *self, FlBannerKind kind);
void fl_banner_add_button (FlFiling *self, FlBannerKind kind, const char *label, void (*clicked) (FlFiling *self));

/* Presents a dialog with Cancel and with @verb, which is destructive and calls @confirmed with @data. */
typedef void (*FlConfirmedFunc) (FlFiling *self, const char *data);
void fl_confirm (FlFiling *self, const char *heading, const char *body, const char *verb, FlConfirmedFunc confirmed,
                 const char *data);

/* fl-choosers.c. @chosen is not called if the user cancels. */
void fl_choose_files_to_open (FlWindow *window);
void fl_choose_file_to_write (FlFiling *self, const FlFormat *format, FlConfirmedFunc chosen);

/* fl-opening.c */
void fl_filing_reload (FlFiling *self);
void fl_filing_accept_drops (FlFiling *self);
void fl_recent_add (const char *path);

/* Returns: (transfer none): the window that was last in use, or a new one */
FlWindow *fl_some_window (GtkApplication *application);

/* fl-saving.c */
void fl_filing_save (FlFiling *self);
void fl_filing_save_as (FlFiling *self);
void fl_filing_end_write (FlFiling *self, gboolean succeeded);

/* Returns: whether the window may close now */
gboolean fl_filing_request_close (FlFiling *self);

/* fl-drafting.c */
void fl_filing_update_draft (FlFiling *self);
void fl_filing_discard_draft (FlFiling *self);

/* fl-watching.c */
void fl_filing_watch (FlFiling *self);
void fl_filing_unwatch (FlFiling *self);

/* fl-exporting.c and fl-printing.c */
void fl_filing_export (FlFiling *self);
void fl_filing_print (FlFiling *self);
