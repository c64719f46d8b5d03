/* The statements of a flowchart. */
#include <glib/gi18n.h>

#include "fl-mermaid-parser-private.h"

/* `&` multiplies links. A chart may have this many more than it has mentions of nodes. */
#define MAX_MULTIPLIED_LINKS 10000
/* A multiplied link counts once more for each so many bytes of its label. */
#define LABEL_BYTES_PER_LINK 100
#define MAX_QUOTED_CHARACTERS 20

typedef struct
{
  const char *at;
  FlMermaidNode *node; /* nullable: one with no name gets it when it ends */
  const char *title;
  FlSide flow;
  GPtrArray *mentions;
} Subgraph;

static void
node_free (gpointer data)
{
  g_clear_pointer (&((FlMermaidNode *) data)->look.classes, g_ptr_array_unref);
  g_free (data);
}

static void
link_free (gpointer data)
{
  g_clear_pointer (&((FlMermaidLink *) data)->look.classes, g_ptr_array_unref);
  g_free (data);
}

static void
subgraph_clear (gpointer data)
{
  g_ptr_array_unref (((Subgraph *) data)->mentions);
}

gboolean
fl_mermaid_expected (Parser *self, const char *cause)
{
  const char *at = self->scanner.at;
  gsize length = strcspn (at, "\n");
  g_autofree char *found = g_utf8_substring (at, 0, MIN (g_utf8_strlen (at, length), MAX_QUOTED_CHARACTERS));

  if (length == 0)
    return fl_mermaid_fail (&self->scanner, at, FL_IO_ERROR_INVALID, "%s", cause);
  /* Translators: a fault, and the text where it was met. */
  return fl_mermaid_fail (&self->scanner, at, FL_IO_ERROR_INVALID, _ ("%s (at “%s”)"), cause, found);
}

static Subgraph *
innermost (const Parser *self)
{
  return self->open->len ? &g_array_index (self->open, Subgraph, self->open->len - 1) : NULL;
}

FlMermaidNode *
fl_mermaid_node_named (Parser *self, const char *name)
{
  FlMermaidNode *node = g_hash_table_lookup (self->chart->nodes_by_name, name);

  if (node)
    return node;
  node = g_new0 (FlMermaidNode, 1);
  node->name = name;
  node->at = self->scanner.at;
  g_ptr_array_add (self->chart->nodes, node);
  g_hash_table_insert (self->chart->nodes_by_name, (gpointer) name, node);
  return node;
}

static void
mention (Parser *self, FlMermaidNode *node)
{
  node->is_stated = TRUE;
  if (innermost (self))
    g_ptr_array_add (innermost (self)->mentions, node);
}

gboolean
fl_mermaid_check_count (Parser *self)
{
  return self->chart->nodes->len + self->chart->links->len <= FL_MAX_ITEMS
         || fl_mermaid_fail (&self->scanner, self->scanner.at, FL_IO_ERROR_TOO_LARGE,
                             _ ("the chart has more than %d nodes and links"), FL_MAX_ITEMS);
}

static gboolean
parse_node (Parser *self, GPtrArray *group)
{
  FlMermaidScanner *scanner = &self->scanner;
  gsize length = fl_mermaid_name_length (scanner->at);
  const char *name;

  if (length == 0)
    return fl_mermaid_expected (self, _ ("expected the name of a node"));
  if (!fl_mermaid_keep_label (scanner, scanner->at, scanner->at + length, &name))
    return FALSE;
  scanner->at += length;
  if (strncmp (scanner->at, "@{", 2) == 0 && g_hash_table_contains (self->chart->links_by_name, name))
    return fl_mermaid_scan_properties (scanner, NULL);

  FlMermaidNode *node = fl_mermaid_node_named (self, name);
  const char *bracket = scanner->at + strspn (scanner->at, BLANKS);

  mention (self, node);
  g_ptr_array_add (group, node);
  self->link_budget++;
  if (*bracket && strchr (bracket == scanner->at ? "([{>" : "([{", *bracket))
    {
      scanner->at = bracket;
      if (!fl_mermaid_scan_brackets (scanner, node))
        return FALSE;
    }
  while (TRUE)
    if (skip_text (self, ":::"))
      add_class (&node->look, take (self, fl_mermaid_name_length (scanner->at)));
    else if (strncmp (scanner->at, "@{", 2) != 0)
      return fl_mermaid_check_count (self);
    else if (!fl_mermaid_scan_properties (scanner, node))
      return FALSE;
}

