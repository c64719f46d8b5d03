<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="flowline">
  <schema id="io.github.flowline.Flowline" path="/io/github/flowline/Flowline/">
    <key name="window-width" type="i">
      <default>1200</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <default>760</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
