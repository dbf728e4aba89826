"""A black GTK 3 window that fills a monitor, or with a size a plain one, and tells a test what it has received.

Its arguments are a socket's path, a title, and a monitor's number or else WIDTHxHEIGHT, which "framed" may follow.
With "slow", it is deaf for a moment after it opens, as a game that is loading is.
"""
import sys
import time

import gi
from answering import answer_at

gi.require_version("Gdk", "3.0")
gi.require_version("Gtk", "3.0")
from gi.repository import Gdk, GLib, Gtk

_, socket_path, title, size, *options = sys.argv
seen = {"pointer": None, "held": [], "events": [], "text": ""}
patches = []


def note(name, identity, is_down):
    if (identity in seen["held"]) == is_down:
        return
    (seen["held"].append if is_down else seen["held"].remove)(identity)
    seen["events"].append(("+" if is_down else "-") + name)


def on_key(_window, event):
    is_down = event.type == Gdk.EventType.KEY_PRESS
    character = Gdk.keyval_to_unicode(event.keyval)
    if is_down and character and event.hardware_keycode not in seen["held"]:
        seen["text"] += chr(character)
    note(Gdk.keyval_name(event.keyval) or "?", event.hardware_keycode, is_down)
    return True


def on_pointer(_window, event):
    seen["pointer"] = [event.x, event.y]
    if event.type in (Gdk.EventType.BUTTON_PRESS, Gdk.EventType.BUTTON_RELEASE):
        note(f"button{event.button}", -event.button, event.type == Gdk.EventType.BUTTON_PRESS)
    elif event.type == Gdk.EventType.SCROLL and event.direction != Gdk.ScrollDirection.SMOOTH:
        seen["events"].append(event.direction.value_nick)
    elif event.type == Gdk.EventType.SCROLL and "smooth" in options:
        seen["events"].append(f"smooth{event.delta_y:g}")


def draw(_window, canvas):
    seen["size"] = list(window.get_size())
    canvas.set_source_rgb(0, 0, 0)
    canvas.paint()
    for x, y, width, height, colour in patches:
        canvas.set_source_rgb(*(channel / 255 for channel in colour.to_bytes(3, "big")))
        canvas.rectangle(x, y, width, height)
        canvas.fill()


def paint(*numbers):
    patches.append([int(number) for number in numbers])
    window.queue_draw_area(*patches[-1][:4])


def report():
    window.get_display().sync()
    # GTK keeps the last motion back until its next frame, unless another event follows it.
    Gdk.Event.new(Gdk.EventType.NOTHING).put()
    while Gtk.events_pending():
        Gtk.main_iteration()
    return seen | {"has_keys": window.is_active()}


def inhibit():
    seat = window.get_display().get_default_seat()
    seat.grab(window.get_window(), Gdk.SeatCapabilities.KEYBOARD, False, None, None, None, None)


def smooth():
    options.append("smooth")
    window.add_events(Gdk.EventMask.SMOOTH_SCROLL_MASK)


def after_first_drawing(*_):
    window.disconnect(first_drawing)
    window.get_window().set_event_compression(False)
    if "slow" in options:
        GLib.idle_add(time.sleep, 0.15)
    GLib.idle_add(answer_at, socket_path, {"paint": paint, "report": report, "inhibit": inhibit, "smooth": smooth})


window = Gtk.Window(title=title, app_paintable=True)
if "x" in size:
    GLib.set_prgname("plain")  # By which a tiling compositor is told to let it float.
    window.set_default_size(*map(int, size.split("x")))
    window.set_decorated("framed" in options)
else:
    window.fullscreen_on_monitor(window.get_screen(), int(size))
window.add_events(Gdk.EventMask.ALL_EVENTS_MASK & ~Gdk.EventMask.POINTER_MOTION_HINT_MASK)
for signal in ("key-press", "key-release"):
    window.connect(f"{signal}-event", on_key)
for signal in ("motion-notify", "enter-notify", "button-press", "button-release", "scroll"):
    window.connect(f"{signal}-event", on_pointer)
window.connect("draw", draw)
window.connect("destroy", Gtk.main_quit)
first_drawing = window.connect_after("draw", after_first_drawing)
window.show()
Gtk.main()
