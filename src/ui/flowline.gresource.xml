<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/flowline/Flowline">
    <file>fl-window.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
