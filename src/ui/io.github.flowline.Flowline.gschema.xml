<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="flowline">
  <enum id="io.github.flowline.Flowline.ExportScope">
    <value nick="page" value="0"/>
    <value nick="all-pages" value="1"/>
    <value nick="selection" value="2"/>
  </enum>
  <schema id="io.github.flowline.Flowline" path="/io/github/flowline/Flowline/">
    <key name="export-format" type="s">
      <default>'svg'</default>
      <summary>The format of the last export</summary>
    </key>
    <key name="export-scope" enum="io.github.flowline.Flowline.ExportScope">
      <default>'all-pages'</default>
      <summary>What to export, where the format and the selection allow it</summary>
    </key>
    <key name="export-scale" type="d">
      <range min="0.01" max="16"/>
      <default>1</default>
      <summary>The scale of exported pictures</summary>
    </key>
    <key name="export-transparent" type="b">
      <default>false</default>
      <summary>Whether exported pictures have no background</summary>
    </key>
    <key name="export-embed" type="b">
      <default>false</default>
      <summary>Whether exported pictures include the chart</summary>
    </key>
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
      <default>false</default>
      <summary>Whether the minimap is shown</summary>
    </key>
  </schema>
</schemalist>