static gboolean
parse_group (Parser *self, GPtrArray *group)
{
  g_ptr_array_set_size (group, 0);
  do
    {
      skip (self, SPACES);
      if (!parse_node (self, group))
        return FALSE;
      skip (self, BLANKS);
    }
  while (skip_text (self, "&"));
  return TRUE;
}

static gboolean
add_links (Parser *self, const GPtrArray *from, const GPtrArray *to, const FlMermaidLink *model, const char *at)
{
  gint64 count = (gint64) from->len * to->len;

  self->link_budget -=
      count + (count - 1) * (gint64) (model->look.label ? strlen (model->look.label) / LABEL_BYTES_PER_LINK : 0);
  if (self->link_budget < 0)
    return fl_mermaid_fail (&self->scanner, at, FL_IO_ERROR_TOO_LARGE,
                            _ ("“&” multiplies the links past the limit of %d"), MAX_MULTIPLIED_LINKS);
  for (guint i = 0; i < from->len; i++)
    for (guint k = 0; k < to->len; k++)
      {
        FlMermaidLink *link = g_memdup2 (model, sizeof *model);

        link->from = from->pdata[i];
        link->to = to->pdata[k];
        /* The name goes to the link between the two nodes that it is written between. */
        if (i + 1 < from->len || k > 0)
          link->name = NULL;
        if (link->name)
          g_hash_table_insert (self->chart->links_by_name, (gpointer) link->name, link);
        g_ptr_array_add (self->chart->links, link);
      }
  return fl_mermaid_check_count (self);
}

static gboolean
parse_chain (Parser *self)
{
  g_autoptr (GPtrArray) first = g_ptr_array_new (), second = g_ptr_array_new ();
  GPtrArray *groups[] = { first, second };

  if (!parse_group (self, first))
    return FALSE;
  for (guint i = 1; TRUE; i++)
    {
      FlMermaidLink link = { 0 };
      const char *at = self->scanner.at;

      if (!fl_mermaid_scan_link (&self->scanner, &link))
        return FALSE;
      if (link.length == 0)
        return strchr (";\n%", *at) || fl_mermaid_expected (self, _ ("expected a link or the end of the line"));
      if (!self->scanner.at[strspn (self->scanner.at, SPACES)])
        return fl_mermaid_expected (self, _ ("expected the name of a node"));
      if (!parse_group (self, groups[i % 2]) || !add_links (self, groups[1 - i % 2], groups[i % 2], &link, at))
        return FALSE;
    }
}

static FlSide
flow_named (const char *word)
{
  static const struct
  {
    const char *word;
    FlSide flow;
  } flows[] = {
    { "TB", FL_SIDE_BOTTOM }, { "TD", FL_SIDE_BOTTOM }, { "v", FL_SIDE_BOTTOM }, { "BR", FL_SIDE_BOTTOM },
    { "BT", FL_SIDE_TOP },    { "^", FL_SIDE_TOP },     { "LR", FL_SIDE_RIGHT }, { ">", FL_SIDE_RIGHT },
    { "RL", FL_SIDE_LEFT },   { "<", FL_SIDE_LEFT },
  };

  for (guint i = 0; i < G_N_ELEMENTS (flows); i++)
    if (g_ascii_strcasecmp (word, flows[i].word) == 0)
      return flows[i].flow;
  return FL_SIDE_AUTO;
}

/* Outside a subgraph it has no effect, and with no direction the word is a node's name. */
static gboolean
parse_direction (Parser *self)
{
  const char *start = self->scanner.at - strlen ("direction");
  FlSide flow = flow_named (take_word (self));

  if (!flow)
    {
      self->scanner.at = start;
      return parse_chain (self);
    }
  if (innermost (self))
    innermost (self)->flow = flow;
  return TRUE;
}

