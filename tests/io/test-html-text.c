#include "fl-html-text.h"

static void
test_text (void)
{
  static const char *const cases[][2] = {
    { "  plain   words ", "plain words" },
    { "a<br>b<br/>", "a\nb" },
    { "a\nb", "a\nb" },
    { "a<div>b</div>c", "a\nb\nc" },
    { "<div>a<br></div><div><br></div><div>b</div>", "a\n\nb" },
    { "<b>a</b> <i>b</i>", "a b" },
    { "a <b> b</b>", "a b" },
    { "x < 3 && y > 4", "x < 3 && y > 4" },
    { "x<=3", "x<=3" },
    { "&lt;b&gt; &eacute;&#x263A;&amp;lt; é", "<b> é☺&lt; é" },
    { "R&D", "R&D" },
    { "<ul><li><p>a</p></li><li>b</li></ul><ol><li>c<li>d</ol>", "• a\n• b\n1. c\n2. d" },
    { "<table><tr><td>a</td><td>b</td></tr><tr><td>c</td></tr></table>", "a b\nc" },
    { "<style>p{}</style>a<script>b()</script>", "a" },
    { "a</div>b</html>c", "a\nbc" },
    { "<pre>a  b</pre>", "a  b" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FlHtmlText) text = fl_html_text_parse (cases[i][0], 12);

      g_assert_cmpstr (text->string->str, ==, cases[i][1]);
    }
}

static void
test_spans (void)
{
  g_autoptr (FlHtmlText) text = fl_html_text_parse (
      "<div style='text-align: right'><font color='teal' style='font-size: 150%'>one <b>two</b></font></div>", 12);
  FlStyle style = { 0 };

  fl_html_text_lift (text, &style);
  g_assert_cmphex (style.set, ==, FL_STYLE_ALIGN | FL_STYLE_TEXT_COLOR | FL_STYLE_FONT_SIZE);
  g_assert_cmphex (style.text_color, ==, 0x008080ff);
  g_assert_cmpfloat (style.font_size, ==, 18);
  g_assert_cmpint (style.align, ==, FL_ALIGN_RIGHT);

  FlText view = fl_html_text_view (text);

  g_assert_cmpuint (view.n_spans, ==, 1);
  g_assert_cmpuint (view.spans[0].start, ==, 4);
  g_assert_cmpuint (view.spans[0].end, ==, 7);
  g_assert_cmphex (view.spans[0].style.set, ==, FL_STYLE_BOLD);
}

static void
test_round_trip (void)
{
  FlSpan spans[] = {
    { 0, 3, { FL_STYLE_BOLD | FL_STYLE_FONT_SIZE, .bold = TRUE, .font_size = 9.5 } },
    { 6, 8, { FL_STYLE_STRIKE | FL_STYLE_FONT, .strike = TRUE, .font = g_intern_string ("Noto Sans") } }
  };
  FlText text = { "<b> & é\n\n\"x\"\n", spans, G_N_ELEMENTS (spans) };
  g_autofree char *html = fl_html_text_format (&text);
  g_autoptr (FlHtmlText) parsed = fl_html_text_parse (html, 12);
  FlText view = fl_html_text_view (parsed);

  g_assert_cmpstr (view.string, ==, text.string);
  g_assert_true (fl_text_equal (&view, &text));
}

static void
test_colors (void)
{
  FlColor color;

  g_assert_true (fl_css_color_parse ("light-dark(rgb(1, 2, 3), #fff)", &color));
  g_assert_cmphex (color, ==, 0x010203ff);
  g_assert_true (fl_css_color_parse ("light-dark(#102030,rgb(1, 2, 3))", &color));
  g_assert_cmphex (color, ==, 0x102030ff);
  g_assert_true (fl_css_color_parse ("Green", &color));
  g_assert_cmphex (color, ==, 0x008000ff);
  g_assert_false (fl_css_color_parse ("default", &color));
}

static void
test_deep_markup (void)
{
  g_autoptr (GString) html = g_string_new (NULL);

  for (int i = 0; i < 5000; i++)
    g_string_append (html, "<b>");
  g_string_append (html, "kept");

  g_autoptr (FlHtmlText) text = fl_html_text_parse (html->str, 12);

  g_assert_true (g_str_has_suffix (text->string->str, "kept"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/html-text/text", test_text);
  g_test_add_func ("/html-text/spans", test_spans);
  g_test_add_func ("/html-text/round-trip", test_round_trip);
  g_test_add_func ("/html-text/colors", test_colors);
  g_test_add_func ("/html-text/deep-markup", test_deep_markup);
  return g_test_run ();
}
