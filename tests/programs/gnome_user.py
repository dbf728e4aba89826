"""The user of a headless GNOME: a keyboard, a mouse, and the settings of the monitors."""
import sys

from answering import answer_at
from gi.repository import Gio, GLib

bus = Gio.bus_get_sync(Gio.BusType.SESSION)
REMOTE = "org.gnome.Mutter.RemoteDesktop"
DISPLAYS = "org.gnome.Mutter.DisplayConfig"


def call(name, path, interface, method, values=None):
    return bus.call_sync(name, path, interface, method, values, None, 0, -1, None).unpack()


def notify(method, signature, *values):
    call(REMOTE, session, f"{REMOTE}.Session", f"Notify{method}", GLib.Variant(signature, values))


def displays(method, values=None):
    return call(DISPLAYS, "/org/gnome/Mutter/DisplayConfig", DISPLAYS, method, values)


def set_scales(*scales):
    serial, monitors, _, _ = displays("GetCurrentState")
    logical, x = [], 0
    for ((connector, *_), [(mode, width, *_), *_], _), scale in zip(monitors, map(float, scales)):
        logical.append((x, 0, scale, 0, x == 0, [(connector, mode, {})]))
        x += round(width / scale)
    displays("ApplyMonitorsConfig", GLib.Variant("(uua(iiduba(ssa{sv}))a{sv})", (serial, 1, logical, {})))


def overview(method, *values):
    signature = "(ssv)" if values else "(ss)"
    arguments = GLib.Variant(signature, ("org.gnome.Shell", "OverviewActive", *values))
    return call("org.gnome.Shell", "/org/gnome/Shell", "org.freedesktop.DBus.Properties", method, arguments)


def leave_overview():
    overview("Set", GLib.Variant("b", False))
    return not overview("Get")[0]


(session,) = call(REMOTE, "/org/gnome/Mutter/RemoteDesktop", REMOTE, "CreateSession")
call(REMOTE, session, f"{REMOTE}.Session", "Start")
answer_at(
    sys.argv[1],
    {
        "key": lambda code, is_down: notify("KeyboardKeycode", "(ub)", int(code), is_down == "1"),
        "button": lambda code, is_down: notify("PointerButton", "(ib)", int(code), is_down == "1"),
        "move": lambda x, y: notify("PointerMotionRelative", "(dd)", float(x), float(y)),
        "scales": set_scales,
        "leave_overview": leave_overview,
    },
)
GLib.MainLoop().run()
