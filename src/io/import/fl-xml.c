#include "fl-xml.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <string.h>

#include "fl-format.h"

#define MAX_ATTRIBUTES 500
#define MAX_DEPTH 256
#define MAX_ELEMENTS 4000000
#define MAX_NAMES 20000
#define MAX_NAMESPACES 100
#define BLOCK_SIZE 65536
#define SNIFFED_BYTES 8192

struct _FlXml
{
  FlXmlNode *root;
  GPtrArray *blocks;
  char *space;
  gsize n_free;
  xmlDict *names;
};

typedef struct
{
  FlXml *tree;
  xmlParserCtxt *context;
  FlXmlNode *open[MAX_DEPTH];
  int n_namespaces[MAX_DEPTH + 2]; /* in scope, by depth */
  FlXmlNode **link;                /* where the next element goes */
  guint depth, n_elements;
  int skipped_lines;
  GString *text;
  GError *error;
} Parser;

static gpointer
allocate (FlXml *self, gsize size)
{
  size = (size + sizeof (gpointer)) & ~(sizeof (gpointer) - 1);
  if (size > self->n_free)
    {
      self->n_free = MAX (size, BLOCK_SIZE);
      self->space = g_malloc0 (self->n_free);
      g_ptr_array_add (self->blocks, self->space);
    }
  self->n_free -= size;
  self->space += size;
  return self->space - size;
}

/* There is always a zero byte after what was asked for. */
static const char *
keep (FlXml *self, const void *text, gsize length)
{
  return length ? memcpy (allocate (self, length), text, length) : "";
}

static int
current_line (Parser *self)
{
  return self->skipped_lines + xmlSAX2GetLineNumber (self->context);
}

static void
refuse (Parser *self, const char *cause)
{
  fl_xml_fail (&(FlXmlNode){ .line = current_line (self) }, &self->error, "%s", cause);
  xmlStopParser (self->context);
}

/* Returns: (nullable): the cause */
static const char *
passed_limit (const Parser *self)
{
  if (self->depth == MAX_DEPTH)
    return _ ("the XML is nested too deeply");
  if (self->n_elements > MAX_ELEMENTS)
    return _ ("the XML has too many elements");
  /* libxml2 slows down with each of these. */
  if (xmlDictSize (self->context->dict) > MAX_NAMES || self->n_namespaces[self->depth + 1] > MAX_NAMESPACES)
    return _ ("the XML has too many different names");
  return NULL;
}

static void
on_instruction (void *data, const xmlChar *target, const xmlChar *text)
{
  if (passed_limit (data))
    refuse (data, passed_limit (data));
}

static void
on_start (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri, int n_namespaces,
          const xmlChar **namespaces, int n_attributes, int n_defaulted, const xmlChar **attributes)
{
  enum
  {
    NAME,
    PREFIX,
    URI,
    VALUE,
    VALUE_END,
    STRIDE
  };
  Parser *self = data;

  self->n_elements++;
  self->n_namespaces[self->depth + 1] = self->n_namespaces[self->depth] + n_namespaces;
  if (passed_limit (self))
    {
      refuse (self, passed_limit (self));
      return;
    }

  FlXmlNode *node = allocate (self->tree, sizeof (FlXmlNode));
  const char **pairs = allocate (self->tree, 2 * sizeof (char *) * n_attributes);

  *node = (FlXmlNode){ (const char *) name, pairs, "", .line = current_line (self) };
  for (int i = 0; i < n_attributes; i++, attributes += STRIDE)
    {
      *pairs++ = (const char *) attributes[NAME];
      *pairs++ = keep (self->tree, attributes[VALUE], attributes[VALUE_END] - attributes[VALUE]);
    }
  *self->link = self->open[self->depth++] = node;
  self->link = &node->children;
  g_string_truncate (self->text, 0);
}

static void
on_end (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Parser *self = data;
  FlXmlNode *node = self->open[--self->depth];

  if (!node->children)
    node->text = keep (self->tree, self->text->str, self->text->len);
  self->link = &node->next;
}

static void
on_text (void *data, const xmlChar *text, int length)
{
  g_string_append_len (((Parser *) data)->text, (const char *) text, length);
}

static void
on_entity (void *data, const xmlChar *name, int type, const xmlChar *public_id, const xmlChar *system_id,
           xmlChar *content)
{
  refuse (data, _ ("the XML defines an entity, which is not safe to expand"));
}

