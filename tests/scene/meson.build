unit_tests += [['scene', 'stroke', [], scene_dep]]
unit_tests += [['scene', 'text', [], scene_dep]]
unit_tests += [['scene', 'diagonal', [], scene_dep]]
