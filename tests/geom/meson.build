unit_tests += [['geom', 'geom', [], geom_dep]]
