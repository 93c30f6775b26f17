"""Whole games, many times over: bots against bots, random input, and kills at random moments.

python -m benchmarks.games bots|abuse|kills [COUNT]
"""

import argparse
import json
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from host.dialogue import Home, Session
from host.dialogue.replies import Begin
from host.games import all_games
from host.games.table import Seat
from host.settings.settings import STRENGTHS
from tests.support import chaos
from tests.support.killing import kill_and_resume
from tests.support.scripted_table import ScriptedTable

MOST_TIMEOUTS = 5000


def bots(count):
    """Four bots a game, of mixed strengths and in every seat order."""
    for game in all_games():
        wins, seats_held, lengths = Counter(), Counter(), []
        for seed in range(count):
            random = Random(seed)
            strengths = random.sample([*STRENGTHS, random.choice(STRENGTHS)], 4)
            session = Session(Home(None), seed=seed)
            seats = [Seat(f"Bot {n}", strength) for n, strength in enumerate(strengths)]
            session.perform(Begin(game, seats))
            timeouts = 0
            while not session.finished:
                assert session.timer, f"{game} seed {seed} stalled"
                assert timeouts < MOST_TIMEOUTS, f"{game} seed {seed} does not end"
                session.expire(whole=True)
                session.evening.match.game.check(session.evening.state)
                timeouts += 1
            winners = session.evening.state.winners
            wins.update({strengths[seat]: 1 / len(winners) for seat in winners})
            seats_held.update(strengths)
            lengths.append(timeouts)
        rates = ", ".join(f"{one} {wins[one] / seats_held[one]:.0%}" for one in STRENGTHS)
        print(
            f"{game}: {count} games ended, median {statistics.median(lengths):.0f} steps; {rates}"
        )


def abuse(count):
    """`count` inputs to each game."""
    for game in all_games():
        phases, seed = Counter(), 0
        while phases.total() < count:
            random = Random(f"{game}/{seed}")
            table = chaos.random_table(game, random) if seed % 10 else ScriptedTable(live=True)
            try:
                for _ in range(400):
                    phases[table["phase"]] += 1
                    chaos.act(table, random, wildness=(0.1, 0.4, 0.8)[seed % 3])
                    chaos.assert_sound(table)
                    if table.session.finished:
                        break
            except Exception as error:
                error.add_note(f"{game} seed {seed}: {[one.say for one in table.log[-6:]]}")
                raise
            seed += 1
        print(f"{game}: {phases.total()} inputs over {seed} tables; {json.dumps(phases)}")


def kills(count):
    moves = 0
    for seed in range(count):
        with tempfile.TemporaryDirectory() as home:
            moves += kill_and_resume(Path(home), list(all_games())[seed % 2], seed)
    print(f"{count} kills; all {moves} acknowledged steps were there on resume")


def main():
    runs = {"bots": (bots, 1000), "abuse": (abuse, 50_000), "kills": (kills, 200)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", choices=runs)
    parser.add_argument("count", type=int, nargs="?")
    arguments = parser.parse_args()
    run, default = runs[arguments.run]
    began = time.perf_counter()
    run(arguments.count or default)
    print(f"{time.perf_counter() - began:.0f} s")


if __name__ == "__main__":
    main()
