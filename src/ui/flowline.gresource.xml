<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/flowline/Flowline">
    <file>files/fl-export-dialog.ui</file>
    <file>fl-window.ui</file>
    <file>style.css</file>
    <file>fl-find-bar.ui</file>
    <file>fl-menus.ui</file>
    <file>fl-templates.ui</file>
    <file>widgets/fl-picker.ui</file>
    <file>templates/approval.flowline</file>
    <file>templates/basic-flow.flowline</file>
    <file>templates/data-pipeline.flowline</file>
    <file>templates/decision-tree.flowline</file>
  </gresource>
  <gresource prefix="/io/github/flowline/Flowline/icons/scalable/apps">
    <file alias="io.github.flowline.Flowline.svg">../../data/icons/io.github.flowline.Flowline.svg</file>
  </gresource>
</gresources>
