/* Writes a page as a Mermaid flowchart. */
#include <glib/gi18n.h>
#include <jansson.h>

#include "fl-mermaid-private.h"

#define INDENT 4
#define N_SIDES (FL_SIDE_LEFT + 1)
/* Mermaid's default for its setting maxEdges. */
#define MERMAID_MAX_LINKS 500

typedef struct
{
  FlPage *page;
  const FlTheme *theme;
  FlNotes *notes;
  GString *out, *styles;
  GHashTable *names;   /* a box's id to its name */
  GHashTable *votes;   /* a holder's id, or none, to the number of its links that run toward each side */
  GHashTable *classes; /* declarations to the number of their class */
  guint last_number, n_links;
} Writer;

/* Mermaid takes these for keywords, some even inside a name; "o" and "x" would join a link. */
static gboolean
is_safe_name (const char *key)
{
  static const char reserved[] =
      " end graph flowchart subgraph class click call href default interpolate o x v constructor prototype ";
  g_autofree char *word = g_strconcat (" ", key, " ", NULL);

  return g_ascii_isalpha (key[0]) && !key[strspn (key, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_")]
         && !strstr (reserved, word) && !strstr (key, "tyle") && !strstr (key, "classDef") && !strstr (key, "direction")
         && !g_str_has_prefix (key, "accTitle") && !g_str_has_prefix (key, "accDescr");
}

static const char *
name_of (Writer *self, FlId box)
{
  char *name = g_hash_table_lookup (self->names, GUINT_TO_POINTER (box));
  const char *key = fl_page_get (self->page, box)->key;

  if (name)
    return name;
  if (is_safe_name (key))
    name = g_strdup (key);
  else
    do
      {
        g_free (name);
        name = g_strdup_printf ("n%u", ++self->last_number);
      }
    while (fl_page_find (self->page, name));
  g_hash_table_insert (self->names, GUINT_TO_POINTER (box), name);
  return name;
}

static gboolean
is_attached (const FlItem *item)
{
  return !fl_item_is_box (item) && item->connector.ends[FL_FROM].box && item->connector.ends[FL_TO].box;
}

static gboolean
has_connectors (const Writer *self, const FlItem *box)
{
  g_autoptr (GPtrArray) connectors = fl_page_connectors_of (self->page, box->id);

  return connectors->len > 0;
}

/* A link between boxes that do not share a row runs down or up, however far across it also goes. */
static void
vote (Writer *self, FlId holder, FlRect from, FlRect to)
{
  if (!g_hash_table_contains (self->votes, GUINT_TO_POINTER (holder)))
    g_hash_table_insert (self->votes, GUINT_TO_POINTER (holder), g_new0 (guint, N_SIDES));

  guint *votes = g_hash_table_lookup (self->votes, GUINT_TO_POINTER (holder));

  votes[FL_SIDE_BOTTOM] += to.y >= fl_rect_bottom (from);
  votes[FL_SIDE_TOP] += from.y >= fl_rect_bottom (to);
  votes[FL_SIDE_RIGHT] += to.x >= fl_rect_right (from);
  votes[FL_SIDE_LEFT] += from.x >= fl_rect_right (to);
}

static void
count_votes (Writer *self, const FlItem *connector)
{
  const FlItem *from = fl_page_get (self->page, connector->connector.ends[FL_FROM].box),
               *to = fl_page_get (self->page, connector->connector.ends[FL_TO].box);

  vote (self, from->parent == to->parent ? from->parent : FL_NO_ID, from->box.bounds, to->box.bounds);
}

static FlSide
flow_of (const Writer *self, FlId holder, FlSide otherwise)
{
  const guint *votes = g_hash_table_lookup (self->votes, GUINT_TO_POINTER (holder));
  FlSide flow = otherwise;

  for (FlSide side = FL_SIDE_TOP; votes && side < N_SIDES; side++)
    if (votes[side] > votes[flow])
      flow = side;
  return flow;
}

static const char *
flow_name (FlSide flow)
{
  return flow == FL_SIDE_TOP ? "BT" : flow == FL_SIDE_RIGHT ? "LR" : flow == FL_SIDE_LEFT ? "RL" : "TB";
}

/* Boxes that look alike share a class. */
static void
write_box_style (Writer *self, const FlItem *box)
{
  FlStyle style = box->style;

  if (fl_item_shape_has (box, FL_SHAPE_TITLED))
    {
      style.fill = style.body_fill;
      style.set = (style.set & ~FL_STYLE_FILL) | (style.set & FL_STYLE_BODY_FILL ? FL_STYLE_FILL : 0);
    }
  else if ((style.set & FL_STYLE_FILL) && fl_theme_resolve (self->theme, box).text_color != self->theme->text)
    fl_style_merge (&style,
                    &(FlStyle){ FL_STYLE_TEXT_COLOR, .text_color = fl_theme_resolve (self->theme, box).text_color });

  g_autofree char *css = fl_mermaid_style_format (&style);
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (self->classes, css));

  if (!*css)
    return;
  if (!number)
    {
      number = g_hash_table_size (self->classes) + 1;
      g_string_append_printf (self->styles, "%*sclassDef look%u %s\n", INDENT, "", number, css);
      g_hash_table_insert (self->classes, g_steal_pointer (&css), GUINT_TO_POINTER (number));
    }
  g_string_append_printf (self->styles, "%*sclass %s look%u\n", INDENT, "", name_of (self, box->id), number);
}

static const FlMermaidShape *
choose_shape (const Writer *self, const FlItem *box)
{
  const FlMermaidShape *shape = fl_mermaid_shape_for (&box->box);
  const FlShape *ours = box->box.shape;

  if (box->box.image)
    fl_unplaced_note_image (self->notes);
  /* Mermaid would hide the text of a small symbol. */
  if (shape && !((shape->flags & FL_MERMAID_MARK) && fl_item_has_text (box)))
    return shape;
  if (!fl_shape_is (ours, "on-page-connector"))
    fl_notes_add (self->notes, _ ("Shapes were replaced by simpler ones"), fl_shape_get_title (ours));
  return fl_mermaid_shape_named (ours->role == FL_ROLE_DECISION  ? "diam"
                                 : ours->flags & FL_SHAPE_TIPPED ? "circle"
                                                                 : "rect");
}

static void
write_node (Writer *self, const FlItem *box, guint depth)
{
  const FlMermaidShape *shape = choose_shape (self, box);

  g_string_append_printf (self->out, "%*s%s", depth * INDENT, "", name_of (self, box->id));
  if (shape->open)
    g_string_append (self->out, shape->open);
  else
    g_string_append_printf (self->out, "@{ shape: %.*s, label: ", (int) strcspn (shape->names + 1, " "),
                            shape->names + 1);
  fl_mermaid_label_append (self->out, &box->text);
  g_string_append_printf (self->out, "%s\n", shape->open ? shape->close : " }");
}

static void
write_box (Writer *self, const FlItem *box, guint depth, FlSide outer_flow)
{
  g_autoptr (GPtrArray) children = fl_page_children_of (self->page, box->id);
  gboolean holds = fl_item_shape_has (box, FL_SHAPE_HOLDS);
  gboolean is_subgraph =
      holds && (box->box.shape->role == FL_ROLE_HOLDER || fl_item_has_text (box) || has_connectors (self, box));
  FlSide flow = is_subgraph ? flow_of (self, box->id, outer_flow) : outer_flow;

  if (!holds)
    write_node (self, box, depth);
  if (is_subgraph)
    {
      g_string_append_printf (self->out, "%*ssubgraph %s[", depth * INDENT, "", name_of (self, box->id));
      fl_mermaid_label_append (self->out, &box->text);
      g_string_append (self->out, "]\n");
      /* Left to itself, Mermaid turns a subgraph's flow the other way. */
      if (g_hash_table_contains (self->votes, GUINT_TO_POINTER (box->id)))
        g_string_append_printf (self->out, "%*sdirection %s\n", (depth + 1) * INDENT, "", flow_name (flow));
    }
  if (!holds || is_subgraph)
    write_box_style (self, box);
  for (guint i = 0; i < children->len; i++)
    write_box (self, children->pdata[i], depth + is_subgraph, flow);
  if (is_subgraph)
    g_string_append_printf (self->out, "%*send\n", depth * INDENT, "");
}

static char
mark_of (const Writer *self, FlArrow arrow)
{
  if (arrow != FL_ARROW_NONE && arrow != FL_ARROW_SOLID && arrow != FL_ARROW_DOT && arrow != FL_ARROW_CROSS)
    fl_notes_add (self->notes, _ ("Arrowheads were replaced by similar ones"), NULL);
  return arrow == FL_ARROW_NONE                              ? 0
         : arrow == FL_ARROW_DOT || arrow == FL_ARROW_CIRCLE ? 'o'
         : arrow == FL_ARROW_CROSS || arrow == FL_ARROW_BAR  ? 'x'
                                                             : '>';
}

/* Mermaid has a head at the end, or the same at both ends; so a line with one only at its start is turned round. */
static void
write_link (Writer *self, const FlItem *item)
{
  FlStyle style = fl_theme_resolve (self->theme, item), rest = item->style;
  gboolean turned = style.start_arrow && !style.end_arrow,
           thick = !style.dash && style.stroke_width >= FL_MERMAID_THICK_WIDTH;
  char head = mark_of (self, turned ? style.start_arrow : style.end_arrow),
       tail = turned ? 0 : mark_of (self, style.start_arrow);

  if (tail && tail != head)
    fl_notes_add (self->notes, _ ("Arrowheads were replaced by similar ones"), NULL);
  g_string_append_printf (self->out, "%*s%s ", INDENT, "",
                          name_of (self, item->connector.ends[turned ? FL_TO : FL_FROM].box));
  if (tail)
    g_string_append_c (self->out, head == '>' ? '<' : head);
  g_string_append (self->out, style.dash ? "-.-" : thick ? "==" : "--");
  if (head || !style.dash)
    g_string_append_c (self->out, head ? head : thick ? '=' : '-');
  if (fl_item_has_text (item))
    {
      g_string_append_c (self->out, '|');
      fl_mermaid_label_append (self->out, &item->text);
      g_string_append_c (self->out, '|');
    }
  g_string_append_printf (self->out, " %s\n", name_of (self, item->connector.ends[turned ? FL_FROM : FL_TO].box));
  rest.set &= ~(FL_STYLE_FILL | FL_STYLE_DASH
                | (thick && style.stroke_width == FL_MERMAID_THICK_WIDTH ? FL_STYLE_STROKE_WIDTH : 0));

  g_autofree char *css = fl_mermaid_style_format (&rest);

  if (*css)
    g_string_append_printf (self->styles, "%*slinkStyle %u %s\n", INDENT, "", self->n_links, css);
  self->n_links++;
}

/* Returns: (nullable): the box that was written as the title. A JSON string is also a YAML one. */
static const FlItem *
write_title (Writer *self)
{
  const FlItem *title = fl_page_find (self->page, FL_TITLE_KEY);

  if (!title || !fl_item_is_box (title) || !fl_shape_is (title->box.shape, "text") || title->parent
      || has_connectors (self, title))
    return NULL;

  json_t *string = json_string (title->text.string);
  char *quoted = json_dumps (string, JSON_ENCODE_ANY);

  g_string_append_printf (self->out, "---\ntitle: %s\n---\n", quoted);
  g_string_replace (self->out, "<", "\\u003c", 0);
  free (quoted);
  json_decref (string);
  return title;
}

GBytes *
fl_mermaid_write (const FlExport *job, GError **error)
{
  g_autoptr (GString) styles = g_string_new (NULL);
  g_autoptr (GHashTable) names = g_hash_table_new_full (NULL, NULL, NULL, g_free),
                         votes = g_hash_table_new_full (NULL, NULL, NULL, g_free),
                         classes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Writer self = { fl_document_get_page (job->document, 0),
                  fl_document_get_contents (job->document)->theme,
                  job->notes,
                  g_string_new (NULL),
                  styles,
                  names,
                  votes,
                  classes };
  g_autoptr (GPtrArray) items = fl_page_list (self.page);
  const FlItem *title = write_title (&self);

  for (guint i = 0; i < items->len; i++)
    if (is_attached (items->pdata[i]))
      count_votes (&self, items->pdata[i]);

  FlSide flow = flow_of (&self, FL_NO_ID, FL_SIDE_BOTTOM);

  g_string_append_printf (self.out, "flowchart %s\n", flow_name (flow));
  for (guint i = 0; i < items->len; i++)
    {
      const FlItem *item = items->pdata[i];

      if (is_attached (item))
        write_link (&self, item);
      else if (!fl_item_is_box (item))
        fl_notes_add (self.notes, _ ("Lines with a free end were left out, as Mermaid has none"), NULL);
      else if (!item->parent && item != title)
        write_box (&self, item, 1, flow);
    }
  if (self.n_links > MERMAID_MAX_LINKS)
    fl_notes_add (self.notes, _ ("Mermaid draws this many links only if its setting “maxEdges” is raised"), NULL);
  return g_string_free_to_bytes (g_string_append (self.out, styles->str));
}
