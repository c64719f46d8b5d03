unit_tests += [['canvas', 'tiles', [], [driver_dep, ui_dep]]]
