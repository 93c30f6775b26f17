// Buttons, keys and the box. They all end up as the words that a player would say.

import { clearPrivate, showPrivate } from "./captions.js";
import { button, byId, capitalised, element, keepChildren, setText } from "./dom.js";
import { send } from "./link.js";

// One past the host's limit, so that it is the host that says a line is too long.
const LONGEST_LINE = 501;

let buzzers = {};

function request(...parts) {
  clearPrivate();
  const sent = send(...parts);
  if (!sent) showPrivate("That was not sent, because the host is not connected.");
  return sent;
}

export const say = (words) => request("say", words.slice(0, LONGEST_LINE));

export function wireControls() {
  byId("typing").addEventListener("submit", (event) => {
    event.preventDefault();
    if (say(byId("words").value)) byId("words").value = "";
  });
  for (const each of document.querySelectorAll("[data-command]")) {
    each.addEventListener("click", () => request("command", each.dataset.command));
  }
  byId("hush").addEventListener("click", () => request("hush"));
  byId("microphone").addEventListener("click", () => request("microphone"));
  byId("stand").addEventListener("click", () => request("sit", null));
  addEventListener("keydown", pressKey);
}

export function showControls(table, phone, moves) {
  const { state, seat, seats } = table;
  const paused = state.phase === "paused";
  byId("pause").dataset.command = paused ? "resume" : "pause";
  setText(byId("pause"), paused ? "Resume" : "Pause");
  keepChildren(byId("suggestions"), [...moves, ...(state.suggestions ?? [])], (words) =>
    button("primary", () => request("choose", words), capitalised(words)),
  );

  byId("microphone").hidden = phone;
  byId("seating").hidden = !phone || seat !== null || !seats.length;
  keepChildren(byId("seats"), seats, (name) => button("primary", () => request("sit", name), name));
  byId("stand").hidden = seat === null;
  setText(byId("stand"), seat && `Leave ${seat}’s seat`);

  const mine = Object.entries(table.buzzers).filter(([, name]) => !phone || name === seat);
  buzzers = Object.fromEntries(mine);
  showBuzzers(mine, state);
}

function showBuzzers(mine, state) {
  byId("buzzers").hidden = !mine.length;
  keepChildren(byId("buzzers"), mine.map(([, name]) => name), makeBuzzer, (buzzer, name, place) => {
    const [digit] = mine[place];
    buzzer.dataset.seat = state.players.indexOf(name);
    buzzer.setAttribute("aria-keyshortcuts", digit);
    setText(buzzer.querySelector("kbd"), digit);
  });
}

function makeBuzzer(name) {
  const key = element("kbd");
  key.ariaHidden = "true";
  return button("buzzer", () => request("buzz", name), key, element("span", "", `Buzz ${name}`));
}

function pressKey(event) {
  if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
  const midLine = event.target === byId("words") && byId("words").value !== "";
  const digitsBuzz = document.documentElement.dataset.digits === "true" && !midLine;
  if (event.key === "Escape") {
    request("hush");
  } else if (digitsBuzz && Object.hasOwn(buzzers, event.key)) {
    event.preventDefault();
    if (!event.repeat) request("buzz", buzzers[event.key]);
  }
}
