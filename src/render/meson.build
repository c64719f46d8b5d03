render_uses = [scene_dep]
render_dep = declare_dependency(include_directories: '.', dependencies: render_uses)
