driver_uses = [edit_dep, io_dep]
driver_lib = static_library('driver', 'driver.c', dependencies: driver_uses)
driver_dep = declare_dependency(link_with: driver_lib, include_directories: '.', dependencies: driver_uses)

foreach name : ['bulk', 'gestures', 'keyboard', 'random-edits', 'send', 'structure']
  unit_tests += [['edit', name, [], [driver_dep]]]
endforeach
