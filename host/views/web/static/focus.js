// Keeps the focus on what can be used now, and on the screen.

import { byId } from "./dom.js";

let occasion = null;
// A screen that is only looked at needs no focus ring.
let isTouched = false;
for (const kind of ["keydown", "pointerdown"]) addEventListener(kind, () => (isTouched = true), true);

/** Runs `change`. If play has moved on, or the focus has lost its place, it goes to the move. */
export function followingPlay({ state, seat }, change) {
  const [focused, before] = [document.activeElement, occasion];
  occasion = JSON.stringify([state.game, state.phase, state.turn, state.round, state.floor, seat]);
  change();
  const isLost = !focused.isConnected || Boolean(focused.closest("[hidden]"));
  // A button that has only changed places has dropped the focus all the same.
  if (!isLost && focused !== document.activeElement) focused.focus({ preventScroll: true });
  if (before === null || (before === occasion && !isLost)) return;
  const target = !isLost && isInUse(focused) ? focused : nextControl(isLost ? null : focused);
  if (isTouched) target.focus({ preventScroll: true });
  (target.closest(".card") ?? target).scrollIntoView({ block: "nearest" });
}

/** Someone is in the middle of a line, or has gone to another part of the page. */
const isInUse = (focused) =>
  focused === byId("words") ? focused.value !== "" : Boolean(focused.closest(".extras, details"));

/** Never a new yellow button: a key that was meant for the last one would press it. */
function nextControl(focused) {
  const board = liveBoard();
  if (focused === byId("words") || focused?.closest("#suggestions, .buzzer")) return focused;
  if (board) return board.contains(focused) ? focused : board.querySelector("[tabindex='0']");
  return byId("buzzers").hidden || !document.body.matches(".phone") ? byId("move") : byId("buzzers");
}

export function liveBoard() {
  const board = byId("board").querySelector("[role=toolbar]");
  const buttons = board?.querySelectorAll("button:not([aria-disabled='true'])") ?? [];
  return [...buttons].some((each) => !each.closest("[hidden]")) ? board : null;
}
