import Gio from "gi://Gio";
import GLib from "gi://GLib";

/**
 * What the two ways in hand over.
 * @typedef {object} ShellParts
 * @property {typeof import("resource:///org/gnome/shell/ui/main.js")} main
 * @property {typeof import("resource:///org/gnome/shell/ui/modalDialog.js")} modalDialog
 * @property {typeof import("resource:///org/gnome/shell/ui/dialog.js")} dialog
 * @property {typeof import("resource:///org/gnome/shell/ui/panelMenu.js")} panelMenu
 * @property {typeof import("resource:///org/gnome/shell/misc/keyboardManager.js")} keyboardManager
 * @property {Gio.File} folder
 */

/** @typedef {{connect(name: any, handler: any): number, disconnect(id: number): void}} Emitter */

/** Signal handlers that end together. */
export class Handlers {
  /** @type {[Emitter, number][]} */
  #all = [];

  /**
   * @param {Emitter} emitter
   * @param {string[]} names
   * @param {(...values: any[]) => void} handler
   */
  add(emitter, names, handler) {
    for (const name of names) this.#all.push([emitter, emitter.connect(name, handler)]);
  }

  clear() {
    for (const [emitter, id] of this.#all.splice(0)) emitter.disconnect(id);
  }
}

/**
 * Gio's own way to promises changes its classes for the whole shell.
 * @template Result
 * @param {(done: (source: unknown, result: Gio.AsyncResult) => void) => void} start
 * @param {(result: Gio.AsyncResult) => Result} finish
 * @returns {Promise<Result>}
 */
export function awaited(start, finish) {
  return new Promise((resolve, reject) =>
    start((_source, result) => {
      try {
        resolve(finish(result));
      } catch (error) {
        reject(error);
      }
    }),
  );
}

/**
 * @param {Gio.OutputStream} stream
 * @param {GLib.Bytes} bytes
 */
export async function writeAll(stream, bytes) {
  const source = Gio.MemoryInputStream.new_from_bytes(bytes);
  await awaited(
    (done) => stream.splice_async(source, Gio.OutputStreamSpliceFlags.NONE, GLib.PRIORITY_DEFAULT, null, done),
    (result) => stream.splice_finish(result),
  );
}

/** @returns {Promise<void>} Once the shell has done what it had put off. */
export function afterPendingWork() {
  return new Promise((resolve) =>
    GLib.idle_add(GLib.PRIORITY_LOW, () => {
      resolve();
      return GLib.SOURCE_REMOVE;
    }),
  );
}

/** @param {GLib.Variant} tuple */
function valuesOf(tuple) {
  return /** @type {any[]} */ (tuple.recursiveUnpack());
}

/** One of the objects that Mutter offers only on the bus, even to the shell that it is a part of. */
export class MutterObject {
  /** @type {number[]} */
  #subscriptions = [];

  /**
   * @param {string} service As in "ScreenCast".
   * @param {string} part As in ".Session".
   * @param {string} path
   */
  constructor(service, part = "", path = `/org/gnome/Mutter/${service}`) {
    this.name = `org.gnome.Mutter.${service}`;
    this.interface = this.name + part;
    this.path = path;
  }

  /**
   * @param {string} method
   * @param {GLib.Variant | null} values
   * @returns {Promise<[any[], Gio.UnixFDList | null]>}
   */
  async callForDescriptors(method, values) {
    const bus = Gio.DBus.session;
    const flags = Gio.DBusCallFlags.NONE;
    const [answer, descriptors] = await awaited(
      (done) =>
        bus.call_with_unix_fd_list(
          this.name,
          this.path,
          this.interface,
          method,
          values,
          null,
          flags,
          -1,
          null,
          null,
          done,
        ),
      (result) => bus.call_with_unix_fd_list_finish(result),
    );
    return [valuesOf(answer), descriptors];
  }

  /**
   * @param {string} method
   * @param {GLib.Variant | null} values
   * @returns {Promise<any[]>}
   */
  async call(method, values = null) {
    return (await this.callForDescriptors(method, values))[0];
  }

  /**
   * @param {string} signal
   * @param {(...values: any[]) => void} handler
   */
  on(signal, handler) {
    const flags = Gio.DBusSignalFlags.NONE;
    this.#subscriptions.push(
      Gio.DBus.session.signal_subscribe(this.name, this.interface, signal, this.path, null, flags, (...parts) =>
        handler(...valuesOf(parts[5])),
      ),
    );
  }

  stopListening() {
    for (const id of this.#subscriptions.splice(0)) Gio.DBus.session.signal_unsubscribe(id);
  }
}
