// Runs in the page: says what a reader cannot see whole.

const TOLERANCE = 1;

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const isDrawn = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen");
const name = (element) => [element.localName, ...element.classList].join(".");

/** Whether a box that belongs to `element` lies inside the window and all that clips it. */
function isInSight(box, element) {
  const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
  for (let around = element.parentElement; around; around = around.parentElement) {
    if (getComputedStyle(around).overflow !== "visible") frames.push(around.getBoundingClientRect());
  }
  const holds = ({ top, left, bottom, right }) =>
    Math.min(box.top - top, box.left - left, bottom - box.bottom, right - box.right) >= -TOLERANCE;
  return box.height > 0 && frames.every(holds);
}

globalThis.isInSight = isInSight;

/** In sight, and not under the row of buttons. */
function isWhole(element, box = element.getBoundingClientRect()) {
  const over = document.elementFromPoint(box.left + box.width / 2, box.bottom - 3);
  return isInSight(box, element) && (element.closest(".card-controls") || !over?.closest(".card-controls"));
}

function texts(root) {
  const [walker, found] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), []];
  while (walker.nextNode()) found.push(walker.currentNode);
  return found.filter((text) => text.data.trim() && isDrawn(text.parentElement));
}

function boxesOf(text, start, end) {
  const range = new Range();
  range.setStart(text, start);
  range.setEnd(text, end);
  return [...range.getClientRects()];
}

function brokenWords(root) {
  return texts(root).flatMap((text) =>
    [...text.data.matchAll(/[\p{L}\p{N}]{2,}/gu)]
      .filter(({ 0: word, index }) => new Set(boxesOf(text, index, index + word.length).map((box) => box.top)).size > 1)
      .map(([word]) => `“${word}” breaks`),
  );
}

function sidewaysScrolling() {
  const scrolls = (element) =>
    element.scrollWidth > element.clientWidth + TOLERANCE &&
    (element === document.documentElement || /auto|scroll/.test(getComputedStyle(element).overflowX));
  const parts = [document.documentElement, ...all(".card-text, .card-under, .squared, .table")];
  return parts.filter((it) => isDrawn(it) && scrolls(it)).map((it) => `${name(it)} scrolls sideways`);
}

const hasRoom = (element) => element.scrollHeight <= element.clientHeight + 2 * TOLERANCE;
const sizeOf = (text) => Number.parseFloat(getComputedStyle(text.parentElement).fontSize);

function smallType(root, least) {
  const small = texts(root).filter((text) => sizeOf(text) > 0 && sizeOf(text) < least);
  return small.map((text) => `${name(text.parentElement)} has ${Math.round(sizeOf(text))} px`);
}

/** What is wrong whatever is being said: the board, the buttons and the width of things. */
function faultsOfTheCard({ leastOnBoard = 0 }) {
  const [cells, buttons] = [all("#board :is(.cell, .square-cell)"), all(".card-controls button, .play-pad button")];
  return [
    ...(cells.length && cells.every((cell) => isWhole(cell)) ? [] : ["the board is cut"]),
    ...(buttons.filter(isDrawn).every((button) => isWhole(button)) ? [] : ["a button is cut"]),
    ...(all(".card-under, .conditions").every(hasRoom) ? [] : ["what stands under the board is cut"]),
    ...sidewaysScrolling(),
    ...smallType(document.querySelector(".card-paper"), leastOnBoard),
  ];
}

function faultsOfTheStep({ leastInStep = 0 }) {
  const current = document.querySelector("#steps [aria-current=step]");
  if (!current || !isWhole(current)) return ["the step is cut"];
  const strips = all(".case-strip").filter(isDrawn);
  return [
    ...(strips.every((strip) => isWhole(strip)) ? [] : ["the strip of cases is cut"]),
    ...brokenWords(current),
    ...smallType(current, leastInStep),
  ];
}

/** A reply that is longer than the card is read from its first line. */
function faultsOfTheReply({ leastInStep = 0 }) {
  const reply = document.querySelector("#said .play-hint > :last-child") ?? document.querySelector("#said > *");
  const [first] = texts(reply);
  const fits = reply.offsetHeight < document.querySelector(".card-text").clientHeight - 8;
  const isSeen = fits ? isWhole(reply) : isWhole(reply, boxesOf(first, 0, first.length)[0]);
  return [
    ...(isSeen ? [] : ["the reply is out of sight"]),
    ...brokenWords(reply),
    ...smallType(first.parentElement, leastInStep),
  ];
}

const nextTurn = () => new Promise((resolve) => setTimeout(resolve));

/** Presses Next to the end. Gives how many presses that took, and each kind of fault once. */
globalThis.walkSteps = (limits) => {
  const [next, faults] = [document.querySelector(".controls .primary"), new Map()];
  const place = () => [next.getBoundingClientRect().x, next.getBoundingClientRect().y].map(Math.round).join();
  const places = new Set();
  let presses = 0;
  for (; !next.hasAttribute("aria-disabled"); presses++) {
    next.click();
    if (document.querySelector(".practice:not(.print-only)")) break;
    const found = [...faultsOfTheCard(limits), ...faultsOfTheStep(limits)];
    if (places.add(place()).size > 1) found.push("Next has moved");
    for (const fault of found) faults.set(fault, faults.get(fault) ?? document.querySelector(".counter").textContent);
  }
  return { presses, faults: [...faults].map(([fault, step]) => `${fault} at step ${step}`) };
};

/** The same with Check, then Hint until the puzzle is solved. */
globalThis.walkHints = async (limits) => {
  const MOST_PRESSES = 200;
  const [hint, faults] = [document.querySelector("#hint"), new Map()];
  let presses = 0;
  for (; presses < MOST_PRESSES && hint.getAttribute("aria-disabled") !== "true"; presses++) {
    // A player may have scrolled down to the tools.
    document.querySelector(".card-text").scrollBy(0, 1000);
    (presses ? hint : document.querySelector("#check")).click();
    while (document.querySelector("#said .late")) await nextTurn();
    const hasReply = document.querySelector("#said .note");
    const found = [...faultsOfTheCard(limits), ...(hasReply ? faultsOfTheReply(limits) : [])];
    for (const fault of found) faults.set(fault, faults.get(fault) ?? presses);
  }
  return { presses, faults: [...faults].map(([fault, press]) => `${fault} at press ${press}`) };
};
