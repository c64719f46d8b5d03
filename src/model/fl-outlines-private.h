#pragma once

#include "fl-shape.h"

#define POINTS(...) \
  ((FlPolyline){ (const FlPoint[]){ __VA_ARGS__ }, G_N_ELEMENTS (((const FlPoint[]){ __VA_ARGS__ })) })

/* The point at these fractions of the width and the height. */
static inline FlPoint
at (FlRect r, double across, double down)
{
  return (FlPoint){ r.x + r.width * across, r.y + r.height * down };
}

static inline FlRect
part (FlRect r, double left, double top, double right, double bottom)
{
  return fl_rect_between (at (r, left, top), at (r, right, bottom));
}

/* @pixels as a fraction of @length, and at most @most. */
static inline double
fraction_of (double length, double pixels, double most)
{
  return pixels < length * most ? pixels / length : most;
}

static inline void
stroke (FlPath *path, FlPolyline line)
{
  for (guint i = 0; i < line.n_points; i++)
    (i == 0 ? fl_path_move : fl_path_line) (path, line.points[i]);
}

FlFigureFunc fl_outline_actor;
FlFigureFunc fl_outline_annotation;
FlFigureFunc fl_outline_bolt;
FlFigureFunc fl_outline_card;
FlFigureFunc fl_outline_chevron;
FlFigureFunc fl_outline_cloud;
FlFigureFunc fl_outline_collate;
FlFigureFunc fl_outline_database;
FlFigureFunc fl_outline_delay;
FlFigureFunc fl_outline_diamond;
FlFigureFunc fl_outline_display;
FlFigureFunc fl_outline_divided_process;
FlFigureFunc fl_outline_document;
FlFigureFunc fl_outline_documents;
FlFigureFunc fl_outline_double_circle;
FlFigureFunc fl_outline_drum;
FlFigureFunc fl_outline_ellipse;
FlFigureFunc fl_outline_exclusive_gateway;
FlFigureFunc fl_outline_extract;
FlFigureFunc fl_outline_flag;
FlFigureFunc fl_outline_hexagon;
FlFigureFunc fl_outline_inclusive_gateway;
FlFigureFunc fl_outline_internal_storage;
FlFigureFunc fl_outline_lined_process;
FlFigureFunc fl_outline_loop_limit;
FlFigureFunc fl_outline_manual_input;
FlFigureFunc fl_outline_manual_operation;
FlFigureFunc fl_outline_merge;
FlFigureFunc fl_outline_note;
FlFigureFunc fl_outline_off_page;
FlFigureFunc fl_outline_or;
FlFigureFunc fl_outline_parallel_gateway;
FlFigureFunc fl_outline_parallelogram;
FlFigureFunc fl_outline_pill;
FlFigureFunc fl_outline_predefined_process;
FlFigureFunc fl_outline_processes;
FlFigureFunc fl_outline_rectangle;
FlFigureFunc fl_outline_reel;
FlFigureFunc fl_outline_sort;
FlFigureFunc fl_outline_stored_data;
FlFigureFunc fl_outline_summing_junction;
FlFigureFunc fl_outline_tagged_process;
FlFigureFunc fl_outline_tape;

/* Shapes that only imports bring, in fl-outlines-imported.c. */
FlFigureFunc fl_outline_block_arrow;
FlFigureFunc fl_outline_callout;
FlFigureFunc fl_outline_cube;
FlFigureFunc fl_outline_final_state;
FlFigureFunc fl_outline_folder;
FlFigureFunc fl_outline_initial_state;
FlFigureFunc fl_outline_lifeline;
FlFigureFunc fl_outline_message;
FlFigureFunc fl_outline_open_store;
FlFigureFunc fl_outline_rule;
