cli_python = find_program('/usr/bin/python3', 'python3', required: false)
if cli_python.found()
  test(
    'export',
    cli_python,
    args: ['-B', files('test_export.py'), flowline_cli],
    suite: 'cli',
    env: test_env,
    timeout: 600,
  )
endif
