/* The life of documents as files: opening, saving, drafts, recovery, export and printing. */
#pragma once

#include "fl-notes.h"
#include "fl-window.h"

/* Adds app.open and app.open-uri. */
void fl_files_start (GtkApplication *application);

/* Opens a window for each draft that a crash left. Returns: whether any window was opened */
gboolean fl_files_recover (GtkApplication *application);

/* Opens @file in a window of its own, or presents the one that has it. An untouched empty window is used first. */
void fl_files_open (GtkApplication *application, GFile *file);

/* Gives a new window its title, its drafts, its prompt on closing, and win.save, win.save-as, win.export and
 * win.print. */
void fl_files_attach (FlWindow *window);

/* Lists under @heading what could not be carried over, if there is anything, until the user dismisses it. */
void fl_files_show_notes (FlWindow *window, const char *heading, const FlNotes *notes);
