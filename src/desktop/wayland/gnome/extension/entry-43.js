// The way in for GNOME 43 and 44, whose own parts are not modules.
/* exported init */

/** @returns {{enable: () => Promise<void>, disable: () => void}} */
function init() {
  const { misc, ui } = /** @type {any} */ (imports);
  const folder = misc.extensionUtils.getCurrentExtension().dir;
  const { main, modalDialog, dialog, panelMenu } = ui;
  const keyboardManager = misc.keyboardManager;
  /** @type {import("./service.js").Service | null} */
  let service = null;
  let turn = 0;
  return {
    async enable() {
      const mine = ++turn;
      /** @type {typeof import("./service.js")} */
      const { Service } = await import(folder.get_child("service.js").get_uri());
      if (mine === turn) service = new Service({ main, modalDialog, dialog, panelMenu, keyboardManager, folder });
    },
    disable() {
      ++turn;
      service?.destroy();
      service = null;
    },
  };
}
