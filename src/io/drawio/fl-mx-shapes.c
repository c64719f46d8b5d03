/* draw.io's shapes and ours. */
#include <string.h>

#include "fl-mx-look.h"

#define FLOWCHART "mxgraph.flowchart."
#define BPMN "mxgraph.bpmn."
/* Names our shape where several of ours are one of draw.io's. */
#define OWN_SHAPE_KEY "flowlineShape"

typedef struct
{
  const char *theirs; /* a star stands for any word */
  const char *ours;
  const char *style; /* what we write for our shape; one row for each has it */
  guint turns;       /* quarter turns, clockwise, from ours to theirs */
} Row;

static const Row rows[] = {
  { "", "process", "" },
  { "", "rounded", "" },
  { "", "panel", "container=1;collapsible=0" },
  { "", "text", "text" },
  { "", "group", "group" },
  { "none", "process" },
  { "rect", "process" },
  { "rectangle", "process" },
  { "label", "process" },
  { "ext", "process" },
  { "plus", "process" },
  { "partialRectangle", "process" },
  { "transparent", "text" },
  { "mxgraph.basic.rect", "process" },
  { FLOWCHART "process", "process" },
  { "umlState", "process" },
  { BPMN "task", "rounded" },
  { BPMN "task2", "rounded" },
  { "partialRectangle", "open-store", "shape=partialRectangle;left=0;right=0" },
  { "mxgraph.dfd.dataStoreID", "open-store" },
  { "mxgraph.ios7ui.horLines", "open-store" },
  { "rhombus", "decision", "rhombus" },
  { FLOWCHART "decision", "decision" },
  { BPMN "gateway", "decision" },
  { BPMN "gateway2", "decision" },
  { BPMN "gateway_complex", "decision" },
  { BPMN "gateway_xor_(event)", "decision" },
  { FLOWCHART "terminator", "terminator", "shape=" FLOWCHART "terminator" },
  { "mxgraph.dfd.start", "terminator" },
  { "parallelogram", "data", "shape=parallelogram;perimeter=parallelogramPerimeter;fixedSize=1" },
  { FLOWCHART "data", "data" },
  { "ellipse", "ellipse", "ellipse" },
  { "ellipse", "on-page-connector", "ellipse;aspect=fixed" },
  { FLOWCHART "start_1", "ellipse" },
  { FLOWCHART "start_2", "ellipse" },
  { FLOWCHART "on-page_reference", "on-page-connector" },
  { BPMN "event", "ellipse" },
  { BPMN "shape", "ellipse" },
  { BPMN "*_start", "ellipse" },
  { BPMN "*_end", "ellipse" },
  { "doubleEllipse", "double-circle", "ellipse;shape=doubleEllipse" },
  { BPMN "*_intermediate", "double-circle" },
  { "startState", "initial-state", "ellipse;shape=startState" },
  { "endState", "final-state", "ellipse;shape=endState" },
  { "mxgraph.sysml.actFinal", "final-state" },
  { BPMN "terminate", "final-state" },
  { "document", "document", "shape=document;boundedLbl=1;size=0.18" },
  { FLOWCHART "document", "document" },
  { FLOWCHART "document2", "document" },
  { FLOWCHART "multi-document", "multi-document", "shape=" FLOWCHART "multi-document" },
  { "process", "predefined-process", "shape=process;backgroundOutline=1" },
  { "process2", "predefined-process" },
  { FLOWCHART "predefined_process", "predefined-process" },
  { "cylinder3", "database", "shape=cylinder3;boundedLbl=1;backgroundOutline=1;size=10" },
  { "cylinder", "database" },
  { "cylinder2", "database" },
  { "datastore", "database" },
  { FLOWCHART "database", "database" },
  { "manualInput", "manual-input", "shape=manualInput;size=18" },
  { FLOWCHART "manual_input", "manual-input" },
  { "trapezoid", "manual-operation", "shape=trapezoid;perimeter=trapezoidPerimeter;fixedSize=1", 2 },
  { FLOWCHART "manual_operation", "manual-operation" },
  { "hexagon", "preparation", "shape=hexagon;perimeter=hexagonPerimeter2;fixedSize=1" },
  { FLOWCHART "preparation", "preparation" },
  { "delay", "delay", "shape=delay" },
  { FLOWCHART "delay", "delay" },
  { "or", "delay" },
  { "display", "display", "shape=display" },
  { FLOWCHART "display", "display" },
  { "dataStorage", "stored-data", "shape=dataStorage;fixedSize=1;size=14" },
  { FLOWCHART "stored_data", "stored-data" },
  { "xor", "stored-data", NULL, 2 },
  { "internalStorage", "internal-storage", "shape=internalStorage;backgroundOutline=1;dx=12;dy=12" },
  { FLOWCHART "internal_storage", "internal-storage" },
  { FLOWCHART "direct_data", "direct-access-storage", "shape=" FLOWCHART "direct_data" },
  { "tapeData", "sequential-access-storage", "shape=tapeData;perimeter=ellipsePerimeter" },
  { FLOWCHART "sequential_data", "sequential-access-storage" },
  { "card", "card", "shape=card;size=16" },
  { FLOWCHART "card", "card" },
  { "tape", "paper-tape", "shape=tape;size=0.18" },
  { FLOWCHART "paper_tape", "paper-tape" },
  { "loopLimit", "loop-limit", "shape=loopLimit;size=16" },
  { FLOWCHART "loop_limit", "loop-limit" },
  { FLOWCHART "merge_or_storage", "merge", "shape=" FLOWCHART "merge_or_storage" },
  { FLOWCHART "extract_or_measurement", "extract", "shape=" FLOWCHART "extract_or_measurement" },
  { "triangle", "extract", NULL, 1 },
  { "mxgraph.basic.acute_triangle", "extract" },
  { "collate", "collate", "shape=collate" },
  { FLOWCHART "collate", "collate" },
  { "sortShape", "sort", "shape=sortShape;perimeter=rhombusPerimeter" },
  { FLOWCHART "sort", "sort" },
  { "orEllipse", "or", "shape=orEllipse;perimeter=ellipsePerimeter" },
  { FLOWCHART "summing_function", "or" },
  { "sumEllipse", "summing-junction", "shape=sumEllipse;perimeter=ellipsePerimeter" },
  { FLOWCHART "or", "summing-junction" },
  { "mxgraph.sysml.flowFinal", "summing-junction" },
  { "offPageConnector", "off-page-connector", "shape=offPageConnector" },
  { FLOWCHART "off-page_reference", "off-page-connector" },
  { FLOWCHART "annotation_1", "annotation", "shape=" FLOWCHART "annotation_1" },
  { FLOWCHART "annotation_2", "annotation" },
  { "curlyBracket", "annotation" },
  { "note", "note", "shape=note;backgroundOutline=1;size=16" },
  { "note2", "note" },
  { BPMN "data", "note" },
  { BPMN "data2", "note" },
  { BPMN "gateway2", "exclusive-gateway",
    "shape=" BPMN "gateway2;perimeter=rhombusPerimeter;outline=none;symbol=none;gwType=exclusive" },
  { BPMN "gateway_xor_(data)", "exclusive-gateway" },
  { BPMN "gateway2", "parallel-gateway",
    "shape=" BPMN "gateway2;perimeter=rhombusPerimeter;outline=none;symbol=none;gwType=parallel" },
  { BPMN "gateway_and", "parallel-gateway" },
  { BPMN "gateway2", "inclusive-gateway",
    "shape=" BPMN "gateway2;perimeter=rhombusPerimeter;outline=end;symbol=general" },
  { BPMN "gateway_or", "inclusive-gateway" },
  { "mxgraph.sysml.accEvent", "flag", "shape=mxgraph.sysml.accEvent" },
  { "mxgraph.sysml.sendSigAct", "off-page-connector", NULL, 3 },
  { "step", "chevron", "shape=step;perimeter=stepPerimeter;fixedSize=1" },
  { "mxgraph.infographic.ribbonSimple", "chevron" },
  { "cloud", "cloud", "ellipse;shape=cloud" },
  { "umlActor", "actor", "shape=umlActor" },
  { "actor", "actor" },
  { "image", "image", "shape=image;imageAspect=0" },
  { "swimlane", "container", "swimlane;collapsible=0" },
  { "swimlane", "lane", "swimlane;collapsible=0" },
  { BPMN "swimlane", "container" },
  { "table", "container" },
  { "tableRow", "container" },
  { "umlFrame", "container" },
  { "umlLifeline", "lifeline", "shape=umlLifeline;perimeter=lifelinePerimeter;container=1;collapsible=0" },
  { "singleArrow", "block-arrow", "shape=singleArrow;arrowWidth=0.5" },
  { "mxgraph.arrows2.arrow", "block-arrow" },
  { FLOWCHART "transfer", "block-arrow" },
  { "callout", "callout", "shape=callout;perimeter=calloutPerimeter" },
  { "cube", "cube", "shape=cube;size=14;boundedLbl=1" },
  { "folder", "folder", "shape=folder;tabPosition=left;tabHeight=16;boundedLbl=1" },
  { "message", "message", "shape=message" },
  { "line", "rule", "line" },
  { "waypoint", "initial-state" },
};

