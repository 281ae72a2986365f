// The plain box of index.html, which takes typing until the program has arrived and draws its own.

/** Addresses at which the program will show no box, or not at the top of the page. */
const WITHOUT_BOX = /[?#&](view=(embed|present)|mode=(make|worksheet|learn|play)|edit=0|role=pupil)/;

/** @param {string} selector */
const boxIn = (selector) => /** @type {HTMLTextAreaElement | null} */ (document.querySelector(`${selector} #puzzle`));

export function showOpening() {
  if (WITHOUT_BOX.test(location.href)) document.querySelector("#opening .entry")?.remove();
}

export function typedWhileOpening() {
  return boxIn("#opening")?.value ?? "";
}

/** The program's box takes over the focus and the caret. */
export function closeOpening() {
  const [old, box] = [boxIn("#opening"), boxIn("#root")];
  if (old && box && document.activeElement === old) {
    box.focus({ preventScroll: true });
    // Someone who was about to type replaces the example, and does not write into it.
    if (old.value) box.setSelectionRange(old.selectionStart, old.selectionEnd);
    else box.select();
  }
  document.getElementById("opening")?.remove();
}
