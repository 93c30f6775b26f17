// The Type box.

import { showNotice } from "./captions.js";
import { request } from "./controls.js";
import { byId } from "./dom.js";
import { mention } from "./link.js";
import { steadily } from "./steady.js";

// One past the host's limit, so that it is the host that says a line is too long.
const LONGEST_LINE = 501;
const TYPING_MS = 1000;
const PAUSE_MS = 2000;

let typedAt = null;
let lastKeyAt = 0;
let lineOnItsWay = null;
let card = "";
let leftover = null;

export function wireTyping() {
  byId("typing").addEventListener("submit", sendLine);
  byId("words").addEventListener("input", reportTyping);
}

export function showTyping(table) {
  byId("typing").hidden = table.watching;
  if (table.card !== card && byId("words").value) clearAtAPause();
  card = table.card;
}

/** Cleared between two keys, the end of the last card's word would be an answer to this one. */
function clearAtAPause() {
  clearTimeout(leftover);
  leftover = setTimeout(clearLeftover, lastKeyAt + PAUSE_MS - performance.now());
}

export function clearLeftover() {
  if (leftover !== null) [byId("words").value, typedAt] = ["", null];
  forgetLeftover();
}

function forgetLeftover() {
  clearTimeout(leftover);
  leftover = null;
}

/** The words leave the box only once the host has them. */
async function sendLine(event) {
  event.preventDefault();
  const [box, line] = [byId("words"), byId("words").value];
  if (!line.trim() || line === lineOnItsWay) return;
  if (lineOnItsWay) return steadily(() => showNotice("That was not sent. The line before it is still on its way."));
  // A line that is sent again is for the turn that is showing now.
  if (typedAt === null) mention(["typing", true]);
  [typedAt, lineOnItsWay] = [null, line];
  const words = line.slice(0, LONGEST_LINE);
  const taken = await request(words, "say", words);
  lineOnItsWay = null;
  if (!taken) {
    typedAt = null;
  } else if (box.value.startsWith(line)) {
    box.value = box.value.slice(line.length);
    forgetLeftover();
  }
}

/** It holds the floor, and dates the line from its first key. */
function reportTyping({ target }) {
  lastKeyAt = performance.now();
  if (target.value === "") {
    typedAt = null;
    return forgetLeftover();
  }
  if (leftover !== null) clearAtAPause();
  if (typedAt === null || lastKeyAt - typedAt > TYPING_MS) {
    mention(["typing", typedAt === null]);
    typedAt = lastKeyAt;
  }
}
