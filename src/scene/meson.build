scene_uses = [model_dep, route_dep, pangocairo_dep]
scene_lib = static_library(
  'scene',
  'fl-pick.c',
  'fl-rerouter.c',
  'fl-scene.c',
  'fl-stroke.c',
  'fl-text-cache.c',
  'fl-text.c',
  dependencies: scene_uses,
)
scene_dep = declare_dependency(link_with: scene_lib, include_directories: '.', dependencies: scene_uses)
