unit_tests += [['scene', 'stroke', [], scene_dep]]
unit_tests += [['scene', 'text', [], scene_dep]]
foreach name : ['diagonal', 'routes', 'steadiness']
  unit_tests += [['scene', name, files('pages.c'), scene_dep]]
endforeach
