/* A document: its pages, and the history of changes to them.
 *
 * An edit happens between fl_document_begin() and fl_document_commit(), and becomes one undo entry: a list of
 * records before and after. No command has undo code. Changes outside a transaction are not recorded; only reading
 * a file and first routing it make those. One thread at a time may use a document. */
#pragma once

#include "fl-page.h"
#include "fl-theme.h"

#define FL_MAX_PAGES 2000

typedef struct
{
  FlId id;
  const char *name;
  FlRouting routing;          /* of new connectors */
  const char *unknown_fields; /* nullable: a JSON object, kept for the next save */
} FlPageInfo;

/* All that a document holds besides items. Immutable, and edited through a copy as items are. */
typedef struct
{
  const FlTheme *theme;
  const FlPageInfo *pages;
  guint n_pages;
  const char *unknown_fields;
} FlContents;

/* Returns: (transfer full): a document with no page yet */
FlDocument *fl_document_new (void);

/* Returns: (transfer full): the same pages and ids with no history. It shares the items, so it is quick to make
 * and safe to hand to another thread. */
FlDocument *fl_document_copy (const FlDocument *self);

FlDocument *fl_document_ref (FlDocument *self);
void fl_document_unref (FlDocument *self);

const FlContents *fl_document_get_contents (const FlDocument *self);

/* Renames, reorders or drops pages, or sets the theme. A dropped #FlPage stays valid, for undo to bring back. */
void fl_document_set_contents (FlDocument *self, const FlContents *draft);

/* Appends an empty page. The id in @info is not read. */
FlPage *fl_document_add_page (FlDocument *self, const FlPageInfo *info);

guint fl_document_count_pages (const FlDocument *self);
FlPage *fl_document_get_page (const FlDocument *self, guint position);

/* Returns: the position of @page, or -1 if it was dropped */
int fl_document_locate_page (const FlDocument *self, const FlPage *page);

/* Transactions nest; the outermost gives the entry its translated @label. */
void fl_document_begin (FlDocument *self, const char *label);

/* Returns: whether an undo entry was added: the outermost transaction ended and had changed something */
gboolean fl_document_commit (FlDocument *self);

/* Makes, in the open transaction, the changes to items that @copy's history holds. @copy came from
 * fl_document_copy() of this same revision. Observers see them as replayed, for they bring their own routes. */
void fl_document_adopt (FlDocument *self, const FlDocument *copy);

/* Reverses the open transaction and ends it, however deeply nested. */
void fl_document_rollback (FlDocument *self);

gboolean fl_document_in_transaction (const FlDocument *self);

/* Returns: (nullable): @id's item as it was when the open transaction began */
const FlItem *fl_document_original (const FlDocument *self, const FlPage *page, FlId id);

/* Returns: (nullable): the label of the entry that undo, or redo, would apply */
const char *fl_document_undo_label (const FlDocument *self);
const char *fl_document_redo_label (const FlDocument *self);

/* Neither may be called in a transaction. Each returns whether there was an entry. */
gboolean fl_document_undo (FlDocument *self);
gboolean fl_document_redo (FlDocument *self);

/* A number for the present state, uncommitted changes included. Undo, redo and rollback return to earlier numbers,
 * so a document is unchanged when this equals the number it was saved at. A new document's is 0. */
guint64 fl_document_get_revision (const FlDocument *self);

typedef struct
{
  /* @before is NULL for a new item and @after for a removed one. @replayed is set for undo, redo and rollback, whose
   * records bring their own routes. Must not change the document. */
  void (*item_changed) (FlPage *page, const FlItem *before, const FlItem *after, gboolean replayed, gpointer data);
  void (*contents_changed) (gboolean replayed, gpointer data);
  /* The last chance to add what follows from an edit, such as routes, to its undo entry. */
  void (*committing) (gpointer data);
  /* A commit, rollback, undo or redo is complete. */
  void (*settled) (gpointer data);
} FlObserver;

/* Any function may be NULL. @observer must outlive the watch. Observers are called in the order they were added. */
void fl_document_watch (FlDocument *self, const FlObserver *observer, gpointer data);
void fl_document_unwatch (FlDocument *self, const FlObserver *observer, gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlDocument, fl_document_unref)
