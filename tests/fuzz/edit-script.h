#pragma once

#include <glib.h>

/* Reads @bytes as edits to a chart: boxes added, dragged and removed, connectors drawn and pinned, undo and redo.
 * Aborts if a connector is ever left without a sound route, or if reopening, releasing or undoing moves one. */
void edit_script_run (const guint8 *bytes, gsize size);
