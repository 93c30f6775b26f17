// Buttons and keys. They end up as the words that a player would say.

import { gameOf, isOver } from "./board.js";
import { clearNotes, showNotice } from "./captions.js";
import { button, byId, capitalised, element, keepChildren, setText } from "./dom.js";
import { send } from "./link.js";
import { jumpTo, liveBoard } from "./roving.js";
import { steadily } from "./steady.js";
import { clearLeftover } from "./typing.js";

let moment = 0;
let phase = null;

/** Resolves to whether the host took it. Anything short of that is shown, under its `label`. */
export async function request(label, ...parts) {
  const tell = (news) => steadily(() => showNotice(`“${label}” ${news}`));
  let doubted = false;
  steadily(clearNotes);
  const { taken, refusal } = await send(parts, moment, () => {
    doubted = true;
    tell("may not have been sent. Checking with the host.");
  });
  if (refusal) tell(`was not sent. ${refusal}`);
  else if (!taken) tell("may not have been sent. Check before you try again.");
  else if (doubted) tell("did reach the host.");
  return taken;
}

/** The host is told what was on the screen, and leaves a press that no longer means the same. */
export const press = (words) => request(capitalised(words), "press", words);

export function wireControls() {
  const wire = (selector, parts) => {
    for (const each of document.querySelectorAll(selector)) {
      each.addEventListener("click", () => request(each.textContent, ...parts(each)));
    }
  };
  wire("[data-command]", ({ dataset }) => ["command", dataset.command]);
  wire("#question button", ({ value }) => ["reply", value, Number(byId("question").dataset.occasion)]);
  wire("#hush, #microphone", ({ id }) => [id]);
  wire("#stand", () => ["sit", null]);
  addEventListener("keydown", pressKey);
}

export function showControls(table, phone) {
  const { state, watching } = table;
  const paused = state.phase === "paused";
  moment = table.moment;
  byId("pause").dataset.command = paused ? "resume" : "pause";
  setText(byId("pause"), paused ? "Resume" : "Pause");
  for (const each of document.querySelectorAll(".in-game, .for-all")) {
    each.hidden = (each.matches(".in-game") && !state.begun) || (each.matches(".for-all") && !table.actsForAll);
  }
  byId("letters").hidden ||= paused;
  byId("puzzle").hidden ||= Boolean(state.daily);
  byId("finish").hidden ||= Boolean(state.practice) || isOver(state);
  const moves = watching ? [] : gameOf(table).moves(table);
  byId("suggestions").dataset.occasion = table.occasion;
  keepChildren(byId("suggestions"), [...table.buttons, ...moves], (words) =>
    button("primary", () => press(words), capitalised(words)),
  );
  byId("asking").hidden = watching;
  byId("microphone").hidden = phone;
  showSeats(table, phone);
  showBuzzers(table);
}

function showSeats({ seat, seats }, phone) {
  byId("seating").hidden = !phone || seat !== null || !Object.keys(seats).length;
  keepChildren(
    byId("seats"),
    Object.keys(seats),
    (name) => button("primary", () => request(name, "sit", name)),
    (choice, name) => setText(choice, seats[name] ? `${name} (on another phone)` : name),
  );
  byId("seat").hidden = !phone;
  setText(byId("seat"), seat === null ? "Watching" : `You are ${seat}`);
  byId("stand").hidden = seat === null;
  setText(byId("stand"), seat && `Leave ${seat}’s seat`);
}

function showBuzzers({ state, buzzers, racing }) {
  // A buzz at the go tone must count. Any other change of phase makes it another move.
  if (state.phase !== phase && !racing) byId("buzzers").dataset.occasion = moment;
  phase = state.phase;
  const mine = Object.entries(buzzers);
  byId("buzzers").hidden = !mine.length;
  keepChildren(byId("buzzers"), mine.map(([, name]) => name), makeBuzzer, (buzzer, name, place) => {
    const [digit] = mine[place];
    const side = Object.keys(state.teams ?? {}).find((team) => state.teams[team].includes(name)) ?? name;
    const holder = state.floor === side ? "Your answer" : state.floor && `${state.floor} buzzed`;
    const { playing } = state.seats.find((seat) => seat.name === name);
    buzzer.ariaDisabled = String(!playing);
    setText(buzzer.querySelector(".whose"), playing ? `Buzz ${name}` : `${name} is not in play`);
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
  const made = button("buzzer", () => made.ariaDisabled !== "true" && buzz(name), key, element("span", "whose"), news);
  return made;
}

/** An answer comes next. On a phone it may be spoken, so no keyboard is thrown up. */
function buzz(name) {
  clearLeftover();
  request(`Buzz ${name}`, "buzz", name);
  if (!document.body.matches(".phone")) byId("words").focus();
}

function pressKey(event) {
  if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
  if (event.key !== "Escape" && event.target.matches(".change :is(input, select)")) return;
  const inBox = event.target === byId("words");
  const digitsBuzz = document.documentElement.dataset.digits === "true";
  const buzzer = [...byId("buzzers").children].find((each) => each.getAttribute("aria-keyshortcuts") === event.key);
  if (event.key === "Escape") {
    request("Hush", "hush");
  } else if (digitsBuzz && !(inBox && event.target.value) && buzzer) {
    event.preventDefault();
    if (!event.repeat) buzzer.click();
  } else if (/^\p{L}$/u.test(event.key) && !inBox) {
    // A letter is never lost: it finds itself on the board, or begins a line.
    const board = liveBoard();
    if (board) jumpTo(board, event);
    else byId("words").focus();
  }
}
