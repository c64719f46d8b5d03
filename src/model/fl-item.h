/* Boxes and connectors. A stored item never changes: to edit one, copy it to the stack, change the copy and give
 * that to fl_page_put(). The copy may point at any memory, as storing copies all that it points to. */
#pragma once

#include "fl-shape.h"
#include "fl-style.h"

/* No position or size in a document is further than this from zero. */
#define FL_MAX_COORDINATE 1e7
#define FL_MAX_TEXT_BYTES 20000
#define FL_MIN_BOX_SIZE 1.0
#define FL_GRID_STEP 10.0
#define FL_DEFAULT_TITLE_SIZE 32.0

/* The fields that can differ along a text. */
#define FL_STYLE_SPAN_FIELDS                                                                                       \
  (FL_STYLE_FONT | FL_STYLE_FONT_SIZE | FL_STYLE_TEXT_COLOR | FL_STYLE_BOLD | FL_STYLE_ITALIC | FL_STYLE_UNDERLINE \
   | FL_STYLE_STRIKE)

/* Styles the bytes from @start up to @end. Where spans overlap, the later one wins. */
typedef struct
{
  guint start, end;
  FlStyle style;
} FlSpan;

typedef struct
{
  const char *string; /* valid UTF-8; never NULL once stored */
  const FlSpan *spans;
  guint n_spans;
} FlText;

typedef struct
{
  const FlShape *shape;
  FlRect bounds;     /* before rotation, in page coordinates */
  double rotation;   /* clockwise, in degrees */
  gboolean sideways; /* the shape, not its text, is turned a quarter clockwise within the bounds, before any flip */
  gboolean flip_x, flip_y; /* mirror the shape, not its text */
  FlSide title_side;       /* of a titled shape: left for a horizontal lane, otherwise the top */
  double title_size;       /* the thickness of the title band; 0 for the default */
  GBytes *image;           /* nullable: a PNG file that fills the bounds */
} FlBox;

typedef struct
{
  FlId box; /* or %FL_NO_ID for a free end */
  FlSide side;
  gboolean has_at;
  double at;     /* 0 to 1 along the side, from its left or top */
  FlPoint point; /* of a free end */
} FlEnd;

typedef enum
{
  FL_LABEL_UNPLACED,
  FL_LABEL_PLACED, /* by the router, which may move it */
  FL_LABEL_PINNED, /* by hand */
} FlLabelState;

/* A label's centre is @offset from the point @along (0 to 1) the route. */
typedef struct
{
  FlLabelState state;
  double along;
  FlPoint offset;
} FlLabelPlace;

enum
{
  FL_FROM,
  FL_TO,
  FL_N_ENDS,
};

typedef struct
{
  FlEnd ends[FL_N_ENDS];
  FlRouting routing;
  const FlWaypoint *waypoints; /* in order from the start */
  guint n_waypoints;
  FlPolyline route; /* the corners from outline to outline; empty until routed */
  FlLabelPlace label;
} FlConnector;

typedef enum
{
  FL_ITEM_BOX,
  FL_ITEM_CONNECTOR,
} FlItemKind;

typedef struct
{
  FlItemKind kind;
  FlId id;
  const char *key;    /* the id in files: unique within a page */
  double z;           /* higher is nearer the viewer; connectors are above boxes, but see @behind */
  FlId parent;        /* of a box: the container, lane or group that holds it */
  const char *behind; /* of a connector, nullable: it is drawn just below the box with this key, if there is one */
  gboolean locked;
  FlText text;
  FlStyle style;
  const char *drawio_style;   /* nullable: the style it was imported with */
  const char *unknown_fields; /* nullable: a JSON object, kept for the next save */
  union
  {
    FlBox box;
    FlConnector connector;
  };
} FlItem;

/* The names that files and actions use, by value and ending in NULL. */
extern const char *const fl_side_names[];
extern const char *const fl_routing_names[];

/* A number that no item or page has had. Thread-safe. */
FlId fl_id_new (void);

/* Drafts with no id, key or z: fl_page_put() gives those. */
FlItem fl_box_draft (const FlShape *shape, FlRect bounds);
FlItem fl_connector_draft (FlEnd from, FlEnd to);

/* Returns: (transfer full): an immutable deep copy. Any thread may hold or drop a reference. */
const FlItem *fl_item_new (const FlItem *draft);
const FlItem *fl_item_ref (const FlItem *self);
void fl_item_unref (const FlItem *self);

/* An empty array that drops a reference to each item put in it. */
GPtrArray *fl_item_array_new (void);

gboolean fl_item_equal (const FlItem *a, const FlItem *b);
gboolean fl_text_equal (const FlText *a, const FlText *b);

/* Sorts an array of items from the back to the front. */
void fl_items_sort (GPtrArray *items);

static inline gboolean
fl_item_is_box (const FlItem *self)
{
  return self->kind == FL_ITEM_BOX;
}

static inline gboolean
fl_item_has_text (const FlItem *self)
{
  return self->text.string && self->text.string[0];
}

/* Whether @self is a box whose shape has any of @flags. */
static inline gboolean
fl_item_shape_has (const FlItem *self, FlShapeFlags flags)
{
  return fl_item_is_box (self) && (self->box.shape->flags & flags);
}

/* The upright rectangle round the box as it is turned. Sides and ports refer to this. */
FlRect fl_box_extents (const FlItem *self);

/* A box's extents, or those of a connector's route. */
static inline FlRect
fl_item_extents (const FlItem *item)
{
  return fl_item_is_box (item) ? fl_box_extents (item) : fl_polyline_bounds (item->connector.route);
}

/* The title band before rotation, or %FL_RECT_NONE if the shape has none. */
FlRect fl_box_title (const FlItem *self);

/* The paths are flipped and turned. The inner area is flipped only, as text is laid out before it is turned. */
void fl_box_figure (const FlItem *self, FlFigure *figure);

/* Where a line that comes in square to @side, @fraction along it, meets the true outline. */
FlPoint fl_box_port (const FlItem *self, FlSide side, double fraction);

/* The centre of a routed connector's label. */
FlPoint fl_connector_label_centre (const FlItem *self);
