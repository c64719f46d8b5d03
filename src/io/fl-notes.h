/* Gathers what an import or an export could not carry over, so that each kind of loss makes one short line. */
#pragma once

#include <glib.h>

typedef struct _FlNotes FlNotes;

FlNotes *fl_notes_new (void);
void fl_notes_free (FlNotes *self);

/* @self is NULL if nobody will read the notes. @kind is a translated sentence with no full stop. @example, which may
 * be NULL or empty, names one thing affected. */
void fl_notes_add (FlNotes *self, const char *kind, const char *example);

/* Returns: (transfer full): a line for each kind, with its count and some examples */
GStrv fl_notes_list (const FlNotes *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlNotes, fl_notes_free)
