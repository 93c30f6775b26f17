// Noggin: three letters on the table, or an action and the two that it asks about.

import { capitalised, counted, element, keepChildren } from "../dom.js";

const PILES = 3;
const TITLES = {
  neither: "Neither letter",
  association: "Word association",
  middle: "Middle letters",
  disassociation: "Word disassociation",
};

export function describe(state, lettersHidden) {
  const waiting = state.phase === "steal" ? "A steal" : "Dealing";
  const headline = state.action ? (TITLES[state.action] ?? state.action) : waiting;
  const letters = lettersHidden ? "" : [...(state.letters ?? "")].join(" ");
  return {
    headline,
    task: letters ? `${letters} · ${capitalised(headline)}` : headline,
    detail: state.call ? `“${state.call}”` : state.task,
    progress: `${counted(state.undealt, "card")} to come${state.daily ? "" : ` · ${state.pot} in the pot`}`,
  };
}

/** A word beside a name, in place of "to play"; null leaves that to whose turn it is. */
export const standing = (state, name) => (state.floor ? state.floor === name && "buzzed" : null);

/** Buttons besides those that the host suggests. */
export function moves({ state: { phase, players, scores, turn }, barred }) {
  if (phase === "race") return ["clue"];
  if (phase !== "steal" || barred.includes("steal")) return [];
  const victims = players.filter((name) => name !== turn && scores[name] > 0);
  return victims.map((name) => `steal from ${name}`);
}

export function makeBoard() {
  const piles = element("ul", "piles");
  piles.ariaLabel = "Letters showing";
  return [piles];
}

export function showBoard(board, { state, lettersHidden }) {
  const piles = board.firstElementChild;
  const letters = [...(state.letters ?? "")].map((letter) => (lettersHidden ? "?" : letter));
  const places = Array.from({ length: state.action ? letters.length : PILES }, (_, at) => at);
  // A new letter is a new card, which is what makes it land.
  const keys = places.map((at) => `${at}${letters[at] ?? ""}`);
  piles.classList.toggle("asking", Boolean(state.action));
  keepChildren(piles, keys, (key) => makePile(key.slice(1)));
}

function makePile(face) {
  if (face === "?") return element("li", "pile face-down", element("span", "unseen", "Face down"));
  if (face === "") return element("li", "pile empty", element("span", "unseen", "Empty"));
  return element("li", "pile", element("span", "", face));
}
