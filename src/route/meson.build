route_dep = geom_dep
