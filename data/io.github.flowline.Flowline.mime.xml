<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-flowline">
    <comment>Flowline flowchart</comment>
    <comment xml:lang="de">Flowline-Flussdiagramm</comment>
    <comment xml:lang="es">Diagrama de flujo de Flowline</comment>
    <sub-class-of type="application/json"/>
    <generic-icon name="x-office-drawing"/>
    <glob pattern="*.flowline"/>
    <magic priority="60">
      <match type="string" offset="0:16" value='"format": "flowline"'/>
    </magic>
  </mime-type>
  <mime-type type="application/vnd.jgraph.mxfile">
    <comment>draw.io diagram</comment>
    <comment xml:lang="de">draw.io-Diagramm</comment>
    <comment xml:lang="es">Diagrama de draw.io</comment>
    <sub-class-of type="application/xml"/>
    <generic-icon name="x-office-drawing"/>
    <glob pattern="*.drawio"/>
  </mime-type>
  <mime-type type="text/vnd.mermaid">
    <comment>Mermaid diagram</comment>
    <comment xml:lang="de">Mermaid-Diagramm</comment>
    <comment xml:lang="es">Diagrama de Mermaid</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mmd"/>
    <glob pattern="*.mermaid"/>
  </mime-type>
</mime-info>
