ui_sources += files(
  'fl-job.c',
)
ui_includes += 'files'
