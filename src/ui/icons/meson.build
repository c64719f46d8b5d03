icon_names = [
  'fl-align-bottom',
  'fl-align-centre',
  'fl-align-left',
  'fl-align-middle',
  'fl-align-right',
  'fl-align-top',
  'fl-back',
  'fl-curved',
  'fl-diagonal',
  'fl-distribute-horizontally',
  'fl-distribute-vertically',
  'fl-front',
  'fl-group',
  'fl-inspector',
  'fl-match-height',
  'fl-match-size',
  'fl-match-width',
  'fl-minimap',
  'fl-orthogonal',
  'fl-shapes',
  'fl-straight',
  'fl-text-bottom',
  'fl-text-middle',
  'fl-text-top',
  'fl-ungroup',
]

# GTK draws a symbolic SVG four times to colour it, which delays the first frame. So each icon also comes ready-made
# at its usual sizes. They have one colour, and for such an icon GTK's own format is a plain black picture.
rsvg_convert = find_program('rsvg-convert', required: false)
icon_pictures = []
icon_entries = []
foreach name : icon_names
  source = name + '-symbolic.svg'
  icon_entries += f'<file alias="scalable/actions/@source@">@source@</file>'
  foreach size : rsvg_convert.found() ? ['16', '32'] : []
    picture = f'@name@-@size@.png'
    icon_pictures += custom_target(
      input: source,
      output: picture,
      command: [rsvg_convert, '--width', size, '--height', size, '--output', '@OUTPUT@', '@INPUT@'],
    )
    icon_entries += f'<file alias="@size@x@size@/actions/@name@-symbolic.symbolic.png">@picture@</file>'
  endforeach
endforeach

icon_list = configure_file(
  input: 'icons.gresource.xml.in',
  output: 'icons.gresource.xml',
  configuration: {'ENTRIES': ''.join(icon_entries)},
)
icon_resources = gnome.compile_resources('fl-icons', icon_list, c_name: 'fl_icons', dependencies: icon_pictures)
