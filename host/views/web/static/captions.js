// What was said: captions for the eye, a history, and the one live region for a screen reader.

import { byId, element, keepChildren, setText } from "./dom.js";
import { showInStrip } from "./strip.js";

const HISTORY = 100;
const CAPTION_LINES = 12;
const SHORT_CAPTION = 130;
const MISSED_LINES = 5;
const ANNOUNCER_LINES = 30;

let entries = [];
let verdict = [];
let run = null;

/** On first load nothing is announced; after a break, only the last of what was missed. */
export function catchUp(hello) {
  const seen = hello.run === run ? (entries.at(-1)?.serial ?? 0) : 0;
  const missed = hello.history.filter((entry) => entry.serial > seen && entry.type === "said");
  if (run !== null) missed.slice(-MISSED_LINES).forEach((entry) => announce(entry.text));
  if (hello.run !== run) for (const id of ["history", "said", "verdict"]) byId(id).replaceChildren();
  run = hello.run;
  entries = hello.history;
  verdict = hello.verdict;
  draw();
}

export function record(entry) {
  entries = [...entries, entry].slice(-HISTORY);
  verdict = entry.verdict;
  if (entry.type === "said") announce(entry.text);
  draw();
}

/** For this screen alone. It stays until it is out of date, or the person here does something. */
export function showPrivate({ text, question = null }) {
  const note = byId("private");
  byId("question").hidden = question === null;
  byId("question").dataset.occasion = question;
  if (question !== null) setText(byId("asked"), text);
  else if (!note.textContent.endsWith(text)) setText(note, `${note.textContent} ${text}`.trim());
  announce(text);
  showInStrip([question === null ? note.textContent : text]);
}

export function withdrawPrivate() {
  byId("question").hidden = true;
  setText(byId("private"), "");
  draw();
}

/** What became of a press. It stays until the next. */
export function showNotice(text) {
  setText(byId("notice"), text);
  announce(text);
  showInStrip([text]);
}

export function clearNotes() {
  for (const id of ["private", "notice"]) setText(byId(id), "");
  draw();
}

export function announce(text) {
  const announcer = byId("announcer");
  announcer.append(element("p", "", text));
  if (announcer.children.length > ANNOUNCER_LINES) announcer.firstElementChild.remove();
}

function draw() {
  const visible = entries.filter((entry) => entry.caption);
  const latest = visible.filter((entry) => entry.exchange === entries.at(-1).exchange);
  const heard = latest.find((entry) => entry.type === "heard");
  setText(byId("heard"), heard?.caption);
  const said = latest.filter((entry) => entry.type === "said").slice(-CAPTION_LINES);
  const ruled = said.findIndex((entry) => verdict.some(({ serial }) => serial === entry.serial));
  byId("said").classList.toggle("long", length(said) > SHORT_CAPTION);
  list("said", "span", said);
  list("verdict", "span", said.some(({ serial }) => serial === verdict[0]?.serial) ? [] : verdict);
  list("history", "li", visible.reverse());
  showInStrip(said.map((entry) => entry.caption), Math.max(ruled, 0));
}

function list(id, tag, shown) {
  const bySerial = new Map(shown.map((entry) => [String(entry.serial), entry]));
  keepChildren(byId(id), [...bySerial.keys()], (serial) => {
    const entry = bySerial.get(serial);
    return element(tag, entry.cue ? `cue-${entry.cue}` : "", `${entry.caption} `);
  });
}

const length = (lines) => lines.reduce((sum, line) => sum + line.caption.length, 0);
