// The user's layouts, and the spare keys that all macros add to them.
import Gio from "gi://Gio";
import GLib from "gi://GLib";

import { Handlers } from "./support.js";

// Caps Lock and Num Lock.
export const locks = 0x12;

export function modifiersNow() {
  return global.get_pointer()[2] & 0xff;
}

export class Keymap {
  #manager;
  #handlers = new Handlers();
  #edition = 0;
  /** @type {[number, number][]} */
  #spares = [];

  /** @param {import("./support.js").ShellParts} shell */
  constructor(shell) {
    this.#manager = shell.keyboardManager.getKeyboardManager();
    this.#handlers.add(global.backend, ["keymap-changed", "keymap-layout-group-changed"], () => ++this.#edition);
    this.#handlers.add(global.backend, ["keymap-changed"], () => (this.#spares = []));
  }

  get edition() {
    return this.#edition;
  }

  state() {
    const group = this.#manager.currentLayout?.groupIndex ?? 0;
    return {
      ...this.#manager._currentKeymap,
      group,
      edition: this.#edition,
      spares: this.#spares,
      modifiers: modifiersNow(),
    };
  }

  /**
   * Mutter takes a keymap only by names, so the symbols are in a file for as long as it reads them. GNOME always has
   * a last layout for the user's language, and they are included along with that. A new keymap forgets the modifiers
   * that are down.
   * @param {[number, number][]} spares
   * @param {string} symbols
   */
  bind(spares, symbols) {
    const folder = GLib.build_filenamev([GLib.get_user_config_dir(), "xkb", "symbols"]);
    GLib.mkdir_with_parents(folder, 0o700);
    const file = Gio.File.new_for_path(folder).get_child("sindarin_spares");
    const text = new TextEncoder().encode(`xkb_symbols {\n${symbols}};\n`);
    file.replace_contents(text, null, false, Gio.FileCreateFlags.PRIVATE, null);
    try {
      this.#setKeymap("sindarin_spares:1+");
    } finally {
      file.delete(null);
    }
    this.#spares = spares;
  }

  /** @returns {boolean} False if that must wait, since a modifier is down. */
  restore() {
    if (this.#spares.length === 0) return true;
    if ((modifiersNow() & ~locks) !== 0) return false;
    this.#setKeymap("");
    return true;
  }

  destroy() {
    this.restore();
    this.#handlers.clear();
  }

  /** @param {string} beforeLastLayout */
  #setKeymap(beforeLastLayout) {
    const { layouts, variants, options, model } = this.#manager._currentKeymap;
    // Older versions have no model.
    const rest = /** @type {[string, string, string]} */ ([variants, options, ...(model === undefined ? [] : [model])]);
    global.backend.set_keymap(layouts.replace(/[^,]*$/, `${beforeLastLayout}$&`), ...rest);
  }
}
