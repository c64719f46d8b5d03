unit_tests += [['io', 'html-text', [], io_dep]]
