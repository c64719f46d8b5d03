flowline_cli = executable('flowline-cli', 'fl-cli-export.c', 'main.c', dependencies: io_dep, install: true)
