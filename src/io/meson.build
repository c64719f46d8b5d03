io_uses = [render_dep, gio_dep, jansson_dep, png_dep, xml_dep]
io_dep = declare_dependency(include_directories: '.', dependencies: io_uses)
