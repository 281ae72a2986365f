// Messages to and from the host of a frame: see docs/embedding.md.

export function isFramed() {
  return parent !== window;
}

/**
 * Nothing here is private, and a host may be anywhere, so any origin may hear it.
 * @param {string} type
 * @param {object} fields
 */
function post(type, fields) {
  if (isFramed()) parent.postMessage({ type: `retenue:${type}`, ...fields }, "*");
}

/** The height of the card in the frame that Share writes. */
const CARD_HEIGHT = 522;

let postedHeight = 0;

/** A card fills any frame, so the height to ask for is that of a good card and of all around it. */
function wantedHeight() {
  const heightOf = (/** @type {Element} */ element) => element.getBoundingClientRect().height;
  const card = document.querySelector('[data-view="embed"] .step-card');
  return Math.ceil(heightOf(document.body) + (card ? CARD_HEIGHT - heightOf(card) : 0));
}

/** An edit may take room from the card, and leave the page the size that it was. */
export function postNewHeight() {
  if (postedHeight && wantedHeight() !== postedHeight) postHeight();
}

function postHeight() {
  const height = wantedHeight();
  postedHeight = height;
  post("height", { height });
  // Canvas resizes a frame on this message.
  parent.postMessage({ subject: "lti.frameResize", height }, "*");
}

/** @param {(data: object) => void} hear */
export function talkToHost(hear) {
  if (!isFramed()) return;
  addEventListener("message", ({ source, data }) => {
    if (source === parent && typeof data === "object" && data) hear(data);
  });
  new ResizeObserver(postHeight).observe(document.body);
  post("ready", {});
  // A frame that is out of sight is not observed until it comes into view.
  postHeight();
}

/** @param {{ puzzle: string, state: string, count?: number, text: string }} outcome */
export function postResult(outcome) {
  post("result", { ...outcome, count: outcome.count ?? null });
}

/**
 * @param {string} puzzle
 * @param {number} hints
 */
export function postSolved(puzzle, hints) {
  post("solved", { puzzle, hints });
}
