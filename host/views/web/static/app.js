// Hands each message from the host to the part of the page that shows it.

import { showStage } from "./board.js";
import { announce, catchUp, record, showPrivate, withdrawPrivate } from "./captions.js";
import { showControls, wireControls } from "./controls.js";
import { byId, setText } from "./dom.js";
import { watchHands } from "./focus.js";
import { showForms } from "./forms.js";
import { connect } from "./link.js";
import { showLost, showStatus } from "./status.js";
import { guardPresses, steadily } from "./steady.js";
import { wireStrip } from "./strip.js";
import { showTyping, wireTyping } from "./typing.js";

let phone = false;
let lost = false;
let hasLeft = false;
let latest = null;

function showTable(table) {
  latest = table;
  showStage(table);
  showControls(table, phone);
  showTyping(table);
  showForms(table);
}

function showInvitation(invitation) {
  byId("invitation").hidden = byId("to-invitation").hidden = !invitation;
  if (!invitation) return;
  byId("qr").src = `/static/qr.svg?${invitation.code}`;
  setText(byId("phone-url"), invitation.url);
  setText(byId("code"), invitation.code.replace(/\d{3}\B/g, "$& "));
}

function greet(hello) {
  if (lost) announce("Connected again.");
  lost = hasLeft = false;
  phone = hello.phone;
  document.body.classList.toggle("phone", phone);
  withdrawPrivate();
  showInvitation(hello.invitation);
  showTable(hello.table);
  showStatus(hello.status);
  catchUp(hello);
}

/** The page keeps the last standings, and quietly looks out for the next game. */
function seeOff() {
  hasLeft = true;
  showInvitation(null);
  withdrawPrivate();
  showTable({ ...latest, watching: true, seats: {}, buttons: [], forms: [], buzzers: {} });
}

function loseHost() {
  if (!lost) announce(hasLeft ? "The host has closed." : "The host is not connected. Trying again.");
  lost = true;
  showLost(hasLeft);
}

const HANDLERS = {
  hello: greet,
  table: showTable,
  status: showStatus,
  said: record,
  heard: record,
  private: showPrivate,
  outdated: withdrawPrivate,
  goodbye: seeOff,
};

function show(message) {
  const table = message.type === "table" ? message : message.table;
  if (message.type in HANDLERS) steadily(() => HANDLERS[message.type](message), table);
}

guardPresses();
watchHands();
wireControls();
wireTyping();
wireStrip();
connect(show, () => steadily(loseHost));
