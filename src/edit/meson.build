edit_uses = [scene_dep, dependency('gobject-2.0', include_type: 'system')]
edit_dep = declare_dependency(include_directories: '.', dependencies: edit_uses)
