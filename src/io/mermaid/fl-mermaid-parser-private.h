/* What the files that parse statements share. Those that return a truth value set the error when it is false. */
#pragma once

#include "fl-mermaid-private.h"

#define BLANKS " \t"
#define SPACES " \t\n"

typedef struct
{
  FlMermaidScanner scanner;
  FlMermaidChart *chart;
  GArray *open; /* of Subgraph */
  guint n_closed;
  gint64 link_budget;
} Parser;

static inline void
skip (Parser *self, const char *characters)
{
  self->scanner.at += strspn (self->scanner.at, characters);
}

static inline gboolean
skip_text (Parser *self, const char *text)
{
  gboolean found = strncmp (self->scanner.at, text, strlen (text)) == 0;

  self->scanner.at += found ? strlen (text) : 0;
  return found;
}

/* Returns: the next @length bytes, which the chart keeps */
static inline char *
take (Parser *self, gsize length)
{
  self->scanner.at += length;
  return g_string_chunk_insert_len (self->chart->strings, self->scanner.at - length, length);
}

static inline char *
take_word (Parser *self)
{
  skip (self, BLANKS);
  return take (self, strcspn (self->scanner.at, SPACES ";"));
}

static inline void
add_class (FlMermaidLook *look, const char *name)
{
  if (!look->classes)
    look->classes = g_ptr_array_new ();
  g_ptr_array_add (look->classes, (gpointer) name);
}

/* Always fails, with @cause and the text that is here. */
gboolean fl_mermaid_expected (Parser *self, const char *cause);
gboolean fl_mermaid_check_count (Parser *self);

/* Returns: the node called @name, which is added if it is new */
FlMermaidNode *fl_mermaid_node_named (Parser *self, const char *name);

/* Each reads what follows its keyword. */
gboolean fl_mermaid_parse_style (Parser *self);
gboolean fl_mermaid_parse_class (Parser *self);
gboolean fl_mermaid_parse_class_definition (Parser *self);
gboolean fl_mermaid_parse_link_style (Parser *self);
