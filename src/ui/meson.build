ui_sources = files(
  'fl-actions.c',
  'fl-application.c',
  'fl-arrange.c',
  'fl-bulk-job.c',
  'fl-clip.c',
  'fl-clipboard.c',
  'fl-find-bar.c',
  'fl-keys.c',
  'fl-menus.c',
  'fl-page-bar.c',
  'fl-palette.c',
  'fl-pickers.c',
  'fl-properties.c',
  'fl-templates.c',
  'fl-window.c',
  'inspector/fl-color-control.c',
  'inspector/fl-controls.c',
  'inspector/fl-inspector.c',
  'widgets/fl-picker.c',
  'widgets/fl-preview.c',
  'widgets/fl-widgets.c',
)
ui_includes = ['.', 'inspector', 'widgets']
ui_uses = [edit_dep, io_dep, gtk_dep, adwaita_dep]

# Each subfolder adds to `ui_sources` and `ui_includes`.
subdir('canvas')
subdir('files')

subdir('icons')
ui_resources = gnome.compile_resources('fl-resources', 'flowline.gresource.xml', c_name: 'fl')
ui_lib = static_library('ui', ui_sources, include_directories: ui_includes, dependencies: ui_uses)
ui_dep = declare_dependency(link_with: ui_lib, sources: [ui_resources, icon_resources], include_directories: ui_includes, dependencies: ui_uses)

# The schema is also compiled beside the program, which then runs without being installed.
schema = files(app_id + '.gschema.xml')
compiled_schema = gnome.compile_schemas(build_by_default: true, depend_files: schema)
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')

flowline = executable('flowline', 'main.c', dependencies: ui_dep, link_depends: compiled_schema, install: true)
