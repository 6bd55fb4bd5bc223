"""A GTK program with one field, run by the system's Python. It copies the field to a file."""

import sys
from pathlib import Path

import gi

gi.require_version("Gtk", "3.0")
from gi.repository import Gtk  # noqa: E402

path, purpose = Path(sys.argv[1]), sys.argv[2]
window = Gtk.Window(title=path.name, default_width=600)
entry = Gtk.Entry(input_purpose=getattr(Gtk.InputPurpose, purpose))
entry.connect("changed", lambda _: path.write_text(entry.get_text(), encoding="utf-8"))
window.add(entry)
window.show_all()
path.write_text("")
Gtk.main()
