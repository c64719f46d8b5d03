scene_uses = [model_dep, route_dep, pangocairo_dep]
scene_dep = declare_dependency(include_directories: '.', dependencies: scene_uses)
