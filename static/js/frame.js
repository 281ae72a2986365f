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

/** @param {(data: object) => void} hear */
export function talkToHost(hear) {
  if (!isFramed()) return;
  addEventListener("message", ({ source, data }) => {
    if (source === parent && typeof data === "object" && data) hear(data);
  });
  const postHeight = () => post("height", { height: Math.ceil(document.body.getBoundingClientRect().height) });
  new ResizeObserver(postHeight).observe(document.body);
  post("ready", {});
  // A frame that is out of sight is not observed until it comes into view.
  postHeight();
}

/** @param {{ puzzle: string, state: string, count?: number, text: string }} outcome */
export function postResult(outcome) {
  post("result", { ...outcome, count: outcome.count ?? null });
}
