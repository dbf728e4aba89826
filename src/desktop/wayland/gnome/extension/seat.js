// Virtual devices. Their events pass through another thread, so each piece of input waits for the one before.
import Clutter from "gi://Clutter";
import Meta from "gi://Meta";

import { afterPendingWork, Handlers } from "./support.js";

export class Seat {
  #seat = Clutter.get_default_backend().get_default_seat();
  /** @type {Promise<unknown>} */
  #lastTurn = Promise.resolve();
  #handlers = new Handlers();
  /** While a window is moved or resized, Mutter keeps every key to itself. */
  isDraggingWindow = false;

  constructor() {
    this.#handlers.add(global.display, ["grab-op-begin"], (_display, _window, operation) => {
      this.isDraggingWindow = (operation & 0xff) === Meta.GrabOp.WINDOW_BASE;
    });
    this.#handlers.add(global.display, ["grab-op-end"], () => (this.isDraggingWindow = false));
  }

  destroy() {
    this.#handlers.clear();
  }

  /** @param {Clutter.InputDeviceType} type */
  createDevice(type) {
    return this.#seat.create_virtual_device(type);
  }

  /**
   * @template Result
   * @param {() => Promise<Result>} work
   * @returns {Promise<Result>}
   */
  inTurn(work) {
    const turn = this.#lastTurn.then(work);
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }

  /**
   * Waits until all that was sent has been handed to programs.
   * @returns {Promise<boolean>} False if it could only be given time, as while a menu is open or a window is dragged.
   */
  async catchUp() {
    for (let milliseconds = 10; ; milliseconds *= 2) {
      const { hasCome, hasGone } = await this.#passDevice(milliseconds);
      if (hasGone || !hasCome) return hasGone;
    }
  }

  /**
   * Mutter shows no key or click to an extension. It mostly does show a device that comes, at once, and one that goes,
   * which takes the same way as they do.
   * @param {number} milliseconds How long to wait for that.
   */
  async #passDevice(milliseconds) {
    /** @type {Clutter.InputDevice | null} */
    let added = null;
    let filter = 0;
    /** @type {boolean} */
    const hasGone = await new Promise((resolve) => {
      const timer = setTimeout(() => afterPendingWork().then(() => resolve(false)), milliseconds);
      filter = Clutter.Event.add_filter(null, (event) => {
        if (event.type() === Clutter.EventType.DEVICE_ADDED) added = event.get_source_device();
        if (event.type() === Clutter.EventType.DEVICE_REMOVED && event.get_source_device() === added) {
          clearTimeout(timer);
          resolve(true);
        }
        return Clutter.EVENT_PROPAGATE;
      });
      this.createDevice(Clutter.InputDeviceType.KEYBOARD_DEVICE).run_dispose();
    });
    Clutter.Event.remove_filter(filter);
    return { hasCome: added !== null, hasGone };
  }
}
