/* Mermaid's shapes and ours. */
#include "fl-mermaid-private.h"

#define DOT (FL_MERMAID_MARK | FL_MERMAID_CIRCLE)

/* Writing takes the first row that fits. */
static const FlMermaidShape shapes[] = {
  { " rect proc process rectangle square ", "process", 0, "[", "]" },
  { " rounded event ", "rounded", 0, "(", ")" },
  { " stadium terminal pill ", "terminator", 0, "([", "])" },
  { " fr-rect subprocess subproc framed-rectangle subroutine ", "predefined-process", 0, "[[", "]]" },
  { " cyl db database cylinder ", "database", 0, "[(", ")]" },
  { " circle circ ", "ellipse", FL_MERMAID_CIRCLE, "((", "))" },
  { " ellipse ", "ellipse", 0, "(-", "-)" },
  { " dbl-circ double-circle doublecircle ", "double-circle", 0, "(((", ")))" },
  { " diam decision diamond question ", "decision", 0, "{", "}" },
  { " hex hexagon prepare ", "preparation", 0, "{{", "}}" },
  { " lean-r lean-right in-out ", "data", 0, "[/", "/]" },
  { " lean-l lean-left out-in ", "data", FL_MERMAID_FLIP_X, "[\\", "\\]" },
  { " trap-t manual trapezoid-top inv-trapezoid ", "manual-operation", 0, "[\\", "/]" },
  { " trap-b priority trapezoid-bottom trapezoid ", "manual-operation", FL_MERMAID_FLIP_Y, "[/", "\\]" },
  { " odd ", "flag", 0, ">", "]" },
  { " text ", "text" },
  { " cloud ", "cloud" },
  { " notch-rect card notched-rectangle ", "card" },
  { " hourglass collate ", "collate", FL_MERMAID_MARK },
  { " brace comment brace-l ", "annotation" },
  { " brace-r ", "annotation", FL_MERMAID_FLIP_X },
  { " doc document ", "document" },
  { " docs documents st-doc stacked-document ", "multi-document" },
  { " delay half-rounded-rectangle ", "delay" },
  { " h-cyl das horizontal-cylinder ", "direct-access-storage" },
  { " curv-trap curved-trapezoid display ", "display" },
  { " tri extract triangle ", "extract" },
  { " flip-tri manual-file flipped-triangle ", "merge" },
  { " win-pane internal-storage window-pane ", "internal-storage" },
  { " notch-pent loop-limit notched-pentagon ", "loop-limit" },
  { " sl-rect manual-input sloped-rectangle ", "manual-input" },
  { " bow-rect stored-data bow-tie-rectangle ", "stored-data" },
  { " cross-circ summary crossed-circle ", "summing-junction", FL_MERMAID_MARK },
  { " flag paper-tape ", "paper-tape" },
  { " st-rect procs processes stacked-rectangle ", "multi-process" },
  { " lin-rect lined-rectangle lined-process lin-proc shaded-process ", "lined-process" },
  { " div-rect div-proc divided-rectangle divided-process ", "divided-process" },
  { " tag-rect tagged-rectangle tag-proc tagged-process ", "tagged-process" },
  { " bolt com-link lightning-bolt ", "communication-link", FL_MERMAID_MARK },
  { " sm-circ start small-circle ", "on-page-connector", DOT },
  { " f-circ junction filled-circle ", "on-page-connector", DOT | FL_MERMAID_SOLID },
  { " fr-circ stop framed-circle ", "double-circle", DOT },
  { " fork join ", "process", FL_MERMAID_MARK | FL_MERMAID_SOLID | FL_MERMAID_BAR },
  { " person ", "actor", FL_MERMAID_INEXACT },
  { " braces ", "annotation", FL_MERMAID_INEXACT },
  { " bang ", "cloud", FL_MERMAID_INEXACT },
  { " lin-cyl disk lined-cylinder bucket ", "database", FL_MERMAID_INEXACT },
  { " datastore data-store ", "stored-data", FL_MERMAID_INEXACT },
  { " lin-doc lined-document tag-doc tagged-document ", "document", FL_MERMAID_INEXACT },
  { " folder directory ", "card", FL_MERMAID_INEXACT },
  { " console browser ", "divided-process", FL_MERMAID_INEXACT },
};

const FlMermaidShape *
fl_mermaid_shape_named (const char *name)
{
  g_autofree char *word = g_strconcat (" ", name, " ", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    if (strstr (shapes[i].names, word))
      return &shapes[i];
  return NULL;
}

const FlMermaidShape *
fl_mermaid_shape_bracketed (const char *text, gsize length)
{
  const FlMermaidShape *best = NULL;

  for (const FlMermaidShape *shape = shapes; shape->open; shape++)
    {
      gsize size = strlen (shape->open);

      if (length >= 2 * size && memcmp (text, shape->open, size) == 0
          && memcmp (text + length - size, shape->close, size) == 0 && (!best || size > strlen (best->open)))
        best = shape;
    }
  return best;
}

const FlMermaidShape *
fl_mermaid_shape_for (const FlBox *box)
{
  const FlMermaidShape *best = NULL;
  FlMermaidShapeFlags flips = (box->flip_x ? FL_MERMAID_FLIP_X : 0) | (box->flip_y ? FL_MERMAID_FLIP_Y : 0);

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    if (fl_shape_is (box->shape, shapes[i].shape) && !(shapes[i].flags & FL_MERMAID_INEXACT)
        && (!best || (shapes[i].flags & flips)))
      best = &shapes[i];
  return best;
}
