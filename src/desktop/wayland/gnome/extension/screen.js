// One macro's monitors. Their pixels go to it through PipeWire, and GNOME shows that the screen is being shared.
import GLib from "gi://GLib";
import Meta from "gi://Meta";

import { Handlers, MutterObject } from "./support.js";

/** @typedef {import("./windows.js").Box & {name: string, index: number, scale: number}} Monitor */

/** @returns {Promise<Monitor[]>} The main one first. */
async function readMonitors() {
  const [, physical, logical, properties] = await new MutterObject("DisplayConfig").call("GetCurrentState");
  const isInPixels = properties["layout-mode"] === 2;
  /** @type {Monitor[]} */
  const monitors = [];
  for (const [index, [x, y, scale, turn, isMain, [[name]]]] of logical.entries()) {
    const [, modes] = physical.find((/** @type {any[]} */ [[connector]]) => connector === name);
    const size = modes.find((/** @type {any[]} */ mode) => mode[6]["is-current"]).slice(1, 3);
    const [width, height] = turn % 2 === 0 ? size : size.reverse();
    monitors[isMain ? "unshift" : "push"]({ name, index, x, y, width, height, scale: isInPixels ? 1 : scale });
  }
  return monitors;
}

/**
 * A full-screen game may otherwise draw straight to the monitor, and the stream then stands still.
 * @param {"disable" | "enable"} change
 */
function changeDirectDrawing(change) {
  const older = /** @type {any} */ (Meta)[`${change}_unredirect_for_display`];
  if (older) older(global.display);
  else global.compositor[`${change}_unredirect`]();
}

export class Screen {
  #end;
  #handlers = new Handlers();
  /** @type {Monitor[] | null} */
  #monitors = null;
  /** @type {MutterObject | null} */
  #session = null;
  #isDestroyed = false;

  /**
   * @param {import("./support.js").ShellParts} shell
   * @param {(why: string) => void} end
   */
  constructor(shell, end) {
    this.#end = end;
    this.#handlers.add(shell.main.layoutManager, ["monitors-changed"], () => this.#endIfChanged());
  }

  async monitors() {
    return (this.#monitors ??= await readMonitors());
  }

  /** @returns {Promise<number[]>} A PipeWire node for each monitor. */
  async share() {
    const [path] = await new MutterObject("ScreenCast").call("CreateSession", new GLib.Variant("(a{sv})", [{}]));
    const session = new MutterObject("ScreenCast", ".Session", path);
    /** @type {MutterObject[]} */
    const streams = [];
    try {
      for (const { name } of await this.monitors()) {
        const [stream] = await session.call("RecordMonitor", new GLib.Variant("(sa{sv})", [name, {}]));
        streams.push(new MutterObject("ScreenCast", ".Stream", stream));
      }
      const nodes = streams.map((stream) => new Promise((resolve) => stream.on("PipeWireStreamAdded", resolve)));
      session.on("Closed", () => this.#endIfChanged().then(() => this.#end("unshared")));
      await session.call("Start");
      return await Promise.all(nodes);
    } finally {
      if (!this.#session) changeDirectDrawing("disable");
      this.#session = session;
      for (const stream of streams) stream.stopListening();
      if (this.#isDestroyed) this.destroy();
    }
  }

  destroy() {
    this.#isDestroyed = true;
    this.#handlers.clear();
    if (!this.#session) return;
    changeDirectDrawing("enable");
    this.#session.stopListening();
    // It may have closed already.
    this.#session.call("Stop").catch(() => {});
    this.#session = null;
  }

  async #endIfChanged() {
    if (this.#monitors && JSON.stringify(await readMonitors()) !== JSON.stringify(this.#monitors))
      this.#end("monitors");
  }
}
