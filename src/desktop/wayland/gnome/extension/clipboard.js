// What macros put on the clipboard is served from here, so it outlasts them. Only Mutter's interface for remote
// desktops can offer several formats, and tells when one is read.
import Gio from "gi://Gio";
import GLib from "gi://GLib";
import Meta from "gi://Meta";

import { awaited, MutterObject, writeAll } from "./support.js";

/** @typedef {{formats: Map<string, GLib.Bytes>, reads: number, lastRead: number, isReplaced: boolean}} Offer */

const textFormats = ["text/plain;charset=utf-8", "UTF8_STRING", "text/plain"];
// X11's questions about a selection, which are no part of it.
const notContents = [
  "TARGETS",
  "MULTIPLE",
  "TIMESTAMP",
  "SAVE_TARGETS",
  "DELETE",
  "INSERT_PROPERTY",
  "INSERT_SELECTION",
];
const clipboard = Meta.SelectionType.SELECTION_CLIPBOARD;
const secondsOfPatience = 5;

/**
 * @param {number | undefined} descriptor
 * @returns {Promise<Gio.OutputStream>}
 */
async function streamTo(descriptor) {
  const later = "gi://GioUnix";
  const { OutputStream } = await import(later).then(
    (library) => library.default,
    () => ({ OutputStream: /** @type {any} */ (Gio).UnixOutputStream }),
  );
  return new OutputStream({ fd: descriptor, close_fd: true });
}

/**
 * @param {string} format
 * @param {number} mostBytes
 */
async function readFormat(format, mostBytes) {
  const selection = global.display.get_selection();
  const bytes = Gio.MemoryOutputStream.new_resizable();
  const silence = new Gio.Cancellable();
  // A program that has hung never answers, even to a cancellation.
  await new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Error("silent"));
      silence.cancel();
    }, secondsOfPatience * 1000);
    awaited(
      (done) => selection.transfer_async(clipboard, format, -1, bytes, silence, done),
      (result) => selection.transfer_finish(result),
    )
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
  bytes.close(null);
  if (bytes.get_data_size() > mostBytes) throw new Error("large");
  return bytes.steal_as_bytes();
}

export class Clipboard {
  /** @type {Promise<MutterObject> | null} */
  #session = null;
  /** @type {Offer | null} */
  #offer = null;

  /** @param {number} mostBytes */
  async readText(mostBytes) {
    const offered = global.display.get_selection().get_mimetypes(clipboard);
    const format = textFormats.find((each) => offered.includes(each));
    if (!format) return null;
    return this.#ownFormats()?.get(format) ?? (await readFormat(format, mostBytes));
  }

  /** @param {number} mostBytes Of all the formats together. */
  async save(mostBytes) {
    const own = this.#ownFormats();
    if (own) return own;
    /** @type {Map<string, GLib.Bytes>} */
    const formats = new Map();
    let room = mostBytes;
    for (const format of global.display.get_selection().get_mimetypes(clipboard)) {
      if (notContents.includes(format)) continue;
      const bytes = await readFormat(format, room).catch((error) => {
        // Programs list formats that they then refuse.
        if (error instanceof GLib.Error) return null;
        throw error;
      });
      if (bytes) formats.set(format, bytes);
      room -= bytes?.get_size() ?? 0;
    }
    return formats;
  }

  /** @param {Uint8Array} text */
  putText(text) {
    const bytes = new GLib.Bytes(text);
    return this.put(new Map(textFormats.map((format) => [format, bytes])));
  }

  /**
   * @param {Map<string, GLib.Bytes>} formats
   * @returns {Promise<Offer>}
   */
  async put(formats) {
    // Mutter would fill an empty clipboard with the last text that it saw.
    if (formats.size === 0) return this.putText(new Uint8Array());
    const session = await (this.#session ??= this.#open());
    if (this.#offer) this.#offer.isReplaced = true;
    /** @type {Offer} */
    const offer = { formats, reads: 0, lastRead: 0, isReplaced: false };
    this.#offer = offer;
    const options = { "mime-types": new GLib.Variant("as", [...formats.keys()]) };
    await session.call("SetSelection", new GLib.Variant("(a{sv})", [options]));
    offer.isReplaced = offer !== this.#offer;
    return offer;
  }

  async destroy() {
    const session = await this.#session;
    // Mutter takes a copy of the text or picture, which is what stays.
    if (session) await new Promise((resolve) => setTimeout(() => resolve(null), 1000));
    session?.stopListening();
    await session?.call("DisableClipboard");
  }

  #ownFormats() {
    return this.#offer && !this.#offer.isReplaced ? this.#offer.formats : null;
  }

  async #open() {
    const [path] = await new MutterObject("RemoteDesktop").call("CreateSession");
    const session = new MutterObject("RemoteDesktop", ".Session", path);
    session.on("SelectionOwnerChanged", (news) => {
      if (this.#offer && "mime-types" in news && !news["session-is-owner"]) this.#offer.isReplaced = true;
    });
    session.on("SelectionTransfer", (format, serial) => this.#serve(session, format, serial).catch(console.debug));
    await session.call("EnableClipboard", new GLib.Variant("(a{sv})", [{}]));
    return session;
  }

  /**
   * @param {MutterObject} session
   * @param {string} format
   * @param {number} serial
   */
  async #serve(session, format, serial) {
    const offer = this.#offer;
    const bytes = offer?.formats.get(format);
    if (offer && bytes) {
      const [[handle], descriptors] = await session.callForDescriptors(
        "SelectionWrite",
        new GLib.Variant("(u)", [serial]),
      );
      const pipe = await streamTo(descriptors?.steal_fds()[handle]);
      await writeAll(pipe, bytes).finally(() => pipe.close(null));
      ++offer.reads;
      offer.lastRead = GLib.get_monotonic_time();
    }
    await session.call("SelectionWriteDone", new GLib.Variant("(ub)", [serial, Boolean(bytes)]));
  }
}
