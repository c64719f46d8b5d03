#pragma once

#include "fl-format.h"
#include "fl-image-import.h"
#include "fl-notes.h"
#include "fl-xml.h"

/* The scale of Dia's own pictures. */
#define FL_DIA_PIXELS_PER_CM 20.0
#define FL_DIA_UML_PADDING 2.0

typedef struct
{
  FlPage *page;
  FlNotes *notes;
  FlImageImport *images;
  GError *error;       /* the first fault, after which nothing more is read */
  GHashTable *objects; /* the visible ones, by id */
  GHashTable *labels;  /* an object to the text object that is attached to it and serves as its label */
  GArray *levels;      /* an #FlLevel for each line, in order */
  double drawn_pixels;
} FlDiaReader;

/* An object's properties. @names lists, with spaces between, the names that different objects give to one property.
 * Lengths and points come in pixels. A bad number is a fault. */
const FlXmlNode *fl_dia_value (const FlXmlNode *object, const char *names);
double fl_dia_length (FlDiaReader *self, const FlXmlNode *object, const char *names, double fallback_cm);
int fl_dia_choice (const FlXmlNode *object, const char *names, int fallback);
gboolean fl_dia_flag (const FlXmlNode *object, const char *names, gboolean fallback);
FlColor fl_dia_color (const FlXmlNode *object, const char *names, FlColor fallback);

/* Returns: (transfer full): the points of a property, of which a rectangle has two */
GArray *fl_dia_points (FlDiaReader *self, const FlXmlNode *object, const char *names);

/* Appends a string property to @text. Returns: whether it was there and not empty */
gboolean fl_dia_append_string (GString *text, const FlXmlNode *value);

const char *fl_dia_type (const FlXmlNode *object);

/* The colour, width and dashes of an object's line or border. */
FlStyle fl_dia_line_style (FlDiaReader *self, const FlXmlNode *object);

/* Returns: (nullable): the visible object that @object's handle is attached to */
const FlXmlNode *fl_dia_attachment (FlDiaReader *self, const FlXmlNode *object, guint handle);

/* Whether any of the object's strings has text. */
gboolean fl_dia_has_text (const FlXmlNode *object);

/**
 * fl_dia_read_label:
 * @text: gains the object's text, or that of the text attached to it; @draft borrows it
 *
 * Returns: the room that Dia gives the text, or %FL_RECT_NONE if it has no place of its own
 */
FlRect fl_dia_read_label (FlDiaReader *self, const FlXmlNode *object, FlItem *draft, GString *text);

/* Sets the font of @style from properties with these names. Returns: the height of a line */
double fl_dia_read_font (FlDiaReader *self, const FlXmlNode *object, const char *font_names, const char *height_names,
                         FlStyle *style);

/* Puts @draft in the page, as the item for @object if that is the first. */
const FlItem *fl_dia_store (FlDiaReader *self, const FlXmlNode *object, const FlItem *draft);

gboolean fl_dia_is_line (const FlXmlNode *object);

/* Returns: the extents of what was added, or %FL_RECT_NONE */
FlRect fl_dia_read_box (FlDiaReader *self, const FlXmlNode *object, FlId parent);

/* Stores a UML class, whose bounds and paint are in @draft. */
void fl_dia_read_class (FlDiaReader *self, const FlXmlNode *object, FlItem draft);

/* Returns: (transfer full) (nullable): the picture that @draft now borrows, if @object is a polygon or a closed curve
 */
GBytes *fl_dia_read_freeform (FlDiaReader *self, const FlXmlNode *object, FlItem *draft);

/* Lines are read once the boxes are in the page. Returns: the connector, or %FL_NO_ID after a fault */
FlId fl_dia_read_line (FlDiaReader *self, const FlXmlNode *object);
