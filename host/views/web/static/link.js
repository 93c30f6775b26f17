// The connection to the host, which comes back by itself, and the fate of what is sent over it.

const LONGEST_WAIT_MS = 3000;
const FIRST_WAIT_MS = 250;
// The host sends something every five seconds.
const SILENCE_MS = 12000;
const RECEIPT_MS = 3000;
const NOT_CONNECTED = "The host was not connected.";

let link = null;
let lastLink = "";
let serial = 0;
const awaited = new Map();

/** For what is not worth a receipt. */
export function mention(request) {
  link?.socket.send(JSON.stringify({ request, deadline: deadline() }));
}

/**
 * Nothing is kept to be sent later, and the host takes nothing after the deadline.
 * Resolves to `{taken}` or `{refusal}`, or to neither if the host that would know has gone.
 * A lost request and a lost receipt look the same until the link is back: hence `onDoubt`.
 */
export function send(request, moment, onDoubt) {
  if (!link) return Promise.resolve({ refusal: NOT_CONNECTED });
  link.socket.send(JSON.stringify({ request, serial: ++serial, moment, deadline: deadline() }));
  const timer = setTimeout(link.drop, RECEIPT_MS);
  return new Promise((resolve) => awaited.set(serial, { resolve, onDoubt, timer }));
}

const deadline = () => (link.hostIsAheadMs + performance.now() + RECEIPT_MS) / 1000;

function settle(number, fate) {
  clearTimeout(awaited.get(number)?.timer);
  awaited.get(number)?.resolve(fate);
  awaited.delete(number);
}

const takeReceipt = ({ serial, refusal }) => settle(serial, { taken: !refusal, refusal });

function settleAll(receipts) {
  receipts?.forEach(takeReceipt);
  for (const number of [...awaited.keys()]) settle(number, receipts ? { refusal: NOT_CONNECTED } : {});
}

export function connect(onMessage, onLost, wait = FIRST_WAIT_MS) {
  const socket = new WebSocket(`ws://${location.host}/live?after=${lastLink}`);
  let watchdog = setTimeout(drop, SILENCE_MS);

  function drop() {
    clearTimeout(watchdog);
    socket.onmessage = socket.onclose = null;
    socket.close();
    onLost();
    for (const { timer, onDoubt } of link ? awaited.values() : []) {
      clearTimeout(timer);
      onDoubt();
    }
    link = null;
    askForCodeIfShutOut();
    setTimeout(() => connect(onMessage, onLost, Math.min(wait * 2, LONGEST_WAIT_MS)), wait);
  }

  socket.onclose = drop;
  socket.onmessage = (event) => {
    const message = JSON.parse(event.data);
    clearTimeout(watchdog);
    watchdog = setTimeout(drop, SILENCE_MS);
    wait = FIRST_WAIT_MS;
    if (message.type === "hello") {
      [link, lastLink] = [{ socket, drop, hostIsAheadMs: -Infinity }, message.link];
      settleAll(message.receipts);
    }
    // The message that came quickest tells the host's time best.
    link.hostIsAheadMs = Math.max(link.hostIsAheadMs, message.clock * 1000 - performance.now());
    if (message.type === "receipt") takeReceipt(message);
    else onMessage(message);
  };
}

/** A host that has been restarted has a new code, and a socket cannot say why it was refused. */
async function askForCodeIfShutOut() {
  const reply = await fetch("/", { method: "HEAD" }).catch(() => null);
  if (reply?.status === 403) location.reload();
}
