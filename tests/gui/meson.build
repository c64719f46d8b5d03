# Each name is a `test_<name>.py` that drives the real window.
gui_tests = [
  'accessibility',
  'arrange',
  'canvas',
  'chrome',
  'clipboard',
  'files',
  'languages',
  'random',
  'window',
  'send',
]

if python.found() and find_program('Xvfb', required: false).found()
  foreach name : gui_tests
    test(
      name,
      python,
      args: ['-B', files('test_@0@.py'.format(name)), meson.project_build_root()],
      suite: 'gui',
      env: test_env,
      depends: [flowline, translations],
      protocol: 'tap',
      timeout: 1200,
    )
  endforeach
endif
