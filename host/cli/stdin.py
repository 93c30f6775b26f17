"""Standard input, a line at a time, whatever is thrown at it."""

import sys
from collections.abc import Iterator

_MAX_BYTES = 16_384


def stdin_lines() -> Iterator[str]:
    """Lines without their endings. One that is far too long is cut short, never held whole."""
    if sys.stdin is None:
        return
    stream = sys.stdin.buffer
    while chunk := stream.readline(_MAX_BYTES):
        yield chunk.decode("utf-8-sig", errors="replace").rstrip("\r\n")
        while chunk and not chunk.endswith(b"\n"):
            chunk = stream.readline(_MAX_BYTES)
