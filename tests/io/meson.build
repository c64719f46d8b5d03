unit_tests += [['io', 'html-text', [], io_dep]]
unit_tests += [['io', 'picture', [], io_dep]]
unit_tests += [['io', 'draft', [], io_dep], ['io', 'file', [], io_dep], ['io', 'native', [], io_dep]]
foreach name : ['dot', 'layout', 'mermaid']
  unit_tests += [['io', name, files('charts.c', 'import-helpers.c'), io_dep]]
endforeach
foreach name : ['dia', 'drawio', 'embedded']
  unit_tests += [['io', name, files('import-helpers.c'), io_dep]]
endforeach
