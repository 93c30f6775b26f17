// Small helpers that change the page in place. Text only ever goes in as text.

export const byId = (id) => document.getElementById(id);

export function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function button(className, onPress, ...children) {
  const made = element("button", className, ...children);
  made.addEventListener("click", onPress);
  return made;
}

/** Leaves equal text alone, so that a screen reader or a magnifier keeps its place. */
export function setText(node, text) {
  const wanted = String(text ?? "");
  if (node.textContent !== wanted) node.textContent = wanted;
}

/** Gives `parent` one child for each key, reusing the child that a key had before. */
export function keepChildren(parent, keys, make, update = () => {}) {
  const wanted = new Set(keys.map(String));
  const kept = new Map();
  for (const child of [...parent.children]) {
    if (wanted.has(child.dataset.key)) kept.set(child.dataset.key, child);
    else child.remove();
  }
  [...wanted].forEach((key, place) => {
    const child = kept.get(key) ?? make(key);
    child.dataset.key = key;
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place]);
    update(child, key, place);
  });
}

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
