bench_routing = executable('bench-routing', 'bench-routing.c', dependencies: io_dep)

executable('empty-window', 'empty-window.c', dependencies: adwaita_dep)
shared_module('probe', 'probe.c', dependencies: gtk_dep, name_prefix: '')
