"""For programs that a test talks to: each connection to a socket brings one line of words, and takes one of JSON."""
import json
import socket

from gi.repository import GLib


def answer_at(path, commands):
    listener = socket.socket(socket.AF_UNIX)
    listener.bind(path)
    listener.listen()

    def serve(*_):
        connection, _ = listener.accept()
        with connection, connection.makefile("rw") as stream:
            name, *words = stream.readline().split()
            print(json.dumps(commands[name](*words)), file=stream)
        return True

    GLib.io_add_watch(listener.fileno(), GLib.IO_IN, serve)
    print("ready", flush=True)
