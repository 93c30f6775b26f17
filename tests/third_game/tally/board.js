import { element, keepChildren } from "../dom.js";

export const describe = () => ({ headline: "Name a fruit" });
export const makeBoard = () => [element("ul", "named")];

export function showBoard(board, { state }) {
  keepChildren(board.firstElementChild, state.named, (word) => element("li", "", word));
}
