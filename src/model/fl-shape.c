#include "fl-shape.h"

#include <glib/gi18n.h>

#include "fl-outlines-private.h"

static const FlShape shapes[] = {
  { "process", N_ ("Step"), FL_ROLE_STEP, 140, 60, fl_outline_rectangle, FL_SHAPE_RECTANGULAR, 4 },
  { "decision", N_ ("Decision"), FL_ROLE_DECISION, 140, 80, fl_outline_diamond, FL_SHAPE_TIPPED },
  { "terminator", N_ ("Start or End"), FL_ROLE_TERMINAL, 140, 40, fl_outline_pill },
  { "data", N_ ("Input or Output"), FL_ROLE_DATA, 140, 60, fl_outline_parallelogram },
  { "ellipse", N_ ("Ellipse"), FL_ROLE_TERMINAL, 120, 80, fl_outline_ellipse, FL_SHAPE_TIPPED },
  { "document", N_ ("Document"), FL_ROLE_DATA, 140, 80, fl_outline_document },
  { "predefined-process", N_ ("Predefined Process"), FL_ROLE_STEP, 140, 60, fl_outline_predefined_process,
    FL_SHAPE_RECTANGULAR },
  { "database", N_ ("Database"), FL_ROLE_DATA, 100, 80, fl_outline_database },
  { "rounded", N_ ("Rounded Box"), FL_ROLE_STEP, 140, 60, fl_outline_rectangle, FL_SHAPE_RECTANGULAR, 14 },
  { "multi-document", N_ ("Documents"), FL_ROLE_DATA, 140, 80, fl_outline_documents },
  { "manual-input", N_ ("Manual Input"), FL_ROLE_DATA, 140, 60, fl_outline_manual_input },
  { "manual-operation", N_ ("Manual Operation"), FL_ROLE_STEP, 140, 60, fl_outline_manual_operation },
  { "preparation", N_ ("Preparation"), FL_ROLE_STEP, 140, 60, fl_outline_hexagon },
  { "delay", N_ ("Delay"), FL_ROLE_STEP, 140, 60, fl_outline_delay },
  { "display", N_ ("Display"), FL_ROLE_DATA, 140, 60, fl_outline_display },
  { "stored-data", N_ ("Stored Data"), FL_ROLE_DATA, 140, 60, fl_outline_stored_data },
  { "internal-storage", N_ ("Internal Storage"), FL_ROLE_DATA, 120, 80, fl_outline_internal_storage,
    FL_SHAPE_RECTANGULAR },
  { "direct-access-storage", N_ ("Direct Access Storage"), FL_ROLE_DATA, 140, 60, fl_outline_drum },
  { "sequential-access-storage", N_ ("Sequential Access Storage"), FL_ROLE_DATA, 80, 80, fl_outline_reel,
    FL_SHAPE_TIPPED | FL_SHAPE_ROUND },
  { "card", N_ ("Card"), FL_ROLE_DATA, 140, 60, fl_outline_card },
  { "paper-tape", N_ ("Paper Tape"), FL_ROLE_DATA, 140, 80, fl_outline_tape },
  { "loop-limit", N_ ("Loop Limit"), FL_ROLE_STEP, 140, 60, fl_outline_loop_limit },
  { "merge", N_ ("Merge"), FL_ROLE_JUNCTION, 100, 80, fl_outline_merge, FL_SHAPE_TIPPED },
  { "extract", N_ ("Extract"), FL_ROLE_JUNCTION, 100, 80, fl_outline_extract, FL_SHAPE_TIPPED },
  { "collate", N_ ("Collate"), FL_ROLE_JUNCTION, 60, 60, fl_outline_collate, FL_SHAPE_CAPTIONED },
  { "sort", N_ ("Sort"), FL_ROLE_JUNCTION, 80, 80, fl_outline_sort, FL_SHAPE_TIPPED | FL_SHAPE_CAPTIONED },
  { "or", N_ ("Or"), FL_ROLE_JUNCTION, 40, 40, fl_outline_or, FL_SHAPE_TIPPED | FL_SHAPE_CAPTIONED },
  { "summing-junction", N_ ("Summing Junction"), FL_ROLE_JUNCTION, 40, 40, fl_outline_summing_junction,
    FL_SHAPE_TIPPED | FL_SHAPE_CAPTIONED },
  { "on-page-connector", N_ ("On-Page Connector"), FL_ROLE_JUNCTION, 40, 40, fl_outline_ellipse,
    FL_SHAPE_TIPPED | FL_SHAPE_ROUND },
  { "off-page-connector", N_ ("Off-Page Connector"), FL_ROLE_JUNCTION, 60, 60, fl_outline_off_page },
  { "annotation", N_ ("Annotation"), FL_ROLE_NOTE, 140, 60, fl_outline_annotation,
    FL_SHAPE_RECTANGULAR | FL_SHAPE_OPEN },
  { "note", N_ ("Note"), FL_ROLE_NOTE, 140, 80, fl_outline_note },
  { "text", N_ ("Text"), FL_ROLE_BARE, 120, 40, fl_outline_rectangle, FL_SHAPE_RECTANGULAR },
  { "double-circle", N_ ("Double Circle"), FL_ROLE_TERMINAL, 60, 60, fl_outline_double_circle,
    FL_SHAPE_TIPPED | FL_SHAPE_ROUND },
  { "exclusive-gateway", N_ ("Exclusive Gateway"), FL_ROLE_DECISION, 60, 60, fl_outline_exclusive_gateway,
    FL_SHAPE_TIPPED | FL_SHAPE_CAPTIONED },
  { "parallel-gateway", N_ ("Parallel Gateway"), FL_ROLE_DECISION, 60, 60, fl_outline_parallel_gateway,
    FL_SHAPE_TIPPED | FL_SHAPE_CAPTIONED },
  { "inclusive-gateway", N_ ("Inclusive Gateway"), FL_ROLE_DECISION, 60, 60, fl_outline_inclusive_gateway,
    FL_SHAPE_TIPPED | FL_SHAPE_CAPTIONED },
  { "flag", N_ ("Flag"), FL_ROLE_STEP, 140, 60, fl_outline_flag },
  { "chevron", N_ ("Chevron"), FL_ROLE_STEP, 140, 60, fl_outline_chevron },
  { "cloud", N_ ("Cloud"), FL_ROLE_JUNCTION, 140, 80, fl_outline_cloud },
  { "actor", N_ ("Person"), FL_ROLE_JUNCTION, 40, 60, fl_outline_actor,
    FL_SHAPE_RECTANGULAR | FL_SHAPE_CAPTIONED | FL_SHAPE_OPEN },
  { "multi-process", N_ ("Several Steps"), FL_ROLE_STEP, 140, 60, fl_outline_processes, FL_SHAPE_UNLISTED },
  { "lined-process", N_ ("Lined Step"), FL_ROLE_STEP, 140, 60, fl_outline_lined_process,
    FL_SHAPE_RECTANGULAR | FL_SHAPE_UNLISTED },
  { "divided-process", N_ ("Divided Step"), FL_ROLE_STEP, 140, 60, fl_outline_divided_process,
    FL_SHAPE_RECTANGULAR | FL_SHAPE_UNLISTED },
  { "tagged-process", N_ ("Tagged Step"), FL_ROLE_STEP, 140, 60, fl_outline_tagged_process,
    FL_SHAPE_RECTANGULAR | FL_SHAPE_UNLISTED },
  { "communication-link", N_ ("Communication Link"), FL_ROLE_JUNCTION, 40, 60, fl_outline_bolt,
    FL_SHAPE_CAPTIONED | FL_SHAPE_UNLISTED },
  { "image", N_ ("Image"), FL_ROLE_BARE, 80, 80, fl_outline_rectangle,
    FL_SHAPE_RECTANGULAR | FL_SHAPE_CAPTIONED | FL_SHAPE_UNLISTED },
  { "container", N_ ("Container"), FL_ROLE_HOLDER, 320, 240, fl_outline_rectangle,
    FL_SHAPE_RECTANGULAR | FL_SHAPE_HOLDS | FL_SHAPE_TITLED, 6 },
  { "lane", N_ ("Swimlane"), FL_ROLE_HOLDER, 800, 160, fl_outline_rectangle,
    FL_SHAPE_RECTANGULAR | FL_SHAPE_HOLDS | FL_SHAPE_TITLED },
  { "group", N_ ("Group"), FL_ROLE_BARE, 140, 60, fl_outline_rectangle,
    FL_SHAPE_RECTANGULAR | FL_SHAPE_HOLDS | FL_SHAPE_UNLISTED },
  { "panel", N_ ("Panel"), FL_ROLE_HOLDER, 320, 240, fl_outline_rectangle,
    FL_SHAPE_RECTANGULAR | FL_SHAPE_HOLDS | FL_SHAPE_UNLISTED },
  { "initial-state", N_ ("Initial State"), FL_ROLE_TERMINAL, 30, 30, fl_outline_initial_state,
    FL_SHAPE_TIPPED | FL_SHAPE_CAPTIONED | FL_SHAPE_UNLISTED },
  { "final-state", N_ ("Final State"), FL_ROLE_TERMINAL, 30, 30, fl_outline_final_state,
    FL_SHAPE_TIPPED | FL_SHAPE_CAPTIONED | FL_SHAPE_UNLISTED },
  { "lifeline", N_ ("Lifeline"), FL_ROLE_STEP, 100, 300, fl_outline_lifeline, FL_SHAPE_HOLDS | FL_SHAPE_UNLISTED, 40 },
  { "block-arrow", N_ ("Block Arrow"), FL_ROLE_STEP, 120, 60, fl_outline_block_arrow, FL_SHAPE_UNLISTED },
  { "callout", N_ ("Callout"), FL_ROLE_NOTE, 120, 80, fl_outline_callout, FL_SHAPE_UNLISTED },
  { "cube", N_ ("Cube"), FL_ROLE_STEP, 120, 80, fl_outline_cube, FL_SHAPE_UNLISTED },
  { "folder", N_ ("Folder"), FL_ROLE_DATA, 120, 80, fl_outline_folder, FL_SHAPE_UNLISTED },
  { "message", N_ ("Message"), FL_ROLE_DATA, 60, 40, fl_outline_message,
    FL_SHAPE_RECTANGULAR | FL_SHAPE_CAPTIONED | FL_SHAPE_UNLISTED },
  { "open-store", N_ ("Data Store"), FL_ROLE_DATA, 120, 40, fl_outline_open_store,
    FL_SHAPE_RECTANGULAR | FL_SHAPE_OPEN | FL_SHAPE_UNLISTED },
  { "rule", N_ ("Rule"), FL_ROLE_JUNCTION, 160, 10, fl_outline_rule,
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
