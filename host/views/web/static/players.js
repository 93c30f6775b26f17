// The scores, and whose move it is.

import { byId, element, keepChildren, setText } from "./dom.js";

export function showPlayers(state, game) {
  const rows = byId("players");
  const players = state.players ?? [];
  rows.classList.toggle("crowded", players.length > 4);
  keepChildren(rows, players, makeRow, (row, name, seat) => {
    const standing = standingOf(state, name, game);
    const notes = [
      standing,
      state.teams?.[name]?.join(" and "),
      state.bots?.includes(name) && "bot",
      state.away?.includes(name) && "sitting out",
      state.phase !== "over" && game.holdings(state, name),
    ];
    row.dataset.seat = seat;
    row.classList.toggle("current", Boolean(standing));
    setText(row.querySelector(".score"), state.scores?.[name] ?? 0);
    setText(row.querySelector(".notes"), notes.filter(Boolean).join(" · "));
  });
}

/** Such as "Ada to play". */
export function whoIsUp(state, game) {
  if (state.winners?.length) return "Game over";
  const name = state.players?.find((each) => standingOf(state, each, game));
  return name ? `${name} ${standingOf(state, name, game)}` : "";
}

function standingOf(state, name, game) {
  if (state.winners?.length) return state.winners.includes(name) && "winner";
  return game.standing(state, name) ?? (state.turn === name && "to play");
}

function makeRow(name) {
  const parts = [element("bdi", "name", name), element("b", "score"), element("span", "notes")];
  return element("li", "", ...parts.flatMap((part) => [part, " "]));
}
