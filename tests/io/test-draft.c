#include <glib/gstdio.h>
#include <string.h>

#include "fl-draft.h"
#include "scratch.h"

static FlDocument *
chart_new (const char *page_name)
{
  FlDocument *document = fl_document_new ();

  fl_document_add_page (document, &(FlPageInfo){ .name = page_name });
  return document;
}

static char *
save_chart (FlOrigin *origin)
{
  g_autoptr (FlDocument) document = chart_new ("saved");
  char *path = g_build_filename (g_get_home_dir (), "caf\xe9 order.flowline", NULL);

  g_assert_true (fl_origin_save (origin, path, document, NULL));
  return path;
}

static FlDraft *
write_draft (const FlOrigin *origin)
{
  g_autoptr (FlDocument) document = chart_new ("drafted");
  FlDraft *draft = fl_draft_new ();

  g_assert_true (fl_draft_write (draft, document, origin, NULL));
  return draft;
}

static guint
count_orphans (void)
{
  g_autoptr (GPtrArray) drafts = fl_draft_claim_all ();

  return drafts->len;
}

static FlOrigin
recover (void)
{
  g_autoptr (GPtrArray) drafts = fl_draft_claim_all ();
  FlOrigin origin = { 0 };

  g_assert_cmpuint (drafts->len, ==, 1);

  g_autoptr (FlDocument) document = fl_draft_read (drafts->pdata[0], &origin, NULL);

  g_assert_cmpstr (fl_document_get_contents (document)->pages[0].name, ==, "drafted");
  g_assert_null (fl_document_get_contents (document)->unknown_fields);
  return origin;
}

static void
test_only_orphans_are_claimed (void)
{
  FlDraft *draft = write_draft (&(FlOrigin){ 0 });

  g_assert_cmpuint (count_orphans (), ==, 0);
  fl_draft_unref (draft);
  g_assert_cmpuint (count_orphans (), ==, 1);
}

static void
test_a_late_write_does_not_undo_a_discard (void)
{
  g_autoptr (FlDocument) document = chart_new ("late");
  FlDraft *draft = write_draft (&(FlOrigin){ 0 });

  fl_draft_discard (fl_draft_ref (draft));
  g_assert_true (fl_draft_write (draft, document, &(FlOrigin){ 0 }, NULL));
  fl_draft_unref (draft);
  g_assert_cmpuint (count_orphans (), ==, 0);
}

static void
test_origin_is_kept_unless_changed (void)
{
  g_auto (FlOrigin) origin = { 0 };
  g_autofree char *path = save_chart (&origin);

  fl_draft_unref (write_draft (&origin));

  g_auto (FlOrigin) kept = recover ();

  g_assert_cmpstr (kept.path, ==, path);
  g_assert_cmpstr (kept.stamp, ==, origin.stamp);
  g_assert_true (g_file_set_contents (path, "other", -1, NULL));

  g_auto (FlOrigin) copy = recover ();

  g_assert_null (copy.path);
  g_assert_true (g_str_has_suffix (copy.name, "order (recovered copy)"));
}

static void
test_unreadable_is_set_aside (void)
{
  g_autofree char *path = g_build_filename (g_get_user_state_dir (), "flowline", "drafts", "x.flowline", NULL);
  g_autofree char *aside = g_strconcat (path, ".unreadable", NULL);
  g_autoptr (GError) error = NULL;

  fl_draft_discard (write_draft (&(FlOrigin){ 0 }));
  g_assert_true (g_file_set_contents (path, "{\"format\": ", -1, NULL));

  g_autoptr (GPtrArray) drafts = fl_draft_claim_all ();

  g_assert_null (fl_draft_read (drafts->pdata[0], &(FlOrigin){ 0 }, &error));
  g_assert_nonnull (strstr (error->message, aside));
  g_ptr_array_set_size (drafts, 0);
  g_assert_true (g_file_test (aside, G_FILE_TEST_EXISTS));
  g_assert_cmpuint (count_orphans (), ==, 0);
}

static void
test_save_refuses_a_changed_file (void)
{
  g_auto (FlOrigin) origin = { 0 };
  g_autofree char *path = save_chart (&origin), *content = NULL;
  g_autoptr (FlDocument) document = chart_new ("mine");
  g_autoptr (GError) error = NULL;

  g_assert_true (fl_origin_save (&origin, path, document, NULL));
  g_assert_true (g_file_set_contents (path, "theirs", -1, NULL));
  g_assert_false (fl_origin_save (&origin, path, document, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_assert_true (g_file_get_contents (path, &content, NULL, NULL));
  g_assert_cmpstr (content, ==, "theirs");
}

int
main (int argc, char **argv)
{
  scratch_init ();
  g_test_init (&argc, &argv, NULL);
  scratch_add_test ("/draft/only-orphans-are-claimed", test_only_orphans_are_claimed);
  scratch_add_test ("/draft/a-late-write-does-not-undo-a-discard", test_a_late_write_does_not_undo_a_discard);
  scratch_add_test ("/draft/origin-is-kept-unless-changed", test_origin_is_kept_unless_changed);
  scratch_add_test ("/draft/unreadable-is-set-aside", test_unreadable_is_set_aside);
  scratch_add_test ("/draft/save-refuses-a-changed-file", test_save_refuses_a_changed_file);
  return g_test_run ();
}
