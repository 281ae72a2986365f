// Keeps the current step, or the reply of a game, in sight within its card.

import { isShown } from "./focus.js";

/** So that its digits stay readable, a board lends at most this share of its height, and keeps these pixels. */
const [MOST_LENT, LEAST_KEPT] = [0.3, 135];

/** @type {{ part?: Element | null, size?: number }} */
let followed = {};

export function followEachPress() {
  const hear = (/** @type {Event} */ { target }) => {
    if (!(target instanceof Element)) return;
    // A press may get the same reply as the last, which the reader has since scrolled away from.
    if (target.closest(".card-controls")) followed = {};
    if (target.closest("#show-all")) requestAnimationFrame(bringStepsUp);
  };
  addEventListener("click", hear, { capture: true });
}

/** On a phone, "Show all" brings back the header and the statement, which push the steps down. */
function bringStepsUp() {
  const top = document.querySelector(".card-text")?.getBoundingClientRect().top ?? 0;
  if (top > (innerHeight * 2) / 3) scrollBy(0, top - innerHeight / 4);
}

/**
 * Nothing once all the steps are shown, since they are then read from the first.
 * @param {Element} text
 */
function partToFollow(text) {
  const reply = text.querySelector(".play-hint > :last-child") ?? text.querySelector("#said > .note");
  const current = document.querySelector(".following:not(.one-step)") ? null : text.querySelector("[aria-current]");
  return reply ?? (current && isShown(current) ? (current.closest(".step") ?? current) : null);
}

/**
 * Scrolls the card's text alone: scrollIntoView would scroll the host of a frame too.
 * @param {Element} text
 * @param {Element} part its top comes into sight, and as much of the rest as fits
 */
function reveal(text, part) {
  const [frame, own] = [text.getBoundingClientRect(), part.getBoundingClientRect()];
  // The heads of a table stay at the top, over its rows.
  const heads = part.closest("table")?.querySelector("thead")?.offsetHeight ?? 0;
  text.scrollTop += Math.min(own.top - frame.top - heads - 1, Math.max(own.bottom - frame.bottom + 8, 0));
}

/**
 * Where the text lies under the board, a part that is too long for it borrows some of the board's height.
 * @param {Element} text
 * @param {Element | null} part
 */
function makeRoom(text, part) {
  const lend = (/** @type {number} */ height) => document.documentElement.style.setProperty("--lent", `${height}px`);
  const heightOf = (/** @type {Element | null | undefined} */ it) => it?.getBoundingClientRect().height ?? 0;
  lend(0);
  const needed = heightOf(part?.querySelector(":scope > .sentence") ?? part) + 16;
  const board = heightOf(document.querySelector("#grid") ?? document.querySelector("#board"));
  const spare = Math.min(board * MOST_LENT, board - LEAST_KEPT);
  lend(Math.max(0, Math.min(needed - text.clientHeight, spare)));
}

export function followCurrentPart() {
  const text = document.querySelector(".card-text");
  const part = text && partToFollow(text);
  const quiz = text?.querySelector(".quiz");
  const parts = [part, quiz, text?.querySelector(".play-next")];
  const size = parts.reduce((sum, it) => sum + (it?.textContent?.length ?? 0), 0);
  if (!text || (part === followed.part && size === followed.size)) return;
  followed = { part, size };
  makeRoom(text, part);
  if (!part) return text.scrollTo(0, 0);
  // What leads up to it is shown too, if there is room: the whole hint, or the strip of cases.
  const around = part.closest("#said, .cases:has(> .case-strip)");
  if (around) reveal(text, around);
  const offer = text.querySelector(".play-next .primary");
  if (offer) reveal(text, offer);
  if (quiz?.textContent) reveal(text, quiz);
  // A question matters more than the line that leads up to it.
  if (!quiz?.querySelector(".quiz-question")) reveal(text, part);
  // A hint that is too long gives up its heading for what it comes to, but never its first sentence.
  const paragraphs = part.querySelectorAll(".play-hint > * > p:not(.written-title)");
  for (const end of [[...paragraphs].at(-1), paragraphs[0]]) if (end) reveal(text, end);
  const opened = part.querySelector(".step-tools ~ :last-child");
  if (opened) reveal(text, opened);
  // The card takes the whole window while steps are followed.
  if (document.querySelector(".following") && scrollY > 0) scrollTo(0, 0);
}
