/* Copies of unsaved work, for recovery after a crash.
 *
 * A draft is an ordinary .flowline file in the user's state folder, with one extra field for its origin. Its owner
 * holds a lock on it, so a draft that can be locked is one that a dead program left. */
#pragma once

#include "fl-origin.h"

typedef struct _FlDraft FlDraft;

/* Returns: (transfer full): a draft that is not on disk until it is written */
FlDraft *fl_draft_new (void);

FlDraft *fl_draft_ref (FlDraft *self);

/* The last reference releases the lock. The file stays, unless it was discarded. */
void fl_draft_unref (FlDraft *self);

/* Drops a reference, and has the file deleted with the last one, so that a write under way cannot bring it back. */
void fl_draft_discard (FlDraft *self);

/* Blocks. One thread at a time may write a draft. @document is a copy that nothing else is using. */
gboolean fl_draft_write (FlDraft *self, FlDocument *document, const FlOrigin *origin, GError **error);

/* Returns: (transfer full): the drafts that no running program owns, now owned by this one */
GPtrArray *fl_draft_claim_all (void);

/**
 * fl_draft_read:
 * @origin: (out): where the document came from. If that file has changed since, it has only the name of a copy.
 *
 * Returns: (transfer full) (nullable): the document, or NULL if the draft cannot be read. It is then set aside under
 * the name that @error gives, and not offered again.
 */
FlDocument *fl_draft_read (FlDraft *self, FlOrigin *origin, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlDraft, fl_draft_unref)
