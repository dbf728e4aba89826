// Runs inside KWin for one macro, and carries out its orders. Where two names are tried, the first is KWin 6's.
/* global workspace, KWin, callDBus, QTimer */
/* exported serve */
"use strict";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {Record<string, any>} KWinWindow */
/** @typedef {{window: KWinWindow, serial: number, x11: number, isMaximized: boolean}} Known */
/**
 * @typedef {{order: string, number: number, serial: number, known: number, box: Box, state: string, x: number,
 *   y: number, ids: number[]}} Order
 */

const WINDOW_SIGNALS = ["frameGeometryChanged", "captionChanged", "minimizedChanged", "activeChanged",
  "stackingOrderChanged", "desktopsChanged", "desktopChanged", "hiddenChanged", "skipTaskbarChanged"];
const INTERFACE = "org.sindarin.Macro";
const BOTH_WAYS = 3;
const isKWin6 = typeof workspace.windowList === "function";
const ACTIVE = isKWin6 ? "activeWindow" : "activeClient";

/** @type {Map<string, Known>} */
const known = new Map();
/** @type {Map<string, object>} Each with its timer, which would otherwise be collected. */
const unshown = new Map();
let lastSerial = 0;
let lastList = "";
let version = 0;
let activatedAt = Date.now();
/** @type {() => void} */
let noteChange = () => {};

/** @param {Box} rectangle @returns {Box} */
function toBox(rectangle) {
  return {x: rectangle.x, y: rectangle.y, width: rectangle.width, height: rectangle.height};
}

/** @param {?KWinWindow} window @returns {number} */
function serialOf(window) {
  const entry = window && known.get(String(window.internalId));
  return entry ? entry.serial : 0;
}

/** @param {KWinWindow} window @returns {boolean} */
function isX11(window) {
  return isKWin6 ? String(window).includes("X11Window") : Boolean(window.windowId);
}

/** @param {KWinWindow} window */
function follow(window) {
  // Only KWin 6 lists these, without their owners, so our labels and a game's own menus would seem to cover it.
  if (!window.managed) return;
  const fillsArea = JSON.stringify(toBox(window.frameGeometry)) ===
    JSON.stringify(toBox(workspace.clientArea(KWin.MaximizeArea, window)));
  const entry = {window, serial: ++lastSerial, x11: window.windowId || 0, isMaximized: fillsArea && !window.fullScreen};
  known.set(String(window.internalId), entry);
  for (const name of WINDOW_SIGNALS) {
    if (window[name]) window[name].connect(() => noteChange());
  }
  if (isKWin6) {
    window.maximizedAboutToChange.connect((/** @type {number} */ mode) => { entry.isMaximized = mode === BOTH_WAYS; });
  }
  noteChange();
}

/** @param {KWinWindow} window @returns {boolean} */
function isShown(window) {
  const desktop = workspace.currentDesktop;
  /** @param {{id: string}} each */
  const isCurrent = each => each.id === desktop.id;
  const isOnDesktop = isKWin6 ? window.desktops.some(isCurrent) : window.desktop === desktop;
  const isInActivity = window.activities.length === 0 || window.activities.indexOf(workspace.currentActivity) >= 0;
  return !window.minimized && !window.hidden && (window.onAllDesktops || isOnDesktop) && isInActivity;
}

/** @param {Known} entry @returns {object} */
function describe({window, serial, x11, isMaximized}) {
  return {
    serial,
    x11,
    lacksId: x11 === 0 && isX11(window),
    owner: serialOf(window.transientFor),
    // KWin numbers windows that have the same title.
    title: window.caption.replace(/ <\d+>\u200E$/, ""),
    process: Math.max(window.pid, 0),
    application: String(window.resourceClass),
    frame: toBox(window.frameGeometry),
    content: toBox(window.clientGeometry || window.bufferGeometry),
    hidesBorders: !window.clientGeometry && Boolean(window.windowId) && !window.noBorder && !window.fullScreen,
    isMinimized: window.minimized,
    isMaximized,
    isListed: (window.normalWindow || window.dialog) && !window.popupWindow && !window.skipTaskbar,
    isShown: isShown(window),
    hasFocus: window.active,
  };
}

/** @param {(window: KWinWindow, order: Order) => void} act @returns {(order: Order) => void} */
function onWindow(act) {
  return order => known.forEach(entry => {
    if (entry.serial === order.serial) act(entry.window, order);
  });
}

