// No button changes its meaning under a finger or the focus.
//
// Every change to the page goes through `steadily`, which compares the buttons before and after.
// Where one has gone, moved or come to mean something else, its old place takes no press for a
// moment. If it had the focus, that goes to a group of controls: never to another button.

import { showNotice } from "./captions.js";
import { byId } from "./dom.js";
import { liveBoard } from "./roving.js";

// A finger that is already on its way cannot be called back.
const REACTION_MS = 600;
const DOUBLE_MS = 350;
const LONGEST_PRESS_MS = 10000;

let places = [];
let downAt = null;
let occasion = null;
// A screen that is only looked at needs no focus ring.
let isTouched = false;

/** Its words, and the occasion that the group round it is for. Null if it cannot be pressed. */
function meaningOf(button) {
  if (!button.isConnected || button.closest("[hidden], [aria-disabled='true']")) return null;
  const words = button.dataset.key ?? button.textContent;
  return `${words} ${button.closest("[data-occasion]")?.dataset.occasion}`;
}

/** Runs `change`. Given the `table` that it shows, the focus follows play. */
export function steadily(change, table) {
  const focused = document.activeElement;
  const before = [...document.querySelectorAll("button")]
    .map((button) => ({ button, meant: meaningOf(button), box: button.getBoundingClientRect() }))
    .filter(({ meant }) => meant);
  change();
  const meant = before.find(({ button }) => button === focused)?.meant;
  keepFocus(focused, meant, table ? `${table.occasion} ${table.state.floor} ${table.seat}` : occasion);
  places = places.filter(({ until }) => until > performance.now() - LONGEST_PRESS_MS);
  for (const place of before) {
    const [was, now] = [place.box, place.button.getBoundingClientRect()];
    const moved = ["left", "top", "right", "bottom"].some((side) => was[side] !== now[side]);
    if (moved || meaningOf(place.button) !== place.meant) mark(place, REACTION_MS);
  }
}

/** It is kept in the page's coordinates, so that scrolling by hand does not shift it. */
function mark({ box, ...place }, milliseconds) {
  const area = new DOMRect(box.x + scrollX, box.y + scrollY, box.width, box.height);
  places.push({ ...place, area, until: performance.now() + milliseconds });
}

export function guardPresses() {
  const listen = (kind, listener) => addEventListener(kind, listener, { capture: true });
  listen("pointerdown", (event) => ([isTouched, downAt] = [true, event.timeStamp]));
  listen("pointercancel", () => (downAt = null));
  listen("click", dropIfMisled);
  listen("keydown", (event) => {
    isTouched = true;
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}

function dropIfMisled(event) {
  const [button, byKey] = [event.target.closest("button"), event.detail === 0];
  const began = (!byKey && downAt) || event.timeStamp;
  downAt = null;
  const isAimedAt = (place) => (byKey ? place.button === button : holds(place.area, event));
  const isOther = (place) => place.button !== button || place.meant !== meaningOf(button);
  const others = places.filter((place) => place.until > began && isAimedAt(place) && isOther(place));
  if (others.length) {
    event.stopPropagation();
    event.preventDefault();
    const isDouble = others.some((place) => !place.button);
    if (!isDouble) showNotice("That press was not sent. The screen changed as you made it.");
  } else if (button && !byKey) {
    // A press uses up its place, which makes a double click one press.
    mark({ box: button.getBoundingClientRect() }, DOUBLE_MS);
  }
}

const holds = ({ left, right, top, bottom }, { pageX, pageY }) =>
  left <= pageX && pageX <= right && top <= pageY && pageY <= bottom;

function keepFocus(focused, meant, latestOccasion) {
  const movedOn = occasion !== null && occasion !== latestOccasion;
  occasion = latestOccasion;
  const isGone = !focused.isConnected || Boolean(focused.closest("[hidden]"));
  // Someone who plays by ear must not have to find the buzzer again for each race.
  const means = meant && !focused.matches(".buzzer") && meaningOf(focused);
  const mustLeave = isGone || (means && means !== meant);
  // A button that has only changed places has dropped the focus all the same.
  if (!mustLeave && focused !== document.activeElement) focused.focus({ preventScroll: true });
  if (!mustLeave && !movedOn) return;
  const target = !mustLeave && isInUse(focused) ? focused : nextGroup(focused);
  if (isTouched || mustLeave) target.focus({ preventScroll: true });
  const spot = target === liveBoard() ? target.querySelector("[tabindex='0']") : target;
  (spot.closest(".card") ?? spot).scrollIntoView({ block: "nearest" });
}

/** Someone has chosen this control, or has gone to another part of the page. */
const isInUse = (focused) =>
  focused.closest("#move button, #words, .buzzer, .extras :is(button, input), details") ||
  liveBoard()?.contains(focused);

function nextGroup(left) {
  if (left.closest("#asking:not([hidden])")) return byId("asking");
  const buzzes = !byId("buzzers").hidden && document.body.matches(".phone");
  return liveBoard() ?? byId(buzzes ? "buzzers" : "move");
}
