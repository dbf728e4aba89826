// Virtual devices. Their events pass through another thread, so each piece of input waits for the one before.
import Clutter from "gi://Clutter";

export class Seat {
  #seat = Clutter.get_default_backend().get_default_seat();
  /** @type {Promise<unknown>} */
  #lastTurn = Promise.resolve();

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
   * Mutter shows no key or click to an extension. It does show the end of a device, which takes the same way.
   * @param {Clutter.VirtualInputDevice} ending A device to end, whose keys and buttons then come up.
   * @returns {Promise<void>} Once all that was sent has been handed to programs.
   */
  catchUp(ending = this.createDevice(Clutter.InputDeviceType.KEYBOARD_DEVICE)) {
    return new Promise((resolve) => {
      const filter = Clutter.Event.add_filter(null, (event) => {
        if (event.type() === Clutter.EventType.DEVICE_REMOVED) {
          Clutter.Event.remove_filter(filter);
          resolve();
        }
        return Clutter.EVENT_PROPAGATE;
      });
      ending.run_dispose();
    });
  }
}
