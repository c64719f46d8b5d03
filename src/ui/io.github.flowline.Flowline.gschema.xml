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
    <key name="show-inspector" type="b">
      <default>true</default>
      <summary>Whether the inspector is shown</summary>
    </key>
    <key name="show-grid" type="b">
      <default>true</default>
      <summary>Whether the grid is shown</summary>
    </key>
    <key name="snap-to-grid" type="b">
      <default>true</default>
      <summary>Whether drags snap to the grid</summary>
    </key>
    <key name="show-minimap" type="b">
      <default>true</default>
      <summary>Whether the minimap is shown</summary>
    </key>
  </schema>
</schemalist>
