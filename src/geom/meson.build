geom_uses = [glib_dep, math_dep]
geom_lib = static_library(
  'geom',
  'fl-geom.c',
  'fl-index.c',
  'fl-path.c',
  dependencies: geom_uses,
)
geom_dep = declare_dependency(link_with: geom_lib, include_directories: '.', dependencies: geom_uses)
