# seeds/FORMAT/ holds the inputs that fuzzing starts from, and each one that ever found a fault.
unit_tests += [['fuzz', 'seeds', files('exercise.c'), io_dep]]
unit_tests += [['fuzz', 'edits', files('edit-script.c'), scene_dep]]

# Each row is [name, extra sources, dependencies] for its `fuzz-<name>.c`. The script `run` starts one.
fuzz_targets = [['format', files('exercise.c'), io_dep]]
fuzz_targets += [['mermaid', [], io_dep], ['dot-listing', [], io_dep], ['dot-places', [], io_dep]]
fuzz_targets += [['router', files('edit-script.c'), scene_dep]]

foreach row : fuzz_targets
  source = 'fuzz-@0@.c'.format(row[0])
  if get_option('fuzzing')
    executable('fuzz-' + row[0], source, row[1], dependencies: row[2], link_args: '-fsanitize=fuzzer')
  else
    # Compiled all the same, so that the warnings and the linter reach it.
    static_library('fuzz-' + row[0], source, dependencies: row[2])
  endif
endforeach
