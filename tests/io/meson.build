unit_tests += [['io', 'html-text', [], io_dep]]
unit_tests += [['io', 'picture', [], io_dep]]
unit_tests += [['io', 'draft', [], io_dep], ['io', 'file', [], io_dep], ['io', 'native', [], io_dep]]