static void
on_attribute_rule (void *data, const xmlChar *element, const xmlChar *name, int type, int kind, const xmlChar *value,
                   xmlEnumeration *choices)
{
  xmlFreeEnumeration (choices);
  refuse (data, _ ("the XML defines default attributes, which are not safe to expand"));
}

static void
on_error (void *data, const xmlError *problem)
{
  Parser *self = data;

  if (problem->level != XML_ERR_FATAL || self->error)
    return;

  const char *message = problem->message ? problem->message : "";
  g_autofree char *cause = g_utf8_make_valid (message, MIN (strcspn (message, "\n"), 200));

  fl_xml_fail (&(FlXmlNode){ .line = current_line (self) }, &self->error, _ ("the XML is damaged or cut short (%s)"),
               cause);
}

/* Feeding the parser in pieces lets the first error end the work. */
typedef struct
{
  Parser *parser;
  const char *next, *end;
} Input;

static int
read_input (void *data, char *buffer, int size)
{
  Input *input = data;
  int length = input->parser->error ? 0 : MIN (size, input->end - input->next);

  memcpy (buffer, input->next, length);
  input->next += length;
  return length;
}

static int
count_lines (const char *text, const char *end)
{
  int n = 0;

  for (; text < end; text++)
    n += *text == '\n';
  return n;
}

static void
ignore_message (void *data, const char *format, ...)
{
}

static void
run (Parser *self, const char *text, const char *end)
{
  Input input = { self, text, end };

  while (input.next < end && g_ascii_isspace (*input.next))
    input.next++;
  self->skipped_lines = count_lines (text, input.next);
  xmlInitParser ();
  /* Encoding errors would otherwise be printed as well as reported. */
  xmlSetGenericErrorFunc (NULL, ignore_message);
  self->context = xmlNewParserCtxt ();
  *self->context->sax = (xmlSAXHandler){ .initialized = XML_SAX2_MAGIC,
                                         .startElementNs = on_start,
                                         .endElementNs = on_end,
                                         .characters = on_text,
                                         .cdataBlock = on_text,
                                         .ignorableWhitespace = on_text,
                                         .entityDecl = on_entity,
                                         .processingInstruction = on_instruction,
                                         .attributeDecl = on_attribute_rule,
                                         .serror = (xmlStructuredErrorFunc) on_error };
  self->context->userData = self;
  /* As no entity can be defined, NOENT replaces only &amp; and its kin. */
  xmlFreeDoc (xmlCtxtReadIO (self->context, read_input, NULL, &input, NULL, NULL,
                             XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_HUGE));
  self->tree->names = self->context->dict;
  xmlDictReference (self->tree->names);
  if (self->depth > 0 || !self->tree->root)
    refuse (self, _ ("the XML is damaged or cut short"));
  xmlFreeParserCtxt (self->context);
}

FlXml *
fl_xml_parse (GBytes *bytes, GError **error)
{
  gsize length = g_bytes_get_size (bytes);
  const char *text = length ? g_bytes_get_data (bytes, NULL) : "";
  const char *crowded = fl_xml_find_crowded_tag (text, length);

  if (crowded)
    {
      fl_xml_fail (&(FlXmlNode){ .line = 1 + count_lines (text, crowded) }, error,
                   _ ("an XML tag has too many attributes"));
      return NULL;
    }

  g_autoptr (FlXml) tree = g_new0 (FlXml, 1);
  g_autoptr (GString) pending = g_string_new (NULL);
  Parser parser = { tree, .link = &tree->root, .text = pending };

  tree->blocks = g_ptr_array_new_with_free_func (g_free);
  run (&parser, text, text + length);
  if (!parser.error)
    return g_steal_pointer (&tree);
  g_propagate_error (error, parser.error);
  return NULL;
}

void
fl_xml_free (FlXml *self)
{
  g_ptr_array_unref (self->blocks);
  xmlDictFree (self->names);
  g_free (self);
}

const FlXmlNode *
fl_xml_get_root (const FlXml *self)
{
  return self->root;
}

