// One press is one move. The second half of a double click would land on whatever came next.

const DOUBLE_MS = 350;
const DOUBLE_PIXELS = 30;

let last = null;

export function ignoreDoublePresses() {
  addEventListener("click", dropIfDouble, { capture: true });
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}

function dropIfDouble(event) {
  const byKey = event.detail === 0;
  if (byKey || !event.target.closest("button")) return;
  // Not every touch screen counts its taps.
  const near = last && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_PIXELS;
  const isDouble = event.detail > 1 || (near && event.timeStamp - last.timeStamp < DOUBLE_MS);
  if (!isDouble) return void (last = event);
  event.stopPropagation();
  event.preventDefault();
}
