"""Rebuilds the referee's deep knowledge of the shipped categories: python -m benchmarks.knowledge

Run it after any change to the lists beside it, to a shipped pack or to the referee's own lists.
"""

import lzma

from benchmarks.knowledge.build import build
from host.referee.categories.knowledge import KNOWLEDGE

text = build()
KNOWLEDGE.write_bytes(lzma.compress(text.encode()))
rows = [line.split("\t")[1:] for line in text.splitlines()]
yes, maybe, no = (sum(len(keys.split()) for keys in column) for column in zip(*rows, strict=True))
print(f"{len(rows)} categories: {yes} members, {maybe} arguable and {no} near misses.")
print(f"Wrote {KNOWLEDGE.stat().st_size} bytes to {KNOWLEDGE}.")
