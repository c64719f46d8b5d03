unit_tests += [['route', 'trip', [], route_dep]]
