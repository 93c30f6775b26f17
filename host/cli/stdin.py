"""Standard input, a line at a time."""

import sys
from collections.abc import Iterator

from host.system.files import read_lines


def stdin_lines() -> Iterator[str]:
    if sys.stdin:
        yield from read_lines(sys.stdin.buffer)
