datadir = get_option('datadir')

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)
metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)
configure_file(
  input: 'flowline.thumbnailer.in',
  output: 'flowline.thumbnailer',
  configuration: {'bindir': get_option('prefix') / get_option('bindir')},
  install_dir: datadir / 'thumbnailers',
)
install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime' / 'packages')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons' / 'hicolor' / 'symbolic' / 'apps')
install_subdir('examples', install_dir: datadir / 'flowline')
install_man('flowline.1', 'flowline-cli.1')
install_data('flowline-cli.bash', rename: 'flowline-cli', install_dir: datadir / 'bash-completion' / 'completions')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
