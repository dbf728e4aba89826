"""The user of a headless sway: a virtual keyboard and mouse. Its arguments are a socket's path and the layouts."""
import ctypes
import os
import socket
import struct
import sys
import time

from answering import answer_at
from gi.repository import GLib

DISPLAY, REGISTRY, SEAT, KEYBOARDS, MICE, KEYBOARD, MOUSE, CALLBACK = 1, 2, 4, 5, 6, 7, 8, 3
DEPRESSED, LATCHED, LOCKED, EFFECTIVE_GROUP = 1, 2, 4, 128

link = socket.socket(socket.AF_UNIX)
link.connect(os.path.join(os.environ["XDG_RUNTIME_DIR"], os.environ["WAYLAND_DISPLAY"]))
incoming = link.makefile("rb")
offered = {}
libxkbcommon = ctypes.CDLL("libxkbcommon.so.0")


def xkb(name, *values, gives=ctypes.c_uint):
    function = getattr(libxkbcommon, f"xkb_{name}")
    function.restype = gives
    return ctypes.c_void_p(function(*values)) if gives is ctypes.c_void_p else function(*values)


def packed(value):
    if isinstance(value, str):
        return packed(len(value) + 1) + value.encode() + b"\0" * (4 - len(value) % 4)
    return struct.pack("I", value & 0xFFFFFFFF)


def send(target, opcode, *values, files=()):
    body = b"".join(map(packed, values))
    socket.send_fds(link, [struct.pack("IHH", target, opcode, 8 + len(body)) + body], files)


def sync():
    send(DISPLAY, 0, CALLBACK)
    while True:
        source, opcode, size = struct.unpack("IHH", incoming.read(8))
        body = incoming.read(size - 8)
        if source == CALLBACK:
            return
        if source == REGISTRY and opcode == 0:
            number, length = struct.unpack_from("II", body)
            offered[body[8 : 7 + length].decode()] = number


def now():
    return int(time.monotonic() * 1000)


def send_modifiers():
    masks = [xkb("state_serialize_mods", state, part) for part in (DEPRESSED, LATCHED, LOCKED)]
    send(KEYBOARD, 2, *masks, xkb("state_serialize_layout", state, EFFECTIVE_GROUP))
    sync()


def key(code, is_down):
    send(KEYBOARD, 1, now(), int(code), int(is_down))
    xkb("state_update_key", state, int(code) + 8, int(is_down))
    send_modifiers()


def group(number):
    xkb("state_update_mask", state, 0, 0, 0, 0, 0, int(number))
    send_modifiers()


def use_mouse(opcode, *values):
    send(MOUSE, opcode, now(), *values)
    send(MOUSE, 4)
    sync()


send(DISPLAY, 1, REGISTRY)
sync()
for made, kind in enumerate(["wl_seat", "zwp_virtual_keyboard_manager_v1", "zwlr_virtual_pointer_manager_v1"], SEAT):
    send(REGISTRY, 0, offered[kind], kind, 1, made)
send(KEYBOARDS, 0, SEAT, KEYBOARD)
send(MICE, 0, SEAT, MOUSE)

names = (ctypes.c_char_p * 5)(b"evdev", b"pc105", sys.argv[2].encode(), b"", b"")
keymap = xkb("keymap_new_from_names", xkb("context_new", 0, gives=ctypes.c_void_p), names, 0, gives=ctypes.c_void_p)
state = xkb("state_new", keymap, gives=ctypes.c_void_p)
text = os.memfd_create("keymap")
length = os.write(text, xkb("keymap_get_as_string", keymap, 1, gives=ctypes.c_char_p) + b"\0")
send(KEYBOARD, 0, 1, length, files=[text])
sync()
answer_at(
    sys.argv[1],
    {
        "key": key,
        "group": group,
        "button": lambda code, is_down: use_mouse(2, int(code), int(is_down)),
        "move": lambda x, y: use_mouse(0, int(x) * 256, int(y) * 256),
    },
)
GLib.MainLoop().run()
