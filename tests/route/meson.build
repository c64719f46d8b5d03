unit_tests += [['route', 'trip', [], route_dep]]
unit_tests += [['route', 'least-cost', [], route_dep]]
