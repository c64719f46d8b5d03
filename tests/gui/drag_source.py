"""A small window to drag the named files from, as a file manager offers them."""

import sys
from pathlib import Path

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, GLib, Gtk  # noqa: E402

uris = "".join(Path(name).as_uri() + "\r\n" for name in sys.argv[1:])
offers = [Gdk.ContentProvider.new_for_bytes(kind, GLib.Bytes(uris.encode()))
          for kind in ("text/uri-list", "text/plain;charset=utf-8")]
label = Gtk.Label(label="Files")
label.add_controller(Gtk.DragSource(content=Gdk.ContentProvider.new_union(offers), actions=Gdk.DragAction.COPY))
Gtk.Window(title="Files", child=label, default_width=120, default_height=120).present()
GLib.MainLoop().run()
