// The keys that macros listen for. Only a binding that comes from settings is heard while a game inhibits shortcuts,
// so there is a setting for each keycode, which is kept in memory alone.
import Clutter from "gi://Clutter";
import Gio from "gi://Gio";
import Meta from "gi://Meta";
import Shell from "gi://Shell";

import { afterPendingWork } from "./support.js";

/**
 * @typedef {{code: number, modifiers: number | null}} Shortcut With null, any modifiers will do.
 * @typedef {{shortcuts: Shortcut[], pressed: (shortcut: Shortcut) => void}} Wish
 */

/** @type {[number, string][]} */
const modifierNames = [
  [1, "<Shift>"],
  [4, "<Control>"],
  [8, "<Alt>"],
  [32, "<Mod3>"],
  [64, "<Super>"],
  [128, "<Mod5>"],
];
const everyMask = modifierNames.reduce((masks, [bit]) => masks.flatMap((mask) => [mask, mask | bit]), [0]);

/** @param {number} code */
function nameOf(code) {
  return `sindarin-key-${code}`;
}

/**
 * @param {number} code
 * @param {number} mask
 */
function acceleratorOf(code, mask) {
  const names = modifierNames.filter(([bit]) => mask & bit).map(([, name]) => name);
  return `${names.join("")}0x${code.toString(16).padStart(2, "0")}`;
}

export class Shortcuts {
  #main;
  #manager;
  #settings;
  /** @type {Map<unknown, Wish>} */
  #wishes = new Map();
  /** @type {Map<number, number>} Mutter's action for each keycode that is bound. */
  #actions = new Map();
  /** @type {number[]} */
  #passing = [];
  #filter = 0;

  /** @param {import("./support.js").ShellParts} shell */
  constructor(shell) {
    this.#main = shell.main;
    this.#manager = shell.main.wm;
    const schemas = Gio.SettingsSchemaSource.new_from_directory(`${shell.folder.get_path()}/schemas`, null, false);
    const schema = schemas.lookup("org.gnome.shell.extensions.sindarin", false);
    if (!schema) throw new Error("the extension's settings are missing");
    this.#settings = Gio.Settings.new_full(schema, Gio.memory_settings_backend_new(), null);
  }

  /**
   * @param {number} code
   * @param {number} mask
   */
  isTaken(code, mask) {
    const action = global.display.get_keybinding_action(code, mask);
    return action !== Meta.KeyBindingAction.NONE && action !== this.#actions.get(code);
  }

  /**
   * @param {unknown} owner
   * @param {Wish | null} wish In place of that owner's last.
   */
  async set(owner, wish) {
    const touched = [...(this.#wishes.get(owner)?.shortcuts ?? []), ...(wish?.shortcuts ?? [])];
    this.#wishes.delete(owner);
    if (wish) this.#wishes.set(owner, wish);
    const codes = new Set(touched.map((shortcut) => shortcut.code));
    for (const code of codes) this.#update(code);
    if (this.#wishes.size > 0) this.#filter ||= Clutter.Event.add_filter(null, (event) => this.#overhear(event));
    await afterPendingWork();

    // Mutter would crash on a press of a binding that has been removed, but is still in its table.
    for (const code of codes) {
      if (this.#wanted(code).length === 0 && this.#actions.delete(code)) this.#manager.removeKeybinding(nameOf(code));
    }
    if (this.#wishes.size > 0 || !this.#filter) return;
    Clutter.Event.remove_filter(this.#filter);
    this.#filter = 0;
  }

  /**
   * @param {number[]} codes Keys that a macro is about to press, which are for programs.
   * @returns {() => void} Ends that.
   */
  letPass(codes) {
    const allowAll = () => codes.forEach((code) => this.#allow(code));
    this.#passing = codes;
    allowAll();
    return () => {
      this.#passing = [];
      allowAll();
    };
  }

  /** @param {number} code */
  isForStopping(code) {
    return this.#wanted(code).some((shortcut) => shortcut.modifiers === null);
  }

  /**
   * The shell turns every binding off for some things of its own, such as Alt+Tab, but then it gets the keys itself.
   * @param {Clutter.Event} event
   */
  #overhear(event) {
    if (event.type() === Clutter.EventType.KEY_PRESS && this.#main.actionMode === Shell.ActionMode.NONE) {
      const code = event.get_key_code();
      const isRepeat = (event.get_flags() & Clutter.EventFlags.FLAG_REPEATED) !== 0;
      if (!isRepeat && !this.#passing.includes(code)) this.#tell(code, -1);
    }
    return Clutter.EVENT_PROPAGATE;
  }

  /** @param {number} code */
  #wanted(code) {
    return [...this.#wishes.values()].flatMap((wish) => wish.shortcuts).filter((shortcut) => shortcut.code === code);
  }

  /** @param {number} code */
  #allow(code) {
    if (!this.#actions.has(code)) return;
    const isOff = this.#passing.includes(code) || this.#wanted(code).length === 0;
    const modes = this.isForStopping(code) ? Shell.ActionMode.ALL : Shell.ActionMode.NORMAL;
    this.#manager.allowKeybinding(nameOf(code), isOff ? Shell.ActionMode.NONE : modes);
  }

  /** @param {number} code */
  #update(code) {
    const name = nameOf(code);
    const masks = new Set(this.#wanted(code).flatMap(({ modifiers }) => modifiers ?? everyMask));
    // The desktop keeps its own, such as Ctrl+Alt+F4.
    const free = [...masks].filter((mask) => !this.isTaken(code, mask));
    this.#settings.set_strv(
      name,
      free.map((mask) => acceleratorOf(code, mask)),
    );
    if (masks.size > 0 && !this.#actions.has(code)) {
      const flags = Meta.KeyBindingFlags.NON_MASKABLE | Meta.KeyBindingFlags.IGNORE_AUTOREPEAT;
      /** @param {...any} values The last is the binding, in every version. */
      const handler = (...values) => this.#tell(code, values[values.length - 1].get_mask());
      this.#actions.set(code, this.#manager.addKeybinding(name, this.#settings, flags, Shell.ActionMode.ALL, handler));
    }
    this.#allow(code);
  }

  /**
   * @param {number} code
   * @param {number} mask
   */
  #tell(code, mask) {
    for (const { shortcuts, pressed } of this.#wishes.values()) {
      const shortcut = shortcuts.find((each) => each.code === code && (each.modifiers ?? mask) === mask);
      if (shortcut) pressed(shortcut);
    }
  }
}
