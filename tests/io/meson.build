unit_tests += [['io', 'html-text', [], io_dep]]
unit_tests += [['io', 'picture', [], io_dep]]
