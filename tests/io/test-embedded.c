#include "import-helpers.h"

static void
test_drawio (gconstpointer path)
{
  g_autoptr (FlDocument) document = read_sample (path, NULL);

  g_assert_cmpstr (item_called (document, "a")->text.string, ==, "Grüße 1+1");
}

static void
test_editable (gconstpointer name)
{
  g_autoptr (FlDocument) document = read_sample ("dia/sample.dia", NULL);
  g_autoptr (GBytes) editable =
      fl_format_write (fl_format_find (name), document, &(FlExportOptions){ .embed = TRUE }, NULL, NULL, NULL);
  g_autoptr (GBytes) plain =
      fl_format_write (fl_format_find (name), document, &(FlExportOptions){ 0 }, NULL, NULL, NULL);
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (editable, 0, 300);
  g_autoptr (FlDocument) again = read_bytes (editable, NULL);

  g_assert_cmpuint (fl_page_count (fl_document_get_page (again, 0)), ==,
                    fl_page_count (fl_document_get_page (document, 0)));
  g_assert_cmpstr (item_called (again, "ask")->text.string, ==, "Café?");
  assert_route (item_called (again, "zigzag"), "140,60 180,60 180,180 200,180");
  assert_refused ("picture", plain, "*holds no chart*");
  assert_refused ("picture", cut, "*cut short*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/embedded/drawio/svg", "svg/drawio.svg", test_drawio);
  g_test_add_data_func ("/embedded/drawio/png", "png/drawio.png", test_drawio);
  g_test_add_data_func ("/embedded/drawio/headerless-png", "png/headerless.png", test_drawio);
  g_test_add_data_func ("/embedded/editable/svg", "svg", test_editable);
  g_test_add_data_func ("/embedded/editable/png", "png", test_editable);
  return g_test_run ();
}
