#include "fl-shape.h"

#include <glib/gi18n.h>

#include "fl-outlines-private.h"

static const FlShape shapes[] = {
  { "process", NC_ ("shape", "Step"), FL_ROLE_STEP, 140, 60, fl_outline_rectangle, FL_SHAPE_RECTANGULAR, 4 },
  { "decision", NC_ ("shape", "Decision"), FL_ROLE_DECISION, 140, 80, fl_outline_diamond, FL_SHAPE_TIPPED },
  { "terminator", NC_ ("shape", "Start or End"), FL_ROLE_TERMINAL, 140, 40, fl_outline_pill },
  { "data", NC_ ("shape", "Input or Output"), FL_ROLE_DATA, 140, 60, fl_outline_parallelogram },
  { "ellipse", NC_ ("shape", "Ellipse"), FL_ROLE_TERMINAL, 120, 80, fl_outline_ellipse, FL_SHAPE_TIPPED },
  { "document", NC_ ("shape", "Document"), FL_ROLE_DATA, 140, 80, fl_outline_document },
  { "predefined-process", NC_ ("shape", "Predefined Process"), FL_ROLE_STEP, 140, 60, fl_outline_predefined_process,
    FL_SHAPE_RECTANGULAR },
  { "database", NC_ ("shape", "Database"), FL_ROLE_DATA, 100, 80, fl_outline_database },
  { "rounded", NC_ ("shape", "Rounded Box"), FL_ROLE_STEP, 140, 60, fl_outline_rectangle, FL_SHAPE_RECTANGULAR, 14 },
  { "multi-document", NC_ ("shape", "Documents"), FL_ROLE_DATA, 140, 80, fl_outline_documents },
  { "manual-input", NC_ ("shape", "Manual Input"), FL_ROLE_DATA, 140, 60, fl_outline_manual_input },
  { "manual-operation", NC_ ("shape", "Manual Operation"), FL_ROLE_STEP, 140, 60, fl_outline_manual_operation },
  { "preparation", NC_ ("shape", "Preparation"), FL_ROLE_STEP, 140, 60, fl_outline_hexagon },
  { "delay", NC_ ("shape", "Delay"), FL_ROLE_STEP, 140, 60, fl_outline_delay },
  { "display", NC_ ("shape", "Display"), FL_ROLE_DATA, 140, 60, fl_outline_display },
  { "stored-data", NC_ ("shape", "Stored Data"), FL_ROLE_DATA, 140, 60, fl_outline_stored_data },
  { "internal-storage", NC_ ("shape", "Internal Storage"), FL_ROLE_DATA, 120, 80, fl_outline_internal_storage,
    FL_SHAPE_RECTANGULAR },
  { "direct-access-storage", NC_ ("shape", "Direct Access Storage"), FL_ROLE_DATA, 140, 60, fl_outline_drum },
  { "sequential-access-storage", NC_ ("shape", "Sequential Access Storage"), FL_ROLE_DATA, 80, 80, fl_outline_reel,
    FL_SHAPE_TIPPED | FL_SHAPE_ROUND },
  { "card", NC_ ("shape", "Card"), FL_ROLE_DATA, 140, 60, fl_outline_card },
  { "paper-tape", NC_ ("shape", "Paper Tape"), FL_ROLE_DATA, 140, 80, fl_outline_tape },
  { "loop-limit", NC_ ("shape", "Loop Limit"), FL_ROLE_STEP, 140, 60, fl_outline_loop_limit },
  { "merge", NC_ ("shape", "Merge"), FL_ROLE_JUNCTION, 100, 80, fl_outline_merge, FL_SHAPE_TIPPED },
  { "extract", NC_ ("shape", "Extract"), FL_ROLE_JUNCTION, 100, 80, fl_outline_extract, FL_SHAPE_TIPPED },
  { "collate", NC_ ("shape", "Collate"), FL_ROLE_JUNCTION, 60, 60, fl_outline_collate, FL_SHAPE_CAPTIONED },
  { "sort", NC_ ("shape", "Sort"), FL_ROLE_JUNCTION, 80, 80, fl_outline_sort, FL_SHAPE_TIPPED | FL_SHAPE_CAPTIONED },
  { "or", NC_ ("shape", "Or"), FL_ROLE_JUNCTION, 40, 40, fl_outline_or, FL_SHAPE_TIPPED | FL_SHAPE_CAPTIONED },
  { "summing-junction", NC_ ("shape", "Summing Junction"), FL_ROLE_JUNCTION, 40, 40, fl_outline_summing_junction,
    FL_SHAPE_TIPPED | FL_SHAPE_CAPTIONED },
  { "on-page-connector", NC_ ("shape", "On-Page Connector"), FL_ROLE_JUNCTION, 40, 40, fl_outline_ellipse,
    FL_SHAPE_TIPPED | FL_SHAPE_ROUND },
  { "off-page-connector", NC_ ("shape", "Off-Page Connector"), FL_ROLE_JUNCTION, 60, 60, fl_outline_off_page },
  { "annotation", NC_ ("shape", "Annotation"), FL_ROLE_NOTE, 140, 60, fl_outline_annotation,
    FL_SHAPE_RECTANGULAR | FL_SHAPE_OPEN },
  { "note", NC_ ("shape", "Note"), FL_ROLE_NOTE, 140, 80, fl_outline_note },
  { "text", NC_ ("shape", "Text"), FL_ROLE_BARE, 120, 40, fl_outline_rectangle, FL_SHAPE_RECTANGULAR },
  { "double-circle", NC_ ("shape", "Double Circle"), FL_ROLE_TERMINAL, 60, 60, fl_outline_double_circle,
    FL_SHAPE_TIPPED | FL_SHAPE_ROUND },
  { "exclusive-gateway", NC_ ("shape", "Exclusive Gateway"), FL_ROLE_DECISION, 60, 60, fl_outline_exclusive_gateway,
    FL_SHAPE_TIPPED | FL_SHAPE_CAPTIONED },
  { "parallel-gateway", NC_ ("shape", "Parallel Gateway"), FL_ROLE_DECISION, 60, 60, fl_outline_parallel_gateway,
    FL_SHAPE_TIPPED | FL_SHAPE_CAPTIONED },
  { "inclusive-gateway", NC_ ("shape", "Inclusive Gateway"), FL_ROLE_DECISION, 60, 60, fl_outline_inclusive_gateway,
    FL_SHAPE_TIPPED | FL_SHAPE_CAPTIONED },
  { "flag", NC_ ("shape", "Flag"), FL_ROLE_STEP, 140, 60, fl_outline_flag },
  { "chevron", NC_ ("shape", "Chevron"), FL_ROLE_STEP, 140, 60, fl_outline_chevron },
  { "cloud", NC_ ("shape", "Cloud"), FL_ROLE_JUNCTION, 140, 80, fl_outline_cloud },
  { "actor", NC_ ("shape", "Person"), FL_ROLE_JUNCTION, 40, 60, fl_outline_actor,
    FL_SHAPE_RECTANGULAR | FL_SHAPE_CAPTIONED | FL_SHAPE_OPEN },
  { "multi-process", NC_ ("shape", "Several Steps"), FL_ROLE_STEP, 140, 60, fl_outline_processes, FL_SHAPE_UNLISTED },
  { "lined-process", NC_ ("shape", "Lined Step"), FL_ROLE_STEP, 140, 60, fl_outline_lined_process,
    FL_SHAPE_RECTANGULAR | FL_SHAPE_UNLISTED },
  { "divided-process", NC_ ("shape", "Divided Step"), FL_ROLE_STEP, 140, 60, fl_outline_divided_process,
    FL_SHAPE_RECTANGULAR | FL_SHAPE_UNLISTED },
  { "tagged-process", NC_ ("shape", "Tagged Step"), FL_ROLE_STEP, 140, 60, fl_outline_tagged_process,
    FL_SHAPE_RECTANGULAR | FL_SHAPE_UNLISTED },
  { "communication-link", NC_ ("shape", "Communication Link"), FL_ROLE_JUNCTION, 40, 60, fl_outline_bolt,
    FL_SHAPE_CAPTIONED | FL_SHAPE_UNLISTED },
  { "image", NC_ ("shape", "Image"), FL_ROLE_BARE, 80, 80, fl_outline_rectangle,
    FL_SHAPE_RECTANGULAR | FL_SHAPE_CAPTIONED | FL_SHAPE_UNLISTED },
  { "container", NC_ ("shape", "Container"), FL_ROLE_HOLDER, 320, 240, fl_outline_rectangle,
    FL_SHAPE_RECTANGULAR | FL_SHAPE_HOLDS | FL_SHAPE_TITLED, 6 },
  { "lane", NC_ ("shape", "Swimlane"), FL_ROLE_HOLDER, 800, 160, fl_outline_rectangle,
    FL_SHAPE_RECTANGULAR | FL_SHAPE_HOLDS | FL_SHAPE_TITLED },
  { "group", NC_ ("shape", "Group"), FL_ROLE_BARE, 140, 60, fl_outline_rectangle,
    FL_SHAPE_RECTANGULAR | FL_SHAPE_HOLDS | FL_SHAPE_UNLISTED },
  { "panel", NC_ ("shape", "Panel"), FL_ROLE_HOLDER, 320, 240, fl_outline_rectangle,
    FL_SHAPE_RECTANGULAR | FL_SHAPE_HOLDS | FL_SHAPE_UNLISTED },
  { "initial-state", NC_ ("shape", "Initial State"), FL_ROLE_TERMINAL, 30, 30, fl_outline_initial_state,
    FL_SHAPE_TIPPED | FL_SHAPE_CAPTIONED | FL_SHAPE_UNLISTED },
  { "final-state", NC_ ("shape", "Final State"), FL_ROLE_TERMINAL, 30, 30, fl_outline_final_state,
    FL_SHAPE_TIPPED | FL_SHAPE_CAPTIONED | FL_SHAPE_UNLISTED },
  { "lifeline", NC_ ("shape", "Lifeline"), FL_ROLE_STEP, 100, 300, fl_outline_lifeline,
    FL_SHAPE_HOLDS | FL_SHAPE_UNLISTED, 40 },
  { "block-arrow", NC_ ("shape", "Block Arrow"), FL_ROLE_STEP, 120, 60, fl_outline_block_arrow, FL_SHAPE_UNLISTED },
  { "callout", NC_ ("shape", "Callout"), FL_ROLE_NOTE, 120, 80, fl_outline_callout, FL_SHAPE_UNLISTED },
  { "cube", NC_ ("shape", "Cube"), FL_ROLE_STEP, 120, 80, fl_outline_cube, FL_SHAPE_UNLISTED },
  { "folder", NC_ ("shape", "Folder"), FL_ROLE_DATA, 120, 80, fl_outline_folder, FL_SHAPE_UNLISTED },
  { "message", NC_ ("shape", "Message"), FL_ROLE_DATA, 60, 40, fl_outline_message,
    FL_SHAPE_RECTANGULAR | FL_SHAPE_CAPTIONED | FL_SHAPE_UNLISTED },
  { "open-store", NC_ ("shape", "Data Store"), FL_ROLE_DATA, 120, 40, fl_outline_open_store,
    FL_SHAPE_RECTANGULAR | FL_SHAPE_OPEN | FL_SHAPE_UNLISTED },
  { "rule", NC_ ("shape", "Rule"), FL_ROLE_JUNCTION, 160, 10, fl_outline_rule,
    FL_SHAPE_RECTANGULAR | FL_SHAPE_OPEN | FL_SHAPE_UNLISTED },
};

const FlShape *
fl_shapes (guint *n_shapes)
{
  *n_shapes = G_N_ELEMENTS (shapes);
  return shapes;
}

const FlShape *
fl_shape_find (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    if (fl_shape_is (&shapes[i], name))
      return &shapes[i];
  return NULL;
}

const char *
fl_shape_get_title (const FlShape *shape)
{
  return g_dpgettext2 (NULL, "shape", shape->title);
}

gboolean
fl_shape_is (const FlShape *shape, const char *name)
{
  return g_str_equal (shape->name, name);
}

void
fl_shape_build (const FlShape *shape, FlRect bounds, double radius, FlFigure *figure)
{
  fl_figure_clear (figure);
  figure->inner = bounds;
  shape->build (figure, bounds, radius);
}

void
fl_figure_clear (FlFigure *figure)
{
  fl_path_clear (&figure->outline);
  fl_path_clear (&figure->details);
}
