/* Seeded sequences of whatever a user can do. */
#include "driver.h"
#include "fl-format.h"

#define N_SEEDS 12
#define N_ACTIONS 250

/* Fails on the first line that differs, as whole files are too long to read. */
static void
assert_same_text (const char *actual, const char *expected)
{
  g_auto (GStrv) a = g_strsplit (actual, "\n", -1), b = g_strsplit (expected, "\n", -1);

  for (guint i = 0; a[i] || b[i]; i++)
    g_assert_cmpstr (a[i], ==, b[i]);
}

static void
assert_sound (FlEditor *editor)
{
  FlPage *page = fl_editor_get_page (editor);
  g_autofree char *broken = fl_page_check (page);
  g_autoptr (GPtrArray) items = fl_page_list (page);

  g_assert_cmpstr (broken, ==, NULL);
  for (guint i = 0; i < items->len; i++)
    {
      const FlItem *item = items->pdata[i];

      if (item->parent)
        g_assert_cmpfloat (item_of (editor, item->parent)->z, <, item->z);
      if (!fl_item_is_box (item))
        g_assert_cmpuint (item->connector.route.n_points, >=, 2);
    }
}

static void
assert_reopens (const char *saved)
{
  g_autoptr (GBytes) bytes = g_bytes_new (saved, strlen (saved));
  g_autoptr (GError) error = NULL;
  const FlFormat *format = fl_format_native ();
  g_autoptr (FlDocument) document = fl_format_read (&(FlSource){ "random.flowline", bytes }, &format, &error);

  g_assert_no_error (error);

  g_autoptr (FlEditor) editor = fl_editor_new (document);
  g_autofree char *again = saved_text (document);

  assert_same_text (again, saved);
}

/* Each state that was ever complete, by its revision. */
static void
remember (FlEditor *editor, GHashTable *states)
{
  FlDocument *document = fl_editor_get_document (editor);
  gpointer revision = GSIZE_TO_POINTER (fl_document_get_revision (document));

  if (fl_document_in_transaction (document))
    return;

  char *saved = saved_text (document);

  if (g_hash_table_contains (states, revision))
    assert_same_text (saved, g_hash_table_lookup (states, revision));
  g_hash_table_insert (states, revision, saved);
}

static void
test_sequence (gconstpointer seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (GPOINTER_TO_UINT (seed));
  g_autoptr (FlEditor) editor = new_editor ();
  g_autoptr (GHashTable) states = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  FlDocument *document = fl_editor_get_document (editor);

  remember (editor, states);
  for (guint i = 1; i <= N_ACTIONS; i++)
    {
      act_at_random (editor, random);
      assert_sound (editor);
      remember (editor, states);
      if (i % 25 == 0)
        {
          fl_editor_finish (editor);

          g_autofree char *saved = saved_text (document);

          assert_reopens (saved);
        }
    }
  remember (editor, states);

  guint64 last = fl_document_get_revision (document);
  guint n_undone = 0;

  for (; fl_document_undo_label (document); n_undone++)
    {
      run (editor, "undo");
      remember (editor, states);
    }
  g_assert_cmpuint (n_undone, >, N_ACTIONS / 10);
  g_assert_cmpuint (fl_document_get_revision (document), ==, 0);
  while (n_undone-- > 0)
    {
      run (editor, "redo");
      remember (editor, states);
    }
  g_assert_cmpuint (fl_document_get_revision (document), ==, last);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint seed = 1; seed <= (g_test_thorough () ? 20 * N_SEEDS : N_SEEDS); seed++)
    {
      g_autofree char *path = g_strdup_printf ("/random-edits/%u", seed);

      g_test_add_data_func (path, GUINT_TO_POINTER (seed), test_sequence);
    }
  return g_test_run ();
}
