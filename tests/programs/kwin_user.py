"""The user's keyboard and mouse on a headless KWin, through its fake_input. Its argument is a socket's path."""
import os
import socket
import struct
import sys

from answering import answer_at
from gi.repository import GLib

DISPLAY, REGISTRY, CALLBACK, DEVICE = 1, 2, 3, 4
FAKE_INPUT = b"org_kde_kwin_fake_input"

link = socket.socket(socket.AF_UNIX)
link.connect(os.path.join(os.environ["XDG_RUNTIME_DIR"], os.environ["WAYLAND_DISPLAY"]))
incoming = link.makefile("rb")


def numbers(*values):
    return struct.pack(f"{len(values)}i", *map(int, values))


def text(value):
    return numbers(len(value) + 1) + value + bytes(4 - len(value) % 4)


def request(target, opcode, body):
    link.sendall(struct.pack("IHH", target, opcode, 8 + len(body)) + body)


def events_so_far():
    request(DISPLAY, 0, numbers(CALLBACK))
    events = []
    while True:
        source, _, size = struct.unpack("IHH", incoming.read(8))
        events.append(incoming.read(size - 8))
        if source == CALLBACK:
            return events


def act(opcode, *values):
    request(DEVICE, opcode, numbers(*values))
    events_so_far()


request(DISPLAY, 1, numbers(REGISTRY))
offer = next(event for event in events_so_far() if FAKE_INPUT in event)
request(REGISTRY, 0, offer[:4] + text(FAKE_INPUT) + numbers(4, DEVICE))
request(DEVICE, 0, text(b"user") + text(b"test"))
answer_at(sys.argv[1], {
    "key": lambda code, state: act(10, code, state),
    "button": lambda code, state: act(2, code, state),
    "move": lambda x, y: act(1, int(x) * 256, int(y) * 256),
})
GLib.MainLoop().run()
