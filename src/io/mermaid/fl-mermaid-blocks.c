/* Finds the diagrams in a text, and tells their kind. */
#include <jansson.h>

#include "fl-input.h"
#include "fl-mermaid-private.h"

#define BLANKS " \t"
#define SPACES " \t\n"
#define LEAST_FENCE 3
#define SNIFF_BYTES (1 << 20)

static const char *const other_kinds[] = { "sequenceDiagram",
                                           "classDiagram",
                                           "stateDiagram",
                                           "erDiagram",
                                           "journey",
                                           "gantt",
                                           "pie",
                                           "quadrantChart",
                                           "requirementDiagram",
                                           "gitGraph",
                                           "C4Context",
                                           "C4Container",
                                           "C4Component",
                                           "C4Dynamic",
                                           "C4Deployment",
                                           "mindmap",
                                           "timeline",
                                           "zenuml",
                                           "sankey",
                                           "xychart",
                                           "block",
                                           "packet",
                                           "kanban",
                                           "architecture",
                                           "radar",
                                           "treemap",
                                           "venn",
                                           "ishikawa",
                                           "swimlane",
                                           "treeView",
                                           "wardley" };

static void
block_free (gpointer data)
{
  FlMermaidBlock *block = data;

  g_free (block->text);
  g_free (block->title);
  g_string_free (block->settings, TRUE);
  g_free (block);
}

static char *
next_line (const char *text)
{
  text += strcspn (text, "\n");
  return (char *) text + (*text == '\n');
}

static gboolean
is_blank_line (const char *text)
{
  text += strspn (text, BLANKS);
  return *text == '\n' || !*text;
}

static void
blank_out (char *start, const char *end)
{
  for (; start < end; start++)
    if (*start != '\n')
      *start = ' ';
}

char *
fl_mermaid_yaml_string (const char *value)
{
  gsize length = strlen (value);
  gboolean quoted = length > 1 && strchr ("\"'", value[0]) && value[length - 1] == value[0];
  json_t *unescaped = quoted ? json_loads (value, JSON_DECODE_ANY, NULL) : NULL;
  GString *string = unescaped ? g_string_new (json_string_value (unescaped))
                              : g_string_new_len (value + quoted, length - (quoted ? 2 : 0));

  json_decref (unescaped);
  if (quoted && value[0] == '\'')
    g_string_replace (string, "''", "'", 0);
  return g_string_free (string, FALSE);
}

/* One that is too long is cut. */
static char *
read_title (const char *text)
{
  g_autofree char *value = g_utf8_make_valid (text, MIN (strcspn (text, "\n"), FL_MAX_TEXT_BYTES / 2));

  return fl_mermaid_yaml_string (g_strstrip (value));
}

static void
take_front_matter (FlMermaidBlock *block)
{
  char *start = block->text + strspn (block->text, SPACES);
  const char *title = NULL;
  gsize indent = 0;

  if (!g_str_has_prefix (start, "---") || !is_blank_line (start + 3))
    return;
  while (start - indent > block->text && start[-1 - (gssize) indent] != '\n')
    indent++;
  for (const char *line = next_line (start); *line; line = next_line (line))
    {
      const char *content = line + strspn (line, BLANKS);

      if (content <= line + indent && g_str_has_prefix (content, "title:"))
        title = content + strlen ("title:");
      if (!g_str_has_prefix (content, "---") || !is_blank_line (content + 3))
        continue;
      block->title = title ? read_title (title) : NULL;
      g_string_append_len (block->settings, start, line - start);
      blank_out (start, content + 3);
      return;
    }
}

static void
take_comments (FlMermaidBlock *block)
{
  gboolean may_close = TRUE;

  for (char *line = block->text; *line; line = next_line (line))
    {
      char *start = line + strspn (line, BLANKS);

      if (!g_str_has_prefix (start, "%%"))
        continue;

      const char *end = start[2] == '{' && may_close ? strstr (start, "}%%") : NULL;

      may_close = may_close && (end || start[2] != '{');
      if (end)
        g_string_append_len (block->settings, start, end - start);
      blank_out (start, end ? end + strlen ("}%%") : next_line (start));
    }
}

/* As in Mermaid, the quotes round an HTML attribute do not end a quoted label. */
static void
soften_attribute_quotes (char *text)
{
  gboolean in_tag = FALSE;

  for (char *c = text; *c; c++)
    {
      in_tag = *c == '<' ? g_ascii_isalpha (c[1]) : in_tag && *c != '>' && *c != '\n';
      if (!in_tag || c[0] != '=' || c[1] != '"')
        continue;

      char *close = c + 2 + strcspn (c + 2, "\">\n");

      if (*close == '"')
        c[1] = *close = '\'';
      c = close - 1;
    }
}

static void
add_block (GPtrArray *blocks, GString *text, guint first_line)
{
  FlMermaidBlock *block = g_new (FlMermaidBlock, 1);

  *block = (FlMermaidBlock){ g_string_free (text, FALSE), first_line, NULL, g_string_new (NULL) };
  take_front_matter (block);
  take_comments (block);
  soften_attribute_quotes (block->text);
  g_ptr_array_add (blocks, block);
}

