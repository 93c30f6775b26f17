// No button changes its meaning under a finger or the focus.
//
// Every change to the page goes through `steadily`, which compares the buttons before and after.
// Where one has gone, moved or come to mean something else, its old place takes no press for a
// moment. If it had the focus, that goes to a group of controls: never to another button.

import { showNotice } from "./captions.js";
import { followPlay, placeInView } from "./focus.js";

// A finger that is already on its way cannot be called back.
const REACTION_MS = 600;
const DOUBLE_MS = 350;
const LONGEST_PRESS_MS = 10000;

let places = [];
let downAt = null;

/** Its words, and the occasion that the group round it is for. Null if it cannot be pressed. */
function meaningOf(button) {
  if (!button.isConnected || button.closest("[hidden], [aria-disabled='true']")) return null;
  const words = button.dataset.key ?? button.textContent;
  return `${words} ${button.closest("[data-occasion]")?.dataset.occasion}`;
}

/** Runs `change`. Given the `table` that it shows, the focus follows play. */
export function steadily(change, table) {
  const [focused, inView] = [document.activeElement, placeInView()];
  const before = [...document.querySelectorAll("button")]
    .map((button) => ({ button, meant: meaningOf(button), box: button.getBoundingClientRect() }))
    .filter(({ meant }) => meant);
  change();
  const meant = before.find(({ button }) => button === focused)?.meant;
  followPlay(table, focused, mustLeave(focused, meant), inView);
  places = places.filter(({ until }) => until > performance.now() - LONGEST_PRESS_MS);
  for (const place of before) {
    const [was, now] = [place.box, place.button.getBoundingClientRect()];
    const moved = ["left", "top", "right", "bottom"].some((side) => was[side] !== now[side]);
    if (moved || meaningOf(place.button) !== place.meant) mark(place, REACTION_MS);
  }
}

function mustLeave(focused, meant) {
  // Someone who plays by ear must not have to find the buzzer again for each race.
  const means = meant && !focused.matches(".buzzer") && meaningOf(focused);
  return !focused.isConnected || Boolean(focused.closest("[hidden]") || (means && means !== meant));
}

/** It is kept in the page's coordinates, so that scrolling by hand does not shift it. */
function mark({ box, ...place }, milliseconds) {
  const area = new DOMRect(box.x + scrollX, box.y + scrollY, box.width, box.height);
  places.push({ ...place, area, until: performance.now() + milliseconds });
}

export function guardPresses() {
  const listen = (kind, listener) => addEventListener(kind, listener, { capture: true });
  listen("pointerdown", (event) => (downAt = event.timeStamp));
  listen("pointercancel", () => (downAt = null));
  listen("click", dropIfMisled);
  listen("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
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
