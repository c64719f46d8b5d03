ui_sources += files(
  'fl-banners.c',
  'fl-choosers.c',
  'fl-drafting.c',
  'fl-export-dialog.c',
  'fl-exporting.c',
  'fl-filing.c',
  'fl-job.c',
  'fl-opening.c',
  'fl-printing.c',
  'fl-saving.c',
  'fl-watching.c',
)
ui_includes += 'files'
