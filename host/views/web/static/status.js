// The clock, and whether the host is listening.

import { byId, setText } from "./dom.js";

const HURRY_SECONDS = 10;

let ticker = null;
let longest = 0;

export function showStatus({ listening, running, seconds }) {
  showListening(listening ? "on" : "off", listening ? "Listening" : "Not listening");
  const started = performance.now();
  const left = () => Math.max(0, seconds - (performance.now() - started) / 1000);
  clearInterval(ticker);
  byId("clock").hidden = seconds === null;
  longest = seconds === null ? 0 : Math.max(longest, seconds);
  if (seconds === null) return showSeconds("");
  showClock(seconds);
  if (running) ticker = setInterval(() => showClock(left()), 200);
}

export function showLost(hasLeft) {
  showStatus({ listening: false, running: false, seconds: null });
  if (hasLeft) return showListening("off", "The host has closed");
  showListening("lost", "Reconnecting");
  setText(byId("strip-clock"), "Offline");
}

function showListening(state, words) {
  byId("listening").dataset.state = state;
  setText(byId("listening"), words);
}

function showClock(seconds) {
  const whole = Math.ceil(seconds);
  setText(byId("seconds"), whole);
  showSeconds(`${whole} s`);
  setText(byId("unit"), whole === 1 ? "second" : "seconds");
  byId("clock").classList.toggle("hurry", whole <= HURRY_SECONDS);
  byId("clock").style.setProperty("--left", longest ? seconds / longest : 0);
}

function showSeconds(words) {
  for (const each of document.querySelectorAll("#strip-clock, .buzzer .ticking")) setText(each, words);
}
