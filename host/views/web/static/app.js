// Hands each message from the host to the part of the page that shows it.

import { showStage } from "./board.js";
import { announce, catchUp, clearPrivate, record, showPrivate } from "./captions.js";
import { showControls, wireControls } from "./controls.js";
import { byId, setText } from "./dom.js";
import { followingPlay } from "./focus.js";
import { connect } from "./link.js";
import { showLost, showStatus } from "./status.js";

let phone = false;
let lost = false;
let hasLeft = false;
let latest = null;

function showTable(table) {
  latest = table;
  followingPlay(table, () => {
    showStage(table);
    showControls(table, phone);
  });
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
  clearPrivate();
  showInvitation(hello.invitation);
  showTable(hello.table);
  showStatus(hello.status);
  catchUp(hello);
}

/** The page keeps the last standings, and quietly looks out for the next game. */
function seeOff() {
  hasLeft = true;
  showInvitation(null);
  showTable({ ...latest, watching: true, seats: {}, buttons: [], buzzers: {} });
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
  private: ({ text }) => showPrivate(text),
  outdated: clearPrivate,
  goodbye: seeOff,
};

wireControls();
connect((message) => HANDLERS[message.type]?.(message), loseHost);
