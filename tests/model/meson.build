unit_tests += [['model', 'model', [], model_dep]]
