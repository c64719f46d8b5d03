/* Reads XML from files that cannot be trusted: nothing is fetched, no entity is defined, and the work is bounded. */
#pragma once

#include <glib.h>
#include <libxml/tree.h>

/* libxml2 compares each attribute of a tag with all the others.
 * Returns: (nullable): the first tag in @text with so many that this would be slow */
const char *fl_xml_find_crowded_tag (const char *text, gsize length);
