"""A GTK 3 window that prints what is done to it. Its title is the first argument.

Inside it: a drag source at [20,20], a drop target at [280,20], a button at [20,120], a button at [150,120] that opens
a dialog, a button at [280,120] that opens a menu, each 100 by 60; and a text field at [20,220].
"""
import os
import sys

import gi

gi.require_version("Gdk", "3.0")
gi.require_version("Gtk", "3.0")
from gi.repository import Gdk, GLib, Gtk


def say(line):
    print(line, flush=True)


def put(widget, x, y):
    widget.set_size_request(100, 60)
    board.put(widget, x, y)
    return widget


def field(name):
    entry = Gtk.Entry()
    entry.connect("activate", lambda _: (say(f"{name} {entry.get_text()}"), entry.set_text("")))
    return entry


def open_dialog(_):
    dialog = Gtk.Dialog(title="Question", transient_for=window, modal=True)
    entry = field("dialog")
    entry.connect("activate", lambda _: dialog.destroy())
    dialog.get_content_area().add(entry)
    dialog.show_all()


def note_drag(stage):
    """On standard error, once all that GTK has sent about it has reached the server."""
    def tell():
        Gdk.Display.get_default().sync()
        print(stage, file=sys.stderr, flush=True)

    GLib.idle_add(tell)
    return False


def on_first_draw(*_):
    window.disconnect(first_draw)
    GLib.idle_add(say, "ready")


board = Gtk.Fixed()
source = put(Gtk.Button(label="Drag", can_focus=False), 20, 20)
source.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
source.drag_source_add_text_targets()
source.connect("drag-data-get", lambda _, context, data, *rest: data.set_text("ore", -1))
source.connect("drag-begin", lambda *_: note_drag("lifted"))
target = put(Gtk.Label(label="Drop"), 280, 20)
target.drag_dest_set(Gtk.DestDefaults.ALL, [], Gdk.DragAction.COPY)
target.drag_dest_add_text_targets()
target.connect("drag-motion", lambda *_: note_drag("over the target"))
target.connect("drag-data-received", lambda _, context, x, y, data, *rest: say(f"dropped {data.get_text()}"))
put(Gtk.Button(label="Press", can_focus=False), 20, 120).connect("clicked", lambda _: say("clicked"))
put(Gtk.Button(label="Ask", can_focus=False), 150, 120).connect("clicked", open_dialog)
menu = Gtk.Menu()
menu.append(Gtk.MenuItem(label="Choose"))
menu.get_children()[0].connect("activate", lambda _: say("chosen"))
menu.show_all()
put(Gtk.Button(label="Menu", can_focus=False), 280, 120).connect("clicked", lambda _: menu.popup_at_pointer(None))
put(field("entered"), 20, 220)

window = Gtk.Window(title=sys.argv[1], child=board, default_width=400, default_height=300)
window.set_decorated("FORM_IS_BARE" not in os.environ)
window.connect("destroy", Gtk.main_quit)
first_draw = window.connect_after("draw", on_first_draw)
window.show_all()
Gtk.main()
