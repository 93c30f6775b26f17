"""Four simulated players play both games aloud: how many utterances does a move take?

python -m benchmarks.evening --rooms FOLDER [--room NAME] [--moves N] [--seed N] [--transcript]

The host is a real `wordhost play --json` on a virtual sound card of its own. Three settings differ
from the defaults: `speed` is 2, `verbosity` is brief, and `think_time` is 0, so that thinking ends
when a player says so. docs/benchmarks.md says what is counted.
"""

import argparse
import tempfile
import time
from pathlib import Path
from random import Random

from benchmarks.evening.aims import AIMS, referee
from benchmarks.evening.count import EveningCount
from benchmarks.evening.players import TablePlayers
from benchmarks.evening.room import SeatedVoices, seated
from host.games.noggin import examples

_NONCHALANTS_SHARE = 0.7
"""Of the moves. Noggin has fewer in the same time, as its letters must be dealt."""


def evening(arguments, room, source):
    count, began, seed = EveningCount(), time.monotonic(), arguments.seed
    seats = SeatedVoices(arguments.rooms, room, seed)
    both = {"nonchalant": round(_NONCHALANTS_SHARE * arguments.moves), "noggin": arguments.moves}
    for game, until in ({arguments.game: arguments.moves} if arguments.game else both).items():
        if game == "noggin":
            examples.warm(referee())
        while count.moves < until:
            with (
                tempfile.TemporaryDirectory() as home,
                seated(seats, game, seed, Path(home), arguments.patience, source) as table,
            ):
                aims = AIMS[game](Random(f"aims {seed}"))
                TablePlayers(table, aims, count, Random(f"words {seed}")).play(until)
            if arguments.transcript:
                print(*table.transcript, sep="\n", flush=True)
            seed += 1000
    minutes = (time.monotonic() - began) / 60
    print(f"{source or 'This checkout'}: {room}, seed {arguments.seed}, {minutes:.1f} minutes")
    count.report()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("--rooms", type=Path, required=True, help="impulse responses: ROOM-seatN-HEAD.flac")
    add("--room", help="by default the seed chooses")
    add("--game", choices=AIMS, help="by default both")
    add("--moves", type=int, default=60, metavar="N")
    add("--seed", type=int, default=1, metavar="N")
    add("--patience", type=float, default=2.5, help="seconds of silence before a player repeats")
    add("--transcript", action="store_true")
    add("--source", type=Path, metavar="FOLDER", help="another checkout to play instead")
    add("--beside", type=Path, metavar="FOLDER", help="another checkout to play afterwards")
    arguments = parser.parse_args()
    rooms = sorted({path.name.split("-seat")[0] for path in arguments.rooms.glob("*-seat4-*")})
    if not rooms or arguments.room not in (None, *rooms):
        parser.error(
            f"the rooms with four seats in {arguments.rooms}: {', '.join(rooms) or 'none'}"
        )
    room = arguments.room or rooms[arguments.seed % len(rooms)]
    for source in (arguments.source, *filter(None, [arguments.beside])):
        evening(arguments, room, source and source.resolve())


if __name__ == "__main__":
    main()
