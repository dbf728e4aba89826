import GLib from "gi://GLib";

const english = {
  question: "Let Sindarin control this desktop?",
  /** @param {string} program */
  explanation: (program) =>
    `The program ${program} asks to press keys, move the mouse, and read the screen, the windows and the clipboard. ` +
    "Allow it only if you have just started a Sindarin macro. You will not be asked again, and an icon shows in the " +
    "top bar while a macro runs.",
  deny: "Deny",
  allow: "Allow",
  stop: "Stop all macros",
  revoke: "Take back permission",
};

/** @type {typeof english} */
const spanish = {
  question: "¿Permitir que Sindarin controle este escritorio?",
  explanation: (program) =>
    `El programa ${program} pide pulsar teclas, mover el ratón y leer la pantalla, las ventanas y el portapapeles. ` +
    "Permítelo solo si acabas de iniciar una macro de Sindarin. No se te volverá a preguntar, y verás un icono en la " +
    "barra superior mientras haya una macro en marcha.",
  deny: "Denegar",
  allow: "Permitir",
  stop: "Parar todas las macros",
  revoke: "Retirar el permiso",
};

export const texts = GLib.get_language_names()[0].startsWith("es") ? spanish : english;