/** @type {Record<string, (order: Order) => any>} */
const ORDERS = {
  pointer: () => [workspace.cursorPos.x, workspace.cursorPos.y],
  front: () => ({since: activatedAt, isX11: Boolean(workspace[ACTIVE]) && isX11(workspace[ACTIVE])}),
  // Null if the macro has that version already.
  windows: order => {
    const entries = Array.from(known.values());
    const list = entries.sort((one, other) => other.window.stackingOrder - one.window.stackingOrder).map(describe);
    const text = JSON.stringify(list);
    if (text !== lastList) ++version;
    lastList = text;
    return order.known === version ? null : {version, list};
  },
  // KWin 6 does not tell an X11 window's id, but finds a window by it.
  identify: ({ids}) => ids.forEach(id => {
    const window = workspace.getClient(id);
    const entry = window && known.get(String(window.internalId));
    if (entry) entry.x11 = id;
  }),
  workArea: ({x, y}) => {
    const screen = workspace.screenAt({x, y});
    return toBox(workspace.clientArea(KWin.MaximizeArea, screen, workspace.currentDesktop));
  },
  activate: onWindow(window => {
    window.minimized = false;
    workspace[ACTIVE] = window;
  }),
  close: onWindow(window => window.closeWindow()),
  place: onWindow((window, {box}) => { window.frameGeometry = box; }),
  setState: onWindow((window, {state}) => {
    window.minimized = state === "minimized";
    if (state !== "minimized") window.setMaximize(state === "maximized", state === "maximized");
  }),
};

/** @param {KWinWindow} window */
function forget(window) {
  unshown.delete(String(window.internalId));
  known.delete(String(window.internalId));
  noteChange();
}

/** @param {KWinWindow} window @param {boolean} across @param {boolean} down */
function noteMaximized(window, across, down) {
  const entry = known.get(String(window.internalId));
  if (entry) entry.isMaximized = across && down;
  noteChange();
}

/**
 * KWin 5 adds an X11 window before it has drawn anything, and until then clicks go through it. A dialog is listed at
 * once all the same, or its owner would seem to have lost the focus to a stranger.
 * @param {KWinWindow} window
 */
function followOnceShown(window) {
  if (isKWin6 || !isX11(window) || window.transientFor) {
    follow(window);
    return;
  }
  const id = String(window.internalId);
  const patience = new QTimer();
  const arrive = () => {
    patience.stop();
    if (unshown.delete(id)) follow(window);
  };
  unshown.set(id, patience);
  window.windowShown.connect(arrive);
  // One that opens minimised is never shown.
  patience.interval = 1500;
  patience.timeout.connect(arrive);
  patience.start();
}

function followAll() {
  const all = isKWin6 ? workspace.windowList() : workspace.clientList();
  for (let index = 0; index < all.length; ++index) follow(all[index]);
  (workspace.windowAdded || workspace.clientAdded).connect(followOnceShown);
  (workspace.windowRemoved || workspace.clientRemoved).connect(forget);
  (workspace.windowActivated || workspace.clientActivated).connect(() => { activatedAt = Date.now(); });
  if (!isKWin6) workspace.clientMaximizeSet.connect(noteMaximized);
  workspace.currentDesktopChanged.connect(() => noteChange());
}

// Kept here, or it would be collected.
const renewal = new QTimer();

/** @param {string} macro Its name on the bus. */
function serve(macro) {
  let isChangeAwaited = false;
  noteChange = () => {
    if (isChangeAwaited) callDBus(macro, "/", INTERFACE, "changed");
    isChangeAwaited = false;
  };
  /** @param {string} result Of the last order. */
  const askForNext = result => callDBus(macro, "/", INTERFACE, "next", result, (/** @type {string} */ text) => {
    if (!text) return;
    /** @type {Order} */
    const order = JSON.parse(text);
    if (order.order === "windows") isChangeAwaited = true;
    try {
      askForNext(JSON.stringify({number: order.number, value: ORDERS[order.order](order)}));
    } catch (error) {
      askForNext(JSON.stringify({number: order.number, error: String(error)}));
    }
  });
  followAll();
  // A call that waits for 25 seconds is given up, and the script is not told.
  renewal.interval = 5000;
  renewal.timeout.connect(() => askForNext(""));
  renewal.start();
  askForNext("");
}
