"""Giving freed memory back. macOS and Windows do so unasked, but glibc keeps it for the process."""

import ctypes
import sys

_M_ARENA_MAX = -8


def use_one_heap() -> None:
    """Otherwise each thread has its own, with up to 64 MB at its end that `trim_heap` leaves."""
    if sys.platform == "linux":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def trim_heap() -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).malloc_trim(0)
