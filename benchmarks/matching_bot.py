"""How close the matching bot keeps a two-seat game: python -m benchmarks.matching_bot [GAMES]

In Noggin a simulated person takes a log-normal time to answer, and does not always have an answer.
In Nonchalant, which is no race, the person is a bot of a fixed strength.
"""

import argparse
import statistics
from random import Random

from host.dialogue import Home, Session
from host.dialogue.replies import Begin
from host.games.noggin import dealing
from host.games.table import Seat
from tests.support.scripted_table import ScriptedTable

PEOPLE = {"quick": (3, 0.95), "middling": (7, 0.8), "slow": (14, 0.6)}
"""The median seconds to an answer, and the share of prompts for which they find one."""
PATIENCE = 25


def race(table, random, seconds, finds):
    match, prompt = table.session.evening.match, table.game_state.prompts
    state = match.state
    known = dealing.unused_answers(
        state, state.race.action, state.prompt_letters, match.services("person")
    )
    has_one = known and random.random() < finds
    left = seconds * random.lognormvariate(0, 0.45) if has_one else PATIENCE
    while table.game_state.phase == "race" and table.game_state.prompts == prompt:
        timer = table.session.timer
        if timer and timer.seconds < left:
            left -= timer.seconds
            table.wait()
        else:
            table.type(f"Ada, {random.choice(known)}" if has_one else "host, pass")
            has_one, left = False, PATIENCE


def noggin(person, seed):
    table, random = ScriptedTable("noggin", ["Ada"], bots=1, seed=seed), Random(seed)
    while not table.game_state.winners:
        if table.game_state.phase == "race":
            race(table, random, *PEOPLE[person])
        else:
            table.wait()
    return table.game_state


def nonchalant(strength, seed):
    session = Session(Home(None), seed=seed)
    seats = [Seat("Ada", strength), Seat("Marlow", "matching")]
    session.perform(Begin("nonchalant", seats))
    while not session.finished:
        session.expire(whole=True)
    return session.evening.state


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="?", type=int, default=200)
    games = parser.parse_args().games
    print("| Game | Player | Wins | Median margin |\n" + "| --- " * 4 + "|")
    for play, players in ((noggin, PEOPLE), (nonchalant, ("hard", "medium", "easy"))):
        for player in players:
            ends = [play(player, seed) for seed in range(games)]
            wins = statistics.mean((0 in end.winners) / len(end.winners) for end in ends)
            margin = statistics.median(abs(end.scores[0] - end.scores[1]) for end in ends)
            print(f"| {play.__name__} | {player} | {wins:.0%} | {margin:g} |", flush=True)


if __name__ == "__main__":
    main()