gboolean
fl_xml_has_root (GBytes *bytes, const char *name)
{
  gsize size, length = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  char ascii[SNIFFED_BYTES + 1];

  /* Markup is ASCII in every encoding, give or take zero bytes and a byte order mark. */
  for (gsize i = 0; i < MIN (size, SNIFFED_BYTES); i++)
    if (g_ascii_isprint (data[i]))
      ascii[length++] = data[i];
    else if (g_ascii_isspace (data[i]))
      ascii[length++] = ' ';
  ascii[length] = '\0';

  const char *tag = ascii + strspn (ascii, " ");

  while (tag && (g_str_has_prefix (tag, "<?") || g_str_has_prefix (tag, "<!")))
    {
      tag = g_str_has_prefix (tag, "<!--") ? strstr (tag, "-->") : tag + 1;
      tag = tag ? strchr (tag, '<') : NULL;
    }
  if (!tag || *tag++ != '<')
    return FALSE;
  if (tag[strcspn (tag, ": />")] == ':')
    tag = strchr (tag, ':') + 1;
  return g_str_has_prefix (tag, name) && strcspn (tag, " />") == strlen (name);
}

gboolean
fl_xml_is (const FlXmlNode *node, const char *name)
{
  return node && g_str_equal (node->name, name);
}

const char *
fl_xml_get (const FlXmlNode *node, const char *attribute)
{
  for (const char **pair = node ? node->attributes : NULL; pair && *pair; pair += 2)
    if (g_str_equal (pair[0], attribute))
      return pair[1];
  return NULL;
}

const FlXmlNode *
fl_xml_child (const FlXmlNode *node, const char *name)
{
  const FlXmlNode *child = node ? node->children : NULL;

  while (child && !fl_xml_is (child, name))
    child = child->next;
  return child;
}

const FlXmlNode *
fl_xml_child_with (const FlXmlNode *node, const char *attribute, const char *value)
{
  const FlXmlNode *child = node ? node->children : NULL;

  while (child && g_strcmp0 (fl_xml_get (child, attribute), value) != 0)
    child = child->next;
  return child;
}

gboolean
fl_xml_fail (const FlXmlNode *node, GError **error, const char *format, ...)
{
  va_list arguments;

  if (!error || *error)
    return FALSE;
  va_start (arguments, format);
  *error = g_error_new_valist (FL_IO_ERROR, FL_IO_ERROR_INVALID, format, arguments);
  va_end (arguments);
  g_prefix_error (error, _ ("line %d: "), node->line);
  return FALSE;
}

double
fl_xml_number (const FlXmlNode *node, const char *text, double limit, GError **error)
{
  const int shown_length = 30;
  char *end;

  if (!text)
    return 0;

  double value = g_ascii_strtod (text, &end);

  if (fabs (value) <= limit && end[strspn (end, " ")] == '\0')
    return value;

  g_autofree char *shown = g_utf8_make_valid (text, strnlen (text, shown_length));

  fl_xml_fail (node, error, _ ("“%s” is not a number within %.0f of zero"), shown, limit);
  return 0;
}

const char *
fl_xml_find_crowded_tag (const char *text, gsize length)
{
  const char *tag = NULL;
  char previous = 0, quote = 0;
  guint n_marks = 0;

  for (const char *c = text; c < text + length; c++)
    {
      if (*c == '\0')
        continue;
      if (*c == '<')
        {
          tag = c;
          n_marks = 0;
          quote = '\0';
        }
      else if (quote)
        quote = *c == quote ? 0 : quote;
      else if (*c == '>' || (previous == '<' && (*c == '!' || *c == ' ')))
        tag = NULL;
      else if (tag)
        {
          quote = *c == '"' || *c == '\'' ? *c : 0;
          /* An attribute starts with a space, and may have a quoted value. */
          n_marks += quote || (g_ascii_isspace (previous) && !g_ascii_isspace (*c));
          if (n_marks > 2 * MAX_ATTRIBUTES)
            return tag;
        }
      previous = *c;
    }
  return NULL;
}

void
fl_xml_append_attribute (GString *xml, const char *name, const char *value)
{
  g_string_append_printf (xml, " %s=\"", name);
  for (const char *c = value; *c; c = g_utf8_next_char (c))
    {
      gunichar letter = g_utf8_get_char (c);

      if (letter == '&')
        g_string_append (xml, "&amp;");
      else if (letter == '<')
        g_string_append (xml, "&lt;");
      else if (letter == '>')
        g_string_append (xml, "&gt;");
      else if (letter == '"')
        g_string_append (xml, "&quot;");
      else if (letter == '\n' || letter == '\r' || letter == '\t')
        g_string_append_printf (xml, "&#%u;", letter);
      else if (letter >= ' ' && letter != 0xfffe && letter != 0xffff)
        g_string_append_unichar (xml, letter);
    }
  g_string_append_c (xml, '"');
}
