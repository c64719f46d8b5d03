render_uses = [scene_dep]
render_lib = static_library(
  'render',
  'fl-cairo-painter.c',
  'fl-render.c',
  'fl-small-text.c',
  'fl-svg-painter.c',
  dependencies: render_uses,
)
render_dep = declare_dependency(link_with: render_lib, include_directories: '.', dependencies: render_uses)
