// One macro's mouse.
import Clutter from "gi://Clutter";
import Meta from "gi://Meta";

import { awaitWindowAt } from "./windows.js";

/** @typedef {[number, number]} Spot */

// Both in the order in which Sindarin numbers them.
const buttons = [Clutter.BUTTON_PRIMARY, Clutter.BUTTON_SECONDARY, Clutter.BUTTON_MIDDLE];
const masks = [Clutter.ModifierType.BUTTON1_MASK, Clutter.ModifierType.BUTTON2_MASK, Clutter.ModifierType.BUTTON3_MASK];
const { LEFT, RIGHT, UP, DOWN } = Clutter.ScrollDirection;

/**
 * Unlike the shell's own, it gives fractions of a unit.
 * @returns {Meta.CursorTracker}
 */
function tracker() {
  return (
    global.backend.get_cursor_tracker?.() ?? /** @type {any} */ (Meta.CursorTracker).get_for_display(global.display)
  );
}

export class Pointer {
  #seat;
  /** @type {Clutter.VirtualInputDevice | null} */
  #device = null;
  /** @type {Set<number>} */
  #held = new Set();

  /** @param {import("./seat.js").Seat} seat */
  constructor(seat) {
    this.#seat = seat;
  }

  state() {
    const [{ x, y }, down] = /** @type {[{x: number, y: number}, number]} */ (tracker().get_pointer());
    return { x, y, users: masks.map((mask, button) => (down & mask) !== 0 && !this.#held.has(button)) };
  }

  isDraggingWindow() {
    return this.#seat.isDraggingWindow && this.#held.size > 0;
  }

  /**
   * @param {{at?: Spot, by?: Spot, scroll?: number, button?: number, isDown?: boolean}} order
   * @returns {Promise<boolean>} False, with nothing pressed, if the pointer cannot get to a press.
   */
  async send({ at, by, scroll, button, isDown }) {
    const device = (this.#device ??= this.#seat.createDevice(Clutter.InputDeviceType.POINTER_DEVICE));
    if (isDown || scroll !== undefined) await awaitWindowAt(...(at ?? [this.state().x, this.state().y]));
    const isThere = !at || (await this.#goTo(device, at));
    if (!isThere && isDown) return false;
    if (at && button === undefined) return true;
    if (by) device.notify_relative_motion(0, ...by);
    if (scroll !== undefined)
      device.notify_discrete_scroll(0, [LEFT, RIGHT, UP, DOWN][scroll], Clutter.ScrollSource.WHEEL);
    if (button !== undefined && this.#held.has(button) !== isDown) {
      device.notify_button(0, buttons[button], isDown ? Clutter.ButtonState.PRESSED : Clutter.ButtonState.RELEASED);
      if (!this.#held.delete(button)) this.#held.add(button);
    }
    await this.#seat.catchUp();
    return true;
  }

  /**
   * A game may hold the pointer, the top bar has a barrier at its end, and the user may be moving the mouse.
   * @param {Clutter.VirtualInputDevice} device
   * @param {Spot} spot
   */
  async #goTo(device, [x, y]) {
    let last = this.state();
    for (let tries = 0; tries < 50; ++tries) {
      if (Math.hypot(last.x - x, last.y - y) < 0.01) return true;
      if (tries > 0) {
        const monitor = global.display.get_monitor_geometry(global.display.get_current_monitor());
        device.notify_absolute_motion(0, last.x, monitor.y + monitor.height / 2);
      }
      device.notify_absolute_motion(0, x, y);
      await this.#seat.catchUp();
      const now = this.state();
      if (tries > 1 && now.x === last.x && now.y === last.y) break;
      last = now;
    }
    return false;
  }

  async letGo() {
    if (!this.#device) return;
    this.#device.run_dispose();
    this.#device = null;
    this.#held.clear();
    await this.#seat.catchUp();
  }
}