static gboolean
parse_subgraph (Parser *self)
{
  FlMermaidScanner *scanner = &self->scanner;
  FlMermaidNode bracketed = { 0 };
  Subgraph subgraph = { scanner->at - strlen ("subgraph") };
  const char *name, *end;

  if (self->open->len >= FL_MAX_NESTING)
    return fl_mermaid_fail (scanner, subgraph.at, FL_IO_ERROR_TOO_LARGE, _ ("subgraphs are nested more than %d deep"),
                            FL_MAX_NESTING);
  skip (self, BLANKS);
  end = *scanner->at == '"' ? strchr (scanner->at + 1, '"') : scanner->at;
  if (!end)
    return fl_mermaid_fail (scanner, scanner->at, FL_IO_ERROR_INVALID, _ ("this quotation mark is never closed"));
  /* The semicolon of an entity does not end the statement. */
  for (gboolean in_entity = FALSE; !strchr ("[\n", *end) && (*end != ';' || in_entity) && strncmp (end, ":::", 3) != 0;
       end++)
    in_entity = *end == '#' || *end == '&' || (in_entity && g_ascii_isalnum (*end));
  if (!fl_mermaid_keep_label (scanner, scanner->at, end, &name))
    return FALSE;
  scanner->at = end;
  if (*end == '[' && !fl_mermaid_scan_brackets (scanner, &bracketed))
    return FALSE;
  subgraph.title = bracketed.look.label ? bracketed.look.label : name;
  name = g_strstrip (g_strdelimit (g_string_chunk_insert (self->chart->strings, name), "\"`", ' '));
  if (*name && (bracketed.look.label || !strpbrk (name, SPACES)))
    subgraph.node = fl_mermaid_node_named (self, name);
  if (skip_text (self, ":::") && (name = take_word (self)) && subgraph.node)
    add_class (&subgraph.node->look, name);
  subgraph.mentions = g_ptr_array_new ();
  g_array_append_val (self->open, subgraph);
  return TRUE;
}

/* Returns: whether @node is @holder or holds it. A walk that gets too long is refused later, for its depth. */
static gboolean
would_loop (const FlMermaidNode *node, const FlMermaidNode *holder)
{
  for (guint depth = 0; holder && depth <= FL_MAX_NESTING; depth++, holder = holder->parent)
    if (holder == node)
      return TRUE;
  return FALSE;
}

/* A node belongs to the first subgraph to end that mentions it. */
static gboolean
parse_end (Parser *self)
{
  const Subgraph *subgraph = innermost (self);
  char name[sizeof "subGraph4294967295"];

  if (!subgraph)
    return fl_mermaid_fail (&self->scanner, self->scanner.at - strlen ("end"), FL_IO_ERROR_INVALID,
                            _ ("this “end” closes no subgraph"));
  g_snprintf (name, sizeof name, "subGraph%u", self->n_closed++);

  FlMermaidNode *node = subgraph->node
                            ? subgraph->node
                            : fl_mermaid_node_named (self, g_string_chunk_insert (self->chart->strings, name));

  if (!node->is_subgraph || g_strcmp0 (subgraph->title, node->name) != 0)
    node->title = subgraph->title;
  node->is_subgraph = TRUE;
  node->flow = subgraph->flow;
  for (guint i = 0; i < subgraph->mentions->len; i++)
    {
      FlMermaidNode *member = subgraph->mentions->pdata[i];

      if (!member->parent && !would_loop (member, node))
        member->parent = node;
    }
  g_array_set_size (self->open, self->open->len - 1);
  mention (self, node);
  return fl_mermaid_check_count (self);
}

static gboolean
parse_click (Parser *self)
{
  for (gboolean quoted = FALSE; !strchr (quoted ? "\n" : ";\n", *self->scanner.at); self->scanner.at++)
    quoted ^= *self->scanner.at == '"';
  fl_unplaced_note_hyperlink (self->chart->notes);
  return TRUE;
}

static gboolean
parse_description (Parser *self)
{
  skip (self, BLANKS);

  const char *start = self->scanner.at;

  self->scanner.at += strcspn (start, *start == '{' ? "}" : "\n");
  fl_notes_add (self->chart->notes, _ ("The title and description for screen readers were left out"), NULL);
  return *start != '{' || skip_text (self, "}")
         || fl_mermaid_fail (&self->scanner, start, FL_IO_ERROR_INVALID, _ ("this “%c” has no closing “%c”"), '{', '}');
}

