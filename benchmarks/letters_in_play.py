"""Recordings of people saying letters, played into real games through `--input files`.

python -m benchmarks.letters_in_play MANIFEST
"""

import argparse
import csv
import json
import tempfile
from collections import Counter
from pathlib import Path
from subprocess import PIPE

from tests.support.killing import wordhost


def reply(process):
    while not (entry := json.loads(process.stdout.readline()))["waiting"]:
        pass
    return entry["state"]


def play(clips, home, outcomes):
    """One game, until a question or a wrong cover spoils it. Takes the clips that it plays."""
    seats = ("--players", "Ada,Ben", "--set", "all_letters_free")
    flags = ("--input", "files", "--silent", "--json")
    with wordhost(home, "play", "nonchalant", *seats, *flags, stdin=PIPE, stdout=PIPE) as process:
        state = reply(process)
        while state["phase"] == "turn":
            clip = next((clip for clip in clips if clip[0] in state["available"]), None)
            if clip is None:
                break
            clips.remove(clip)
            print(clip[1], file=process.stdin, flush=True)
            before, state = state, reply(process)
            covered = set(before["available"]) - set(state["available"])
            outcomes["right" if covered == {clip[0]} else "wrong" if covered else "not yet"] += 1
        process.stdin.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("--every", type=int, default=1, help="use only every Nth recording")
    arguments = parser.parse_args()
    with arguments.manifest.open(newline="") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["kind"] == "letters"]
    folder = arguments.manifest.parent
    clips = [(row["text"].upper(), folder / row["path"]) for row in rows[:: arguments.every]]
    clips, outcomes = [clip for clip in clips if len(clip[0]) == 1], Counter()
    with tempfile.TemporaryDirectory() as home:
        while clips:
            play(clips, home, outcomes)
    shares = ", ".join(f"{name} {count / outcomes.total():.1%}" for name, count in outcomes.items())
    print(f"{outcomes.total()} letters at the first try: {shares}")


if __name__ == "__main__":
    main()
