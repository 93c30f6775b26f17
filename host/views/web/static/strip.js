// The strip that stays in view where the whole table does not fit: turn, task, clock and caption.

import { byId, element, setText } from "./dom.js";

export function showPosition(turn, task, seat) {
  setText(byId("strip-turn"), turn);
  setText(byId("strip-task"), task);
  setText(byId("strip-seat"), seat && `You: ${seat}`);
}

/** A long caption is scrolled to the line at `from`, as far as it will go. */
export function showCaption(lines, from) {
  const caption = byId("strip-caption");
  caption.replaceChildren(...lines.map((line) => element("span", "", `${line} `)));
  caption.scrollTop = caption.children[from]?.offsetTop ?? 0;
}
