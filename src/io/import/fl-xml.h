/* Reads XML from files that cannot be trusted: nothing is fetched, no entity is defined, and the work is bounded.
 * The tree is our own because libxml2's takes five times the memory. */
#pragma once

#include <glib.h>

typedef struct _FlXmlNode FlXmlNode;

/* An element. Names have no namespace prefix. */
struct _FlXmlNode
{
  const char *name;
  const char **attributes; /* names and values by turns, ending in NULL */
  const char *text;        /* of an element with no children; otherwise empty */
  FlXmlNode *children, *next;
  int line;
};

typedef struct _FlXml FlXml;

/* Returns: (transfer full) (nullable): the tree, or NULL and an error with the line and the cause */
FlXml *fl_xml_parse (GBytes *bytes, GError **error);
void fl_xml_free (FlXml *self);
const FlXmlNode *fl_xml_get_root (const FlXml *self);

/* Whether @bytes start like XML whose root is called @name. The rest is not read. */
gboolean fl_xml_has_root (GBytes *bytes, const char *name);

/* Each of these takes NULL for @node, and returns NULL or %FALSE if there is no match. */
gboolean fl_xml_is (const FlXmlNode *node, const char *name);
const char *fl_xml_get (const FlXmlNode *node, const char *attribute);
const FlXmlNode *fl_xml_child (const FlXmlNode *node, const char *name);
const FlXmlNode *fl_xml_child_with (const FlXmlNode *node, const char *attribute, const char *value);

/* Sets an error about bad input that names @node's line, unless one is set already. Returns: %FALSE */
gboolean fl_xml_fail (const FlXmlNode *node, GError **error, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Reads @text, which is part of @node. NULL or nothing is 0. What is no number within @limit of zero also gives 0, and
 * sets an error as fl_xml_fail() does. */
double fl_xml_number (const FlXmlNode *node, const char *text, double limit, GError **error);

/* libxml2 compares each attribute of a tag with all the others.
 * Returns: (nullable): the first tag in @text with so many that this would be slow */
const char *fl_xml_find_crowded_tag (const char *text, gsize length);

/* Appends ` name="value"`, without the characters that XML cannot hold. */
void fl_xml_append_attribute (GString *xml, const char *name, const char *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlXml, fl_xml_free)
