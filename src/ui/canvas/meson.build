ui_sources += files(
  'fl-canvas-keys.c',
  'fl-canvas-paint.c',
  'fl-canvas-pointer.c',
  'fl-canvas-view.c',
  'fl-canvas.c',
  'fl-marks.c',
  'fl-minimap.c',
  'fl-proxies.c',
  'fl-text-overlay.c',
  'fl-tiles.c',
)
ui_includes += 'canvas'
