// One program's connection. A message is two lengths of four bytes, low byte first, then JSON, then any plain bytes.
import Gio from "gi://Gio";
import GLib from "gi://GLib";

import { awaited, writeAll } from "./support.js";

export class Link {
  #connection;
  #ending = new Gio.Cancellable();
  #written = Promise.resolve();

  /** @param {Gio.SocketConnection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /** @returns {string} The file of the program at the other end, as the kernel tells it. */
  program() {
    return GLib.file_read_link(`/proc/${this.#connection.get_socket().get_credentials().get_unix_pid()}/exe`);
  }

  /**
   * Throws once the connection has ended.
   * @param {number} mostBytes
   * @returns {Promise<[any, Uint8Array]>}
   */
  async receive(mostBytes) {
    const lengths = new DataView((await this.#read(8)).buffer);
    const [text, plain] = [lengths.getUint32(0, true), lengths.getUint32(4, true)];
    if (text + plain > mostBytes) throw new Error("the message is too long");
    return [JSON.parse(new TextDecoder().decode(await this.#read(text))), await this.#read(plain)];
  }

  /**
   * @param {object} message
   * @param {GLib.Bytes | null} plain
   */
  send(message, plain = null) {
    const text = new TextEncoder().encode(JSON.stringify(message));
    const bytes = new Uint8Array(8 + text.length);
    const lengths = new DataView(bytes.buffer);
    lengths.setUint32(0, text.length, true);
    lengths.setUint32(4, plain?.get_size() ?? 0, true);
    bytes.set(text, 8);
    const stream = this.#connection.get_output_stream();
    this.#written = this.#written
      .then(async () => {
        await writeAll(stream, new GLib.Bytes(bytes));
        if (plain) await writeAll(stream, plain);
      })
      .catch(() => this.#ending.cancel());
  }

  /** What has been sent still goes. */
  close() {
    this.#ending.cancel();
    this.#written = this.#written.then(() => void this.#connection.get_socket().close());
  }

  /** @param {number} count */
  async #read(count) {
    const stream = this.#connection.get_input_stream();
    const bytes = new Uint8Array(count);
    for (let filled = 0; filled < count;) {
      const piece = await awaited(
        (done) => stream.read_bytes_async(Math.min(count - filled, 1 << 20), GLib.PRIORITY_DEFAULT, this.#ending, done),
        (result) => stream.read_bytes_finish(result),
      );
      if (piece.get_size() === 0) throw new Error("the connection has ended");
      bytes.set(piece.toArray(), filled);
      filled += piece.get_size();
    }
    return bytes;
  }
}
