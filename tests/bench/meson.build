bench_routing = executable('bench-routing', 'bench-routing.c', dependencies: io_dep)
