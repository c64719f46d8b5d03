/* Asks how to export. The answers are kept in the settings, which are also the next export's defaults. */
#pragma once

#include <adwaita.h>

#include "fl-format.h"

typedef enum
{
  FL_EXPORT_PAGE,
  FL_EXPORT_ALL_PAGES,
  FL_EXPORT_SELECTION,
} FlExportScope;

typedef struct
{
  const FlFormat *format;
  FlExportScope scope; /* a wish: there may be no selection, and a format may hold one page */
  FlExportOptions options;
} FlExportChoice;

FlExportChoice fl_export_choice_load (void);

#define FL_TYPE_EXPORT_DIALOG (fl_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (FlExportDialog, fl_export_dialog, FL, EXPORT_DIALOG, AdwMessageDialog)

/* Its response is `export` or `close`. */
GtkWindow *fl_export_dialog_new (GtkWindow *parent, gboolean has_several_pages, gboolean has_selection);
