// The user allows a program in a dialog. It is then given a secret, of which only the hash is kept here.
import Clutter from "gi://Clutter";
import Gio from "gi://Gio";
import GLib from "gi://GLib";

import { texts } from "./texts.js";

/** @param {string} secret */
function hashOf(secret) {
  return GLib.compute_checksum_for_string(GLib.ChecksumType.SHA256, secret, -1) ?? "";
}

function newSecret() {
  const source = Gio.File.new_for_path("/dev/urandom").read(null);
  const secret = GLib.base64_encode(source.read_bytes(32, null).toArray());
  source.close(null);
  return secret;
}

export class Consent {
  #shell;
  #file;
  /** @type {Promise<unknown>} */
  #lastQuestion = Promise.resolve();

  /** @param {import("./support.js").ShellParts} shell */
  constructor(shell) {
    this.#shell = shell;
    this.#file = shell.folder.get_child("allowed");
  }

  /** @param {unknown} secret */
  allows(secret) {
    return typeof secret === "string" && secret !== "" && this.#hashes().includes(hashOf(secret));
  }

  /**
   * One dialog at a time.
   * @param {string} program
   * @param {Promise<unknown>} abandoned Settles if the answer is no longer wanted.
   * @returns {Promise<string | null>} The secret, if the user agrees.
   */
  async ask(program, abandoned) {
    const answer = this.#lastQuestion.then(() => this.#showDialog(program, abandoned));
    this.#lastQuestion = answer;
    if (!(await answer)) return null;
    const secret = newSecret();
    this.#keep([...this.#hashes(), hashOf(secret)]);
    return secret;
  }

  revoke() {
    this.#keep([]);
  }

  /** @returns {string[]} */
  #hashes() {
    return this.#file.query_exists(null) ? new TextDecoder().decode(this.#file.load_contents(null)[1]).split("\n") : [];
  }

  /** @param {string[]} hashes */
  #keep(hashes) {
    const lines = new TextEncoder().encode(`${hashes.filter(Boolean).join("\n")}\n`);
    this.#file.replace_contents(lines, null, false, Gio.FileCreateFlags.PRIVATE, null);
  }

  /**
   * @param {string} program
   * @param {Promise<unknown>} abandoned
   * @returns {Promise<boolean>}
   */
  async #showDialog(program, abandoned) {
    const dialog = new this.#shell.modalDialog.ModalDialog();
    const content = { title: texts.question, description: texts.explanation(program) };
    dialog.contentLayout.add_child(new this.#shell.dialog.MessageDialogContent(content));
    /** @type {boolean} */
    const isAllowed = await new Promise((answer) => {
      // Whoever is typing as it opens must not agree by chance.
      dialog.addButton({ label: texts.deny, action: () => answer(false), key: Clutter.KEY_Escape, default: true });
      dialog.addButton({ label: texts.allow, action: () => answer(true) });
      abandoned.finally(() => answer(false));
      if (!dialog.open()) answer(false);
    });
    // The keys go back to the window at once, not when the dialog has faded.
    dialog.popModal();
    dialog.destroy();
    return isAllowed;
  }
}
