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

/** A question may be open after the end. */
export const isOver = ({ phase, winners }) => phase === "over" || winners?.length > 0;

export function showStage(table) {
  const { state } = table;
  const game = gameOf(table);
  if (game !== current) byId("board").replaceChildren(...game.makeBoard());
  current = game;
  byId("board").dataset.occasion = table.occasion;
  game.showBoard(byId("board"), table);

  const described = game.describe(state, table.lettersHidden);
  const { headline, detail, progress, task = headline } = { ...described, ...overlay(state, described) };
  const title = state.game ? capitalised(state.game) : "wordhost";
  document.title = state.game ? `${title} – wordhost` : title;
  document.body.dataset.phase = state.phase ?? "setup";
  document.body.dataset.game = state.begun ? state.game : "";
  byId("board").hidden = state.phase === "over";
  setText(byId("game"), title);
  setText(byId("progress"), progress);
  setText(byId("headline"), capitalised(headline));
  setText(byId("detail"), detail);
  // A prompt that is only a name adds nothing to the marker beside that name.
  setText(byId("prompt"), state.prompt === `${state.turn}.` ? "" : state.prompt);
  showPlayers(state, game);
  setText(byId("strip-turn"), isOver(state) ? progress : whoIsUp(state, game));
  setText(byId("strip-task"), capitalised(task));
  setText(byId("strip-seat"), table.seat && `You: ${table.seat}`);
}

/** What the practice, the puzzle, a vote, a pause or the end puts in place of the game's own words. */
function overlay(state, { detail, progress }) {
  const kind = state.practice ? "Practice" : state.daily ? "Puzzle" : "Game";
  if (state.phase === "over") {
    const winners = winnersOf(state);
    const headline = winners.length ? `${listed(winners)} ${winners.length > 1 ? "win" : "wins"}` : `${kind} over`;
    return { headline, detail: "", task: headline, progress: `${kind} over` };
  }
  const always = { progress: state.practice ? kind : state.daily ? `Today’s puzzle · ${progress}` : progress };
  if (state.phase === "paused") return { ...always, headline: "Paused", detail: "", task: "Paused" };
  if (state.phase !== "vote") return always;
  const task = detail ? `A vote on ${detail}` : "A vote";
  const voters = votersOf(state);
  return { ...always, task, detail: voters.length ? `${task}. Yet to answer: ${listed(voters)}.` : task };
}

const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/** The bot in a puzzle only sets it. */
const sidesOf = ({ players = [], bots, daily }) => players.filter((name) => !(daily && bots.includes(name)));

/** Nobody wins who had no rival. */
const winnersOf = (state) => (sidesOf(state).length > 1 ? state.winners : []);

const membersOf = (state, side) => state.teams?.[side] ?? [side];

function votersOf(state) {
  const awaited = state.phase === "vote" ? (state.movers?.yes ?? []) : [];
  return sidesOf(state).filter((side) => awaited.includes(membersOf(state, side)[0]));
}

function showPlayers(state, game) {
  const rows = byId("players");
  const players = sidesOf(state);
  rows.classList.toggle("crowded", players.length > 4);
  keepChildren(rows, players, makeRow, (row, name, seat) => {
    const standing = standingOf(state, name, game);
    const notes = [
      standing,
      ...whoTheyAre(state, name),
      state.away?.includes(name) && "sitting out",
      !isOver(state) && !state.practice && game.holdings(state, name),
    ];
    row.dataset.seat = seat;
    row.classList.toggle("current", Boolean(standing));
    setText(row.querySelector(".score"), state.begun && !state.practice ? state.scores[name] : "");
    setText(row.querySelector(".notes"), notes.filter(Boolean).join(" · "));
  });
}

/** Ages and the bots' strength are shown while they are being chosen. */
function whoTheyAre(state, side) {
  const seatOf = (name) => (state.begun ? {} : state.seats.find((seat) => seat.name === name));
  if (state.bots?.includes(side)) return [`${seatOf(side).bot ?? ""} bot`.trim()];
  const team = state.teams?.[side];
  if (!team) return [seatOf(side).age && `age ${seatOf(side).age}`];
  return [listed(team.map((name) => (seatOf(name).age ? `${name} (age ${seatOf(name).age})` : name)))];
}

/** Such as "Ada to play". */
function whoIsUp(state, game) {
  const names = sidesOf(state).filter((each) => standingOf(state, each, game));
  return names.length ? `${listed(names)} ${standingOf(state, names[0], game)}` : "";
}

function standingOf(state, name, game) {
  if (isOver(state)) return winnersOf(state).includes(name) && "winner";
  if (state.phase === "vote") return votersOf(state).includes(name) && "to vote";
  return game.standing(state, name) ?? (state.turn === name && "to play");
}

function makeRow(name) {
  const parts = [element("bdi", "name", name), element("b", "score"), element("span", "notes")];
  return element("li", "", ...parts.flatMap((part) => [part, " "]));
}
