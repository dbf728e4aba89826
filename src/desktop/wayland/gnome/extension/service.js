// Listens on a socket in the user's own folder, and serves only a program that the user has allowed.
import Gio from "gi://Gio";
import GLib from "gi://GLib";
import St from "gi://St";

import { Clipboard } from "./clipboard.js";
import { Consent } from "./consent.js";
import { Keymap } from "./keymap.js";
import { Link } from "./link.js";
import { Macro } from "./macro.js";
import { Seat } from "./seat.js";
import { Shortcuts } from "./shortcuts.js";
import { texts } from "./texts.js";

/**
 * @typedef {import("./support.js").ShellParts} ShellParts
 * @typedef {{shell: ShellParts, seat: Seat, keymap: Keymap, shortcuts: Shortcuts, clipboard: Clipboard}} SharedParts
 */

// It goes up, here and in extension_link.hpp, when the two sides would misunderstand one another.
const protocol = 1;
const longestGreeting = 1024;
// So that the next of several short macros finds its spare keys still there.
const millisecondsBeforeRestoring = 2000;

export class Service {
  /** @type {SharedParts} */
  #parts;
  #consent;
  #indicator;
  #listener = new Gio.SocketService();
  /** @type {Gio.File} */
  #socket;
  /** @type {Set<Link>} */
  #strangers = new Set();
  /** @type {Set<Macro>} */
  #macros = new Set();
  /** @type {GLib.Source | null} */
  #restoring = null;
  #isDestroyed = false;

  /** @param {ShellParts} shell */
  constructor(shell) {
    this.#parts = {
      shell,
      seat: new Seat(),
      keymap: new Keymap(shell),
      shortcuts: new Shortcuts(shell),
      clipboard: new Clipboard(),
    };
    this.#consent = new Consent(shell);
    this.#indicator = this.#addIndicator(shell);

    const path = `${GLib.get_user_runtime_dir()}/sindarin-gnome-${new Gio.Credentials().get_unix_pid()}`;
    this.#socket = Gio.File.new_for_path(path);
    if (this.#socket.query_exists(null)) this.#socket.delete(null);
    this.#listener.add_address(
      Gio.UnixSocketAddress.new(path),
      Gio.SocketType.STREAM,
      Gio.SocketProtocol.DEFAULT,
      null,
    );
    this.#listener.connect("incoming", (_listener, connection) => {
      this.#receive(new Link(connection));
      return true;
    });
  }

  destroy() {
    this.#isDestroyed = true;
    this.#listener.stop();
    this.#listener.close();
    this.#socket.delete(null);
    for (const link of this.#strangers) link.close();
    const loans = [...this.#macros].map((macro) => macro.end("disabled"));
    if (this.#restoring) clearTimeout(this.#restoring);
    this.#parts.seat.inTurn(async () => this.#parts.keymap.destroy());
    this.#parts.seat.destroy();
    Promise.all(loans)
      .then(() => this.#parts.clipboard.destroy())
      .catch(console.error);
    this.#indicator.destroy();
  }

  /** @param {ShellParts} shell */
  #addIndicator(shell) {
    const button = new shell.panelMenu.Button(0.5, "Sindarin");
    button.add_child(new St.Icon({ icon_name: "input-keyboard-symbolic", style_class: "system-status-icon" }));
    const menu = /** @type {import("resource:///org/gnome/shell/ui/popupMenu.js").PopupMenu} */ (button.menu);
    menu.addAction(texts.stop, () => this.#macros.forEach((macro) => macro.stop()));
    menu.addAction(texts.revoke, () => {
      this.#consent.revoke();
      for (const macro of this.#macros) macro.end("revoked");
    });
    shell.main.panel.addToStatusArea("sindarin", button);
    button.hide();
    return button;
  }

  /** @param {Link} link */
  async #receive(link) {
    this.#strangers.add(link);
    const isAllowed = await this.#admit(link).catch(() => false);
    this.#strangers.delete(link);
    if (!isAllowed || this.#isDestroyed) return link.close();
    const macro = new Macro(link, this.#parts);
    this.#macros.add(macro);
    this.#noteMacros();
    await macro.serve();
    this.#macros.delete(macro);
    if (!this.#isDestroyed) this.#noteMacros();
  }

  /**
   * A program that is given a new secret connects again with it.
   * @param {Link} link
   */
  async #admit(link) {
    const [greeting] = await link.receive(longestGreeting);
    const isAllowed = greeting.protocol === protocol && this.#consent.allows(greeting.secret);
    const isToBeAsked = greeting.protocol === protocol && !isAllowed && greeting.mayAsk === true;
    const secret = isToBeAsked
      ? await this.#consent.ask(
          link.program(),
          link.receive(0).catch(() => {}),
        )
      : null;
    link.send({ id: greeting.id, answer: { protocol, isAllowed, secret } });
    return isAllowed;
  }

  #noteMacros() {
    this.#indicator.visible = this.#macros.size > 0;
    if (this.#restoring) clearTimeout(this.#restoring);
    if (this.#macros.size > 0) return;
    this.#restoring = setTimeout(() => this.#parts.keymap.restore() || this.#noteMacros(), millisecondsBeforeRestoring);
  }
}
