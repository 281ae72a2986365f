// Keeps the current step in sight within its card.

import { isShown } from "./focus.js";

/** @type {{ step?: Element | null, size?: number }} */
let followed = {};

/** Scrolls the card's text alone: scrollIntoView would scroll the host of a frame too. */
export function followCurrentStep() {
  const text = document.querySelector(".card-text");
  const current = text?.querySelector("[aria-current]");
  const step = current && isShown(current) ? (current.closest(".step") ?? current) : null;
  const size = step?.textContent?.length;
  if (!text || (step === followed.step && size === followed.size)) return;
  followed = { step, size };
  if (!step) return text.scrollTo(0, 0);
  const [frame, own] = [text.getBoundingClientRect(), step.getBoundingClientRect()];
  text.scrollTop += Math.min(own.top - frame.top - 1, Math.max(own.bottom - frame.bottom + 8, 0));
  // The card takes the whole window while steps are followed.
  if (document.querySelector(".following") && scrollY > 0) scrollTo(0, 0);
}
