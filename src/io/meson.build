io_uses = [render_dep, gio_dep, jansson_dep, png_dep, zlib_dep, xml_dep]
io_lib = static_library(
  'io',
  'fl-css.c',
  'fl-file.c',
  'fl-format.c',
  'fl-input-check.c',
  'fl-input.c',
  'native/fl-json-reader.c',
  'native/fl-json-writer.c',
  'native/fl-native-read-item.c',
  'native/fl-native-read.c',
  'native/fl-native-write.c',
  'picture/fl-palette.c',
  'picture/fl-pdf.c',
  'picture/fl-picture.c',
  'picture/fl-png.c',
  'picture/fl-svg.c',
  'fl-html-text.c',
  'fl-xml.c',
  dependencies: io_uses,
)
io_dep = declare_dependency(link_with: io_lib, include_directories: '.', dependencies: io_uses)
