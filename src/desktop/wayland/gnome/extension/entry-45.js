// The way in from GNOME 45 on.
import { Extension } from "resource:///org/gnome/shell/extensions/extension.js";
import * as keyboardManager from "resource:///org/gnome/shell/misc/keyboardManager.js";
import * as dialog from "resource:///org/gnome/shell/ui/dialog.js";
import * as main from "resource:///org/gnome/shell/ui/main.js";
import * as modalDialog from "resource:///org/gnome/shell/ui/modalDialog.js";
import * as panelMenu from "resource:///org/gnome/shell/ui/panelMenu.js";

import { Service } from "./service.js";

export default class SindarinExtension extends Extension {
  /** @type {Service | null} */
  #service = null;

  enable() {
    this.#service = new Service({ main, modalDialog, dialog, panelMenu, keyboardManager, folder: this.dir });
  }

  disable() {
    this.#service?.destroy();
    this.#service = null;
  }
}
