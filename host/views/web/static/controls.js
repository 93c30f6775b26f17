// Buttons, keys and the box. They all end up as the words that a player would say.

import { gameOf } from "./board.js";
import { clearPrivate, showPrivate } from "./captions.js";
import { button, byId, capitalised, element, keepChildren, setText } from "./dom.js";
import { liveBoard } from "./focus.js";
import { send } from "./link.js";
import { ignoreDoublePresses } from "./presses.js";
import { jumpTo } from "./roving.js";

// One past the host's limit, so that it is the host that says a line is too long.
const LONGEST_LINE = 501;
const TYPING_MS = 1000;

let buzzers = {};
let moment = 0;
let typedAt = null;

function request(...parts) {
  clearPrivate();
  const sent = send(...parts);
  if (!sent) showPrivate("That was not sent, because the host is not connected.");
  return sent;
}

/** The host is told what was on the screen, and leaves a press that no longer means the same. */
export const press = (words) => request("press", words, moment);

export function wireControls() {
  ignoreDoublePresses();
  byId("typing").addEventListener("submit", sendLine);
  byId("words").addEventListener("input", reportTyping);
  for (const each of document.querySelectorAll("[data-command]")) {
    each.addEventListener("click", () => request("command", each.dataset.command, moment));
  }
  byId("hush").addEventListener("click", () => request("hush"));
  byId("microphone").addEventListener("click", () => request("microphone"));
  byId("stand").addEventListener("click", () => request("sit", null));
  addEventListener("keydown", pressKey);
}

function sendLine(event) {
  event.preventDefault();
  const words = byId("words").value.slice(0, LONGEST_LINE);
  if (!words.trim() || !request("say", words)) return;
  byId("words").value = "";
  typedAt = null;
}

/** It holds the floor, and dates the line from its first key. */
function reportTyping({ target, timeStamp }) {
  if (target.value === "") {
    typedAt = null;
  } else if (typedAt === null || timeStamp - typedAt > TYPING_MS) {
    send("typing", typedAt === null);
    typedAt = timeStamp;
  }
}

export function showControls(table, phone) {
  const { state, watching } = table;
  const paused = state.phase === "paused";
  ({ buzzers, moment } = table);
  byId("pause").dataset.command = paused ? "resume" : "pause";
  setText(byId("pause"), paused ? "Resume" : "Pause");
  const moves = watching ? [] : gameOf(state).moves(table);
  keepChildren(byId("suggestions"), [...moves, ...table.buttons], (words) =>
    button("primary", () => press(words), capitalised(words)),
  );
  byId("typing").hidden = byId("asking").hidden = watching;
  byId("microphone").hidden = phone;
  showSeats(table, phone);
  showBuzzers(state);
}

function showSeats({ seat, seats }, phone) {
  byId("seating").hidden = !phone || seat !== null || !Object.keys(seats).length;
  keepChildren(
    byId("seats"),
    Object.keys(seats),
    (name) => button("primary", () => request("sit", name)),
    (choice, name) => setText(choice, seats[name] ? `${name} (on another phone)` : name),
  );
  byId("seat").hidden = !phone;
  setText(byId("seat"), seat === null ? "Watching" : `You are ${seat}`);
  byId("stand").hidden = seat === null;
  setText(byId("stand"), seat && `Leave ${seat}’s seat`);
}

function showBuzzers(state) {
  const mine = Object.entries(buzzers);
  byId("buzzers").hidden = !mine.length;
  keepChildren(byId("buzzers"), mine.map(([, name]) => name), makeBuzzer, (buzzer, name, place) => {
    const [digit] = mine[place];
    const side = Object.keys(state.teams ?? {}).find((team) => state.teams[team].includes(name)) ?? name;
    const holder = state.floor === side ? "Your answer" : state.floor && `${state.floor} buzzed`;
    buzzer.dataset.seat = state.players.indexOf(side);
    buzzer.classList.toggle("won", state.floor === side);
    buzzer.setAttribute("aria-keyshortcuts", digit);
    setText(buzzer.querySelector("kbd"), digit);
    setText(buzzer.querySelector(".floor"), holder);
  });
}

function makeBuzzer(name) {
  const key = element("kbd");
  const news = element("span", "news", element("span", "floor"), " ", element("span", "ticking"));
  key.ariaHidden = news.ariaHidden = "true";
  return button("buzzer", () => buzz(name), key, element("span", "", `Buzz ${name}`), news);
}

/** An answer comes next. On a phone it may be spoken, so no keyboard is thrown up. */
function buzz(name) {
  request("buzz", name, moment);
  if (!document.body.matches(".phone")) byId("words").focus();
}

function pressKey(event) {
  if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
  const inBox = event.target === byId("words");
  const digitsBuzz = document.documentElement.dataset.digits === "true";
  if (event.key === "Escape") {
    request("hush");
  } else if (digitsBuzz && !(inBox && event.target.value) && Object.hasOwn(buzzers, event.key)) {
    event.preventDefault();
    if (!event.repeat) buzz(buzzers[event.key]);
  } else if (/^\p{L}$/u.test(event.key) && !inBox) {
    // A letter is never lost: it finds itself on the board, or begins a line.
    const board = liveBoard();
    if (board) jumpTo(board, event);
    else byId("words").focus();
  }
}
