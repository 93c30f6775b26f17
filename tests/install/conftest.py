from pathlib import Path

import pytest


@pytest.fixture
def script(monkeypatch):
    """Imports a module of `scripts/`, which finds its neighbours as it does when it is run."""
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "scripts")
    return __import__