static const char *const directions[] = { "east", "south", "west", "north" };

static const Row *
row_for (const FlMxStyle *mx)
{
  const char *name = fl_mx_style_get (mx, "shape", "");

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (g_str_equal (rows[i].theirs, name)
        || (strchr (rows[i].theirs, '*') && g_pattern_match_simple (rows[i].theirs, name)))
      return &rows[i];
  return NULL;
}

/* One stencil draws all of BPMN's events and gateways. */
static const char *
bpmn_variant (const FlMxStyle *mx)
{
  static const char *const single_rings[] = { "", "none", "standard", "eventInt", "eventNonint", "end", NULL };
  const char *outline = fl_mx_style_get (mx, "outline", "");

  if (fl_mx_style_is (mx, "shape", BPMN "gateway2") || fl_mx_style_is (mx, "background", "gateway"))
    {
      if (fl_mx_style_is (mx, "gwType", "exclusive") || fl_mx_style_is (mx, "symbol", "exclusiveGw"))
        return "exclusive-gateway";
      if (fl_mx_style_is (mx, "gwType", "parallel") || fl_mx_style_is (mx, "symbol", "parallelGw"))
        return "parallel-gateway";
      return *outline && !g_str_equal (outline, "none") ? "inclusive-gateway" : "decision";
    }
  if (fl_mx_style_is (mx, "symbol", "terminate"))
    return "final-state";
  return g_strv_contains (single_rings, outline) ? "ellipse" : "double-circle";
}

