test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'LANG': 'C.UTF-8',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'PYTHONPATH': meson.current_source_dir() / 'tools',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

# Each folder adds rows of [suite, name, extra sources, dependencies] for its `test-<name>.c`.
unit_tests = []
subdir('geom')
subdir('model')
subdir('route')
subdir('edit')
subdir('canvas')
subdir('scene')
subdir('io')
subdir('fuzz')

foreach row : unit_tests
  program = executable('test-@0@-@1@'.format(row[0], row[1]), row[0] / 'test-@0@.c'.format(row[1]), row[2], dependencies: row[3])
  test(row[1], program, suite: row[0], env: test_env, protocol: 'tap', args: ['--tap'], timeout: 600)
endforeach

subdir('bench')

# Each row is [suite, name, arguments] for its `test_<name>.py`. Debian's packages are for its own Python.
python = find_program('/usr/bin/python3', 'python3', required: false)
python_tests = [
  ['cli', 'export', [flowline_cli]],
  ['route', 'quality', [bench_routing, flowline_cli]],
  ['desktop', 'desktop', [meson.project_build_root()]],
]
foreach row : python.found() ? python_tests : []
  script = files(row[0] / 'test_@0@.py'.format(row[1]))
  test(row[1], python, args: ['-B', script, row[2]], suite: row[0], env: test_env, timeout: 900)
endforeach

subdir('gui')
