// The caption in the strip. It grows to fit, and where it cannot, it scrolls and says so.

import { byId, element, setText } from "./dom.js";

const PAGE_KEYS = { PageDown: 1, PageUp: -1 };

let firstLine = null;

export function wireStrip() {
  new ResizeObserver(measureStrip).observe(byId("strip"));
  byId("strip-caption").addEventListener("scroll", showMore);
  addEventListener("keydown", turnPage);
}

/** It is read from the line at `from`. More lines after that one do not lose the reader's place. */
export function showInStrip(lines, from = 0) {
  const caption = byId("strip-caption");
  caption.replaceChildren(...lines.map((line) => element("span", "", `${line} `)));
  if (lines[from] !== firstLine) caption.scrollTop = from && caption.children[from].offsetTop;
  firstLine = lines[from];
  measureStrip();
}

function measureStrip() {
  document.documentElement.style.setProperty("--strip-height", `${byId("strip").offsetHeight}px`);
  showMore();
}

function hasMore(direction) {
  const { scrollTop, scrollHeight, clientHeight } = byId("strip-caption");
  return (direction > 0 ? scrollHeight - clientHeight - scrollTop : scrollTop) > 2;
}

function showMore() {
  const way = hasMore(1) ? "Down" : hasMore(-1) ? "Up" : "";
  byId("strip-more").dataset.way = way;
  setText(byId("strip-more").firstElementChild, `Page ${way}`);
}

/** The page itself scrolls once the caption has no more. */
function turnPage(event) {
  const [caption, direction] = [byId("strip-caption"), PAGE_KEYS[event.key]];
  if (!direction || event.ctrlKey || event.target.matches("select") || !hasMore(direction)) return;
  event.preventDefault();
  const line = parseFloat(getComputedStyle(caption).lineHeight);
  caption.scrollTop += direction * line * Math.max(1, Math.floor(caption.clientHeight / line + 0.1) - 1);
}
