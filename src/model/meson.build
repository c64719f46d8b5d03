model_uses = [geom_dep]
model_lib = static_library(
  'model',
  'fl-describe.c',
  'fl-document.c',
  'fl-excerpt.c',
  'fl-item.c',
  'fl-outlines-imported.c',
  'fl-outlines.c',
  'fl-page.c',
  'fl-shape.c',
  'fl-style.c',
  'fl-theme.c',
  dependencies: model_uses,
)
model_dep = declare_dependency(link_with: model_lib, include_directories: '.', dependencies: model_uses)
