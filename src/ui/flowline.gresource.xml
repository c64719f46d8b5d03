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
  <gresource prefix="/io/github/flowline/Flowline/icons/scalable/actions">
    <file alias="fl-align-bottom-symbolic.svg">icons/fl-align-bottom-symbolic.svg</file>
    <file alias="fl-align-centre-symbolic.svg">icons/fl-align-centre-symbolic.svg</file>
    <file alias="fl-align-left-symbolic.svg">icons/fl-align-left-symbolic.svg</file>
    <file alias="fl-align-middle-symbolic.svg">icons/fl-align-middle-symbolic.svg</file>
    <file alias="fl-align-right-symbolic.svg">icons/fl-align-right-symbolic.svg</file>
    <file alias="fl-align-top-symbolic.svg">icons/fl-align-top-symbolic.svg</file>
    <file alias="fl-back-symbolic.svg">icons/fl-back-symbolic.svg</file>
    <file alias="fl-curved-symbolic.svg">icons/fl-curved-symbolic.svg</file>
    <file alias="fl-diagonal-symbolic.svg">icons/fl-diagonal-symbolic.svg</file>
    <file alias="fl-distribute-horizontally-symbolic.svg">icons/fl-distribute-horizontally-symbolic.svg</file>
    <file alias="fl-distribute-vertically-symbolic.svg">icons/fl-distribute-vertically-symbolic.svg</file>
    <file alias="fl-front-symbolic.svg">icons/fl-front-symbolic.svg</file>
    <file alias="fl-group-symbolic.svg">icons/fl-group-symbolic.svg</file>
    <file alias="fl-inspector-symbolic.svg">icons/fl-inspector-symbolic.svg</file>
    <file alias="fl-match-height-symbolic.svg">icons/fl-match-height-symbolic.svg</file>
    <file alias="fl-match-size-symbolic.svg">icons/fl-match-size-symbolic.svg</file>
    <file alias="fl-match-width-symbolic.svg">icons/fl-match-width-symbolic.svg</file>
    <file alias="fl-minimap-symbolic.svg">icons/fl-minimap-symbolic.svg</file>
    <file alias="fl-orthogonal-symbolic.svg">icons/fl-orthogonal-symbolic.svg</file>
    <file alias="fl-shapes-symbolic.svg">icons/fl-shapes-symbolic.svg</file>
    <file alias="fl-straight-symbolic.svg">icons/fl-straight-symbolic.svg</file>
    <file alias="fl-text-bottom-symbolic.svg">icons/fl-text-bottom-symbolic.svg</file>
    <file alias="fl-text-middle-symbolic.svg">icons/fl-text-middle-symbolic.svg</file>
    <file alias="fl-text-top-symbolic.svg">icons/fl-text-top-symbolic.svg</file>
    <file alias="fl-ungroup-symbolic.svg">icons/fl-ungroup-symbolic.svg</file>
  </gresource>
  <gresource prefix="/io/github/flowline/Flowline/icons/scalable/apps">
    <file alias="io.github.flowline.Flowline.svg">../../data/icons/io.github.flowline.Flowline.svg</file>
  </gresource>
</gresources>
