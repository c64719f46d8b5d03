#include "fl-json-reader.h"

#include <glib/gi18n.h>
#include <string.h>

#include "fl-input.h"
#include "fl-json-writer.h"

/* A parsed value takes up to a hundred times the memory of its text, so the size of the file is no bound. */
#define MAX_VALUES_IN_PIECE 150000
#define MAX_VALUES 12000000
#define FEED_BYTES 64

void
fl_json_fail (FlJsonReader *self, FlIoError code, const char *format, ...)
{
  va_list arguments;

  if (self->error)
    return;
  va_start (arguments, format);

  g_autofree char *cause = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  fl_input_error_at (&self->error, code, self->text, 1, self->piece, cause);
}

static void
stop (FlJsonReader *self, FlIoError code, const char *cause)
{
  self->piece = self->at;
  self->stopped = TRUE;
  fl_json_fail (self, code, "%s", self->at == self->end ? _ ("the file ends too early") : cause);
}

static char
peek (FlJsonReader *self)
{
  self->at += strspn (self->at, " \t\r\n");
  return *self->at;
}

static gboolean
accept (FlJsonReader *self, char mark)
{
  if (peek (self) != mark)
    return FALSE;
  self->at++;
  return TRUE;
}

static void
expect (FlJsonReader *self, char mark)
{
  if (self->stopped || accept (self, mark))
    return;

  g_autofree char *cause = g_strdup_printf (_ ("expected “%c”"), mark);

  stop (self, FL_IO_ERROR_INVALID, cause);
}

static gboolean
step (FlJsonReader *self, guint index, char open, char close)
{
  if (index == 0 && !self->stopped && !accept (self, open))
    {
      /* Reading goes on past it, as a newer version further down may explain it. */
      g_autoptr (json_t) other = fl_json_read_value (self);

      if (open == '{' || !json_is_null (other))
        fl_json_fail (self, FL_IO_ERROR_INVALID, _ ("expected “%c”"), open);
      return FALSE;
    }
  if (self->stopped || accept (self, close))
    return FALSE;
  if (index > 0)
    expect (self, ',');
  peek (self);
  self->piece = self->at;
  return !self->stopped;
}

gboolean
fl_json_next_element (FlJsonReader *self, guint index)
{
  return step (self, index, '[', ']');
}

char *
fl_json_next_member (FlJsonReader *self, guint index)
{
  if (!step (self, index, '{', '}'))
    return NULL;
  if (peek (self) != '"')
    stop (self, FL_IO_ERROR_INVALID, _ ("expected the name of a field, in double quotes"));

  g_autoptr (json_t) name = fl_json_read_value (self);

  expect (self, ':');
  return self->stopped ? NULL : g_strdup (json_string_value (name));
}

typedef struct
{
  const char *at, *end;
  gsize n_values;
} Feed;

static size_t
feed_parser (void *buffer, size_t capacity, void *data)
{
  Feed *feed = data;
  gsize size = MIN ((gsize) (feed->end - feed->at), MIN (capacity, FEED_BYTES));

  for (gsize i = 0; i < size; i++)
    feed->n_values += feed->at[i] == ',' || feed->at[i] == '[' || feed->at[i] == '{';
  memcpy (buffer, feed->at, size);
  feed->at += size;
  return feed->n_values > MAX_VALUES_IN_PIECE ? 0 : size;
}

json_t *
fl_json_read_value (FlJsonReader *self)
{
  if (self->stopped)
    return NULL;
  peek (self);

  Feed feed = { self->at, self->end };
  json_error_t fault;
  json_t *value = json_load_callback (feed_parser, &feed,
                                      JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES, &fault);

  self->piece = self->at;
  self->n_values += feed.n_values;
  if (feed.n_values > MAX_VALUES_IN_PIECE || self->n_values > MAX_VALUES)
    {
      stop (self, FL_IO_ERROR_TOO_LARGE, _ ("there are too many values"));
      json_decref (value);
      return NULL;
    }
  self->at += fault.position;
  if (!value)
    {
      g_autofree char *cause = g_utf8_make_valid (fault.text, -1);

      /* The position is just past the character at fault. */
      if (self->at > self->piece && json_error_code (&fault) != json_error_premature_end_of_input)
        self->at = g_utf8_prev_char (self->at);
      stop (self, FL_IO_ERROR_INVALID, cause);
    }
  return value;
}

void
fl_json_expect_end (FlJsonReader *self)
{
  if (!self->stopped && peek (self))
    stop (self, FL_IO_ERROR_INVALID, _ ("there is more text after the end of the chart"));
}

gboolean
fl_json_has (const json_t *object, const char *name)
{
  const json_t *value = json_object_get (object, name);

  return value && !json_is_null (value);
}

void
fl_json_fail_missing (FlJsonReader *self, const char *name)
{
  fl_json_fail (self, FL_IO_ERROR_INVALID, _ ("“%s” is missing"), name);
}

json_t *
fl_json_take (FlJsonReader *self, json_t *object, const char *name, json_type type)
{
  static const char *const expected[] = {
    [JSON_OBJECT] = N_ ("expected an object"),      [JSON_ARRAY] = N_ ("expected a list"),
    [JSON_STRING] = N_ ("expected text in quotes"), [JSON_REAL] = N_ ("expected a number"),
    [JSON_TRUE] = N_ ("expected true or false"),
  };
  json_t *value = json_incref (json_object_get (object, name));

  if (!value)
    return NULL;
  json_object_del (object, name);
  if (type == (json_is_number (value) ? JSON_REAL : json_is_boolean (value) ? JSON_TRUE : json_typeof (value)))
    return value;
  if (!json_is_null (value))
    /* Translators: the name of a field, and then the fault in it. */
    fl_json_fail (self, FL_IO_ERROR_INVALID, _ ("field “%s”: %s"), name, _ (expected[type]));
  json_decref (value);
  return NULL;
}

char *
fl_json_take_string (FlJsonReader *self, json_t *object, const char *name)
{
  g_autoptr (json_t) value = fl_json_take (self, object, name, JSON_STRING);

  return g_strdup (json_string_value (value));
}

double
fl_json_take_number (FlJsonReader *self, json_t *object, const char *name, double fallback)
{
  g_autoptr (json_t) value = fl_json_take (self, object, name, JSON_REAL);

  return value ? json_number_value (value) : fallback;
}

gboolean
fl_json_take_flag (FlJsonReader *self, json_t *object, const char *name)
{
  g_autoptr (json_t) value = fl_json_take (self, object, name, JSON_TRUE);

  return json_is_true (value);
}

int
fl_json_take_choice (FlJsonReader *self, json_t *object, const char *name, const char *const *choices, int fallback)
{
  g_autoptr (json_t) value = fl_json_take (self, object, name, JSON_STRING);

  if (!value)
    return fallback;
  for (int i = 0; choices[i]; i++)
    if (g_str_equal (choices[i], json_string_value (value)))
      return i;

  g_autofree char *list = g_strjoinv (", ", (char **) choices);

  fl_json_fail (self, FL_IO_ERROR_INVALID, _ ("“%s” is “%s”, but must be one of: %s"), name, json_string_value (value),
                list);
  return fallback;
}

char *
fl_json_leftovers (json_t *object)
{
  if (json_object_size (object) == 0)
    return NULL;

  GString *text = g_string_new (NULL);

  fl_json_write_value (text, object);
  return g_string_free (text, FALSE);
}
