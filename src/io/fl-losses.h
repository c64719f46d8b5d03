/* Gathers what an import could not carry over, so that each kind of loss makes one short note. */
#pragma once

#include <glib.h>

typedef struct _FlLosses FlLosses;

FlLosses *fl_losses_new (void);
void fl_losses_free (FlLosses *self);

/* @kind is a translated phrase that outlives @self. @example, which may be NULL or empty, names one thing affected. */
void fl_losses_add (FlLosses *self, const char *kind, const char *example);

/* Appends a string for each kind to @notes, which may be NULL. */
void fl_losses_report (const FlLosses *self, GPtrArray *notes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlLosses, fl_losses_free)
