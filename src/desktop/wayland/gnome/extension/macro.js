// Serves one program that the user has allowed, and undoes all that it has done once it has gone.
import GLib from "gi://GLib";

import { Keyboard } from "./keyboard.js";
import { Pointer } from "./pointer.js";
import { Screen } from "./screen.js";
import { Handlers } from "./support.js";
import { Windows } from "./windows.js";

/** @typedef {import("./clipboard.js").Offer} Offer */

// Sindarin's longest text, and a little more.
const longestMessage = 65 << 20;
// For which a macro may do what keeps the stop key from being heard.
const millisecondsOfDeafness = 3000;

export class Macro {
  #link;
  #parts;
  #keyboard;
  #pointer;
  #windows;
  #screen;
  /** @type {Record<string, object>} The owner of the shortcuts for each purpose. */
  #purposes = { stop: {}, pause: {}, hotkeys: {} };
  /** @type {Offer | null} */
  #offer = null;
  /** @type {Promise<Map<string, GLib.Bytes> | null>} What the clipboard held before a loan. */
  #saved = Promise.resolve(null);
  #handlers = new Handlers();
  #hasEnded = false;
  /** @type {GLib.Source | null} */
  #deafness = null;

  /**
   * @param {import("./link.js").Link} link
   * @param {import("./service.js").SharedParts} parts
   */
  constructor(link, parts) {
    this.#link = link;
    this.#parts = parts;
    this.#keyboard = new Keyboard(parts);
    this.#pointer = new Pointer(parts.seat);
    this.#windows = new Windows(parts.shell, () => link.send({ event: "windows" }));
    this.#screen = new Screen(parts.shell, (why) => this.end(why));
    // A program asks for the drag some time after the press.
    this.#handlers.add(global.display, ["grab-op-begin", "grab-op-end"], () => this.#watchHearing());
  }

  /** Until the connection ends. */
  async serve() {
    try {
      for (;;) this.#answer(...(await this.#link.receive(longestMessage)));
    } catch {
      this.end("closed");
    }
  }

  /** Tells it as its stop key does. */
  stop() {
    this.#keyboard.interrupt();
    this.#link.send({ event: "stop" });
  }

  /**
   * @param {string} why
   * @returns {Promise<void>} Once the clipboard has been given back.
   */
  async end(why) {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    this.#keyboard.interrupt();
    this.#parts.seat.inTurn(async () => {
      await this.#keyboard.letGo();
      await this.#pointer.letGo();
      this.#link.send({ event: "end", why });
      this.#link.close();
    });
    for (const owner of Object.values(this.#purposes)) this.#parts.shortcuts.set(owner, null);
    this.#handlers.clear();
    this.#windows.destroy();
    this.#screen.destroy();
    this.#watchHearing();
    await this.#endLoan().catch(console.error);
  }

  #watchHearing() {
    const isDeaf = () => this.#keyboard.holdsStopKey() || this.#pointer.isDraggingWindow();
    if (this.#hasEnded || !isDeaf()) {
      if (this.#deafness) clearTimeout(this.#deafness);
      this.#deafness = null;
      return;
    }
    this.#deafness ??= setTimeout(() => {
      this.#deafness = null;
      if (isDeaf()) this.end("deaf");
    }, millisecondsOfDeafness);
  }

  /**
   * @param {any} order
   * @param {Uint8Array} plain
   */
  async #answer(order, plain) {
    if (this.#hasEnded) return;
    try {
      const answer = await this.#obey(order, plain);
      this.#watchHearing();
      if (answer instanceof GLib.Bytes) this.#link.send({ id: order.id }, answer);
      else this.#link.send({ id: order.id, answer });
    } catch (error) {
      this.#link.send({ id: order.id, error: /** @type {Error} */ (error).message });
    }
  }

  /**
   * @param {any} order
   * @param {Uint8Array} plain
   * @returns {unknown}
   */
  #obey(order, plain) {
    const { seat, keymap, shortcuts, clipboard } = this.#parts;
    switch (order.do) {
      case "keymap":
        return keymap.state();
      case "keys":
        return seat.inTurn(() => this.#keyboard.send(order));
      case "tapAsUser":
        return seat.inTurn(() => this.#keyboard.tapAsUser(order.code));
      case "bind":
        return seat.inTurn(() => this.#keyboard.bind(order));
      case "pointer":
        return this.#pointer.state();
      case "mouse":
        return seat.inTurn(() => this.#pointer.send(order));
      case "isTaken":
        return shortcuts.isTaken(order.code, order.modifiers);
      case "shortcuts":
        return this.#listen(order.purpose, order.shortcuts);
      case "monitors":
        return this.#screen.monitors();
      case "share":
        return this.#screen.share();
      case "windows":
        return this.#windows.list();
      case "window":
        return this.#windows.change(order);
      case "workArea":
        return this.#windows.workArea(order.monitor);
      case "paste":
        return clipboard.readText(order.mostBytes);
      case "copy":
        return this.#copy(plain);
      case "lend":
        return this.#lend(plain, order.mostBytes);
      case "endLoan":
        return this.#endLoan();
      case "use":
        return { ...this.#offer, formats: undefined };
      case "beep":
        return global.display.get_sound_player().play_from_theme("bell-window-system", "Sindarin", null);
      default:
        throw new Error(`no such order: ${order.do}`);
    }
  }

  /**
   * @param {string} purpose
   * @param {import("./shortcuts.js").Shortcut[]} shortcuts
   */
  #listen(purpose, shortcuts) {
    /** @param {import("./shortcuts.js").Shortcut} shortcut */
    const pressed = (shortcut) => {
      if (purpose !== "hotkeys") this.#keyboard.interrupt();
      this.#link.send({ event: "shortcut", purpose, ...shortcut });
    };
    return this.#parts.shortcuts.set(this.#purposes[purpose], { shortcuts, pressed });
  }

  /** @param {Uint8Array} text */
  async #copy(text) {
    this.#offer = await this.#parts.clipboard.putText(text);
  }

  /**
   * @param {Uint8Array} text
   * @param {number} mostBytes
   */
  async #lend(text, mostBytes) {
    const lending = this.#parts.clipboard.save(mostBytes).then(async (saved) => {
      await this.#copy(text);
      return saved;
    });
    this.#saved = lending.catch(() => null);
    await lending;
  }

  async #endLoan() {
    const saving = this.#saved;
    this.#saved = Promise.resolve(null);
    const saved = await saving;
    if (saved && !this.#offer?.isReplaced) this.#offer = await this.#parts.clipboard.put(saved);
  }
}
