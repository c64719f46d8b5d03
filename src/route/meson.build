route_uses = [geom_dep]
route_lib = static_library(
  'route',
  'fl-candidates.c',
  'fl-diagonal-map.c',
  'fl-diagonal.c',
  'fl-ends.c',
  'fl-finish.c',
  'fl-flood.c',
  'fl-gates.c',
  'fl-labels.c',
  'fl-pins.c',
  'fl-router.c',
  'fl-search.c',
  'fl-separation.c',
  'fl-spread.c',
  'fl-straight.c',
  'fl-surroundings.c',
  'fl-trip.c',
  'fl-update.c',
  'fl-walk.c',
  dependencies: route_uses,
)
route_dep = declare_dependency(link_with: route_lib, include_directories: '.', dependencies: route_uses)
