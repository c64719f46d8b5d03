/* The libFuzzer target for the reader of the places that Graphviz gives. It starts no Graphviz. */
#include <stdint.h>

#include "fl-layout-private.h"
#include "mermaid/fl-mermaid.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (FlNotes) notes = fl_notes_new ();
  g_autoptr (FlUnplaced) target = fl_unplaced_new (notes);
  g_autoptr (GError) error = NULL;

  fl_mermaid_parse ("graph TD; subgraph s; a; b; end; a --> c --> b", target, &error);
  g_assert_no_error (error);

  g_autoptr (GPtrArray) roots = g_ptr_array_new ();

  g_ptr_array_add (roots, (gpointer) fl_page_find (target->page, "s"));
  g_ptr_array_add (roots, (gpointer) fl_page_find (target->page, "c"));

  g_autoptr (GPtrArray) graphs =
      fl_layout_build (target->page, roots, &(FlLayoutOptions){ FL_SIDE_TOP + size % 4 }, TRUE);

  if (fl_layout_read_dot (graphs, bytes, NULL))
    {
      fl_layout_settle (graphs->pdata[0], TRUE);
      fl_layout_wrap_containers (graphs->pdata[0]);
      g_assert_true (
          fl_rect_holds (fl_layout_node (graphs->pdata[0], 0)->rect, fl_layout_node (graphs->pdata[0], 1)->rect));
    }
  return 0;
}
