"""How often the demo's players are heard at the first try: python -m benchmarks.demo [GAMES]"""

import argparse
import io
from collections import Counter

from host.demo.output import DemoOutput
from host.demo.runner import DemoRunner, demos
from host.recognition import Recognizer
from host.synthesis import Voice


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="?", type=int, default=3)
    games, recognizer = parser.parse_args().games, Recognizer(None)
    for game in demos():
        tries = Counter()
        for seed in range(games):
            with Voice("auto") as voice:
                output = DemoOutput(io.StringIO(), None, False, None)
                runner = DemoRunner(game, seed, recognizer, voice, output)
                runner.run()
            tries += runner.first_tries
        print(f"{game}: {tries[True] / tries.total():.0%} of {tries.total()} moves")


if __name__ == "__main__":
    main()
