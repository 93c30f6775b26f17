// The focus follows play, and what the host is waiting for stays in view.

import { byId } from "./dom.js";
import { liveBoard } from "./roving.js";

let table = null;
let occasion = null;
let lastPressed = null;
// A screen that is only looked at needs no focus ring.
let isTouched = false;

export function watchHands() {
  const listen = (kind, listener) => addEventListener(kind, listener, { capture: true });
  for (const kind of ["pointerdown", "keydown"]) listen(kind, () => (isTouched = true));
  listen("click", ({ target }) => (lastPressed = target.closest(":is(#asking, #corrections) button")));
  listen("focusin", ({ target }) => target === lastPressed || (lastPressed = null));
}

/** Where the eye is, if that is on the screen. */
export function placeInView() {
  const spot = partsOf(followed()).at(-1);
  const [{ top, bottom }, strip] = [spot.getBoundingClientRect(), byId("strip").getBoundingClientRect()];
  return top >= strip.bottom - 1 && bottom <= innerHeight + 1 ? `${top} ${strip.height}` : null;
}

/** After a change. `focused` had the focus before it, and `place` was what `placeInView` gave. */
export function followPlay(latest, focused, mustLeave, place) {
  table = latest ?? table;
  if (!table) return;
  const question = !byId("question").hidden && byId("question").dataset.occasion;
  const now = `${table.occasion} ${table.state.floor} ${table.seat} ${question}`;
  const movedOn = occasion === null ? isAsking() : occasion !== now;
  occasion = now;
  // A button that has only changed places has dropped the focus all the same.
  if (!mustLeave && focused !== document.activeElement) focused.focus({ preventScroll: true });
  if (mustLeave || movedOn) {
    const target = !mustLeave && isInUse(focused) ? focused : nextGroup(focused);
    if (isTouched || mustLeave) target.focus({ preventScroll: true });
    reveal(target);
  } else if (place !== null && place !== placeInView()) {
    reveal(followed());
  }
}

/** Whether a question or a vote waits for this screen's buttons. */
const isAsking = () =>
  !byId("question").hidden || (["confirm", "vote"].includes(table?.state.phase) && table.buttons.length > 0);

/** Someone has chosen this control, or has gone to another part of the page and is not yet done there. */
function isInUse(focused) {
  if (focused.closest("#move button, #words")) return true;
  if (isAsking() || focused.contains(lastPressed)) return false;
  return Boolean(focused.closest(".buzzer, .change, .extras :is(button, input), details") || liveBoard()?.contains(focused));
}

function nextGroup(left) {
  if (isAsking()) return byId("move");
  const form = left.closest("#setup .change");
  if (form?.isConnected && !form.closest("[hidden]")) return form;
  const buzzes = !byId("buzzers").hidden && document.body.matches(".phone");
  return liveBoard() ?? byId(buzzes ? "buzzers" : "move");
}

const followed = () => (document.activeElement === document.body ? nextGroup(document.body) : document.activeElement);

/** From the whole to the part that matters most, which is shown even if the rest does not fit. */
function partsOf(target) {
  const stop = target.matches("[role=toolbar]") ? (target.querySelector("[tabindex='0']") ?? target) : target;
  if (!target.closest("#move")) return [stop.closest(".card") ?? stop];
  const row = byId(byId("question").hidden ? "suggestions" : "question");
  const first = row.querySelector("button");
  return [byId("move"), ...(first ? [row, first] : []), ...(target.id === "move" ? [] : [target])];
}

function reveal(target) {
  for (const part of partsOf(target)) part.scrollIntoView({ block: "nearest" });
}
