// The headline, the board and the scores. A game with no board of its own still gets all the rest.

import { byId, capitalised, element, keepChildren, setText } from "./dom.js";
import { BOARDS } from "./games.js";

const NO_GAME = {
  makeBoard: () => [],
  showBoard: () => {},
  describe: (state) => ({ headline: state.game ?? "Let’s play" }),
  holdings: () => "",
  standing: () => null,
  moves: () => [],
};

// A board defines only what it needs.
const GAMES = Object.fromEntries(
  Object.entries(BOARDS).map(([name, board]) => [name, { ...NO_GAME, ...board }]),
);

let current = null;

export const gameOf = ({ state }) => (state.begun && GAMES[state.game]) || NO_GAME;

export function showStage(table) {
  const { state } = table;
  const game = gameOf(table);
  if (game !== current) byId("board").replaceChildren(...game.makeBoard());
  current = game;
  byId("board").dataset.occasion = table.occasion;
  game.showBoard(byId("board"), table);

  const described = { ...game.describe(state, table.lettersHidden), ...interruption(state) };
  const { headline, detail, progress, task = headline } = described;
  const title = state.game ? capitalised(state.game) : "wordhost";
  document.title = state.game ? `${title} – wordhost` : title;
  document.body.dataset.phase = state.phase ?? "setup";
  document.body.dataset.game = state.game ?? "";
  byId("board").hidden = state.phase === "over";
  setText(byId("game"), title);
  setText(byId("progress"), progress);
  setText(byId("headline"), capitalised(headline));
  setText(byId("detail"), detail);
  // A prompt that is only a name adds nothing to the marker beside that name.
  setText(byId("prompt"), state.prompt === `${state.turn}.` ? "" : state.prompt);
  showPlayers(state, game);
  setText(byId("strip-turn"), whoIsUp(state, game));
  setText(byId("strip-task"), capitalised(task));
  setText(byId("strip-seat"), table.seat && `You: ${table.seat}`);
}

function interruption({ phase, winners = [] }) {
  if (phase === "paused") return { headline: "Paused", detail: "", task: "Paused" };
  if (phase !== "over") return {};
  const names = new Intl.ListFormat("en-GB").format(winners);
  const headline = names ? `${names} ${winners.length > 1 ? "win" : "wins"}` : "Game over";
  return { headline, detail: "", task: headline, progress: "Game over" };
}

function showPlayers(state, game) {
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
function whoIsUp(state, game) {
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
