// One macro's keyboard.
import Clutter from "gi://Clutter";
import GLib from "gi://GLib";

import { locks, modifiersNow } from "./keymap.js";
import { Handlers } from "./support.js";
import { focusedWindow, idOf } from "./windows.js";

/**
 * @typedef {[number, boolean]} Change A keycode, and whether it goes down.
 * @typedef {{changes: Change[], unwanted: number}} Stroke
 * @typedef {{edition: number, locked: number, focus?: number, isText: boolean, mustArrive: boolean}} Demands
 */

const firstKeycode = 8;

export class Keyboard {
  #parts;
  /** @type {Clutter.VirtualInputDevice | null} */
  #device = null;
  /** @type {Set<number>} */
  #held = new Set();
  #interruptions = 0;

  /** @param {import("./service.js").SharedParts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /**
   * @param {{strokes: Stroke[], demands?: Demands}} order
   * @returns {Promise<number>} How many were sent.
   */
  async send({ strokes, demands }) {
    const interruptions = this.#interruptions;
    let sent = 0;
    for (const stroke of strokes) {
      if (demands && (interruptions !== this.#interruptions || !this.#meets(demands, stroke))) break;
      const hasArrived = await this.#sendChanges(stroke.changes);
      if (demands?.mustArrive && !hasArrived) {
        if (!demands.isText) await this.#sendChanges(stroke.changes.map(([code]) => [code, false]));
        break;
      }
      ++sent;
    }
    return sent;
  }

  /**
   * @param {{spares: [number, number][], symbols: string, edition: number, modifiers: number[]}} order
   *   `modifiers` are the keys among those held.
   */
  async bind({ spares, symbols, edition, modifiers }) {
    await this.#sendChanges(modifiers.map((code) => [code, false]));
    const isFree = (modifiersNow() & ~locks) === 0 && edition === this.#parts.keymap.edition;
    if (isFree) this.#parts.keymap.bind(spares, symbols);
    await this.#sendChanges(modifiers.map((code) => [code, true]));
    return isFree;
  }

  /**
   * Macros hear it, as they do no other key from here.
   * @param {number} code
   */
  async tapAsUser(code) {
    await this.#sendChanges(
      [
        [code, true],
        [code, false],
      ],
      true,
    );
  }

  /** Mutter would drop the user's own press of it. */
  holdsStopKey() {
    return [...this.#held].some((code) => this.#parts.shortcuts.isForStopping(code));
  }

  /** The rest of the text that is on its way is not typed. */
  interrupt() {
    ++this.#interruptions;
  }

  async letGo() {
    if (!this.#device) return;
    this.#device.run_dispose();
    this.#device = null;
    this.#held.clear();
    await this.#parts.seat.catchUp();
  }

  /**
   * @param {Demands} demands
   * @param {Stroke} stroke
   */
  #meets({ edition, locked, focus }, { unwanted }) {
    if (this.#parts.seat.isDraggingWindow) return false;
    const modifiers = modifiersNow();
    const hasFocus = focus === undefined || focus === idOf(focusedWindow(this.#parts.shell));
    return (
      hasFocus &&
      edition === this.#parts.keymap.edition &&
      (modifiers & locks) === locked &&
      (modifiers & unwanted) === 0
    );
  }

  /**
   * Mutter drops a press of a key that is down on another keyboard. Each that it passes on marks the window's time.
   * @param {Change[]} changes
   * @param {boolean} isUsers
   * @returns {Promise<boolean>} False if a press is known to have been dropped.
   */
  async #sendChanges(changes, isUsers = false) {
    const { seat, shortcuts, shell } = this.#parts;
    const device = (this.#device ??= seat.createDevice(Clutter.InputDeviceType.KEYBOARD_DEVICE));
    const time = GLib.get_monotonic_time();
    const stamp = Math.floor(time / 1000) % 2 ** 32;
    const window = focusedWindow(shell);
    // In newer versions, nothing is marked while a program's menu or a drag has the keys.
    const wasGrabbed = global.stage.get_grab_actor() !== null;
    const marks = new Handlers();
    let seen = 0;
    if (window) marks.add(window, ["notify::user-time"], () => (seen += Number(window.user_time === stamp)));

    // IBus hands keys on late, after their modifiers have come up, and may make other text of them.
    const source = shell.main.inputMethod._currentSource;
    shell.main.inputMethod._currentSource = null;
    const endPassing = shortcuts.letPass(isUsers ? [] : changes.filter(([, isDown]) => isDown).map(([code]) => code));
    let presses = 0;
    for (const [code, isDown] of changes) {
      if (this.#held.has(code) === isDown) continue;
      device.notify_key(time, code - firstKeycode, isDown ? Clutter.KeyState.PRESSED : Clutter.KeyState.RELEASED);
      if (!this.#held.delete(code)) this.#held.add(code);
      presses += Number(isDown);
    }
    const isSure = await seat.catchUp();
    endPassing();
    shell.main.inputMethod._currentSource ??= source;
    marks.clear();

    // A window's time never goes back, and the user's own key may have overtaken this one.
    const wouldBeMarked = window && window === focusedWindow(shell) && ((window.user_time - stamp) | 0) <= 0;
    return seen >= presses || !wouldBeMarked || !isSure || wasGrabbed || global.stage.get_grab_actor() !== null;
  }
}