typedef struct
{
  char mark; /* or 0 outside a fence */
  gsize length;
  gboolean quoted;  /* in a block quote */
  GString *diagram; /* nullable */
  guint first_line;
} Fence;

static void
open_fence (Fence *fence, const char *line, guint number)
{
  const char *start = line + strspn (line, BLANKS ">-*+.0123456789");
  gsize length = *start && strchr ("`~:", *start) ? strspn (start, (char[]){ *start, 0 }) : 0;
  const char *info = start + length + strspn (start + length, BLANKS "{.");
  gboolean is_mermaid = g_ascii_strncasecmp (info, "mermaid", strlen ("mermaid")) == 0;

  /* Colons fence only Mermaid, and backticks with more on the line are code within a paragraph. */
  if (length < LEAST_FENCE || (*start == ':' && !is_mermaid) || (*start == '`' && info[strcspn (info, "`\n")] == '`'))
    return;
  *fence = (Fence){ *start, length, memchr (line, '>', start - line) != NULL, is_mermaid ? g_string_new (NULL) : NULL,
                    number + 1 };
}

static void
continue_fence (Fence *fence, const char *line, GPtrArray *blocks)
{
  const char *start = line + strspn (line, fence->quoted ? BLANKS ">" : BLANKS);
  gsize length = strspn (start, (char[]){ fence->mark, 0 });

  if (length >= fence->length && is_blank_line (start + length))
    {
      if (fence->diagram)
        add_block (blocks, fence->diagram, fence->first_line);
      *fence = (Fence){ 0 };
    }
  else if (fence->diagram)
    {
      gsize before = fence->diagram->len;

      g_string_append_len (fence->diagram, line, next_line (line) - line);
      if (fence->quoted)
        blank_out (fence->diagram->str + before, fence->diagram->str + before + (start - line));
    }
}

/* Web pages and word processors bring no-break spaces, which outside quotes are spaces to Mermaid. */
static GString *
tidy (const char *text)
{
  GString *tidied = g_string_sized_new (strlen (text));
  gboolean quoted = FALSE;

  for (const char *c = text; *c; c++)
    {
      gboolean no_break = !quoted && c[0] == '\xc2' && c[1] == '\xa0';

      c += no_break || (c[0] == '\r' && c[1] == '\n');
      g_string_append_c (tidied, no_break ? ' ' : *c == '\r' ? '\n' : *c);
      quoted = *c != '\n' && *c != '\r' && quoted != (*c == '"');
    }
  return tidied;
}

GPtrArray *
fl_mermaid_split (const char *text)
{
  GPtrArray *blocks = g_ptr_array_new_with_free_func (block_free);
  GString *whole = tidy (text);
  Fence fence = { 0 };
  guint number = 1;

  for (const char *line = whole->str; *line && blocks->len <= FL_MAX_PAGES; line = next_line (line), number++)
    if (fence.mark)
      continue_fence (&fence, line, blocks);
    else
      open_fence (&fence, line, number);
  if (fence.diagram)
    add_block (blocks, fence.diagram, fence.first_line);
  if (blocks->len == 0)
    add_block (blocks, whole, 1);
  else
    g_string_free (whole, TRUE);
  return blocks;
}

/* Returns: (nullable): what follows @keyword and any suffix, such as "-beta" */
static const char *
skip_word (const FlMermaidBlock *block, const char *keyword)
{
  const char *text = block->text + strspn (block->text, SPACES);

  if (strncmp (text, keyword, strlen (keyword)) != 0)
    return NULL;
  text += strlen (keyword);
  if (*text == '-')
    text += strcspn (text, SPACES ";");
  return strchr (SPACES ";:", *text) ? text : NULL;
}

const char *
fl_mermaid_skip_keyword (const FlMermaidBlock *block)
{
  const char *rest = skip_word (block, "flowchart");

  return rest ? rest : skip_word (block, "graph");
}

const char *
fl_mermaid_other_kind (const FlMermaidBlock *block)
{
  for (guint i = 0; i < G_N_ELEMENTS (other_kinds); i++)
    if (skip_word (block, other_kinds[i]))
      return other_kinds[i];
  return NULL;
}

/* Plain words and Graphviz files can start with the same keywords, so a bare text must show more. */
gboolean
fl_mermaid_sniff (GBytes *bytes)
{
  gsize length;
  const char *data = fl_input_start (bytes, &length);
  g_autofree char *text = g_utf8_make_valid (data, MIN (length, SNIFF_BYTES));
  g_autoptr (GPtrArray) blocks = fl_mermaid_split (text);
  const FlMermaidBlock *block = blocks->pdata[0];
  const char *rest = fl_mermaid_skip_keyword (block);

  if (block->first_line > 1)
    return TRUE;
  if (rest)
    return g_regex_match_simple ("[ \t]+(TB|TD|BT|LR|RL|[<>^v])(?!\\s*\\{)[\\s;]|[ \t]*[\n;]\\s*[^\\s{]", rest, 0,
                                 G_REGEX_MATCH_ANCHORED);
  return fl_mermaid_other_kind (block)
         && g_regex_match_simple ("\\s*(\\w+(Diagram|Graph|Chart|-beta)|\\S+( title .*| showData.*)?[ \t]*\n\\s*\\S)",
                                  block->text, 0, G_REGEX_MATCH_ANCHORED);
}
