io_uses = [render_dep, gio_dep, jansson_dep, png_dep, xml_dep]
io_lib = static_library(
  'io',
  'fl-css.c',
  'fl-html-text.c',
  'fl-xml.c',
  dependencies: io_uses,
)
io_dep = declare_dependency(link_with: io_lib, include_directories: '.', dependencies: io_uses)
