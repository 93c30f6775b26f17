// Hands each message from the host to the part of the page that shows it.

import { announce, catchUp, record, showPrivate } from "./captions.js";
import { showControls, wireControls } from "./controls.js";
import { byId, keepingFocus, setText } from "./dom.js";
import { connect } from "./link.js";
import { gameOf, showStage } from "./board.js";
import { showLost, showStatus } from "./status.js";

let phone = false;
let lost = false;

function showTable(table) {
  keepingFocus(byId("move"), () => {
    showStage(table);
    showControls(table, phone, gameOf(table.state).moves(table.state));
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
  lost = false;
  phone = hello.phone;
  document.body.classList.toggle("phone", phone);
  showInvitation(hello.invitation);
  showTable(hello.table);
  showStatus(hello.status);
  catchUp(hello);
}

function loseHost() {
  if (!lost) announce("The host is not connected. Trying again.");
  lost = true;
  showLost();
}

const HANDLERS = {
  hello: greet,
  table: showTable,
  status: showStatus,
  said: record,
  heard: record,
  private: ({ text }) => showPrivate(text),
};

wireControls();
connect((message) => HANDLERS[message.type]?.(message), loseHost);
