import Clutter from "gi://Clutter";
import Meta from "gi://Meta";

import { Handlers } from "./support.js";

/**
 * @typedef {import("./support.js").ShellParts} ShellParts
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 */

// Beyond the numbers that X11 gives its windows.
const firstNativeId = 2 ** 32;

/** @param {Meta.Window | null} window */
export function idOf(window) {
  if (!window) return 0;
  const x11 = /^0x[0-9a-f]+/.exec(window.get_description());
  return x11 ? Number(x11[0]) : firstNativeId + window.get_stable_sequence();
}

/**
 * @param {ShellParts} shell
 * @returns {Meta.Window | null} None while the shell itself takes the keys.
 */
export function focusedWindow(shell) {
  const owner = global.stage.get_key_focus();
  return shell.main.modalCount > 0 || (owner && owner !== global.stage) ? null : global.display.focus_window;
}

/** @param {Box} box */
function numbersOf({ x, y, width, height }) {
  return [x, y, width, height];
}

/**
 * Without the frame that Mutter draws round some, and without the shadow that others draw themselves.
 * @param {Meta.Window} window
 */
function clientArea(window) {
  const frame = window.get_frame_rect();
  return frame.intersect(window.frame_rect_to_client_rect(frame))[1];
}

/** @param {Meta.Window} window */
function stateOf(window) {
  if (window.minimized) return "minimized";
  return window.maximized_horizontally && window.maximized_vertically ? "maximized" : "normal";
}

/** @param {Meta.Window} window */
function isOpen(window) {
  // A Wayland window has no size until it first draws.
  return window.get_frame_rect().width > 0 && window.get_compositor_private() !== null;
}

function allWindows() {
  const windows = global.get_window_actors().map((actor) => actor.meta_window);
  return /** @type {Meta.Window[]} */ (windows.filter((window) => window && isOpen(window))).reverse();
}

/** @type {WeakSet<Meta.Window>} Those that have let a click through for good, as one with a hole does. */
const leaky = new WeakSet();

/**
 * A window is listed a moment before it takes clicks, which meanwhile go to whatever is under it.
 * @param {number} x
 * @param {number} y
 */
export async function awaitWindowAt(x, y) {
  const workspace = global.workspace_manager.get_active_workspace();
  for (let looksLeft = 60; ; --looksLeft) {
    const window = allWindows().find((each) => {
      const frame = each.get_frame_rect();
      const isThere = x >= frame.x && x < frame.x + frame.width && y >= frame.y && y < frame.y + frame.height;
      return isThere && each.showing_on_its_workspace() && each.located_on_workspace(workspace);
    });
    if (!window || leaky.has(window)) return;
    const picked = global.stage.get_actor_at_pos(Clutter.PickMode.REACTIVE, x, y);
    const isShells = picked && picked !== global.stage && !global.window_group.contains(picked);
    if (isShells || (picked && /** @type {Clutter.Actor} */ (window.get_compositor_private()).contains(picked))) return;
    if (looksLeft === 0) leaky.add(window);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}

/** One macro's view of them. */
export class Windows {
  #shell;
  #tellOfChange;
  #watch = new Handlers();

  /**
   * @param {ShellParts} shell
   * @param {() => void} tellOfChange Once after each list.
   */
  constructor(shell, tellOfChange) {
    this.#shell = shell;
    this.#tellOfChange = tellOfChange;
  }

  /** The top one first. */
  list() {
    this.#watchForChange();
    const { overview, layoutManager } = this.#shell.main;
    const focused = focusedWindow(this.#shell);
    const workspace = global.workspace_manager.get_active_workspace();
    const windows = allWindows().map((window) => ({
      id: idOf(window),
      serial: window.get_stable_sequence() + 1,
      owner: idOf(window.get_transient_for()),
      title: window.get_title() ?? "",
      process: Math.max(window.get_pid(), 0),
      application: window.get_wm_class() ?? "",
      client: numbersOf(clientArea(window)),
      frame: numbersOf(window.get_frame_rect()),
      state: stateOf(window),
      isListed:
        !window.is_override_redirect() &&
        window.window_type <= Meta.WindowType.UTILITY &&
        ![Meta.WindowType.DESKTOP, Meta.WindowType.DOCK, Meta.WindowType.MENU].includes(window.window_type),
      isShown: !overview.visible && window.showing_on_its_workspace() && window.located_on_workspace(workspace),
      hasFocus: window === focused && !window.minimized,
    }));
    return { windows, topBar: layoutManager.panelBox.visible ? numbersOf(layoutManager.panelBox) : null };
  }

  /** @param {{window: number, activate?: boolean, close?: boolean, place?: number[], state?: string}} order */
  change({ window: id, activate, close, place, state }) {
    const window = allWindows().find((each) => idOf(each) === id);
    if (!window) return;
    const time = global.display.get_current_time_roundtrip();
    if (activate) this.#shell.main.activateWindow(window, time);
    if (close) window.delete(time);
    if (state === "minimized") window.minimize();
    if (state === "maximized") window.maximize(Meta.MaximizeFlags.BOTH);
    if (state === "normal" || place) {
      if (window.is_fullscreen()) window.unmake_fullscreen();
      window.unmaximize(Meta.MaximizeFlags.BOTH);
    }
    if (!place) return;
    const [frame, client] = [numbersOf(window.get_frame_rect()), numbersOf(clientArea(window))];
    const [x, y, width, height] = place.map((number, part) => Math.round(number) + frame[part] - client[part]);
    window.move_resize_frame(true, x, y, width, height);
  }

  /** @param {number} monitor */
  workArea(monitor) {
    return numbersOf(global.workspace_manager.get_active_workspace().get_work_area_for_monitor(monitor));
  }

  destroy() {
    this.#watch.clear();
  }

  #watchForChange() {
    const onChange = () => {
      this.#watch.clear();
      this.#tellOfChange();
    };
    const { overview, layoutManager } = this.#shell.main;
    this.#watch.clear();
    this.#watch.add(global.display, ["window-created", "restacked", "notify::focus-window"], onChange);
    this.#watch.add(global.window_manager, ["map", "destroy", "switch-workspace"], onChange);
    this.#watch.add(global.stage, ["notify::key-focus", "notify::is-grabbed"], onChange);
    this.#watch.add(overview, ["showing", "hidden"], onChange);
    this.#watch.add(layoutManager.panelBox, ["notify::visible"], onChange);
    const ofWindows = [
      "position-changed",
      "size-changed",
      "unmanaged",
      "workspace-changed",
      "notify::title",
      "notify::minimized",
      "notify::maximized-vertically",
    ];
    for (const { meta_window: window } of global.get_window_actors()) {
      if (window) this.#watch.add(window, ofWindows, onChange);
    }
  }
}