static const char *
rectangle_variant (const FlMxStyle *mx, const char *plain, gboolean holds)
{
  gboolean unpainted =
      !fl_mx_style_color (mx, "fillColor", FL_COLOR_WHITE) && !fl_mx_style_color (mx, "strokeColor", FL_COLOR_BLACK);

  if (unpainted && fl_mx_style_has_name (mx, "group"))
    return "group";
  if (holds)
    return "panel";
  if (unpainted || fl_mx_style_has_name (mx, "text") || fl_mx_style_has_name (mx, "edgeLabel"))
    return "text";
  if (fl_mx_style_is (mx, "shape", "partialRectangle") && fl_mx_style_is (mx, "left", "0")
      && fl_mx_style_is (mx, "right", "0") && !fl_mx_style_is (mx, "top", "0") && !fl_mx_style_is (mx, "bottom", "0"))
    return "open-store";
  return fl_mx_style_flag (mx, "rounded") ? "rounded" : plain;
}

static double
title_size (const FlMxStyle *mx)
{
  return fl_mx_style_is (mx, "shape", "umlFrame")
             ? fl_mx_style_number (mx, "height", 30)
             : fl_mx_style_number (mx, "startSize", fl_mx_style_is (mx, "shape", "tableRow") ? 0 : 40);
}

static const char *
variant (const FlMxStyle *mx, const Row *row, gboolean holds)
{
  const char *name = row ? row->ours : "process";

  if (row
      && (g_str_equal (row->theirs, BPMN "event") || g_str_equal (row->theirs, BPMN "shape")
          || g_str_equal (row->theirs, BPMN "gateway2")))
    return bpmn_variant (mx);
  if (g_str_equal (name, "container"))
    return title_size (mx) <= 0 ? "panel" : fl_mx_style_is (mx, "horizontal", "0") ? "lane" : name;
  if (!row)
    return holds ? "panel" : name;
  return g_str_equal (name, "process") || g_str_equal (name, "rounded") ? rectangle_variant (mx, name, holds) : name;
}

static const Row *
row_to_write (const FlShape *shape)
{
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (rows[i].style && fl_shape_is (shape, rows[i].ours))
      return &rows[i];
  return &rows[0];
}

