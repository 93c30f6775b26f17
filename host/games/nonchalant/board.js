// Nonchalant: nine cards of letters, some of them covered.

import { press } from "../controls.js";
import { button, counted, element, keepChildren, setText } from "../dom.js";
import { rove, settle } from "../roving.js";

export function describe(state) {
  const word = state.word ?? state.corrections?.correct;
  return {
    headline: state.category || "Nonchalant",
    detail: word ? `“${word}”` : "",
    progress: `Round ${state.round} of ${state.rounds}`,
  };
}

export function holdings(state, name) {
  const cards = state.held?.[name] ?? [];
  const worth = cards.reduce((sum, card) => sum + state.card_values[card], 0);
  return cards.length ? `holds ${worth}` : "";
}

export function moves({ state: { phase }, barred }) {
  const needsAWord = ["think", "turn"].includes(phase) || (phase === "answer" && !barred.includes("answer"));
  return needsAWord ? ["clue"] : [];
}

export function makeBoard() {
  const cards = element("div", "cards");
  rove(cards);
  return [cards];
}

export function showBoard(board, { state, barred, watching }) {
  const cards = board.firstElementChild;
  const picking = ["pick", "call"].includes(state.phase);
  const inPlay = picking || ["think", "turn"].includes(state.phase);
  const live = inPlay && !watching && !barred.includes(picking ? "pick" : "cover");
  cards.ariaLabel = picking ? "Cards to flip" : "Letters to cover";
  keepChildren(cards, Object.keys(state.card_values ?? {}), makeCard, (card, letters) =>
    showCard(card, letters, state, { picking, live }),
  );
  settle(cards);
}

function makeCard(letters) {
  const tiles = [...letters].map((letter) => pressable("letter", letter, `cover ${letter}`));
  const flip = pressable("flip", letters, `flip ${[...letters].join(" ")}`);
  flip.ariaLabel = `Flip ${[...letters].join(" ")}`;
  const foot = element("p", "foot", element("bdi", "holder"), " ", element("span", "worth"));
  return element("div", "card", element("div", "tiles", ...tiles), flip, foot);
}

function pressable(className, letters, words) {
  const ifLive = () => made.ariaDisabled !== "true" && press(words);
  const made = button(className, ifLive, element("span", "", [...letters].join(" ")));
  made.value = letters;
  return made;
}

function showCard(card, letters, state, { picking, live }) {
  const holder = state.players.find((name) => state.held?.[name]?.includes(letters));
  const isList = letters === state.list_card && !state.daily;
  const flips = picking && !isList;
  card.dataset.seat = holder ? state.players.indexOf(holder) : "";
  card.classList.toggle("list", isList);
  card.classList.toggle("held", Boolean(holder));
  setText(card.querySelector(".holder"), holder ?? (isList ? "List card" : ""));
  setText(card.querySelector(".worth"), counted(state.card_values[letters], "point"));
  card.classList.toggle("unscored", Boolean(state.daily || state.practice));
  card.querySelector(".tiles").hidden = flips;
  card.querySelector(".flip").hidden = !flips;
  card.querySelector(".flip").ariaDisabled = String(!live);
  for (const tile of card.querySelectorAll(".letter")) {
    const gone = !state.available.includes(tile.value);
    tile.classList.toggle("gone", gone);
    tile.ariaLabel = `${tile.value}, ${gone ? "gone" : "free"}`;
    tile.ariaDisabled = String(gone || picking || !live);
  }
}
