"""Kills a real `wordhost` in mid-game, and checks that it had saved all that it announced."""

import json
import os
import subprocess
import sys
import threading
import time
from random import Random

from host.dialogue import Home
from host.english.text import ALPHABET
from host.games import all_games
from host.storage.save_format import load

_LINES = {
    "nonchalant": (
        *(f"cover {one}" for one in ALPHABET),
        "challenge",
        "oak",
        "no",
        "flip a",
        "flip z",
    ),
    "noggin": ("", "", "", "pass", "Ada, bus", "Ben, kiwi", "Ada", "no"),
}
_GAME_EVENTS = {"covered", "round_won", "round_began", "dealt", "race_began", "card_won"}


def wordhost(home, *arguments, **options):
    environment = os.environ | {"WORDHOST_HOME": str(home), "WORDHOST_DEBUG": "1"}
    command = [sys.executable, "-m", "host", *arguments]
    return subprocess.Popen(command, env=environment, text=True, **options)


def kill_and_resume(home, game, seed):
    """Returns how many of the game's events had been announced when it died."""
    random = Random(seed)
    flags = ("--input", "keys", "--silent", "--json")
    seats = ("--players", "Ada,Ben", "--bots", "1", "--seed", str(seed))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with wordhost(home, "play", game, *seats, *flags, **pipes) as process:
        process.stdin.write("\n".join(random.choices(_LINES[game], k=400)) + "\n")
        process.stdin.close()
        printed = [process.stdout.readline() for _ in range(random.randint(1, 60))]
        rest = threading.Thread(target=lambda: printed.extend(process.stdout))
        rest.start()
        time.sleep(random.uniform(0, 0.02))
        process.kill()
        rest.join()
    announced = [json.loads(row) for row in printed if row.endswith("\n")]
    announced = [one for one in announced if one["event"] in _GAME_EVENTS]

    (path,) = home.glob("saves/**/*.jsonl")
    history = load(path, path.read_text()).history
    saved = _snapshots(history, game)
    for entry in announced:
        assert {key: entry["state"][key] for key in saved[0]} in saved, f"seed {seed} lost {entry}"

    if not history.head.state.winners:
        assert next(Home(home).saves.unfinished([])).path == path
        with wordhost(home, "resume", *flags, **pipes) as process:
            output, _ = process.communicate("")
        first = json.loads(output.splitlines()[0])["state"]
        assert process.returncode == 0
        assert {key: first[key] for key in saved[-1]} == saved[-1]
    return len(announced)


def _snapshots(history, game):
    """Without the corrections on offer, to which the session adds its own."""
    shown = (
        all_games()[game].snapshot(state)
        | {"scores": dict(zip(state.table.names, state.scores, strict=True))}
        for step in reversed(list(history.backwards()))
        for _, _, state in step.replay()
    )
    return [{key: one[key] for key in one.keys() - {"corrections"}} for one in shown]