gboolean
fl_mx_shape_read (const FlMxStyle *mx, gboolean holds, FlBox *box)
{
  const Row *row = row_for (mx);
  const FlShape *own = fl_shape_find (fl_mx_style_get (mx, OWN_SHAPE_KEY, ""));
  guint turns = row ? row->turns : 0;

  box->shape = fl_shape_find (variant (mx, row, holds || fl_mx_style_flag (mx, "container")));
  if (own && row && g_str_equal (row_to_write (own)->theirs, row->theirs) && (!holds || (own->flags & FL_SHAPE_HOLDS)))
    box->shape = own;
  box->rotation = fmod (fl_mx_style_number (mx, "rotation", 0), 360);
  box->flip_x = fl_mx_style_flag (mx, "flipH");
  box->flip_y = fl_mx_style_flag (mx, "flipV");
  if (box->shape->flags & FL_SHAPE_TITLED)
    {
      box->title_side = fl_mx_style_is (mx, "horizontal", "0") ? FL_SIDE_LEFT : FL_SIDE_AUTO;
      box->title_size = MAX (title_size (mx), 0);
      return TRUE;
    }
  for (guint i = 0; i < G_N_ELEMENTS (directions); i++)
    turns += fl_mx_style_is (mx, "direction", directions[i]) ? i : 0;
  box->sideways = turns % 2;
  box->flip_x ^= turns % 4 >= 2;
  box->flip_y ^= turns % 4 >= 2;
  return row != NULL;
}

static void
write_orientation (FlMxStyle *mx, const FlBox *box, const FlBox *given)
{
  const Row *row = row_for (mx);

  if (box->rotation != given->rotation)
    fl_mx_style_set_number (mx, "rotation", box->rotation);
  if (box->sideways == given->sideways && box->flip_x == given->flip_x && box->flip_y == given->flip_y)
    return;

  guint turns = (4 + box->sideways - (row ? row->turns : 0)) % 4;

  fl_mx_style_set (mx, "direction", turns ? directions[turns] : NULL);
  fl_mx_style_set (mx, "flipH", box->flip_x ? "1" : NULL);
  fl_mx_style_set (mx, "flipV", box->flip_y ? "1" : NULL);
}

FlMxStyle *
fl_mx_shape_write (const FlItem *item)
{
  const FlBox *box = &item->box;
  gboolean holds = fl_item_shape_has (item, FL_SHAPE_HOLDS);
  FlMxStyle *mx = fl_mx_style_parse (item->drawio_style);
  FlBox given = { 0 };

  fl_mx_shape_read (mx, holds, &given);
  if (!item->drawio_style || given.shape != box->shape)
    {
      fl_mx_style_free (mx);
      mx = fl_mx_style_parse (row_to_write (box->shape)->style);
      given = (FlBox){ 0 };
      fl_mx_shape_read (mx, holds, &given);
    }
  if (fl_item_shape_has (item, FL_SHAPE_TITLED))
    {
      FlRect title = fl_box_title (item);

      if (box->title_size != given.title_size)
        fl_mx_style_set_number (mx, fl_mx_style_is (mx, "shape", "umlFrame") ? "height" : "startSize",
                                box->title_side == FL_SIDE_LEFT ? title.width : title.height);
      if ((box->title_side == FL_SIDE_LEFT) != (given.title_side == FL_SIDE_LEFT))
        fl_mx_style_set_number (mx, "horizontal", box->title_side != FL_SIDE_LEFT);
    }
  write_orientation (mx, box, &given);
  return mx;
}

void
fl_mx_shape_name (FlMxStyle *mx, const FlItem *item)
{
  FlBox given = { 0 };

  fl_mx_shape_read (mx, fl_item_shape_has (item, FL_SHAPE_HOLDS), &given);
  if (given.shape != item->box.shape)
    fl_mx_style_set (mx, OWN_SHAPE_KEY, item->box.shape->name);
}

gboolean
fl_mx_shape_has_marker (const FlMxStyle *mx)
{
  static const char *const drawn[] = { "none",       "general",     "abstract",   "terminate",
                                       "terminate2", "exclusiveGw", "parallelGw", NULL };
  const Row *row = row_for (mx);

  return (row && strchr (row->theirs, '*') && !strstr (fl_mx_style_get (mx, "shape", ""), "general_"))
         || !g_strv_contains (drawn, fl_mx_style_get (mx, "symbol", "none"))
         || !g_strv_contains (drawn, fl_mx_style_get (mx, "taskMarker", "none"));
}
