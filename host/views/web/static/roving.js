// Makes a row of buttons one stop for the Tab key. Arrows move inside it.

import { byId } from "./dom.js";

const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export function rove(toolbar) {
  toolbar.setAttribute("role", "toolbar");
  toolbar.tabIndex = -1;
  toolbar.addEventListener("focusin", ({ target }) => target !== toolbar && settle(toolbar, target));
  toolbar.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.altKey || event.metaKey) && event.key.length > 1) jumpTo(toolbar, event);
  });
}

/** Moves the focus to the button that a key names, if there is one. */
export function jumpTo(toolbar, event) {
  const target = destination(buttonsOf(toolbar), event);
  if (!target) return;
  event.preventDefault();
  target.focus();
}

/** Call after buttons come or go, so that exactly one can still be reached by Tab. */
export function settle(toolbar, chosen) {
  const buttons = buttonsOf(toolbar);
  const stop = chosen ?? buttons.find((each) => each.tabIndex === 0) ?? buttons[0];
  for (const each of toolbar.querySelectorAll("button")) each.tabIndex = each === stop ? 0 : -1;
}

/** The board's toolbar, while any of its buttons can be pressed. */
export function liveBoard() {
  const board = byId("board").querySelector("[role=toolbar]");
  return board && buttonsOf(board).some((each) => each.ariaDisabled !== "true") ? board : null;
}

function buttonsOf(toolbar) {
  return [...toolbar.querySelectorAll("button")].filter((each) => !each.closest("[hidden]"));
}

function destination(buttons, { key, target }) {
  if (key in STEPS && !buttons.includes(target)) return buttons.find((each) => each.tabIndex === 0);
  if (key in STEPS) return buttons.at((buttons.indexOf(target) + STEPS[key]) % buttons.length);
  if (key === "Home" || key === "End") return buttons.at(key === "Home" ? 0 : -1);
  return key.length === 1 && buttons.find((each) => each.value.includes(key.toUpperCase()));
}
