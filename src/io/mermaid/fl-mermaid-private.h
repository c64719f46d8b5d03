/* A Mermaid flowchart as its text states it, and the steps that make and use one. */
#pragma once

#include "fl-mermaid.h"

/* One diagram's text. Its front matter, directives and comments are blanked out, so that places stay true. */
typedef struct
{
  char *text;
  guint first_line;  /* in the file, from 1 */
  char *title;       /* nullable */
  GString *settings; /* the front matter and the directives */
} FlMermaidBlock;

/* Returns: (transfer full): the #FlMermaidBlock in each of @text's Mermaid fences, or one for the whole text */
GPtrArray *fl_mermaid_split (const char *text);

/* Returns: (transfer full): a YAML @value without its quotes and escapes */
char *fl_mermaid_yaml_string (const char *value);

/* Returns: (nullable): what follows the keyword, if @block begins as a flowchart does */
const char *fl_mermaid_skip_keyword (const FlMermaidBlock *block);

/* Returns: (nullable): the keyword of @block's kind, if it is one of Mermaid's other diagrams */
const char *fl_mermaid_other_kind (const FlMermaidBlock *block);

typedef enum
{
  FL_MERMAID_FLIP_X = 1 << 0,
  FL_MERMAID_FLIP_Y = 1 << 1,
  FL_MERMAID_CIRCLE = 1 << 2,
  FL_MERMAID_MARK = 1 << 3,    /* small, and shows no label */
  FL_MERMAID_SOLID = 1 << 4,   /* filled with the colour of lines */
  FL_MERMAID_BAR = 1 << 5,     /* lies across the flow */
  FL_MERMAID_INEXACT = 1 << 6, /* we have only a similar shape */
} FlMermaidShapeFlags;

typedef struct
{
  const char *names; /* for `@{ shape: }`, between spaces, the usual one first */
  const char *shape; /* ours */
  FlMermaidShapeFlags flags;
  const char *open, *close; /* nullable: the brackets that also give it */
} FlMermaidShape;

/* Returns: (nullable): the shape with this name */
const FlMermaidShape *fl_mermaid_shape_named (const char *name);

/* Returns: the shape whose brackets, the longest that fit, begin and end these @length bytes */
const FlMermaidShape *fl_mermaid_shape_bracketed (const char *text, gsize length);

/* Returns: (nullable): the shape that stands for @box */
const FlMermaidShape *fl_mermaid_shape_for (const FlBox *box);

/* What nodes and links both have. Strings belong to the chart. */
typedef struct
{
  const char *label; /* nullable: as written, with any quotes */
  FlStyle style;
  GPtrArray *classes; /* nullable: their names */
} FlMermaidLook;

typedef struct _FlMermaidNode FlMermaidNode;

/* A node or a subgraph, as they share their names. */
struct _FlMermaidNode
{
  const char *name;
  const char *at; /* its first mention */
  FlMermaidLook look;
  const FlMermaidShape *shape; /* nullable */
  FlMermaidNode *parent;       /* nullable */
  const char *title;           /* of a subgraph, which no later label replaces */
  gboolean is_subgraph;
  gboolean is_stated; /* by more than a `class` statement */
  FlSide flow;
  FlId box;
};

typedef enum
{
  FL_MERMAID_NORMAL,
  FL_MERMAID_THICK,
  FL_MERMAID_DOTTED,
  FL_MERMAID_INVISIBLE,
} FlMermaidStroke;

#define FL_MERMAID_THICK_WIDTH 3.0

typedef struct
{
  FlMermaidNode *from, *to;
  const char *name; /* nullable */
  FlMermaidLook look;
  FlMermaidStroke stroke;
  FlArrow head;
  gboolean both_ways;
  guint length; /* from 1 */
} FlMermaidLink;

typedef struct
{
  const FlMermaidBlock *block;
  FlNotes *notes;
  GStringChunk *strings;
  FlSide flow;
  GPtrArray *nodes; /* in order of first mention */
  GPtrArray *links;
  GHashTable *nodes_by_name, *links_by_name;
  GHashTable *classes; /* a name to its #FlStyle */
  FlStyle link_style;  /* of every link */
} FlMermaidChart;

/* Returns: (transfer full) (nullable): the flowchart in @block, which must outlive it */
FlMermaidChart *fl_mermaid_chart_parse (const FlMermaidBlock *block, FlNotes *notes, GError **error);
void fl_mermaid_chart_free (FlMermaidChart *self);

/* Reads a text from left to right. */
typedef struct
{
  FlMermaidChart *chart;
  const char *at;
  GError **error;
} FlMermaidScanner;

/* Sets the error, with the line and column of @at. Returns: %FALSE */
gboolean fl_mermaid_fail (FlMermaidScanner *self, const char *at, FlIoError code, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Keeps the text from @start up to @end, trimmed, as @label. Returns: %FALSE if it is too long */
gboolean fl_mermaid_keep_label (FlMermaidScanner *self, const char *start, const char *end, const char **label);

/* Returns: how many bytes at @text make up a name */
gsize fl_mermaid_name_length (const char *text);

/* Reads a label in brackets, which must start here. */
gboolean fl_mermaid_scan_brackets (FlMermaidScanner *self, FlMermaidNode *node);

/* Reads `@{ key: value }`, which must start here. @node is NULL for a link's. */
gboolean fl_mermaid_scan_properties (FlMermaidScanner *self, FlMermaidNode *node);

/* Reads a link with its name and label, but not its ends. Its length stays 0 if there is none here. */
gboolean fl_mermaid_scan_link (FlMermaidScanner *self, FlMermaidLink *link);

/* Returns: (transfer full): what a label shows, with its quotes, entities, HTML and Markdown read */
FlHtmlText *fl_mermaid_label_parse (const char *label, double font_size, FlNotes *notes);

/* Appends @text in quotes, so that Mermaid shows it as it is. */
void fl_mermaid_label_append (GString *out, const FlText *text);

/* Sets in @style what a list of CSS declarations gives. */
void fl_mermaid_style_parse (const char *declarations, FlStyle *style, FlNotes *notes);

/* Returns: (transfer full): the declarations for @style, which may be none */
char *fl_mermaid_style_format (const FlStyle *style);

/* What a block's theme variables ask for. */
typedef struct
{
  FlStyle node, subgraph, link;
} FlMermaidTheme;

FlMermaidTheme fl_mermaid_theme_parse (const char *settings, FlNotes *notes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlMermaidChart, fl_mermaid_chart_free)
