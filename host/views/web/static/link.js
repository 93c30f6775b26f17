// The connection to the host, which comes back by itself.

const LONGEST_WAIT_MS = 3000;
const FIRST_WAIT_MS = 250;
// The host sends something every five seconds.
const SILENCE_MS = 12000;

let socket = null;

/** Returns false if the host cannot be reached. A move is never kept to be sent later. */
export function send(...request) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify(request));
  return true;
}

export function connect(onMessage, onLost, wait = FIRST_WAIT_MS) {
  const opened = new WebSocket(`ws://${location.host}/live`);
  let watchdog = setTimeout(retry, SILENCE_MS);
  socket = opened;

  function retry() {
    clearTimeout(watchdog);
    opened.onmessage = opened.onclose = null;
    opened.close();
    onLost();
    askForCodeIfShutOut();
    setTimeout(() => connect(onMessage, onLost, Math.min(wait * 2, LONGEST_WAIT_MS)), wait);
  }

  opened.onclose = retry;
  opened.onmessage = (event) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(retry, SILENCE_MS);
    wait = FIRST_WAIT_MS;
    onMessage(JSON.parse(event.data));
  };
}

/** A host that has been restarted has a new code, and a socket cannot say why it was refused. */
async function askForCodeIfShutOut() {
  const reply = await fetch("/", { method: "HEAD" }).catch(() => null);
  if (reply?.status === 403) location.reload();
}
