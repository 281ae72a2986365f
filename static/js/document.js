// The document around the view.

import { postNewHeight } from "./frame.js";
import { followCurrentPart } from "./scroll.js";

export function languages() {
  return [...navigator.languages];
}

/** @param {ClipboardEvent} event */
export function pastedText(event) {
  return event.clipboardData?.getData("text/plain") ?? "";
}

/** @param {HTMLInputElement} element any element */
export function holdsText(element) {
  return Boolean(element.value) && (typeof element.selectionStart === "number" || element.type === "number");
}

/**
 * Whether an edit is a paste, a drop or a dictation, and not a keystroke.
 * @param {InputEvent} event any event
 */
export function isAtOneGo({ inputType, data }) {
  return /^insertFrom(Paste|Drop)/.test(inputType) || (inputType === "insertText" && [...(data ?? "")].length > 1);
}

/**
 * The length of what a paste, a drop or a keystroke is about to put in a field.
 * @param {ClipboardEvent | InputEvent} event
 */
export function arrivingLength(event) {
  return ("clipboardData" in event ? pastedText(event) : (event.data ?? "")).length;
}

/** @param {string} id one of the notices in index.html */
export function reveal(id) {
  document.querySelector(".loading")?.remove();
  document.getElementById(id)?.removeAttribute("hidden");
}

/** @param {string} id */
export function textOf(id) {
  return document.getElementById(id)?.textContent ?? "";
}

/** @param {boolean} on */
export async function fullScreen(on) {
  try {
    await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    // A frame or a phone may refuse, and Present then fills the window that it has.
  }
}

let chosenTheme = "";

function applyTheme() {
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  document.documentElement.dataset.theme = chosenTheme || preferred;
}

export function followDeviceTheme() {
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applyTheme);
  applyTheme();
}

/**
 * Does what a tree of nodes cannot say.
 * @param {string} title
 * @param {string} lang
 * @param {string} theme
 * @param {string} view
 */
export function afterDraw(title, lang, theme, view) {
  const root = document.documentElement;
  if (document.title !== title) document.title = title;
  if (root.lang !== lang) root.lang = lang;
  if (root.className !== view) root.className = view;
  if (theme !== chosenTheme) {
    chosenTheme = theme;
    applyTheme();
  }
  const dialog = document.querySelector("dialog");
  if (dialog && !dialog.dataset.shown) {
    dialog.dataset.shown = "true";
    dialog.showModal();
  }
  followCurrentPart();
  postNewHeight();
}
