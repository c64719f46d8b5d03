# Each layer is a library that sees only the headers of the layers it declares,
# so an include that points the wrong way does not compile.
subdir('geom')
subdir('model')
subdir('route')
subdir('scene')
subdir('render')
subdir('io')
subdir('cli')
subdir('edit')
subdir('ui')
