// The document around the view.

export function languages() {
  return [...navigator.languages];
}

/** @param {string} id */
export function focus(id) {
  document.getElementById(id)?.focus({ preventScroll: id === "main" });
}

/** @param {ClipboardEvent} event */
export function pastedText(event) {
  return event.clipboardData?.getData("text/plain") ?? "";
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

/** @type {{ step?: Element | null, parts?: number }} */
let followed = {};

/** In pixels: later steps write relations under the puzzle. */
const ROOM_TO_GROW = 64;

/** @param {Element} list */
function showPuzzleAboveDock(list) {
  const [dock, puzzle] = [list.parentElement, document.querySelector(".stage")];
  if (!dock || !puzzle || getComputedStyle(dock).position !== "fixed") return;
  const { top, bottom } = puzzle.getBoundingClientRect();
  scrollBy(0, Math.min(top - 8, Math.max(bottom + ROOM_TO_GROW - dock.getBoundingClientRect().top, 0)));
}

/** Scrolls the list alone: scrollIntoView would scroll the host of a frame too. */
function followCurrentStep() {
  const list = document.getElementById("steps");
  const step = list?.querySelector("[aria-current]");
  const why = step?.nextElementSibling?.closest(".why");
  if (step === followed.step && why?.childElementCount === followed.parts) return;
  const isFirst = !followed.step;
  followed = { step, parts: why?.childElementCount };
  if (!list || !step?.parentElement) return;
  if (isFirst) showPuzzleAboveDock(list);
  const frame = list.getBoundingClientRect();
  const above = step.parentElement.getBoundingClientRect().top - frame.top;
  const below = (why ?? step).getBoundingClientRect().bottom - frame.bottom + 8;
  list.scrollTop += Math.min(above, Math.max(below, 0));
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
  followCurrentStep();
}
