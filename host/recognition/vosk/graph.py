"""Which kind of decoding graph a Vosk model has. The library has no call that tells."""

from pathlib import Path


def is_static(model: Path) -> bool:
    """Vosk prefers such a graph to any other there, and then takes a grammar and ignores it."""
    return (model / "graph" / "HCLG.fst").exists()
