// The headline and the board. A game with no board of its own still gets all the rest of the page.

import { byId, capitalised, setText } from "./dom.js";
import { BOARDS } from "./games.js";
import { showPlayers, whoIsUp } from "./players.js";
import { showPosition } from "./strip.js";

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

export const gameOf = (state) => (state.phase !== "setup" && GAMES[state.game]) || NO_GAME;

export function showStage(table) {
  const { state } = table;
  const game = gameOf(state);
  if (game !== current) byId("board").replaceChildren(...game.makeBoard());
  current = game;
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
  showPosition(whoIsUp(state, game), capitalised(task), table.seat);
}

function interruption({ phase, winners = [] }) {
  if (phase === "paused") return { headline: "Paused", detail: "", task: "Paused" };
  if (phase !== "over") return {};
  const names = new Intl.ListFormat("en-GB").format(winners);
  const headline = names ? `${names} ${winners.length > 1 ? "win" : "wins"}` : "Game over";
  return { headline, detail: "", task: headline, progress: "Game over" };
}