static gboolean
parse_statement (Parser *self)
{
  static const struct
  {
    const char *keyword, *followers;
    gboolean (*parse) (Parser *self);
  } statements[] = {
    { "subgraph", SPACES ";", parse_subgraph },
    { "end", SPACES ";", parse_end },
    { "direction", BLANKS, parse_direction },
    { "style", BLANKS, fl_mermaid_parse_style },
    { "linkStyle", BLANKS, fl_mermaid_parse_link_style },
    { "classDef", BLANKS, fl_mermaid_parse_class_definition },
    { "class", BLANKS, fl_mermaid_parse_class },
    { "click", BLANKS, parse_click },
    { "accTitle", BLANKS ":", parse_description },
    { "accDescr", BLANKS ":{", parse_description },
  };
  const char *start = self->scanner.at;

  if (skip_text (self, "%%"))
    {
      self->scanner.at += strcspn (self->scanner.at, "\n");
      return TRUE;
    }
  for (guint i = 0; i < G_N_ELEMENTS (statements); i++)
    {
      /* Before a link, a keyword can only be meant as a name. */
      if (skip_text (self, statements[i].keyword) && strchr (statements[i].followers, *self->scanner.at)
          && strncmp (self->scanner.at + strspn (self->scanner.at, BLANKS), "--", 2) != 0)
        return statements[i].parse (self);
      self->scanner.at = start;
    }
  return parse_chain (self);
}

/* Subgraphs also nest by naming each other. */
static gboolean
check_nesting (Parser *self)
{
  for (guint i = 0; i < self->chart->nodes->len; i++)
    {
      const FlMermaidNode *node = self->chart->nodes->pdata[i];
      guint depth = 0;

      for (const FlMermaidNode *holder = node->parent; holder; holder = holder->parent)
        if (++depth > FL_MAX_NESTING)
          return fl_mermaid_fail (&self->scanner, node->at, FL_IO_ERROR_TOO_LARGE,
                                  _ ("subgraphs are nested more than %d deep"), FL_MAX_NESTING);
    }
  return TRUE;
}

static gboolean
parse_chart (Parser *self)
{
  const char *rest = fl_mermaid_skip_keyword (self->chart->block);

  skip (self, SPACES);
  if (!rest)
    return fl_mermaid_expected (self, _ ("expected “flowchart”, “graph” or a Markdown fence marked “mermaid”"));
  self->scanner.at = rest;

  const char *word = take_word (self);

  if (*word && !flow_named (word))
    {
      self->scanner.at -= strlen (word);
      return fl_mermaid_expected (self, _ ("expected a direction (TD, TB, BT, LR or RL)"));
    }
  self->chart->flow = *word ? flow_named (word) : FL_SIDE_BOTTOM;
  for (skip (self, SPACES ";"); *self->scanner.at; skip (self, SPACES ";"))
    if (!parse_statement (self))
      return FALSE;
  if (innermost (self))
    return fl_mermaid_fail (&self->scanner, innermost (self)->at, FL_IO_ERROR_INVALID,
                            _ ("this subgraph has no “end”"));
  return check_nesting (self);
}

FlMermaidChart *
fl_mermaid_chart_parse (const FlMermaidBlock *block, FlNotes *notes, GError **error)
{
  g_autoptr (FlMermaidChart) chart = g_new (FlMermaidChart, 1);
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (Subgraph));
  Parser self = { { chart, block->text, error }, chart, open, .link_budget = MAX_MULTIPLIED_LINKS };

  *chart = (FlMermaidChart){ block,
                             notes,
                             g_string_chunk_new (1024),
                             .nodes = g_ptr_array_new_with_free_func (node_free),
                             .links = g_ptr_array_new_with_free_func (link_free),
                             .nodes_by_name = g_hash_table_new (g_str_hash, g_str_equal),
                             .links_by_name = g_hash_table_new (g_str_hash, g_str_equal),
                             .classes = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free) };
  g_array_set_clear_func (open, subgraph_clear);
  return parse_chart (&self) ? g_steal_pointer (&chart) : NULL;
}

void
fl_mermaid_chart_free (FlMermaidChart *self)
{
  g_hash_table_unref (self->classes);
  g_hash_table_unref (self->links_by_name);
  g_hash_table_unref (self->nodes_by_name);
  g_ptr_array_unref (self->links);
  g_ptr_array_unref (self->nodes);
  g_string_chunk_free (self->strings);
  g_free (self);
}
